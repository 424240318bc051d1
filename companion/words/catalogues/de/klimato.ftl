### Model-translated, and not reviewed by a native speaker.

### Glossary: city = Stadt; building = Gebäude; market = Markt; resource = Rohstoff; wood = Holz;
### hydrocarbon = Erdöl; uranium = Uran; waste = Müll; forest = Wald; well = Quelle; mine = Mine;
### pile = Stapel; energy = Energie; weather = Wetter; disaster = Katastrophe; sabotage = Sabotage;
### mission = Mission; tag = Merkmal; used = verbraucht; house deck = unser Kartensatz.

## The game, and the ways to play it

klimato-blurb = Bau deine Stadt auf Sonne, Wind oder den Qualm von nebenan.
klimato-way-dealt-hint = Der Schiedsrichter teilt unseren Kartensatz aus und rechnet jede Zahlung vor.
klimato-way-pad = Das echte Spiel
klimato-way-pad-hint = Spielt wie immer. Eine Kamera verfolgt die Städte, oder ihr tippt sie ein.
klimato-way-real = Dein gedruckter oder eingegebener Kartensatz
klimato-way-real-hint = Die Kamera liest Markt und Wetter. Missionen bleiben auf den Handys.
klimato-pile-buildings = Gebäude, Städte und Katastrophen
klimato-field-world-end-all-lose = Hausregel: Geht die Welt unter, verlieren alle
klimato-field-missions = Missionen
klimato-hint-missions = Die Anleitung empfiehlt erst ein paar Partien ohne sie.
klimato-field-sixth-ends = Das sechste Gebäude beendet das Spiel
klimato-choice-sixth-ends = { $value ->
    [immediate] Sofort
   *[full_round] Nach einer Runde
}
klimato-field-no-needless-resources = Hausregel: Nichts ausgeben, was die Zahlung nicht braucht

## The buzzer

klimato-call-impact = Schaden
klimato-call-disaster = Katastrophe
klimato-call-last-turns = Letzte Züge

## Names for things

klimato-resources = Rohstoffe
klimato-buildings = Gebäude
klimato-cities = Städte
klimato-disasters = Katastrophen
klimato-missions = Missionen
klimato-city = Stadt
klimato-mission = Mission
klimato-market = Markt
klimato-weather = Wetter
klimato-cost = Preis { $cost }
klimato-points = { $points } { $points ->
    [one] Punkt
   *[other] Punkte
}
klimato-co2-amount = { $co2 } CO2
# A resource, a weather, a kind of power or a tag, inside a sentence. An owner’s own word stays as it is.
klimato-word = { $word ->
    [wood] Holz
    [hydrocarbon] Erdöl
    [uranium] Uran
    [waste] Müll
    [sun] Sonne
    [wind] Wind
    [rain] Regen
    [cloud] Wolken
    [resource] Rohstoff
    [weather] Wetter
    [autonomous] autark
    [none] ohne Energie
    [sabotage] Sabotage
    [nature] Natur
    [leisure] Freizeit
    [civic] Gemeinwohl
    [business] Wirtschaft
   *[other] { $word }
}
# The same, and the piles, standing alone. $typed is the word itself with a capital.
klimato-label = { $word ->
    [wood] Holz
    [hydrocarbon] Erdöl
    [uranium] Uran
    [waste] Müll
    [forest] Wald
    [well] Quelle
    [mine] Mine
    [sun] Sonne
    [wind] Wind
    [rain] Regen
    [cloud] Wolken
    [disaster] Katastrophe
    [energy] Energie
    [nature] Natur
    [leisure] Freizeit
    [civic] Gemeinwohl
    [business] Wirtschaft
   *[other] { $typed }
}
# So many cards of one resource.
klimato-amount = { $count } { klimato-word }
klimato-the-pile = { $pile ->
    [forest] der Wald
    [well] die Quelle
   *[mine] die Mine
}
klimato-from-pile = { $pile ->
    [forest] aus dem Wald
    [well] aus der Quelle
   *[mine] aus der Mine
}

## What a card says

klimato-sentence = { $text }.
klimato-named-card = { $card }: { $says }
klimato-says-wood = Gibt auch ohne Gebäude 1 Energie und kommt zurück unter den Wald.
klimato-says-kept = Bleibt in der Stadt, die es verbraucht: { $co2 ->
    [0] { $points }
   *[other] { $points } und { $co2 } CO2
}.
klimato-says-cost = Kostet { $cost } Energie.
klimato-says-points = { klimato-points }.
klimato-says-burns = { $energy } Energie aus { $fuels }.
klimato-says-weather = Energie: { $yields }.
klimato-says-yield = { $energy } bei { klimato-word }
klimato-says-otherwise = sonst { $energy }
klimato-says-power = { $power ->
    [autonomous] Immer { $energy } Energie.
    [sabotage] Zerstört ein beliebiges Gebäude.
   *[none] Keine Energie.
}
# The total that a disaster reads.
klimato-total = { $count } { $reads ->
    [worst_co2] CO2 in einer Stadt
    [uranium] { $count ->
        [one] verbrauchter Urankarte
       *[other] verbrauchten Urankarten
    }
    [waste] { $count ->
        [one] verbrauchter Müllkarte
       *[other] verbrauchten Müllkarten
    }
    [buildings] { $count ->
        [one] Gebäude
       *[other] Gebäuden
    }
   *[co2] CO2
}
klimato-says-band = Ab { klimato-total }: { $effects }
klimato-says-end-world = Die Welt geht unter.
klimato-victim = { $victim ->
    [active] Die Stadt, die gekauft hat,
    [most_co2] Die Stadt mit dem meisten CO2
    [most_uranium] Die Stadt mit dem meisten verbrauchten Uran
    [most_waste] Die Stadt mit dem meisten verbrauchten Müll
    [most_buildings] Die Stadt mit den meisten Gebäuden
   *[all] Jede Stadt
}
# Narrows the noun beside it to one sort, unless any will do. It brings its own space.
klimato-sort = { $word ->
    [any] Gebäude
    [resource] Rohstoffgebäude
    [weather] Wettergebäude
    [autonomous] Autark-Gebäude
    [none] Gebäude ohne Energie
    [nature] Naturgebäude
    [leisure] Freizeitgebäude
    [civic] Gemeinwohlgebäude
    [business] Wirtschaftsgebäude
   *[other] „{ klimato-word }“-Gebäude
}
klimato-says-discard = { klimato-victim } verliert blind { $count } { $count ->
    [one] Rohstoff
   *[other] Rohstoffe
} aus der Hand.
klimato-says-destroy = { $pick ->
    [every] { klimato-victim } verliert alle { klimato-sort }.
   *[other] { klimato-victim } verliert { $count } { klimato-sort } { $pick ->
        [border] am Rand
        [highest_points] mit den meisten Punkten
       *[owner_choice] ihrer Wahl
    }.
}
# One condition of a mission.
klimato-goal = { $bound ->
    [at_least] Mindestens { $number }
    [at_most] { $number ->
        [0] { $metric ->
            [co2] Kein
           *[other] Keine
        }
       *[other] Höchstens { $number }
    }
    [most] Am meisten
   *[fewest] Am wenigsten
} { $where ->
    [all_cities] { klimato-goal-things } in allen Städten zusammen
   *[own_city] { klimato-goal-things }
}
# What it counts. $single is yes where the number before it is 1.
klimato-goal-things = { $metric ->
    [co2] CO2
    [used] { $word ->
        [any] Rohstoff
       *[other] { klimato-word }
    }{ $single ->
        [yes] karte
       *[no] karten
    } verbraucht
    [hand] { $word ->
        [any] Rohstoff
       *[other] { klimato-word }
    }{ $single ->
        [yes] karte
       *[no] karten
    } auf der Hand
    [kinds] { $single ->
        [yes] Gebäudeart
       *[no] Gebäudearten
    }
    [tags] { $single ->
        [yes] Merkmal
       *[no] verschiedene Merkmale
    }
   *[buildings] { klimato-sort }
}

## What happens in a game

klimato-has-chosen = { $who } hat eine Mission gewählt.
klimato-passes = { $who } passt.
klimato-draws = { $who } zieht { klimato-from-pile }.
klimato-you-drew = Du hast gezogen: { $card }.
klimato-buys = { $free ->
    [yes] { $who } kauft: { $card }.
   *[no] { $who } kauft für { $spent }: { $card }.
}
# These three stand under a player’s name, as what they did last.
klimato-last-pass = passt
klimato-last-draw = zieht { klimato-from-pile }
klimato-last-build = kauft: { $card }
# $points is a whole sentence, such as “Ada loses 2 points.”
klimato-stays-under = { $card } behält { $word ->
    [waste] den Müll
   *[other] das { klimato-word }
}: { $points }
klimato-stays-in-city = Das Erdöl bleibt in der Stadt: { $points }
klimato-total-is = CO2 insgesamt: { $co2 }.
klimato-has-six = { $ends ->
    [immediate] { $who } hat sechs Gebäude.
   *[full_round] { $who } hat sechs Gebäude. Fällt keines, sind alle anderen noch einmal dran.
}
klimato-joins-market = Neu im Markt: { $card }.
klimato-weather-is = Das Wetter: { klimato-word }.
klimato-strikes = Katastrophe: { $card }, bei { klimato-total }. { $effects }
klimato-harmless = Das ist zu wenig, um Schaden anzurichten.
# $cause is a disaster’s name, or one of the next two.
klimato-destroys = { $cause } schlägt zu, und { $who } verliert ein Gebäude: { $card }. Es kommt { $buried ->
    [yes] unter den Wetterstapel
   *[no] aus dem Spiel
}.
klimato-destroys-dealt = { $cause }: { $who } verliert { $card } und { klimato-points }.
klimato-the-sabotage = Die Sabotage
klimato-loses-resource = { $who } verliert einen Rohstoff.
klimato-you-lost = Du hast verloren: { $card }.
klimato-why-it-ended = { $ending ->
    [six_buildings] Eine Stadt hat sechs Gebäude behalten.
    [no_resources] Die Rohstoffe sind ausgegangen.
    [world_end] Eine Katastrophe hat die Welt untergehen lassen.
   *[stopped] Der Tisch hat das Spiel vorzeitig beendet.
}
klimato-ends = { klimato-why-it-ended } Die Städte werden gewertet, wie sie sind.
klimato-everyone-loses = An diesem Tisch heißt das: Alle verlieren.

## What the referee asks

klimato-ask-city = Welche Stadt hat { $who }?
klimato-ask-market = Welches Gebäude kommt in den Markt?
klimato-ask-weather = Wie ist jetzt das Wetter? { $setting_up ->
    [yes] Liegt eine Katastrophe oben, kommt sie unter den Stapel.
   *[no] Eine Katastrophe wird umgedreht.
}
klimato-ask-co2 = { $who } behält eine Karte in der Stadt: { klimato-word }. Wie viel CO2 steht darauf?
klimato-ask-manual = { $text } Der Gastgeber trägt es als Korrektur ein.
klimato-ask-shared = Welche ist die gemeinsame Mission?
klimato-ask-secret = Welche geheime Mission hatte { $who }?
klimato-ask-fulfilled = Hat { $who } die Mission „{ $card }“ erfüllt? { $says }
klimato-done = Erledigt
klimato-yes = Ja
klimato-no = Nein
klimato-no-mission = Keine

## Why a move is refused

klimato-keep-one-of-two = Behalte zu Beginn eine der zwei Missionen, die du bekommen hast.
klimato-no-such-loss = Diese Wahl lässt dir die Katastrophe nicht.
klimato-weather-not-asked = Der Schiedsrichter fragt gerade nicht nach dem Wetter.
klimato-turn-not-begun = Der Zug beginnt, sobald der Tisch geantwortet hat und alle gewählt haben.
klimato-not-your-turn = { $who } ist dran. Es geht im Uhrzeigersinn: bauen oder ziehen.
klimato-no-pass-can-draw = Du darfst erst passen, wenn alle drei Rohstoffstapel leer sind.
klimato-no-pass-can-buy = Du kannst noch eine Karte kaufen, also darfst du nicht passen.
klimato-pile-is-empty = { $pile ->
    [forest] Der Wald
    [well] Die Quelle
   *[mine] Die Mine
} ist leer.
klimato-not-in-market = Diese Karte liegt nicht im Markt.
klimato-sabotage-needs-target = Eine Sabotage muss ein Gebäude zerstören. Wähle eines, in irgendeiner Stadt.
klimato-out-of-reach = Du kannst deine Gebäude und die zwei angrenzenden nutzen, jedes einmal pro Zug.
klimato-wrong-fuel = { $card } läuft nicht mit { klimato-word }.
klimato-too-little-energy = { $card } kostet { $cost } Energie, und das ergibt nur { $energy }.
klimato-not-held = { $real ->
    [yes] Das kannst du nicht gezogen haben: { $needs }.
   *[no] Das hast du nicht auf der Hand: { $needs }.
}
klimato-needless-resource = An diesem Tisch darfst du keinen Rohstoff ausgeben, den die Zahlung nicht braucht.
klimato-no-such-co2 = Kein { klimato-word } dieses Kartensatzes macht { $co2 } CO2.
klimato-no-more-of-co2 = Du hast keine Karte { klimato-word } mit { $co2 } CO2 mehr.
klimato-type-a-weather = Gib den Namen des Wetters ein.
klimato-disaster-is-no-weather = Das ist eine Katastrophe, kein Wetter. Dreh sie um und wähle ihren Namen.
klimato-no-such-weather = Dieses Wetter gibt es in dieser Partie nicht.

## The score

klimato-total-co2 = CO2 insgesamt
klimato-co2-in-city = CO2 in der Stadt
klimato-points-lost = Minuspunkte durch Rohstoffe
klimato-line-used = { klimato-amount } verbraucht
klimato-line-empty = Eine leere Stadt
klimato-line-building = Gebäude { $number }
klimato-line-mission = Mission: { $card }
klimato-unnamed-player = Spieler { $number }
klimato-beyond-pile = Das wären { klimato-amount }, aber { klimato-the-pile } hat nur { $size } Karten.
klimato-beyond-box = Das wären { $count } Rohstoffe, aber das Spiel hat nur { $size }.
klimato-no-house-building = Unser Kartensatz hat kein Gebäude „{ $given }“. Gib stattdessen seine Punkte an.

## The score pad

klimato-pad-burning = { $who } bekommt ein verbranntes Erdöl in die Stadt.
klimato-pad-counted = Stadt gewertet: { $who } hat { klimato-points }.
klimato-pad-answer-first = Sag zuerst, wie viel CO2 das letzte Erdöl gemacht hat.
klimato-pad-ending-first = Sag zuerst, wie das Spiel geendet hat.
klimato-pad-is-over = Das Spiel ist vorbei. Der Gastgeber kann eine Stadt noch korrigieren.
klimato-pad-not-counted = { $who } ist noch nicht gewertet.
klimato-pad-not-ended = Das Spiel ist nicht zu Ende.
klimato-pad-plays-on = Das Spiel ist nicht zu Ende, es geht weiter.

## What a correction does, or why it cannot be made

klimato-city-changes = { $who }: { $what ->
    [co2] CO2
    [hand] Handkarten
    [row] Gebäude
    [missions] Missionen
    [shared] gemeinsame Mission
    [secret] geheime Mission
    [uranium] Uran
    [waste] Müll
   *[hydrocarbon] Erdöl
} jetzt { $after } statt { $before }.
klimato-table-changes = { $what ->
    [forest] Wald
    [well] Quelle
    [mine] Mine
    [weather] Wetter
   *[ending] Spielende
}: jetzt { $after } statt { $before }.
klimato-nothing-changes = Es ändert sich nichts.
klimato-co2-alone = Die Punkte bleiben: Die Stadt hat weiter { $count } Erdöl, und jedes kostet 2 Punkte.
klimato-no-buildings = keine
klimato-weather-unknown = unbekannt
klimato-outcome = { $done ->
    [yes] erfüllt
   *[no] verfehlt
}
klimato-ending-name = { $ending ->
    [six_buildings] sechs Gebäude
    [no_resources] keine Rohstoffe
    [world_end] Weltuntergang
   *[stopped] vorzeitiges Ende
}
klimato-missed-draw = { $who } hat { klimato-from-pile } gezogen. Handkarten: jetzt { $after } statt { $before }.
klimato-leaves-market = { $card } liegt nicht im Markt.
klimato-weather-renamed = Das Wetter „{ $before }“ heißt auf allen Karten jetzt „{ $after }“.
klimato-the-table = Der Tisch
klimato-building-replaced = { $who } tauscht ein Gebäude: { $after } statt { $before }.
klimato-building-added = { $who } bekommt ein Gebäude: { $card }.
klimato-shared-named-again = Die gemeinsame Mission wird neu benannt.
klimato-secret-named-again = { $who } nennt die geheime Mission noch einmal.
klimato-ending-undone = Damit ist das Ende aufgehoben, und es geht weiter.
klimato-answer-first = Erledige zuerst, was der Schiedsrichter fragt.
klimato-no-longer-matters = Das Spiel ist zu Ende, das spielt keine Rolle mehr.
klimato-dealt-cards-are-right = Diese Karten teilt der Schiedsrichter aus, sie können nicht falsch sein. Nimm lieber einen Zug zurück.
klimato-not-drawn-so-many = { $who } hat nicht so viele gezogen. Trag lieber das vergessene Ziehen nach.
klimato-not-so-many-buildings = So viele Gebäude hat diese Stadt nicht.
klimato-no-such-building = Dieses Gebäude gibt es im Kartensatz nicht.
klimato-city-is-full = Diese Stadt hat schon sechs Gebäude.
klimato-no-further-turn = Diese Stadt hat sechs Gebäude und ist deshalb nicht mehr dran.
klimato-judged-once-over = Missionen werden erst nach dem Spiel gewertet.
klimato-has-no-mission = { $who } hat keine { $role ->
    [shared] gemeinsame
   *[secret] geheime
} Mission.
klimato-no-missions = Diese Partie hat keine Missionen.
klimato-named-once-over = Geheime Missionen werden erst nach dem Spiel genannt.

## Under the camera

klimato-zone-market-hint = Sechs Gebäude, in zwei Dreierreihen
klimato-zone-weather-hint = Der Wetterstapel. Katastrophen obenauf umdrehen
klimato-zone-spend = Bezahlen
klimato-zone-spend-hint = Leg die Rohstoffe, mit denen du zahlst, offen hierher
klimato-zone-city-hint = Für den Wertungsblock: Leg eine Stadt hierher
klimato-camera-flip = Dreh die Wetterkarte in die Lücke im Markt.
klimato-camera-lay-market = Leg sechs Gebäude in die Zone „Markt“.
klimato-camera-turn-disaster = Eine Katastrophe! Dreh sie oben auf dem Stapel um.
klimato-camera-lay-weather = Leg den Wetterstapel in die Zone „Wetter“.
klimato-camera-bury-disaster = Leg die Katastrophe unter den Stapel.
klimato-camera-new-weather = Dieses Wetter kennt die Partie nicht. Tippe auf „Anderes Wetter“ und benenne es.
klimato-camera-missing = Im Markt fehlen der Kamera: { $cards }. Pro Zug wird nur eine Karte gekauft.
klimato-camera-buying = { $who } kauft: { $card }. { $then ->
    [take_back] Das ist mehr als nötig: Nimm etwas zurück oder zahle am Handy.
    [spend] Leg die Rohstoffe in die Zone „Bezahlen“.
   *[phone] Schließ den Kauf am Handy ab.
}
klimato-camera-too-little = { $card } kostet { $cost } Energie. Das reicht nicht: { $spent }.
klimato-camera-fed = { $card }: { klimato-word }
klimato-camera-which-end = { $who } kauft: { $count ->
    [0] { $card }
   *[other] { $card } ({ $fed })
}. An welches Ende?
klimato-at-my-end = { $end ->
    [left] Links anbauen
   *[right] Rechts anbauen
}

## What is wrong or odd about a deck

klimato-burns-nothing = Ein Rohstoffgebäude braucht einen Eintrag unter „Verbrennt“.
klimato-weather-is-disaster = Ein Wetter darf nicht wie eine Katastrophe heißen. Benenne eines im Kartensatz um.
klimato-too-few-cards = Zum Austeilen fehlen { $kind ->
    [cities] Städte
    [resources] Rohstoffe
    [missions] Missionen
   *[buildings] Gebäude
}: Der Kartensatz hat { $have } von { $need }. Füge welche hinzu oder spiel mit echten.
klimato-odd-pile = Im Original hat { klimato-the-pile } { $size } Karten, hier { $count }.
klimato-odd-no-waste = Laut Anleitung enthält jeder Stapel Müll, aber { klimato-the-pile } hat hier keinen.
klimato-odd-no-end = Laut Anleitung kann eine Katastrophe die Welt untergehen lassen, hier tut es keine.
klimato-odd-back = { $card } zeigt hinten „{ $weather }“, aber kein Gebäude läuft bei diesem Wetter.
klimato-odd-front = { $card } läuft bei „{ $weather }“, aber keine Karte zeigt hinten dieses Wetter.
klimato-odd-guess = Meintest du „{ $weather }“?

## The form for a card

klimato-field-pile = Stapel
klimato-choice-pile = { $value ->
    [forest] Wald
    [well] Quelle
   *[mine] Mine
}
klimato-field-type = Art
klimato-choice-type = { $value ->
    [wood] Holz
    [hydrocarbon] Erdöl
    [uranium] Uran
   *[waste] Müll
}
klimato-field-co2 = CO2 beim Verbrauch
klimato-hint-co2 = Erdöl macht mindestens 1.
klimato-field-points = Punkte
klimato-field-power = Antrieb
klimato-choice-power = { $value ->
    [resource] Rohstoff
    [weather] Wetter
    [autonomous] Autark
    [sabotage] Sabotage
   *[none] Keiner
}
klimato-field-energy = Energie
klimato-hint-energy = Bei einem Wettergebäude: was es bei jedem anderen Wetter liefert.
klimato-field-burns = Verbrennt
klimato-hint-burns = Bei einem Rohstoffgebäude.
klimato-choice-burns = { klimato-choice-type }
klimato-field-weathers = Energie je nach Wetter
klimato-field-weather = Wetter
klimato-choice-weather = { klimato-choice-back }
klimato-field-yield = Energie
klimato-field-tags = Merkmale
klimato-hint-tags = Wörter, auf die sich Missionen und Katastrophen beziehen.
klimato-choice-tags = { klimato-choice-of }
klimato-field-cost = Preis in Energie
klimato-field-back = Wetter auf der Rückseite
klimato-choice-back = { $value ->
    [sun] Sonne
    [wind] Wind
    [rain] Regen
    [cloud] Wolken
    [disaster] Katastrophe
   *[other] { $value }
}
klimato-field-reads = Welche Summe zählt
klimato-hint-reads = Das höchste CO2 ist das der schmutzigsten Stadt.
klimato-choice-reads = { $value ->
    [worst_co2] Höchstes CO2
    [uranium] Uran
    [waste] Müll
    [buildings] Gebäude
   *[co2] CO2
}
klimato-field-effects = Wirkungen
klimato-choice-effects = { $value ->
    [destroy] Zerstören
    [discard] Abwerfen
    [end_world] Weltuntergang
   *[manual] Von Hand
}
klimato-field-minimum = Ab dieser Summe
klimato-hint-minimum = Es gilt nur die höchste erreichte.
klimato-field-who = Wen es trifft
klimato-choice-who = { $value ->
    [active] Wer dran ist
    [most_co2] Meistes CO2
    [most_uranium] Meistes Uran
    [most_waste] Meister Müll
    [most_buildings] Meiste Gebäude
   *[all] Alle
}
klimato-field-count = Anzahl
klimato-field-targets = Welche Gebäude
klimato-hint-targets = { klimato-hint-of }
klimato-choice-targets = { klimato-choice-of }
klimato-field-pick = Auswahl
klimato-choice-pick = { $value ->
    [border] Am Rand
    [highest_points] Meiste Punkte
    [every] Alle
   *[owner_choice] Eigene Wahl
}
klimato-field-text = Text
klimato-field-conditions = Bedingungen
klimato-choice-conditions = { $value ->
    [at_least] Mindestens
    [at_most] Höchstens
    [most] Am meisten
    [fewest] Am wenigsten
   *[manual] Von Hand
}
klimato-field-metric = Was gezählt wird
klimato-hint-metric = Bei Arten und Merkmalen zählen die verschiedenen in einer Stadt.
klimato-choice-metric = { $value ->
    [co2] CO2
    [used] Verbrauchtes
    [kinds] Arten
    [tags] Merkmale
    [hand] Handkarten
   *[buildings] Gebäude
}
klimato-field-of = Welche
# The owner types these words as they are stored, so they stay in English.
klimato-hint-of = „alle“, ein Antrieb, ein Rohstoff, ein Wetter oder ein Merkmal.
klimato-choice-of = { $value ->
    [any] alle
    [resource] Rohstoff
    [weather] Wetter
    [autonomous] autark
    [none] ohne Energie
    [wood] Holz
    [hydrocarbon] Erdöl
    [uranium] Uran
    [waste] Müll
    [nature] Natur
    [leisure] Freizeit
    [civic] Gemeinwohl
    [business] Wirtschaft
   *[other] { klimato-choice-back }
}
klimato-field-number = Zahl
klimato-field-where = Wo
klimato-choice-where = { $value ->
    [all_cities] Alle Städte
   *[own_city] Eigene Stadt
}

## Our house cards. They are not the publisher’s, and their names may be adapted freely

card-plastic-waste = Plastikmüll
card-hydrocarbon = Erdöl
card-oil-lobbyist = Öllobbyist
card-mining-lobbyist = Bergbaulobbyist
card-diesel-generator = Dieselaggregat
card-gas-turbine = Gasturbine
card-oil-furnace = Ölofen
card-old-king-smokestack = Alter König Schlot
card-pocket-reactor = Minireaktor
card-twin-reactor = Doppelreaktor
card-tiled-stove = Kachelofen
card-sawmill = Sägewerk
card-recycling-yard = Wertstoffhof
card-incinerator = Müllofen
card-anything-boiler = Allesbrenner
card-solar-balcony = Solarbalkon
card-solar-meadow = Solarwiese
card-mirror-tower = Spiegelturm
card-garden-windmill = Gartenwindrad
card-ridge-turbines = Höhenwindpark
card-offshore-wind = Windpark auf See
card-water-wheel = Wasserrad
card-river-weir = Flusswehr
card-great-dam = Talsperre
card-kite-farm = Drachenfarm
card-pedal-gym = Tretstudio
card-biogas-dairy = Biogashof
card-tide-mill = Gezeitenmühle
card-hot-springs = Heiße Quellen
card-allotments = Kleingärten
card-bee-orchard = Bienengarten
card-wildlife-park = Wildpark
card-corner-cafe = Eckcafé
card-funfair = Jahrmarkt
card-stadium = Stadion
card-library = Bücherei
card-tramway = Straßenbahn
card-hospital = Krankenhaus
card-skyscraper = Wolkenkratzer
card-spaceport = Raumhafen
card-wrecking-crew = Abrisstrupp
card-planning-objection = Baustopp
card-trained-beavers = Dressierte Biber
card-sootham = Rußheim
card-atomdale = Atomtal
card-timberton = Holzhausen
card-brightwell = Sonnborn
card-gusterly = Böenfeld
card-weirford = Wehrfurt
card-heatwave = Hitzewelle
card-flood = Hochwasser
card-hurricane = Orkan
card-meltdown = Kernschmelze
card-clean-sheet = Weiße Weste
card-oil-baron = Ölbaron
card-atomic-age = Atomzeitalter
card-nothing-wasted = Nichts verkommt
card-weather-watcher = Wetterfrosch
card-heavy-industry = Schwerindustrie
card-good-life = Gutes Leben
card-a-bit-of-everything = Von allem etwas
card-off-the-grid = Selbstversorger
card-garden-city = Gartenstadt
card-smoke-signals = Rauchzeichen

## A phone and the table screen

klimato-progress = { $text } (jetzt { $count })
klimato-mission-role = { $shared ->
    [yes] für alle
   *[no] geheim
}
klimato-missions-heading = Missionen: je 8 Punkte
klimato-your-turn = Dein Zug: { $may ->
    [draw] bauen oder ziehen
    [build] bauen
   *[pass] passen
}
klimato-waiting-for = { $more ->
    [0] Warten auf { $name }
   *[other] Warten auf { $name } und { $more } mehr
}
klimato-draw = Zieh { klimato-from-pile }
klimato-left = noch { $count }
klimato-draw-left = { klimato-draw }: { klimato-left }
klimato-pass = Passen
klimato-your-hand = Deine Hand
klimato-on-the-table = { $count ->
    [0] leer
   *[other] { $count } auf dem Tisch
}
klimato-keep-one = Behalte eine geheime Mission
klimato-keep-it = Behalten
klimato-which-loss = Die Katastrophe nimmt dir ein Gebäude. Welches?
klimato-give-up = Aufgeben: { $card }
klimato-tap-a-building = Tippe auf ein Gebäude
klimato-tip-last-round = Eine Stadt hat sechs Gebäude. Fällt keines durch Sabotage oder Katastrophe, ist dies die letzte Runde.
klimato-tip-market = Karten mit ✓ kannst du dir jetzt leisten. Die Nachbarstädte dürfen die beiden Enden deiner Stadt nutzen.
klimato-sabotage = Sabotage
klimato-city-of = Stadt von { $name }
klimato-away = weg
klimato-in-hand = Hand: { $count }
klimato-building-count = { $count } Gebäude
klimato-the-disasters = Die Katastrophen
klimato-sky-weather = Wetter
klimato-sky-next = danach
klimato-sky-free = Energie
klimato-empty-place = Leer
klimato-for-free = gratis
klimato-another-weather = Anderes Wetter
klimato-weather-shown = Das Wetter auf der Karte
klimato-weather-said = Jemand anderes hat das Wetter schon genannt.
klimato-that-weather = Das ist das Wetter

## Buying a card

klimato-way = { $real ->
    [yes] Braucht { $needs }
   *[no] Zahle { $needs }
}
klimato-way-free = Gratis
klimato-you = Du
klimato-adds-co2 = CO2 +{ $unsure ->
    [yes] { $least } bis { $most }
   *[no] { $most }
}
klimato-no-side-effects = Ohne Folgen
klimato-cancel = Abbrechen
klimato-adjust = Anpassen
klimato-choose-target = Ziel wählen
klimato-destroy-what = Was zerstörst du?
klimato-destroy = Zerstören: { $card }
klimato-pay-for = Bezahlen: { $card }
klimato-burner = { $own ->
    [yes] { $card } (bei dir)
   *[no] { $card } (bei { $name })
}: { $energy } Energie
klimato-fuel-with-co2 = { $label }, { $co2 } CO2
klimato-off = Aus
klimato-bare-wood = Holz ohne Gebäude
klimato-energy-so-far = { $energy } von { $cost } Energie, davon { $free } gratis

## The score pad’s pages

klimato-whose-hydrocarbon = Erdöl wird verbrannt. In wessen Stadt?
klimato-stays-with = Ein Erdöl bleibt bei { $name }
klimato-go-to-count = Zur Schlusswertung
klimato-how-did-it-end = Wie hat das Spiel geendet?
klimato-ending-choice = { $ending ->
    [six_buildings] Sechs Gebäude
    [no_resources] Niemand kann spielen
    [world_end] Weltuntergang
    [stopped] Abgebrochen
   *[none] Es läuft noch
}
klimato-pad-total = CO2 insgesamt
klimato-tip-pad = Spielt wie immer. Fragt eine Katastrophe nach dem CO2, steht es hier.
klimato-tip-count = Wertet jede Stadt.
klimato-waiting-for-counts = Warten auf die anderen. Tippe auf einen Namen, um dessen Stadt zu werten.
klimato-counted = { $counted ->
    [yes] ✓ Gewertet
   *[no] Offen
}
klimato-tap-points = Punkte je Gebäude antippen
klimato-keypad = Punkte eines Gebäudes
klimato-take-back = Letztes Gebäude zurücknehmen
klimato-another-number = Andere Zahl
klimato-its-points = Punkte des Gebäudes
klimato-add-it = Hinzufügen
klimato-used = { $fuel ->
    [uranium] Uran verbraucht
    [waste] Müll verbraucht
   *[hydrocarbon] Erdöl verbraucht
}
klimato-missions-fulfilled = Erfüllte Missionen
klimato-photo = Foto
klimato-count-city = Stadt werten
klimato-count-empty = Als leer werten

## The score pad under a camera

klimato-kept-in-city = { klimato-word } bleibt in der Stadt: { $points }
klimato-pad-using = { $who } bekommt { klimato-word } in die Stadt.
klimato-pad-counted-already = Die Kamera hat das schon gezählt: { klimato-word } für { $who }. Ist es noch eine Karte, tippe noch einmal.
klimato-pad-loses = { $who } verliert ein Gebäude: { $card }.
klimato-pad-scored = Die Städte sind so gewertet, wie die Kamera sie verfolgt hat.
klimato-pad-no-camera = Keine Kamera hat diesen Tisch gesehen. Wertet jede Stadt am Ende.
klimato-pad-every-city = Gib jede der { $count } Städte an.
klimato-pad-no-such-card = Im Kartensatz gibt es keine Karte „{ $given }“, die dort liegen kann.
klimato-pad-no-more = Davon gibt es im Kartensatz keine weitere Karte: { $card }.
klimato-pad-unread = { $who } hat eine unbenannte Karte. Tippe sie an oder werte von Hand.
klimato-pad-too-many = { $who } hat { $count } Gebäude, eine Stadt fasst aber sechs. Tippe eines an, das nicht dazugehört.
klimato-camera-lost-sight = Die Kamera sieht nicht mehr: { $cards }. { $who } verliert die Punkte dafür.
klimato-camera-who-built = { $card } liegt nicht mehr im Markt, und die Kamera sieht es in keiner Stadt. Wer hat es gebaut?
klimato-camera-no-city = Der Kamera fehlt die Stadtkarte von: { $names }. Legt sie neu hin oder ergänzt sie mit +.
klimato-camera-short-market = Die Kamera sieht { $count } der sechs Marktkarten. Füllt die Lücke oder legt sie weiter auseinander.
klimato-camera-still-there = Liegt noch da
klimato-camera-lost = Die Kamera schaut nicht zu. So hat sie den Tisch zuletzt gesehen.
klimato-tip-live = Spielt wie immer. Tippt einen verbrauchten Rohstoff an, der nicht gezählt ist, und ein falsches Gebäude.
klimato-tip-check = Stimmt eine Stadt nicht? Tippe auf das Gebäude, ein + oder ihre Rohstoffe.
klimato-unread = Eine unbenannte Karte
klimato-out-of-sight = Nicht zu sehen, zählt aber noch: { $cards }
klimato-beyond-reach = Im Moment zu teuer
klimato-tucks = Verdeckt untergeschoben? Tippe es beim Namen an.
klimato-tucked-with = { $name } behält 1 { klimato-word }
klimato-kept-in = Verbrauchte Rohstoffe: { $name }
klimato-missions-of = Erfüllte Missionen: { $name }
klimato-add-at = { $end ->
    [left] Links ergänzen: { $name }
   *[right] Rechts ergänzen: { $name }
}
klimato-not-in-city = Es gehört nicht zu dieser Stadt
klimato-belongs-to = { $name } hat es
klimato-it-is-another = Es ist ein anderes Gebäude:
klimato-end-now = { $ending ->
    [world_end] Weltuntergang: werten
   *[six_buildings] Sechs eine Runde gehalten: werten
}
klimato-final-score = Endstand
klimato-by-hand = Von Hand werten
klimato-back-to-camera = Zurück zur Zählung der Kamera

## The forms for corrections

klimato-fix-used = Verbrauchte Rohstoffe
klimato-fix-with-hydrocarbons = Erdöl passend ändern, zu je 2 Minuspunkten
klimato-fix-building = Gebäude
klimato-fix-place = Ihre Stelle, von links
klimato-fix-cards = Karten
klimato-fix-it-is = Richtig ist
klimato-fix-shared = Die gemeinsame Mission: { $card }
klimato-fix-city = Eine gewertete Stadt
klimato-fix-ending = Das Spielende
klimato-fix-how-it-ended = Wie es endete
klimato-fix-which = Welches
klimato-fix-destroy = Gebäude entfernen
klimato-fix-add-building = Gebäude ergänzen oder ändern
klimato-fix-card = Die Karte
klimato-fix-instead = Sie ersetzt das Gebäude dort
klimato-fix-hand = Handkarten
klimato-fix-drew = Vergessenes Ziehen
klimato-fix-from = Woher
klimato-fix-piles = Die Stapel
klimato-fix-market = Eine Karte im Markt
klimato-fix-which-card = Welche ist falsch?
klimato-fix-weather = Das Wetter
klimato-fix-rename = Ein vertipptes Wetter
klimato-fix-should-be = Richtig ist
klimato-fix-secret = Die geheime Mission
klimato-fix-mission = Eine Missionskarte
klimato-fix-whose = Wessen ist falsch?
klimato-fix-the-shared = Die gemeinsame
klimato-fix-turn = Wer dran ist

## The rules in brief

klimato-guide-aim = Das Ziel
klimato-guide-aim-text = Bau die Stadt mit den meisten Punkten.
klimato-guide-turn = In deinem Zug tust du eines
klimato-guide-turn-text = Zieh einen Rohstoff aus Wald, Quelle oder Mine. Oder kauf eine Karte vom Markt und leg sie an ein Ende deiner Stadt.
klimato-guide-pay = Bezahlt wird mit Energie
klimato-guide-pay-text = Zähl zusammen: deine Gebäude, das angrenzende Gebäude jeder Nachbarstadt und 1 für jedes Holz. Manche Gebäude brauchen einen Rohstoff, manche das richtige Wetter.
klimato-guide-burn = Was du verbrennst, bleibt
klimato-guide-burn-text = Erdöl kostet 2 Punkte und macht CO2, Uran kostet 1. Müll bringt 1. Sie bleiben in der Stadt, deren Gebäude sie verbraucht hat, auch nebenan. Nur Holz kommt zurück unter den Wald.
klimato-guide-sabotage = Sabotage
klimato-guide-sabotage-text = Kauf eine und zerstöre sofort ein Gebäude in irgendeiner Stadt, auch in deiner. Die Stadt behält ihre verbrauchten Rohstoffe.
klimato-guide-weather = Wetter und Katastrophen
klimato-guide-weather-text = Jeder Kauf ändert das Wetter. Je mehr CO2, desto härter trifft eine Katastrophe. Alle dürfen die Vorhersage ansehen: das Wetter der nächsten Karte, aber nicht ihr Gebäude.
klimato-guide-end = Das Ende
klimato-guide-end-text = Wenn jemand zu Beginn des nächsten Zuges noch sechs Gebäude hat, eine Katastrophe die Welt untergehen lässt oder die drei Stapel leer sind und niemand kaufen kann. Passen darfst du nur, wenn du weder ziehen noch kaufen kannst.
klimato-guide-score = Die Wertung
klimato-guide-score-text = Zähl deine Gebäude, die in deiner Stadt verbrauchten Rohstoffe und 8 für jede erfüllte Mission. Missionen sind für Geübte: Eine gilt für alle, eine ist dein Geheimnis.
klimato-guide-cards = Unsere Karten
klimato-guide-cards-text = Ohne Karten oder mit gedruckten spielt ihr unseren Kartensatz. Er ist nicht der des Verlags.

## Setting the table

klimato-check-market = Mischt die 39 Gebäude und legt sechs offen als Markt aus.
klimato-check-disasters = Mischt die vier Katastrophen in den Rest. Dieser Stapel liegt mit dem Wetter nach oben.
klimato-check-resources = Mischt Wald, Quelle und Mine, jeweils verdeckt.
klimato-check-cities = Alle { $players } bekommen je eine Stadtkarte.
klimato-check-missions = Mit Missionen: Deckt eine für alle auf und teilt je zwei aus. Alle behalten eine.
klimato-check-rows = Mit Kamera: Legt jede Stadt in einer Reihe vor euch und den Markt in die Mitte.
klimato-check-strips = Mit Kamera: Legt die Streifen „Markt“, „Wetter“ und „Bezahlen“ darunter.

## In the spotlight, and at the end

klimato-lit-fallen = Zerstört: { $card }
klimato-lit-sabotage = { $who } sabotiert!
klimato-lit-sixth = Sechs Gebäude!
klimato-lit-next-door = { $word ->
    [waste] { $who } recycelt nebenan
   *[other] { $who } verschmutzt nebenan
}
klimato-fate = { $sky ->
    [ended] Die Welt ist untergegangen
    [brink] Der Planet hält gerade noch
    [smoky] Der Planet lebt weiter, im Qualm
   *[clear] Der Himmel bleibt klar
}
klimato-fate-struck = { $card } schlug zu, bei { klimato-total }.
klimato-fate-co2 = { $stopped ->
    [yes] Bis zum Abbruch haben die Städte { $co2 } CO2 ausgestoßen.
   *[no] Die Städte haben insgesamt { $co2 } CO2 ausgestoßen.
}

## What a tap explains

klimato-about-power = { $power ->
    [resource] Es liefert nur Energie, wenn du ihm einen Rohstoff aus der Hand gibst.
    [weather] Seine Energie ist gratis und hängt vom Wetter ab.
    [autonomous] Seine Energie ist in jedem Zug gratis.
    [sabotage] Sie wirkt sofort, in irgendeiner Stadt, und belegt keinen Platz in deiner.
   *[none] Es bringt nur Punkte und schirmt das Gebäude dahinter vor der Nachbarstadt ab.
}
klimato-about-fuel = { $word ->
    [wood] Holz bringt allein 1 Energie, in einem passenden Gebäude mehr. Es kostet keine Punkte und kommt zurück unter den Wald.
    [hydrocarbon] Erdöl treibt ein passendes Gebäude an. Es kostet 2 Punkte und macht CO2.
    [uranium] Uran treibt einen Reaktor an. Es kostet 1 Punkt.
   *[waste] Müll treibt ein passendes Gebäude an und bringt 1 Punkt. Er steckt in jedem Stapel.
}
klimato-about-pile = { $pile ->
    [forest] Meist Holz: 1 Energie auch ohne Gebäude, und kein Schaden.
    [well] Meist Erdöl: Es braucht ein Gebäude, kostet 2 Punkte und macht CO2.
   *[mine] Meist Uran: Es braucht einen Reaktor und kostet 1 Punkt.
}
klimato-threat = Jetzt, bei { klimato-total }: { $threat ->
    [end] Die Welt ginge unter.
    [harm] Es gäbe Schaden.
   *[none] Nichts würde passieren.
}
klimato-about-border = Es steht am Rand seiner Stadt, also darf die Nachbarstadt dort es auch nutzen.
klimato-about-neighbour = { $name } sitzt auf dieser Seite und darf das Gebäude an diesem Ende nutzen.
klimato-about-kept = Ein verbrauchter Rohstoff bleibt in der Stadt des Gebäudes und zählt dort, egal von wem er kam.
klimato-about-hand = Rohstoffe auf der Hand sind geheim. Sie zählen erst, wenn sie verbraucht werden.
klimato-about-weather = Das Wetter bestimmt, was die blauen Gebäude liefern. Jeder Kauf wird beim heutigen Wetter bezahlt und bringt dann das nächste.
klimato-in-this-weather = Bei diesem Wetter:
klimato-gives = { $card }: { $energy } Energie
klimato-about-free = Gratis-Energie braucht keinen Rohstoff. Sie ist in jedem Zug da und lässt sich nicht ansparen.
klimato-about-reach = Erst die Gratis-Energie, dann was jeder Rohstoff dazu brächte. ⇄ steht für ein Gebäude nebenan.
klimato-about-co2 = Jedes verbrannte Erdöl macht CO2, das bleibt. Je mehr davon, desto härter trifft eine Katastrophe, bis zum Weltuntergang.
klimato-disaster-next = Der nächste Kauf löst eine Katastrophe aus.
klimato-too-dear = Die Karte kostet { $cost }. Du hast { $free } Energie gratis, und deine Rohstoffe reichen nicht für den Rest.

## The player aid, and the pad's count

klimato-aid-turn = Rohstoff ziehen oder Karte kaufen.
klimato-aid-draw = Zieh einen Rohstoff.
klimato-aid-buy = Oder kauf eine Karte mit deinen Gebäuden, den angrenzenden und Holz. Dreh dann das Wetter in den Markt.
klimato-aid-end = Wer sechs Gebäude eine Runde hält, beendet das Spiel. Eine Katastrophe kann das auch.
klimato-aid-wood = Holz bringt 1 Energie und kommt zurück.
klimato-none-burnt = Noch nichts verbrannt
klimato-over-when = Spiel vorbei? Tipp an, wie es endete.
klimato-then-the-sum = Zuletzt die Punkte aller Gebäude zusammen
klimato-tens = Die Zehner
klimato-add-up = Rechne für mich
klimato-give-the-sum = Summe angeben

## The slides

klimato-slide-turn = Ziehen oder bauen
klimato-slide-turn-text = Zieh in deinem Zug einen Rohstoff, oder kauf eine Karte vom Markt für deine Stadt. Die Stadt mit den meisten Punkten ★ gewinnt.
klimato-slide-draw = Ziehen
klimato-slide-build = oder bauen
klimato-slide-our-cards = Unsere Karten, nicht die des Verlags
klimato-slide-pay-text = Zähl die Energie deiner Gebäude zusammen, plus 1 je Holz. Manche brauchen einen Rohstoff, manche das Wetter. Der Rest verfällt.
klimato-slide-borders = Nachbarn teilen
klimato-slide-borders-text = Eine Stadt ist eine Reihe und wächst an beiden Enden. Du darfst das angrenzende Gebäude jeder Nachbarstadt nutzen, und sie deines.
klimato-slide-burn-text = Erdöl, Uran und Müll bleiben in der Stadt, deren Gebäude sie verbraucht hat, und zählen dort. Auch wenn es jemand von nebenan war!
klimato-slide-weather-text = Jeder Kauf ändert das Wetter und kann eine Katastrophe bringen. Bei mehr CO2 zerstört sie Gebäude oder die ganze Welt.
klimato-slide-end = Sechs Gebäude, dann Schluss
klimato-slide-end-text = Halte sechs eine Runde lang, doch eine Sabotage kann jedes zerstören. { $missions ->
    [yes] Es zählen Gebäude, verbrauchte Rohstoffe und 8 je Mission.
   *[no] Dann zählen Gebäude und verbrauchte Rohstoffe.
}

## Tips for a first game

klimato-coach-buy = Zieh einen Rohstoff oder kauf eine Karte. Ein guter Start, und gratis: { $card }. Tipp die Karte an.
klimato-coach-draw = Karten kosten Energie. Zieh { klimato-from-pile }: Mit { klimato-word } liefert dir { $card } { $energy }.
klimato-coach-wood = Karten kosten Energie, und du hast noch wenig. Zieh aus dem Wald: Jedes Holz bringt 1 mehr.
klimato-coach-market = Karten mit ✓ kannst du bezahlen. Energie hilft am Anfang, Punkte zählen am Ende.
klimato-coach-burn = Erdöl kostet die Stadt des Gebäudes 2 Punkte. Sein CO2 verschärft Katastrophen, bis zum Weltuntergang.
klimato-coach-uranium = Uran kostet die Stadt des Reaktors 1 Punkt, und auch eine Katastrophe kann es zählen.
klimato-coach-ends = Bau an einem Ende deiner Stadt. Die Nachbarstadt dort nutzt dann das neue Gebäude, nicht mehr das alte.
klimato-coach-border = Nebenan darf man { $card } befeuern, und du verlierst die Punkte. Bau daneben, um das zu verhindern.
klimato-coach-weather = Jeder Kauf ändert das Wetter, und damit deine Gratis-Energie. Tipp das Wetter oder anderes an, um mehr zu erfahren.
klimato-coach-co2 = Im Wetterstapel stecken Katastrophen. Sie nehmen Rohstoffe oder Gebäude. Tipp auf CO2 und sieh, was jetzt droht.
klimato-coach-disaster = Eine Katastrophe steht bevor: Jeder Kauf löst sie aus, Ziehen nicht. Tipp sie an und sieh, was droht.
klimato-coach-dire = Schlägt { $card } jetzt zu, geht die Welt unter, und die Städte zählen, wie sie sind.
klimato-coach-sabotage = { $card } ist eine Sabotage. Wer sie kauft, zerstört ein beliebiges Gebäude, vielleicht dein bestes.
klimato-coach-six = Sechs Gebäude in einer Stadt bringen das Ende. Rohstoffe auf der Hand zählen nichts, also gib sie rechtzeitig aus.
klimato-coach-mission = Eine Mission bringt 8 Punkte, wenn sie am Ende erfüllt ist, und kostet sonst nichts. Behalte die passendere.
klimato-coach-loss = Du verlierst seine Punkte und seine Energie. Verbrauchte Rohstoffe bleiben in deiner Stadt.
klimato-coach-ask = Der Schiedsrichter muss die echten Karten kennen. Alle dürfen antworten.
klimato-coach-pad-first = Ein guter erster Zug: Zieh den Rohstoff, den deine Stadt oder eine nebenan verbrennt. Sonst zieh aus dem Wald.
klimato-coach-pad-burn = Verbranntes Erdöl kostet die Stadt des Gebäudes 2 Punkte und macht CO2. Tipp diese Stadt an, egal wer es war.
klimato-coach-pad-co2 = Kommt eine Katastrophe, dreh sie um und lies sie mit dieser Summe. Bei zu viel CO2 kann die Welt untergehen.

## The large view

klimato-plain-free = Du hast { $free } Energie gratis.
klimato-plain-next = Das nächste Wetter: { $weather }.
klimato-plain-market = Im Markt: { $cards }.
klimato-plain-city = { $name } hat { klimato-points }. Gebäude: { $cards }.
klimato-plain-used = Verbraucht in der Stadt von { $name }: { $cards }.
klimato-plain-hand = Deine Hand: { $cards }.
klimato-plain-draw-kind = Einen Rohstoff ziehen
klimato-plain-draw = { klimato-draw }. { klimato-about-pile }
klimato-plain-buy = Kaufen: { $card }. { $says }
klimato-plain-purchase = { $card }: { $what }. { $price }.
klimato-plain-destroy = { $card } von { $name } zerstören, { klimato-points }
klimato-plain-give-up = { klimato-give-up }: { klimato-points }
klimato-plain-keep = Mission behalten: { $card }. { $says }
