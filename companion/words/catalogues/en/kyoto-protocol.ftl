### Kyoto Protocol's terms: the Offer (three open cards); the deck (this round's pile); the box (all 110 cards);
### a type (Coal, Oil, Gas, Wood or Uranium); a player's area, with a column for each type; face up and face down;
### to take, to draw blind, to play and to cleanse; a turn, the last turns and a round; the energy goal; a fine.

## The game and the ways to play it

kyoto-protocol-blurb = Make enough energy. Don’t be the worst polluter.
kyoto-protocol-way-box = The real box
kyoto-protocol-way-box-hint = Play as usual. A camera counts, or you answer a few questions after each round.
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
# Heads a narrow column of fines.
kyoto-protocol-fines-short = Fines
kyoto-protocol-how-many = How many
kyoto-protocol-cancel = Cancel

## Pages: a round's fines

kyoto-protocol-round-fines = Round { $round } fines
kyoto-protocol-no-fine = No fine
kyoto-protocol-most = Most { $name }

## Pages: the refereed game

kyoto-protocol-advice-last-turns = Last turns: play cards to reach the goal, or cleanse to lose the lead in a type.
kyoto-protocol-advice-first-round = Collect cards of a type, then play them in one turn. Have { $goal } face up when the deck is gone.
kyoto-protocol-advice-later-round = Have { $goal } face up when the deck is gone. Whoever shows the most of a type is fined: a red number marks those cards.
kyoto-protocol-deck-and-offer = Deck and Offer
kyoto-protocol-deck-card = Draw blind: { $size } in the deck
kyoto-protocol-empty = Empty
kyoto-protocol-areas = Areas
kyoto-protocol-in-hand = { $count } in hand
kyoto-protocol-corrected-by = corrected { $points }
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

## A round's verdict

kyoto-protocol-verdict = { $fined ->
    [yes] Round { $round }: the fines
   *[no] Round { $round }: no fines
}
kyoto-protocol-fined-for = { $who } pays { $fine }: { $reasons }.
kyoto-protocol-line-most-told = { $tied ->
    [yes] Tied for most { $name }
   *[no] Most { $name }
}
kyoto-protocol-line-played = { $count ->
    [one] { $count } card played
   *[other] { $count } cards played
}
kyoto-protocol-tally-pollution = Fines for pollution
kyoto-protocol-short-at-most = The goal is { $goal }, so nobody can be short by more.
kyoto-protocol-too-few-to-lead = { $who } has only { $count } face up, which is too few to have the most of those types.
kyoto-protocol-fewer-than-shown = { $who } has at least { $count } face up, so cannot have fewer in all. Check who is short.
kyoto-protocol-number-for-each = Give a number for each of the { $seats } seats.
kyoto-protocol-no-verdict = Round { $round } has no verdict to correct. Correct an area instead.
kyoto-protocol-only-stopped-is-spared = Only the round in which the game was ended can go unfined.
kyoto-protocol-count-the-cards = This is the last round, so count everyone’s cards too.
kyoto-protocol-round-corrected = { $changed ->
    [yes] Round { $round } is corrected.
   *[no] Round { $round } is as it was.
}
kyoto-protocol-short-goes = { $who } is short by { $new }, not { $old }.
kyoto-protocol-cards-go = { $who }’s cards go from { $old } to { $new }.
kyoto-protocol-most-goes = Most { $name }: { $new }, in place of { $old }.
kyoto-protocol-nobody = nobody

## Pages: the questions at a round's end

kyoto-protocol-pad-advice-verdict = Play as usual. When the round is over, one of you answers for the whole table. Tap an entry to put it right.
kyoto-protocol-ask-over = { $stopped ->
    [yes] Does anyone have fewer than { $goal } face up?
   *[no] When round { $round } is over: does anyone have fewer than { $goal } face up?
}
kyoto-protocol-nobody-short = Nobody is short
kyoto-protocol-somebody-short = Somebody is short
kyoto-protocol-unchanged = No area has changed in this round
kyoto-protocol-ask-short = Who is short of { $goal }, and by how many?
kyoto-protocol-ask-how-short = { $who }: how many short of { $goal }?
# On a key.
kyoto-protocol-or-more = { $count }+
kyoto-protocol-ask-most = Who has the most of each type face up? In a tie, tap them all.
# A button that goes on, though $count types have not been given to anybody.
kyoto-protocol-nobody-has = { $count ->
    [one] Nobody has any { $names }
   *[other] Nobody has the { $count } untapped types
}
kyoto-protocol-ask-cards = { $who }: how many cards played, face up and face down together?
kyoto-protocol-give-fines = Give the fines
kyoto-protocol-every-card = Count every card, or take a photo
kyoto-protocol-only-fines = Ask only what the fines need
kyoto-protocol-choose-column = Every number is entered. To change one, tap its type first.
kyoto-protocol-fill-first = Still to be entered: { $name }.
kyoto-protocol-correct-verdict = A verdict
kyoto-protocol-correct-cards = Cards played
kyoto-protocol-correct-short = Short of the goal by

## Pages: the player aid, and what explains itself

kyoto-protocol-aid-most = { $round ->
    [1] From round 2, the most of a type pays
   *[other] The most of a type pays
}
kyoto-protocol-aid-take = Take one card, open or blind
kyoto-protocol-aid-play = Play any number of one type
kyoto-protocol-aid-cleanse = Turn one or two face down
kyoto-protocol-aid-end = Deck empty? One last turn each, then the fines.
kyoto-protocol-most-pays = The most { $name } pays { $fine }.
# Very little room.
kyoto-protocol-short-by = { $by } short
kyoto-protocol-paid = Fines so far: { $fines }
kyoto-protocol-about-type = Once played, it scores 1 point, and makes 1 energy while face up. The box has { $count }.
kyoto-protocol-about-most = Whoever shows the most { $name } pays { $second } after round 2, and { $third } after round 3.
kyoto-protocol-about-cleanse = A cleanse turns one or two of your cards face down for good. They still score, but count for neither energy nor pollution.
kyoto-protocol-about-goals = The three rounds’ goals are { $first }, { $second } and { $third }. Cards from earlier rounds count too.
kyoto-protocol-would-draw = The deck’s top card goes to your hand. Nobody else sees it.
kyoto-protocol-would-make = Your energy would be { $made } of { $goal }.
kyoto-protocol-would-cleanse = Face-down cards still score.
kyoto-protocol-would-lead = { $fine ->
    [0] You would show the most { $name }, which is fined from round 2.
   *[other] You would show the most { $name }, which costs { $fine }.
}

## Pages: slides and tips

kyoto-protocol-slide-take = Take a card
kyoto-protocol-slide-take-text = You do one thing each turn. Mostly you take an open card, or draw blind if the three are not all alike. Collect sets of one type.
kyoto-protocol-slide-play = Or play a set
kyoto-protocol-slide-play-text = Lay down any number of one type in a single turn. Each card makes 1 energy and scores 1 point.
kyoto-protocol-slide-goal-text = When the deck runs out, everyone has one last turn. Then you pay 1 for each face-up card that you lack of the round’s goal.
kyoto-protocol-slide-cleanse = Or cleanse your image
kyoto-protocol-slide-score = Three rounds, then the score
kyoto-protocol-slide-score-text = Each card that you played scores 1, less your fines. Cards in hand score nothing. { $pad ->
    [yes] The referee works out the fines after each round.
   *[no] A tie goes to whoever started later.
}
kyoto-protocol-tip-take = Start a set of one type. { $real ->
    [yes] Take the { $name } from the Offer, and tap it here.
   *[no] Tap the { $name } in the Offer, then confirm.
}
kyoto-protocol-tip-refill = Turn up a card from the deck, and tap which it is. Anyone may answer.
kyoto-protocol-tip-must = You may not pass. With nothing to take or play, you must turn a card face down.
kyoto-protocol-tip-last = The deck is empty: one last turn each, then the fines. You must act, so play cards if you are short.
kyoto-protocol-tip-short = The deck is running low, and you are { $short } short of the goal. Each type takes a turn to play, so start now.
kyoto-protocol-tip-hand = Cards in hand score nothing at the end. Play them before the third deck runs out.
kyoto-protocol-tip-play = You hold { $count } { $name }. Tap them to play them all in one turn. Only played cards make energy.
kyoto-protocol-tip-goal = Have { $goal } cards face up by the end of this round, which comes when the deck runs out. Each one short costs a point.
kyoto-protocol-tip-most = After rounds 2 and 3, whoever shows the most of a type is fined, ties too. Played cards stay, so spread your types.
kyoto-protocol-tip-cleanse = Your { $name } would cost { $fine }. Tap it to turn one or two face down: they still score, but make no energy.
kyoto-protocol-tip-draw = Nothing for your sets? Draw blind from the deck. Its number is how many cards this round has left.
kyoto-protocol-tip-ran-out = The referee only guesses at the deck’s size. Say so here when its last card has gone.
kyoto-protocol-tip-tie = A tie for the win goes to whoever had their first turn later. { $who } started.
kyoto-protocol-tip-begin = Begin by taking the type that the Offer has most of. Collect three or four alike, then play them in one turn.

## Pages: what became of the planet

kyoto-protocol-fate = { $sky ->
    [choked] The planet chokes on smoke
    [hazy] The planet lies under a haze
    [paid] The planet has sent its bill
    [spared] The planet sent no bill
   *[clear] The planet can still breathe
}
kyoto-protocol-fate-counted = { $stopped ->
    [yes] You stopped early.
   *[no] Three rounds are over.
} Coal, Oil and Gas left burning: { $level } of { $top }.
kyoto-protocol-fate-told = { $stopped ->
    [yes] You stopped early.
   *[no] Three rounds are over.
} Cards played: { $cards }. Fines for pollution: { $paid }.

## Pages: the large view

kyoto-protocol-plain-round = This is round { $round }. The goal is { $goal } cards face up.
kyoto-protocol-plain-offer = The Offer has { $cards }.
kyoto-protocol-plain-deck = { $known ->
    [yes] Cards in the deck: { $count }.
   *[no] Cards in the deck: about { $count }.
}
kyoto-protocol-plain-area = { $who } shows { $cards }, which makes { $made } energy. Fines so far: { $paid }. If the round ended now: { $due } more.
kyoto-protocol-plain-paid = { $who } has paid { $paid } in fines.
kyoto-protocol-plain-hand = You hold { $cards }.
kyoto-protocol-plain-drew = I drew { $name }
kyoto-protocol-plain-kind = { $type ->
    [play] Play cards
    [cleanse] Cleanse: turn cards face down
   *[take] Take a card
}
