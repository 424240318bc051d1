### Model-translated, and not reviewed by a native speaker.

### Offer: tarjonta. Deck (pile): nostopakka. The box: peli. Type: laji. Area: alue. Column: sarake.
### Face up, face down: avoin, nurin. Take: ottaa. Draw blind: nostaa sokkona. Play: pelata. Cleanse: puhdistaa.
### Turn: vuoro. Round: kierros. Energy goal: energiatavoite. Fine: sakko. Keypad: näppäimistö.

## The game and the ways to play it

kyoto-protocol-blurb = Tuota tarpeeksi energiaa. Älä ole pahin saastuttaja.
kyoto-protocol-way-box = Oikea peli
kyoto-protocol-way-box-hint = Pelatkaa tavalliseen tapaan. Kamera laskee, tai vastaatte kierroksen jälkeen pariin kysymykseen.
kyoto-protocol-way-cards = Kortit, tuomari seuraa joka siirtoa
kyoto-protocol-way-cards-hint = Kamera lukee tulostettua pakkaamme. Muilla korteilla syötä jokainen siirto.
kyoto-protocol-field-final-turn-pass = Kotisääntö: kierroksen viimeisellä vuorolla saa passata
kyoto-protocol-field-deck-sizes = Kortteja kunkin kierroksen nostopakassa
kyoto-protocol-only-real-decks = ”deck_sizes”: vain oikeat nostopakat tarvitsee laskea.
kyoto-protocol-decks-too-big = ”deck_sizes”: { $players } pelaajaa käyttää { $cards } korttia.

## The cards. Elsewhere, $name is one of these names, and $cards is an amount or a list of amounts

card-coal = Hiili
card-oil = Öljy
card-gas = Kaasu
card-wood = Puu
card-uranium = Uraani
kyoto-protocol-face-down = nurin
kyoto-protocol-amount = { $count } × { $name }
kyoto-protocol-nothing = ei mitään
kyoto-protocol-pile = Resurssikortit
kyoto-protocol-card-says = Tuottaa avoimena 1 energian.
kyoto-protocol-deck-differs = Tuomari käyttää sääntöjen viittä lajia ja niiden määriä. Pakka antaa niille vain kuvat.

## Printed on the cards, where there is little room

kyoto-protocol-art-credit = Tabletop Companionin kuvitus, ei julkaisijan
kyoto-protocol-art-in-deck = pakassa
kyoto-protocol-art-fine = Sakko, jos eniten avoimia
kyoto-protocol-art-round = K{ $round }

## The buzzer

kyoto-protocol-call-last-turns = Viimeiset vuorot
kyoto-protocol-call-fines = Sakot

## Turns

kyoto-protocol-round-begins = Kierros { $round }: { $who } aloittaa.
kyoto-protocol-acts = { $type ->
    [draw] { $who } nostaa sokkona.
    [take] { $who } ottaa kortin: { $cards }.
    [play] { $who } pelaa { $cards }.
    [cleanse] { $who } puhdistaa { $cards }.
   *[pass] { $who } passaa.
}
kyoto-protocol-last-turn = { $type ->
    [draw] nostaa sokkona
    [take] ottaa: { $cards }
    [play] pelaa { $cards }
    [cleanse] puhdistaa { $cards }
   *[pass] passaa
}
kyoto-protocol-you-drew = Nostit kortin: { $name }.
kyoto-protocol-forced-pass = { $who } ei voi ottaa, pelata eikä puhdistaa, joten passaa.
kyoto-protocol-refill = { $name } tulee tarjolle.
kyoto-protocol-deck-is-empty = { $each ->
    [yes] Nostopakka loppui: jokaisella on vielä yksi vuoro.
   *[no] { $turns ->
        [one] Nostopakka loppui: { $turns } vuoro jäljellä.
       *[other] Nostopakka loppui: { $turns } vuoroa jäljellä.
    }
}
kyoto-protocol-stopped = Peli lopetetaan kierroksella { $round }.

## Moves that are refused

kyoto-protocol-fill-offer-first = Tarjonta täydennetään ennen seuraavaa vuoroa. Kerro, mikä kortti käännettiin.
kyoto-protocol-not-your-turn = { $who } on vuorossa. Vuorot kiertävät myötäpäivään, toiminto kerrallaan.
kyoto-protocol-must-act = Vuorollasi on toimittava: ota kortti, pelaa kortteja tai puhdista.
kyoto-protocol-no-draw-empty = Nostopakka on tyhjä, joten viimeisillä vuoroilla ei nosteta sokkona.
kyoto-protocol-no-draw-alike = Et saa nostaa sokkona, kun kaikki tarjonnan kortit ovat samaa lajia.
kyoto-protocol-not-in-offer = { $name } ei ole tarjolla. Voit ottaa vain tarjolla olevan kortin.
kyoto-protocol-play-at-least-one = Pelaa ainakin yksi kortti: passata ei saa.
kyoto-protocol-box-holds = Pelissä on vain { $cards }, ja tästä tulisi enemmän.
kyoto-protocol-cannot-hold = Ottamillasi ja nostamillasi korteilla kädessäsi ei voi olla { $count } × { $name }.
kyoto-protocol-hold-only = Kädessäsi on { $count } × { $name }. Voit pelata vain käsikorttejasi.
kyoto-protocol-cleanse-limit = Puhdistus kääntää nurin yhden tai kaksi korttia, mutta nyt niitä on { $count }.
kyoto-protocol-show-only = Sinulla on avoimena { $count } × { $name }. Voit puhdistaa vain omia avoimia korttejasi.

## Real cards

kyoto-protocol-ask-offer = Kääntäkää kierroksen { $round } tarjonta. Mikä on kortti { $card }/{ $of }?
kyoto-protocol-ask-refill = Mikä kortti täydentää tarjonnan?
kyoto-protocol-no-card = Ei mikään: nostopakka loppui
kyoto-protocol-counts-deck = { $count ->
    [0] { $who } kertoo, että nostopakka loppui.
    [one] { $who } laskee nostopakasta { $count } kortin.
   *[other] { $who } laskee nostopakasta { $count } korttia.
}
kyoto-protocol-cards-are-known = Tuomari jakaa tämän pelin, joten se tietää kortit jo.
kyoto-protocol-hold-blind = { $count ->
    [one] Sinulla on { $count } sokkona nostettu kortti.
   *[other] Sinulla on { $count } sokkona nostettua korttia.
}
kyoto-protocol-decks-hold-only = { $count ->
    [one] Nostopakoissa voi olla enää { $count } kortti.
   *[other] Nostopakoissa voi olla enää { $count } korttia.
}
kyoto-protocol-other-deck = Nyt on kierros { $round }, jolla on oma nostopakkansa.
kyoto-protocol-known-empty = Tuomari tietää, että nostopakka on tyhjä.

## Fines, the score and the debrief

kyoto-protocol-round-fined = { $spared ->
    [yes] Mikään alue ei muuttunut kierroksella { $round }, joten sakkoja ei tule.
   *[no] Kierroksen { $round } sakot: { $fines }.
}
kyoto-protocol-fined = { $who } { $fine }
kyoto-protocol-line-short = Tavoitteesta puuttuu { $by } ({ $made }/{ $goal })
kyoto-protocol-line-most = { $tied ->
    [yes] Jaetusti eniten: { $name } ({ $count })
   *[no] Eniten: { $name } ({ $count })
}
kyoto-protocol-line-of-round = Kierros { $round } – { $reason }
kyoto-protocol-line-earlier = Aiemmat kierrokset
kyoto-protocol-line-face-up = { $count ->
    [one] { $count } avoin kortti
   *[other] { $count } avointa korttia
}
kyoto-protocol-line-face-down = { $count ->
    [one] { $count } kortti nurin
   *[other] { $count } korttia nurin
}
kyoto-protocol-tie-goes-to = Tasapeli: { $who } voittaa, koska sai ensimmäisen vuoronsa viimeisenä.
kyoto-protocol-too-many-of = Siitä tulee { $cards }, mutta pelissä niitä on vain { $most }.
kyoto-protocol-too-many = Siitä tulee { $count } korttia, mutta pelissä niitä on vain { $most }.
kyoto-protocol-player-number = Pelaaja { $number }
kyoto-protocol-thermometer = Fossiilisia avoimena
kyoto-protocol-tally-fossil = Avoimet fossiiliset kortit
kyoto-protocol-fines = Sakot
kyoto-protocol-left-in-hand = Käteen jäi: { $cards }.
kyoto-protocol-drawn-blind = { $count } sokkona nostettuna

## Corrections

kyoto-protocol-too-late-to-correct = Peli on päättynyt. Korjaa aluetta, sakkoa tai pisteitä, tai kumoa viimeinen siirto.
kyoto-protocol-dealt-cards-are-right = Tuomari jakaa tämän pelin, joten kortit eivät voi olla väärin. Kumoa sen sijaan siirto.
kyoto-protocol-not-fined-yet = Kierroksen { $round } sakkoja ei ole annettu.
kyoto-protocol-started = { $who } pelasi ensimmäisen vuoron.
kyoto-protocol-started-instead = Ensimmäisen vuoron pelasi { $who } eikä { $other }.
kyoto-protocol-fine-goes = { $who }: kierroksen { $round } sakko oli { $old }, nyt { $new }.
kyoto-protocol-offer-goes = Tarjonta oli: { $old }. Nyt: { $new }.
kyoto-protocol-deck-goes = { $old ->
    [uncounted] Nostopakkaa ei ollut laskettu, nyt kortteja on { $new }.
   *[other] Nostopakassa oli kortteja { $old }, nyt { $new }.
}
kyoto-protocol-hand-goes = { $who }: käsikortteja oli { $old }, nyt { $new }.
kyoto-protocol-column-goes = { $who }, { $name }: avoimia oli { $old_up }, nyt { $up }; nurin oli { $old_down }, nyt { $down }.

## The score pad

kyoto-protocol-area-entered = { $who }, kierros { $round }: alue syötetty, avoimia { $count }.
kyoto-protocol-area-unchanged = { $who }, kierros { $round }: alue pysyy ennallaan.
kyoto-protocol-area-corrected = { $who }, kierros { $round }: alue korjattu ({ $changes }).
kyoto-protocol-change = { $name } { $old } → { $new }
kyoto-protocol-count-corrected = { $who }: määräksi korjattu { $cards }.
kyoto-protocol-deck-has-gone = Nostopakka loppui. Jokaisella on vielä yksi vuoro.
kyoto-protocol-deck-is-back = Nostopakka on taas paikallaan. Jatkakaa.
kyoto-protocol-stopped-to-count = Peli lopetetaan kierroksella { $round }. Laskekaa jokainen alue sellaisenaan sakkoja ja pisteitä varten.
kyoto-protocol-stopped-at-tie = Peli on lopetettu. Vain tasapeli on ratkaisematta.
kyoto-protocol-ask-starter = Tasapeli. Kuka pelasi pelin ensimmäisen vuoron?
kyoto-protocol-nobody-knows = Kukaan ei tiedä
kyoto-protocol-draw-stands = Kukaan ei tiedä, kuka aloitti, joten tuomarin arvonta pätee: { $who }.
kyoto-protocol-being-ended = Peliä ollaan jo lopettamassa. Laskekaa loppuun.
kyoto-protocol-nothing-counted = Kamera ei ole vielä laskenut mitään. Syötä alueet käsin.
kyoto-protocol-other-round = Nyt on kierros { $round }. Kaikki alueet syötetään ennen seuraavaa.
kyoto-protocol-count-face-down = Tämä on viimeinen kierros, joten laske myös nurin olevat kortit.
kyoto-protocol-area-for-each = Anna alue jokaiselle paikalle. Paikkoja on { $seats }.
kyoto-protocol-fined-already = Kierroksen { $round } sakot on jo annettu. Korjaa sen sijaan aluetta.

## A camera that sees the whole table

kyoto-protocol-ended-unseen = Keskellä on taas nostopakka. Päättyikö kierros { $round }, kun kamera oli poissa?
kyoto-protocol-end-the-round = Päätä kierros
kyoto-protocol-unsure-cards = Kamera on epävarma { $count } kortista. Tarkistakaa: { $which }.
kyoto-protocol-doubted = { $count ->
    [0] { $who } (tunnistamaton kortti)
   *[other] { $who } ({ $columns })
}
kyoto-protocol-backs = nurin olevat kortit

## The zones' names and hints, which are printed on their strips

kyoto-protocol-offer = Tarjonta
kyoto-protocol-offer-hint = Kolme korttia, neljä paikkaa. Uusi tulee paikkaan, joka oli vapaana
kyoto-protocol-draw = Nosto
kyoto-protocol-draw-hint = Laske sokkonosto tähän nurin
kyoto-protocol-play = Pelaus
kyoto-protocol-play-hint = Laske tähän yhtä lajia erikseen tai sarakkeina ja siirrä sitten alueellesi
kyoto-protocol-cleanse = Puhdistus
kyoto-protocol-cleanse-hint = Laske tähän yksi tai kaksi avoimena ja ota ne takaisin nurin
kyoto-protocol-area = Alue
kyoto-protocol-area-hint = Pistelehtiötä varten: laske tähän yhden pelaajan sarakkeet

## What the camera says about the zones

kyoto-protocol-one-type-only = Vuorolla saa pelata vain yhtä lajia, mutta pelausvyöhykkeellä on { $names }.
kyoto-protocol-offer-unread = Tarjonnan kortti on nurin tai sitä ei voi lukea. Paljasta sen tunniste.
kyoto-protocol-draw-face-up = Nostovyöhykkeellä on avoin kortti. Jos se on sokkonosto, käännä se nurin.
kyoto-protocol-play-unread = Pelausvyöhykkeen kortti on nurin tai sitä ei voi lukea. Paljasta sen tunniste.
kyoto-protocol-not-entered = Uutta siirtoa ei kirjattu. { $type ->
    [draw] Jos { $who } nosti sokkona, napauta.
    [play] Jos { $who } pelasi kortteja, napauta.
    [cleanse] Jos { $who } puhdisti, napauta.
   *[take] Jos { $who } otti kortin, napauta.
}
kyoto-protocol-two-moves = Kaksi siirtoa näkyi yhtä aikaa. Kumman { $who } teki?
kyoto-protocol-unsure-move = Kamera ei ole varma, mitä { $who } teki.
kyoto-protocol-hands-out = Ottakaa kädet hetkeksi pois vyöhykkeiltä.
kyoto-protocol-is-laying = { $type ->
    [play] { $who } pelaa { $cards }. Siirrä kortit lopuksi alueellesi.
   *[cleanse] { $who } puhdistaa { $cards }. Ota kortit lopuksi takaisin nurin.
}
kyoto-protocol-is-taking = { $who } ottaa { $cards }. { $refill ->
    [yes] Käännä seuraava kortti.
   *[no] Se kirjataan hetken päästä.
}
kyoto-protocol-take-it-out = { $who } otti kortin: { $name }. Poista se tarjonnasta.
kyoto-protocol-turn-up = Kääntäkää kortteja tarjontaan, kunnes niitä on { $count }.
kyoto-protocol-clear-offer = Poistakaa edellisen kierroksen kortit tarjonnasta ja kääntäkää uudet.
kyoto-protocol-refill-unseen = Kamera ei nähnyt uuden kortin tulevan tarjolle. Napauta, mikä se on.
kyoto-protocol-offer-differs = Tarjolla: { $lying }. Tuomarin mukaan: { $held }.
kyoto-protocol-tap = { $type ->
    [take] Otti: { $cards }
    [play] Pelasi { $cards }
    [cleanse] Puhdisti { $cards }
   *[draw] Nosti sokkona
}

## Every page

kyoto-protocol-round = Kierros
kyoto-protocol-round-number = Kierros { $round }
kyoto-protocol-figure-round = kierros
kyoto-protocol-figure-turns-left = { $count ->
    [one] vielä { $count } vuoro
   *[other] vielä { $count } vuoroa
}
kyoto-protocol-figure-goal = energiatavoite
kyoto-protocol-figure-fine = sakko tällä hetkellä
kyoto-protocol-if-it-ended = Jos kierros päättyisi nyt
kyoto-protocol-player = Pelaaja
kyoto-protocol-face-up-heading = Avoimet
kyoto-protocol-face-down-heading = Nurin
kyoto-protocol-fines-short = Sakot
kyoto-protocol-how-many = Montako
kyoto-protocol-cancel = Peruuta

## Pages: a round's fines

kyoto-protocol-round-fines = Kierroksen { $round } sakot
kyoto-protocol-no-fine = Ei sakkoa
kyoto-protocol-most = Eniten: { $name }

## Pages: the refereed game

kyoto-protocol-advice-last-turns = Viimeiset vuorot: pelaa kortteja tavoitteen täyttämiseksi tai puhdista päästäksesi eroon enemmistöstä.
kyoto-protocol-advice-first-round = Kerää yhden lajin kortteja ja pelaa ne kerralla. Kun nostopakka loppuu, avoimia pitää olla { $goal }.
kyoto-protocol-advice-later-round = Tarvitset { $goal } avointa korttia, kun pakka loppuu. Lajin enemmistöstä saa sakon, joka näkyy punaisena lukuna.
kyoto-protocol-deck-and-offer = Nostopakka ja tarjonta
kyoto-protocol-deck-card = Nosta sokkona: nostopakassa { $size }
kyoto-protocol-empty = Tyhjä
kyoto-protocol-areas = Alueet
kyoto-protocol-in-hand = { $count } kädessä
kyoto-protocol-corrected-by = korjattu { $points }
kyoto-protocol-own-area = Alueesi: puhdista napauttamalla
kyoto-protocol-own-column = Puhdista { $name }: avoimia { $count }
kyoto-protocol-your-hand = Käsikorttisi
kyoto-protocol-hand-card = Pelaa { $name }: { $count } kädessä
kyoto-protocol-hold-none = { $name } puuttuu kädestäsi.
kyoto-protocol-do = { $type ->
    [draw] Nosta sokkona
    [take] Ota { $cards }
    [play] Pelaa { $cards }
    [cleanse] Puhdista { $cards }
   *[pass] Passaa
}
kyoto-protocol-your-turn = Vuorosi: ota, pelaa tai puhdista
kyoto-protocol-their-turn = { $who } on vuorossa
kyoto-protocol-ran-out = Nostopakka loppui
kyoto-protocol-how-many-played = { $name }: montako pelasit?
kyoto-protocol-blind-cards = { $count } sokkona nostettuna: nimeä yksi
kyoto-protocol-naming-title = Mitä nostit?
kyoto-protocol-naming-why = Vain muistin tueksi sinulle. Tuomarin ei tarvitse tietää.
kyoto-protocol-naming-photo = Ota siitä kuva
kyoto-protocol-naming-forget = Unohda nimeämäni

## Pages: the score pad's keypad

kyoto-protocol-pad-advice-keypad = Pelatkaa tavalliseen tapaan. Syöttäkää alueet kierroksen lopuksi. Merkintää voi korjata napauttamalla.
kyoto-protocol-pad-advice-stopped = Peli on lopetettu. Jokainen alue lasketaan sellaisenaan, ja sitten tulevat pisteet.
kyoto-protocol-round-short = K. { $round }
kyoto-protocol-entry-empty = Syötä
kyoto-protocol-entry-made = { $count } kpl
kyoto-protocol-entry = { $who }, kierros { $round }: { $entry }
kyoto-protocol-waiting = Odotetaan muita. Voit antaa alueen heidän puolestaan kohdasta ”Syötä”.
kyoto-protocol-keypad-asks = { $column ->
    [back] { $who }, kierros { $round }: montako nurin?
   *[other] { $who }, kierros { $round }: { $name }, montako avointa?
}
kyoto-protocol-keypad-review = { $who }, kierros { $round }: avoimia { $count }. Napauta virhettä.
kyoto-protocol-keypad-column = { $count ->
    [none] { $name }: ei syötetty
   *[other] { $name }: { $count }
}
kyoto-protocol-over = Yli { $count }
kyoto-protocol-from-zero = Alkaen 0
kyoto-protocol-as-round = Kuin kierros { $round }
kyoto-protocol-photo = Kuva
kyoto-protocol-save = Tallenna
kyoto-protocol-save-anyway = Tallenna silti
kyoto-protocol-earlier-had-more = Kierroksella { $round } oli { $cards }. Kortit eivät poistu alueelta.
kyoto-protocol-later-has-fewer = Kierroksella { $round } on vain { $cards }. Kortit eivät poistu alueelta.
kyoto-protocol-mend-round = Korjaa kierros { $round }

## Pages: the score pad while the camera counts

kyoto-protocol-pad-advice-camera = Pelatkaa tavalliseen tapaan, kamera laskee. Kierros päättyy, kun käännätte uuden tarjonnan tai napautatte.
kyoto-protocol-camera-missing = Kamera on poissa
kyoto-protocol-not-counting = Kamera ei laske vielä.
kyoto-protocol-use-keypad = Syötä käsin
kyoto-protocol-back-to-camera = Takaisin kameran lukuihin
kyoto-protocol-round-of = kierros { $round }/{ $last }
kyoto-protocol-figure-fines = tällä hetkellä
kyoto-protocol-count-is-wrong = Jokin luku on väärin. { $why }
kyoto-protocol-area-of = Alue: { $who }
kyoto-protocol-made = { $made }/{ $goal }
kyoto-protocol-due-label = { $fine ->
    [0] ei sakkoa
   *[other] tulossa
}
kyoto-protocol-unclear = { $count ->
    [one] { $count } kortti epäselvä
   *[other] { $count } korttia epäselviä
}
kyoto-protocol-column = { $who }: { $cards }{ $fine ->
    [0] {""}
   *[other] , eniten, sakko { $fine }
}{ $corrected ->
    [yes] , korjattu
   *[no] {""}
}
kyoto-protocol-count-title = Montako: { $name }?
kyoto-protocol-camera-sees = Kamera näkee { $count }. Myöhemmin pelatut kortit lisätään lukuusi.
kyoto-protocol-cameras-count = Palaa kameran lukuun: { $count }
kyoto-protocol-found-or-played = { $who }: { $name }, montako nyt?
kyoto-protocol-advice-counting = Pelatkaa normaalisti. Napauta väärää lukua.
kyoto-protocol-advice-check = Tarkistakaa ensin luvut.
kyoto-protocol-advice-after-last = Viimeisten vuorojen jälkeen:
kyoto-protocol-advice-next-offer = Tai kääntäkää uusi tarjonta.
kyoto-protocol-end = { $what ->
    [game] Laske pisteet
    [last] Päätä peli
   *[round] Päätä kierros { $round }
}
kyoto-protocol-end-title = { $what ->
    [game] Lasketaanko pisteet?
    [last] Päätetäänkö viimeinen kierros?
   *[round] Päätetäänkö kierros { $round }?
}
kyoto-protocol-end-in-question = Jokin luku on vielä epäselvä.
kyoto-protocol-end-deck-unseen = Kamera ei ole nähnyt nostopakan loppuvan.
kyoto-protocol-end-not-yet = Ei vielä
kyoto-protocol-end-yes = Kyllä, näillä sakoilla
kyoto-protocol-on-with = Seuraavaksi kierros { $round }. Tavoite on { $goal }.

## Pages: what the host can correct, and the fields of those forms

kyoto-protocol-correct-fine = Sakko
kyoto-protocol-correct-total = Sakko
kyoto-protocol-correct-starter = Aloittaja
kyoto-protocol-correct-area = Alue
kyoto-protocol-correct-type = Laji
kyoto-protocol-correct-turn = Vuoro
kyoto-protocol-correct-hand = Käsi
kyoto-protocol-correct-hand-cards = Kortteja kädessä
kyoto-protocol-correct-offer = Tarjonta
kyoto-protocol-correct-card = Kortti
kyoto-protocol-correct-deck = Nostopakka
kyoto-protocol-correct-deck-cards = Kortteja nostopakassa

## Pages: the rules in a minute, as headings and their text

kyoto-protocol-guide-aim = Tavoite
kyoto-protocol-guide-aim-text = Pelaa pöytään eniten kortteja ja maksa vähiten sakkoja. Kierroksia on kolme.
kyoto-protocol-guide-turn = Tee vuorollasi yksi asia
kyoto-protocol-guide-turn-text = Ota kortti tarjonnasta tai nosta sokkona, ellei tarjolla ole vain yhtä lajia. Tai pelaa haluamasi määrä yhtä lajia. Tai puhdista: käännä yksi tai kaksi pelaamaasi korttia nurin.
kyoto-protocol-guide-round = Kierros päättyy
kyoto-protocol-guide-round-text = Kun kierroksen nostopakka loppuu, jokainen saa vielä yhden vuoron ilman sokkonostoa. Käsikortit ja pelatut kortit säilyvät seuraavalle kierrokselle.
kyoto-protocol-guide-energy = Tuota tarpeeksi energiaa
kyoto-protocol-guide-energy-text = Saat 1 sakon jokaisesta avoimesta kortista, joka puuttuu kierroksen tavoitteesta.
kyoto-protocol-guide-polluter = Älä ole pahin saastuttaja
kyoto-protocol-guide-polluter-text = Kierrosten 2 ja 3 jälkeen se, jolla on lajia eniten avoimena, maksaa korttiin merkityn sakon. Tasatilanteessa kaikki kärjessä olevat maksavat.
kyoto-protocol-guide-score = Pisteet
kyoto-protocol-guide-score-text = 1 piste jokaisesta pelatusta kortista, avoimesta tai nurin olevasta, miinus sakot. Käsikorteista ei saa mitään. Tasapelin voittaa se, jonka ensimmäinen vuoro oli viimeisenä.

## Pages: setting up real cards

kyoto-protocol-set-up-shuffle = { $players ->
    [2] Sekoittakaa 110 korttia ja palauttakaa 55 katsomatta laatikkoon.
   *[other] Sekoittakaa kaikki 110 korttia.
}
kyoto-protocol-set-up-split = Jakakaa ne kolmeen suunnilleen yhtä suureen nostopakkaan, yksi kullekin kierrokselle.
kyoto-protocol-set-up-columns = Jos käytätte kameraa, pitäkää edessänne sarake kullekin lajille niin, että joka kortista näkyy peukalon leveys.
kyoto-protocol-set-up-strips = Jos käytätte kameraa, asettakaa sen alle liuskat Tarjonta, Nosto, Pelaus ja Puhdistus.
kyoto-protocol-set-up-offer = Kääntäkää ensimmäisestä nostopakasta kolme korttia tarjonnaksi.
kyoto-protocol-set-up-starter = Viimeksi sähkölaitetta käyttänyt aloittaa. Valitkaa hänet kohdassa ”Kuka aloittaa?”, sillä se ratkaisee tasapelit.

## A round's verdict

kyoto-protocol-verdict = { $fined ->
    [yes] Kierros { $round }: sakot
   *[no] Kierros { $round }: ei sakkoja
}
kyoto-protocol-fined-for = { $who } maksaa { $fine }: { $reasons }.
kyoto-protocol-line-most-told = { $tied ->
    [yes] Jaetusti eniten: { $name }
   *[no] Eniten: { $name }
}
kyoto-protocol-line-played = { $count ->
    [one] { $count } pelattu kortti
   *[other] { $count } pelattua korttia
}
kyoto-protocol-tally-pollution = Saastesakot
kyoto-protocol-short-at-most = Tavoite on { $goal }, joten enempää ei voi puuttua.
kyoto-protocol-too-few-to-lead = { $who }: avoimia on vain { $count }, mikä ei riitä noiden lajien enemmistöön.
kyoto-protocol-fewer-than-shown = { $who }: avoimia on vähintään { $count }, joten yhteensä ei voi olla vähemmän. Tarkista, keneltä puuttuu.
kyoto-protocol-number-for-each = Anna luku jokaiselle paikalle. Niitä on { $seats }.
kyoto-protocol-no-verdict = Kierroksella { $round } ei ole korjattavaa tuomiota. Korjaa sen sijaan aluetta.
kyoto-protocol-only-stopped-is-spared = Vain kierros, jolla peli lopetettiin, voi jäädä sakoitta.
kyoto-protocol-count-the-cards = Tämä on viimeinen kierros, joten laskekaa myös kaikkien kortit.
kyoto-protocol-round-corrected = { $changed ->
    [yes] Kierros { $round } on korjattu.
   *[no] Kierros { $round } on ennallaan.
}
kyoto-protocol-short-goes = { $who }: tavoitteesta puuttuu { $new }, ei { $old }.
kyoto-protocol-cards-go = { $who }: kortteja on { $new }, ei { $old }.
kyoto-protocol-most-goes = Eniten, { $name }: { $new } (ennen: { $old }).
kyoto-protocol-nobody = ei kukaan

## Pages: the questions at a round's end

kyoto-protocol-pad-advice-verdict = Pelatkaa tavalliseen tapaan. Kierroksen lopussa yksi vastaa kaikkien puolesta. Korjaa merkintää napauttamalla.
kyoto-protocol-ask-over = { $stopped ->
    [yes] Onko jollakulla avoimia alle { $goal }?
   *[no] Kun kierros { $round } on ohi: onko jollakulla avoimia alle { $goal }?
}
kyoto-protocol-nobody-short = Ei kenelläkään
kyoto-protocol-somebody-short = Kyllä on
kyoto-protocol-unchanged = Mikään alue ei muuttunut tällä kierroksella
kyoto-protocol-ask-short = Tavoite on { $goal }. Keneltä puuttuu ja montako?
kyoto-protocol-ask-how-short = { $who }: montako puuttuu? Tavoite on { $goal }.
kyoto-protocol-or-more = { $count }+
kyoto-protocol-ask-most = Kenellä on kutakin lajia eniten avoimena? Tasatilanteessa valitse kaikki.
kyoto-protocol-nobody-has = { $count ->
    [one] { $names }: ei kenelläkään
   *[other] Merkitsemättömiä ({ $count }) ei ole kenelläkään
}
kyoto-protocol-ask-cards = { $who }: montako pelattua korttia, avoimet ja nurin olevat yhteensä?
kyoto-protocol-give-fines = Jaa sakot
kyoto-protocol-every-card = Laske joka kortti tai ota kuva
kyoto-protocol-only-fines = Kysy vain sakkoihin tarvittava
kyoto-protocol-choose-column = Kaikki luvut on annettu. Muuta lukua napauttamalla ensin sen lajia.
kyoto-protocol-fill-first = Vielä puuttuu: { $name }.
kyoto-protocol-correct-verdict = Tuomio
kyoto-protocol-correct-cards = Pelatut kortit
kyoto-protocol-correct-short = Tavoitteesta puuttuu

## Pages: the player aid, and what explains itself

kyoto-protocol-aid-most = { $round ->
    [1] Kierroksesta 2 alkaen enemmistö maksaa
   *[other] Lajin enemmistö maksaa
}
kyoto-protocol-aid-take = Ota kortti tai nosta sokkona
kyoto-protocol-aid-play = Pelaa kortteja yhdestä lajista
kyoto-protocol-aid-cleanse = Käännä yksi tai kaksi nurin
kyoto-protocol-aid-end = Pakka tyhjä? Kaikille viimeinen vuoro, sitten sakot.
kyoto-protocol-most-pays = Eniten, { $name }: sakko { $fine }.
kyoto-protocol-short-by = vajaus { $by }
kyoto-protocol-paid = Sakot tähän asti: { $fines }
kyoto-protocol-about-type = Pelattu kortti tuo 1 pisteen ja avoimena 1 energian. Pelissä näitä on { $count }.
kyoto-protocol-about-most = { $name }: se, jolla on eniten avoimena, maksaa { $second } kierroksen 2 ja { $third } kierroksen 3 jälkeen.
kyoto-protocol-about-cleanse = Puhdistus kääntää yhden tai kaksi korttiasi pysyvästi nurin. Ne tuovat pisteitä mutta eivät energiaa eivätkä saastetta.
kyoto-protocol-about-goals = Kierrosten tavoitteet ovat { $first }, { $second } ja { $third }. Myös aiempien kierrosten kortit lasketaan.
kyoto-protocol-would-draw = Pakan päällimmäinen tulee käteesi. Muut eivät näe sitä.
kyoto-protocol-would-make = Energiasi olisi { $made }/{ $goal }.
kyoto-protocol-would-cleanse = Nurin olevatkin tuovat pisteitä.
kyoto-protocol-would-lead = { $fine ->
    [0] { $name }: sinulla olisi eniten. Siitä sakotetaan kierroksesta 2 alkaen.
   *[other] { $name }: sinulla olisi eniten. Sakko on { $fine }.
}

## Pages: slides and tips

kyoto-protocol-slide-take = Ota kortti
kyoto-protocol-slide-take-text = Teet vuorollasi yhden asian. Yleensä otat avoimen kortin tai nostat sokkona, jos kaikki kolme eivät ole samoja. Kerää samaa lajia.
kyoto-protocol-slide-play = Tai pelaa sarja
kyoto-protocol-slide-play-text = Pelaa yhdellä vuorolla haluamasi määrä yhtä lajia. Jokainen kortti tuo 1 energian ja 1 pisteen.
kyoto-protocol-slide-goal-text = Kun pakka loppuu, kaikilla on viimeinen vuoro. Sitten maksat 1 jokaisesta avoimesta kortista, joka tavoitteesta puuttuu.
kyoto-protocol-slide-cleanse = Tai puhdista maineesi
kyoto-protocol-slide-score = Kolme kierrosta ja pisteet
kyoto-protocol-slide-score-text = Jokainen pelattu kortti tuo pisteen, ja sakot vähennetään. Käsikortteja ei lasketa. { $pad ->
    [yes] Tuomari laskee sakot kierrosten jälkeen.
   *[no] Tasapelin voittaa myöhemmin aloittanut.
}
kyoto-protocol-tip-take = Ala kerätä yhtä lajia. { $real ->
    [yes] Ota tarjonnasta { $name } ja napauta sitä tässä.
   *[no] Valitse tarjonnasta { $name } ja vahvista.
}
kyoto-protocol-tip-refill = Käännä pakasta kortti ja napauta, mikä se on. Kuka tahansa voi vastata.
kyoto-protocol-tip-must = Passata ei saa. Jos et voi ottaa etkä pelata, sinun on käännettävä kortti nurin.
kyoto-protocol-tip-last = Pakka on tyhjä: viimeinen vuoro, sitten sakot. Jotain on tehtävä, joten pelaa kortteja, jos energiaa puuttuu.
kyoto-protocol-tip-short = Pakka hupenee, ja tavoitteestasi puuttuu { $short }. Jokainen laji vie vuoron, joten ala pelata nyt.
kyoto-protocol-tip-hand = Käsikortit eivät tuo lopussa pisteitä. Pelaa ne ennen kuin kolmas pakka loppuu.
kyoto-protocol-tip-play = Kädessäsi on { $count } × { $name }. Napauta ja pelaa kaikki kerralla. Vain pelatut kortit tuottavat energiaa.
kyoto-protocol-tip-goal = Tarvitset { $goal } avointa korttia, kun pakka loppuu ja kierros päättyy. Jokainen puuttuva maksaa pisteen.
kyoto-protocol-tip-most = Kierrosten 2 ja 3 jälkeen lajin enemmistö maksaa sakon, myös jaettu. Pelatut kortit jäävät, joten hajauta.
kyoto-protocol-tip-cleanse = { $name } maksaisi sinulle { $fine }. Napauta ja käännä yksi tai kaksi nurin: pisteet säilyvät, energia ei.
kyoto-protocol-tip-draw = Eikö mikään sovi? Nosta sokkona. Pakan luku kertoo, montako korttia kierroksella on jäljellä.
kyoto-protocol-tip-ran-out = Pakan koko on vain arvio. Ilmoita tässä, kun sen viimeinen kortti on mennyt.
kyoto-protocol-tip-tie = Tasapelin voittaa se, jonka ensimmäinen vuoro oli myöhemmin. { $who } aloitti.
kyoto-protocol-tip-begin = Ota ensin lajia, jota on tarjolla eniten. Kerää kolme tai neljä samaa ja pelaa ne yhdellä vuorolla.

## Pages: what became of the planet

kyoto-protocol-fate = { $sky ->
    [choked] Maapallo tukehtuu savuun
    [hazy] Maapallo on savusumussa
    [paid] Maapallo lähetti laskun
    [spared] Maapallo ei lähettänyt laskua
   *[clear] Maapallo hengittää yhä
}
kyoto-protocol-fate-counted = { $stopped ->
    [yes] Lopetitte kesken.
   *[no] Kolme kierrosta on ohi.
} Hiiltä, öljyä ja kaasua palaa yhä: { $level }/{ $top }.
kyoto-protocol-fate-told = { $stopped ->
    [yes] Lopetitte kesken.
   *[no] Kolme kierrosta on ohi.
} Pelattuja kortteja: { $cards }. Saastesakkoja: { $paid }.

## Pages: the large view

kyoto-protocol-plain-round = Menossa on kierros { $round }. Tavoite on { $goal } avointa korttia.
kyoto-protocol-plain-offer = Tarjolla: { $cards }.
kyoto-protocol-plain-deck = { $known ->
    [yes] Kortteja pakassa: { $count }.
   *[no] Kortteja pakassa: noin { $count }.
}
kyoto-protocol-plain-area = { $who }: avoimena { $cards }, energiaa { $made }. Sakot tähän asti: { $paid }. Jos kierros päättyisi nyt: { $due } lisää.
kyoto-protocol-plain-paid = { $who } on maksanut sakkoja { $paid }.
kyoto-protocol-plain-hand = Kädessäsi: { $cards }.
kyoto-protocol-plain-drew = Nostin: { $name }
kyoto-protocol-plain-kind = { $type ->
    [play] Pelaa kortteja
    [cleanse] Puhdista: käännä kortteja nurin
   *[take] Ota kortti
}
