### Model-translated, and not reviewed by a native speaker.

## The box's own page. The box is the Raspberry Pi with its camera, buzzer and lights.

boxpage-title = Laite
boxpage-parts = Laitteen osat
boxpage-test = Testaa valot, painikkeet ja summeri
boxpage-leds = Pi:n ledit
boxpage-pixels = Valonauhan pikselit
boxpage-seat-lights = Paikkojen valot
boxpage-tap-to-light = { $lights }: sytytä napauttamalla
boxpage-press-buttons = Paina jokaisen paikan painiketta
boxpage-sound = Soita summeria
boxpage-to-print = Tulostettavaa
boxpage-tent-what = Pöytäkolmio, jonka koodit johtavat tänne. Jos lisäät wifin, sekin saa koodin.
boxpage-wifi-name = Wifin nimi
boxpage-wifi-password = Wifin salasana
boxpage-tent = Pöytäkolmio
boxpage-scale = Lämpömittarin asteikko
boxpage-power-off = Sammuta
boxpage-power-off-title = Sammutetaanko?
boxpage-power-off-warning = Keskeneräiset pelit jatkuvat seuraavan käynnistyksen jälkeen.
boxpage-power-off-confirm = Sammuta nyt
boxpage-powering-off = Laite sammuu. Irrota virtajohto, kun Pi:n vihreä valo ei enää vilku. Kaikki pelit on tallennettu.

## The table that has the box

holder-spoken = Pöytä, jonka käytössä laite on
holder-title = Kamera, summeri ja valot ovat pöydän { $code } käytössä
holder-not-started = { $count ->
    [0] { $game }, ei aloitettu
   *[other] { $game }, ei aloitettu: { $names }
}
holder-under-way = { $game }, käynnissä: { $names }
holder-free = Vapauta kamera
holder-free-warning = Pöydän { $code } peli säilyy ja jatkuu napauttamalla. Isäntä voi ottaa laitteen takaisin käyttöön valikosta.
holder-open = Avaa se pöytä

## Camera set-up

camerapage-title = Kameran asetukset
camerapage-starting = Kamera käynnistyy…
camerapage-picture = Kameran kuva, johon jokainen vyöhyke ja kortti on rajattu
camerapage-masked = Peli on käynnissä. Vain sen avoimet vyöhykkeet näytetään, ja pöydälle on kerrottu asiasta.
camerapage-good = Korkeus, valo ja tarkennus ovat kunnossa.
camerapage-zone-empty = tyhjä
camerapage-zone-on-request = luetaan pistelehtiön pyynnöstä
camerapage-zone-unseen = liuska ei näy kuvassa
camerapage-forget-phone = Unohda puhelin

## Making a spare phone the camera. The code is a QR code.

pairing-title = Puhelin kamerana
pairing-scan = Skannaa tämä varapuhelimella, joka on samassa wifissä.
pairing-feeding = ✓ Puhelin toimii nyt kamerana.
pairing-qr = Varapuhelimen koodi
pairing-warning = Koodin skannaaja voi lähettää kameran kuvaa, joten näytä se vain tuolle puhelimelle.
pairing-done = Valmis
pairing-this-device = Käytä mieluummin tätä laitetta

## Recording a game's pictures

recordings-title = Tallenna peli
recordings-what = Tallentaa enintään { $megabytes } Mt kameran kuvia sekä sen, mitä niistä luettiin. Pöydälle kerrotaan asiasta. Kuvissa voi näkyä käsikortteja, joten saat tiedoston vasta pelin päätyttyä.
recordings-no-table = Kamera ei ole nyt minkään pöydän käytössä.
recordings-size = { $megabytes } Mt
recordings-start = Tallenna tämä peli
recordings-stop = Lopeta tallennus
recordings-download = Lataa
recordings-downloading = Ladataan…
recordings-delete = Poista pöydän { $code } tallenne
recordings-delete-title = Poistetaanko tämä tallenne?
recordings-delete-confirm = Poista pysyvästi

## On the spare phone, before its browser warns of the connection. Quote each browser's own words in your language.

lent-title = Tämä puhelin kamerana
lent-no-code = Avaa kameran asetukset toisella laitteella ja skannaa siinä näkyvä koodi tällä.
lent-will-warn = Seuraavaksi selain varoittaa, että yhteys ei ole yksityinen. Se kuuluu asiaan.
lent-why-it-warns = Selain antaa kameran vain salatun sivun käyttöön. Tuomari hoitaa salauksen itse, eikä mikään yritys takaa sitä. Kuvat menevät vain tuomarille.
lent-android = Androidissa
lent-android-first = Napauta ”Lisäasetukset”.
lent-android-then = Napauta ”Siirry sivustoon { $host } (tämä ei ole turvallista)”.
lent-iphone = iPhonessa
lent-iphone-first = Napauta ”Näytä lisätiedot”.
lent-iphone-then = Napauta ”vieraile tällä sivustolla” ja sitten ”Vieraile sivustolla”.
lent-go-on = Jatka varoitukseen
lent-no-way-on = Jos et pääse eteenpäin, avaa tämä sivu suoraan Chromessa tai Safarissa, älä skannerisovelluksessa.

## On the spare phone, while it is the camera

lent-preview = Kameran näkymä
lent-starting = Kamera käynnistyy. Anna lupa, jos selain kysyy.
lent-restarting = Kamera käynnistyy uudelleen…
lent-feeding = ✓ Tuomari näkee pöydän.
lent-no-answer = Tuomari ei vastaa. Puhelin yrittää yhä. Jos tämä jatkuu, tarkista wifi ja skannaa koodi uudelleen.
lent-stop = Lopeta kamerana toimiminen
lent-stopped = Tämä puhelin ei enää toimi kamerana.
lent-start-again = Aloita uudelleen
lent-not-allowed = Tämä sivu ei saa käyttää kameraa. Anna lupa selaimen sivustoasetuksissa ja aloita uudelleen.
lent-no-camera = Tässä laitteessa ei ole kameraa.
lent-busy = Kamera on varattu. Sulje muut sitä käyttävät sovellukset.
lent-old-browser = Tämä selain ei voi antaa kameraa käyttöön. Käytä tuoretta Chromea tai Safaria.
lent-not-started = Kamera ei käynnistynyt ({ $cause }).
lent-dark = On liian pimeää. Sytytä lamppu ja tarkista, ettei mikään peitä linssiä.
lent-glare = Kuvassa on heijastuksia. Siirrä lamppu sivummalle tai varjosta sitä.
lent-coarse = Tämän kameran tarkkuus on vain { $size }. Pidä se matalalla pienen pöydän yllä.
lent-keep-awake = Napauta näyttöä, jotta se pysyy päällä. Jos tämä viesti ei poistu, ota automaattilukitus pois käytöstä.
lent-tip-height = Tue puhelin 70–100 cm pöydän yläpuolelle kuvaamaan suoraan alas. Hylly tai lampun varsi riittää.
lent-tip-framing = Rajaa kuvaan kaikkien pelaajien kortit eikä juuri muuta. Kuva näkyy myös kameran asetuksissa.
lent-tip-light = Valaise pöytä tasaisesti sivulta, jotta kortit eivät kiillä.
lent-tip-power = Kytke puhelin laturiin, lukitse näytön kierto ja jätä tämä sivu auki.

## Learning a real card during play

learning-another = Se on jokin muu kortti
learning-describe = Kuvaile kortti
learning-unnamed = Kortti { $number }
learning-confirm = Tämä se on
learning-title = Mikä kortti tämä on?
learning-none = Millään vyöhykkeellä ei ole nyt sellaista korttia.
learning-picture = Kortti vyöhykkeellä { $zone }
learning-which = Mikä kortti
learning-unread = Tunnistamaton
learning-new = Uusi: { $kind }
learning-back = Pelkkä selkäpuoli
learning-side = Siinä näkyy: { $side }
learning-typed-side = Siinä näkyy ”{ $side }”
learning-find = Tai etsi nimellä
learning-find-or-type = Tai etsi se, tai kirjoita, mitä muuta siinä näkyy
learning-known = Pakan kortti
learning-deck-name = { $game }, oma peli
learning-save = { $count ->
    [one] Tallenna { $count } opittu kortti pakkaan ”{ $deck }”
   *[other] Tallenna { $count } opittua korttia pakkaan ”{ $deck }”
}
learning-saved = Tallennettu pakkaan ”{ $deck }”.
strange-reading = Uutta korttia luetaan…
strange-value = { $label }: { $value }
strange-right = Oikein
strange-gone = Kortti on jo nimetty, tai se ei ole näkyvissä.
strange-covered = Se on osittain peitossa. Laita se erilleen ja ota käsi pois.
strange-kind = Kortin laji
strange-side = Tai se on taustapuoli, jossa on
strange-other-side = Jotain muuta, mitä siinä on
strange-it-is = Se on: { $card }
strange-nothing = Sitä ei lasketa: taustapuoli, seteli…
strange-amiss = Se luettiin vääristä kohdista
strange-point-again = Osoita sen arvot uudelleen

## Teaching the camera the cards of a family's own box. A $card is a card's name.

owncards-printed = Kortit: tulostettu pakka
owncards-deck = Kortit: { $deck }
owncards-taught = Kortit: opetettu
owncards-unknown = Näytä korttisi kameralle
owncards-how = Vain tämän kerran: aseta pöydälle erilleen yksi kortti kutakin lajia ja yksi nurin päin.
owncards-check = Napauta korttia, joka on väärin. Kerää nämä kortit pöydältä ennen aloitusta.
owncards-teach = Opeta kortit
owncards-teach-own = Opeta oman pelin kortit
owncards-teach-again = Opeta ne uudelleen
owncards-teach-one = { $card }: opeta
owncards-teach-one-again = { $card }: opeta uudelleen
owncards-use-deck = Käytä pakkaa ”{ $deck }”
owncards-use-printed = Käytämme itse tulostamiamme kortteja
owncards-tap = Napauta tätä korttia: { $card }
owncards-tap-back = Napauta nurin päin olevaa korttia
owncards-on-table = Pöydän kortti { $number }
owncards-choose-again = { $card }: valitse uudelleen
owncards-lay-clear = Puuttuuko se tästä? Siirrä sitä hieman, erilleen muista korteista, ja ota käsi pois.
owncards-skip = Ohita tämä
owncards-save = Tallenna nämä
owncards-whole-deck = { $count ->
    [one] Kamera tuntee siitä yhden kortin.
   *[other] Kamera tuntee siitä { $count } korttia.
}
owncards-first-night = Pelatkaa vain: kameralle uusi kortti luetaan paikaltaan, ja te vahvistatte sen. Tulostetut korttimme eivät tarvitse mitään.
owncards-photograph = Kuvaa ensin koko laatikko
lent-by-name = Etsi osoitteesta { $name }
