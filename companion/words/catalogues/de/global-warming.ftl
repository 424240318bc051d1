### Model-translated, and not reviewed by a native speaker.

### Glossar: schwarzer Zug, Zug (eigener Anteil an der Erwärmung), Lkw (Glück), Fass, Bohrturm, Bohrfeld, Region, Öl,
### größter Verschmutzer, Verursacher, Katastrophe, Veto, Sperre; Industriekarte, Konsumkarte, grüne, rote und blaue
### Karte; Ablagestapel. Weil „Zug“ die Spielfigur ist, heißt „turn“ immer „dran sein“ oder „Aktion“.

## The game on the home page, and its settings

global-warming-blurb = Verbrenne Öl und mach dein Volk glücklich. Oder behalte am Ende recht.
global-warming-pile-cards = Karten
global-warming-pile-die = Der Würfel
global-warming-way-dealt-hint = Der Schiedsrichter teilt unseren Kartensatz aus und führt den Spielplan.
global-warming-way-box = Das echte Spiel
global-warming-way-box-hint = Eine Kamera liest jede Karte, oder du tippst ihre Zahlen ein. Der Schiedsrichter sagt, was zieht, und achtet auf die Fässer.
global-warming-way-printed = Dein gedruckter oder eingegebener Kartensatz
global-warming-way-printed-hint = Spiele die Karten unter der Kamera. Der Spielplan ist auf dem Bildschirm.
global-warming-field-drums-rearm = Ein Fass wirkt erneut, wenn ein Zug zurückfällt und wiederkommt
global-warming-field-drum-ties = Bei Gleichstand am zweiten Fass gilt
global-warming-choice-drum-ties = { $value ->
    [larger] Größerer Verlust
   *[smaller] Kleinerer Verlust
}
global-warming-field-veto-seconds = Sekunden für ein Veto gegen eine ausgeteilte rote Karte
global-warming-field-drilling-rigs = Bohrtürme, die bohren dürfen
global-warming-field-replace-event = Für eine blaue Karte wird nachgezogen
global-warming-no-regions = Dieser Kartensatz hat keine Ölregionen. Füge welche hinzu oder spiele mit dem Wertungsblock.
global-warming-too-few-cards = Zum Austeilen braucht es { $need } Karten, der Kartensatz hat { $have }. Füge mehr hinzu.

## The buzzer and the thermometer

global-warming-call-drum = Fass
global-warming-call-disaster = Unglück
global-warming-thermometer = Erderwärmung

## Names that other messages take in. Drums count from 0

global-warming-the-drum = { $drum ->
    [0] das erste Fass
    [1] das zweite Fass
   *[2] das dritte Fass
}
global-warming-drum-name = { $drum ->
    [0] Erstes Fass
    [1] Zweites Fass
   *[2] Drittes Fass
}
global-warming-a-card = { $colour ->
    [industry] eine Industriekarte
    [consumer] eine Konsumkarte
    [green] eine grüne Karte
    [action] eine rote Karte
    [event] eine blaue Karte
   *[any] eine Karte
}
# The object of “may not play”.
global-warming-colour-cards = { $colour ->
    [industry] Industriekarten
    [consumer] Konsumkarten
    [green] grüne Karten
   *[action] rote Karten
}
global-warming-ban = Die Sperre für { global-warming-colour-cards }
# The object of “gains” or “loses”.
global-warming-amount = { $what ->
    [money] { $amount } $
    [oil] { $amount } Öl
    [happiness] { $amount } Glück
   *[contribution] { $amount } Erwärmungsanteil
}
global-warming-held = { $what ->
    [money] { $amount } $
    [oil] { $amount } Öl
   *[cards] { $amount ->
        [one] { $amount } Karte
       *[other] { $amount } Karten
    }
}
global-warming-formula = { $operator ->
    [multiply] Wurf × { $number }
   *[add] { $number ->
        [0] Wurf
       *[other] Wurf + { $number }
    }
}
global-warming-nowhere = nirgends
global-warming-happiness = Glück

## What a player did, and is doing. Each is shown under their name, and is also what `acts` has them do

global-warming-acts = { $who } { $did }.
global-warming-did-pass = passt
global-warming-did-draw = zieht drei Karten
global-warming-did-place = setzt einen Bohrturm: { $region }
global-warming-did-move = versetzt einen Bohrturm: { $source } → { $target }
global-warming-did-produce = fördert { $count } Öl für { $cost } $
global-warming-did-play = spielt: { $card }
global-warming-doing = { $kind ->
    [discard] wirft ab
    [rearrange_rigs] setzt alle Bohrtürme neu
    [move_drum] versetzt ein Fass
    [lose_rig] gibt einen Bohrturm endgültig ab
    [lift_rig] nimmt einen Bohrturm vom Plan
    [move_oil] verlegt Öl in eine andere Region
    [buy_down] kauft den eigenen Zug zurück
   *[fetch] sucht eine Karte
}

## What happens in a turn

global-warming-plays = { $who } spielt: { $card }.
global-warming-plays-on = { $who } spielt: { $card }. Ziel: { $target }.
global-warming-plays-fetched = { $who } spielt damit: { $card }.
global-warming-income = Sie verbrennt { $oil } Öl und bringt { $income } $.
global-warming-ask-die = Was hat { $who } gewürfelt?
global-warming-die-shows = Der Würfel zeigt { $die }, also wird es um { $warming } wärmer.
global-warming-black-to = Schwarzer Zug auf { $at }.
global-warming-train-to = { $who }: Zug auf { $at }.
global-warming-truck-to = { $who }: Lkw auf { $at }.
global-warming-drum-to = { global-warming-drum-name } auf { $at }.
global-warming-gains = { $who } erhält { $amount }.
global-warming-loses = { $who } verliert { $amount }.
global-warming-pays = { $who } zahlt { $cost } $.
global-warming-you-drew = Du hast gezogen: { $card }.
global-warming-draws-blue = { $who } zieht: { $card }. { $says }
global-warming-reshuffled = Der Ablagestapel wird zum neuen Nachziehstapel gemischt.
global-warming-discards = { $who } wirft ab: { $cards }.
global-warming-loses-card = { $who } verliert: { $card }.
global-warming-steals = { $victim } verliert eine Karte, und { $who } bekommt sie.
global-warming-stolen = Es ist: { $card }.
global-warming-takes = { $who } nimmt: { $card }.
global-warming-takes-unknown = { $who } nimmt eine Karte.
global-warming-takes-none = { $who } nimmt keine Karte.
global-warming-no-such-card-in-deck = Im Stapel ist keine solche Karte.
global-warming-rig-leaves = { $who } baut einen Bohrturm ab: { $region }.
global-warming-loses-spare-rig = { $who } verliert einen Bohrturm aus dem Vorrat.
global-warming-drills-in = { $who } bohrt jetzt: { $regions }.
global-warming-oil-moved = { $source } → { $target }: { $amount } Öl.
global-warming-ask-manual = { $card }: { $text } Der Gastgeber trägt das Ergebnis als Korrektur ein.
global-warming-vetoes = { $who } legt ein Veto ein: { $card }.
global-warming-cancelled = Aufgehoben: { $card }.
global-warming-lifted = { $who } ist wieder frei. Aufgehoben: { $ban }.

## What a player can choose

global-warming-done = Erledigt
global-warming-no-card = Keine
global-warming-spare-rig = Einer aus dem Vorrat
global-warming-oil-route = { $source } → { $target }
global-warming-drum-move = { global-warming-drum-name }: { $old } auf { $new }
global-warming-trade-option = { $points ->
    [0] Nichts
   *[other] { $points } für { $cost } $
}

## The drums

global-warming-black-at-first = Der schwarze Zug erreicht das erste Fass ({ $at }): Alle verlieren eine Karte, blind gezogen vom linken Nachbarn.
global-warming-black-at-second = { $count ->
    [0] Der schwarze Zug erreicht das zweite Fass ({ $at }), und die größten Verschmutzer verlieren Glück: bei diesem Gleichstand niemand.
   *[other] Der schwarze Zug erreicht das zweite Fass ({ $at }), und die größten Verschmutzer verlieren Glück: { $losses }.
}
global-warming-drum-costs = { $who } verliert am zweiten Fass { $loss } Glück.
global-warming-truck-loses = { $who } −{ $loss } (Lkw auf { $at })
global-warming-black-at-third = Der schwarze Zug erreicht das dritte Fass ({ $at }): Katastrophe! { $who } hat sie ausgelöst und rückt den eigenen Zug auf { $train }. Der kleinste Verschmutzer gewinnt.
global-warming-own-at-first = { $who } erreicht mit dem eigenen Zug das erste Fass ({ $at }) und verliert endgültig einen Bohrturm.
global-warming-own-at-second = { $who } erreicht mit dem eigenen Zug das zweite Fass ({ $at }): Die nächste Karte muss grün sein oder, wenn keine auf der Hand ist, eine grüne holen.
global-warming-drum-leaves = Alle sind daran vorbei, also verlässt { global-warming-the-drum } die Leiste.

## Why a move is refused

global-warming-not-your-turn = { $who } ist dran. Gespielt wird im Uhrzeigersinn, je eine Aktion.
global-warming-card-in-play = Die letzte Karte wird noch ausgeführt.
global-warming-discard-first = { $count ->
    [one] Wirf zuerst { $count } Karte von deiner Hand ab.
   *[other] Wirf zuerst { $count } Karten von deiner Hand ab.
}
global-warming-other-discards-first = { $who } muss zuerst abwerfen.
global-warming-choose-first = { $own ->
    [yes] Triff zuerst die Wahl, auf die der Schiedsrichter wartet.
   *[no] { $who } muss zuerst wählen.
}
global-warming-no-choice-awaited = Der Schiedsrichter wartet auf keine Wahl von dir.
global-warming-not-a-choice = Das steht dir nicht zur Wahl.
global-warming-discard-count = { $count ->
    [one] Wirf { $count } Karte ab. Auf der Hand sind höchstens { $limit } erlaubt.
   *[other] Wirf { $count } Karten ab. Auf der Hand sind höchstens { $limit } erlaubt.
}
global-warming-not-in-hand = Diese Karte hast du nicht auf der Hand.
global-warming-hand-is-empty = Diese Hand ist leer.
global-warming-name-only-real = Du kannst nur echte Karten benennen, die du auf der Hand hast.
global-warming-lacks-oil = Diese Karte verbrennt { $oil } Öl, und du hast { $held }.
global-warming-lacks-money = Diese Karte kostet { $cost } $, und du hast { $held } $.
global-warming-banned = { $ban }: Bis zu einem Veto darfst du { global-warming-colour-cards } nicht spielen.
global-warming-green-is-owed = Du hast das zweite Fass erreicht: Spiele als Nächstes eine grüne Karte oder hole eine, wenn du keine hast.
global-warming-needs-target = { $card }: Wähle als Ziel eine andere Person.
global-warming-needs-no-target = { $card }: Diese Karte hat kein bestimmtes Ziel.
global-warming-blue-is-not-held = Eine blaue Karte wird gespielt, sobald sie gezogen wird.
global-warming-not-a-real-blue = So wird nur eine echte blaue Karte gemeldet.
global-warming-blue-is-spent = { $card }: Diese Karte wurde schon gespielt und ist aus dem Spiel.
global-warming-blue-is-the-drawers = Eine blaue Karte spielt, wer sie gerade gezogen hat.
global-warming-unknown-region = Diese Region gibt es auf dem Plan nicht.
global-warming-region-is-full = { $region }: Alle Bohrfelder sind besetzt.
global-warming-no-room = { $free ->
    [one] { $region }: { $who } hat dort Platz für { $free } Bohrturm.
   *[other] { $region }: { $who } hat dort Platz für { $free } Bohrtürme.
}
global-warming-no-spare-rig = Alle deine Bohrtürme stehen auf dem Plan. Wähle einen zum Versetzen.
global-warming-spare-rig-first = Du darfst einen Bohrturm erst versetzen, wenn alle deine auf dem Plan stehen.
global-warming-move-own-rig = Versetze einen deiner Bohrtürme in eine andere Region.
global-warming-rigs-owned = { $count ->
    [one] Du hast { $count } Bohrturm.
   *[other] Du hast { $count } Bohrtürme.
}
global-warming-produce-with-own = Fördere mit mindestens einem deiner Bohrtürme. Jeder bringt ein Öl.
global-warming-oil-left = { $region }: Es ist noch { $oil } Öl da.
global-warming-drilling-too-dear = Das kostet { $cost } $, und du hast { $held } $.
global-warming-veto-is-an-answer = Ein Veto kontert eine rote Karte oder hebt eine ausliegende auf.
global-warming-veto-too-late = Zu spät: Keine rote Karte wartet auf ein Veto.
global-warming-veto-not-yours = Das ist deine eigene Karte, oder du hast sie zugelassen.
global-warming-no-window = Mit echten Karten wartet niemand auf ein Veto.
global-warming-nothing-to-lift = Zwischen zwei Aktionen kann ein Veto eine Karte aufheben, die vor jemandem liegt.
global-warming-veto-while-green-is-owed = Deine nächste Karte muss grün sein. Ein Veto geht nur gegen eine Karte, die dich daran hindert.
global-warming-no-veto = Du hast kein Veto.
global-warming-unknown-card = Der Schiedsrichter kennt diese Karte nicht. Beschreibe sie zuerst.
global-warming-unknown-kind = Global Warming hat keine solche Kartenart.
global-warming-another-colour = Diese Karte ist schon bekannt, in einer anderen Farbe.
global-warming-too-many-cards = Ein Spiel hat höchstens { $most } verschiedene Karten und Regionen.

## The score pad: its questions, and its orders for the real board

global-warming-an-industry-card = eine Industriekarte ({ $formula })
global-warming-last-veto = das letzte Veto
global-warming-ask-drum = Welches Fass versetzt { $who }?
global-warming-ask-trade = Wie viele Punkte kauft { $who }, zu je { $price } $?
global-warming-ask-veto = Gilt das Veto dieser Karte: { $card }?
global-warming-veto-against-it = Ja
global-warming-veto-against-another = Nein, einer anderen
global-warming-nothing-moves = Nichts bewegt sich.
global-warming-order-cancelled = Aufgehoben: { $card }.
global-warming-order-lose-card = Alle verlieren eine Karte.
global-warming-order-lose-happiness = Zweites Fass: Die größten Verschmutzer verlieren Glück.
global-warming-order-lose-rig = { $who } verliert endgültig einen Bohrturm.
global-warming-order-green = { $who } muss als Nächstes eine grüne Karte spielen.
global-warming-order-drum-leaves = { global-warming-drum-name } von der Leiste nehmen.
global-warming-order-catastrophe = Katastrophe.
global-warming-ending-called = { $ending ->
    [oil] Das Öl ist aufgebraucht.
   *[passes] Alle haben gepasst.
}
global-warming-counted = Für den Gleichstand: { $who } hat { $held }.
global-warming-answer-first = Beantworte zuerst die Frage des Schiedsrichters.
global-warming-pad-green-is-owed = { $who } hat das zweite Fass erreicht und muss als Nächstes eine grüne Karte spielen.
global-warming-no-tie-needs-it = Kein Gleichstand braucht diese Zahl.
global-warming-no-tie-needed-it = Kein Gleichstand hat diese Zahl gebraucht.
global-warming-finish-the-count = Das Spiel ist zu Ende. Zählt fertig, um den Gleichstand aufzulösen.

## Endings, scores and the debrief

global-warming-stopped = Das Spiel wird vorzeitig beendet.
global-warming-stopped-in-a-card = Das Spiel wird vorzeitig beendet. Was die letzte Karte noch verlangte, entfällt.
global-warming-resumed = Das Spiel ist doch nicht zu Ende. Es geht weiter.
global-warming-why-it-ended = { $ending ->
    [happiness] Das Ende der Glücksleiste ist erreicht.
    [oil] Das letzte Öl ist gefördert, also gewinnt das glücklichste Volk.
    [passes] Alle haben gepasst, also gewinnt das glücklichste Volk.
   *[stopped] Das Spiel wurde vorzeitig beendet, also gewinnt das glücklichste Volk.
}
global-warming-tie-break-remark = { $broken ->
    [yes] { $what ->
        [money] Den Gleichstand entscheidet das Geld: { $compared }.
        [oil] Den Gleichstand entscheidet das Öl: { $compared }.
       *[cards] Den Gleichstand entscheiden die Karten: { $compared }.
    }
   *[no] { $what ->
        [money] Gleichstand auch beim Geld: { $compared }.
        [oil] Gleichstand auch beim Öl: { $compared }.
       *[cards] Gleichstand auch bei den Karten: { $compared }.
    }
}
global-warming-holder = { $who } { $held }
global-warming-told-you-so = { $alone ->
    [yes] Katastrophe. { $who } hat am wenigsten erwärmt ({ $least }) und sagt: „Ich hab’s euch ja gesagt.“
   *[no] Katastrophe. { $who } liegen mit der geringsten Erwärmung ({ $least }) gleichauf, also verlieren alle.
}
global-warming-line-cards = { $colour ->
    [industry] Industriekarten
    [consumer] Konsumkarten
   *[green] Grüne Karten
}
global-warming-line-other-cards = Andere Karten
global-warming-line-second-drum = Das zweite Fass
global-warming-line-culprit = Katastrophe ausgelöst
global-warming-line-corrections = Korrekturen
global-warming-line-no-happiness = Kein Glück
global-warming-line-no-warming = Keine Erwärmung
global-warming-line-tie-break = Bei Gleichstand: { $held }
global-warming-warming-caused = Verursachte Erwärmung
global-warming-tally-cooling = Bezahlte Abkühlung
global-warming-tally-paid = Dollar für grüne Karten und Emissionshandel
global-warming-left-in-hand = { $count ->
    [0] Noch auf der Hand: nichts.
   *[other] Noch auf der Hand: { $cards }.
}

## A position that a program sends to be scored

global-warming-unnamed = Spieler { $number }
global-warming-position-oil = Das macht { $oil } Öl, aber das Spiel enthält nur { $box }.
global-warming-position-needs-culprit = position.culprit: Der schwarze Zug hat das dritte Fass erreicht. Gib an, wessen Karte das war, von 0 bis { $last }.
global-warming-position-has-no-culprit = position.culprit: Der schwarze Zug steht noch vor dem dritten Fass ({ $at }).

## What a correction changes, and why one is refused

global-warming-set-truck = { $who }: Das Glück geht von { $old } auf { $new }.
global-warming-set-train = { $who }: Der Zug geht von { $old } auf { $new }.
global-warming-set-black = Der schwarze Zug geht von { $old } auf { $new }.
global-warming-set-green = { $owes ->
    [yes] { $who } schuldet jetzt eine grüne Karte.
   *[no] { $who } schuldet keine grüne Karte mehr.
}
global-warming-set-drum = { $old ->
    [0] { global-warming-drum-name }: zurück auf die Leiste, auf { $new }.
   *[other] { global-warming-drum-name }: von { $old } auf { $new }.
}
global-warming-set-black-struck = { $struck ->
    [yes] Der schwarze Zug hat { global-warming-the-drum } ausgelöst.
   *[no] Der schwarze Zug hat { global-warming-the-drum } nicht ausgelöst.
}
global-warming-set-struck = { $struck ->
    [yes] { $who } hat { global-warming-the-drum } ausgelöst.
   *[no] { $who } hat { global-warming-the-drum } nicht ausgelöst.
}
global-warming-drum-stands = Was { global-warming-the-drum } bewirkt hat, bleibt.
global-warming-set-culprit = { $new } hat die Katastrophe ausgelöst, nicht { $old }.
global-warming-set-stock = { $what ->
    [money] { $who }: Das Geld geht von { $old } $ auf { $new } $.
   *[oil] { $who }: Das Öl geht von { $old } auf { $new }.
}
global-warming-rigs-and-spare = { $regions }, { $spare } im Vorrat
global-warming-set-rigs = { $who }: Bohrtürme bisher: { $old }. Jetzt: { $new }.
global-warming-set-ban = { $blocked ->
    [yes] { $who } darf { global-warming-colour-cards } nicht mehr spielen.
   *[no] { $who } darf { global-warming-colour-cards } wieder spielen.
}
global-warming-set-hand = { $new ->
    [one] { $who }: Die Hand geht von { $old } auf { $new } Karte.
   *[other] { $who }: Die Hand geht von { $old } auf { $new } Karten.
}
global-warming-set-region-oil = { $region }: Das Öl geht von { $old } auf { $new }.
global-warming-set-region-cost = { $region }: Der Preis geht von { $old } $ auf { $new } $.
global-warming-set-passes = In Folge gepasst: { $new } statt { $old }.
global-warming-set-tie-break = { $who } hat für den Gleichstand { $new } statt { $old }.
global-warming-changes-nothing = Das ändert nichts.
global-warming-no-culprit = Einen Verursacher gibt es erst nach einer Katastrophe.
# The third drum has no last space, which is then 0.
global-warming-drum-range = { $last ->
    [0] Es kann auf { $first } oder weiter stehen.
   *[other] Es kann auf { $first } bis { $last } stehen. 0 nimmt es von der Leiste.
}
global-warming-drums-keep-order = Die Fässer behalten ihre Reihenfolge, jedes auf einem eigenen Feld. { global-warming-drum-range }
global-warming-third-drum-stays = Das dritte Fass verlässt die Leiste nie.
global-warming-third-drum-is-reached = Das dritte Fass wird nur ausgelöst, wenn es erreicht wird. Korrigiere stattdessen den schwarzen Zug.
global-warming-rigs-in-box = Das Spiel enthält { $count } Bohrtürme pro Person.
global-warming-hand-is-dealt = Der Schiedsrichter teilt die Karten aus, also kann keine Hand falsch gezählt sein.
global-warming-too-many-passes = Das Spiel endet, wenn { $count }-mal in Folge gepasst wird.

## The camera, and the strip that it reads

global-warming-zone-play = Ausspielen
global-warming-zone-play-hint = Lege deine gespielte Karte offen hierher. Auch blaue Karten und Vetos
global-warming-two-new-cards = Im Bereich „Ausspielen“ liegen zwei neue Karten. Nimm die spätere kurz zurück.
global-warming-say-whose = { $card }: Sag, wem sie gehört und wem sie gilt.
global-warming-was-it-played = { $card }: Wurde die Karte gespielt? Dann tippt an, von wem.
global-warming-has-to-wait = { $card }: Sie muss warten.
global-warming-tap-veto = Mein Veto
global-warming-tap-free = Ich befreie: { $who }
global-warming-tap-drew = Ich habe sie gezogen
global-warming-tap-on = Ziel: { $target }
global-warming-tap-whose-on = { $who } → { $target }
global-warming-tap-play = Ausspielen

## What a card says. It is printed too, so keep it short

global-warming-headline = { $colour ->
    [action] Aktion
   *[event] Ereignis
}
global-warming-says-industry = Verbrenne { $oil } Öl für { $income } $. Erwärmung: { $formula }.
global-warming-says-buy = Zahle { $cost } $ für { $happiness } Glück.
global-warming-says-cools = Kühlt um { $cooling }.
global-warming-says-from-train = Ab schwarzem Zug auf { $train }: { $changes }
# A list of `says-change`.
global-warming-says-changes = { $changes }.
global-warming-says-change = { $what ->
    [oil] verbrennt { $new } Öl
    [income] bringt { $new } $
    [formula] Erwärmung { $new }
    [cost] kostet { $new } $
    [happiness] { $new } Glück
   *[cooling] kühlt um { $new }
}
global-warming-says-no-longer = Nicht mehr: { $says }
global-warming-says-removed = Danach kommt sie aus dem Spiel.
global-warming-says-adjust = { $gains ->
    [yes] { $whom ->
        [self] Du erhältst { $amount }.
        [chosen] Eine Person deiner Wahl erhält { $amount }.
        [others] Alle anderen erhalten { $amount }.
        [all] Alle erhalten { $amount }.
       *[worst_polluter] Der größte Verschmutzer erhält { $amount }.
    }
   *[no] { $whom ->
        [self] Du verlierst { $amount }.
        [chosen] Eine Person deiner Wahl verliert { $amount }.
        [others] Alle anderen verlieren { $amount }.
        [all] Alle verlieren { $amount }.
       *[worst_polluter] Der größte Verschmutzer verliert { $amount }.
    }
}
global-warming-random-cards = { $cards ->
    [one] { $cards } zufällige Karte
   *[other] { $cards } zufällige Karten
}
global-warming-says-pull = { $then ->
    [keep] { $whom ->
        [self] Du verlierst { global-warming-random-cards } an dich.
        [chosen] Eine Person deiner Wahl verliert { global-warming-random-cards } an dich.
        [others] Alle anderen verlieren { global-warming-random-cards } an dich.
        [all] Alle verlieren { global-warming-random-cards } an dich.
       *[worst_polluter] Der größte Verschmutzer verliert { global-warming-random-cards } an dich.
    }
   *[discard] { $whom ->
        [self] Du verlierst { global-warming-random-cards }.
        [chosen] Eine Person deiner Wahl verliert { global-warming-random-cards }.
        [others] Alle anderen verlieren { global-warming-random-cards }.
        [all] Alle verlieren { global-warming-random-cards }.
       *[worst_polluter] Der größte Verschmutzer verliert { global-warming-random-cards }.
    }
}
global-warming-says-warm = { $forward ->
    [yes] Der schwarze Zug fährt { $amount } vor.
   *[no] Der schwarze Zug fährt { $amount } zurück.
}
global-warming-says-move-drum = { $steps ->
    [one] { $direction ->
        [up] Setze ein Fass 1 Feld vor.
       *[down] Setze ein Fass 1 Feld zurück.
    }
    [two] { $direction ->
        [up] Setze ein Fass 2 Felder vor.
       *[down] Setze ein Fass 2 Felder zurück.
    }
   *[either] { $direction ->
        [up] Setze ein Fass 1 oder 2 Felder vor.
       *[down] Setze ein Fass 1 oder 2 Felder zurück.
    }
}
global-warming-out-of-area = { $area ->
    [america] aus Amerika
    [arabia] aus Arabien
    [europe] aus Europa
    [africa] aus Afrika
    [asia] aus Asien
    [oceania] aus Ozeanien
   *[anywhere] vom Plan
}
global-warming-says-remove-rig = { $whom ->
    [self] Du nimmst einen Bohrturm { global-warming-out-of-area }.
    [chosen] Eine Person deiner Wahl nimmt einen Bohrturm { global-warming-out-of-area }.
    [others] Alle anderen nehmen einen Bohrturm { global-warming-out-of-area }.
    [all] Alle nehmen einen Bohrturm { global-warming-out-of-area }.
   *[worst_polluter] Der größte Verschmutzer nimmt einen Bohrturm { global-warming-out-of-area }.
}
global-warming-says-rearrange = Setze oder versetze alle deine Bohrtürme beliebig.
global-warming-says-move-oil = Eine Region erhält bis zu { $amount } Öl von einer anderen.
global-warming-says-buy-down = Setze deinen Zug zurück, für { $price } $ pro Punkt.
global-warming-says-block = Eine Person deiner Wahl darf { global-warming-colour-cards } bis zu einem Veto nicht spielen.
global-warming-says-veto = Hebe eine rote Karte auf, die gerade gespielt wird oder ausliegt.
global-warming-says-draw = { $cards ->
    [one] Ziehe { $cards } Karte.
   *[other] Ziehe { $cards } Karten.
}
# The object of “take” or “play”.
global-warming-fetched = { $source ->
    [deck] { $colour ->
        [industry] die oberste Industriekarte des Stapels
        [consumer] die oberste Konsumkarte des Stapels
        [green] die oberste grüne Karte des Stapels
       *[action] die oberste rote Karte des Stapels
    }
    [hand] { global-warming-a-card } von deiner Hand
   *[discards] { global-warming-a-card } vom Ablagestapel
}
global-warming-says-fetch = { $then ->
    [keep] Nimm { global-warming-fetched }.
   *[play] Bezahle und spiele { global-warming-fetched }, auch trotz Sperre.
}
global-warming-says-region = { $oil } Öl zu je { $cost } $.
global-warming-says-fields = { $same ->
    [yes] { $fields ->
        [one] { $fields } Bohrfeld.
       *[other] { $fields } Bohrfelder.
    }
   *[no] { $fields ->
        [one] { $fields } Bohrfeld (zu dritt { $three }).
       *[other] { $fields } Bohrfelder (zu dritt { $three }).
    }
}

## Entering a deck: its kinds of card, its warnings and the fields of a card

global-warming-kind = { $kind ->
    [industry] Industriekarten (schwarz)
    [consumer] Konsumkarten (gelb)
    [green] Grüne Karten
    [action] Aktionskarten (rot)
    [event] Ereigniskarten (blau)
   *[regions] Ölregionen
}
global-warming-warn-cards = Das Spiel enthält { $box } Karten aller Farben, dieser Kartensatz { $cards }.
global-warming-warn-oil = Die Regionen beginnen mit { $oil } Öl, aber das Spiel enthält { $box } Marker.
global-warming-warn-no-regions = Es gibt keine Ölregionen. Der Wertungsblock braucht keine, ein Spiel mit Schiedsrichter schon.
global-warming-warn-no-train = { $card }: Die Karte hat Werte für ein Zugsymbol, aber kein Zugsymbol.
global-warming-warn-idle-train = { $card }: Das Zugsymbol ändert nichts.
global-warming-warn-veto = { $card }: Die Karte ist nicht rot und kann daher kein Veto sein.
global-warming-field-train = Zugsymbol
global-warming-hint-train = Die Karte ändert sich, sobald der schwarze Zug hier ist.
global-warming-field-after-use = Nach Gebrauch
global-warming-hint-after-use = Eine Karte, die jemanden sperrt, bleibt bis zu einem Veto liegen.
global-warming-choice-after-use = { $value ->
    [discard] Abwerfen
   *[remove] Aus dem Spiel
}
global-warming-field-oil = Zu zahlendes Öl
global-warming-field-income = Einkommen
global-warming-hint-income = In Dollar.
global-warming-field-operator = Würfel
global-warming-hint-operator = Die Zahl addieren oder mit ihr multiplizieren.
global-warming-choice-operator = { $value ->
    [add] Addieren
   *[multiply] Multiplizieren
}
global-warming-field-number = Zahl neben dem Würfel
global-warming-field-cost = Kosten
global-warming-hint-cost = { global-warming-hint-income }
global-warming-field-happiness = { global-warming-happiness }
global-warming-field-cooling = Abkühlung
global-warming-hint-cooling = Wie weit der schwarze Zug zurückfährt.
global-warming-hint-late-oil = Leer lassen, wenn das Zugsymbol nichts daran ändert.
global-warming-field-late-oil = { global-warming-field-oil }, ab dem Zugsymbol
global-warming-field-late-income = { global-warming-field-income }, ab dem Zugsymbol
global-warming-hint-late-income = { global-warming-hint-late-oil }
global-warming-field-late-operator = { global-warming-field-operator }, ab dem Zugsymbol
global-warming-hint-late-operator = { global-warming-hint-late-oil }
global-warming-field-late-number = { global-warming-field-number }, ab dem Zugsymbol
global-warming-hint-late-number = { global-warming-hint-late-oil }
global-warming-field-late-cost = { global-warming-field-cost }, ab dem Zugsymbol
global-warming-hint-late-cost = { global-warming-hint-late-oil }
global-warming-field-late-happiness = { global-warming-field-happiness }, ab dem Zugsymbol
global-warming-hint-late-happiness = { global-warming-hint-late-oil }
global-warming-field-late-cooling = { global-warming-field-cooling }, ab dem Zugsymbol
global-warming-hint-late-cooling = { global-warming-hint-late-oil }
global-warming-choice-late-operator = { global-warming-choice-operator }
global-warming-field-area = Weltgegend
global-warming-hint-area = Bestimmt den Ort auf dem Plan und welcher Tornado sie trifft.
global-warming-choice-area = { $value ->
    [anywhere] Überall
    [america] Amerika
    [north_america] Nordamerika
    [south_america] Südamerika
    [europe] Europa
    [africa] Afrika
    [arabia] Arabien
    [asia] Asien
   *[oceania] Ozeanien
}
global-warming-field-reserves = Öl zu Beginn
global-warming-field-drilling-cost = Preis für ein Öl
global-warming-hint-drilling-cost = { global-warming-hint-income }
global-warming-field-fields = Bohrfelder
global-warming-field-fields-with-three = Bohrfelder zu dritt
global-warming-hint-fields-with-three = Leer lassen, wenn gleich.
global-warming-field-effects = Effekte
global-warming-choice-effects = { $value ->
    [adjust] Erhalten oder verlieren
    [warm] Erwärmen
    [move_drum] Fass versetzen
    [remove_rig] Bohrturm entfernen
    [rearrange_rigs] Bohrtürme neu setzen
    [move_oil] Öl verlegen
    [buy_down] Zug zurückkaufen
    [block] Sperren
    [veto] Veto
    [draw] Ziehen
    [fetch] Karte holen
    [pull] Blind ziehen
   *[manual] Von Hand
}
global-warming-field-when = Wann
global-warming-hint-when = Nur für eine Karte mit Zugsymbol.
global-warming-choice-when = { $value ->
    [before_train] Vor dem Zugsymbol
    [from_train] Ab dem Zugsymbol
   *[always] Immer
}
global-warming-field-who = Wer
global-warming-hint-who = „Selbst“ ist, wer die Karte spielt oder zieht.
global-warming-choice-who = { $value ->
    [self] Selbst
    [chosen] Gewählte Person
    [others] Die anderen
    [all] Alle
   *[worst_polluter] Größter Verschmutzer
}
global-warming-field-what = Was
global-warming-choice-what = { $value ->
    [money] Geld
    [oil] Öl
    [happiness] Glück
   *[contribution] Erwärmungsanteil
}
global-warming-field-amount = Menge
global-warming-hint-amount = Negativ für einen Verlust.
global-warming-field-warming = { global-warming-field-amount }
global-warming-hint-warming = Negativ fährt er zurück.
global-warming-field-direction = Richtung
global-warming-hint-direction = „Vor“ heißt weg vom Start.
global-warming-choice-direction = { $value ->
    [up] Vor
   *[down] Zurück
}
global-warming-field-steps = Felder
global-warming-hint-steps = Bei „Nach Wahl“ entscheidet, wer spielt.
global-warming-choice-steps = { $value ->
    [one] Eins
    [two] Zwei
   *[either] Nach Wahl
}
global-warming-field-hit-area = Gebiet
global-warming-choice-hit-area = { global-warming-choice-area }
global-warming-field-oil-moved = Öl
global-warming-field-price = Dollar pro Punkt
global-warming-field-colour = Farbe
global-warming-choice-colour = { $value ->
    [industry] Industrie
    [consumer] Konsum
    [green] Grün
    [action] Aktion
   *[event] Ereignis
}
global-warming-field-cards = Karten
global-warming-field-source = Woher
global-warming-choice-source = { $value ->
    [deck] Nachziehstapel
    [hand] Hand
   *[discards] Ablagestapel
}
global-warming-field-then = Dann
global-warming-hint-then = Das Ausspielen kostet wie üblich, aber keine Sperre verhindert es.
global-warming-choice-then = { $value ->
    [play] Spielen
    [discard] Abwerfen
   *[keep] Behalten
}
global-warming-field-once-pulled = { global-warming-field-then }
global-warming-hint-once-pulled = „Behalten“ stiehlt sie.
global-warming-choice-once-pulled = { global-warming-choice-then }
global-warming-field-text = Text

## The house cards and regions, which are our own and not the publisher’s

card-tractor-farm = Großfarm
card-plastics-plant = Plastikfabrik
card-data-centre = Serverfarm
card-shipyard = Werft
card-car-factory = Autofabrik
card-steelworks = Stahlwerk
card-cement-kiln = Zementofen
card-air-freight = Luftfracht
card-refinery = Raffinerie
card-power-station = Kraftwerk
card-ice-cream = Eiscreme
card-street-party = Straßenfest
card-big-television = Großer Fernseher
card-ski-holiday = Skiurlaub
card-air-conditioning = Klimaanlage
card-dream-house = Traumhaus
card-ocean-cruise = Kreuzfahrt
card-world-cup = Fußball-WM
card-cycle-lanes = Radwege
card-new-forest = Neuer Wald
card-sea-wall = Deich
card-night-trains = Nachtzüge
card-solar-roofs = Solardächer
card-wind-farm = Windpark
card-veto = Veto
card-public-apathy = Apathie
card-emissions-trade = Handel mit Emissionen
card-oil-strike = Ölfund
card-subsidies = Zuschüsse
card-research-grant = Fördergeld
card-town-meeting = Bürgerforum
card-tax-windfall = Steuersegen
card-spy = Spion
card-scandal = Skandal
card-carbon-tax = CO2-Steuer
card-climate-summit = Klimagipfel
card-tornado-america = Tornado: Amerika
card-tornado-arabia = Tornado: Arabien
card-ice-caps-melt = Die Pole schmelzen
card-canada = Kanada
card-texas = Texas
card-venezuela = Venezuela
card-north-sea = Nordsee
card-nigeria = Nigeria
card-saudi-arabia = Saudi-Arabien
card-kuwait = Kuwait
card-siberia = Sibirien

## The pages: the board

global-warming-sign = { $sign ->
    [money] Geld
    [oil] Öl
    [happiness] Glück
    [warming] Erwärmung
    [cards] Karten
   *[drum] Fass
}
global-warming-dollars = { $amount } $
global-warming-of-target = { $at } von { $target }
global-warming-your-train = dein Zug
global-warming-rails = Der schwarze Zug steht auf { $black }. Fässer auf { $drums }.
global-warming-drum-does = { $drum ->
    [0] Schwarzer Zug: Alle verlieren eine Karte. Dein Zug: ein Bohrturm weniger.
    [1] Schwarzer Zug: Die größten Verschmutzer verlieren 5, 3 und 1 Glück. Deiner: erst Grün spielen.
   *[2] Katastrophe: Verursacher +5, der kleinste Verschmutzer gewinnt.
}
global-warming-player-list = Spielstand
global-warming-owes-green = schuldet eine grüne Karte
global-warming-map = Weltkarte
global-warming-region = { $fields ->
    [one] { $rigs ->
        [0] { $region }: { $oil } Öl zu { $cost } $, { $fields } Bohrfeld. Bohrtürme: keine
       *[other] { $region }: { $oil } Öl zu { $cost } $, { $fields } Bohrfeld. Bohrtürme: { $owners }
    }
   *[other] { $rigs ->
        [0] { $region }: { $oil } Öl zu { $cost } $, { $fields } Bohrfelder. Bohrtürme: keine
       *[other] { $region }: { $oil } Öl zu { $cost } $, { $fields } Bohrfelder. Bohrtürme: { $owners }
    }
}
global-warming-tip-catastrophe = Die Katastrophe naht. Kommt sie, gewinnt, wessen Zug am weitesten hinten steht.
global-warming-tip-rigs = Beginne mit ein, zwei Bohrtürmen: Tippe auf eine Region mit billigem Öl.
global-warming-tip-chain = Fördere Öl, mach es mit einer schwarzen Karte zu Geld und gib das für gelbe und grüne Karten aus.

## The pages: a hand and a turn. Buttons stand three in a row on a phone

global-warming-your-hand = Deine Hand
global-warming-your-hand-is-empty = Deine Hand ist leer.
global-warming-pick-your-card = Keine Kamera? Karte wählen
global-warming-which-card = Welche Karte?
global-warming-name-one = 1 von { $unknown } benennen
global-warming-only-a-reminder = Nur eine Merkhilfe für dich
global-warming-photo-of-hand = Foto der Hand
global-warming-forget-these = Vergessen
global-warming-your-turn = Du bist dran. Tippe Karte oder Region an, oder:
global-warming-their-turn = { $who } ist dran
global-warming-produce = Fördern
global-warming-draw = Ziehen
global-warming-pass = Passen
global-warming-cancel = Abbrechen
global-warming-draw-and-discard = Drei ziehen, zwei abwerfen
global-warming-tap-running-rigs = Tippe deine Regionen an, um zu ändern, welche Bohrtürme fördern.
global-warming-produce-for = { $oil } Öl für { $cost } $ fördern
global-warming-spare-rigs = Bohrtürme im Vorrat: { $spare }.
global-warming-place-rig = Bohrturm setzen: { $region }
global-warming-which-rig = Welcher Bohrturm?
global-warming-move-rig = Versetzen: { $region }
global-warming-would-reach = Der schwarze Zug käme auf { $least } bis { $most }.
global-warming-on-whom = Gegen wen?
global-warming-play-card = Spielen: { $card }
global-warming-tap-discards = Deine neuen Karten liegen hinten. Tippe an, was du abwirfst.
global-warming-discard-these = { $picked } von { $count } abwerfen
global-warming-tap-new-rigs = Tippe Regionen an, um deine Bohrtürme zu setzen.
global-warming-drill-with = { $count ->
    [one] Mit diesem einen bohren
   *[other] Mit diesen { $count } bohren
}
global-warming-tap-oil-route = Tippe die Region an, die Öl verliert, dann die, die es erhält.
global-warming-choices = Auswahl
global-warming-nothing-chosen = Wähle zuerst
global-warming-red-card = { $vetoed ->
    [yes] { $card } (Veto eingelegt): { $says }
   *[no] { $card }: { $says }
}
global-warming-veto = Veto
global-warming-any-veto = Ein Veto? { $seconds }
global-warming-let-it-pass = Zulassen ({ $seconds })
global-warming-veto-card = Veto: { $card }
global-warming-veto-frees = Veto: { $who } befreien

## The pages: the score pad

global-warming-tip-pad = Trage nur Karten ein, die einen Zug, einen Lkw oder ein Fass bewegen. Geld, Öl und Bohrtürme bleiben auf dem Spielplan.
global-warming-tip-camera = Lege die gespielte Karte offen vor dich und nimm die Hand weg. Nach dem Ton kommt sie auf den Ablagestapel.
global-warming-rolling = { $who }: Die Karte erwärmt um { $formula }.
global-warming-whose-card = Wessen Karte?
global-warming-other = Rot oder Blau
global-warming-more = Mehr
global-warming-enter-it = Eintragen
global-warming-arrow = Pfeil
global-warming-arrow-way = { $way ->
    [up] Fass vor
    [down] Fass zurück
   *[none] Kein Pfeil
}
global-warming-number-beside-die = Die Zahl neben dem Würfel
global-warming-another-number = Andere Zahl
global-warming-add-or-multiply = Addieren oder multiplizieren
global-warming-die-operator = { $operator ->
    [multiply] Wurf ×
   *[add] Wurf +
}
global-warming-cooling-next = { $happiness } Glück. Abkühlung
global-warming-red-or-blue = Eine rote oder blaue Karte
global-warming-its-colour = Ihre Farbe
global-warming-other-colour = { $colour ->
    [action] Rote Karte
   *[event] Blaue Karte
}
global-warming-whose-pieces = Wessen Lkw und Zug sie bewegt, und wie weit
global-warming-black-train = Schwarzer Zug
global-warming-their-truck = Lkw
global-warming-their-train = Eigener Zug
global-warming-pick-known-card = Bekannte Karte wählen
global-warming-game-has-ended = Das Spiel ist zu Ende
global-warming-oil-is-gone = Das Öl ist alle
global-warming-everyone-passed = Alle haben gepasst
global-warming-count-for-tie = { $what ->
    [money] Gleichstand beim Glück. Wie viel Geld hat { $who }?
    [oil] Gleichstand beim Glück. Wie viel Öl hat { $who }?
   *[cards] Gleichstand beim Glück. Wie viele Karten hat { $who }?
}
global-warming-holding = { $what ->
    [money] Geld
    [oil] Öl
   *[cards] Karten
}

## Moments that the table looks up for, and the planet’s fate

global-warming-call-sabotage = Sabotage
global-warming-headline-roll = { $who }: Erwärmung +{ $warming }
global-warming-headline-drum = { global-warming-drum-name }!
global-warming-headline-polluters = Zweites Fass: Verschmutzer verlieren Glück
global-warming-headline-veto = Veto!
global-warming-headline-last-call = Das Ende naht
global-warming-hits = { $card } von { $who } trifft { $victims }.
global-warming-little-oil = Es liegt nur noch { $oil } Öl auf der Karte. Ist es alle, gewinnt das glücklichste Volk.
global-warming-last-pass = Passt noch jemand, endet das Spiel.
global-warming-fate = { $heat ->
    [lost] Die Erde kollabiert
    [hot] Die Erde übersteht es, versengt
    [warm] Die Erde hält stand, etwas wärmer
   *[cool] Die Erde bleibt kühl
}
global-warming-fate-lost = { $who } hat den schwarzen Zug auf { $black } getrieben. Glück zählt nichts mehr.
global-warming-fate-held = Der schwarze Zug blieb auf { $black } stehen, { $short } vor der Katastrophe.

## The pages: what a tap explains, and the player aid

global-warming-drum-rule = { global-warming-drum-name }, auf { $at }. { global-warming-drum-does }
global-warming-about-happiness = Gelbe und grüne Karten bewegen deinen Lkw. Wer zuerst { $target } Glück hat, gewinnt.
global-warming-about = { $what ->
    [money] Geld bezahlt das Fördern sowie gelbe und grüne Karten. Schwarze Karten bringen es ein. Schulden gibt es nicht.
    [oil] Deine Bohrtürme fördern Öl, und schwarze Karten verbrennen es für Geld.
    [cards] Ziehe drei, wirf zwei beliebige ab. Höchstens sieben Handkarten. Eine blaue Karte wirkt sofort.
   *[rigs] Ein Bohrturm belegt ein freies Bohrfeld. Beim Fördern bringt er ein Öl zum Preis seiner Region.
}
global-warming-about-ban = Eine Sperre verbietet eine Kartenfarbe. Sie bleibt, bis jemand sie mit einem Veto aufhebt.
global-warming-about-pass = Du tust nichts. Passen alle nacheinander, endet das Spiel.
global-warming-no-oil-to-drill = { $rigs ->
    [0] Du hast keinen Bohrturm auf der Karte. Tippe eine Region an.
   *[other] Wo du bohrst, ist kein Öl mehr. Tippe eine andere Region an.
}
global-warming-spare-rigs-title = Bohrtürme im Vorrat
global-warming-at-stake = Am zweiten Fass: { $loss } Glück
global-warming-aimed-at = Ziel: { $who }
global-warming-aid-place = Bohrturm setzen
global-warming-aid-produce = Öl fördern
global-warming-aid-play = Karte spielen

## The pages: the score pad’s keys

global-warming-keys = { $colour ->
    [industry] Schwarze Karte: Zahl beim Würfel
    [consumer] Gelbe Karte: Glück
   *[green] Grüne Karte: Glück, dann Abkühlung
}
global-warming-who-rolled = Erwärmung: { $formula }. Wer hat was gewürfelt?
global-warming-for-everyone = Ich trage auch Karten anderer ein
global-warming-referee-rolls = An diesem Tisch würfelt der Schiedsrichter.

## The pages: slides and tips

global-warming-slide-aim = Mach dein Volk glücklich
global-warming-slide-aim-text = Kaufe Glück mit gelben und grünen Karten. Der erste Lkw im Ziel gewinnt: 30 zu zweit, 25 zu dritt, 20 zu viert.
global-warming-slide-turn = Immer nur eine Aktion
global-warming-slide-turn-text = Setze einen Bohrturm, kaufe je Bohrturm ein Öl, spiele eine Karte oder ziehe drei und wirf zwei ab. Beginne mit einem Bohrturm.
global-warming-slide-burn = Mach Öl zu Geld
global-warming-slide-burn-text = Eine schwarze Karte bringt Geld, doch du würfelst die Erwärmung. So weit fahren der schwarze Zug und dein eigener.
global-warming-slide-drums = Achte auf die Fässer
global-warming-slide-drums-text = Der schwarze Zug kostet auf 30 alle eine Karte, auf 60 Verschmutzer Glück. Deiner kostet auf 30 einen Bohrturm und erzwingt auf 60 Grün.
global-warming-slide-end-text = Auf 100 kollabiert die Erde, und Glück zählt nichts. Der Verursacher rückt 5 vor, der kleinste Verschmutzer gewinnt. Bei Gleichstand niemand.
global-warming-slide-veto = Schnell, ein Veto
global-warming-slide-veto-text = { $real ->
    [yes] Rote Karten sind gratis. Ein Veto hebt eine auf: Lege es sofort, auch wenn du nicht dran bist. Blaue Karten wirken beim Ziehen.
   *[no] Rote Karten sind gratis und warten ein paar Sekunden. Hast du ein Veto, tippe es rechtzeitig. Blaue Karten wirken beim Ziehen.
}
global-warming-tip-rig = Alles beginnt mit Öl. Billig ist es hier: { $region }. Tippe darauf und setze einen Bohrturm.
global-warming-tip-produce = Tippe auf Fördern: Jeder Bohrturm bringt ein Öl zum Preis seiner Region. Zwei bringen doppelt so viel.
global-warming-tip-burn = { $card } macht Öl zu Geld. Der Wurf bewegt den schwarzen Zug und auch deinen.
global-warming-tip-buy = { $card } bringt Glück, und damit gewinnst du. Behalte immer ein paar Dollar zum Fördern.
global-warming-tip-draw = Du hast keine schwarze Karte zum Geldverdienen. Ziehe drei und wirf zwei beliebige ab.
global-warming-tip-dry = Deine Bohrtürme sind trocken. Öl gibt es noch hier: { $region }.
global-warming-tip-veto = { $real ->
    [yes] Ein Veto hebt eine rote Karte auf, auch wenn du nicht dran bist. Lege es vor der nächsten Aktion.
   *[no] Eine rote Karte wartet nur { $seconds } s. Hast du ein Veto, tippe dann unten auf den roten Knopf.
}
global-warming-tip-own-veto = Du hast ein Veto. Heb es für eine rote Karte auf, die dir schadet.
global-warming-tip-blue = { $real ->
    [yes] Ziehst du eine blaue Karte, spiele sie sofort. Sie kann Bohrtürme oder Glück kosten.
   *[no] Im Stapel stecken blaue Karten, die beim Ziehen wirken. Sie können Bohrtürme oder Glück kosten.
}
global-warming-tip-symbol = { $card } ändert sich, sobald der schwarze Zug auf { $train } steht. Tippe darauf.
global-warming-tip-cooling = Eine grüne Karte setzt den schwarzen Zug zurück. Dein eigener bleibt stehen.
global-warming-tip-oil = Das Öl geht zur Neige. Ist das letzte gefördert, gewinnt das glücklichste Volk.
global-warming-tip-drum = { $which ->
    [first] Erreicht der schwarze Zug { $at }, verlieren alle eine zufällige Karte. Spiele deine besten vorher.
    [rig] Erreicht dein eigener Zug { $at }, verlierst du einen Bohrturm für immer.
    [second] Erreicht der schwarze Zug { $at }, verlieren die größten Verschmutzer 5, 3 und 1 Glück.
    [green] Erreicht dein eigener Zug { $at }, muss deine nächste Karte grün sein. Behalte eine.
   *[third] Auf { $at } kollabiert die Erde. Verursacher +5, der kleinste Verschmutzer gewinnt. Bei Gleichstand niemand.
}
global-warming-tip-begin = Setze zuerst einen Bohrturm auf billiges Öl. Fördere dann und verbrenne es mit einer schwarzen Karte.
global-warming-tip-keys = Spielst du eine Karte, tippe ihre Zahl in ihrer Farbe. Ich sage, was zieht.
global-warming-tip-pad-veto = Ein Veto hebt jederzeit eine rote Karte auf. Eine blaue Karte wird gespielt, sobald sie gezogen wird.
global-warming-tip-arrow = Zeigt eine Karte ein Fass mit Pfeil, tippe den Pfeil vor ihrer Zahl.
global-warming-tip-pad-symbol = Eine Karte mit Zugsymbol ändert sich, sobald der schwarze Zug diese Zahl erreicht hat.
global-warming-tip-endings = Das Spiel endet auch mit dem letzten Öl oder wenn alle passen. Sag es unter „{ global-warming-more }“.

## The pages: the large view

global-warming-plain-player = { $who } hat { $happiness } von { $target } Glück und den Zug auf { $train }.
global-warming-plain-holds = Geld: { $money } $. Öl: { $oil }. Karten: { $cards }.
global-warming-plain-oil = Auf der Karte liegt noch { $oil } Öl.
global-warming-plain-own-rig = Du bohrst hier: { $region }. { $says }
global-warming-plain-rig = Bohrturm: { $where }. { $says }
global-warming-plain-blue = Ich habe eine blaue Karte gezogen
global-warming-plain-drew = Gezogen: { $card }
global-warming-plain-discard = Abwerfen: { $cards }
global-warming-plain-drill = Bohren: { $regions }

## The pages: the forms for corrections

global-warming-truck-and-train = Lkw und Zug
global-warming-green-card-owed = Schuldet eine grüne Karte
global-warming-its-place = Sein Feld
global-warming-drum = Fass
global-warming-which-drum = Welches Fass
global-warming-drum-ordinal = { $drum ->
    [0] Erstes
    [1] Zweites
   *[2] Drittes
}
global-warming-set-off-by = Ausgelöst von
global-warming-black-set-it-off = Der schwarze Zug hat es ausgelöst
global-warming-who-set-it-off = { $who } hat es ausgelöst
global-warming-culprit = Verursacher
global-warming-money-and-oil = Geld und Öl
global-warming-rigs = Bohrtürme
global-warming-rig = Bohrturm
global-warming-spare = Im Vorrat
global-warming-a-region = Region
global-warming-which-region = Welche Region
global-warming-oil-remaining = Übriges Öl
global-warming-bans = Sperren
global-warming-blocked = Gesperrt
global-warming-colour-is-blocked = { $colour ->
    [industry] Industriekarten sind gesperrt
    [consumer] Konsumkarten sind gesperrt
    [green] Grüne Karten sind gesperrt
   *[action] Rote Karten sind gesperrt
}
global-warming-turn = Wer dran ist
global-warming-passes-in-a-row = In Folge gepasst
global-warming-hand = Hand
global-warming-cards-in-hand = Handkarten
global-warming-tie-break = Gleichstand
global-warming-they-have = Bestand

## The pages: the rules in brief, and setting up

global-warming-guide-aim = Das Ziel
global-warming-guide-aim-text = Mach dein Volk vor allen anderen glücklich: 30 Glück zu zweit, 25 zu dritt, 20 zu viert.
global-warming-guide-turn = Bist du dran, tust du eines
global-warming-guide-turn-text = Setze einen Bohrturm. Oder fördere Öl mit deinen Bohrtürmen. Oder spiele eine Karte. Oder ziehe drei Karten und wirf zwei ab. Oder passe. Du darfst höchstens sieben Handkarten haben.
global-warming-guide-chain = Die Kette
global-warming-guide-chain-text = Bohrtürme bringen Öl. Schwarze Industriekarten verbrennen Öl für Geld und erwärmen die Erde je nach Wurf. Gelbe und grüne Karten machen aus Geld Glück, und grüne kühlen.
global-warming-guide-trains = Die Züge
global-warming-guide-trains-text = Der schwarze Zug ist die Erwärmung durch alle, dein eigener Zug ist dein Anteil daran.
global-warming-guide-first-drum = Das erste Fass, auf 30
global-warming-guide-first-drum-text = Kommt der schwarze Zug dort an, verlieren alle eine Karte. Kommt deiner an, verlierst du einen Bohrturm.
global-warming-guide-second-drum = Das zweite Fass, auf 60
global-warming-guide-second-drum-text = Kommt der schwarze Zug dort an, verlieren die drei größten Verschmutzer 5, 3 und 1 Glück. Kommt deiner an, muss deine nächste Karte grün sein oder, wenn du keine hast, eine grüne holen.
global-warming-guide-catastrophe = Ich hab’s euch ja gesagt
global-warming-guide-catastrophe-text = Erreicht der schwarze Zug das letzte Fass, zählt Glück nichts mehr. Wer es ausgelöst hat, rückt 5 vor, und der kleinste Verschmutzer gewinnt. Bei Gleichstand verlieren alle.
global-warming-guide-endings = Andere Enden
global-warming-guide-endings-text = Das Spiel endet auch, wenn das letzte Öl gefördert ist oder alle nacheinander passen. Das glücklichste Volk gewinnt. Bei Gleichstand entscheidet Geld, dann Öl, dann Karten.
global-warming-guide-red-and-blue = Rot und Blau
global-warming-guide-red-and-blue-text = Rote Karten kosten nichts, und ein Veto hebt eine auf. Ein blaues Ereignis wird gespielt, sobald es gezogen wird.
global-warming-guide-house-cards = Unsere Karten
global-warming-guide-house-cards-text = Ohne Karten oder mit gedrucktem Kartensatz spielst du mit unseren eigenen Karten und unserem Plan. Sie stammen nicht vom Verlag.
global-warming-set-up-deal = Lege die vier blauen Karten beiseite. Mische den Rest und gib allen fünf.
global-warming-set-up-blue = Mische eine blaue Karte in den Stapel. Wird eine gezogen, lege die nächste auf den Ablagestapel.
global-warming-set-up-strip = Hast du eine Kamera, lege den Streifen „Ausspielen“ darunter.
global-warming-set-up-oil = { $players ->
    [3] Staple das Öl auf den Regionen. Saudi-Arabien hat nur drei Bohrfelder.
   *[other] Staple das Öl auf den Regionen.
}
global-warming-set-up-tracks = Stelle Züge und Lkw auf 0, die Fässer auf 30, 60 und 100.
global-warming-set-up-money = Alle markieren 5 $ mit einem ihrer fünf Bohrtürme.
