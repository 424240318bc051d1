### Model-translated, and not reviewed by a native speaker.

### Offer: Auslage. Deck (pile): Stapel. The box: das Spiel. Type: Sorte. Area: Bereich. Column: Spalte.
### Face up, face down: offen, verdeckt. Take: nehmen. Draw blind: blind ziehen. Play: spielen. Cleanse: bereinigen.
### Turn: Zug. Round: Runde. Energy goal: Energieziel. Fine: Strafe. Keypad: Tastenfeld.

## The game and the ways to play it

kyoto-protocol-blurb = Erzeuge genug Energie. Verschmutze nicht am meisten.
kyoto-protocol-way-box = Das echte Spiel
kyoto-protocol-way-box-hint = Spielt wie immer. Eine Kamera zählt, oder ihr beantwortet nach jeder Runde ein paar Fragen.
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
kyoto-protocol-round-number = Runde { $round }
kyoto-protocol-figure-round = Runde
kyoto-protocol-figure-turns-left = { $count ->
    [one] noch { $count } Zug
   *[other] noch { $count } Züge
}
kyoto-protocol-figure-goal = Energieziel
kyoto-protocol-figure-fine = Strafe, Stand jetzt
kyoto-protocol-if-it-ended = Wenn die Runde jetzt endete
kyoto-protocol-player = Name
kyoto-protocol-face-up-heading = Offen
kyoto-protocol-face-down-heading = Verdeckt
kyoto-protocol-fines-short = Strafe
kyoto-protocol-how-many = Wie viele
kyoto-protocol-cancel = Abbrechen

## Pages: a round's fines

kyoto-protocol-round-fines = Strafen in Runde { $round }
kyoto-protocol-no-fine = Keine Strafe
kyoto-protocol-most = Am meisten { $name }

## Pages: the refereed game

kyoto-protocol-advice-last-turns = Letzte Züge: Spiele Karten, um das Ziel zu erreichen, oder bereinige, um eine Mehrheit loszuwerden.
kyoto-protocol-advice-first-round = Sammle Karten einer Sorte und spiele sie in einem Zug. Ist der Stapel leer, brauchst du { $goal } offene.
kyoto-protocol-advice-later-round = Du brauchst { $goal } offene Karten, wenn der Stapel leer ist. Wer von einer Sorte die meisten zeigt, zahlt: Dort steht eine rote Zahl.
kyoto-protocol-deck-and-offer = Stapel und Auslage
kyoto-protocol-deck-card = Blind ziehen: { $size } im Stapel
kyoto-protocol-empty = Leer
kyoto-protocol-areas = Bereiche
kyoto-protocol-in-hand = { $count } auf der Hand
kyoto-protocol-corrected-by = korrigiert { $points }
kyoto-protocol-own-area = Dein Bereich: zum Bereinigen tippen
kyoto-protocol-own-column = { $name } bereinigen: { $count } offen
kyoto-protocol-your-hand = Deine Hand
kyoto-protocol-hand-card = { $name } spielen: { $count } auf der Hand
kyoto-protocol-hold-none = { $name } hast du nicht auf der Hand.
kyoto-protocol-do = { $type ->
    [draw] Blind ziehen
    [take] { $cards } nehmen
    [play] { $cards } spielen
    [cleanse] { $cards } bereinigen
   *[pass] Passen
}
kyoto-protocol-your-turn = Dein Zug: nimm, spiel oder bereinige
kyoto-protocol-their-turn = { $who } ist am Zug
kyoto-protocol-ran-out = Der Stapel ist leer
kyoto-protocol-how-many-played = Wie viel { $name } hast du gespielt?
kyoto-protocol-blind-cards = { $count } blind gezogen: eine benennen
kyoto-protocol-naming-title = Was hast du gezogen?
kyoto-protocol-naming-why = Nur als Merkhilfe für dich. Der Schiedsrichter muss es nicht wissen.
kyoto-protocol-naming-photo = Karte fotografieren
kyoto-protocol-naming-forget = Meine Angaben vergessen

## Pages: the score pad's keypad

kyoto-protocol-pad-advice-keypad = Spielt wie immer. Tippt nach der Runde jeden Bereich ein. Ein Eintrag lässt sich durch Antippen korrigieren.
kyoto-protocol-pad-advice-stopped = Das Spiel wurde beendet. Jeder Bereich wird gezählt, wie er liegt, dann folgt die Wertung.
kyoto-protocol-round-short = R. { $round }
kyoto-protocol-entry-empty = Eingabe
kyoto-protocol-entry-made = { $count } offen
kyoto-protocol-entry = { $who }, Runde { $round }: { $entry }
kyoto-protocol-waiting = Warten auf die anderen. Mit „Eingabe“ trägst du einen Bereich für sie ein.
kyoto-protocol-keypad-asks = { $column ->
    [back] { $who }, Runde { $round }: Wie viele verdeckt?
   *[other] { $who }, Runde { $round }: Wie viel { $name } offen?
}
kyoto-protocol-keypad-review = { $who }, Runde { $round }: { $count } offen. Tippe Falsches an.
kyoto-protocol-keypad-column = { $count ->
    [none] { $name }: nicht eingetragen
   *[other] { $name }: { $count }
}
kyoto-protocol-over = Über { $count }
kyoto-protocol-from-zero = Ab 0
kyoto-protocol-as-round = Wie Runde { $round }
kyoto-protocol-photo = Foto
kyoto-protocol-save = Speichern
kyoto-protocol-save-anyway = Doch speichern
kyoto-protocol-earlier-had-more = In Runde { $round } lag hier { $cards }. Karten verlassen einen Bereich nie.
kyoto-protocol-later-has-fewer = In Runde { $round } liegt hier nur { $cards }. Karten verlassen einen Bereich nie.
kyoto-protocol-mend-round = Runde { $round } korrigieren

## Pages: the score pad while the camera counts

kyoto-protocol-pad-advice-camera = Spielt wie immer, die Kamera zählt. Eine Runde endet mit der nächsten Auslage oder per Tipp.
kyoto-protocol-camera-missing = Die Kamera fehlt
kyoto-protocol-not-counting = Die Kamera zählt noch nicht.
kyoto-protocol-use-keypad = Zum Tastenfeld
kyoto-protocol-back-to-camera = Zurück zur Zählung der Kamera
kyoto-protocol-round-of = Runde { $round } von { $last }
kyoto-protocol-figure-fines = Stand jetzt
kyoto-protocol-count-is-wrong = Eine Zahl stimmt nicht. { $why }
kyoto-protocol-area-of = Bereich: { $who }
kyoto-protocol-made = { $made } von { $goal }
kyoto-protocol-due-label = { $fine ->
    [0] straffrei
   *[other] droht
}
kyoto-protocol-unclear = { $count ->
    [one] { $count } Karte unklar
   *[other] { $count } Karten unklar
}
kyoto-protocol-column = { $who }: { $cards }{ $fine ->
    [0] {""}
   *[other] , die meisten, Strafe { $fine }
}{ $corrected ->
    [yes] , korrigiert
   *[no] {""}
}
kyoto-protocol-count-title = Wie viel { $name }?
kyoto-protocol-camera-sees = Die Kamera sieht { $count }. Später gespielte Karten kommen zu deiner Zahl hinzu.
kyoto-protocol-cameras-count = Zurück zur Zahl der Kamera: { $count }
kyoto-protocol-found-or-played = { $who }: Wie viel { $name } jetzt?
kyoto-protocol-advice-counting = Spielt wie immer. Tippe falsche Zahlen an.
kyoto-protocol-advice-check = Prüft erst alle Zahlen.
kyoto-protocol-advice-after-last = Nach dem letzten Zug aller:
kyoto-protocol-advice-next-offer = Oder legt die nächste Auslage aus.
kyoto-protocol-end = { $what ->
    [game] Spiel werten
    [last] Letzte Runde beenden
   *[round] Runde { $round } beenden
}
kyoto-protocol-end-title = { $what ->
    [game] Spiel werten?
    [last] Letzte Runde beenden?
   *[round] Runde { $round } beenden?
}
kyoto-protocol-end-in-question = Eine Zahl ist noch unklar.
kyoto-protocol-end-deck-unseen = Die Kamera hat nicht gesehen, dass der Stapel leer ist.
kyoto-protocol-end-not-yet = Noch nicht
kyoto-protocol-end-yes = Ja, mit diesen Strafen
kyoto-protocol-on-with = Weiter mit Runde { $round }. Das Ziel ist { $goal }.

## Pages: what the host can correct, and the fields of those forms

kyoto-protocol-correct-fine = Eine Strafe
kyoto-protocol-correct-total = Strafe
kyoto-protocol-correct-starter = Wer begonnen hat
kyoto-protocol-correct-area = Einen Bereich
kyoto-protocol-correct-type = Sorte
kyoto-protocol-correct-turn = Wer am Zug ist
kyoto-protocol-correct-hand = Eine Hand
kyoto-protocol-correct-hand-cards = Handkarten
kyoto-protocol-correct-offer = Die Auslage
kyoto-protocol-correct-card = Karte
kyoto-protocol-correct-deck = Den Stapel
kyoto-protocol-correct-deck-cards = Karten im Stapel

## Pages: the rules in a minute, as headings and their text

kyoto-protocol-guide-aim = Das Ziel
kyoto-protocol-guide-aim-text = Lege die meisten Karten aus und zahle die wenigsten Strafen. Es gibt drei Runden.
kyoto-protocol-guide-turn = Eine Aktion pro Zug
kyoto-protocol-guide-turn-text = Nimm eine Karte aus der Auslage oder zieh blind vom Stapel, sofern die Auslage nicht nur eine Sorte zeigt. Oder spiele beliebig viele Karten einer Sorte. Oder bereinige: Dreh eine oder zwei deiner gespielten Karten um.
kyoto-protocol-guide-round = Ende einer Runde
kyoto-protocol-guide-round-text = Ist ihr Stapel leer, haben alle noch einen Zug, ohne blind zu ziehen. Handkarten und gespielte Karten bleiben für die nächste Runde.
kyoto-protocol-guide-energy = Erzeuge genug Energie
kyoto-protocol-guide-energy-text = Für jede offene Karte, die dir zum Ziel der Runde fehlt, zahlst du 1 Strafe.
kyoto-protocol-guide-polluter = Verschmutze nicht am meisten
kyoto-protocol-guide-polluter-text = Nach Runde 2 und 3 zahlt, wer von einer Sorte die meisten zeigt, die Strafe auf deren Karte. Bei Gleichstand zahlen alle Beteiligten.
kyoto-protocol-guide-score = Wertung
kyoto-protocol-guide-score-text = 1 Punkt für jede gespielte Karte, offen oder verdeckt, abzüglich deiner Strafen. Handkarten zählen nicht. Bei Gleichstand gewinnt, wer den ersten Zug später hatte.

## Pages: setting up real cards

kyoto-protocol-set-up-shuffle = { $players ->
    [2] Mischt die 110 Karten und legt 55 ungesehen in die Schachtel zurück.
   *[other] Mischt alle 110 Karten.
}
kyoto-protocol-set-up-split = Teilt sie in drei etwa gleich große Stapel, einen für jede Runde.
kyoto-protocol-set-up-columns = Mit Kamera: Legt jede Sorte als Spalte vor euch aus, sodass von jeder Karte ein Daumenbreit zu sehen ist.
kyoto-protocol-set-up-strips = Mit Kamera: Legt die Streifen Auslage, Ziehen, Spielen und Bereinigen darunter.
kyoto-protocol-set-up-offer = Deckt drei Karten vom ersten Stapel als Auslage auf.
kyoto-protocol-set-up-starter = Wer zuletzt ein Elektrogerät benutzt hat, beginnt. Wählt die Person unter „Wer beginnt?“, denn das entscheidet bei Gleichstand.

## A round's verdict

kyoto-protocol-verdict = { $fined ->
    [yes] Runde { $round }: die Strafen
   *[no] Runde { $round }: keine Strafen
}
kyoto-protocol-fined-for = { $who } zahlt { $fine }: { $reasons }.
kyoto-protocol-line-most-told = { $tied ->
    [yes] Am meisten { $name }, gleichauf
   *[no] Am meisten { $name }
}
kyoto-protocol-line-played = { $count ->
    [one] { $count } gespielte Karte
   *[other] { $count } gespielte Karten
}
kyoto-protocol-tally-pollution = Strafen für Schmutz
kyoto-protocol-short-at-most = Das Ziel ist { $goal }, mehr kann niemandem fehlen.
kyoto-protocol-too-few-to-lead = { $who } hat nur { $count } offen. Das reicht nicht für die Mehrheit in diesen Sorten.
kyoto-protocol-fewer-than-shown = { $who } hat mindestens { $count } offen, insgesamt also nicht weniger. Prüft, wem Energie fehlt.
kyoto-protocol-number-for-each = Gib für jeden der { $seats } Plätze eine Zahl an.
kyoto-protocol-no-verdict = Für Runde { $round } gibt es kein Urteil zu korrigieren. Korrigiere einen Bereich.
kyoto-protocol-only-stopped-is-spared = Nur die Runde, in der das Spiel abgebrochen wurde, kann straffrei bleiben.
kyoto-protocol-count-the-cards = Das ist die letzte Runde, zählt also auch die Karten aller.
kyoto-protocol-round-corrected = { $changed ->
    [yes] Runde { $round } ist korrigiert.
   *[no] Runde { $round } bleibt, wie sie war.
}
kyoto-protocol-short-goes = { $who } verfehlt das Ziel um { $new }, nicht um { $old }.
kyoto-protocol-cards-go = { $who }: Karten von { $old } auf { $new }.
kyoto-protocol-most-goes = Am meisten { $name }: { $new } (vorher: { $old }).
kyoto-protocol-nobody = niemand

## Pages: the questions at a round's end

kyoto-protocol-pad-advice-verdict = Spielt wie immer. Nach der Runde antwortet eine Person für alle. Tippt auf einen Eintrag, um ihn zu ändern.
kyoto-protocol-ask-over = { $stopped ->
    [yes] Hat jemand weniger als { $goal } offen?
   *[no] Am Ende von Runde { $round }: Hat jemand weniger als { $goal } offen?
}
kyoto-protocol-nobody-short = Nein, niemand
kyoto-protocol-somebody-short = Ja, jemand
kyoto-protocol-unchanged = Kein Bereich hat sich in dieser Runde geändert
kyoto-protocol-ask-short = Wer hat keine { $goal }, und wie viele fehlen?
kyoto-protocol-ask-how-short = { $who }: Wie viele fehlen bis { $goal }?
kyoto-protocol-or-more = { $count }+
kyoto-protocol-ask-most = Wer hat je Sorte die meisten offen? Bei Gleichstand alle antippen.
kyoto-protocol-nobody-has = { $count ->
    [one] Niemand hat { $names }
   *[other] Die { $count } freien Sorten hat niemand
}
kyoto-protocol-ask-cards = { $who }: Wie viele Karten liegen aus, offen und verdeckt zusammen?
kyoto-protocol-give-fines = Strafen verteilen
kyoto-protocol-every-card = Jede Karte zählen oder fotografieren
kyoto-protocol-only-fines = Nur das Nötige fragen
kyoto-protocol-choose-column = Alle Zahlen sind da. Zum Ändern tippe erst auf die Sorte.
kyoto-protocol-fill-first = Es fehlt noch: { $name }.
kyoto-protocol-correct-verdict = Ein Urteil
kyoto-protocol-correct-cards = Gespielte Karten
kyoto-protocol-correct-short = Ziel verfehlt um

## Pages: the player aid, and what explains itself

kyoto-protocol-aid-most = { $round ->
    [1] Ab Runde 2 zahlt, wer die meisten hat
   *[other] Wer die meisten hat, zahlt
}
kyoto-protocol-aid-take = Eine Karte nehmen, offen oder blind
kyoto-protocol-aid-play = Beliebig viele einer Sorte spielen
kyoto-protocol-aid-cleanse = Eine oder zwei verdecken
kyoto-protocol-aid-end = Stapel leer? Je ein letzter Zug, dann die Strafen.
kyoto-protocol-most-pays = Am meisten { $name } kostet { $fine }.
kyoto-protocol-short-by = { $by } zu wenig
kyoto-protocol-paid = Strafen bisher: { $fines }
kyoto-protocol-about-type = Gespielt bringt die Karte 1 Punkt und, solange sie offen liegt, 1 Energie. Im Spiel sind { $count }.
kyoto-protocol-about-most = Wer am meisten { $name } zeigt, zahlt { $second } nach Runde 2 und { $third } nach Runde 3.
kyoto-protocol-about-cleanse = Bereinigen verdeckt eine oder zwei deiner Karten für immer. Sie bringen Punkte, aber weder Energie noch Schmutz.
kyoto-protocol-about-goals = Die Ziele der drei Runden sind { $first }, { $second } und { $third }. Karten früherer Runden zählen mit.
kyoto-protocol-would-draw = Die oberste Karte kommt auf deine Hand. Niemand sonst sieht sie.
kyoto-protocol-would-make = Deine Energie wäre { $made } von { $goal }.
kyoto-protocol-would-cleanse = Verdeckte Karten bringen weiter Punkte.
kyoto-protocol-would-lead = { $fine ->
    [0] Du hättest am meisten { $name }. Das kostet ab Runde 2.
   *[other] Du hättest am meisten { $name }. Das kostet { $fine }.
}

## Pages: slides and tips

kyoto-protocol-slide-take = Nimm eine Karte
kyoto-protocol-slide-take-text = Du tust eine Sache pro Zug. Meist nimmst du eine offene Karte oder ziehst blind, wenn nicht alle drei gleich sind. Sammle Sorten.
kyoto-protocol-slide-play = Oder spiele eine Sorte
kyoto-protocol-slide-play-text = Lege in einem Zug beliebig viele Karten einer Sorte aus. Jede bringt 1 Energie und 1 Punkt.
kyoto-protocol-slide-goal-text = Ist der Stapel leer, haben alle einen letzten Zug. Dann zahlst du 1 für jede offene Karte, die dir zum Ziel der Runde fehlt.
kyoto-protocol-slide-cleanse = Oder bereinige dein Image
kyoto-protocol-slide-score = Drei Runden, dann die Wertung
kyoto-protocol-slide-score-text = Jede gespielte Karte zählt 1, abzüglich Strafen. Handkarten zählen nichts. { $pad ->
    [yes] Die Strafen rechnet nach jeder Runde der Schiedsrichter aus.
   *[no] Bei Gleichstand gewinnt, wer später begann.
}
kyoto-protocol-tip-take = Beginne, eine Sorte zu sammeln. { $real ->
    [yes] Nimm { $name } aus der Auslage und tippe hier darauf.
   *[no] Tippe in der Auslage auf { $name } und bestätige.
}
kyoto-protocol-tip-refill = Deck eine Karte vom Stapel auf und tippe, welche es ist. Alle dürfen antworten.
kyoto-protocol-tip-must = Passen geht nicht. Kannst du nichts nehmen oder spielen, musst du eine Karte verdecken.
kyoto-protocol-tip-last = Der Stapel ist leer: je ein letzter Zug, dann die Strafen. Du musst handeln. Fehlt dir Energie, spiele Karten.
kyoto-protocol-tip-short = Der Stapel geht zur Neige, und dir fehlen { $short } zum Ziel. Jede Sorte braucht einen Zug, also fang jetzt an.
kyoto-protocol-tip-hand = Handkarten zählen am Ende nichts. Spiele sie, bevor der dritte Stapel leer ist.
kyoto-protocol-tip-play = Du hast { $count } { $name }. Tippe darauf, um alle in einem Zug zu spielen. Nur gespielte Karten geben Energie.
kyoto-protocol-tip-goal = Du brauchst { $goal } offene Karten, wenn der Stapel leer ist und die Runde endet. Jede fehlende kostet einen Punkt.
kyoto-protocol-tip-most = Nach Runde 2 und 3 zahlt, wer von einer Sorte die meisten zeigt, auch bei Gleichstand. Gespieltes bleibt, also mische.
kyoto-protocol-tip-cleanse = { $name } würde dich { $fine } kosten. Tippe darauf, um bis zu zwei zu verdecken: Punkte bleiben, Energie nicht.
kyoto-protocol-tip-draw = Nichts Passendes dabei? Zieh blind vom Stapel. Seine Zahl sagt, wie viele Karten die Runde noch hat.
kyoto-protocol-tip-ran-out = Die Größe des Stapels ist nur geschätzt. Melde hier, wenn seine letzte Karte weg ist.
kyoto-protocol-tip-tie = Bei Gleichstand gewinnt, wer den ersten Zug später hatte. { $who } hat begonnen.
kyoto-protocol-tip-begin = Nimm zuerst die Sorte, die am häufigsten ausliegt. Sammle drei oder vier gleiche und spiele sie in einem Zug.

## Pages: what became of the planet

kyoto-protocol-fate = { $sky ->
    [choked] Der Planet erstickt im Rauch
    [hazy] Der Planet liegt im Dunst
    [paid] Der Planet hat abgerechnet
    [spared] Der Planet stellt keine Rechnung
   *[clear] Der Planet kann noch atmen
}
kyoto-protocol-fate-counted = { $stopped ->
    [yes] Ihr habt früher aufgehört.
   *[no] Drei Runden sind vorbei.
} Kohle, Öl und Gas, die noch brennen: { $level } von { $top }.
kyoto-protocol-fate-told = { $stopped ->
    [yes] Ihr habt früher aufgehört.
   *[no] Drei Runden sind vorbei.
} Gespielte Karten: { $cards }. Strafen für Schmutz: { $paid }.

## Pages: the large view

kyoto-protocol-plain-round = Es läuft Runde { $round }. Das Ziel sind { $goal } offene Karten.
kyoto-protocol-plain-offer = In der Auslage: { $cards }.
kyoto-protocol-plain-deck = { $known ->
    [yes] Karten im Stapel: { $count }.
   *[no] Karten im Stapel: etwa { $count }.
}
kyoto-protocol-plain-area = { $who } zeigt { $cards }, also { $made } Energie. Strafen bisher: { $paid }. Endete die Runde jetzt: { $due } dazu.
kyoto-protocol-plain-paid = { $who } hat { $paid } an Strafen gezahlt.
kyoto-protocol-plain-hand = Auf deiner Hand: { $cards }.
kyoto-protocol-plain-drew = Gezogen: { $name }
kyoto-protocol-plain-kind = { $type ->
    [play] Karten spielen
    [cleanse] Bereinigen: Karten verdecken
   *[take] Eine Karte nehmen
}
