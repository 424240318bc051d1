### Model-translated, and not reviewed by a native speaker.

### Sanasto: musta juna, juna (pelaajan osuus lämpenemisestä), rekka (onnellisuus), tynnyri, poraustorni eli torni,
### porauspaikka, alue, öljy, pahin saastuttaja, syyllinen, katastrofi, Veto, kielto; teollisuuskortti, kulutuskortti,
### vihreä, punainen ja sininen kortti; poistopino.

## The game on the home page, and its settings

global-warming-blurb = Polta öljyä ja tee kansastasi onnellinen. Tai ole se, joka varoitti.
global-warming-pile-cards = Kortit
global-warming-pile-die = Noppa
global-warming-way-dealt-hint = Tuomari jakaa oman pakkamme ja hoitaa pelilaudan.
global-warming-way-box = Oikea peli
global-warming-way-box-hint = Kamera lukee jokaisen kortin, tai näppäilet sen luvut. Tuomari kertoo, mikä liikkuu, ja vahtii tynnyreitä.
global-warming-way-printed = Tulostamasi tai syöttämäsi pakka
global-warming-way-printed-hint = Pelaa kortit kameran alle. Pelilauta on näytöllä.
global-warming-field-drums-rearm = Tynnyri laukeaa uudelleen, jos juna peruuttaa ja palaa
global-warming-field-drum-ties = Tasatilanne toisella tynnyrillä
global-warming-choice-drum-ties = { $value ->
    [larger] Suurempi menetys
   *[smaller] Pienempi menetys
}
global-warming-field-veto-seconds = Sekunteja jaetun punaisen kortin kumoamiseen
global-warming-field-drilling-rigs = Poraavia torneja
global-warming-field-replace-event = Sinisen kortin tilalle nostetaan uusi
global-warming-no-regions = Tässä pakassa ei ole öljyalueita. Lisää ne tai pelaa pistelehtiöllä.
global-warming-too-few-cards = Jakoon tarvitaan { $need } korttia, ja pakassa on { $have }. Lisää kortteja.

## The buzzer and the thermometer

global-warming-call-drum = Tynnyri
global-warming-call-disaster = Tuho
global-warming-thermometer = Lämpeneminen

## Names that other messages take in. Drums count from 0

global-warming-the-drum = { $drum ->
    [0] ensimmäinen tynnyri
    [1] toinen tynnyri
   *[2] kolmas tynnyri
}
global-warming-drum-name = { $drum ->
    [0] Ensimmäinen tynnyri
    [1] Toinen tynnyri
   *[2] Kolmas tynnyri
}
global-warming-a-card = { $colour ->
    [industry] teollisuuskortti
    [consumer] kulutuskortti
    [green] vihreä kortti
    [action] punainen kortti
    [event] sininen kortti
   *[any] kortti
}
# The object of “may not play”.
global-warming-colour-cards = { $colour ->
    [industry] teollisuuskortteja
    [consumer] kulutuskortteja
    [green] vihreitä kortteja
   *[action] punaisia kortteja
}
global-warming-ban = Kielto pelata { global-warming-colour-cards }
# The object of “gains” or “loses”.
global-warming-amount = { $what ->
    [money] { $amount } $
    [oil] { $amount ->
        [one] { $amount } öljyn
       *[other] { $amount } öljyä
    }
    [happiness] { $amount ->
        [one] { $amount } onnellisuuspisteen
       *[other] { $amount } onnellisuuspistettä
    }
   *[contribution] { $amount ->
        [one] { $amount } päästöpisteen
       *[other] { $amount } päästöpistettä
    }
}
global-warming-held = { $what ->
    [money] { $amount } $
    [oil] { $amount ->
        [one] { $amount } öljy
       *[other] { $amount } öljyä
    }
   *[cards] { $amount ->
        [one] { $amount } kortti
       *[other] { $amount } korttia
    }
}
global-warming-formula = { $operator ->
    [multiply] noppa × { $number }
   *[add] { $number ->
        [0] noppa
       *[other] noppa + { $number }
    }
}
global-warming-nowhere = ei missään
global-warming-happiness = Onnellisuus

## What a player did, and is doing. Each is shown under their name, and is also what `acts` has them do

global-warming-acts = { $who } { $did }.
global-warming-did-pass = passaa
global-warming-did-draw = nostaa kolme korttia
global-warming-did-place = pystyttää tornin: { $region }
global-warming-did-move = siirtää tornin: { $source } → { $target }
global-warming-did-produce = { $count ->
    [one] tuottaa { $count } öljyn hintaan { $cost } $
   *[other] tuottaa { $count } öljyä hintaan { $cost } $
}
global-warming-did-play = pelaa: { $card }
global-warming-doing = { $kind ->
    [discard] poistaa kortteja
    [rearrange_rigs] sijoittaa torninsa uudelleen
    [move_drum] siirtää tynnyriä
    [lose_rig] luopuu tornista lopullisesti
    [lift_rig] ottaa tornin kartalta
    [move_oil] siirtää öljyä alueelta toiselle
    [buy_down] ostaa päästöjään pois
   *[fetch] etsii korttia
}

## What happens in a turn

global-warming-plays = { $who } pelaa: { $card }.
global-warming-plays-on = { $who } pelaa: { $card }. Kohde: { $target }.
global-warming-plays-fetched = { $who } pelaa sen avulla: { $card }.
global-warming-income = { $oil ->
    [one] Se polttaa { $oil } öljyn ja tuottaa { $income } $.
   *[other] Se polttaa { $oil } öljyä ja tuottaa { $income } $.
}
global-warming-ask-die = Mitä { $who } heitti?
global-warming-die-shows = Noppa näyttää { $die }, joten lämpeneminen on { $warming }.
global-warming-black-to = Musta juna ruutuun { $at }.
global-warming-train-to = { $who }: juna ruutuun { $at }.
global-warming-truck-to = { $who }: rekka ruutuun { $at }.
global-warming-drum-to = { global-warming-drum-name } ruutuun { $at }.
global-warming-gains = { $who } saa { $amount }.
global-warming-loses = { $who } menettää { $amount }.
global-warming-pays = { $who } maksaa { $cost } $.
global-warming-you-drew = Nostit kortin: { $card }.
global-warming-draws-blue = { $who } nostaa kortin: { $card }. { $says }
global-warming-reshuffled = Poistopino sekoitetaan uudeksi pakaksi.
global-warming-discards = { $who } poistaa: { $cards }.
global-warming-loses-card = { $who } menettää kortin: { $card }.
global-warming-steals = { $victim } menettää kortin, ja { $who } saa sen.
global-warming-stolen = Kortti on { $card }.
global-warming-takes = { $who } ottaa kortin: { $card }.
global-warming-takes-unknown = { $who } ottaa kortin.
global-warming-takes-none = { $who } ei ota korttia.
global-warming-no-such-card-in-deck = Pakassa ei ole sellaista korttia.
global-warming-rig-leaves = { $who } purkaa tornin: { $region }.
global-warming-loses-spare-rig = { $who } menettää varatornin.
global-warming-drills-in = { $who } poraa nyt: { $regions }.
global-warming-oil-moved = { $amount ->
    [one] { $source } → { $target }: { $amount } öljy.
   *[other] { $source } → { $target }: { $amount } öljyä.
}
global-warming-ask-manual = { $card }: { $text } Isäntä kirjaa tuloksen korjauksena.
global-warming-vetoes = { $who } käyttää Veto-kortin: { $card }.
global-warming-cancelled = Kumottu: { $card }.
global-warming-lifted = { $who } on taas vapaa. Kumottu: { $ban }.

## What a player can choose

global-warming-done = Tehty
global-warming-no-card = Ei mitään
global-warming-spare-rig = Varatorni
global-warming-oil-route = { $source } → { $target }
global-warming-drum-move = { global-warming-drum-name }: { $old } → { $new }
global-warming-trade-option = { $points ->
    [0] Ei mitään
   *[other] { $points } hintaan { $cost } $
}

## The drums

global-warming-black-at-first = Musta juna saapuu ensimmäiselle tynnyrille ({ $at }): jokainen menettää kortin, jonka vasen naapuri vetää sokkona.
global-warming-black-at-second = { $count ->
    [0] Musta juna saapuu toiselle tynnyrille ({ $at }), ja pahimmat saastuttajat menettävät onnellisuutta: tässä tasatilanteessa ei kukaan.
   *[other] Musta juna saapuu toiselle tynnyrille ({ $at }), ja pahimmat saastuttajat menettävät onnellisuutta: { $losses }.
}
global-warming-drum-costs = { $who } menettää toisella tynnyrillä onnellisuutta { $loss }.
global-warming-truck-loses = { $who } −{ $loss } (rekka ruutuun { $at })
global-warming-black-at-third = Musta juna saapuu kolmannelle tynnyrille ({ $at }): katastrofi! { $who } aiheutti sen ja siirtää junansa ruutuun { $train }. Vähiten saastuttanut voittaa.
global-warming-own-at-first = { $who } saapuu junallaan ensimmäiselle tynnyrille ({ $at }) ja menettää tornin lopullisesti.
global-warming-own-at-second = { $who } saapuu junallaan toiselle tynnyrille ({ $at }): seuraavan kortin on oltava vihreä tai haettava vihreä, jos kädessä ei ole sellaista.
global-warming-drum-leaves = Kaikki ovat ohittaneet sen: { global-warming-the-drum } poistuu radalta.

## Why a move is refused

global-warming-not-your-turn = Vuorossa on { $who }. Peli etenee myötäpäivään, yksi toiminto kerrallaan.
global-warming-card-in-play = Edellinen kortti on vielä kesken.
global-warming-discard-first = { $count ->
    [one] Poista ensin kädestäsi { $count } kortti.
   *[other] Poista ensin kädestäsi { $count } korttia.
}
global-warming-other-discards-first = { $who } poistaa ensin kortteja.
global-warming-choose-first = { $own ->
    [yes] Tee ensin valinta, jota tuomari odottaa.
   *[no] { $who } tekee ensin valinnan.
}
global-warming-no-choice-awaited = Tuomari ei odota sinulta valintaa.
global-warming-not-a-choice = Se ei ole vaihtoehtojesi joukossa.
global-warming-discard-count = { $count ->
    [one] Poista { $count } kortti. Kädessä saa olla enintään { $limit }.
   *[other] Poista { $count } korttia. Kädessä saa olla enintään { $limit }.
}
global-warming-not-in-hand = Se kortti ei ole kädessäsi.
global-warming-hand-is-empty = Se käsi on tyhjä.
global-warming-name-only-real = Voit nimetä vain kädessäsi olevat oikeat kortit.
global-warming-lacks-oil = { $oil ->
    [one] Kortti polttaa { $oil } öljyn, ja sinulla on { $held }.
   *[other] Kortti polttaa { $oil } öljyä, ja sinulla on { $held }.
}
global-warming-lacks-money = Kortti maksaa { $cost } $, ja sinulla on { $held } $.
global-warming-banned = { $ban }: et voi pelata { global-warming-colour-cards }, ennen kuin Veto kumoaa sen.
global-warming-green-is-owed = Olet saapunut toiselle tynnyrille: pelaa seuraavaksi vihreä kortti tai hae sellainen, jos sinulla ei ole.
global-warming-needs-target = { $card }: valitse kohteeksi toinen pelaaja.
global-warming-needs-no-target = { $card }: tällä kortilla ei ole tiettyä kohdetta.
global-warming-blue-is-not-held = Sininen kortti pelataan heti, kun se nostetaan.
global-warming-not-a-real-blue = Vain oikea sininen kortti ilmoitetaan näin.
global-warming-blue-is-spent = { $card } on jo pelattu ja poissa pelistä.
global-warming-blue-is-the-drawers = Sinisen kortin pelaa se, joka juuri nosti sen.
global-warming-unknown-region = Kartalla ei ole sellaista aluetta.
global-warming-region-is-full = { $region }: kaikki porauspaikat on varattu.
global-warming-no-room = { $free ->
    [one] { $region }: { $who } voi sijoittaa sinne { $free } tornin.
   *[other] { $region }: { $who } voi sijoittaa sinne { $free } tornia.
}
global-warming-no-spare-rig = Kaikki tornisi ovat kartalla. Valitse, minkä siirrät.
global-warming-spare-rig-first = Saat siirtää tornia vasta, kun kaikki tornisi ovat kartalla.
global-warming-move-own-rig = Siirrä jokin omista torneistasi toiselle alueelle.
global-warming-rigs-owned = { $count ->
    [one] Sinulla on { $count } torni.
   *[other] Sinulla on { $count } tornia.
}
global-warming-produce-with-own = Tuota ainakin yhdellä tornillasi. Kukin antaa yhden öljyn.
global-warming-oil-left = { $region }: öljyä on jäljellä { $oil }.
global-warming-drilling-too-dear = Se maksaa { $cost } $, ja sinulla on { $held } $.
global-warming-veto-is-an-answer = Veto vastaa punaiseen korttiin tai kumoaa peliin jääneen.
global-warming-veto-too-late = Liian myöhäistä: mikään punainen kortti ei odota Veto-korttia.
global-warming-veto-not-yours = Kortti on omasi, tai olet jo sallinut sen.
global-warming-no-window = Oikeilla korteilla Veto-korttia ei odoteta.
global-warming-nothing-to-lift = Toimintojen välissä Veto voi kumota pelaajan edessä olevan kortin.
global-warming-veto-while-green-is-owed = Seuraavan korttisi on oltava vihreä. Voit kumota vain kortin, joka estää sen.
global-warming-no-veto = Sinulla ei ole Veto-korttia.
global-warming-unknown-card = Tuomari ei tunne sitä korttia. Kuvaile se ensin.
global-warming-unknown-kind = Global Warming -pelissä ei ole sellaista korttilajia.
global-warming-another-colour = Se kortti tunnetaan jo erivärisenä.
global-warming-too-many-cards = Pelissä voi olla enintään { $most } erilaista korttia ja aluetta.

## The score pad: its questions, and its orders for the real board

global-warming-an-industry-card = teollisuuskortti ({ $formula })
global-warming-last-veto = edellinen Veto
global-warming-ask-drum = Mitä tynnyriä { $who } siirtää?
global-warming-ask-trade = Montako pistettä { $who } ostaa, kun piste maksaa { $price } $?
global-warming-ask-veto = Kumoaako Veto tämän kortin: { $card }?
global-warming-veto-against-it = Kyllä
global-warming-veto-against-another = Ei, toisen kortin
global-warming-nothing-moves = Mikään ei liiku.
global-warming-order-cancelled = Kumottu: { $card }.
global-warming-order-lose-card = Jokainen menettää kortin.
global-warming-order-lose-happiness = Toinen tynnyri: pahimmat saastuttajat menettävät onnellisuutta.
global-warming-order-lose-rig = { $who } menettää tornin lopullisesti.
global-warming-order-green = { $who }: seuraavan kortin on oltava vihreä.
global-warming-order-drum-leaves = { global-warming-drum-name } pois radalta.
global-warming-order-catastrophe = Katastrofi.
global-warming-ending-called = { $ending ->
    [oil] Öljy on loppu.
   *[passes] Kaikki ovat passanneet.
}
global-warming-counted = Tasapelin ratkaisuun { $who } ilmoittaa: { $held }.
global-warming-answer-first = Vastaa ensin tuomarin kysymykseen.
global-warming-pad-green-is-owed = { $who } on saapunut toiselle tynnyrille, joten seuraavan kortin on oltava vihreä.
global-warming-no-tie-needs-it = Mikään tasapeli ei tarvitse sitä lukua.
global-warming-no-tie-needed-it = Mikään tasapeli ei ole tarvinnut sitä lukua.
global-warming-finish-the-count = Peli on päättynyt. Laskekaa tasapelin ratkaisu loppuun.

## Endings, scores and the debrief

global-warming-stopped = Peli lopetetaan kesken.
global-warming-stopped-in-a-card = Peli lopetetaan kesken. Se, mitä viimeinen kortti vielä vaati, jää pois.
global-warming-resumed = Peli ei olekaan ohi. Se jatkuu.
global-warming-why-it-ended = { $ending ->
    [happiness] Onnellisuusradan pää saavutettiin.
    [oil] Öljy loppui kartalta, joten onnellisin kansa voittaa.
    [passes] Kaikki passasivat, joten onnellisin kansa voittaa.
   *[stopped] Peli lopetettiin kesken, joten onnellisin kansa voittaa.
}
global-warming-tie-break-remark = { $broken ->
    [yes] { $what ->
        [money] Tasapelin ratkaisee raha: { $compared }.
        [oil] Tasapelin ratkaisee öljy: { $compared }.
       *[cards] Tasapelin ratkaisevat kortit: { $compared }.
    }
   *[no] { $what ->
        [money] Yhä tasan rahan jälkeen: { $compared }.
        [oil] Yhä tasan öljyn jälkeen: { $compared }.
       *[cards] Yhä tasan korttien jälkeen: { $compared }.
    }
}
global-warming-holder = { $who } { $held }
global-warming-told-you-so = { $alone ->
    [yes] Katastrofi. ”Mitäs minä sanoin”, toteaa { $who }, joka lämmitti vähiten: { $least }.
   *[no] Katastrofi. { $who } lämmittivät yhtä vähän ({ $least }), joten kaikki häviävät.
}
global-warming-line-cards = { $colour ->
    [industry] Teollisuuskortit
    [consumer] Kulutuskortit
   *[green] Vihreät kortit
}
global-warming-line-other-cards = Muut kortit
global-warming-line-second-drum = Toinen tynnyri
global-warming-line-culprit = Aiheutti katastrofin
global-warming-line-corrections = Korjaukset
global-warming-line-no-happiness = Ei onnellisuutta
global-warming-line-no-warming = Ei lämpenemistä
global-warming-line-tie-break = Tasapelin ratkaisu: { $held }
global-warming-warming-caused = Aiheutettu lämpeneminen
global-warming-tally-cooling = Maksettu viilennys
global-warming-tally-paid = Vihreisiin kortteihin ja päästökauppaan käytetyt dollarit
global-warming-left-in-hand = { $count ->
    [0] Käteen jäi: ei mitään.
   *[other] Käteen jäi: { $cards }.
}

## A position that a program sends to be scored

global-warming-unnamed = Pelaaja { $number }
global-warming-position-oil = Öljyä on yhteensä { $oil }, mutta pelissä on sitä vain { $box }.
global-warming-position-needs-culprit = position.culprit: musta juna on saapunut kolmannelle tynnyrille. Kerro, kenen kortti sen teki (0–{ $last }).
global-warming-position-has-no-culprit = position.culprit: musta juna ei ole saapunut kolmannelle tynnyrille ({ $at }).

## What a correction changes, and why one is refused

global-warming-set-truck = { $who }: onnellisuus { $old } → { $new }.
global-warming-set-train = { $who }: juna siirtyy ruudusta { $old } ruutuun { $new }.
global-warming-set-black = Musta juna siirtyy ruudusta { $old } ruutuun { $new }.
global-warming-set-green = { $owes ->
    [yes] { $who } on nyt velkaa vihreän kortin.
   *[no] { $who } ei ole enää velkaa vihreää korttia.
}
global-warming-set-drum = { $old ->
    [0] { global-warming-drum-name } palaa radalle ruutuun { $new }.
   *[other] { global-warming-drum-name } siirtyy ruudusta { $old } ruutuun { $new }.
}
global-warming-set-black-struck = { $struck ->
    [yes] { global-warming-drum-name }: musta juna on laukaissut sen.
   *[no] { global-warming-drum-name }: musta juna ei ole laukaissut sitä.
}
global-warming-set-struck = { $struck ->
    [yes] { global-warming-drum-name }: { $who } on laukaissut sen.
   *[no] { global-warming-drum-name }: { $who } ei ole laukaissut sitä.
}
global-warming-drum-stands = Se, mitä { global-warming-the-drum } aiheutti, jää voimaan.
global-warming-set-culprit = Katastrofin aiheutti { $new } eikä { $old }.
global-warming-set-stock = { $what ->
    [money] { $who }: raha { $old } $ → { $new } $.
   *[oil] { $who }: öljy { $old } → { $new }.
}
global-warming-rigs-and-spare = { $regions }, varalla { $spare }
global-warming-set-rigs = { $who }: tornit ennen: { $old }. Nyt: { $new }.
global-warming-set-ban = { $blocked ->
    [yes] { $who } ei saa enää pelata { global-warming-colour-cards }.
   *[no] { $who } saa taas pelata { global-warming-colour-cards }.
}
global-warming-set-hand = { $who }: käsikortit { $old } → { $new }.
global-warming-set-region-oil = { $region }: öljy { $old } → { $new }.
global-warming-set-region-cost = { $region }: hinta { $old } $ → { $new } $.
global-warming-set-passes = Peräkkäiset passaukset: { $old } → { $new }.
global-warming-set-tie-break = { $who }: tasapelin ratkaisuun { $old } → { $new }.
global-warming-changes-nothing = Se ei muuta mitään.
global-warming-no-culprit = Syyllinen on olemassa vasta katastrofin jälkeen.
# The third drum has no last space, which is then 0.
global-warming-drum-range = { $last ->
    [0] Se voi olla ruudussa { $first } tai kauempana.
   *[other] Se voi olla ruuduissa { $first }–{ $last }, ja 0 poistaa sen radalta.
}
global-warming-drums-keep-order = Tynnyrit pysyvät järjestyksessä, kukin omassa ruudussaan. { global-warming-drum-range }
global-warming-third-drum-stays = Kolmas tynnyri ei koskaan poistu radalta.
global-warming-third-drum-is-reached = Kolmas tynnyri laukeaa vain, kun sille saavutaan. Korjaa mustaa junaa.
global-warming-rigs-in-box = Pelissä on { $count } tornia pelaajaa kohti.
global-warming-hand-is-dealt = Tuomari jakaa kortit, joten kättä ei voi laskea väärin.
global-warming-too-many-passes = Peli päättyy { $count } peräkkäisen passauksen jälkeen.

## The camera, and the strip that it reads

global-warming-zone-play = Pelaa
global-warming-zone-play-hint = Laita pelaamasi kortti tähän kuvapuoli ylöspäin. Myös siniset ja Veto-kortit
global-warming-two-new-cards = Pelaa-alueella on kaksi uutta korttia. Ota jälkimmäinen hetkeksi pois.
global-warming-say-whose = { $card }: kerro, kenen se on ja kehen se kohdistuu.
global-warming-was-it-played = { $card }: jos kortti pelattiin, napauta sen pelaajaa.
global-warming-has-to-wait = { $card }: sen on odotettava.
global-warming-tap-veto = Minun Veto-korttini
global-warming-tap-free = Vapautan: { $who }
global-warming-tap-drew = Minä nostin sen
global-warming-tap-on = Kohde: { $target }
global-warming-tap-whose-on = { $who } → { $target }
global-warming-tap-play = Pelaa se

## What a card says. It is printed too, so keep it short

global-warming-headline = { $colour ->
    [action] Toiminta
   *[event] Tapahtuma
}
global-warming-says-industry = { $oil ->
    [one] Polta { $oil } öljy ja saat { $income } $. Lämpeneminen: { $formula }.
   *[other] Polta { $oil } öljyä ja saat { $income } $. Lämpeneminen: { $formula }.
}
global-warming-says-buy = Maksa { $cost } $: onnellisuus +{ $happiness }.
global-warming-says-cools = Viilennys: { $cooling }.
global-warming-says-from-train = Kun musta juna on vähintään ruudussa { $train }: { $changes }
# A list of `says-change`.
global-warming-says-changes = { $changes }.
global-warming-says-change = { $what ->
    [oil] öljyä palaa { $new }
    [income] tuotto { $new } $
    [formula] lämpeneminen { $new }
    [cost] hinta { $new } $
    [happiness] onnellisuus +{ $new }
   *[cooling] viilennys { $new }
}
global-warming-says-no-longer = Ei enää: { $says }
global-warming-says-removed = Sitten kortti poistuu pelistä.
global-warming-says-adjust = { $gains ->
    [yes] { $whom ->
        [self] Saat { $amount }.
        [chosen] Valitsemasi pelaaja saa { $amount }.
        [others] Kaikki muut saavat { $amount }.
        [all] Jokainen saa { $amount }.
       *[worst_polluter] Pahin saastuttaja saa { $amount }.
    }
   *[no] { $whom ->
        [self] Menetät { $amount }.
        [chosen] Valitsemasi pelaaja menettää { $amount }.
        [others] Kaikki muut menettävät { $amount }.
        [all] Jokainen menettää { $amount }.
       *[worst_polluter] Pahin saastuttaja menettää { $amount }.
    }
}
global-warming-random-cards = { $cards ->
    [one] { $cards } satunnaisen kortin
   *[other] { $cards } satunnaista korttia
}
global-warming-says-pull = { $then ->
    [keep] { $whom ->
        [self] Menetät itsellesi { global-warming-random-cards }.
        [chosen] Valitsemasi pelaaja menettää sinulle { global-warming-random-cards }.
        [others] Kaikki muut menettävät sinulle { global-warming-random-cards }.
        [all] Jokainen menettää sinulle { global-warming-random-cards }.
       *[worst_polluter] Pahin saastuttaja menettää sinulle { global-warming-random-cards }.
    }
   *[discard] { $whom ->
        [self] Menetät { global-warming-random-cards }.
        [chosen] Valitsemasi pelaaja menettää { global-warming-random-cards }.
        [others] Kaikki muut menettävät { global-warming-random-cards }.
        [all] Jokainen menettää { global-warming-random-cards }.
       *[worst_polluter] Pahin saastuttaja menettää { global-warming-random-cards }.
    }
}
global-warming-says-warm = { $forward ->
    [yes] { $amount ->
        [one] Musta juna etenee { $amount } ruudun.
       *[other] Musta juna etenee { $amount } ruutua.
    }
   *[no] { $amount ->
        [one] Musta juna peruuttaa { $amount } ruudun.
       *[other] Musta juna peruuttaa { $amount } ruutua.
    }
}
global-warming-says-move-drum = { $steps ->
    [one] { $direction ->
        [up] Siirrä tynnyriä 1 ruutu eteenpäin.
       *[down] Siirrä tynnyriä 1 ruutu taaksepäin.
    }
    [two] { $direction ->
        [up] Siirrä tynnyriä 2 ruutua eteenpäin.
       *[down] Siirrä tynnyriä 2 ruutua taaksepäin.
    }
   *[either] { $direction ->
        [up] Siirrä tynnyriä 1 tai 2 ruutua eteenpäin.
       *[down] Siirrä tynnyriä 1 tai 2 ruutua taaksepäin.
    }
}
global-warming-out-of-area = { $area ->
    [america] Amerikasta
    [arabia] Arabiasta
    [europe] Euroopasta
    [africa] Afrikasta
    [asia] Aasiasta
    [oceania] Oseaniasta
   *[anywhere] kartalta
}
global-warming-says-remove-rig = { $whom ->
    [self] Poistat yhden tornin { global-warming-out-of-area }.
    [chosen] Valitsemasi pelaaja poistaa yhden tornin { global-warming-out-of-area }.
    [others] Kaikki muut poistavat yhden tornin { global-warming-out-of-area }.
    [all] Jokainen poistaa yhden tornin { global-warming-out-of-area }.
   *[worst_polluter] Pahin saastuttaja poistaa yhden tornin { global-warming-out-of-area }.
}
global-warming-says-rearrange = Sijoita tai siirrä kaikki tornisi miten haluat.
global-warming-says-move-oil = { $amount ->
    [one] Yksi alue saa toiselta enintään { $amount } öljyn.
   *[other] Yksi alue saa toiselta enintään { $amount } öljyä.
}
global-warming-says-buy-down = Siirrä omaa junaasi taaksepäin hintaan { $price } $ pisteeltä.
global-warming-says-block = Valitsemasi pelaaja ei saa pelata { global-warming-colour-cards }, ennen kuin Veto kumoaa tämän.
global-warming-says-veto = Kumoa juuri pelattu tai peliin jäänyt punainen kortti.
global-warming-says-draw = { $cards ->
    [one] Nosta { $cards } kortti.
   *[other] Nosta { $cards } korttia.
}
# The object of “take” or “play”.
global-warming-fetched = { $source ->
    [deck] pakan ensimmäinen { global-warming-a-card }
    [hand] { global-warming-a-card } kädestäsi
   *[discards] { global-warming-a-card } poistopinosta
}
global-warming-says-fetch = { $then ->
    [keep] Ota { global-warming-fetched }.
   *[play] Maksa ja pelaa { global-warming-fetched } kiellosta huolimatta.
}
global-warming-says-region = Öljyä { $oil }, hinta { $cost } $.
global-warming-says-fields = { $same ->
    [yes] { $fields ->
        [one] { $fields } porauspaikka.
       *[other] { $fields } porauspaikkaa.
    }
   *[no] { $fields ->
        [one] { $fields } porauspaikka (kolminpelissä { $three }).
       *[other] { $fields } porauspaikkaa (kolminpelissä { $three }).
    }
}

## Entering a deck: its kinds of card, its warnings and the fields of a card

global-warming-kind = { $kind ->
    [industry] Teollisuuskortit (mustat)
    [consumer] Kulutuskortit (keltaiset)
    [green] Vihreät kortit
    [action] Toimintakortit (punaiset)
    [event] Tapahtumakortit (siniset)
   *[regions] Öljyalueet
}
global-warming-warn-cards = Pelissä on kaikkiaan { $box } korttia, ja tässä pakassa on { $cards }.
global-warming-warn-oil = Alueilla on aluksi { $oil } öljyä, mutta pelissä on { $box } merkkiä.
global-warming-warn-no-regions = Öljyalueita ei ole. Pistelehtiö ei tarvitse niitä, mutta tuomarin johtama peli tarvitsee.
global-warming-warn-no-train = { $card }: kortilla on junasymbolin arvot mutta ei junasymbolia.
global-warming-warn-idle-train = { $card }: junasymboli ei muuta mitään.
global-warming-warn-veto = { $card }: kortti ei ole punainen, joten se ei voi olla Veto.
global-warming-field-train = Junasymboli
global-warming-hint-train = Kortti muuttuu, kun musta juna on tässä.
global-warming-field-after-use = Käytön jälkeen
global-warming-hint-after-use = Kieltokortti pysyy pelissä, kunnes Veto kumoaa sen.
global-warming-choice-after-use = { $value ->
    [discard] Poistopinoon
   *[remove] Pois pelistä
}
global-warming-field-oil = Maksettava öljy
global-warming-field-income = Tuotto
global-warming-hint-income = Dollareina.
global-warming-field-operator = Noppa
global-warming-hint-operator = Lisää luku tai kerro sillä.
global-warming-choice-operator = { $value ->
    [add] Lisää
   *[multiply] Kerro
}
global-warming-field-number = Luku nopan vieressä
global-warming-field-cost = Hinta
global-warming-hint-cost = { global-warming-hint-income }
global-warming-field-happiness = { global-warming-happiness }
global-warming-field-cooling = Viilennys
global-warming-hint-cooling = Kuinka paljon musta juna peruuttaa.
global-warming-hint-late-oil = Jätä tyhjäksi, jos junasymboli ei muuta sitä.
global-warming-field-late-oil = { global-warming-field-oil } junasymbolista alkaen
global-warming-field-late-income = { global-warming-field-income } junasymbolista alkaen
global-warming-hint-late-income = { global-warming-hint-late-oil }
global-warming-field-late-operator = { global-warming-field-operator } junasymbolista alkaen
global-warming-hint-late-operator = { global-warming-hint-late-oil }
global-warming-field-late-number = { global-warming-field-number } junasymbolista alkaen
global-warming-hint-late-number = { global-warming-hint-late-oil }
global-warming-field-late-cost = { global-warming-field-cost } junasymbolista alkaen
global-warming-hint-late-cost = { global-warming-hint-late-oil }
global-warming-field-late-happiness = { global-warming-field-happiness } junasymbolista alkaen
global-warming-hint-late-happiness = { global-warming-hint-late-oil }
global-warming-field-late-cooling = { global-warming-field-cooling } junasymbolista alkaen
global-warming-hint-late-cooling = { global-warming-hint-late-oil }
global-warming-choice-late-operator = { global-warming-choice-operator }
global-warming-field-area = Maailmanosa
global-warming-hint-area = Määrää paikan kartalla ja sen, mikä Tornado siihen osuu.
global-warming-choice-area = { $value ->
    [anywhere] Missä tahansa
    [america] Amerikka
    [north_america] Pohjois-Amerikka
    [south_america] Etelä-Amerikka
    [europe] Eurooppa
    [africa] Afrikka
    [arabia] Arabia
    [asia] Aasia
   *[oceania] Oseania
}
global-warming-field-reserves = Öljyä alussa
global-warming-field-drilling-cost = Yhden öljyn hinta
global-warming-hint-drilling-cost = { global-warming-hint-income }
global-warming-field-fields = Porauspaikat
global-warming-field-fields-with-three = Porauspaikat kolminpelissä
global-warming-hint-fields-with-three = Jätä tyhjäksi, jos sama.
global-warming-field-effects = Vaikutukset
global-warming-choice-effects = { $value ->
    [adjust] Saa tai menetä
    [warm] Lämmitä
    [move_drum] Siirrä tynnyriä
    [remove_rig] Poista torni
    [rearrange_rigs] Sijoita tornit uudelleen
    [move_oil] Siirrä öljyä
    [buy_down] Osta päästöjä pois
    [block] Kiellä
    [veto] Veto
    [draw] Nosta
    [fetch] Hae kortti
    [pull] Vedä sokkona
   *[manual] Käsin
}
global-warming-field-when = Milloin
global-warming-hint-when = Vain kortille, jossa on junasymboli.
global-warming-choice-when = { $value ->
    [before_train] Ennen junasymbolia
    [from_train] Junasymbolista alkaen
   *[always] Aina
}
global-warming-field-who = Kuka
global-warming-hint-who = ”Itse” on kortin pelaaja tai nostaja.
global-warming-choice-who = { $value ->
    [self] Itse
    [chosen] Valittu
    [others] Muut
    [all] Kaikki
   *[worst_polluter] Pahin saastuttaja
}
global-warming-field-what = Mitä
global-warming-choice-what = { $value ->
    [money] Raha
    [oil] Öljy
    [happiness] Onnellisuus
   *[contribution] Päästöt
}
global-warming-field-amount = Määrä
global-warming-hint-amount = Negatiivinen on menetys.
global-warming-field-warming = { global-warming-field-amount }
global-warming-hint-warming = Negatiivinen siirtää taaksepäin.
global-warming-field-direction = Suunta
global-warming-hint-direction = Eteenpäin on poispäin lähdöstä.
global-warming-choice-direction = { $value ->
    [up] Eteenpäin
   *[down] Taaksepäin
}
global-warming-field-steps = Ruudut
global-warming-hint-steps = ”Kumpi vain” antaa pelaajan valita.
global-warming-choice-steps = { $value ->
    [one] Yksi
    [two] Kaksi
   *[either] Kumpi vain
}
global-warming-field-hit-area = Maailmanosa
global-warming-choice-hit-area = { global-warming-choice-area }
global-warming-field-oil-moved = Öljy
global-warming-field-price = Dollaria pisteeltä
global-warming-field-colour = Väri
global-warming-choice-colour = { $value ->
    [industry] Teollisuus
    [consumer] Kulutus
    [green] Vihreä
    [action] Toiminta
   *[event] Tapahtuma
}
global-warming-field-cards = Kortit
global-warming-field-source = Mistä
global-warming-choice-source = { $value ->
    [deck] Pakka
    [hand] Käsi
   *[discards] Poistopino
}
global-warming-field-then = Sitten
global-warming-hint-then = Pelaaminen maksaa kuten yleensä, mutta kielto ei estä sitä.
global-warming-choice-then = { $value ->
    [play] Pelaa
    [discard] Poista
   *[keep] Pidä
}
global-warming-field-once-pulled = { global-warming-field-then }
global-warming-hint-once-pulled = ”Pidä” varastaa ne.
global-warming-choice-once-pulled = { global-warming-choice-then }
global-warming-field-text = Teksti

## The house cards and regions, which are our own and not the publisher’s

card-tractor-farm = Tehotila
card-plastics-plant = Muovitehdas
card-data-centre = Datakeskus
card-shipyard = Telakka
card-car-factory = Autotehdas
card-steelworks = Terästehdas
card-cement-kiln = Sementtiuuni
card-air-freight = Lentorahti
card-refinery = Jalostamo
card-power-station = Voimalaitos
card-ice-cream = Jäätelö
card-street-party = Katujuhla
card-big-television = Iso televisio
card-ski-holiday = Hiihtoloma
card-air-conditioning = Ilmastointi
card-dream-house = Unelmatalo
card-ocean-cruise = Risteily
card-world-cup = MM-kisat
card-cycle-lanes = Pyörätiet
card-new-forest = Uusi metsä
card-sea-wall = Tulvavalli
card-night-trains = Yöjunat
card-solar-roofs = Kattojen paneelit
card-wind-farm = Tuulipuisto
card-veto = Veto
card-public-apathy = Yleinen apatia
card-emissions-trade = Päästökauppa
card-oil-strike = Öljylöytö
card-subsidies = Tukiaiset
card-research-grant = Apuraha
card-town-meeting = Asukasilta
card-tax-windfall = Veropotti
card-spy = Vakooja
card-scandal = Skandaali
card-carbon-tax = Hiilivero
card-climate-summit = Ilmastokokous
card-tornado-america = Tornado: Amerikka
card-tornado-arabia = Tornado: Arabia
card-ice-caps-melt = Jäätiköt sulavat
card-canada = Kanada
card-texas = Texas
card-venezuela = Venezuela
card-north-sea = Pohjanmeri
card-nigeria = Nigeria
card-saudi-arabia = Saudi-Arabia
card-kuwait = Kuwait
card-siberia = Siperia

## The pages: the board

global-warming-sign = { $sign ->
    [money] raha
    [oil] öljy
    [happiness] onnellisuus
    [warming] lämpeneminen
    [cards] kortit
   *[drum] tynnyri
}
global-warming-dollars = { $amount } $
global-warming-of-target = { $at } / { $target }
global-warming-your-train = oma juna
global-warming-rails = Musta juna on ruudussa { $black }. Tynnyrit: { $drums }.
global-warming-drum-does = { $drum ->
    [0] Musta juna: kaikki menettävät kortin. Oma juna: menetät tornin.
    [1] Musta juna: pahimmat saastuttajat menettävät onnea 5, 3 ja 1. Oma: pelaa vihreä.
   *[2] Katastrofi: syyllinen saa 5 lisää, vähiten saastuttanut voittaa.
}
global-warming-player-list = Tilanne
global-warming-owes-green = velkaa vihreän kortin
global-warming-map = Kartta
global-warming-region = { $fields ->
    [one] { $rigs ->
        [0] { $region }: öljyä { $oil }, hinta { $cost } $, { $fields } porauspaikka. Tornit: ei yhtään
       *[other] { $region }: öljyä { $oil }, hinta { $cost } $, { $fields } porauspaikka. Tornit: { $owners }
    }
   *[other] { $rigs ->
        [0] { $region }: öljyä { $oil }, hinta { $cost } $, { $fields } porauspaikkaa. Tornit: ei yhtään
       *[other] { $region }: öljyä { $oil }, hinta { $cost } $, { $fields } porauspaikkaa. Tornit: { $owners }
    }
}
global-warming-tip-catastrophe = Katastrofi on lähellä. Jos se tulee, voittaa se, jonka oma juna on taaimpana.
global-warming-tip-rigs = Aloita tornilla tai kahdella: napauta aluetta, jolla öljy on halpaa.
global-warming-tip-chain = Tuota öljyä, polta se mustalla kortilla rahaksi ja käytä raha keltaisiin ja vihreisiin kortteihin.

## The pages: a hand and a turn. Buttons stand three in a row on a phone

global-warming-your-hand = Käsikorttisi
global-warming-your-hand-is-empty = Kätesi on tyhjä.
global-warming-pick-your-card = Ei kameraa? Valitse kortti
global-warming-which-card = Mikä kortti?
global-warming-name-one = Nimeä 1 / { $unknown }
global-warming-only-a-reminder = Vain muistin tueksi sinulle
global-warming-photo-of-hand = Kuva korteista
global-warming-forget-these = Unohda nämä
global-warming-your-turn = Vuorosi. Napauta korttia tai aluetta, tai:
global-warming-their-turn = Vuorossa { $who }
global-warming-produce = Tuota
global-warming-draw = Nosta
global-warming-pass = Passaa
global-warming-cancel = Peruuta
global-warming-draw-and-discard = Nosta kolme, poista kaksi
global-warming-tap-running-rigs = Valitse käyvät tornit napauttamalla alueitasi.
global-warming-produce-for = { $oil ->
    [one] Tuota { $oil } öljy, { $cost } $
   *[other] Tuota { $oil } öljyä, { $cost } $
}
global-warming-spare-rigs = Torneja varalla: { $spare }.
global-warming-place-rig = Pystytä torni: { $region }
global-warming-which-rig = Mikä torni siirtyy?
global-warming-move-rig = Siirrä: { $region }
global-warming-would-reach = Musta juna päätyisi välille { $least }–{ $most }.
global-warming-on-whom = Kenelle?
global-warming-play-card = Pelaa: { $card }
global-warming-tap-discards = Uudet korttisi ovat viimeisinä. Napauta poistettavia.
global-warming-discard-these = Poista { $picked } / { $count }
global-warming-tap-new-rigs = Sijoita tornisi napauttamalla alueita.
global-warming-drill-with = Poraa { $count } tornilla
global-warming-tap-oil-route = Napauta aluetta, jolta öljy lähtee, ja sitten sitä, joka saa sen.
global-warming-choices = Vaihtoehdot
global-warming-nothing-chosen = Valitse ensin
global-warming-red-card = { $vetoed ->
    [yes] { $card } (kumottu): { $says }
   *[no] { $card }: { $says }
}
global-warming-veto = Veto
global-warming-any-veto = Tuleeko Veto? { $seconds }
global-warming-let-it-pass = Salli ({ $seconds })
global-warming-veto-card = Veto: { $card }
global-warming-veto-frees = Veto: { $who } vapaaksi

## The pages: the score pad

global-warming-tip-pad = Kirjaa vain kortit, jotka siirtävät junaa, rekkaa tai tynnyriä. Raha, öljy ja tornit pysyvät laudalla.
global-warming-tip-camera = Laita pelaamasi kortti eteesi kuvapuoli ylöspäin ja ota käsi pois. Siirrä se poistopinoon piippauksen jälkeen.
global-warming-rolling = { $who }: kortin lämpeneminen on { $formula }.
global-warming-whose-card = Kenen kortti?
global-warming-other = Punainen, sininen
global-warming-more = Lisää
global-warming-enter-it = Kirjaa
global-warming-arrow = Nuoli
global-warming-arrow-way = { $way ->
    [up] Tynnyri eteen
    [down] Tynnyri taakse
   *[none] Ei nuolta
}
global-warming-number-beside-die = Luku nopan vieressä
global-warming-another-number = Muu luku
global-warming-add-or-multiply = Lisää tai kerro
global-warming-die-operator = { $operator ->
    [multiply] Noppa ×
   *[add] Noppa +
}
global-warming-cooling-next = Onnellisuus { $happiness }. Viilennys
global-warming-red-or-blue = Punainen tai sininen kortti
global-warming-its-colour = Kortin väri
global-warming-other-colour = { $colour ->
    [action] Punainen kortti
   *[event] Sininen kortti
}
global-warming-whose-pieces = Kenen rekkaa ja junaa se siirtää ja kuinka paljon
global-warming-black-train = Musta juna
global-warming-their-truck = Pelaajan rekka
global-warming-their-train = Pelaajan juna
global-warming-pick-known-card = Valitse tunnettu kortti
global-warming-game-has-ended = Peli on päättynyt
global-warming-oil-is-gone = Öljy on loppu
global-warming-everyone-passed = Kaikki passasivat
global-warming-count-for-tie = { $what ->
    [money] Onnellisuus on tasan. { $who } laskee rahansa.
    [oil] Onnellisuus on tasan. { $who } laskee öljynsä.
   *[cards] Onnellisuus on tasan. { $who } laskee korttinsa.
}
global-warming-holding = { $what ->
    [money] Raha
    [oil] Öljy
   *[cards] Kortit
}

## Moments that the table looks up for, and the planet’s fate

global-warming-call-sabotage = Sabotaasi
global-warming-headline-roll = { $who }: lämpeneminen +{ $warming }
global-warming-headline-drum = { global-warming-drum-name }!
global-warming-headline-polluters = Toinen tynnyri vie saastuttajien onnea
global-warming-headline-veto = Veto!
global-warming-headline-last-call = Loppu lähestyy
global-warming-hits = { $who } iskee: { $card }. Kohteena: { $victims }.
global-warming-little-oil = Öljyä on kartalla enää { $oil }. Kun se loppuu, onnellisin kansa voittaa.
global-warming-last-pass = Jos seuraavakin passaa, peli päättyy.
global-warming-fate = { $heat ->
    [lost] Maapallo romahtaa
    [hot] Maapallo selviää kärventyneenä
    [warm] Maapallo kestää, vähän lämmenneenä
   *[cool] Maapallo pysyy viileänä
}
global-warming-fate-lost = { $who } ajoi mustan junan ruutuun { $black }. Onnellisuudella ei ole enää väliä.
global-warming-fate-held = Musta juna pysähtyi ruutuun { $black }. Katastrofiin jäi matkaa { $short }.

## The pages: what a tap explains, and the player aid

global-warming-drum-rule = { global-warming-drum-name }, ruutu { $at }. { global-warming-drum-does }
global-warming-about-happiness = Keltaiset ja vihreät kortit siirtävät rekkaasi. Ensimmäisenä ruutuun { $target } päässyt voittaa.
global-warming-about = { $what ->
    [money] Rahalla maksat porauksen sekä keltaiset ja vihreät kortit. Mustat kortit tuovat sitä. Velkaa ei saa.
    [oil] Tornisi tuottavat öljyä, ja mustat kortit polttavat sen rahaksi.
    [cards] Nosta kolme ja poista mitkä tahansa kaksi. Kädessä saa olla seitsemän. Sininen kortti iskee heti.
   *[rigs] Torni vie vapaan porauspaikan. Kun tuotat, se antaa yhden öljyn alueensa hinnalla.
}
global-warming-about-ban = Kielto estää pelaamasta yhtä väriä. Se pysyy, kunnes joku kumoaa sen Vetolla.
global-warming-about-pass = Et tee mitään. Jos kaikki passaavat peräkkäin, peli päättyy.
global-warming-no-oil-to-drill = { $rigs ->
    [0] Sinulla ei ole tornia kartalla. Napauta aluetta.
   *[other] Torniesi alueilla ei ole enää öljyä. Napauta toista aluetta.
}
global-warming-spare-rigs-title = Varatornit
global-warming-at-stake = Toisella tynnyrillä: onnellisuus { $loss }
global-warming-aimed-at = Kohde: { $who }
global-warming-aid-place = Pystytä torni
global-warming-aid-produce = Tuota öljyä
global-warming-aid-play = Pelaa kortti

## The pages: the score pad’s keys

global-warming-keys = { $colour ->
    [industry] Musta kortti: luku nopan vieressä
    [consumer] Keltainen kortti: onnellisuus
   *[green] Vihreä kortti: onnellisuus, viilennys
}
global-warming-who-rolled = Lämpeneminen: { $formula }. Kuka heitti ja mitä?
global-warming-for-everyone = Kirjaan myös muiden kortteja
global-warming-referee-rolls = Tässä pöydässä tuomari heittää noppaa.

## The pages: slides and tips

global-warming-slide-aim = Tee kansastasi onnellinen
global-warming-slide-aim-text = Osta onnea keltaisilla ja vihreillä korteilla. Ensimmäinen rekka maalissa voittaa: kaksin 30, kolmin 25, nelin 20.
global-warming-slide-turn = Yksi teko vuorossa
global-warming-slide-turn-text = Pystytä torni, osta öljy joka tornista, pelaa kortti tai nosta kolme ja poista kaksi. Aloita tornista.
global-warming-slide-burn = Polta öljy rahaksi
global-warming-slide-burn-text = Musta kortti tuo rahaa, mutta heität lämpenemisen. Yhteinen musta juna ja oma junasi etenevät sen verran.
global-warming-slide-drums = Varo tynnyreitä
global-warming-slide-drums-text = Musta juna vie kaikilta kortin (30) ja saastuttajilta onnea (60). Oma junasi vie tornin (30) ja pakottaa pelaamaan vihreän (60).
global-warming-slide-end-text = Ruudussa 100 maapallo romahtaa, eikä onni merkitse mitään. Syyllinen saa 5 lisää, ja puhtain voittaa. Tasatilanteessa kaikki häviävät.
global-warming-slide-veto = Ole nopea Veton kanssa
global-warming-slide-veto-text = { $real ->
    [yes] Punaiset kortit ovat ilmaisia. Heti pelattu Veto kumoaa sellaisen, muidenkin vuorolla. Siniset iskevät nostettaessa.
   *[no] Punainen kortti on ilmainen ja odottaa pari sekuntia. Jos sinulla on Veto, napauta ajoissa. Siniset iskevät nostettaessa.
}
global-warming-tip-rig = Kaikki alkaa öljystä. Se on halpaa täällä: { $region }. Napauta ja pystytä torni.
global-warming-tip-produce = Napauta Tuota: jokainen torni antaa öljyn alueensa hinnalla. Kaksi tornia antaa tuplasti.
global-warming-tip-burn = { $card } muuttaa öljyn rahaksi. Sen noppa siirtää mustaa junaa ja omaasi.
global-warming-tip-buy = { $card } tuo onnea, jolla peli voitetaan. Säästä aina muutama dollari poraukseen.
global-warming-tip-draw = Sinulla ei ole mustaa korttia, jolla ansaita. Nosta kolme ja poista kaksi.
global-warming-tip-dry = Tornisi ovat kuivilla. Öljyä on vielä täällä: { $region }.
global-warming-tip-veto = { $real ->
    [yes] Veto kumoaa punaisen kortin muidenkin vuorolla. Pelaa se ennen seuraavaa siirtoa.
   *[no] Punainen kortti odottaa vain { $seconds } s. Jos sinulla on Veto, napauta silloin punaista nappia alhaalla.
}
global-warming-tip-own-veto = Sinulla on Veto. Säästä se punaiselle kortille, josta olisi sinulle haittaa.
global-warming-tip-blue = { $real ->
    [yes] Jos nostat sinisen kortin, pelaa se heti. Se voi viedä torneja tai onnea.
   *[no] Pakassa on sinisiä kortteja, jotka iskevät nostettaessa. Ne voivat viedä torneja tai onnea.
}
global-warming-tip-symbol = { $card } muuttuu, kun musta juna on ruudussa { $train }. Napauta, niin näet miten.
global-warming-tip-cooling = Vihreä kortti peruuttaa mustaa junaa. Oma junasi pysyy paikallaan.
global-warming-tip-oil = Öljy on loppumassa. Kun viimeinen on tuotettu, onnellisin kansa voittaa.
global-warming-tip-drum = { $which ->
    [first] Kun musta juna on ruudussa { $at }, kaikki menettävät satunnaisen kortin. Pelaa parhaasi ensin.
    [rig] Kun oma junasi on ruudussa { $at }, menetät tornin lopullisesti.
    [second] Kun musta juna on ruudussa { $at }, pahimmat saastuttajat menettävät onnea 5, 3 ja 1.
    [green] Kun oma junasi on ruudussa { $at }, seuraavan korttisi on oltava vihreä. Säästä yksi.
   *[third] Ruudussa { $at } maapallo romahtaa. Syyllinen saa 5 lisää, ja puhtain voittaa. Tasapelissä ei kukaan.
}
global-warming-tip-begin = Pystytä ensin torni halvalle öljylle. Tuota sitten ja polta öljy mustalla kortilla.
global-warming-tip-keys = Kun pelaat kortin, napauta sen lukua sen värissä. Kerron, mikä liikkuu.
global-warming-tip-pad-veto = Veto kumoaa punaisen kortin muidenkin vuorolla. Sininen kortti pelataan heti, kun se nostetaan.
global-warming-tip-arrow = Jos kortissa on tynnyri ja nuoli, napauta nuolta ennen kortin lukua.
global-warming-tip-pad-symbol = Junamerkillä varustettu kortti muuttuu, kun musta juna on saavuttanut sen luvun.
global-warming-tip-endings = Peli päättyy myös öljyn loppuessa tai kaikkien passatessa. Kerro se kohdassa { global-warming-more }.

## The pages: the large view

global-warming-plain-player = { $who }: onnellisuus { $happiness }, tavoite { $target }, juna ruudussa { $train }.
global-warming-plain-holds = Rahaa { $money } $. Öljyä { $oil }. Kortteja { $cards }.
global-warming-plain-oil = Öljyä on kartalla { $oil }.
global-warming-plain-own-rig = Poraat täällä: { $region }. { $says }
global-warming-plain-rig = Torni: { $where }. { $says }
global-warming-plain-blue = Nostin sinisen kortin
global-warming-plain-drew = Nostin: { $card }
global-warming-plain-discard = Poista: { $cards }
global-warming-plain-drill = Poraa: { $regions }

## The pages: the forms for corrections

global-warming-truck-and-train = Rekka ja juna
global-warming-green-card-owed = On velkaa vihreän kortin
global-warming-its-place = Ruutu
global-warming-drum = Tynnyri
global-warming-which-drum = Mikä tynnyri
global-warming-drum-ordinal = { $drum ->
    [0] Ensimmäinen
    [1] Toinen
   *[2] Kolmas
}
global-warming-set-off-by = Laukaisijat
global-warming-black-set-it-off = Musta juna on laukaissut sen
global-warming-who-set-it-off = { $who } on laukaissut sen
global-warming-culprit = Syyllinen
global-warming-money-and-oil = Raha ja öljy
global-warming-rigs = Tornit
global-warming-rig = Torni
global-warming-spare = Varalla
global-warming-a-region = Alue
global-warming-which-region = Mikä alue
global-warming-oil-remaining = Öljyä jäljellä
global-warming-bans = Kiellot
global-warming-blocked = Kielletty
global-warming-colour-is-blocked = Ei saa pelata { global-warming-colour-cards }
global-warming-turn = Vuoro
global-warming-passes-in-a-row = Passauksia peräkkäin
global-warming-hand = Käsi
global-warming-cards-in-hand = Kortteja kädessä
global-warming-tie-break = Tasapeli
global-warming-they-have = Määrä

## The pages: the rules in brief, and setting up

global-warming-guide-aim = Tavoite
global-warming-guide-aim-text = Tee kansastasi onnellinen ensimmäisenä: kaksinpelissä tarvitset 30 onnellisuuspistettä, kolminpelissä 25 ja nelinpelissä 20.
global-warming-guide-turn = Tee vuorollasi yksi asia
global-warming-guide-turn-text = Pystytä poraustorni. Tai tuota öljyä torneillasi. Tai pelaa kortti. Tai nosta kolme korttia ja poista kaksi. Tai passaa. Kädessä saa olla enintään seitsemän korttia.
global-warming-guide-chain = Ketju
global-warming-guide-chain-text = Tornit antavat öljyä. Mustat teollisuuskortit polttavat öljyn rahaksi ja lämmittävät maapalloa nopanheiton mukaan. Keltaiset ja vihreät kortit muuttavat rahan onnellisuudeksi, ja vihreät viilentävät.
global-warming-guide-trains = Junat
global-warming-guide-trains-text = Musta juna on kaikkien aiheuttama lämpeneminen, ja oma junasi on sinun osuutesi siitä.
global-warming-guide-first-drum = Ensimmäinen tynnyri, ruutu 30
global-warming-guide-first-drum-text = Kun musta juna saapuu sinne, jokainen menettää kortin. Kun oma junasi saapuu, menetät tornin.
global-warming-guide-second-drum = Toinen tynnyri, ruutu 60
global-warming-guide-second-drum-text = Kun musta juna saapuu sinne, kolme pahinta saastuttajaa menettää 5, 3 ja 1 onnellisuuspistettä. Kun oma junasi saapuu, seuraavan korttisi on oltava vihreä tai haettava vihreä, jos sinulla ei ole sellaista.
global-warming-guide-catastrophe = Mitäs minä sanoin
global-warming-guide-catastrophe-text = Jos musta juna saapuu viimeiselle tynnyrille, onnellisuudella ei ole väliä. Syyllinen saa 5 lisää, ja vähiten saastuttanut voittaa. Tasatilanteessa kaikki häviävät.
global-warming-guide-endings = Muut loput
global-warming-guide-endings-text = Peli päättyy myös, kun öljy loppuu kartalta tai kaikki passaavat peräkkäin. Onnellisin kansa voittaa. Tasapelin ratkaisee raha, sitten öljy ja sitten kortit.
global-warming-guide-red-and-blue = Punainen ja sininen
global-warming-guide-red-and-blue-text = Punaiset kortit ovat ilmaisia, ja Veto kumoaa sellaisen. Sininen tapahtuma pelataan heti, kun se nostetaan.
global-warming-guide-house-cards = Omat korttimme
global-warming-guide-house-cards-text = Ilman kortteja tai tulostetulla pakalla pelaat meidän pakallamme ja kartallamme. Ne eivät ole julkaisijan.
global-warming-set-up-deal = Laita neljä sinistä korttia sivuun. Sekoita loput ja jaa kullekin viisi.
global-warming-set-up-blue = Sekoita yksi sininen kortti pakkaan. Aina kun sellainen nostetaan, laita seuraava poistopinoon.
global-warming-set-up-strip = Jos käytät kameraa, laita Pelaa-liuska sen alle.
global-warming-set-up-oil = { $players ->
    [3] Pinoa öljy alueille. Saudi-Arabiassa on vain kolme porauspaikkaa.
   *[other] Pinoa öljy alueille.
}
global-warming-set-up-tracks = Laita junat ja rekat ruutuun 0 ja tynnyrit ruutuihin 30, 60 ja 100.
global-warming-set-up-money = Jokainen merkitsee 5 $ yhdellä viidestä tornistaan.
