### Model-translated, and not reviewed by a native speaker.

### Offer: Auslage. Deck (pile): Stapel. The box: das Spiel. Type: Sorte. Area: Bereich. Column: Spalte.
### Face up, face down: offen, verdeckt. Take: nehmen. Draw blind: blind ziehen. Play: spielen. Cleanse: bereinigen.
### Turn: Zug. Round: Runde. Energy goal: Energieziel. Fine: Strafe. Keypad: Tastenfeld.

## The game and the ways to play it

kyoto-protocol-blurb = Erzeuge genug Energie. Verschmutze nicht am meisten.
kyoto-protocol-way-box = Das echte Spiel
kyoto-protocol-way-box-hint = Spielt wie immer. Eine Kamera zählt, oder ihr tippt die Bereiche ein.
kyoto-protocol-way-cards = Karten, Zug für Zug geprüft
kyoto-protocol-way-cards-hint = Die Kamera liest unsere gedruckten Karten. Bei anderen tippt ihr jeden Zug ein.
kyoto-protocol-field-final-turn-pass = Hausregel: Im letzten Zug einer Runde darfst du passen
kyoto-protocol-field-deck-sizes = Karten im Stapel jeder Runde
kyoto-protocol-only-real-decks = „deck_sizes“: Nur echte Stapel müssen gezählt werden.
kyoto-protocol-decks-too-big = „deck_sizes“: { $players } Personen spielen mit { $cards } Karten.

## The cards. Elsewhere, $name is one of these names, and $cards is an amount or a list of amounts

card-coal = Kohle
card-oil = Öl
card-gas = Gas
card-wood = Holz
card-uranium = Uran
kyoto-protocol-face-down = verdeckt
kyoto-protocol-amount = { $count } × { $name }
kyoto-protocol-nothing = nichts
kyoto-protocol-pile = Rohstoffkarten
kyoto-protocol-card-says = Erzeugt 1 Energie, solange sie offen liegt.
kyoto-protocol-deck-differs = Der Schiedsrichter spielt mit den fünf Sorten und Anzahlen der Anleitung. Ein Kartensatz liefert nur die Bilder.

## Printed on the cards, where there is little room

kyoto-protocol-art-credit = Bilder von Tabletop Companion, nicht vom Verlag
kyoto-protocol-art-in-deck = im Spiel
kyoto-protocol-art-fine = Strafe für die meisten offenen
kyoto-protocol-art-round = R{ $round }

## The buzzer

kyoto-protocol-call-last-turns = Letzte Züge
kyoto-protocol-call-fines = Strafen

## Turns

kyoto-protocol-round-begins = Runde { $round }: { $who } beginnt.
kyoto-protocol-acts = { $type ->
    [draw] { $who } zieht blind.
    [take] { $who } nimmt { $cards }.
    [play] { $who } spielt { $cards }.
    [cleanse] { $who } bereinigt { $cards }.
   *[pass] { $who } passt.
}
kyoto-protocol-last-turn = { $type ->
    [draw] zieht blind
    [take] nimmt { $cards }
    [play] spielt { $cards }
    [cleanse] bereinigt { $cards }
   *[pass] passt
}
kyoto-protocol-you-drew = Du hast { $name } gezogen.
kyoto-protocol-forced-pass = { $who } kann nichts nehmen, spielen oder bereinigen und passt.
kyoto-protocol-refill = { $name } kommt in die Auslage.
kyoto-protocol-deck-is-empty = { $each ->
    [yes] Der Stapel ist leer: Alle haben noch einen Zug.
   *[no] { $turns ->
        [one] Der Stapel ist leer: noch { $turns } Zug.
       *[other] Der Stapel ist leer: noch { $turns } Züge.
    }
}
kyoto-protocol-stopped = Das Spiel wird in Runde { $round } beendet.

## Moves that are refused

kyoto-protocol-fill-offer-first = Vor dem nächsten Zug wird die Auslage aufgefüllt. Gib an, welche Karte aufgedeckt wurde.
kyoto-protocol-not-your-turn = { $who } ist am Zug. Gespielt wird im Uhrzeigersinn, je eine Aktion.
kyoto-protocol-must-act = In deinem Zug musst du handeln: eine Karte nehmen, Karten spielen oder bereinigen.
kyoto-protocol-no-draw-empty = Der Stapel ist leer. In den letzten Zügen wird nicht blind gezogen.
kyoto-protocol-no-draw-alike = Du darfst nicht blind ziehen, solange alle Karten der Auslage von einer Sorte sind.
kyoto-protocol-not-in-offer = { $name } liegt nicht in der Auslage. Du darfst nur eine Karte nehmen, die dort liegt.
kyoto-protocol-play-at-least-one = Spiele mindestens eine Karte: Passen ist nicht erlaubt.
kyoto-protocol-box-holds = Das Spiel enthält nur { $cards }, und das wären mehr.
kyoto-protocol-cannot-hold = Mit dem, was du genommen und gezogen hast, kannst du nicht { $count } × { $name } auf der Hand haben.
kyoto-protocol-hold-only = Du hast { $count } × { $name }. Du darfst nur Karten von deiner Hand spielen.
kyoto-protocol-cleanse-limit = Beim Bereinigen drehst du eine oder zwei Karten um, nicht { $count }.
kyoto-protocol-show-only = Bei dir liegt { $count } × { $name } offen. Du darfst nur eigene offene Karten bereinigen.

## Real cards

kyoto-protocol-ask-offer = Deckt die Auslage für Runde { $round } auf. Was ist Karte { $card } von { $of }?
kyoto-protocol-ask-refill = Welche Karte füllt die Auslage auf?
kyoto-protocol-no-card = Keine: Der Stapel ist leer
kyoto-protocol-counts-deck = { $count ->
    [0] { $who } sagt, dass der Stapel leer ist.
    [one] { $who } zählt { $count } Karte im Stapel.
   *[other] { $who } zählt { $count } Karten im Stapel.
}
kyoto-protocol-cards-are-known = Der Schiedsrichter teilt hier aus und kennt die Karten schon.
kyoto-protocol-hold-blind = { $count ->
    [one] Du hast { $count } blind gezogene Karte.
   *[other] Du hast { $count } blind gezogene Karten.
}
kyoto-protocol-decks-hold-only = { $count ->
    [one] In den Stapeln kann nur noch { $count } Karte sein.
   *[other] In den Stapeln können nur noch { $count } Karten sein.
}
kyoto-protocol-other-deck = Dies ist Runde { $round }, und sie hat ihren eigenen Stapel.
kyoto-protocol-known-empty = Der Schiedsrichter weiß, dass der Stapel leer ist.

## Fines, the score and the debrief

kyoto-protocol-round-fined = { $spared ->
    [yes] In Runde { $round } hat sich kein Bereich geändert, also gibt es keine Strafen.
   *[no] Strafen in Runde { $round }: { $fines }.
}
kyoto-protocol-fined = { $who } { $fine }
kyoto-protocol-line-short = Ziel um { $by } verfehlt ({ $made } von { $goal })
kyoto-protocol-line-most = { $tied ->
    [yes] Am meisten { $name }, gleichauf ({ $count })
   *[no] Am meisten { $name } ({ $count })
}
kyoto-protocol-line-of-round = Runde { $round }: { $reason }
kyoto-protocol-line-earlier = Frühere Runden
kyoto-protocol-line-face-up = { $count ->
    [one] { $count } offene Karte
   *[other] { $count } offene Karten
}
kyoto-protocol-line-face-down = { $count ->
    [one] { $count } verdeckte Karte
   *[other] { $count } verdeckte Karten
}
kyoto-protocol-tie-goes-to = Gleichstand: { $who } gewinnt, denn der spätere erste Zug entscheidet.
kyoto-protocol-too-many-of = Das ergibt { $cards }, aber das Spiel enthält nur { $most }.
kyoto-protocol-too-many = Das ergibt { $count } Karten, aber das Spiel enthält nur { $most }.
kyoto-protocol-player-number = Person { $number }
kyoto-protocol-thermometer = Offene fossile Brennstoffe
kyoto-protocol-tally-fossil = Offene fossile Karten
kyoto-protocol-fines = Strafen
kyoto-protocol-left-in-hand = Noch auf der Hand: { $cards }.
kyoto-protocol-drawn-blind = { $count } blind gezogen

## Corrections

kyoto-protocol-too-late-to-correct = Das Spiel ist vorbei. Korrigiere einen Bereich, eine Strafe oder die Punkte, oder nimm den letzten Zug zurück.
kyoto-protocol-dealt-cards-are-right = Der Schiedsrichter teilt hier aus, also stimmen die Karten. Nimm stattdessen einen Zug zurück.
kyoto-protocol-not-fined-yet = Für Runde { $round } gab es noch keine Strafen.
kyoto-protocol-started = { $who } hatte den ersten Zug.
kyoto-protocol-started-instead = { $who } hatte den ersten Zug, nicht { $other }.
kyoto-protocol-fine-goes = { $who }: Die Strafe für Runde { $round } ändert sich von { $old } auf { $new }.
kyoto-protocol-offer-goes = Die Auslage war: { $old }. Jetzt: { $new }.
kyoto-protocol-deck-goes = { $old ->
    [uncounted] Der Stapel war ungezählt und hat jetzt { $new }.
   *[other] Der Stapel ändert sich von { $old } auf { $new }.
}
kyoto-protocol-hand-goes = { $who }: Die Zahl der Handkarten ändert sich von { $old } auf { $new }.
kyoto-protocol-column-goes = { $who }, { $name }: offen von { $old_up } auf { $up }, verdeckt von { $old_down } auf { $down }.

## The score pad

kyoto-protocol-area-entered = { $who }, Runde { $round }: Bereich eingetragen, { $count } offen.
kyoto-protocol-area-unchanged = { $who }, Runde { $round }: Der Bereich bleibt, wie er war.
kyoto-protocol-area-corrected = { $who }, Runde { $round }: Bereich korrigiert ({ $changes }).
kyoto-protocol-change = { $name } von { $old } auf { $new }
kyoto-protocol-count-corrected = { $who }: Zählung korrigiert auf { $cards }.
kyoto-protocol-deck-has-gone = Der Stapel ist weg. Alle haben noch einen Zug.
kyoto-protocol-deck-is-back = Der Stapel ist wieder da. Spielt weiter.
kyoto-protocol-stopped-to-count = Das Spiel wird in Runde { $round } beendet. Zählt für Strafen und Wertung jeden Bereich, wie er liegt.
kyoto-protocol-stopped-at-tie = Das Spiel ist beendet. Nur der Gleichstand ist noch zu klären.
kyoto-protocol-ask-starter = Gleichstand. Wer hatte den ersten Zug des Spiels?
kyoto-protocol-nobody-knows = Das weiß niemand
kyoto-protocol-draw-stands = Niemand weiß, wer begonnen hat. Es gilt das Los des Schiedsrichters: { $who }.
kyoto-protocol-being-ended = Das Spiel wird schon beendet. Zählt zu Ende.
kyoto-protocol-nothing-counted = Die Kamera hat noch nichts gezählt. Trag stattdessen jeden Bereich ein.
kyoto-protocol-other-round = Dies ist Runde { $round }. Vor der nächsten werden alle Bereiche eingetragen.
kyoto-protocol-count-face-down = Dies ist die letzte Runde. Zähle auch die verdeckten Karten.
kyoto-protocol-area-for-each = Gib für jeden der { $seats } Plätze einen Bereich an.
kyoto-protocol-fined-already = Die Strafen für Runde { $round } stehen fest. Korrigiere stattdessen den Bereich.

## A camera that sees the whole table

kyoto-protocol-ended-unseen = In der Mitte liegt wieder ein Stapel. Ging Runde { $round } zu Ende, während die Kamera weg war?
kyoto-protocol-end-the-round = Runde beenden
kyoto-protocol-unsure-cards = { $count ->
    [one] Die Kamera ist bei { $count } Karte unsicher. Bitte prüfen: { $which }.
   *[other] Die Kamera ist bei { $count } Karten unsicher. Bitte prüfen: { $which }.
}
kyoto-protocol-doubted = { $count ->
    [0] { $who } (eine unerkannte Karte)
   *[other] { $who } ({ $columns })
}
kyoto-protocol-backs = verdeckte Karten

## The zones' names and hints, which are printed on their strips

kyoto-protocol-offer = Auslage
kyoto-protocol-offer-hint = Drei Karten auf vier Plätzen. Eine neue kommt auf den Platz, der frei war
kyoto-protocol-draw = Ziehen
kyoto-protocol-draw-hint = Blind Gezogenes hier verdeckt ablegen
kyoto-protocol-play = Spielen
kyoto-protocol-play-hint = Eine Sorte einzeln oder in Spalten hierher, dann in deinen Bereich
kyoto-protocol-cleanse = Bereinigen
kyoto-protocol-cleanse-hint = Eine oder zwei offen hierher legen, dann verdeckt zurücknehmen
kyoto-protocol-area = Bereich
kyoto-protocol-area-hint = Für den Wertungsblock: die Spalten einer Person hierher legen

## What the camera says about the zones

kyoto-protocol-one-type-only = Du darfst pro Zug nur eine Sorte spielen, und in der Zone „Spielen“ liegen { $names }.
kyoto-protocol-offer-unread = Eine Karte der Auslage ist verdeckt oder nicht lesbar. Leg ihren Marker frei.
kyoto-protocol-draw-face-up = In der Zone „Ziehen“ liegt eine offene Karte. Wurde sie blind gezogen, dreh sie um.
kyoto-protocol-play-unread = Eine Karte in der Zone „Spielen“ ist verdeckt oder nicht lesbar. Leg ihren Marker frei.
kyoto-protocol-not-entered = Kein neuer Zug wurde eingetragen. { $type ->
    [draw] Falls { $who } blind gezogen hat, tippe es an.
    [play] Falls { $who } Karten gespielt hat, tippe es an.
    [cleanse] Falls { $who } bereinigt hat, tippe es an.
   *[take] Falls { $who } eine Karte genommen hat, tippe es an.
}
kyoto-protocol-two-moves = Zwei Züge waren zugleich zu sehen. Welchen hat { $who } gemacht?
kyoto-protocol-unsure-move = Die Kamera ist nicht sicher, was { $who } getan hat.
kyoto-protocol-hands-out = Nehmt kurz die Hände aus den Zonen.
kyoto-protocol-is-laying = { $type ->
    [play] { $who } spielt { $cards }. Schieb die Karten zum Abschluss in deinen Bereich.
   *[cleanse] { $who } bereinigt { $cards }. Nimm die Karten zum Abschluss verdeckt zurück.
}
kyoto-protocol-is-taking = { $who } nimmt { $cards }. { $refill ->
    [yes] Deck die nächste Karte auf.
   *[no] Es zählt gleich.
}
kyoto-protocol-take-it-out = { $who } hat { $name } genommen. Nimm diese Karte aus der Auslage.
kyoto-protocol-turn-up = Deckt Karten in der Auslage auf, bis dort { $count } liegen.
kyoto-protocol-clear-offer = Räumt die Karten der letzten Runde aus der Auslage und deckt neue auf.
kyoto-protocol-refill-unseen = Die Kamera hat keine neue Karte in die Auslage kommen sehen. Tippe an, welche es ist.
kyoto-protocol-offer-differs = In der Auslage liegt { $lying }, der Schiedsrichter hat aber { $held }.
kyoto-protocol-tap = { $type ->
    [take] { $cards } genommen
    [play] { $cards } gespielt
    [cleanse] { $cards } bereinigt
   *[draw] Blind gezogen
}

## Every page

kyoto-protocol-round = Runde
