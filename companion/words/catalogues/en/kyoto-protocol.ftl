### Kyoto Protocol's terms: the Offer (three open cards); the deck (this round's pile); the box (all 110 cards);
### a type (Coal, Oil, Gas, Wood or Uranium); a player's area, with a column for each type; face up and face down;
### to take, to draw blind, to play and to cleanse; a turn, the last turns and a round; the energy goal; a fine.

## The game and the ways to play it

kyoto-protocol-blurb = Make enough energy. Don’t be the worst polluter.
kyoto-protocol-way-box = The real box
kyoto-protocol-way-box-hint = Play as usual. A camera counts, or you tap in the areas.
kyoto-protocol-way-cards = Cards, refereed move by move
kyoto-protocol-way-cards-hint = The camera reads our printed deck. With any other, tap in each move.
kyoto-protocol-field-final-turn-pass = House rule: you may pass on your last turn of a round
kyoto-protocol-field-deck-sizes = Cards in each round’s deck
kyoto-protocol-only-real-decks = “deck_sizes”: only real decks need counting.
kyoto-protocol-decks-too-big = “deck_sizes”: { $players } players use { $cards } cards.

## The cards. Elsewhere, $name is one of these names, and $cards is an amount or a list of amounts

card-coal = Coal
card-oil = Oil
card-gas = Gas
# Klimato has these two cards too.
card-wood = Wood
card-uranium = Uranium
# Stands for a name, for the column of cleansed cards.
kyoto-protocol-face-down = face down
kyoto-protocol-amount = { $count } { $name }
kyoto-protocol-nothing = nothing
kyoto-protocol-pile = Resource cards
kyoto-protocol-card-says = Makes 1 energy while face up.
kyoto-protocol-deck-differs = The referee plays with the rulebook’s five types and their counts. A deck only gives them pictures.

## Printed on the cards, where there is little room

kyoto-protocol-art-credit = Tabletop Companion’s own art, not the publisher’s
# Under the number of cards of this type.
kyoto-protocol-art-in-deck = in deck
kyoto-protocol-art-fine = Fine for the most face up
kyoto-protocol-art-round = R{ $round }

## The buzzer

kyoto-protocol-call-last-turns = Last turns
kyoto-protocol-call-fines = Fines

## Turns

kyoto-protocol-round-begins = Round { $round } begins with { $who }.
kyoto-protocol-acts = { $type ->
    [draw] { $who } draws blind.
    [take] { $who } takes { $cards }.
    [play] { $who } plays { $cards }.
    [cleanse] { $who } cleanses { $cards }.
   *[pass] { $who } passes.
}
# The same, under the player's name.
kyoto-protocol-last-turn = { $type ->
    [draw] draws blind
    [take] takes { $cards }
    [play] plays { $cards }
    [cleanse] cleanses { $cards }
   *[pass] passes
}
kyoto-protocol-you-drew = You drew { $name }.
kyoto-protocol-forced-pass = { $who } has nothing to take, play or cleanse, and passes.
kyoto-protocol-refill = { $name } joins the Offer.
kyoto-protocol-deck-is-empty = { $each ->
    [yes] The deck is empty: one last turn each.
   *[no] { $turns ->
        [one] The deck is empty: { $turns } turn to go.
       *[other] The deck is empty: { $turns } turns to go.
    }
}
kyoto-protocol-stopped = The game is ended in round { $round }.

## Moves that are refused

kyoto-protocol-fill-offer-first = The Offer is filled before the next turn. Say which card was turned up.
kyoto-protocol-not-your-turn = It is { $who }’s turn. Play goes clockwise, one action each.
kyoto-protocol-must-act = You must act on your turn: take a card, play cards or cleanse.
kyoto-protocol-no-draw-empty = The deck is empty, so there are no blind draws in the last turns.
kyoto-protocol-no-draw-alike = You may not draw blind while all the cards in the Offer are the same type.
kyoto-protocol-not-in-offer = There is no { $name } in the Offer. You may take only a card that lies there.
kyoto-protocol-play-at-least-one = Play at least one card: you may not pass.
kyoto-protocol-box-holds = The box holds { $cards }, and that would make more.
kyoto-protocol-cannot-hold = Your takes and blind draws cannot add up to { $count } { $name } in hand.
kyoto-protocol-hold-only = { $count ->
    [0] You hold no { $name }.
   *[other] You hold { $count } { $name }.
} You may play only cards from your hand.
kyoto-protocol-cleanse-limit = A cleanse turns one or two cards face down, not { $count } cards.
kyoto-protocol-show-only = { $count ->
    [0] You have no { $name } face up.
   *[other] You have { $count } { $name } face up.
} You may cleanse only your own face-up cards.

## Real cards

kyoto-protocol-ask-offer = Turn up round { $round }’s Offer. Which is card { $card } of { $of }?
kyoto-protocol-ask-refill = Which card refills the Offer?
kyoto-protocol-no-card = None: the deck is empty
kyoto-protocol-counts-deck = { $count ->
    [0] { $who } says that the deck ran out.
    [one] { $who } counts { $count } card in the deck.
   *[other] { $who } counts { $count } cards in the deck.
}
kyoto-protocol-cards-are-known = The referee deals this game, so it knows the cards already.
kyoto-protocol-hold-blind = { $count ->
    [one] You hold { $count } card drawn blind.
   *[other] You hold { $count } cards drawn blind.
}
kyoto-protocol-decks-hold-only = { $count ->
    [one] The decks can hold only { $count } more card.
   *[other] The decks can hold only { $count } more cards.
}
kyoto-protocol-other-deck = This is round { $round }, which has its own deck.
kyoto-protocol-known-empty = The referee knows that the deck is empty.

## Fines, the score and the debrief

kyoto-protocol-round-fined = { $spared ->
    [yes] No area has changed in round { $round }, so it is not fined.
   *[no] Round { $round } fines: { $fines }.
}
# One of those $fines.
kyoto-protocol-fined = { $who } { $fine }
kyoto-protocol-line-short = { $by } short of the goal ({ $made } of { $goal })
kyoto-protocol-line-most = { $tied ->
    [yes] Tied for most { $name } ({ $count })
   *[no] Most { $name } ({ $count })
}
kyoto-protocol-line-of-round = Round { $round }: { $reason }
kyoto-protocol-line-earlier = Earlier rounds
kyoto-protocol-line-face-up = { $count ->
    [one] { $count } card face up
   *[other] { $count } cards face up
}
kyoto-protocol-line-face-down = { $count ->
    [one] { $count } card face down
   *[other] { $count } cards face down
}
kyoto-protocol-tie-goes-to = A tie goes to { $who }, whose first turn came latest.
kyoto-protocol-too-many-of = That makes { $cards }, but the box holds { $most }.
kyoto-protocol-too-many = That makes { $count } cards, but the box holds { $most }.
kyoto-protocol-player-number = Player { $number }
kyoto-protocol-thermometer = Fossil fuel face up
kyoto-protocol-tally-fossil = Fossil cards face up
kyoto-protocol-fines = Fines
kyoto-protocol-left-in-hand = Left in hand: { $cards }.
kyoto-protocol-drawn-blind = { $count } drawn blind

## Corrections

kyoto-protocol-too-late-to-correct = The game is over. Correct an area, a fine or the points, or undo the last move.
kyoto-protocol-dealt-cards-are-right = The referee deals this game, so its cards cannot be wrong. Undo a move instead.
kyoto-protocol-not-fined-yet = Round { $round } has not been fined.
kyoto-protocol-started = { $who } took the first turn.
kyoto-protocol-started-instead = { $who } took the first turn, not { $other }.
kyoto-protocol-fine-goes = { $who }’s fine for round { $round } goes from { $old } to { $new }.
kyoto-protocol-offer-goes = The Offer goes from { $old } to { $new }.
kyoto-protocol-deck-goes = { $old ->
    [uncounted] The deck goes from uncounted to { $new }.
   *[other] The deck goes from { $old } to { $new }.
}
kyoto-protocol-hand-goes = { $who }’s hand goes from { $old } to { $new }.
kyoto-protocol-column-goes = { $who }’s { $name } goes from { $old_up } to { $up } face up, and from { $old_down } to { $down } face down.

## The score pad

kyoto-protocol-area-entered = { $who }’s round { $round } area is entered: { $count } face up.
kyoto-protocol-area-unchanged = { $who }’s round { $round } area is as it was.
kyoto-protocol-area-corrected = { $who }’s round { $round } area is corrected: { $changes }.
# One of those $changes.
kyoto-protocol-change = { $name } from { $old } to { $new }
kyoto-protocol-count-corrected = { $who }’s count is corrected: { $cards }.
kyoto-protocol-deck-has-gone = The deck has gone. Everyone has one last turn.
kyoto-protocol-deck-is-back = The deck is back. Play on.
kyoto-protocol-stopped-to-count = The game is ended in round { $round }. Count every area as it lies, for the fines and the score.
kyoto-protocol-stopped-at-tie = The game is ended. Only the tie is left to settle.
kyoto-protocol-ask-starter = It is a tie. Who took the game’s first turn?
kyoto-protocol-nobody-knows = Nobody knows
kyoto-protocol-draw-stands = Nobody knows who started, so the referee’s draw stands: { $who }.
kyoto-protocol-being-ended = The game is being ended already. Finish the count.
kyoto-protocol-nothing-counted = The camera has counted nothing yet. Enter each area instead.
kyoto-protocol-other-round = This is round { $round }. Every area is entered before the next round's.
kyoto-protocol-count-face-down = This is the last round, so count the face-down cards too.
kyoto-protocol-area-for-each = Give an area for each of the { $seats } seats.
kyoto-protocol-fined-already = Round { $round } has been fined. Correct its area instead.

## A camera that sees the whole table

kyoto-protocol-ended-unseen = A deck lies in the middle again. Did round { $round } end while the camera was away?
kyoto-protocol-end-the-round = End the round
kyoto-protocol-unsure-cards = { $count ->
    [one] The camera is unsure of { $count } card. Check { $which }.
   *[other] The camera is unsure of { $count } cards. Check { $which }.
}
# One of $which. There are $count $columns, each a card's name or the next message.
kyoto-protocol-doubted = { $count ->
    [0] { $who }’s area, for a card that it cannot name
   *[other] { $who }’s { $columns }
}
kyoto-protocol-backs = face-down cards

## The zones' names and hints, which are printed on their strips

kyoto-protocol-offer = Offer
kyoto-protocol-offer-hint = Three cards, in four places. A new one goes in the place that was free
kyoto-protocol-draw = Draw
kyoto-protocol-draw-hint = Rest a blind draw here, face down
kyoto-protocol-play = Play
kyoto-protocol-play-hint = Lay one type here, apart or in columns, then move it to your area
kyoto-protocol-cleanse = Cleanse
kyoto-protocol-cleanse-hint = Lay one or two here face up, then take them back face down
kyoto-protocol-area = Area
kyoto-protocol-area-hint = For the score pad: lay one player's columns here

## What the camera says about the zones

kyoto-protocol-one-type-only = You may play only one type in a turn, and the Play zone holds { $names }.
kyoto-protocol-offer-unread = A card in the Offer is face down or cannot be read. Uncover its marker.
kyoto-protocol-draw-face-up = A card lies face up on the draw spot. If it is a blind draw, turn it face down.
kyoto-protocol-play-unread = A card in the Play zone is face down or cannot be read. Uncover its marker.
kyoto-protocol-not-entered = No new move was entered. { $type ->
    [draw] If that was { $who }’s blind draw, tap it.
    [play] If that was { $who }’s play, tap it.
    [cleanse] If that was { $who }’s cleanse, tap it.
   *[take] If that was { $who }’s take, tap it.
}
kyoto-protocol-two-moves = Two moves were seen at once. Which was { $who }’s?
kyoto-protocol-unsure-move = The camera is not sure what { $who } did.
kyoto-protocol-hands-out = Take your hands out of the zones for a moment.
kyoto-protocol-is-laying = { $type ->
    [play] { $who } is playing { $cards }. Move the cards to your area to finish.
   *[cleanse] { $who } is cleansing { $cards }. Take the cards back, face down, to finish.
}
kyoto-protocol-is-taking = { $who } is taking { $cards }. { $refill ->
    [yes] Turn up the next card.
   *[no] It counts in a moment.
}
kyoto-protocol-take-it-out = { $who } took { $name }. Take that card out of the Offer.
kyoto-protocol-turn-up = Turn up cards in the Offer zone until it shows { $count }.
kyoto-protocol-clear-offer = Clear last round’s cards from the Offer, then turn up new ones.
kyoto-protocol-refill-unseen = The camera did not see a new card arrive in the Offer. Tap which one it is.
kyoto-protocol-offer-differs = The Offer shows { $lying }, but the referee has { $held }.
# A button that enters the move.
kyoto-protocol-tap = { $type ->
    [take] Took { $cards }
    [play] Played { $cards }
    [cleanse] Cleansed { $cards }
   *[draw] Drew blind
}

## Every page

kyoto-protocol-round = Round
kyoto-protocol-round-number = Round { $round }
# These four stand under a number.
kyoto-protocol-figure-round = round
kyoto-protocol-figure-turns-left = { $count ->
    [one] { $count } turn left
   *[other] { $count } turns left
}
kyoto-protocol-figure-goal = energy goal
kyoto-protocol-figure-fine = fine if it ended now
kyoto-protocol-if-it-ended = If the round ended now
kyoto-protocol-player = Player
kyoto-protocol-face-up-heading = Face up
kyoto-protocol-face-down-heading = Face down
# Heads a narrow column of sums.
kyoto-protocol-all = All
# Heads a narrow column of fines.
kyoto-protocol-fines-short = Fines
kyoto-protocol-how-many = How many
kyoto-protocol-cancel = Cancel

## Pages: a round's fines

kyoto-protocol-round-fines = Round { $round } fines
kyoto-protocol-no-fine = No fine
# Heads the narrow column of fines for missing the goal.
kyoto-protocol-short = Short
kyoto-protocol-most = Most { $name }
kyoto-protocol-play-on = Play on

## Pages: the refereed game

kyoto-protocol-advice-last-turns = Last turns: play cards to reach the goal, or cleanse to lose the lead in a type.
kyoto-protocol-advice-first-round = Collect cards of a type, then play them in one turn. Have { $goal } face up when the deck is gone.
kyoto-protocol-advice-later-round = Have { $goal } face up when the deck is gone. Whoever shows the most of a type is fined: those numbers are ringed.
kyoto-protocol-deck-and-offer = Deck and Offer
kyoto-protocol-deck-card = Draw blind: { $size } in the deck
kyoto-protocol-empty = Empty
kyoto-protocol-areas = Areas
# Read aloud after a number.
kyoto-protocol-the-most = (the most)
kyoto-protocol-away = away
kyoto-protocol-in-hand = { $count } in hand
kyoto-protocol-count-face-down-short = { $count } face down
kyoto-protocol-corrected-by = corrected { $points }
# A fine that would be paid if the round ended now. There is very little room.
kyoto-protocol-due = { $fine } due
kyoto-protocol-own-area = Your area: tap to cleanse
kyoto-protocol-own-column = Cleanse { $name }: { $count } face up
kyoto-protocol-your-hand = Your hand
kyoto-protocol-hand-card = Play { $name }: { $count } in hand
kyoto-protocol-hold-none = You hold no { $name }.
# A button that makes the move.
kyoto-protocol-do = { $type ->
    [draw] Draw blind
    [take] Take { $cards }
    [play] Play { $cards }
    [cleanse] Cleanse { $cards }
   *[pass] Pass
}
kyoto-protocol-your-turn = Your turn: take, play or cleanse
kyoto-protocol-their-turn = { $who }’s turn
kyoto-protocol-ran-out = The deck has run out
kyoto-protocol-how-many-played = How many { $name } did you play?
kyoto-protocol-blind-cards = { $count } drawn blind: name one
kyoto-protocol-naming-title = What did you draw?
kyoto-protocol-naming-why = Only a reminder for you. The referee does not need to know.
kyoto-protocol-naming-photo = Take a photo of it
kyoto-protocol-naming-forget = Forget what I named

## Pages: the score pad's keypad

kyoto-protocol-pad-advice-keypad = Play as usual. When the round is over, tap in each area. Tap an entry to put it right.
kyoto-protocol-pad-advice-stopped = The game has been ended. Every area is counted as it lies, and then it is scored.
# Heads a narrow column.
kyoto-protocol-round-short = Rd { $round }
# These two fill a narrow cell.
kyoto-protocol-entry-empty = Enter
kyoto-protocol-entry-made = { $count } up
kyoto-protocol-entry = { $who }, round { $round }: { $entry }
kyoto-protocol-waiting = Waiting for the others. Tap “Enter” to give an area for them.
kyoto-protocol-keypad-asks = { $column ->
    [back] { $who }, round { $round }: how many face down?
   *[other] { $who }, round { $round }: how many { $name } face up?
}
kyoto-protocol-keypad-review = { $who }, round { $round }: { $count } face up. Tap what is wrong.
kyoto-protocol-keypad-column = { $count ->
    [none] { $name }: not entered
   *[other] { $name }: { $count }
}
kyoto-protocol-over = Over { $count }
kyoto-protocol-from-zero = From 0
kyoto-protocol-as-round = As round { $round }
kyoto-protocol-photo = Photo
kyoto-protocol-save = Save
kyoto-protocol-save-anyway = Save anyway
kyoto-protocol-earlier-had-more = Round { $round } had { $cards }. Cards never leave an area.
kyoto-protocol-later-has-fewer = Round { $round } has only { $cards }. Cards never leave an area.
kyoto-protocol-mend-round = Put round { $round } right

## Pages: the score pad while the camera counts

kyoto-protocol-pad-advice-camera = Play as usual, and the camera counts. A round ends when you lay the next Offer, or by a tap.
kyoto-protocol-camera-missing = The camera is missing
kyoto-protocol-not-counting = The camera is not counting yet.
kyoto-protocol-use-keypad = Use the keypad
kyoto-protocol-back-to-camera = Back to the camera’s counts
kyoto-protocol-round-of = round { $round } of { $last }
# Stands under “Fines”.
kyoto-protocol-figure-fines = if it ended now
kyoto-protocol-count-is-wrong = A count is wrong. { $why }
kyoto-protocol-area-of = { $who }’s area
kyoto-protocol-made = { $made } of { $goal }
# Stands after a fine, or after a tick.
kyoto-protocol-due-label = { $fine ->
    [0] no fine
   *[other] due
}
kyoto-protocol-so-far = { $fines } so far
kyoto-protocol-unclear = { $count ->
    [one] { $count } card unclear
   *[other] { $count } cards unclear
}
# Read aloud for a column, with the fine that it would bring.
kyoto-protocol-column = { $who }: { $cards }{ $fine ->
    [0] {""}
   *[other] , the most, fined { $fine }
}{ $corrected ->
    [yes] , corrected
   *[no] {""}
}
kyoto-protocol-count-title = How many { $name }?
kyoto-protocol-camera-sees = The camera sees { $count }. Cards played later still add to your number.
kyoto-protocol-cameras-count = Go back to the camera’s { $count }
kyoto-protocol-found-or-played = { $who }: how many { $name } now?
kyoto-protocol-advice-counting = Play as usual. Tap a count that is wrong.
kyoto-protocol-advice-check = Check every count first.
kyoto-protocol-advice-after-last = After everyone’s last turn:
kyoto-protocol-advice-next-offer = Or just lay out the next Offer.
kyoto-protocol-end = { $what ->
    [game] Score the game
    [last] End the last round
   *[round] End round { $round }
}
kyoto-protocol-end-title = { $what ->
    [game] Score the game?
    [last] End the last round?
   *[round] End round { $round }?
}
kyoto-protocol-end-in-question = A count is still in question.
kyoto-protocol-end-deck-unseen = The camera has not seen the deck run out.
kyoto-protocol-end-not-yet = Not yet
kyoto-protocol-end-yes = Yes, with these fines
kyoto-protocol-hide-fines = Hide the fines
kyoto-protocol-no-fine-for-you = No fine for you.
kyoto-protocol-on-with = On with round { $round }. The goal is { $goal }.

## Pages: what the host can correct, and the fields of those forms

kyoto-protocol-correct-fine = A fine
kyoto-protocol-correct-total = Fine
kyoto-protocol-correct-starter = Who started
kyoto-protocol-correct-area = An area
kyoto-protocol-correct-type = Type
kyoto-protocol-correct-turn = Whose turn
kyoto-protocol-correct-hand = A hand
kyoto-protocol-correct-hand-cards = Cards in hand
kyoto-protocol-correct-offer = The Offer
kyoto-protocol-correct-card = Card
kyoto-protocol-correct-deck = The deck
kyoto-protocol-correct-deck-cards = Cards in the deck

## Pages: the rules in a minute, as headings and their text

kyoto-protocol-guide-aim = The aim
kyoto-protocol-guide-aim-text = Lay down the most cards, and pay the fewest fines. There are three rounds.
kyoto-protocol-guide-turn = On your turn, do one thing
kyoto-protocol-guide-turn-text = Take a card from the Offer, or blind from the deck unless the Offer is all one type. Or play any number of one type. Or cleanse: turn one or two of your played cards face down.
kyoto-protocol-guide-round = A round ends
kyoto-protocol-guide-round-text = When its deck runs out, everyone has one more turn, with no blind draws. Hands and played cards stay for the next round.
kyoto-protocol-guide-energy = Make enough energy
kyoto-protocol-guide-energy-text = You are fined 1 for each face-up card by which you miss the round’s goal.
kyoto-protocol-guide-polluter = Don’t be the worst polluter
kyoto-protocol-guide-polluter-text = After rounds 2 and 3, whoever shows the most of a type pays the fine on its card. Ties all pay.
kyoto-protocol-guide-score = Score
kyoto-protocol-guide-score-text = 1 for each card that you played, face up or down, less your fines. Cards in hand count for nothing. A tie goes to whoever had their first turn last.

## Pages: setting up real cards

kyoto-protocol-set-up-shuffle = { $players ->
    [2] Shuffle the 110 cards, and put 55 back in the box unseen.
   *[other] Shuffle all 110 cards.
}
kyoto-protocol-set-up-split = Split them into three decks of about the same size, one for each round.
kyoto-protocol-set-up-columns = With a camera, keep a column for each type in front of you, with a thumb’s width of every card showing.
kyoto-protocol-set-up-strips = With a camera, lay the Offer, Draw, Play and Cleanse strips under it.
kyoto-protocol-set-up-offer = Turn up three cards from the first deck as the Offer.
kyoto-protocol-set-up-starter = Whoever last used something electrical starts. Pick them under “Who starts?”, since it breaks ties.
