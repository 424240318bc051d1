### Model-translated, and not reviewed by a native speaker.

## Every page

ui-close = Sulje
ui-back = Takaisin
ui-home = Etusivu
ui-no = Ei
ui-language = Kieli
ui-language-origin = Tämän käännöksen on tehnyt kielimalli, eikä äidinkielinen puhuja ole tarkistanut sitä.
ui-level = { $level }/{ $top }
ui-thermometer = { $label }: { $level }/{ $top }
ui-label = { $label }:

## The network

network-no-answer = Tuomari ei vastaa. Tarkista wifi ja yritä uudelleen.
network-silent = Tuomari ei vastaa. Tarkista wifi.
network-failed = Tuomari ei onnistunut siinä.
network-maybe-entered = Tuomari ei vastannut. Tarkista wifi ja katso, menikö merkintä perille.
network-download-broke = Lataus keskeytyi. Tarkista wifi ja yritä uudelleen.
network-reconnecting = Yhdistetään uudelleen…
network-table-gone = Tätä pöytää ei enää ole.
network-tap-waits = Viimeisin napautuksesi odottaa wifiä…

## The owner's PIN

unlock-pin = Omistajan PIN
unlock-where = PIN näytettiin, kun tuomari otettiin käyttöön. Kannettavalla se on tiedostossa, jonka tuomari nimeää käynnistyessään. Pi-koneella komento ”sudo companion pin” näyttää sen.
unlock-confirm = Avaa lukitus
unlock-needed = Siihen tarvitaan omistajan PIN.

## Forms

clause-type = Mitä se tekee
no-choice = Ei mitään
form-less = { $label }: vähemmän
form-more = { $label }: enemmän
form-item = { $label } { $number }
form-remove = Poista: { $label } { $number }
form-add = Lisää
form-add-to = Lisää: { $label }

## The home page

home-motto = Te pelaatte. Se pitää salaisuudet ja laskee pisteet.
home-back-to-game = Takaisin peliisi pöytään { $code }
home-back-to-class = Takaisin luokkaasi { $code }
home-code = Liitytkö pöytään? Anna koodi
home-join = Liity
home-players = { $least }–{ $most } pelaajaa
home-against-bots = Pelaa botteja vastaan
home-new-table = Uusi pöytä
home-watch = Kameran esittely
home-print = Tulosta
home-more = Muuta
home-guest = Vieras

## A new table

new-table-title = Uusi pöytä: { $game }
new-table-ways = Meillä on käytössä…
new-table-cards = Kortit
new-table-deck = Pakka
new-table-house-deck = Talon pakka
new-table-players = Pelaajia
new-table-more = Lisää asetuksia
new-table-real-pile = { $pile }: pöydällä
new-table-open = Avaa pöytä

## Rules and printouts

guide-rules = Säännöt
guide-title = { $game }: näin pelataan
guide-got-it = Selvä
guide-print-title = Tulosta { $game }
guide-print-what = Koko peli: säännöt, kortit, apukortit ja osat. Kuvitus on meidän, ei julkaisijan.
guide-print-colour = { $paper ->
    [letter] US Letter, värillinen
   *[a4] A4, värillinen
}
guide-print-low-ink = { $paper ->
    [letter] US Letter, säästö
   *[a4] A4, säästö
}
guide-print-scale = Tulosta ensin ensimmäinen sivu todellisessa koossa ja tarkista sen mittakaava.

## The lobby

lobby-qr = Tämän pöydän osoite QR-koodina
lobby-scan = Liity skannaamalla tai kirjoita koodi
lobby-go-to-table = Mene pöytään { $number }
lobby-your-name = Nimesi
lobby-their-name = Pelaajan nimi
lobby-sit = Istu
lobby-seats = Paikat myötäpäivään
lobby-free-seat = Vapaa paikka
lobby-seat-bot = botti
lobby-seat-here = tämä laite
lobby-seat-away = poissa
lobby-move-up = Siirrä ylöspäin: { $name }
lobby-vacate = Vapauta paikka: { $name }
lobby-add-bot = Lisää botti
lobby-play-with = Pelaa { $count } pelaajalla
lobby-add-sharer = Lisää pelaaja ilman puhelinta
lobby-sharer = Pelaaja ilman puhelinta
lobby-sharer-how = { $secrets ->
    [yes] Hän pelaa tästä samasta puhelimesta. Hänen salaisuutensa pysyvät peitossa, kunnes hän napauttaa nimeään.
   *[no] Hän pelaa tästä samasta puhelimesta.
}
lobby-who-starts = Kuka aloittaa?
lobby-anyone = Arvotaan
lobby-checklist = Alkuvalmistelut { $count } pelaajalle
lobby-close = Sulje tämä pöytä
lobby-close-warning = Pöytä poistetaan, ja sen koodi lakkaa toimimasta.
lobby-waiting-for-players = Odotetaan vielä { $count } pelaajaa
lobby-waiting-for-name = Odotetaan, että { $name } aloittaa pelin
lobby-waiting-for-host = Odotetaan, että isäntä aloittaa pelin
lobby-start = Aloita

## Round a game

frame-menu = Valikko
frame-menu-alarm = Valikko: laitteistossa on vika
frame-recording = ● Tallennetaan
frame-buzzer = Summeri
frame-news = Mitä tapahtui
frame-news-spoken = Mitä tapahtui: { $news }
frame-undo = Kumoa
frame-undo-spoken = Kumoa: { $move }
frame-undo-reaches-back = Se, mitä kamera on sen jälkeen nähnyt, jää voimaan. Perutaan: { $move }
dock-question = Kysymys
dock-covered = Salaisuudet on peitetty. Napauta nimeäsi, kun muut eivät näe.
dock-i-am = Olen { $name }
dock-cover = Peitä salaisuuteni
dock-cover-and-pass = Peitä, seuraavana { $name }
dock-watching = Olet katsojana.
dock-bot-plays = Botti pelaa puolestasi.
dock-come-back = Ota paikka takaisin

## Banners

banner-agree = Hyväksy
banner-withdraw = Peru pyyntö
banner-undo = { $count ->
    [0] Isäntä haluaa kumota tämän: { $move }
    [one] { $names } haluaa kumota tämän: { $move }
   *[other] { $names } haluavat kumota tämän: { $move }
}
banner-play-on = { $count ->
    [0] Isäntä haluaa jatkaa peliä.
    [one] { $names } haluaa jatkaa peliä.
   *[other] { $names } haluavat jatkaa peliä.
}
banner-secrets-seen = Pelin loppu on paljastanut kaikkien salaisuudet.
banner-do-you-agree = Sopiiko?
banner-not-agreed = { $count ->
    [one] { $names } ei ole vielä hyväksynyt.
   *[other] { $names } eivät ole vielä hyväksyneet.
}
banner-away = { $count ->
    [one] { $names } on poissa eikä ole hyväksynyt.
   *[other] { $names } ovat poissa eivätkä ole hyväksyneet.
}
banner-go-on-without = Jatka ilman poissaolijoita
banner-end-vote = Lopetetaanko peli tähän ja lasketaan pisteet?
banner-host-vote = Saako { $name } ryhtyä isännäksi?
banner-paused-by-host = Isäntä on pannut pelin tauolle.
banner-paused = Kello seisoo, kunnes olette kaikki valmiita.
banner-resume = Jatka
banner-hide = Piilota
banner-name-card = Nimeä se

## Taking over a seat

takeover-title = Ota paikka haltuun
takeover-how = Kun vaihdat puhelinta tai jatkat toisen puolesta. Lupa kysytään paikan pelaajalta tai, jos hän on poissa, muilta.
takeover-seat = Paikka
takeover-away = { $name } (poissa)
takeover-ask = Kysy pöydältä
takeover-waiting = { $count ->
    [0] Kukaan ei ole paikalla hyväksymässä. Saat paikan noin kymmenen sekunnin kuluttua.
    [one] Odotetaan, että { $names } hyväksyy puhelimellaan.
   *[other] Odotetaan, että { $names } hyväksyvät puhelimillaan.
}
takeover-withdraw = Antaa olla
takeover-move-yours = { $count ->
    [0] Siirretäänkö paikkasi toiseen puhelimeen?
    [one] Siirretäänkö paikkasi puhelimeen, jolla pelaa jo { $sharers }?
   *[other] Siirretäänkö paikkasi puhelimeen, jolla pelaavat jo { $sharers }?
}
takeover-move-theirs = { $count ->
    [0] Saako { $player } siirtyä toiseen puhelimeen?
    [one] Saako { $player } siirtyä puhelimeen, jolla pelaa jo { $sharers }?
   *[other] Saako { $player } siirtyä puhelimeen, jolla pelaavat jo { $sharers }?
}
takeover-give-yours = { $count ->
    [0] Saako { $name } ottaa paikkasi toisella puhelimella?
    [one] Saako { $name } ottaa paikkasi puhelimella, jolla pelaa jo { $sharers }?
   *[other] Saako { $name } ottaa paikkasi puhelimella, jolla pelaavat jo { $sharers }?
}
takeover-give-theirs = { $count ->
    [0] Saako { $name } jatkaa pelaajan { $player } paikalla toisella puhelimella?
    [one] Saako { $name } jatkaa pelaajan { $player } paikalla puhelimella, jolla pelaa jo { $sharers }?
   *[other] Saako { $name } jatkaa pelaajan { $player } paikalla puhelimella, jolla pelaavat jo { $sharers }?
}
takeover-player-decides = { $player } päättää.
takeover-shows-hand = Paikan käsi näkyy sitten siinä.

## A table's menu

menu-title = Pöytä { $code }
menu-pause = Tauko
menu-correct = Korjaa
menu-host-corrects = Jos jokin luku on väärin, isäntä voi korjata sen.
menu-name-corrects = Jos jokin luku on väärin, isäntä { $name } voi korjata sen.
menu-end = Lopeta peli nyt
menu-end-warning = { $host ->
    [yes] Pisteet lasketaan kuten aina pelin lopussa, ja lopetuksen voi kumota.
   *[no] Pisteet lasketaan kuten aina pelin lopussa, ja lopetuksen voi kumota. Enemmistön on hyväksyttävä se.
}
menu-misread = Kamera luki kortin väärin
menu-sound = Äänet tällä laitteella
menu-quiet = Hiljainen tila: ei ääniä missään
menu-follow = Seuraa vuoroa peittämättä salaisuuksia
menu-log = Loki
menu-log-empty = Loki on vielä tyhjä.
menu-people = Pelaajat ja puhelimet
menu-hand-to-bot = Anna paikka botille: { $name }
menu-hand-to-bot-warning = Pelaaja voi palata milloin tahansa.
menu-take-host = Ryhdy isännäksi
menu-ask-host = Pyydä päästä isännäksi
menu-give-host = Tee toisesta isäntä
menu-new-host = Kuka on uusi isäntä?
menu-new-host-can = Hän voi sitten aloittaa pelin, panna sen tauolle ja tehdä korjauksia.
menu-owner-agrees = Hyväksy omistajan PINillä
menu-devices = Kamera, summeri ja valot
menu-use-devices = Käytä niitä tässä pöydässä
menu-screen = Pöytänäyttö
menu-phone = Puhelinnäkymä

## Making a correction

correcting-title = Tee korjaus
correcting-what = Mikä on väärin
correcting-player = Pelaaja
correcting-points = Pisteet
correcting-points-to-add = Lisättävät pisteet
correcting-untouched = Nämä ovat tuomarin nykyiset tiedot. Muuta se, mikä on väärin.
correcting-effect = Tämä muuttuu:
correcting-score = { $name } saa tulokseksi { $after } (nyt { $before }).
correcting-goes-on = Peli ei ole enää ohi vaan jatkuu.
correcting-ends = Peli päättyy siihen.
correcting-outcome = { $outcome }.
correcting-why = Miksi? Kaikki näkevät tämän.
correcting-usual-reason = Merkitty väärin
correcting-confirm = Korjaa

## The final score

scores-winners = { $count ->
    [0] Kukaan ei voita
    [one] { $names } voittaa
   *[other] { $names } jakavat voiton
}
scores-excluded = ✕ Ei voi voittaa
scores-winner = Voittaja
scores-correct = Korjaa luku
scores-play-on = Jatka sittenkin
scores-debrief = Jälkipuinti
scores-rematch = Uusintapeli
scores-join-rematch = Liity seuraavaan peliin
scores-see-rematch = Siirry seuraavaan peliin

## Entering cards from a photo

snapshot-counting = Lasketaan…
snapshot-reading = Tuomari lukee kuvaa.
snapshot-title = Onko tämä oikein?
snapshot-picture = Kuva, johon jokainen luettu kortti on rajattu
snapshot-face-down = nurin päin
snapshot-nothing = Yhtään korttia ei tunnistettu. Oman pelisi kortit on ensin opetettava kohdassa ”Omat pakat”.
snapshot-amend = Muokkaa
snapshot-confirm = Oikein on
snapshot-camera = Kameran alla

## A table that the camera watches whole

watching-pair = Käytä varapuhelinta kamerana
watching-missing = Kamera puuttuu
watching-elsewhere = Kamera on toisen pöydän käytössä
watching-take = Ota se tähän pöytään
watching-host-takes = Isäntä voi ottaa sen käyttöön.
watching-places = Istumapaikat
watching-cards = Omat kortit
watching-sketch = Pöytä kameran näkemänä
watching-waiting = Odotetaan kameraa…
places-ask-you = Missä istut?
places-how-you = Heiluta kättä oman pöydänreunasi yllä ja napauta sitten väreilyä.
places-ask-other = Missä { $name } istuu?
places-how-other = Pyydä häntä heiluttamaan kättä reunansa yllä ja napauta sitten väreilyä.
places-waiting = { $count ->
    [0] Istumapaikkanne
    [one] { $names } ei ole vielä napauttanut paikkaansa
   *[other] { $names } eivät ole vielä napauttaneet paikkaansa
}
places-again = Napauta reunaa uudelleen, jos paikkasi on väärin.
places-whose = Kenen paikka
places-top-left = Ylhäällä vasemmalla
places-top-middle = Ylhäällä keskellä
places-top-right = Ylhäällä oikealla
places-right-end = Oikea pääty
places-bottom-right = Alhaalla oikealla
places-bottom-middle = Alhaalla keskellä
places-bottom-left = Alhaalla vasemmalla
places-left-end = Vasen pääty

## The simulated camera

simulated-picture = Simuloitu pöytä, johon jokainen luettu kortti on rajattu
simulated-title = Simuloitu kamera.
simulated-printed = Botit pelaavat tulostetuilla korteilla piirretyllä pöydällä.
simulated-own-cards = Botit pelaavat omista korteistasi ottamillasi kuvilla. Pöytä, kädet ja mukit on piirretty.
simulated-no-markers = Botit pelaavat tulostettavalla pakallamme ilman sen tunnisteita. Kortit, pöytä, kädet ja mukit on piirretty.
simulated-honest = Tuomari tietää vain sen, minkä se lukee tästä kuvasta.

## Past games

past-title = Aiemmat pelit
past-none = Yhtään peliä ei ole vielä pelattu loppuun.
past-player = Pelaaja
past-won = Voitot
past-played = Pelit
past-all-players = Kaikki { $count } pelaajaa
past-game = { $game }: { $outcome }
past-stopped = { $date }, lopetettiin kesken
past-delete = Poista peli { $code }
past-delete-title = Poistetaanko tämä peli?
past-delete-warning = Peli päättyy kaikilta, jotka vielä pelaavat sitä.
past-delete-confirm = Poista lopullisesti
past-unfinished = Keskeneräiset pöydät
past-unfinished-none = Niitä ei ole.
past-table = { $game }, pöytä { $code }
past-under-way = Käynnissä
past-not-started = Ei aloitettu
past-nobody-sat = ei pelaajia

## The debrief

story-title = { $game }: jälkipuinti
story-scores = Pisteet, jos peli olisi päättynyt siihen
story-line = { $name }: alussa { $first }, lopussa { $last }
story-polluted = Kuka saastutti
story-paid = Kuka maksoi
story-turning-points = Käännekohdat
story-in-round = Kierros { $round }. { $change }
story-nothing-turned = Johto ei vaihtunut eikä planeetta muuttunut.
story-planet-title = Planeetta
story-axis = { $rounds ->
    [yes] Kierros
   *[no] Merkintä
}
story-secrets = Salaisuudet
story-replay = Toisto: vaihe { $number }/{ $count }
story-slider = Pelin vaihe
story-csv = Lataa CSV-tiedostona
story-record = Koko pelipöytäkirja
story-higher-is-worse = Mitä korkeammalla, sitä pahempi.
story-ended-early = Tämä peli lopetettiin kesken, ja pisteet laskettiin sen hetken tilanteesta.
address-kind = { $kind ->
    [wifi] wifi
    [cable] kaapeli
    [tunnel] VPN
   *[virtual] virtuaaliverkko
    }
address-others = Muu osoite
address-choose = Jos koodi ei avaudu puhelimissa, valitse verkko, jossa ne ovat.
address-lost = Vastausta ei vieläkään tule. Jos wifi toimii, tuomarin osoite on ehkä vaihtunut: skannaa sen koodi uudelleen.
address-cannot-join = Eikö puhelin pääse mukaan?
address-advice = Puhelinten on oltava samassa Wi-Fissä kuin tämä tietokone, ei vierasverkossa. Palomuurin tai VPN:n on sallittava lähiverkko. Yhden puhelimen jaettu yhteys toimii usein.
