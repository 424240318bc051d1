### Model-translated, and not reviewed by a native speaker.

## Every page

ui-close = Schließen
ui-back = Zurück
ui-home = Startseite
ui-no = Nein
ui-language = Sprache
ui-language-origin = Diese Übersetzung stammt von einem Sprachmodell und wurde nicht muttersprachlich geprüft.
ui-level = { $level } von { $top }
ui-thermometer = { $label }: { $level } von { $top }
ui-label = { $label }:

## The network

network-no-answer = Der Schiedsrichter antwortet nicht. Prüfe das WLAN und versuche es noch einmal.
network-silent = Der Schiedsrichter antwortet nicht. Prüfe das WLAN.
network-failed = Das ist dem Schiedsrichter nicht gelungen.
network-maybe-entered = Der Schiedsrichter hat nicht geantwortet. Prüfe das WLAN und sieh nach, ob die Eingabe angekommen ist.
network-download-broke = Der Download ist abgebrochen. Prüfe das WLAN und versuche es noch einmal.
network-reconnecting = Verbinde neu…
network-table-gone = Diesen Tisch gibt es nicht mehr.
network-tap-waits = Deine letzte Eingabe wartet auf das WLAN…

## The owner's PIN

unlock-pin = Besitzer-PIN
unlock-where = Die PIN wurde beim Einrichten des Schiedsrichters angezeigt. Auf einem Laptop steht sie in der Datei, die er beim Start nennt. Auf einem Pi zeigt „sudo companion pin“ sie an.
unlock-confirm = Entsperren
unlock-needed = Dafür brauchst du die Besitzer-PIN.

## Forms

clause-type = Was es bewirkt
no-choice = Keine
form-less = { $label }: weniger
form-more = { $label }: mehr
form-item = { $label } { $number }
form-remove = Entfernen: { $label } { $number }
form-add = Hinzufügen
form-add-to = Hinzufügen: { $label }

## The home page

home-motto = Ihr spielt. Er hütet die Geheimnisse und rechnet.
home-back-to-game = Zurück zu deiner Partie an Tisch { $code }
home-back-to-class = Zurück zu deiner Klasse { $code }
home-code = Mitspielen? Code des Tisches
home-join = Beitreten
home-players = { $least } bis { $most } Personen
home-against-bots = Gegen Bots spielen
home-new-table = Neuer Tisch
home-watch = Kamera-Demo
home-print = Drucken
home-more = Mehr
home-guest = Gast

## A new table

new-table-title = Neuer Tisch: { $game }
new-table-ways = Wir haben…
new-table-cards = Karten
new-table-deck = Kartensatz
new-table-house-deck = Haussatz
new-table-players = Spielerzahl
new-table-more = Weitere Optionen
new-table-real-pile = { $pile }: auf dem Tisch
new-table-open = Tisch eröffnen

## Rules and printouts

guide-rules = Regeln
guide-title = So geht { $game }
guide-got-it = Alles klar
guide-print-title = { $game } drucken
guide-print-what = Das ganze Spiel: Regeln, Karten, Spielhilfen und Teile. Die Bilder sind von uns, nicht vom Verlag.
guide-print-colour = { $paper ->
    [letter] US Letter, farbig
   *[a4] A4, farbig
}
guide-print-low-ink = { $paper ->
    [letter] US Letter, Sparmodus
   *[a4] A4, Sparmodus
}
guide-print-scale = Drucke zuerst die erste Seite in Originalgröße und prüfe den Maßstab.

## The lobby

lobby-qr = QR-Code mit der Adresse dieses Tisches
lobby-scan = Zum Mitspielen scannen oder Code eingeben
lobby-go-to-table = Geh an Tisch { $number }
lobby-your-name = Dein Name
lobby-their-name = Name
lobby-sit = Hinsetzen
lobby-seats = Plätze im Uhrzeigersinn
lobby-free-seat = Freier Platz
lobby-seat-bot = Bot
lobby-seat-here = dieses Gerät
lobby-seat-away = abwesend
lobby-move-up = { $name } nach oben schieben
lobby-vacate = Platz von { $name } freigeben
lobby-add-bot = Bot hinzufügen
lobby-play-with = Zu { $count } spielen
lobby-add-sharer = Person ohne Handy hinzufügen
lobby-sharer = Eine Person ohne Handy
lobby-sharer-how = { $secrets ->
    [yes] Sie spielt an diesem Gerät. Ihre Geheimnisse bleiben verdeckt, bis sie darauf tippt.
   *[no] Sie spielt an diesem Gerät.
}
lobby-who-starts = Wer beginnt?
lobby-anyone = Egal
lobby-checklist = Aufbau für { $count } Personen
lobby-close = Diesen Tisch schließen
lobby-close-warning = Er wird gelöscht, und sein Code gilt nicht mehr.
lobby-waiting-for-players = { $count ->
    [one] Es fehlt noch { $count } Person
   *[other] Es fehlen noch { $count } Personen
}
lobby-waiting-for-name = Warten, bis { $name } startet
lobby-waiting-for-host = Warten, bis der Gastgeber startet
lobby-start = Starten

## Round a game

frame-menu = Menü
frame-menu-alarm = Menü: Ein Gerät ist ausgefallen
frame-recording = ● Aufnahme
frame-buzzer = Summer
frame-news = Was geschehen ist
frame-news-spoken = Was geschehen ist: { $news }
frame-undo = Rückgängig
frame-undo-spoken = Zurücknehmen: { $move }
frame-undo-reaches-back = Was die Kamera seitdem gesehen hat, bleibt. Zurückgenommen wird: { $move }
dock-question = Frage
dock-covered = Die Geheimnisse sind verdeckt. Tippe auf deinen Namen, wenn niemand mitliest.
dock-i-am = Ich bin { $name }
dock-cover = Meine Geheimnisse verdecken
dock-cover-and-pass = Verdecken, weiter an { $name }
dock-watching = Du schaust zu.
dock-bot-plays = Ein Bot spielt für dich.
dock-come-back = Wieder selbst spielen

## Banners

banner-agree = Zustimmen
banner-withdraw = Zurückziehen
banner-undo = { $count ->
    [0] Der Gastgeber möchte zurücknehmen: { $move }
    [one] { $names } möchte zurücknehmen: { $move }
   *[other] { $names } möchten zurücknehmen: { $move }
}
banner-play-on = { $count ->
    [0] Der Gastgeber möchte weiterspielen.
    [one] { $names } möchte weiterspielen.
   *[other] { $names } möchten weiterspielen.
}
banner-secrets-seen = Das Spielende hat alle Geheimnisse aufgedeckt.
banner-do-you-agree = Einverstanden?
banner-not-agreed = { $count ->
    [one] { $names } muss noch zustimmen.
   *[other] { $names } müssen noch zustimmen.
}
banner-away = { $count ->
    [one] { $names } ist abwesend und hat nicht zugestimmt.
   *[other] { $names } sind abwesend und haben nicht zugestimmt.
}
banner-go-on-without = Ohne { $names } fortfahren
banner-end-vote = Die Partie hier beenden und werten?
banner-host-vote = Soll { $name } Gastgeber werden?
banner-paused-by-host = Der Gastgeber hat die Partie angehalten.
banner-paused = Die Uhr steht, bis ihr alle bereit seid.
banner-resume = Weiter
banner-hide = Ausblenden
banner-name-card = Benennen

## Taking over a seat

takeover-title = Einen Platz übernehmen
takeover-how = Für ein neues Handy, oder um für jemanden weiterzuspielen. Gefragt wird, wer dort sitzt, bei Abwesenheit die anderen.
takeover-seat = Platz
takeover-away = { $name } (abwesend)
takeover-ask = Den Tisch fragen
takeover-waiting = { $count ->
    [0] Niemand ist verbunden, der zustimmen könnte. In etwa zehn Sekunden gehört der Platz dir.
    [one] { $names } muss noch am Handy zustimmen.
   *[other] { $names } müssen noch am Handy zustimmen.
}
takeover-withdraw = Doch nicht
takeover-move-yours = { $count ->
    [0] Deinen Platz auf ein anderes Handy verlegen?
   *[other] Deinen Platz auf das Gerät von { $sharers } verlegen?
}
takeover-move-theirs = { $count ->
    [0] Den Platz von { $player } auf ein anderes Handy verlegen?
   *[other] Den Platz von { $player } auf das Gerät von { $sharers } verlegen?
}
takeover-give-yours = { $count ->
    [0] Darf { $name } deinen Platz übernehmen, auf einem anderen Handy?
   *[other] Darf { $name } deinen Platz übernehmen, auf dem Gerät von { $sharers }?
}
takeover-give-theirs = { $count ->
    [0] Darf { $name } den Platz von { $player } übernehmen, auf einem anderen Handy?
   *[other] Darf { $name } den Platz von { $player } übernehmen, auf dem Gerät von { $sharers }?
}
takeover-player-decides = { $player } entscheidet.
takeover-shows-hand = Dort ist dann diese Hand zu sehen.

## A table's menu

menu-title = Tisch { $code }
menu-pause = Pause
menu-correct = Korrigieren
menu-host-corrects = Stimmt eine Zahl nicht, kann der Gastgeber sie korrigieren.
menu-name-corrects = Stimmt eine Zahl nicht, kann { $name } sie als Gastgeber korrigieren.
menu-end = Partie jetzt beenden
menu-end-warning = { $host ->
    [yes] Sie wird gewertet wie bei jedem anderen Ende. Das lässt sich zurücknehmen.
   *[no] Sie wird gewertet wie bei jedem anderen Ende. Das lässt sich zurücknehmen. Die Mehrheit muss zustimmen.
}
menu-misread = Die Kamera hat eine Karte falsch gelesen
menu-sound = Ton auf diesem Gerät
menu-quiet = Ruhemodus: nirgends Ton
menu-follow = Dem Zug folgen, ohne zu verdecken
menu-log = Protokoll
menu-log-empty = Im Protokoll steht noch nichts.
menu-people = Mitspielende und Handys
menu-hand-to-bot = Platz von { $name } an einen Bot geben
menu-hand-to-bot-warning = Wer dort saß, kann jederzeit zurückkommen.
menu-take-host = Als Gastgeber übernehmen
menu-ask-host = Gastgeber werden
menu-give-host = Gastgeberrolle abgeben
menu-new-host = Wer wird Gastgeber?
menu-new-host-can = Diese Person kann die Partie dann starten, anhalten und korrigieren.
menu-owner-agrees = Mit der Besitzer-PIN zustimmen
menu-devices = Kamera, Summer und Lichter
menu-use-devices = An diesem Tisch verwenden
menu-screen = Tischbildschirm
menu-phone = Handyansicht

## Making a correction

correcting-title = Schiedsrichter korrigieren
correcting-what = Was nicht stimmt
correcting-player = Person
correcting-points = Punkte
correcting-points-to-add = Zusätzliche Punkte
correcting-untouched = Das ist der Stand des Schiedsrichters. Ändere, was nicht stimmt.
correcting-effect = Das ändert sich:
correcting-score = { $name } hat dann { $after } statt { $before } Punkte.
correcting-goes-on = Die Partie ist dann nicht mehr zu Ende und geht weiter.
correcting-ends = Damit endet die Partie.
correcting-outcome = { $outcome }.
correcting-why = Warum? Das sehen alle.
correcting-usual-reason = Falsch eingegeben
correcting-confirm = Korrigieren

## The final score

scores-winners = { $count ->
    [0] Niemand gewinnt
    [one] { $names } gewinnt
   *[other] { $names } teilen sich den Sieg
}
scores-excluded = ✕ Vom Sieg ausgeschlossen
scores-winner = Sieg
scores-correct = Eine Zahl korrigieren
scores-play-on = Doch weiterspielen
scores-debrief = Rückblick
scores-rematch = Revanche
scores-join-rematch = Zum nächsten Spiel dazu
scores-see-rematch = Zum nächsten Spiel

## Entering cards from a photo

snapshot-counting = Zähle…
snapshot-reading = Der Schiedsrichter liest das Bild.
snapshot-title = Stimmt das?
snapshot-picture = Das Foto, auf dem jede gelesene Karte umrandet ist
snapshot-face-down = verdeckt
snapshot-nothing = Keine Karte erkannt. Die Karten des echten Spiels musst du erst unter „Deine Kartensätze“ anlernen.
snapshot-amend = Ändern
snapshot-confirm = Stimmt so
snapshot-camera = Unter der Kamera

## A table that the camera watches whole

watching-pair = Ein Zweithandy als Kamera nutzen
watching-missing = Die Kamera fehlt
watching-elsewhere = Ein anderer Tisch hat die Kamera
watching-take = An diesen Tisch holen
watching-host-takes = Der Gastgeber kann sie holen.
watching-places = Wo wir sitzen
watching-cards = Unsere Karten
watching-sketch = Der Tisch, wie die Kamera ihn sieht
watching-waiting = Warte auf die Kamera…
places-ask-you = Wo sitzt du?
places-how-you = Winke über deiner Tischkante und tippe dann auf die Welle.
places-ask-other = Wo sitzt { $name }?
places-how-other = Lass die Person über ihrer Tischkante winken und tippe dann auf die Welle.
places-waiting = { $count ->
    [0] Wo ihr alle sitzt
    [one] { $names } muss noch einen Platz antippen
   *[other] { $names } müssen noch einen Platz antippen
}
places-again = Tippe noch einmal auf den Rand, falls deiner nicht stimmt.
places-whose = Wessen Platz
places-top-left = Oben links
places-top-middle = Oben Mitte
places-top-right = Oben rechts
places-right-end = Rechtes Ende
places-bottom-right = Unten rechts
places-bottom-middle = Unten Mitte
places-bottom-left = Unten links
places-left-end = Linkes Ende

## The simulated camera

simulated-picture = Der simulierte Tisch, auf dem jede gelesene Karte umrandet ist
simulated-title = Simulierte Kamera.
simulated-printed = Bots spielen gedruckte Karten auf einem gezeichneten Tisch.
simulated-own-cards = Bots spielen mit deinen Fotos deiner eigenen Karten. Tisch, Hände und Tassen sind gezeichnet.
simulated-no-markers = Bots spielen unseren gedruckten Kartensatz ohne seine Marker. Karten, Tisch, Hände und Tassen sind gezeichnet.
simulated-honest = Der Schiedsrichter weiß nur, was er in diesem Bild liest.

## Past games

past-title = Frühere Partien
past-none = Noch wurde keine Partie beendet.
past-player = Name
past-won = Siege
past-played = Partien
past-all-players = Alle { $count } anzeigen
past-game = { $game }: { $outcome }
past-stopped = { $date }, vorzeitig beendet
past-delete = Partie { $code } löschen
past-delete-title = Diese Partie löschen?
past-delete-warning = Das beendet die Partie für alle, die noch spielen.
past-delete-confirm = Endgültig löschen
past-unfinished = Offene Tische
past-unfinished-none = Es gibt keine.
past-table = { $game }, Tisch { $code }
past-under-way = Läuft
past-not-started = Nicht begonnen
past-nobody-sat = kein Platz besetzt

## The debrief

story-title = { $game }: Rückblick
story-scores = Zwischenstand
story-line = { $name } von { $first } auf { $last }
story-polluted = Wer verschmutzt hat
story-paid = Wer bezahlt hat
story-turning-points = Wendepunkte
story-in-round = Runde { $round }. { $change }
story-nothing-turned = Weder die Führung noch der Planet hat sich verändert.
story-planet-title = Der Planet
story-axis = { $rounds ->
    [yes] Runde
   *[no] Eintrag
}
story-secrets = Die Geheimnisse
story-replay = Wiederholung: Schritt { $number } von { $count }
story-slider = Schritt der Partie
story-csv = Als CSV herunterladen
story-record = Das ganze Protokoll
story-higher-is-worse = Je höher, desto schlimmer.
story-ended-early = Diese Partie wurde vorzeitig beendet und nach ihrem Stand gewertet.
address-kind = { $kind ->
    [wifi] WLAN
    [cable] Kabel
    [tunnel] VPN
   *[virtual] virtuelles Netz
    }
address-others = Andere Adresse
address-choose = Wenn Handys den Code nicht öffnen können, wähle das Netz, in dem sie sind.
address-lost = Noch immer keine Antwort. Wenn das WLAN geht, hat der Schiedsrichter vielleicht eine neue Adresse: Scanne seinen Code erneut.
address-cannot-join = Handys kommen nicht rein?
address-advice = Die Handys müssen im selben WLAN sein wie dieser Computer, nicht in einem Gastnetz. Firewall oder VPN müssen hier das lokale Netz erlauben. Oft hilft der Hotspot eines Handys.
