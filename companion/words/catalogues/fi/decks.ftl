### Model-translated, and not reviewed by a native speaker.

## The fields that every card has

every-card-field-id = Tunnus
every-card-field-name = Nimi
every-card-field-copies = Kappaleita

## Decks

deck-our-box = Oma peli
deck-face-down = Kuvapuoli alas
deck-game-has-none = Pelissä { $game } ei ole pakkoja.
deck-unknown = Sellaista pakkaa ei ole.
deck-none-called = { $count ->
    [0] Pakkaa ”{ $name }” ei ole. Tälle pelille ei ole tallennettu yhtään pakkaa.
   *[other] Pakkaa ”{ $name }” ei ole. Tälle pelille on tallennettu: { $decks }.
}
deck-name-length = Pakan nimi on yksi rivi, jossa on 1–60 merkkiä.
deck-name-taken = Tällä pelillä on jo sen niminen pakka.
deck-too-many = Tuomari säilyttää enintään { $most } pakkaa. Poista ensin jokin niistä.
deck-full = Pakkaan mahtuu enintään { $most } erilaista korttia.
deck-game-full = Peliin mahtuu enintään { $most } erilaista korttia.
deck-count-differs = { $kind }: laatikossa on { $box }, tässä pakassa { $deck }.

## One card

deck-namesake = { $name } ({ $field }: { $value })
deck-namesake-numbered = { $name } ({ $number })
deck-kinds-are = Pelin { $game } korttilajit ovat: { $kinds }.
deck-no-such-kind = Tässä pelissä ei ole sellaista korttilajia.
deck-other-kind = Se kortti on eri lajia.
deck-card-unnamed = Anna kortille nimi.
deck-name-one-line = Nimi on yksi rivi ilman ohjausmerkkejä. Kirjoita se uudelleen.
deck-id-letters = Tunnuksessa on vain kirjaimia a–z, numeroita ja yhdysmerkkejä. Jätä se pois uudesta kortista.
deck-id-reserved = Se tunnus on varattu tuomarille. Jätä se pois, niin kortti saa oman.
deck-id-taken = Se tunnus on toisella kortilla. Jätä se pois, niin tämä saa oman.
deck-card-not-counted = Pelissä { $game } ei ole tällaista korttia, joten tuomari ei laske sitä.
deck-only-these-cards = Pelissä { $game } on vain nämä kortit: { $cards }. Valitse jokin pakasta.
deck-card-changed = Korttia ”{ $card }” on muutettu toisella puhelimella. Sulje se ja avaa uudelleen.

## The form for a card. `$field` is a label in quotation marks

deck-form-fill-in = Täytä kohta { $field }.
deck-form-add-one = Lisää kohtaan { $field } ainakin yksi.
deck-form-number = Anna kohtaan { $field } kokonaisluku, joka on vähintään { $least } ja enintään { $most }.

## Teaching the camera what the cards look like

deck-photo-empty = Kortteja ei löytynyt. Levitä ne erilleen yksiväriselle pöydälle ja ota jokainen kokonaan kuvaan.
deck-photo-crowded = Kuvassa näyttää olevan { $count } korttia, mutta siihen mahtuu { $most }. Jos ne ovat ruudullisella liinalla, siirrä ne yksiväriselle pöydälle.
deck-too-many-waiting = Nimeä tai hylkää ensin odottavat kortit.
deck-camera-in-use = Kamera on pöydän { $code } käytössä. Vapauta se kameran asetuksista tai käytä puhelimesi kameraa.
deck-picture-unknown = Sellaista kuvaa ei ole.
deck-picture-dealt-with = Se kuva on jo käsitelty.
deck-picture-shape = { $file } on { $width } × { $height } pikseliä, joten se ei ole kortin kuva.
deck-no-such-card = Pakassa ei ole sellaista korttia. Valitse jokin tarjotuista.
deck-backs-plain = Pelissä { $game } korttien selkäpuolet eivät kerro mitään.
deck-side-length = Kerro, mitä tällä puolella näkyy (1–{ $most } kirjainta).
deck-side-is-a-card = Tuomari luulisi sanaa ”{ $word }” kortiksi. Valitse tälle puolelle toinen sana.
deck-card-out-of-sight = Se kortti ei enää näy kameralle. Aseta se takaisin pöydälle.

## Reading the cards of a box

deck-spot-sentence = Sen teksti
deck-spot-item = { $list }, nro { $number }
deck-spot-part = { $list }, nro { $number }: { $part }
deck-spot-dealt-with = Siihen on jo vastattu.
deck-icon-unknown = Sellaista kuvaketta ei ole.
deck-icon-cannot-mean = { $field }: kuvake ei voi tarkoittaa sitä. Valitse jokin vaihtoehdoista.
deck-value-none = Ei mitään
deck-value-pair = { $first }: { $rest }
deck-worker-busy = Tuomari käsittelee muita kuvia ja tiedostoja. Yritä hetken päästä uudelleen.
deck-worker-stopped = Lukeminen keskeytyi tai kesti liian kauan. Luettu on tallessa. Yritä uudelleen.

## A deck’s own file, and zips

deck-that-file = Tiedosto
deck-file-wrong = Tämä ei ole pakkatiedosto: siinä on oltava { $file }, jonka koko on enintään 2 Mt.
deck-file-damaged = { $file } on vioittunut: { $cause }.
deck-file-newer = Pakka on tallennettu uudemmalla Tabletop Companionilla. Päivitä, niin saat sen auki.
deck-file-other-game = Pakka kuuluu peliin, jota tämä tuomari ei tunne.
deck-file-twice = { $file } on mukana kahdesti. Jätä vain toinen.
deck-files-too-large = Tiedostot ovat purettuina yli { $size } Mt.
deck-zip-damaged = { $file } on vioittunut tai ei vastaa nimeään.
deck-zip-locked = { $file } on vioittunut tai lukittu salasanalla.
deck-zip-too-large = { $file } sisältää purettuna yli { $size } Mt tai yli { $files } tiedostoa.
deck-zip-path = { $file } sisältää polun, joka johtaa kansion ulkopuolelle: { $path }.
deck-zip-method = { $file } on pakattu epätavallisesti. Pakkaa se uudelleen oletusmenetelmällä.

## Spreadsheets. Their columns, sheets and choices are the same in every language, and arrive untranslated

deck-not-a-sheet = { $file } ei ole CSV-tiedosto, xlsx-työkirja eikä CSV-tiedostojen zip-paketti.
deck-not-csv = { $file } ei aukea CSV-tiedostona.
deck-not-xlsx = { $file } ei ole xlsx-työkirja tai on vioittunut. Tallenna se uudelleen tai CSV-muodossa.
deck-sheet-too-large = { $file } on suurempi kuin { $size } Mt.
deck-sheet-too-long = { $sheet } sisältää yli { $most } riviä.
deck-sheet-left-out = { $sheet } jäi pois, koska sen nimi ei ole mikään korttilaji.
deck-sheet-misnamed = ”{ $name }” ei ole mikään pelin { $game } korttilaji. { $advice }
deck-sheet-only-header = { $sheet } sisältää vain otsikkorivin.
deck-sheet-no-header = { $sheet } on ilman otsikkoriviä. Ensimmäisellä rivillä on nimettävä sarakkeet: { $columns }.
deck-sheet-kind-twice = { $sheet } sisältää saman korttilajin toiseen kertaan: { $kind }. Jätä yksi tiedosto kutakin lajia kohti.
deck-sheets-empty = Kortteja ei löytynyt.
deck-sheets-advice = Kirjoita jokainen kortti omalle rivilleen otsikkorivin alle, tiedostoon tai taulukkoon, jonka nimi on kortin laji: { $kinds }.
deck-kinds-unread = Näitä ei ollut missään tiedostossa, joten ne pysyvät ennallaan: { $kinds }.
deck-columns-absent = { $kind }: kortit säilyttivät vanhat arvonsa, koska nämä sarakkeet puuttuivat: { $columns }.
deck-pictures-orphaned = Näillä oli kuva, mutta ne eivät ole millään rivillä: { $cards }. ”Opeta” kysyy, mitä kuvissa on.

## A place in a spreadsheet, which the messages below take as `$where`

deck-at-sheet = { $file }, taulukko ”{ $sheet }”
deck-at-row = { $sheet }, rivi { $row }
deck-at-column = { $row }, sarake ”{ $column }”
deck-at-card = kortti ”{ $card }”

## What is wrong there

deck-column-twice = { $where }: sarake on kahdesti. Jätä vain toinen.
deck-column-unknown = { $where }: sellaista saraketta ei ole. { $advice }
deck-column-left-out = { $where }: tuomari ei tunne saraketta, joten se jäi pois.
deck-row-too-long = { $where }, sarake { $column }: rivi on otsikkoriviä pidempi. Pane pilkun sisältävä nimi lainausmerkkeihin.
deck-cell-empty = { $where }: solu on tyhjä. { $advice }
deck-cell-missing = { $where }: sarake puuttuu. { $advice }
deck-cell-will-not-do = { $where }: ”{ $text }” ei kelpaa. { $advice }
deck-cell-unknown = { $where }: ”{ $text }” on tuntematon. { $advice }
deck-cell-unused = { $where }: ”{ $type }” ei käytä tätä solua. Tyhjennä se tai vaihda tyyppi.
deck-cell-id-reserved = { $where }: se tunnus on varattu tuomarille. Tyhjennä solu.
deck-cell-id-taken = { $where }: tunnus on jo käytössä ({ $holder }). Tyhjennä solu, jos kortti on eri, tai lisää kappalemäärää siellä.

## How to mend it, which the messages above take as `$advice`

deck-did-you-mean = Tarkoititko ”{ $word }”?
deck-use-one-of = Käytä jotakin näistä: { $words }.
deck-wants-name = Jokaisella kortilla on oltava nimi.
deck-wants-number = Anna kokonaisluku, joka on vähintään { $least } ja enintään { $most }.
deck-wants-columns = Lisää sarakkeet, joiden alussa on ”{ $start }”, kuten viedyssä taulukossa.
deck-wants-text = Täytä se.
deck-sheet-too-wide = { $sheet } sisältää yli { $most } saraketta.
deck-too-many-sheets = Tuomari lukee enintään { $most } taulukkoa kerrallaan. Poista taulukot, joissa ei ole kortteja.
deck-workbook-too-full = { $file } sisältää yli { $most } solua, arvoa ja tyyliä. Kopioi kortit uuteen työkirjaan tai tallenna ne CSV-muodossa.
