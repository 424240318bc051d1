### Model-translated, and not reviewed by a native speaker.

### Glossary: city = kaupunki; building = rakennus; market = tori; resource = raaka-aine; wood = puu;
### hydrocarbon = öljy; uranium = uraani; waste = jäte; forest = metsä; well = öljylähde; mine = kaivos;
### pile = pino; energy = energia; weather = sää; disaster = katastrofi; sabotage = sabotaasi;
### mission = tehtävä; tag = teema; used = käytetty; house deck = oma pakkamme.

## The game, and the ways to play it

klimato-blurb = Rakenna kaupunkisi auringon, tuulen tai naapurin savun voimalla.
klimato-way-dealt-hint = Tuomari jakaa oman pakkamme kortit ja laskee jokaisen maksun.
klimato-way-pad = Oikea peli
klimato-way-pad-hint = Pelatkaa kuten ennenkin. Kamera seuraa kaupunkeja, tai syötätte ne itse.
klimato-way-real = Tulostamasi tai syöttämäsi pakka
klimato-way-real-hint = Kamera lukee torin ja sään. Tehtävät pysyvät puhelimissa.
klimato-pile-buildings = Rakennukset, kaupungit ja katastrofit
klimato-field-world-end-all-lose = Kotisääntö: maailmanlopussa kaikki häviävät
klimato-field-missions = Tehtävät
klimato-hint-missions = Säännöt suosittelevat ensin muutamaa peliä ilman niitä.
klimato-field-sixth-ends = Kuudes rakennus päättää pelin
klimato-choice-sixth-ends = { $value ->
    [immediate] Heti
   *[full_round] Kierroksen jälkeen
}
klimato-field-no-needless-resources = Kotisääntö: maksuun ei saa käyttää ylimääräistä

## The buzzer

klimato-call-impact = Vahinko
klimato-call-disaster = Katastrofi
klimato-call-last-turns = Viimeiset vuorot

## Names for things

klimato-resources = Raaka-aineet
klimato-buildings = Rakennukset
klimato-cities = Kaupungit
klimato-disasters = Katastrofit
klimato-missions = Tehtävät
klimato-city = Kaupunki
klimato-mission = Tehtävä
klimato-market = Tori
klimato-weather = Sää
klimato-cost = Hinta { $cost }
klimato-points = { $points } { $points ->
    [one] piste
   *[other] pistettä
}
klimato-co2-amount = { $co2 } CO2
# A resource, a weather, a kind of power or a tag, inside a sentence. An owner’s own word stays as it is.
klimato-word = { $word ->
    [wood] puu
    [hydrocarbon] öljy
    [uranium] uraani
    [waste] jäte
    [sun] aurinko
    [wind] tuuli
    [rain] sade
    [cloud] pilvet
    [resource] raaka-aine
    [weather] sää
    [autonomous] omavarainen
    [none] ei energiaa
    [sabotage] sabotaasi
    [nature] luonto
    [leisure] vapaa-aika
    [civic] palvelut
    [business] liike-elämä
   *[other] { $word }
}
# The same, and the piles, standing alone. $typed is the word itself with a capital.
klimato-label = { $word ->
    [wood] Puu
    [hydrocarbon] Öljy
    [uranium] Uraani
    [waste] Jäte
    [forest] Metsä
    [well] Öljylähde
    [mine] Kaivos
    [sun] Aurinko
    [wind] Tuuli
    [rain] Sade
    [cloud] Pilvet
    [disaster] Katastrofi
    [energy] Energia
    [nature] Luonto
    [leisure] Vapaa-aika
    [civic] Palvelut
    [business] Liike-elämä
   *[other] { $typed }
}
# So many cards of one resource.
klimato-amount = { $count ->
    [one] { $count } { klimato-word }
   *[other] { $count } { $word ->
        [hydrocarbon] öljyä
        [uranium] uraania
        [waste] jätettä
       *[wood] puuta
    }
}
klimato-the-pile = { $pile ->
    [forest] metsässä
    [well] öljylähteessä
   *[mine] kaivoksessa
}
klimato-from-pile = { $pile ->
    [forest] metsästä
    [well] öljylähteestä
   *[mine] kaivoksesta
}

## What a card says

klimato-sentence = { $text }.
klimato-named-card = { $card }: { $says }
klimato-says-wood = Antaa 1 energian ilman rakennustakin ja palaa metsäpinon alle.
klimato-says-kept = Jää kaupunkiin, joka sen käyttää: { $co2 ->
    [0] { $points }
   *[other] { $points } ja { $co2 } CO2
}.
klimato-says-cost = Hinta { $cost }.
klimato-says-points = { klimato-points }.
klimato-says-burns = Energiaa { $energy }, polttoaineena { $fuels }.
klimato-says-weather = Energiaa: { $yields }.
klimato-says-yield = { klimato-word } { $energy }
klimato-says-otherwise = muuten { $energy }
klimato-says-power = { $power ->
    [autonomous] Energiaa aina { $energy }.
    [sabotage] Tuhoaa minkä tahansa rakennuksen.
   *[none] Ei energiaa.
}
# The total that a disaster reads.
klimato-total = { $reads ->
    [worst_co2] yhden kaupungin CO2
    [uranium] käytettyä uraania
    [waste] käytettyä jätettä
    [buildings] rakennuksia
   *[co2] CO2
} on { $count }
klimato-says-band = Kun { klimato-total } tai yli: { $effects }
klimato-says-end-world = Tulee maailmanloppu.
klimato-victim = { $victim ->
    [active] Ostajan kaupunki
    [most_co2] Eniten CO2:ta tuottanut kaupunki
    [most_uranium] Eniten uraania käyttänyt kaupunki
    [most_waste] Eniten jätettä käyttänyt kaupunki
    [most_buildings] Kaupunki, jossa on eniten rakennuksia,
   *[all] Jokainen kaupunki
}
# Narrows the noun beside it to one sort, unless any will do. It brings its own space.
klimato-sort = { $word ->
    [any] { "" }
    [resource] raaka-aine
    [weather] sää
    [autonomous] omavarais
    [nature] luonto
    [leisure] vapaa-ajan{ " " }
    [civic] palvelu
    [business] liike
   *[other] ”{ klimato-word }”-
}
klimato-says-discard = { klimato-victim } menettää kädestä sokkona { $count } { $count ->
    [one] raaka-aineen
   *[other] raaka-ainetta
}.
klimato-says-destroy = { klimato-victim } menettää { $pick ->
    [every] kaikki { klimato-sort }rakennuksensa
    [highest_points] { $count ->
        [one] arvokkaimman { klimato-sort }rakennuksensa
       *[other] { $count } arvokkainta { klimato-sort }rakennustaan
    }
    [border] { $count ->
        [one] yhden { klimato-sort }rakennuksen reunalta
       *[other] { $count } { klimato-sort }rakennusta reunalta
    }
   *[owner_choice] { $count ->
        [one] yhden valitsemansa { klimato-sort }rakennuksen
       *[other] { $count } valitsemaansa { klimato-sort }rakennusta
    }
}.
# One condition of a mission.
klimato-goal = { $bound ->
    [at_least] Vähintään { $number }
    [at_most] { $number ->
        [0] Ei
       *[other] Enintään { $number }
    }
    [most] Eniten
   *[fewest] Vähiten
} { $where ->
    [all_cities] { klimato-goal-things } kaikissa kaupungeissa yhteensä
   *[own_city] { klimato-goal-things }
}
# What it counts. $single is yes where the number before it is 1.
klimato-goal-things = { $metric ->
    [co2] { $bound ->
        [most] CO2:ta
        [fewest] CO2:ta
       *[other] { $number ->
            [0] CO2:ta
            [1] CO2
           *[other] CO2
        }
    }
    [used] { $word ->
        [any] raaka-aine
       *[other] { klimato-word }
    }{ $bound ->
        [most] kortteja
        [fewest] kortteja
       *[other] { $number ->
            [0] kortteja
            [1] kortti
           *[other] korttia
        }
    } käytettynä
    [hand] { $word ->
        [any] raaka-aine
       *[other] { klimato-word }
    }{ $bound ->
        [most] kortteja
        [fewest] kortteja
       *[other] { $number ->
            [0] kortteja
            [1] kortti
           *[other] korttia
        }
    } kädessä
    [kinds] { $bound ->
        [most] eri rakennustyyppejä
        [fewest] eri rakennustyyppejä
       *[other] { $number ->
            [0] eri rakennustyyppejä
            [1] rakennustyyppi
           *[other] eri rakennustyyppiä
        }
    }
    [tags] { $bound ->
        [most] eri teemoja
        [fewest] eri teemoja
       *[other] { $number ->
            [0] eri teemoja
            [1] teema
           *[other] eri teemaa
        }
    }
   *[buildings] { klimato-sort }{ $bound ->
        [most] rakennuksia
        [fewest] rakennuksia
       *[other] { $number ->
            [0] rakennuksia
            [1] rakennus
           *[other] rakennusta
        }
    }
}

## What happens in a game

klimato-has-chosen = { $who } valitsee tehtävän.
klimato-passes = { $who } passaa.
klimato-draws = { $who } nostaa { klimato-from-pile }.
klimato-you-drew = Nostit kortin: { $card }.
klimato-buys = { $free ->
    [yes] { $who } ostaa: { $card }.
   *[no] { $who } ostaa: { $card }. Maksuna { $spent }.
}
# These three stand under a player’s name, as what they did last.
klimato-last-pass = passaa
klimato-last-draw = nostaa { klimato-from-pile }
klimato-last-build = ostaa: { $card }
# $points is a whole sentence, such as “Ada loses 2 points.”
klimato-stays-under = { $card }: { $word ->
    [hydrocarbon] öljy
    [uranium] uraani
   *[waste] jäte
} jää sen alle. { $points }
klimato-stays-in-city = Öljy jää kaupunkiin: { $points }
klimato-total-is = CO2 yhteensä: { $co2 }.
klimato-has-six = { $ends ->
    [immediate] { $who } on rakentanut kuusi rakennusta.
   *[full_round] { $who } on rakentanut kuusi rakennusta. Ellei jokin tuhoudu, muilla on enää yksi vuoro.
}
klimato-joins-market = Uutta torilla: { $card }.
klimato-weather-is = Sää: { klimato-word }.
klimato-strikes = Katastrofi: { $card }, kun { klimato-total }. { $effects }
klimato-harmless = Se on liian vähän aiheuttamaan vahinkoa.
# $cause is a disaster’s name, or one of the next two.
klimato-destroys = { $cause } iskee, ja { $who } menettää rakennuksen: { $card }. Se { $buried ->
    [yes] menee sääpinon alle
   *[no] poistuu pelistä
}.
klimato-destroys-dealt = { $cause } iski. { $who } menetti: { $card }, { klimato-points }.
klimato-the-sabotage = Sabotaasi
klimato-loses-resource = { $who } menettää raaka-aineen.
klimato-you-lost = Menetit kortin: { $card }.
klimato-why-it-ended = { $ending ->
    [six_buildings] Kaupunki säilytti kuusi rakennusta.
    [no_resources] Raaka-aineet loppuivat.
    [world_end] Katastrofi toi maailmanlopun.
   *[stopped] Peli lopetettiin kesken.
}
klimato-ends = { klimato-why-it-ended } Kaupungit lasketaan sellaisinaan.
klimato-everyone-loses = Tässä pöydässä se tarkoittaa, että kaikki häviävät.

## What the referee asks

klimato-ask-city = Minkä kaupungin { $who } sai?
klimato-ask-market = Mikä rakennus tulee torille?
klimato-ask-weather = Mikä sää nyt on? { $setting_up ->
    [yes] Jos päällä on katastrofi, pane se pinon alle.
   *[no] Jos päällä on katastrofi, käännä se.
}
klimato-ask-co2 = { $who } saa kaupunkiinsa kortin: { klimato-word }. Paljonko siinä on CO2:ta?
klimato-ask-manual = { $text } Isäntä kirjaa sen korjauksena.
klimato-ask-shared = Mikä on yhteinen tehtävä?
klimato-ask-secret = Minkä salaisen tehtävän { $who } piti?
klimato-ask-fulfilled = Täyttikö { $who } tehtävän ”{ $card }”? { $says }
klimato-done = Tehty
klimato-yes = Kyllä
klimato-no = Ei
klimato-no-mission = Ei mitään

## Why a move is refused

klimato-keep-one-of-two = Pidä alussa toinen kahdesta saamastasi tehtävästä.
klimato-no-such-loss = Katastrofi ei anna sinun valita niin.
klimato-weather-not-asked = Tuomari ei kysy nyt säätä.
klimato-turn-not-begun = Vuoro alkaa, kun pöytä on vastannut ja kaikki ovat valinneet.
klimato-not-your-turn = { $who } on vuorossa. Peli kulkee myötäpäivään: rakenna tai nosta.
klimato-no-pass-can-draw = Saat passata vasta, kun kaikki kolme raaka-ainepinoa ovat tyhjiä.
klimato-no-pass-can-buy = Voit vielä ostaa kortin, joten et saa passata.
klimato-pile-is-empty = { $pile ->
    [forest] Metsä
    [well] Öljylähde
   *[mine] Kaivos
} on tyhjä.
klimato-not-in-market = Se kortti ei ole torilla.
klimato-sabotage-needs-target = Sabotaasin on tuhottava rakennus. Valitse jokin mistä tahansa kaupungista.
klimato-out-of-reach = Voit käyttää omia rakennuksiasi ja kahta rajoillasi olevaa, kutakin kerran vuorossa.
klimato-wrong-fuel = { $card } ei toimi tällä raaka-aineella: { klimato-word }.
klimato-too-little-energy = { $card } vaatii energiaa { $cost }, ja tästä tulee vain { $energy }.
klimato-not-held = { $real ->
    [yes] Et ole voinut nostaa näitä: { $needs }.
   *[no] Kädessäsi ei ole näitä: { $needs }.
}
klimato-needless-resource = Tässä pöydässä et saa käyttää raaka-ainetta, jota maksu ei vaadi.
klimato-no-such-co2 = Mikään tämän pakan { klimato-word } ei tuota { $co2 } CO2:ta.
klimato-no-more-of-co2 = Kädessäsi ei enää ole tällaista korttia: { klimato-word }, { $co2 } CO2.
klimato-type-a-weather = Kirjoita sään nimi.
klimato-disaster-is-no-weather = Se on katastrofi eikä sää. Käännä se ja valitse sen nimi.
klimato-no-such-weather = Tässä pelissä ei ole sellaista säätä.

## The score

klimato-total-co2 = CO2 yhteensä
klimato-co2-in-city = Kaupungin CO2
klimato-points-lost = Raaka-aineiden miinuspisteet
klimato-line-used = Käytetty { klimato-amount }
klimato-line-empty = Tyhjä kaupunki
klimato-line-building = Rakennus { $number }
klimato-line-mission = Tehtävä: { $card }
klimato-unnamed-player = Pelaaja { $number }
klimato-beyond-pile = Siitä tulisi { klimato-amount }, mutta { klimato-the-pile } on vain { $size } korttia.
klimato-beyond-box = Siitä tulisi { $count } raaka-ainetta, mutta pelissä niitä on vain { $size }.
klimato-no-house-building = Omassa pakassamme ei ole rakennusta ”{ $given }”. Anna sen pisteet.

## The score pad

klimato-pad-burning = { $who } saa kaupunkiinsa poltetun öljyn.
klimato-pad-counted = Kaupunki laskettu: { $who }, { klimato-points }.
klimato-pad-answer-first = Kerro ensin, paljonko CO2:ta edellinen öljy tuotti.
klimato-pad-ending-first = Kerro ensin, miten peli päättyi.
klimato-pad-is-over = Peli on ohi. Isäntä voi vielä korjata kaupunkia.
klimato-pad-not-counted = { $who } on vielä laskematta.
klimato-pad-not-ended = Peli ei ole päättynyt.
klimato-pad-plays-on = Peli ei ole päättynyt, vaan se jatkuu.

## What a correction does, or why it cannot be made

klimato-city-changes = { $who }: { $what ->
    [co2] CO2
    [hand] käsikortit
    [row] rakennukset
    [missions] tehtävät
    [shared] yhteinen tehtävä
    [secret] salainen tehtävä
    [uranium] uraani
    [waste] jäte
   *[hydrocarbon] öljy
} ennen { $before }, nyt { $after }.
klimato-table-changes = { $what ->
    [forest] Metsä
    [well] Öljylähde
    [mine] Kaivos
    [weather] Sää
   *[ending] Pelin loppu
}: ennen { $before }, nyt { $after }.
klimato-nothing-changes = Mikään ei muutu.
klimato-co2-alone = Pisteet eivät muutu: kaupungissa on öljyä yhä { $count }, ja jokainen maksaa 2 pistettä.
klimato-no-buildings = ei yhtään
klimato-weather-unknown = tuntematon
klimato-outcome = { $done ->
    [yes] täytetty
   *[no] täyttämättä
}
klimato-ending-name = { $ending ->
    [six_buildings] kuusi rakennusta
    [no_resources] raaka-aineet lopussa
    [world_end] maailmanloppu
   *[stopped] keskeytys
}
klimato-missed-draw = { $who } nosti { klimato-from-pile }. Käsikortit: ennen { $before }, nyt { $after }.
klimato-leaves-market = { $card } ei ole torilla.
klimato-weather-renamed = Sää ”{ $before }” on nyt kaikissa korteissa ”{ $after }”.
klimato-the-table = Pöytä
klimato-building-replaced = { $who } vaihtaa rakennuksen: ennen { $before }, nyt { $after }.
klimato-building-added = { $who } saa rakennuksen: { $card }.
klimato-shared-named-again = Yhteinen tehtävä nimetään uudelleen.
klimato-secret-named-again = { $who } nimeää salaisen tehtävänsä uudelleen.
klimato-ending-undone = Se kumoaa pelin lopun, ja peli jatkuu.
klimato-answer-first = Vastaa ensin tuomarin kysymykseen.
klimato-no-longer-matters = Peli on päättynyt, joten sillä ei ole enää väliä.
klimato-dealt-cards-are-right = Tuomari jakaa ne kortit, joten ne eivät voi olla väärin. Kumoa mieluummin siirto.
klimato-not-drawn-so-many = { $who } ei ole nostanut niin montaa. Kirjaa mieluummin unohtunut nosto.
klimato-not-so-many-buildings = Siinä kaupungissa ei ole niin monta rakennusta.
klimato-no-such-building = Pakassa ei ole sellaista rakennusta.
klimato-city-is-full = Siinä kaupungissa on jo kuusi rakennusta.
klimato-no-further-turn = Siinä kaupungissa on kuusi rakennusta, joten se ei enää saa vuoroa.
klimato-judged-once-over = Tehtävät arvioidaan vasta pelin päätyttyä.
klimato-has-no-mission = { $who } pelaa ilman { $role ->
    [shared] yhteistä
   *[secret] salaista
} tehtävää.
klimato-no-missions = Tässä pelissä ei ole tehtäviä.
klimato-named-once-over = Salaiset tehtävät nimetään vasta pelin päätyttyä.

## Under the camera

klimato-zone-market-hint = Kuusi rakennusta kahdessa kolmen rivissä
klimato-zone-weather-hint = Sääpino. Käännä katastrofi sen päälle
klimato-zone-spend = Maksu
klimato-zone-spend-hint = Pane maksuun käyttämäsi raaka-aineet tähän kuvapuoli ylös
klimato-zone-city-hint = Pistelehtiötä varten: pane yksi kaupunki tähän
klimato-camera-flip = Käännä sääkortti torin tyhjään paikkaan.
klimato-camera-lay-market = Pane kuusi rakennusta Tori-alueelle.
klimato-camera-turn-disaster = Katastrofi! Käännä se pinon päälle.
klimato-camera-lay-weather = Pane sääpino Sää-alueelle.
klimato-camera-bury-disaster = Pane katastrofi pinon alle.
klimato-camera-new-weather = Peli ei tunne tätä säätä. Nimeä se napauttamalla ”Muu sää”.
klimato-camera-missing = Kamera ei näe torilla näitä: { $cards }. Vuorossa ostetaan vain yksi kortti.
klimato-camera-buying = { $who } ostaa: { $card }. { $then ->
    [take_back] Siinä on liikaa: ota osa takaisin tai maksa puhelimella.
    [spend] Pane raaka-aineet Maksu-alueelle.
   *[phone] Viimeistele osto puhelimella.
}
klimato-camera-too-little = { $card } vaatii energiaa { $cost }, eikä { $spent } riitä.
klimato-camera-fed = { $card }: { klimato-word }
klimato-camera-which-end = { $who } ostaa: { $count ->
    [0] { $card }
   *[other] { $card } ({ $fed })
}. Kumpaan päähän?
klimato-at-my-end = { $end ->
    [left] Osta vasemmalle
   *[right] Osta oikealle
}

## What is wrong or odd about a deck

klimato-burns-nothing = Raaka-ainerakennus tarvitsee jotakin kohtaan ”Polttoaine”.
klimato-weather-is-disaster = Säällä ei voi olla samaa nimeä kuin katastrofilla. Nimeä toinen pakassa uudelleen.
klimato-too-few-cards = Jakoon tarvitaan { $kind ->
    [cities] kaupunkeja
    [resources] raaka-aineita
    [missions] tehtäviä
   *[buildings] rakennuksia
} { $need }, ja pakassa on { $have }. Lisää niitä tai pelaa oikeilla korteilla.
klimato-odd-pile = Oikeassa pelissä { klimato-the-pile } on { $size } korttia, tässä { $count }.
klimato-odd-no-waste = Sääntöjen mukaan joka pinossa on jätettä, mutta { klimato-the-pile } sitä ei nyt ole.
klimato-odd-no-end = Sääntöjen mukaan katastrofi voi tuoda maailmanlopun, mutta tässä mikään ei tuo.
klimato-odd-back = { $card } näyttää takapuolellaan sään ”{ $weather }”, mutta mikään rakennus ei toimi sillä säällä.
klimato-odd-front = { $card } toimii säällä ”{ $weather }”, mutta sitä ei ole minkään kortin takana.
klimato-odd-guess = Tarkoititko ”{ $weather }”?

## The form for a card

klimato-field-pile = Pino
klimato-choice-pile = { $value ->
    [forest] Metsä
    [well] Öljylähde
   *[mine] Kaivos
}
klimato-field-type = Laji
klimato-choice-type = { $value ->
    [wood] Puu
    [hydrocarbon] Öljy
    [uranium] Uraani
   *[waste] Jäte
}
klimato-field-co2 = CO2 käytettäessä
klimato-hint-co2 = Öljy tuottaa vähintään 1.
klimato-field-points = Pisteet
klimato-field-power = Voimanlähde
klimato-choice-power = { $value ->
    [resource] Raaka-aine
    [weather] Sää
    [autonomous] Omavarainen
    [sabotage] Sabotaasi
   *[none] Ei mitään
}
klimato-field-energy = Energia
klimato-hint-energy = Säärakennus: mitä se antaa muulla säällä.
klimato-field-burns = Polttoaine
klimato-hint-burns = Raaka-ainerakennukselle.
klimato-choice-burns = { klimato-choice-type }
klimato-field-weathers = Energia sään mukaan
klimato-field-weather = Sää
klimato-choice-weather = { klimato-choice-back }
klimato-field-yield = Energia
klimato-field-tags = Teemat
klimato-hint-tags = Sanoja, joihin tehtävät ja katastrofit viittaavat.
klimato-choice-tags = { klimato-choice-of }
klimato-field-cost = Hinta energiana
klimato-field-back = Sää takapuolella
klimato-choice-back = { $value ->
    [sun] aurinko
    [wind] tuuli
    [rain] sade
    [cloud] pilvet
    [disaster] katastrofi
   *[other] { $value }
}
klimato-field-reads = Mikä summa ratkaisee
klimato-hint-reads = Pahin CO2 on likaisimman kaupungin CO2.
klimato-choice-reads = { $value ->
    [worst_co2] Pahin CO2
    [uranium] Uraani
    [waste] Jäte
    [buildings] Rakennukset
   *[co2] CO2
}
klimato-field-effects = Vaikutukset
klimato-choice-effects = { $value ->
    [destroy] Tuhoa
    [discard] Poista kädestä
    [end_world] Maailmanloppu
   *[manual] Käsin
}
klimato-field-minimum = Tästä summasta alkaen
klimato-hint-minimum = Vain korkein saavutettu pätee.
klimato-field-who = Keneen osuu
klimato-choice-who = { $value ->
    [active] Vuorossa oleva
    [most_co2] Eniten CO2:ta
    [most_uranium] Eniten uraania
    [most_waste] Eniten jätettä
    [most_buildings] Eniten rakennuksia
   *[all] Kaikki
}
klimato-field-count = Määrä
klimato-field-targets = Mitkä rakennukset
klimato-hint-targets = { klimato-hint-of }
klimato-choice-targets = { klimato-choice-of }
klimato-field-pick = Valinta
klimato-choice-pick = { $value ->
    [border] Reunalta
    [highest_points] Eniten pisteitä
    [every] Kaikki
   *[owner_choice] Omistaja valitsee
}
klimato-field-text = Teksti
klimato-field-conditions = Ehdot
klimato-choice-conditions = { $value ->
    [at_least] Vähintään
    [at_most] Enintään
    [most] Eniten
    [fewest] Vähiten
   *[manual] Käsin
}
klimato-field-metric = Mitä lasketaan
klimato-hint-metric = Tyypeistä ja teemoista lasketaan kaupungin erilaiset.
klimato-choice-metric = { $value ->
    [co2] CO2
    [used] Käytetyt
    [kinds] Tyypit
    [tags] Tunnisteet
    [hand] Käsikortit
   *[buildings] Rakennukset
}
klimato-field-of = Mitkä
# The owner types these words as they are stored, so they stay in English.
klimato-hint-of = ”kaikki”, voimanlähde, raaka-aine, sää tai teema.
klimato-choice-of = { $value ->
    [any] kaikki
    [resource] raaka-aine
    [weather] sää
    [autonomous] omavarainen
    [none] ei energiaa
    [wood] puu
    [hydrocarbon] öljy
    [uranium] uraani
    [waste] jäte
    [nature] luonto
    [leisure] vapaa-aika
    [civic] palvelut
    [business] liike-elämä
   *[other] { klimato-choice-back }
}
klimato-field-number = Luku
klimato-field-where = Missä
klimato-choice-where = { $value ->
    [all_cities] Kaikki kaupungit
   *[own_city] Oma kaupunki
}

## Our house cards. They are not the publisher’s, and their names may be adapted freely

card-plastic-waste = Muovijäte
card-hydrocarbon = Öljy
card-oil-lobbyist = Öljylobbari
card-mining-lobbyist = Kaivoslobbari
card-diesel-generator = Aggregaatti
card-gas-turbine = Kaasuturbiini
card-oil-furnace = Öljykattila
card-old-king-smokestack = Vanha savupiippu
card-pocket-reactor = Taskureaktori
card-twin-reactor = Tuplareaktori
card-tiled-stove = Kaakeliuuni
card-sawmill = Saha
card-recycling-yard = Jäteasema
card-incinerator = Polttolaitos
card-anything-boiler = Sekakattila
card-solar-balcony = Parvekepaneeli
card-solar-meadow = Aurinkoniitty
card-mirror-tower = Peilitorni
card-garden-windmill = Pihamylly
card-ridge-turbines = Tunturimyllyt
card-offshore-wind = Merituulipuisto
card-water-wheel = Vesiratas
card-river-weir = Jokipato
card-great-dam = Suurpato
card-kite-farm = Leijatarha
card-pedal-gym = Polkusali
card-biogas-dairy = Biokaasutila
card-tide-mill = Vuorovesimylly
card-hot-springs = Kuumat lähteet
card-allotments = Viljelypalstat
card-bee-orchard = Mehiläistarha
card-wildlife-park = Eläinpuisto
card-corner-cafe = Kulmakahvila
card-funfair = Tivoli
card-stadium = Stadion
card-library = Kirjasto
card-tramway = Raitiotie
card-hospital = Sairaala
card-skyscraper = Pilvenpiirtäjä
card-spaceport = Avaruusasema
card-wrecking-crew = Purkuryhmä
card-planning-objection = Kaavavalitus
card-trained-beavers = Koulutetut majavat
card-sootham = Nokela
card-atomdale = Atomilaakso
card-timberton = Tukkila
card-brightwell = Paistela
card-gusterly = Puuskala
card-weirford = Patokoski
card-heatwave = Helleaalto
card-flood = Tulva
card-hurricane = Hirmumyrsky
card-meltdown = Ydinturma
card-clean-sheet = Puhtaat paperit
card-oil-baron = Öljyparoni
card-atomic-age = Atomiaika
card-nothing-wasted = Ei mitään hukkaan
card-weather-watcher = Sääprofeetta
card-heavy-industry = Raskas teollisuus
card-good-life = Hyvä elämä
card-a-bit-of-everything = Vähän kaikkea
card-off-the-grid = Irti verkosta
card-garden-city = Puutarhakaupunki
card-smoke-signals = Savumerkit

## A phone and the table screen

klimato-progress = { $text } (nyt { $count })
klimato-mission-role = { $shared ->
    [yes] kaikille
   *[no] salainen
}
klimato-missions-heading = Tehtävät: 8 pistettä kukin
klimato-your-turn = Vuorosi: { $may ->
    [draw] rakenna tai nosta
    [build] rakenna
   *[pass] passaa
}
klimato-waiting-for = { $more ->
    [0] Vuorossa: { $name }
    [one] Vuorossa: { $name } ja { $more } muu
   *[other] Vuorossa: { $name } ja { $more } muuta
}
klimato-draw = Nosta { klimato-from-pile }
klimato-left = { $count } jäljellä
klimato-draw-left = { klimato-draw }: { klimato-left }
klimato-pass = Passaa
klimato-your-hand = Kätesi
klimato-on-the-table = { $count ->
    [0] tyhjä
   *[other] { $count } pöydällä
}
klimato-keep-one = Pidä yksi salainen tehtävä
klimato-keep-it = Pidä tämä
klimato-which-loss = Katastrofi vie sinulta rakennuksen. Minkä?
klimato-give-up = Luovu: { $card }
klimato-tap-a-building = Napauta rakennusta
klimato-tip-last-round = Yhdessä kaupungissa on kuusi rakennusta. Ellei sabotaasi tai katastrofi vie jotakin, tämä on viimeinen kierros.
klimato-tip-market = Kortteihin, joissa on ✓, sinulla on nyt varaa. Naapurisi saavat käyttää kaupunkisi kumpaakin päätä.
klimato-sabotage = Sabotaasi
klimato-city-of = Kaupunki: { $name }
klimato-away = poissa
klimato-in-hand = { $count } kädessä
klimato-building-count = { $count } { $count ->
    [one] rakennus
   *[other] rakennusta
}
klimato-the-disasters = Katastrofit
klimato-sky-weather = sää
klimato-sky-next = ennuste
klimato-sky-free = ilmaisenergia
klimato-empty-place = Tyhjä
klimato-for-free = ilmainen
klimato-another-weather = Muu sää
klimato-weather-shown = Kortissa näkyvä sää
klimato-weather-said = Joku muu kertoi jo sään.
klimato-that-weather = Tämä on sää

## Buying a card

klimato-way = { $real ->
    [yes] Tarvitaan { $needs }
   *[no] Maksu: { $needs }
}
klimato-way-free = Ilmainen
klimato-you = Sinä
klimato-adds-co2 = CO2 +{ $unsure ->
    [yes] { $least }–{ $most }
   *[no] { $most }
}
klimato-no-side-effects = Ei seurauksia
klimato-cancel = Peruuta
klimato-adjust = Muokkaa
klimato-choose-target = Valitse tuhottava
klimato-destroy-what = Minkä tuhoat?
klimato-destroy = Tuhoa: { $card }
klimato-pay-for = Maksa: { $card }
klimato-burner = { $own ->
    [yes] { $card } (oma)
   *[no] { $card } ({ $name })
}: energiaa { $energy }
klimato-fuel-with-co2 = { $label }, { $co2 } CO2
klimato-off = Pois
klimato-bare-wood = Puu ilman rakennusta
klimato-energy-so-far = Energiaa { $energy }/{ $cost }, josta ilmaista { $free }

## The score pad’s pages

klimato-whose-hydrocarbon = Öljyä poltetaan. Kenen kaupungissa?
klimato-stays-with = { $name } saa öljyn
klimato-go-to-count = Siirry loppulaskentaan
klimato-how-did-it-end = Miten peli päättyi?
klimato-ending-choice = { $ending ->
    [six_buildings] Kuusi rakennusta
    [no_resources] Kukaan ei voi pelata
    [world_end] Maailmanloppu
    [stopped] Keskeytettiin
   *[none] Peli ei ole päättynyt
}
klimato-pad-total = CO2 yhteensä
klimato-tip-pad = Pelatkaa kuten ennenkin. Kun katastrofi kysyy CO2:n summaa, se näkyy tässä.
klimato-tip-count = Laskekaa jokainen kaupunki.
klimato-waiting-for-counts = Odotetaan muita. Napauta nimeä, jos lasket hänen puolestaan.
klimato-counted = { $counted ->
    [yes] ✓ Laskettu
   *[no] Laskematta
}
klimato-tap-points = Napauta rakennusten pisteet
klimato-keypad = Rakennuksen pisteet
klimato-take-back = Poista viimeisin rakennus
klimato-another-number = Muu luku
klimato-its-points = Rakennuksen pisteet
klimato-add-it = Lisää
klimato-used = { $fuel ->
    [uranium] Käytetty uraani
    [waste] Käytetty jäte
   *[hydrocarbon] Käytetty öljy
}
klimato-missions-fulfilled = Täytetyt tehtävät
klimato-photo = Kuva
klimato-count-city = Laske kaupunki
klimato-count-empty = Laske tyhjänä

## The score pad under a camera

klimato-kept-in-city = Kaupunkiin jää { klimato-word }: { $points }
klimato-pad-using = { $who } saa kaupunkiinsa raaka-aineen: { klimato-word }.
klimato-pad-counted-already = Kamera laski tämän jo: { $who }, { klimato-word }. Jos niitä on toinenkin, napauta uudelleen.
klimato-pad-loses = { $who } menettää rakennuksen: { $card }.
klimato-pad-scored = Kaupungit on laskettu sellaisina kuin kamera ne näki.
klimato-pad-no-camera = Kamera ei ole nähnyt tätä pöytää. Laskekaa jokainen kaupunki lopuksi.
klimato-pad-every-city = Anna kaikki { $count } kaupunkia.
klimato-pad-no-such-card = Pakassa ei ole korttia ”{ $given }”, joka voisi olla siinä.
klimato-pad-no-more = Pakassa ei ole enempää tätä korttia: { $card }.
klimato-pad-unread = { $who }: kaupungissa on nimeämätön kortti. Napauta sitä tai laske käsin.
klimato-pad-too-many = { $who }: rakennuksia on { $count }, mutta kaupunkiin mahtuu kuusi. Napauta ylimääräistä.
klimato-camera-lost-sight = Kamera ei enää näe näitä: { $cards }. { $who } menettää niiden pisteet.
klimato-camera-who-built = { $card } lähti torilta, eikä kamera näe sitä missään kaupungissa. Kuka sen rakensi?
klimato-camera-no-city = Kamera ei näe kaupunkikorttia näillä: { $names }. Pankaa se pöytään uudelleen tai lisätkää se plusmerkillä.
klimato-camera-short-market = Kamera näkee torin kuudesta kortista { $count }. Täyttäkää aukko tai pankaa kortit väljemmin.
klimato-camera-still-there = On yhä paikallaan
klimato-camera-lost = Kamera ei seuraa peliä. Tällaisena se näki pöydän viimeksi.
klimato-tip-live = Pelatkaa kuten ennenkin. Napauta käytettyä raaka-ainetta, jota ei laskettu, tai väärää rakennusta.
klimato-tip-check = Onko kaupungissa virhe? Napauta rakennusta, plusmerkkiä tai raaka-aineita.
klimato-unread = Nimeämätön kortti
klimato-out-of-sight = Ei näy, mutta lasketaan yhä: { $cards }
klimato-beyond-reach = Nyt liian kallis
klimato-tucks = Jäikö raaka-aine piiloon? Napauta sitä nimen alta.
klimato-tucked-with = { $name } saa raaka-aineen: { klimato-word }
klimato-kept-in = Käytetyt raaka-aineet: { $name }
klimato-missions-of = Täytetyt tehtävät: { $name }
klimato-add-at = { $end ->
    [left] Lisää vasemmalle: { $name }
   *[right] Lisää oikealle: { $name }
}
klimato-not-in-city = Se ei ole tässä kaupungissa
klimato-belongs-to = { $name } omistaa sen
klimato-it-is-another = Se on toinen rakennus:
klimato-end-now = { $ending ->
    [world_end] Maailma loppui: laske
   *[six_buildings] Kuusi kesti kierroksen: laske
}
klimato-final-score = Lopputulos
klimato-by-hand = Laske käsin
klimato-back-to-camera = Takaisin kameran lukuihin

## The forms for corrections

klimato-fix-used = Käytetyt raaka-aineet
klimato-fix-with-hydrocarbons = Korjaa öljyjen määrä samalla, −2 pistettä kukin
klimato-fix-building = Rakennus
klimato-fix-place = Monesko vasemmalta
klimato-fix-cards = Kortteja
klimato-fix-it-is = Oikea sää
klimato-fix-shared = Yhteinen tehtävä: { $card }
klimato-fix-city = Laskettu kaupunki
klimato-fix-ending = Pelin loppu
klimato-fix-how-it-ended = Miten peli päättyi
klimato-fix-which = Mikä
klimato-fix-destroy = Poista rakennus
klimato-fix-add-building = Lisää tai vaihda rakennus
klimato-fix-card = Kortti
klimato-fix-instead = Se korvaa siinä olevan rakennuksen
klimato-fix-hand = Käsikortit
klimato-fix-drew = Unohtunut nosto
klimato-fix-from = Mistä
klimato-fix-piles = Pinot
klimato-fix-market = Torin kortti
klimato-fix-which-card = Mikä on väärin?
klimato-fix-weather = Sää
klimato-fix-rename = Väärin kirjoitettu sää
klimato-fix-should-be = Pitäisi olla
klimato-fix-secret = Salainen tehtävä
klimato-fix-mission = Tehtäväkortti
klimato-fix-whose = Kenen on väärin?
klimato-fix-the-shared = Yhteinen
klimato-fix-turn = Kenen vuoro

## The rules in brief

klimato-guide-aim = Tavoite
klimato-guide-aim-text = Rakenna kaupunki, jolla on eniten pisteitä.
klimato-guide-turn = Tee vuorollasi yksi asia
klimato-guide-turn-text = Nosta raaka-aine metsästä, öljylähteestä tai kaivoksesta. Tai osta kortti torilta ja lisää se kaupunkisi jompaankumpaan päähän.
klimato-guide-pay = Maksa energialla
klimato-guide-pay-text = Laske yhteen omat rakennuksesi, kummankin naapurin lähin rakennus ja 1 jokaisesta puusta. Osa rakennuksista tarvitsee raaka-aineen, osa oikean sään.
klimato-guide-burn = Poltettu jää kaupunkiin
klimato-guide-burn-text = Öljy maksaa 2 pistettä ja lisää CO2:ta, uraani maksaa 1. Jätteestä saa 1. Ne jäävät kaupunkiin, jonka rakennus ne käytti, vaikka se olisi naapurin. Vain puu palaa metsäpinon alle.
klimato-guide-sabotage = Sabotaasi
klimato-guide-sabotage-text = Osta sabotaasi ja tuhoa heti rakennus mistä tahansa kaupungista, vaikka omastasi. Kaupunki pitää käyttämänsä raaka-aineet.
klimato-guide-weather = Sää ja katastrofit
klimato-guide-weather-text = Jokainen osto vaihtaa sään. Mitä enemmän CO2:ta on, sitä pahemmin katastrofi iskee. Kuka tahansa saa katsoa ennusteen: seuraavan kortin sään, muttei sen rakennusta.
klimato-guide-end = Loppu
klimato-guide-end-text = Kun jollakulla on yhä kuusi rakennusta seuraavan vuoronsa alkaessa, katastrofi tuo maailmanlopun tai kaikki kolme pinoa ovat tyhjiä eikä kukaan voi ostaa. Saat passata vain, jos et voi nostaa etkä ostaa.
klimato-guide-score = Pisteet
klimato-guide-score-text = Laske yhteen rakennuksesi, kaupungissasi käytetyt raaka-aineet ja 8 jokaisesta täytetystä tehtävästä. Tehtävät ovat kokeneille: yksi on yhteinen ja yksi oma salaisuutesi.
klimato-guide-cards = Omat korttimme
klimato-guide-cards-text = Ilman kortteja tai tulostetuilla korteilla pelaatte omalla pakallamme. Se ei ole julkaisijan pakka.

## Setting the table

klimato-check-market = Sekoittakaa 39 rakennusta ja pankaa kuusi kuvapuoli ylös toriksi.
klimato-check-disasters = Sekoittakaa neljä katastrofia loppujen joukkoon. Pino tulee sääpuoli ylöspäin.
klimato-check-resources = Sekoittakaa metsä, öljylähde ja kaivos, kukin kuvapuoli alaspäin.
klimato-check-cities = Jakakaa kaupunkikortti kaikille { $players } pelaajalle.
klimato-check-missions = Jos pelaatte tehtävillä: kääntäkää yksi yhteiseksi ja jakakaa kaksi jokaiselle. Kukin pitää yhden.
klimato-check-rows = Jos käytätte kameraa, pankaa kukin kaupunki yhteen riviin pelaajansa eteen ja tori keskelle.
klimato-check-strips = Jos käytätte kameraa, pankaa sen alle liuskat Tori, Sää ja Maksu.

## In the spotlight, and at the end

klimato-lit-fallen = Tuhoutui: { $card }
klimato-lit-sabotage = { $who } sabotoi!
klimato-lit-sixth = Kuusi rakennusta!
klimato-lit-next-door = { $word ->
    [waste] { $who } kierrättää naapurissa
   *[other] { $who } saastuttaa naapurissa
}
klimato-fate = { $sky ->
    [ended] Maailmanloppu tuli
    [brink] Planeetta kestää juuri ja juuri
    [smoky] Planeetta elää savun alla
   *[clear] Taivas pysyy kirkkaana
}
klimato-fate-struck = { $card } iski, kun { klimato-total }.
klimato-fate-co2 = { $stopped ->
    [yes] Kun lopetitte, kaupungit olivat päästäneet { $co2 } CO2.
   *[no] Kaupungit päästivät yhteensä { $co2 } CO2.
}

## What a tap explains

klimato-about-power = { $power ->
    [resource] Se antaa energiaa vain, jos syötät sille raaka-aineen kädestäsi.
    [weather] Sen energia on ilmaista ja riippuu säästä.
    [autonomous] Sen energia on ilmaista joka vuorolla.
    [sabotage] Se käytetään heti mihin tahansa kaupunkiin, eikä se vie paikkaa omastasi.
   *[none] Se antaa vain pisteitä ja suojaa takanaan olevaa rakennusta naapurilta.
}
klimato-about-fuel = { $word ->
    [wood] Puu antaa yksinään 1 energian, sopivassa rakennuksessa enemmän. Se ei maksa pisteitä ja palaa metsäpinon alle.
    [hydrocarbon] Öljy käyttää sitä polttavaa rakennusta. Se maksaa 2 pistettä ja lisää CO2:ta.
    [uranium] Uraani käyttää reaktoria. Se maksaa 1 pisteen.
   *[waste] Jäte käyttää sopivaa rakennusta ja antaa 1 pisteen. Sitä on joka pinossa.
}
klimato-about-pile = { $pile ->
    [forest] Enimmäkseen puuta: 1 energia ilman rakennustakin, ei haittaa.
    [well] Enimmäkseen öljyä: vaatii rakennuksen, maksaa 2 pistettä ja lisää CO2:ta.
   *[mine] Enimmäkseen uraania: vaatii reaktorin ja maksaa 1 pisteen.
}
klimato-threat = Nyt kun { klimato-total }, { $threat ->
    [end] maailma loppuisi.
    [harm] tulisi vahinkoa.
   *[none] mitään ei tapahtuisi.
}
klimato-about-border = Se on kaupunkinsa päässä, joten sen puolen naapurikin saa käyttää sitä.
klimato-about-neighbour = { $name } on tämän puolen naapuri ja saa käyttää tämän pään rakennusta.
klimato-about-kept = Käytetty raaka-aine jää rakennuksen kaupunkiin ja lasketaan sille, käyttipä sen kuka tahansa.
klimato-about-hand = Käden raaka-aineet ovat salaisia. Ne lasketaan vasta käytettyinä.
klimato-about-weather = Sää määrää, mitä siniset rakennukset antavat. Osto maksetaan nykyisellä säällä, ja sitten sää vaihtuu.
klimato-in-this-weather = Tällä säällä:
klimato-gives = { $card }: energiaa { $energy }
klimato-about-free = Ilmaisenergia ei vaadi raaka-ainetta. Sen saa joka vuorolla, eikä sitä voi säästää.
klimato-about-reach = Ensin ilmaisenergia, sitten kunkin raaka-aineen tuoma lisä. ⇄ on naapurin rakennus.
klimato-about-co2 = Jokainen poltettu öljy lisää CO2:ta pysyvästi. Mitä enemmän sitä on, sitä pahemmin katastrofi iskee, aina maailmanloppuun asti.
klimato-disaster-next = Seuraava osto laukaisee katastrofin.
klimato-too-dear = Hinta on { $cost }. Ilmaisenergiaa on { $free }, eivätkä raaka-aineesi riitä loppuun.

## The player aid, and the pad's count

klimato-aid-turn = Nosta raaka-aine tai osta kortti.
klimato-aid-draw = Nosta yksi raaka-aine.
klimato-aid-buy = Tai osta kortti omilla rakennuksilla, naapurien lähimmillä ja puulla. Käännä sitten sääkortti torille.
klimato-aid-end = Peli päättyy, kun kuusi rakennusta kestää kierroksen. Katastrofikin voi päättää sen.
klimato-aid-wood = Puu antaa 1 energian ja palaa pinoon.
klimato-none-burnt = Ei vielä poltettua
klimato-over-when = Päättyikö peli? Napauta syytä.
klimato-then-the-sum = Lopuksi rakennusten pisteet yhteensä
klimato-tens = Kymmenet
klimato-add-up = Laske puolestani
klimato-give-the-sum = Anna summa

## The slides

klimato-slide-turn = Nosta tai rakenna
klimato-slide-turn-text = Nosta vuorollasi raaka-aine tai osta torilta kortti kaupunkiisi. Eniten pisteitä ★ kerännyt kaupunki voittaa.
klimato-slide-draw = Nosta
klimato-slide-build = tai rakenna
klimato-slide-our-cards = Omat korttimme, eivät julkaisijan
klimato-slide-pay-text = Laske rakennustesi energia ja 1 joka puusta. Osa tarvitsee raaka-aineen, osa oikean sään. Ylijäämä menetetään.
klimato-slide-borders = Naapurit jakavat
klimato-slide-borders-text = Kaupunki on rivi, joka kasvaa päistään. Saat käyttää kummankin naapurin lähintä rakennusta, ja he sinun.
klimato-slide-burn-text = Öljy, uraani ja jäte jäävät kaupunkiin, jonka rakennus ne käytti, ja lasketaan sille. Vaikka polttaja olisi naapuri!
klimato-slide-weather-text = Jokainen osto vaihtaa sään ja voi tuoda katastrofin. Kun CO2 kasvaa, se tuhoaa rakennuksia tai koko maailman.
klimato-slide-end = Kuusi rakennusta riittää
klimato-slide-end-text = Pidä kuusi pystyssä kierroksen ajan, vaikka sabotaasi voi tuhota niistä yhden. { $missions ->
    [yes] Laske rakennukset, käytetyt raaka-aineet ja 8 tehtävästä.
   *[no] Laske sitten rakennukset ja käytetyt raaka-aineet.
}

## Tips for a first game

klimato-coach-buy = Nosta raaka-aine tai osta kortti. { $card } on hyvä alku, ja ilmaisenergiasi riittää. Napauta sitä.
klimato-coach-draw = Kortit maksavat energiaa. Nosta { klimato-from-pile }: silloin { $card } antaa sinulle { $energy }.
klimato-coach-wood = Kortit maksavat energiaa, ja sinulla on sitä vasta vähän. Nosta metsästä: joka puu antaa 1 lisää.
klimato-coach-market = Voit maksaa kortit, joissa on ✓. Energia auttaa alussa, pisteet ratkaisevat lopussa.
klimato-coach-burn = Öljy maksaa rakennuksen omistajalle 2 pistettä. Sen CO2 pahentaa katastrofeja, jopa maailmanlopuksi.
klimato-coach-uranium = Uraani maksaa reaktorin omistajalle 1 pisteen, ja katastrofikin voi laskea sen.
klimato-coach-ends = Rakenna kaupunkisi jompaankumpaan päähän. Sen puolen naapuri käyttää sitten uutta rakennusta, ei enää vanhaa.
klimato-coach-border = { $card } on naapurinkin käytössä, ja sinä menetät pisteet. Estä se rakentamalla viereen.
klimato-coach-weather = Jokainen osto vaihtaa sään ja samalla ilmaisenergiasi. Napauta säätä tai mitä vain, niin näet lisää.
klimato-coach-co2 = Sääpinossa piilee katastrofeja, jotka vievät raaka-aineita tai rakennuksia. Napauta CO2, niin näet uhkat.
klimato-coach-disaster = Seuraavana on katastrofi: osto laukaisee sen, nosto ei. Napauta sitä, niin näet, mitä voi tulla.
klimato-coach-dire = Jos { $card } iskee nyt, maailma loppuu ja kaupungit lasketaan sellaisinaan.
klimato-coach-sabotage = { $card } on sabotaasi. Sen ostaja tuhoaa minkä tahansa rakennuksen, ehkä parhaasi.
klimato-coach-six = Kuusi rakennusta yhdessä kaupungissa tuo lopun. Käteen jääneistä raaka-aineista ei saa mitään, joten käytä ne ajoissa.
klimato-coach-mission = Lopussa täyttyvä tehtävä antaa 8 pistettä, eikä muuten maksa mitään. Pidä se, joka sopii kaupunkiisi.
klimato-coach-loss = Menetät sen pisteet ja energian. Sen käyttämät raaka-aineet jäävät kaupunkiisi.
klimato-coach-ask = Tuomarin on tunnettava oikeat kortit. Kuka tahansa saa vastata.
klimato-coach-pad-first = Hyvä aloitus: nosta raaka-ainetta, jota oma tai naapurin kaupunki polttaa. Muuten nosta metsästä.
klimato-coach-pad-burn = Poltettu öljy maksaa rakennuksen omistajalle 2 pistettä ja lisää CO2:ta. Napauta sitä kaupunkia, älä polttajaa.
klimato-coach-pad-co2 = Kun katastrofi tulee, käännä se ja lue se tällä summalla. Liika CO2 voi tuoda maailmanlopun.

## The large view

klimato-plain-free = Ilmaisenergiaa on { $free }.
klimato-plain-next = Seuraava sää: { $weather }.
klimato-plain-market = Myynnissä: { $cards }.
klimato-plain-city = { $name }: { klimato-points }. Rakennukset: { $cards }.
klimato-plain-used = { $name }, käytetyt raaka-aineet: { $cards }.
klimato-plain-hand = Kätesi: { $cards }.
klimato-plain-draw-kind = Nosta raaka-aine
klimato-plain-draw = { klimato-draw }. { klimato-about-pile }
klimato-plain-buy = Osta: { $card }. { $says }
klimato-plain-purchase = { $card }: { $what }. { $price }.
klimato-plain-destroy = Tuhoa { $card } ({ $name }), { klimato-points }
klimato-plain-give-up = { klimato-give-up }: { klimato-points }
klimato-plain-keep = Pidä tehtävä { $card }: { $says }
