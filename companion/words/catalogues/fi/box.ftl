### Model-translated, and not reviewed by a native speaker.

## Devices. A $cause is what the system or a library said, and is not translated. Nor are commands and settings.

device-camera = Kamera
device-buzzer = Summeri
device-thermometer = Lämpömittari
device-unit = Pöytäyksikkö
device-recording = Tallennus
box-not-installed = Täältä voi sammuttaa vain asennetun laitteen. Pysäytä tuomari näppäimillä Ctrl-C.

## The buzzer and the thermometer

part-on-unit = { $part ->
    [buzzer] Summeri on pöytäyksikössä.
   *[thermometer] Lämpömittari on pöytäyksikössä.
}
part-switched-off = { $part ->
    [buzzer] Summeri on poistettu käytöstä asetustiedostossa.
   *[thermometer] Lämpömittari on poistettu käytöstä asetustiedostossa.
}
part-no-pins = { $part ->
    [buzzer] Tässä tietokoneessa ei ole GPIO-nastoja, joten pöytänäyttö toimii summerina.
   *[thermometer] Tässä tietokoneessa ei ole GPIO-nastoja, joten pöytänäyttö toimii lämpömittarina.
}
part-set-up = { $part ->
    [buzzer] Summeri on otettu käyttöön (GPIO { $pins }).
   *[thermometer] Lämpömittari on otettu käyttöön (GPIO { $pins }).
}
part-failed = { $part ->
    [buzzer] Summeri (GPIO { $pins }) ei toimi ({ $cause }). Sulje muut nastoja käyttävät ohjelmat tai valitse asetustiedostossa toiset nastat.
   *[thermometer] Lämpömittari (GPIO { $pins }) ei toimi ({ $cause }). Sulje muut nastoja käyttävät ohjelmat tai valitse asetustiedostossa toiset nastat.
}
gpio-no-library = lgpio puuttuu. Suorita ”sudo apt install python3-lgpio” ja luo virtuaaliympäristö valitsimella --system-site-packages.
gpio-no-pipe = lgpio ei voinut luoda putkeaan. Käynnistä kansiosta, johon voit kirjoittaa.
gpio-not-opened = GPIO-piiri ei avautunut ({ $cause }). Liity ryhmään gpio tai anna asetukselle gpio.chip numero, jonka gpiodetect näyttää pinctrl-rivillä.
gpio-factory-failed = Nasta-ajuri { $factory } ei toimi ({ $cause }). Poista muuttuja GPIOZERO_PIN_FACTORY.

## The table unit. A $port is a name such as /dev/ttyACM0.

unit-switched-off = Pöytäyksikkö on poistettu käytöstä asetustiedostossa.
unit-searching = Etsitään pöytäyksikköä.
unit-none = Pöytäyksikköä ei ole kytketty.
unit-answers = Pöytäyksikkö vastaa portissa { $port }.
unit-lost = Pöytäyksikkö lakkasi vastaamasta. Tarkista sen johto.
unit-no-firmware = Portissa { $port } oleva Pico ei vastaa pöytäyksikkönä. Suorita ”companion firmware”.
unit-other-version = Pöytäyksikkö käyttää versiota { $theirs } ja tämä tuomari versiota { $ours }. Suorita ”companion firmware”.
unit-port-forbidden = Porttia { $port } ei saa avata. Suorita ”sudo usermod -aG dialout $USER” ja kirjaudu uudelleen.
unit-port-missing = Porttia { $port } ei ole. Kytke pöytäyksikkö tai anna asetukselle unit.port arvo "auto".
unit-port-busy = Portti { $port } on varattu. Sulje sitä käyttävä tuomari tai editori.
unit-port-failed = Portti { $port } ei toimi ({ $cause }). Sulje sitä käyttävät ohjelmat ja kytke yksikkö uudelleen.

## Cameras. A $camera is one of the first two, and starts its sentence. A $size is in pixels, such as 640 × 360.

camera-pi = Pi-kamera
camera-webcam = Web-kamera { $number }
camera-switched-off = Kamera on pois käytöstä. Käytä ylimääräistä puhelinta tai käynnistä valitsimella --camera auto.
camera-none-found = Kameraa ei löytynyt. Kytke kamera, käytä ylimääräistä puhelinta tai syötä kortit käsin.
camera-untried = { $camera } käynnistetään, kun peli tarvitsee sitä.
camera-working = { $camera } toimii tarkkuudella { $size }.
camera-failed = { $camera } ei toimi ({ $cause }). Tarkista sen johto.
camera-stopped = { $camera } pysähtyi ja käynnistyy uudelleen. Tarkista sen johto.
camera-hung = { $camera } lakkasi vastaamasta ja käynnistyy uudelleen. Tarkista sen johto.
camera-not-started = { $camera } ei käynnistynyt ({ $cause }). Sulje muita ohjelmia.
camera-no-picture = { $camera } ei anna kuvaa. Tarkista sen johto ja sulje sitä käyttävät ohjelmat.
camera-webcam-not-opened = { $linux ->
    [yes] { $camera } ei avautunut. Kytke se, sulje muut sitä käyttävät ohjelmat tai liity ryhmään video.
   *[no] { $camera } ei avautunut. Kytke se, sulje muut sitä käyttävät ohjelmat tai salli kameran käyttö tietosuoja-asetuksissa.
}
camera-pi-no-library = picamera2 puuttuu ({ $cause }). Suorita ”sudo apt install python3-picamera2” ja luo virtuaaliympäristö valitsimella --system-site-packages.
camera-pi-wrong-numpy = picamera2 on käännetty toiselle numpy-versiolle. Suorita: pip install "numpy<2" "opencv-python-headless<4.12"
camera-pi-not-found = Pi-kameraa ei löytynyt. Sammuta Pi ja kiinnitä lattakaapelin molemmat päät uudelleen.
camera-pi-not-opened = Pi-kamera ei avautunut ({ $cause }). Sulje muut sitä käyttävät ohjelmat.
video-playing = Video { $file } toimii kameran sijaisena.
video-ended = Video { $file } on pysähtynyt viimeiseen kuvaansa.

## A phone as the camera

phone-page-title = Puhelinkamera
phone-is-camera = Puhelin toimii kamerana.
phone-is-camera-at = Puhelin toimii kamerana tarkkuudella { $size }.
phone-missing = Kamerana toimiva puhelin lakkasi lähettämästä. Herätä se ja avaa sen kamerasivu uudelleen.
phone-another = Toinen puhelin toimii kamerana. Lopeta kuvaus siinä, niin tämä jatkaa.
phone-not-paired = Tämä puhelin ei ole tuomarin kamera. Skannaa koodi uudelleen kameran asetuksista.
phone-wrong-port = Tässä portissa on vain puhelinkameran sivu.
phone-no-port = Osoitteessa { $host } ei ole vapaata porttia puhelinkameralle. Sulje muita ohjelmia.
phone-key-not-stored = Puhelimen avainta ei voitu tallentaa: { $cause }.
phone-key-not-deleted = Puhelimen avainta ei voitu poistaa: { $cause }.
phone-certificate-not-stored = Puhelinkameran varmennetta ei voitu tallentaa: { $cause }.
frame-too-large = Kuvassa saa olla enintään { $megapixels } megapikseliä.
frame-not-jpeg = Kuvan on oltava JPEG-muodossa.
frame-too-small = { $size } pikselin kuva on liian pieni tai kapea näyttämään pöydän.

## Photos. A $name is the first message here, or names a file. It starts its sentence.

picture-that-photo = Tämä kuva
picture-empty = { $name } on tyhjä.
picture-heic = { $name } on HEIC-muodossa. Tallenna se JPEG- tai PNG-muodossa.
picture-too-large = { $name } ylittää { $megapixels } megapikselin rajan. Ota kuva kameran tavallisella kuvakoolla.
picture-unknown-format = { $name } ei ole JPEG-, PNG-, WebP- tai BMP-muodossa.
picture-damaged = { $name } on vioittunut tai katkennut.
picture-no-faces = Etsittäviä korttien kuvia ei ole.

## What the camera tells a table. A $zone is a zone's name as printed on its strip, and $zones is a list of them.

camera-unknown-card = Kamera ei tunne korttia vyöhykkeellä { $zone }.
camera-strange-cards = { $count ->
    [one] Yksi kortti on kameralle uusi.
   *[other] { $count } korttia on kameralle uusia.
}
camera-not-against-the-clock = Kortit nimetään, kun kello on pysähtynyt.
camera-card-named-already = Joku nimesi tuon kortin juuri.
camera-no-strips = Kamera ei näe vyöhykeliuskoja. Asettakaa ne suoriksi sen alle tai syöttäkää siirrot käsin.
camera-strips-hidden = { $count ->
    [one] Kamera ei näe liuskaa { $zones }. Ottakaa se esiin tai siirtäkää se kuvaan.
   *[other] Kamera ei näe liuskoja { $zones }. Ottakaa ne esiin tai siirtäkää ne kuvaan.
}
camera-zones-covered = { $count ->
    [one] Jokin on kameran edessä vyöhykkeellä { $zones }.
   *[other] Jokin on kameran edessä vyöhykkeillä { $zones }.
}
camera-area-strip-hidden = Kamera ei näe liuskaa { $zone }. Aseta se korttien yläpuolelle.
camera-reader-failed = Korttien tunnistus kaatui ja käynnistyy uudelleen. Siirrot voi yhä syöttää käsin.
camera-starting = Kamera käynnistyy. Yritä uudelleen.
camera-not-for-that = Tämä pöytä ei voi käyttää kameraa siihen. Ota kuva puhelimellasi.
camera-not-whole-table = Tässä pelitavassa kamera ei seuraa koko pöytää.
camera-deck-is-chosen-first = Pelissä { $game } pakka valitaan, kun pöytä avataan.
sightings-unknown-face = sightings: korttien kuvat ovat { $faces }.
sightings-one-card-twice = sightings: yksi kortti ei voi olla kaksi eri kuvaa.
sightings-card-gone = Kortti ”{ $card }” ei enää näy kameralle. Aseta se takaisin pöydälle.

## Camera set-up

setup-no-cards = Kortteja ei näy. Levitä muutama erilleen sinne asti, mihin kunkin pelaajan kortit tulevat.
setup-no-strips = Yhtään liuskaa ei voi lukea. Aseta liuskat suoriksi kuvaan, laske kameraa tai tarkista tarkennus.
setup-dark = On liian pimeää. Sytytä lamppu.
setup-glare = Kuvassa on heijastuksia. Siirrä lamppu sivummalle tai varjosta sitä.
setup-too-small = Kortit näkyvät liian pieninä. Laske kamera { $percent } prosenttiin nykyisestä korkeudesta.
setup-blurred = Kuva on epätarkka. Anna tiedostossa companion.toml asetukselle camera.focus kameran korkeus.
setup-zone-cut-off = Vyöhyke { $zone } jää osin kuvan ulkopuolelle. Siirrä sen liuskaa tai nosta kameraa.
setup-nothing-open = Pöydässä { $code } on käynnissä { $game }, jossa ei ole näytettäviä avoimia vyöhykkeitä. Vapauta kamera, niin näet sen kuvan.
seen-face-down = Nurin päin
seen-withheld = Salainen kortti
seen-unread = Tunnistamaton

## Recording a game's pictures

recording-runs = Omistaja tallentaa kameran kuvat tästä pelistä.
recording-started = Omistaja tallentaa kameran kuvia. Niissä voi näkyä käsikortteja.
recording-game-over = Peli on päättynyt, joten tallennettavaa ei enää ole.
recording-of-demo = Esittelyssä ei ole oikeaa kameraa, jota voisi tallentaa.
recording-refused = { $full ->
    [limit] Tätä peliä ei voi tallentaa: raja on { $megabytes } Mt tai { $pictures } kuvaa.
   *[disk] Tätä peliä ei voi tallentaa: levy on lähes täynnä.
}
recording-not-started = Tallennusta ei voitu aloittaa.
recording-not-started-because = Tallennusta ei voitu aloittaa: { $cause }.
recording-stopped = Tallennus on päättynyt.
recording-stopped-full = { $full ->
    [limit] Tallennus on päättynyt: raja on { $megabytes } Mt tai { $pictures } kuvaa.
   *[disk] Tallennus on päättynyt: levy on lähes täynnä.
}
recording-stopped-by-disk = Tallennus on päättynyt: levylle ei voitu kirjoittaa ({ $cause }).
recording-not-deleted = Tallennetta ei voitu poistaa: { $cause }.
recording-not-yet = Tallenteessa voi näkyä käsikortteja, joten sen saa vasta pelin päätyttyä.
recording-none = Tästä pelistä ei tallennettu mitään.
gpio-no-header = Mitään GPIO-piiriä ei ole nimetty Raspberry Pin liittimeksi. Anna asetukselle gpio.chip numero, jonka gpiodetect näyttää pinctrl-rivillä.
picture-too-large-unless-jpeg = { $name } ylittää { $megapixels } megapikselin rajan. Tallenna se tavallisena JPEG-kuvana, jonka raja on { $jpeg }.
camera-and-libcamera = { $problem } libcamera ilmoittaa: { $said }
