### Model-translated, and not reviewed by a native speaker.

## Devices. A $cause is what the system or a library said, and is not translated. Nor are commands and settings.

device-camera = Kamera
device-buzzer = Summer
device-thermometer = Thermometer
device-unit = Tischmodul
device-recording = Aufnahme
box-not-installed = Nur eine installierte Box lässt sich hier ausschalten. Beende den Schiedsrichter mit Strg+C.

## The buzzer and the thermometer

part-on-unit = { $part ->
    [buzzer] Der Summer sitzt im Tischmodul.
   *[thermometer] Das Thermometer sitzt im Tischmodul.
}
part-switched-off = { $part ->
    [buzzer] Der Summer ist in der Konfigurationsdatei abgeschaltet.
   *[thermometer] Das Thermometer ist in der Konfigurationsdatei abgeschaltet.
}
part-no-pins = { $part ->
    [buzzer] Dieser Computer hat keine GPIO-Pins, daher ersetzt der Tischbildschirm den Summer.
   *[thermometer] Dieser Computer hat keine GPIO-Pins, daher ersetzt der Tischbildschirm das Thermometer.
}
part-set-up = { $part ->
    [buzzer] Der Summer ist an GPIO { $pins } eingerichtet.
   *[thermometer] Das Thermometer ist an GPIO { $pins } eingerichtet.
}
part-failed = { $part ->
    [buzzer] Der Summer an GPIO { $pins } ist ausgefallen ({ $cause }). Beende andere Programme, die die Pins nutzen, oder wähle in der Konfigurationsdatei andere Pins.
   *[thermometer] Das Thermometer an GPIO { $pins } ist ausgefallen ({ $cause }). Beende andere Programme, die die Pins nutzen, oder wähle in der Konfigurationsdatei andere Pins.
}
gpio-no-library = lgpio fehlt. Führe „sudo apt install python3-lgpio“ aus und lege die virtuelle Umgebung mit --system-site-packages an.
gpio-no-pipe = lgpio konnte seine Pipe nicht anlegen. Starte aus einem Ordner, in den du schreiben darfst.
gpio-not-opened = Der GPIO-Chip ließ sich nicht öffnen ({ $cause }). Tritt der Gruppe gpio bei oder setze gpio.chip auf die Nummer, die gpiodetect neben pinctrl zeigt.
gpio-factory-failed = Der Pin-Treiber { $factory } ist ausgefallen ({ $cause }). Entferne die Variable GPIOZERO_PIN_FACTORY.

## The table unit. A $port is a name such as /dev/ttyACM0.

unit-switched-off = Das Tischmodul ist in der Konfigurationsdatei abgeschaltet.
unit-searching = Ein Tischmodul wird gesucht.
unit-none = Es ist kein Tischmodul angeschlossen.
unit-answers = Das Tischmodul antwortet an { $port }.
unit-lost = Das Tischmodul antwortet nicht mehr. Prüfe das Kabel.
unit-no-firmware = Der Pico an { $port } antwortet nicht als Tischmodul. Führe „companion firmware“ aus.
unit-other-version = Das Tischmodul nutzt Version { $theirs }, dieser Schiedsrichter Version { $ours }. Führe „companion firmware“ aus.
unit-port-forbidden = { $port } darf nicht geöffnet werden. Führe „sudo usermod -aG dialout $USER“ aus und melde dich neu an.
unit-port-missing = { $port } gibt es nicht. Schließe das Tischmodul an oder setze unit.port auf "auto".
unit-port-busy = { $port } ist belegt. Beende den Schiedsrichter oder Editor, der den Anschluss nutzt.
unit-port-failed = { $port } ist ausgefallen ({ $cause }). Schließe Programme, die den Anschluss nutzen, und stecke das Modul neu ein.

## Cameras. A $camera is one of the first two, and starts its sentence. A $size is in pixels, such as 640 × 360.

camera-pi = Die Pi-Kamera
camera-webcam = Webcam { $number }
camera-switched-off = Die Kamera ist abgeschaltet. Nimm ein übriges Handy oder starte mit --camera auto.
camera-none-found = Keine Kamera gefunden. Schließe eine an, nimm ein übriges Handy oder tippe die Karten ein.
camera-untried = { $camera } wird ausprobiert, sobald ein Spiel sie braucht.
camera-working = { $camera } läuft mit { $size }.
camera-failed = { $camera } ist ausgefallen ({ $cause }). Prüfe das Kabel.
camera-stopped = { $camera } ist stehen geblieben und wird neu gestartet. Prüfe das Kabel.
camera-hung = { $camera } antwortet nicht mehr und wird neu gestartet. Prüfe das Kabel.
camera-not-started = { $camera } ließ sich nicht starten ({ $cause }). Schließe andere Programme.
camera-no-picture = { $camera } liefert kein Bild. Prüfe das Kabel und schließe Programme, die sie nutzen.
camera-webcam-not-opened = { $linux ->
    [yes] { $camera } ließ sich nicht öffnen. Stecke sie ein, schließe andere Programme, die sie nutzen, oder tritt der Gruppe video bei.
   *[no] { $camera } ließ sich nicht öffnen. Stecke sie ein, schließe andere Programme, die sie nutzen, oder erlaube den Kamerazugriff in den Datenschutzeinstellungen.
}
camera-pi-no-library = picamera2 fehlt ({ $cause }). Führe „sudo apt install python3-picamera2“ aus und lege die virtuelle Umgebung mit --system-site-packages an.
camera-pi-wrong-numpy = picamera2 wurde für ein anderes numpy gebaut. Führe dies aus: pip install "numpy<2" "opencv-python-headless<4.12"
camera-pi-not-found = Keine Pi-Kamera gefunden. Schalte den Pi aus und stecke das Flachbandkabel an beiden Enden neu ein.
camera-pi-not-opened = Die Pi-Kamera ließ sich nicht öffnen ({ $cause }). Schließe andere Programme, die sie nutzen.
video-playing = Das Video { $file } ersetzt die Kamera.
video-ended = Das Video { $file } ist beim letzten Bild stehen geblieben.

## A phone as the camera

phone-page-title = Handykamera
phone-is-camera = Ein Handy ist die Kamera.
phone-is-camera-at = Ein Handy ist die Kamera, mit { $size }.
phone-missing = Das Kamerahandy sendet nicht mehr. Wecke es auf und öffne seine Kameraseite erneut.
phone-another = Ein anderes Handy ist die Kamera. Beende das dort, dann übernimmt dieses.
phone-not-paired = Dieses Handy ist nicht die Kamera des Schiedsrichters. Scanne den Code unter „Kamera einrichten“ erneut.
phone-wrong-port = An diesem Port gibt es nur die Seite der Handykamera.
phone-no-port = Auf { $host } ist kein Port für eine Handykamera frei. Schließe andere Programme.
phone-key-not-stored = Der Schlüssel des Handys ließ sich nicht speichern: { $cause }.
phone-key-not-deleted = Der Schlüssel des Handys ließ sich nicht löschen: { $cause }.
phone-certificate-not-stored = Das Zertifikat der Handykamera ließ sich nicht speichern: { $cause }.
frame-too-large = Ein Bild darf höchstens { $megapixels } Megapixel haben.
frame-not-jpeg = Ein Bild muss ein JPEG sein.
frame-too-small = Ein Bild mit { $size } Pixeln ist zu klein oder zu schmal für einen Tisch.

## Photos. A $name is the first message here, or names a file. It starts its sentence.

picture-that-photo = Dieses Foto
picture-empty = { $name } ist leer.
picture-heic = { $name } ist ein HEIC-Bild. Speichere es als JPEG oder PNG.
picture-too-large = { $name } hat mehr als die erlaubten { $megapixels } Megapixel. Nimm es in der normalen Größe der Kamera auf.
picture-unknown-format = { $name } ist kein JPEG-, PNG-, WebP- oder BMP-Bild.
picture-damaged = { $name } ist beschädigt oder unvollständig.
picture-no-faces = Es gibt keine Kartenbilder, nach denen sich suchen ließe.

## What the camera tells a table. A $zone is a zone's name as printed on its strip, and $zones is a list of them.

camera-unknown-card = Die Kamera kennt eine Karte in der Zone „{ $zone }“ nicht.
camera-strange-cards = { $count ->
    [one] Eine Karte ist der Kamera neu.
   *[other] { $count } Karten sind der Kamera neu.
}
camera-not-against-the-clock = Karten werden benannt, sobald die Uhr steht.
camera-card-named-already = Diese Karte hat gerade jemand benannt.
camera-no-strips = Die Kamera sieht keine Zonenstreifen. Legt sie flach darunter oder tippt die Züge ein.
camera-strips-hidden = { $count ->
    [one] Die Kamera sieht den Streifen { $zones } nicht. Legt ihn frei oder schiebt ihn ins Bild.
   *[other] Die Kamera sieht die Streifen { $zones } nicht. Legt sie frei oder schiebt sie ins Bild.
}
camera-zones-covered = { $count ->
    [one] Etwas verdeckt der Kamera die Zone { $zones }.
   *[other] Etwas verdeckt der Kamera die Zonen { $zones }.
}
camera-area-strip-hidden = Die Kamera sieht den Streifen „{ $zone }“ nicht. Lege ihn oberhalb der Karten hin.
camera-reader-failed = Die Kartenerkennung ist ausgefallen und startet neu. Eintippen geht weiterhin.
camera-starting = Die Kamera startet gerade. Versuche es noch einmal.
camera-not-for-that = Dafür kann dieser Tisch die Kamera nicht nutzen. Mach ein Foto mit deinem Handy.
camera-not-whole-table = Bei dieser Spielweise beobachtet die Kamera nicht den ganzen Tisch.
camera-deck-is-chosen-first = Bei { $game } wird der Kartensatz beim Eröffnen des Tisches gewählt.
sightings-unknown-face = sightings: Die Kartenbilder heißen { $faces }.
sightings-one-card-twice = sightings: Eine Karte kann nicht zwei Kartenbilder sein.
sightings-card-gone = Die Karte für „{ $card }“ ist nicht mehr im Bild. Lege sie wieder hin.

## Camera set-up

setup-no-cards = Keine Karte ist im Bild. Lege einige einzeln aus, bis dorthin, wo später die Karten aller liegen.
setup-no-strips = Kein Zonenstreifen ist lesbar. Lege die Streifen flach ins Bild, senke die Kamera oder prüfe die Schärfe.
setup-dark = Es ist zu dunkel. Schalte eine Lampe ein.
setup-glare = Es spiegelt. Stelle die Lampe zur Seite oder schirme sie ab.
setup-too-small = Die Karten wirken zu klein. Senke die Kamera auf { $percent } % ihrer Höhe.
setup-blurred = Das Bild ist unscharf. Setze camera.focus in companion.toml auf die Höhe der Kamera.
setup-zone-cut-off = Die Zone „{ $zone }“ ragt aus dem Bild. Verschiebe ihren Streifen oder hebe die Kamera an.
setup-nothing-open = Tisch { $code } spielt { $game }, und dort gibt es keine offenen Zonen zu zeigen. Gib die Kamera frei, um ihr Bild zu sehen.
seen-face-down = Verdeckt
seen-withheld = Geheime Karte
seen-unread = Nicht erkannt

## Recording a game's pictures

recording-runs = Der Besitzer nimmt die Kamerabilder dieses Spiels auf.
recording-started = Der Besitzer nimmt die Kamerabilder auf. Darauf können Handkarten zu sehen sein.
recording-game-over = Dieses Spiel ist vorbei, es gibt nichts mehr aufzunehmen.
recording-of-demo = Eine Vorführung hat keine echte Kamera, die sich aufnehmen ließe.
recording-refused = { $full ->
    [limit] Dieses Spiel lässt sich nicht aufnehmen: Die Grenze liegt bei { $megabytes } MB oder { $pictures } Bildern.
   *[disk] Dieses Spiel lässt sich nicht aufnehmen: Der Speicher ist fast voll.
}
recording-not-started = Die Aufnahme ließ sich nicht starten.
recording-not-started-because = Die Aufnahme ließ sich nicht starten: { $cause }.
recording-stopped = Die Aufnahme ist beendet.
recording-stopped-full = { $full ->
    [limit] Die Aufnahme ist beendet: Die Grenze liegt bei { $megabytes } MB oder { $pictures } Bildern.
   *[disk] Die Aufnahme ist beendet: Der Speicher ist fast voll.
}
recording-stopped-by-disk = Die Aufnahme ist beendet: Das Speichern ist fehlgeschlagen ({ $cause }).
recording-not-deleted = Die Aufnahme ließ sich nicht löschen: { $cause }.
recording-not-yet = Eine Aufnahme kann Handkarten zeigen, daher gibt es sie erst nach dem Spiel.
recording-none = Von diesem Spiel wurde nichts aufgenommen.
gpio-no-header = Kein GPIO-Chip ist als Stiftleiste eines Raspberry Pi gekennzeichnet. Setze gpio.chip auf die Nummer, die gpiodetect neben pinctrl zeigt.
picture-too-large-unless-jpeg = { $name } hat mehr als die erlaubten { $megapixels } Megapixel. Speichere es als gewöhnliches JPEG, das { $jpeg } haben darf.
camera-and-libcamera = { $problem } libcamera meldet: { $said }
