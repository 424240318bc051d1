### Model-translated, and not reviewed by a native speaker.

## The box's own page. The box is the Raspberry Pi with its camera, buzzer and lights.

boxpage-title = Die Box
boxpage-parts = Ihre Teile
boxpage-test = Lichter, Tasten und Summer testen
boxpage-leds = LEDs am Pi
boxpage-pixels = Pixel des Leuchtstreifens
boxpage-seat-lights = Lichter der Plätze
boxpage-tap-to-light = { $lights }: zum Einschalten antippen
boxpage-press-buttons = Drücke die Taste an jedem Platz
boxpage-sound = Summer ertönen lassen
boxpage-to-print = Zum Ausdrucken
boxpage-tent-what = Ein Tischaufsteller mit den Codes, die hierher führen. Trägst du das WLAN ein, bekommt es auch einen Code.
boxpage-wifi-name = WLAN-Name
boxpage-wifi-password = WLAN-Passwort
boxpage-tent = Tischaufsteller
boxpage-scale = Thermometerskala
boxpage-power-off = Ausschalten
boxpage-power-off-title = Ausschalten?
boxpage-power-off-warning = Laufende Spiele gehen nach dem nächsten Start weiter.
boxpage-power-off-confirm = Jetzt ausschalten
boxpage-powering-off = Die Box fährt herunter. Zieh den Stecker, sobald das grüne Licht am Pi nicht mehr blinkt. Alle Spiele sind gespeichert.

## The table that has the box

holder-spoken = Der Tisch, der die Box hat
holder-title = Tisch { $code } hat Kamera, Summer und Lichter
holder-not-started = { $count ->
    [0] { $game }, nicht begonnen
   *[other] { $game }, nicht begonnen: { $names }
}
holder-under-way = { $game }, läuft: { $names }
holder-free = Kamera freigeben
holder-free-warning = Das Spiel an Tisch { $code } bleibt erhalten und geht per Antippen weiter. Der Gastgeber kann die Box im Menü zurückholen.
holder-open = Diesen Tisch öffnen

## Camera set-up

camerapage-title = Kamera einrichten
camerapage-starting = Die Kamera startet…
camerapage-picture = Das Kamerabild, auf dem jede Zone und Karte umrandet ist
camerapage-masked = Ein Spiel läuft. Nur seine offenen Zonen werden gezeigt, und der Tisch weiß Bescheid.
camerapage-good = Höhe, Licht und Schärfe stimmen.
camerapage-zone-empty = leer
camerapage-zone-on-request = wird gelesen, wenn ein Wertungsblock fragt
camerapage-zone-unseen = ihr Streifen ist nicht im Bild
camerapage-forget-phone = Handy vergessen

## Making a spare phone the camera. The code is a QR code.

pairing-title = Ein Handy als Kamera
pairing-scan = Scanne das mit einem Zweithandy im selben WLAN.
pairing-feeding = ✓ Ein Handy ist jetzt die Kamera.
pairing-qr = Der Code für das Zweithandy
pairing-warning = Wer ihn scannt, kann das Kamerabild liefern. Zeig ihn also nur diesem Handy.
pairing-done = Fertig
pairing-this-device = Stattdessen dieses Gerät nutzen

## Recording a game's pictures

recordings-title = Ein Spiel aufnehmen
recordings-what = Speichert bis zu { $megabytes } MB Standbilder der Kamera, samt dem, was darauf gelesen wurde. Der Tisch erfährt davon. Sie können Handkarten zeigen, darum bekommst du die Datei erst nach dem Spiel.
recordings-no-table = Gerade hat kein Tisch die Kamera.
recordings-size = { $megabytes } MB
recordings-start = Dieses Spiel aufnehmen
recordings-stop = Aufnahme beenden
recordings-download = Herunterladen
recordings-downloading = Wird geladen…
recordings-delete = Aufnahme von { $code } löschen
recordings-delete-title = Diese Aufnahme löschen?
recordings-delete-confirm = Endgültig löschen

## On the spare phone, before its browser warns of the connection. Quote each browser's own words in your language.

lent-title = Dieses Handy als Kamera
lent-no-code = Öffne „{ camerapage-title }“ auf einem anderen Gerät und scanne den Code dort mit diesem.
lent-will-warn = Gleich warnt dein Browser, dass die Verbindung nicht sicher ist. Das ist normal.
lent-why-it-warns = Er gibt die Kamera nur für verschlüsselte Seiten frei. Der Schiedsrichter verschlüsselt selbst, und keine Firma bürgt für ihn. Die Bilder gehen nur an den Schiedsrichter.
lent-android = Unter Android
lent-android-first = Tippe auf „Erweitert“.
lent-android-then = Tippe auf „Weiter zu { $host } (unsicher)“.
lent-iphone = Auf dem iPhone
lent-iphone-first = Tippe auf „Details einblenden“.
lent-iphone-then = Tippe auf „öffne diese Website“, dann auf „Website besuchen“.
lent-go-on = Weiter zur Warnung
lent-no-way-on = Geht es dort nicht weiter, öffne diese Seite direkt in Chrome oder Safari, nicht in der Scanner-App.

## On the spare phone, while it is the camera

lent-preview = Was die Kamera sieht
lent-starting = Die Kamera startet. Erlaube den Zugriff, wenn der Browser fragt.
lent-restarting = Die Kamera startet neu…
lent-feeding = ✓ Der Schiedsrichter sieht den Tisch.
lent-no-answer = Der Schiedsrichter antwortet nicht. Dieses Handy versucht es weiter. Bleibt es dabei, prüfe das WLAN und scanne den Code erneut.
lent-stop = Nicht mehr Kamera sein
lent-stopped = Dieses Handy ist nicht mehr die Kamera.
lent-start-again = Neu starten
lent-not-allowed = Diese Seite darf die Kamera nicht nutzen. Erlaube es in den Website-Einstellungen des Browsers und starte neu.
lent-no-camera = Dieses Gerät hat keine Kamera.
lent-busy = Die Kamera ist belegt. Schließe andere Apps, die sie nutzen.
lent-old-browser = Dieser Browser kann seine Kamera nicht freigeben. Nimm ein aktuelles Chrome oder Safari.
lent-not-started = Die Kamera ließ sich nicht starten ({ $cause }).
lent-dark = Es ist zu dunkel. Schalte eine Lampe ein und prüfe, ob etwas die Linse verdeckt.
lent-glare = Es spiegelt. Stelle die Lampe zur Seite oder schirme sie ab.
lent-coarse = Diese Kamera liefert nur { $size }. Bring sie niedrig über einem kleinen Tisch an.
lent-keep-awake = Tippe auf den Bildschirm, damit er an bleibt. Bleibt dieser Hinweis, schalte die automatische Sperre aus.
lent-tip-height = Bring das Handy 70 bis 100 cm über dem Tisch an, senkrecht nach unten gerichtet. Ein Regal oder ein Lampenarm genügt.
lent-tip-framing = Die Karten aller sollen ins Bild, und sonst möglichst wenig. Das Bild siehst du auch unter „{ camerapage-title }“.
lent-tip-light = Beleuchte den Tisch gleichmäßig von der Seite, damit keine Karte spiegelt.
lent-tip-power = Schließ das Handy ans Ladegerät an, sperre die Bildschirmdrehung und lass diese Seite offen.

## Learning a real card during play

learning-another = Es ist eine andere Karte
learning-describe = Beschreibe die Karte
learning-unnamed = Karte { $number }
learning-confirm = Das ist die Karte
learning-title = Welche Karte ist das?
learning-none = Gerade liegt keine solche Karte in einer Zone.
learning-picture = Eine Karte in der Zone „{ $zone }“
learning-which = Welche Karte
learning-unread = Nicht erkannt
learning-new = Neu: { $kind }
learning-back = Eine einfache Rückseite
learning-side = Sie zeigt: { $side }
learning-typed-side = Sie zeigt „{ $side }“
learning-find = Oder suche sie nach Namen
learning-find-or-type = Oder suche sie, oder tippe ein, was sie sonst zeigt
learning-known = Eine Karte des Kartensatzes
learning-deck-name = { $game }, unser Spiel
learning-save = { $count ->
    [one] { $count } gelernte Karte in „{ $deck }“ speichern
   *[other] { $count } gelernte Karten in „{ $deck }“ speichern
}
learning-saved = In „{ $deck }“ gespeichert.
strange-reading = Eine neue Karte wird gelesen…
strange-value = { $label }: { $value }
strange-right = Stimmt
strange-gone = Diese Karte ist schon benannt oder nicht mehr zu sehen.
strange-covered = Sie ist teilweise verdeckt. Leg sie einzeln hin und nimm die Hand weg.
strange-kind = Art der Karte
strange-side = Oder eine Rückseite, die zeigt
strange-other-side = Etwas anderes, das sie zeigt
strange-it-is = Es ist: { $card }
strange-nothing = Zählt nicht: Rückseite, Geldschein…
strange-amiss = An falschen Stellen gelesen
strange-point-again = Noch einmal auf ihre Werte zeigen

## Teaching the camera the cards of a family's own box. A $card is a card's name.

owncards-printed = Karten: der ausgedruckte Satz
owncards-deck = Karten: { $deck }
owncards-taught = Karten: angelernt
owncards-unknown = Zeig der Kamera deine Karten
owncards-how = Nur dieses eine Mal: Lege von jeder Sorte eine Karte und dazu eine verdeckte einzeln auf den Tisch.
owncards-check = Tippe eine an, die falsch ist. Räume diese Karten vor dem Start vom Tisch.
owncards-teach = Karten anlernen
owncards-teach-own = Eigenes Spiel anlernen
owncards-teach-again = Neu anlernen
owncards-teach-one = { $card }: anlernen
owncards-teach-one-again = { $card }: neu anlernen
owncards-use-deck = „{ $deck }“ verwenden
owncards-use-printed = Wir nehmen die ausgedruckten Karten
owncards-tap = Tippe auf diese Karte: { $card }
owncards-tap-back = Tippe auf die verdeckte Karte
owncards-on-table = Karte { $number } auf dem Tisch
owncards-choose-again = { $card }: neu wählen
owncards-lay-clear = Fehlt sie hier? Verschiebe sie ein Stück, mit Abstand zu anderen Karten, und nimm die Hand weg.
owncards-skip = Diese überspringen
owncards-save = Diese speichern
owncards-whole-deck = { $count ->
    [one] Die Kamera kennt eine Karte davon.
   *[other] Die Kamera kennt { $count } Karten davon.
}
owncards-first-night = Spielt einfach: Eine Karte, die der Kamera neu ist, wird gelesen, wo sie liegt, und ihr bestätigt sie. Unsere gedruckten Karten brauchen nichts.
owncards-photograph = Zuerst die ganze Schachtel fotografieren
lent-by-name = Unter { $name } suchen
