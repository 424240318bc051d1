### Glossary: the black train (everyone’s warming), train (a player’s own share of it, their contribution),
### truck (a player’s happiness), drum (an oil drum on the track), rig, drilling field, region, oil, the worst polluter,
### culprit, catastrophe, Veto, ban; industry, consumer, green, red (action) and blue (event) cards; discards.

## The game on the home page, and its settings

global-warming-blurb = Burn oil to make your people happy. Or be the one who told them so.
global-warming-pile-cards = Cards
global-warming-pile-die = The die
global-warming-way-dealt-hint = The referee deals our house deck, and keeps the board.
global-warming-way-box = The real box
global-warming-way-box-hint = A camera reads each card, or you tap in its numbers. The referee says what moves, and watches the drums.
global-warming-way-printed = Your printed deck, or one you entered
global-warming-way-printed-hint = Play cards under the camera. The board is on the screen.
global-warming-field-drums-rearm = A drum strikes again if a train falls back and returns
global-warming-field-drum-ties = A tie at the second drum takes the
global-warming-choice-drum-ties = { $value ->
    [larger] Larger loss
   *[smaller] Smaller loss
}
global-warming-field-veto-seconds = Seconds to veto a dealt red card
global-warming-field-drilling-rigs = Rigs that can drill
global-warming-field-replace-event = A blue card is replaced by another draw
global-warming-no-regions = This deck has no oil regions. Add them, or play with the score pad.
global-warming-too-few-cards = Dealing this game takes { $need } cards, and the deck has { $have }. Add more.

## The buzzer and the thermometer

global-warming-call-drum = Drum
global-warming-call-disaster = Disaster
global-warming-thermometer = Global warming

## Names that other messages take in. Drums count from 0

global-warming-the-drum = { $drum ->
    [0] the first drum
    [1] the second drum
   *[2] the third drum
}
global-warming-drum-name = { $drum ->
    [0] First drum
    [1] Second drum
   *[2] Third drum
}
global-warming-a-card = { $colour ->
    [industry] an industry card
    [consumer] a consumer card
    [green] a green card
    [action] a red card
    [event] a blue card
   *[any] a card
}
# The object of “may not play”.
global-warming-colour-cards = { $colour ->
    [industry] industry cards
    [consumer] consumer cards
    [green] green cards
   *[action] red cards
}
global-warming-ban = The ban on { global-warming-colour-cards }
# The object of “gains” or “loses”.
global-warming-amount = { $what ->
    [money] ${ $amount }
    [oil] { $amount } oil
    [happiness] { $amount } happiness
   *[contribution] { $amount } contribution
}
global-warming-held = { $what ->
    [money] ${ $amount }
    [oil] { $amount } oil
   *[cards] { $amount ->
        [one] { $amount } card
       *[other] { $amount } cards
    }
}
global-warming-formula = { $operator ->
    [multiply] die × { $number }
   *[add] { $number ->
        [0] the die
       *[other] die + { $number }
    }
}
global-warming-nowhere = nowhere
global-warming-happiness = Happiness

## What a player did, and is doing. Each is shown under their name, and is also what `acts` has them do

global-warming-acts = { $who } { $did }.
global-warming-did-pass = passes
global-warming-did-draw = draws three cards
global-warming-did-place = places a rig in { $region }
global-warming-did-move = moves a rig from { $source } to { $target }
global-warming-did-produce = { $count ->
    [one] produces { $count } oil with { $count } rig, for ${ $cost }
   *[other] produces { $count } oil with { $count } rigs, for ${ $cost }
}
global-warming-did-play = plays { $card }
global-warming-doing = { $kind ->
    [discard] discards
    [rearrange_rigs] places all their rigs afresh
    [move_drum] moves a drum
    [lose_rig] gives up a rig for good
    [lift_rig] takes a rig off the map
    [move_oil] moves oil between two regions
    [buy_down] buys down their contribution
   *[fetch] looks for a card
}

## What happens in a turn

global-warming-plays = { $who } plays { $card }.
global-warming-plays-on = { $who } plays { $card } on { $target }.
global-warming-plays-fetched = { $who } plays { $card } with it.
global-warming-income = It burns { $oil } oil and earns ${ $income }.
global-warming-ask-die = What did { $who } roll?
global-warming-die-shows = The die shows { $die }, so it warms by { $warming }.
global-warming-black-to = Black train to { $at }.
global-warming-train-to = { $who }’s train to { $at }.
global-warming-truck-to = { $who }’s truck to { $at }.
global-warming-drum-to = { global-warming-drum-name } to { $at }.
global-warming-gains = { $who } gains { $amount }.
global-warming-loses = { $who } loses { $amount }.
global-warming-pays = { $who } pays ${ $cost }.
global-warming-you-drew = You drew { $card }.
global-warming-draws-blue = { $who } draws { $card }. { $says }
global-warming-reshuffled = The discards are shuffled into a new deck.
global-warming-discards = { $who } discards { $cards }.
global-warming-loses-card = { $who } loses { $card }.
global-warming-steals = { $who } takes a card from { $victim }.
global-warming-stolen = It is { $card }.
global-warming-takes = { $who } takes { $card }.
global-warming-takes-unknown = { $who } takes a card.
global-warming-takes-none = { $who } takes no card.
global-warming-no-such-card-in-deck = The deck holds no such card.
global-warming-rig-leaves = { $who }’s rig leaves { $region }.
global-warming-loses-spare-rig = { $who } loses a spare rig.
global-warming-drills-in = { $who } now drills in: { $regions }.
global-warming-oil-moved = From { $source } to { $target }: { $amount } oil.
global-warming-ask-manual = { $card }: { $text } The host enters the result as a correction.
global-warming-vetoes = { $who } vetoes { $card }.
global-warming-cancelled = { $card } is cancelled.
global-warming-lifted = { $ban } no longer holds { $who } back.

## What a player can choose

global-warming-done = Done
global-warming-no-card = None
global-warming-spare-rig = A spare rig
global-warming-oil-route = From { $source } to { $target }
global-warming-drum-move = { global-warming-drum-name }: { $old } to { $new }
global-warming-trade-option = { $points ->
    [0] None
   *[other] { $points } for ${ $cost }
}

## The drums

global-warming-black-at-first = The black train reaches the first drum ({ $at }): everyone loses a card, pulled blind by their left neighbour.
global-warming-black-at-second = { $count ->
    [0] The black train reaches the second drum ({ $at }), so the worst polluters lose happiness: nobody, on this tie.
   *[other] The black train reaches the second drum ({ $at }), so the worst polluters lose happiness: { $losses }.
}
global-warming-drum-costs = The second drum costs { $who } { $loss } happiness.
global-warming-truck-loses = { $who }’s truck to { $at } (−{ $loss })
global-warming-black-at-third = The black train reaches the third drum ({ $at }): catastrophe, and { $who }’s train to { $train } for causing it. The smallest polluter wins.
global-warming-own-at-first = { $who }’s train reaches the first drum ({ $at }): { $who } loses a rig for good.
global-warming-own-at-second = { $who }’s train reaches the second drum ({ $at }): { $who }’s next card must be green, or fetch a green if they hold none.
global-warming-drum-leaves = Every player has passed it: { global-warming-the-drum } leaves the track.

## Why a move is refused

global-warming-not-your-turn = It is { $who }’s turn. Play goes clockwise, one action each.
global-warming-card-in-play = The last card is still being played out.
global-warming-discard-first = { $count ->
    [one] First discard { $count } card from your hand.
   *[other] First discard { $count } cards from your hand.
}
global-warming-other-discards-first = { $who } has to discard first.
global-warming-choose-first = { $own ->
    [yes] First make the choice that the referee is waiting for.
   *[no] { $who } has a choice to make first.
}
global-warming-no-choice-awaited = The referee is not waiting for a choice of yours.
global-warming-not-a-choice = That is not one of your choices.
global-warming-discard-count = { $count ->
    [one] Discard { $count } card. A hand holds { $limit } at most.
   *[other] Discard { $count } cards. A hand holds { $limit } at most.
}
global-warming-not-in-hand = That card is not in your hand.
global-warming-hand-is-empty = That hand is empty.
global-warming-name-only-real = You can name only the real cards that you hold.
global-warming-lacks-oil = That card burns { $oil } oil, and you have { $held }.
global-warming-lacks-money = That card costs ${ $cost }, and you have ${ $held }.
global-warming-banned = { $ban } stops you playing { global-warming-colour-cards } until it is vetoed.
global-warming-green-is-owed = You have reached the second drum: play a green card next, or fetch one if you hold none.
global-warming-needs-target = { $card } is aimed at one other player.
global-warming-needs-no-target = { $card } is aimed at nobody in particular.
global-warming-blue-is-not-held = A blue card is played as it is drawn.
global-warming-not-a-real-blue = Only a real blue card is reported like that.
global-warming-blue-is-spent = { $card } has been played already, and is back in the box.
global-warming-blue-is-the-drawers = A blue card is played by whoever has just drawn it.
global-warming-unknown-region = There is no such region on the map.
global-warming-region-is-full = Every drilling field in { $region } is taken.
global-warming-no-room = { $region } has room for { $free } of { $who }’s rigs.
global-warming-no-spare-rig = All your rigs are on the map. Choose one to move.
global-warming-spare-rig-first = You may move a rig only once all of yours are on the map.
global-warming-move-own-rig = Move one of your own rigs to another region.
global-warming-rigs-owned = { $count ->
    [one] You have { $count } rig.
   *[other] You have { $count } rigs.
}
global-warming-produce-with-own = Produce with at least one of your rigs. Each gives one oil.
global-warming-oil-left = { $region } has { $oil } oil left.
global-warming-drilling-too-dear = That costs ${ $cost }, and you have ${ $held }.
global-warming-veto-is-an-answer = A Veto answers a red card, or lifts one that stays in play.
global-warming-veto-too-late = It is too late: no red card is waiting for a Veto.
global-warming-veto-not-yours = That card is your own, or you have let it pass.
global-warming-no-window = With real cards nobody waits for a Veto.
global-warming-nothing-to-lift = Between actions, a Veto can lift a card that lies before a player.
global-warming-veto-while-green-is-owed = Your next card must be green. You can veto only a card that stops you playing one.
global-warming-no-veto = You hold no Veto.
global-warming-unknown-card = The referee does not know that card. Describe it first.
global-warming-unknown-kind = Global Warming has no such kind of card.
global-warming-another-colour = That card is known already, in another colour.
global-warming-too-many-cards = A game holds at most { $most } different cards and regions.

## The score pad: its questions, and its orders for the real board

global-warming-an-industry-card = an industry card: { $formula }
global-warming-last-veto = the last Veto
global-warming-ask-drum = Which drum does { $who } move?
global-warming-ask-trade = How many points does { $who } buy, at ${ $price } each?
global-warming-ask-veto = Is the Veto against { $card }?
global-warming-veto-against-it = Yes
global-warming-veto-against-another = No, another card
global-warming-nothing-moves = Nothing moves.
global-warming-order-cancelled = Cancelled: { $card }.
global-warming-order-lose-card = Everyone loses a card.
global-warming-order-lose-happiness = Second drum: the worst polluters lose happiness.
global-warming-order-lose-rig = { $who } loses a rig for good.
global-warming-order-green = { $who }’s next card must be green.
global-warming-order-drum-leaves = { global-warming-drum-name } off the track.
global-warming-order-catastrophe = Catastrophe.
global-warming-ending-called = { $ending ->
    [oil] The oil is gone.
   *[passes] Everyone has passed.
}
global-warming-counted = For the tie, { $who } has { $held }.
global-warming-answer-first = First answer what the referee is asking.
global-warming-pad-green-is-owed = { $who } has reached the second drum, so their next card must be green.
global-warming-no-tie-needs-it = No tie needs that number.
global-warming-no-tie-needed-it = No tie has needed that number.
global-warming-finish-the-count = The game has ended. Finish the count that breaks the tie.

## Endings, scores and the debrief

global-warming-stopped = The game is ended early.
global-warming-stopped-in-a-card = The game is ended early. What the last card still asked for is left out.
global-warming-resumed = The game is not over after all. Play goes on.
global-warming-why-it-ended = { $ending ->
    [happiness] The happiness track’s end was reached.
    [oil] The last oil has left the map, so the happiest people win.
    [passes] Everyone passed, so the happiest people win.
   *[stopped] The game was ended early, so the happiest people win.
}
global-warming-tie-break-remark = { $broken ->
    [yes] { $what ->
        [money] The tie is broken by money: { $compared }.
        [oil] The tie is broken by oil: { $compared }.
       *[cards] The tie is broken by cards: { $compared }.
    }
   *[no] { $what ->
        [money] Still tied after money: { $compared }.
        [oil] Still tied after oil: { $compared }.
       *[cards] Still tied after cards: { $compared }.
    }
}
global-warming-holder = { $who } { $held }
global-warming-told-you-so = { $alone ->
    [yes] Catastrophe. “I told you so,” says { $who }, who caused the least warming: { $least }.
   *[no] Catastrophe. { $who } tie for the least warming, { $least }, so everyone loses.
}
global-warming-line-cards = { $colour ->
    [industry] Industry cards
    [consumer] Consumer cards
   *[green] Green cards
}
global-warming-line-other-cards = Other cards
global-warming-line-second-drum = The second drum
global-warming-line-culprit = Set off the catastrophe
global-warming-line-corrections = Corrections
global-warming-line-no-happiness = No happiness
global-warming-line-no-warming = No warming
global-warming-line-tie-break = Tie-break: { $held }
global-warming-warming-caused = Warming caused
global-warming-tally-cooling = Cooling paid for
global-warming-tally-paid = Dollars paid for green cards and emissions trade
global-warming-left-in-hand = { $count ->
    [0] Left in hand: nothing.
   *[other] Left in hand: { $cards }.
}

## A position that a program sends to be scored

global-warming-unnamed = Player { $number }
global-warming-position-oil = That makes { $oil } oil, but the box holds { $box }.
global-warming-position-needs-culprit = position.culprit: the black train has reached the third drum. Say whose card did it, from 0 to { $last }.
global-warming-position-has-no-culprit = position.culprit: the black train is short of the third drum, at { $at }.

## What a correction changes, and why one is refused

global-warming-set-truck = { $who }’s happiness goes from { $old } to { $new }.
global-warming-set-train = { $who }’s train goes from { $old } to { $new }.
global-warming-set-black = The black train goes from { $old } to { $new }.
global-warming-set-green = { $owes ->
    [yes] { $who } now owes a green card.
   *[no] { $who } no longer owes a green card.
}
global-warming-set-drum = { $old ->
    [0] { global-warming-drum-name }: back on the track, on { $new }.
   *[other] { global-warming-drum-name }: from { $old } to { $new }.
}
global-warming-set-black-struck = { $struck ->
    [yes] The black train has set off { global-warming-the-drum }.
   *[no] The black train has not set off { global-warming-the-drum }.
}
global-warming-set-struck = { $struck ->
    [yes] { $who }’s train has set off { global-warming-the-drum }.
   *[no] { $who }’s train has not set off { global-warming-the-drum }.
}
global-warming-drum-stands = What { global-warming-the-drum } did stands.
global-warming-set-culprit = { $new } set off the catastrophe, not { $old }.
global-warming-set-stock = { $what ->
    [money] { $who }’s money goes from ${ $old } to ${ $new }.
   *[oil] { $who }’s oil goes from { $old } to { $new }.
}
global-warming-rigs-and-spare = { $regions } with { $spare } spare
global-warming-set-rigs = { $who }’s rigs go from { $old } to { $new }.
global-warming-set-ban = { $blocked ->
    [yes] { $who } may no longer play { global-warming-colour-cards }.
   *[no] { $who } may again play { global-warming-colour-cards }.
}
global-warming-set-hand = { $new ->
    [one] { $who }’s hand goes from { $old } to { $new } card.
   *[other] { $who }’s hand goes from { $old } to { $new } cards.
}
global-warming-set-region-oil = The oil in { $region } goes from { $old } to { $new }.
global-warming-set-region-cost = The cost in { $region } goes from ${ $old } to ${ $new }.
global-warming-set-passes = The run of passes goes from { $old } to { $new }.
global-warming-set-tie-break = What { $who } has for the tie goes from { $old } to { $new }.
global-warming-changes-nothing = That changes nothing.
global-warming-no-culprit = There is a culprit only after a catastrophe.
# The third drum has no last space, which is then 0.
global-warming-drum-range = { $last ->
    [0] It can stand on { $first } or beyond.
   *[other] It can stand on { $first } to { $last }, and 0 is off the track.
}
global-warming-drums-keep-order = The drums keep their order, each on a space of its own. { global-warming-drum-range }
global-warming-third-drum-stays = The third drum never leaves the track.
global-warming-third-drum-is-reached = Only reaching it sets off the third drum. Correct the black train instead.
global-warming-rigs-in-box = The box holds { $count } rigs for each player.
global-warming-hand-is-dealt = The referee deals the cards, so a hand cannot be miscounted.
global-warming-too-many-passes = The game ends after { $count } passes in a row.

## The camera, and the strip that it reads

global-warming-zone-play = Play
global-warming-zone-play-hint = Lay the card that you play here, face up. Blue cards and Vetoes too
global-warming-two-new-cards = Two new cards lie in the Play zone. Take the later one back for a moment.
global-warming-say-whose = { $card }: say whose it is, and whom it is for.
global-warming-was-it-played = { $card }: if it was played, tap who played it.
global-warming-has-to-wait = { $card }: it has to wait.
global-warming-tap-veto = My Veto
global-warming-tap-free = I free { $who }
global-warming-tap-drew = I drew it
global-warming-tap-on = On { $target }
global-warming-tap-whose-on = { $who } on { $target }
global-warming-tap-play = Play it

## What a card says. It is printed too, so keep it short

global-warming-headline = { $colour ->
    [action] Action
   *[event] Event
}
global-warming-says-industry = Burn { $oil } oil for ${ $income }. Warms by { $formula }.
global-warming-says-buy = Pay ${ $cost } for { $happiness } happiness.
global-warming-says-cools = Cools by { $cooling }.
global-warming-says-from-train = From black train { $train }: { $changes }
# A list of `says-change`.
global-warming-says-changes = { $changes }.
global-warming-says-change = { $what ->
    [oil] burns { $new } oil
    [income] earns ${ $new }
    [formula] warms by { $new }
    [cost] costs ${ $new }
    [happiness] { $new } happiness
   *[cooling] cools by { $new }
}
global-warming-says-no-longer = No longer: { $says }
global-warming-says-removed = Then it leaves the game.
global-warming-says-adjust = { $gains ->
    [yes] { $whom ->
        [self] You gain { $amount }.
        [chosen] A player you choose gains { $amount }.
        [others] Everyone else gains { $amount }.
        [all] Everyone gains { $amount }.
       *[worst_polluter] The worst polluter gains { $amount }.
    }
   *[no] { $whom ->
        [self] You lose { $amount }.
        [chosen] A player you choose loses { $amount }.
        [others] Everyone else loses { $amount }.
        [all] Everyone loses { $amount }.
       *[worst_polluter] The worst polluter loses { $amount }.
    }
}
global-warming-random-cards = { $cards ->
    [one] { $cards } random card
   *[other] { $cards } random cards
}
global-warming-says-pull = { $then ->
    [keep] { $whom ->
        [self] You lose { global-warming-random-cards } to you.
        [chosen] A player you choose loses { global-warming-random-cards } to you.
        [others] Everyone else loses { global-warming-random-cards } to you.
        [all] Everyone loses { global-warming-random-cards } to you.
       *[worst_polluter] The worst polluter loses { global-warming-random-cards } to you.
    }
   *[discard] { $whom ->
        [self] You lose { global-warming-random-cards }.
        [chosen] A player you choose loses { global-warming-random-cards }.
        [others] Everyone else loses { global-warming-random-cards }.
        [all] Everyone loses { global-warming-random-cards }.
       *[worst_polluter] The worst polluter loses { global-warming-random-cards }.
    }
}
global-warming-says-warm = { $forward ->
    [yes] The black train moves forward { $amount }.
   *[no] The black train moves back { $amount }.
}
global-warming-says-move-drum = { $direction ->
    [up] { $steps ->
        [one] Move a drum up 1 space.
        [two] Move a drum up 2 spaces.
       *[either] Move a drum up 1 or 2 spaces.
    }
   *[down] { $steps ->
        [one] Move a drum down 1 space.
        [two] Move a drum down 2 spaces.
       *[either] Move a drum down 1 or 2 spaces.
    }
}
global-warming-out-of-area = { $area ->
    [america] out of America
    [arabia] out of Arabia
    [europe] out of Europe
    [africa] out of Africa
    [asia] out of Asia
    [oceania] out of Oceania
   *[anywhere] out of the map
}
global-warming-says-remove-rig = { $whom ->
    [self] You take one rig { global-warming-out-of-area }.
    [chosen] A player you choose takes one rig { global-warming-out-of-area }.
    [others] Everyone else takes one rig { global-warming-out-of-area }.
    [all] Everyone takes one rig { global-warming-out-of-area }.
   *[worst_polluter] The worst polluter takes one rig { global-warming-out-of-area }.
}
global-warming-says-rearrange = Place or move all your rigs as you like.
global-warming-says-move-oil = One region gains up to { $amount } oil from another.
global-warming-says-buy-down = Move your own train back, at ${ $price } a point.
global-warming-says-block = A player you choose may not play { global-warming-colour-cards } until this is vetoed.
global-warming-says-veto = Cancel a red card as it is played, or one that stays in play.
global-warming-says-draw = { $cards ->
    [one] Draw { $cards } card.
   *[other] Draw { $cards } cards.
}
# The object of “take” or “play”.
global-warming-fetched = { $source ->
    [deck] { $colour ->
        [industry] the deck’s first industry card
        [consumer] the deck’s first consumer card
        [green] the deck’s first green card
       *[action] the deck’s first red card
    }
    [hand] { global-warming-a-card } from your hand
   *[discards] { global-warming-a-card } from the discards
}
global-warming-says-fetch = { $then ->
    [keep] Take { global-warming-fetched }.
   *[play] Pay for and play { global-warming-fetched }, even if blocked.
}
global-warming-says-region = { $oil } oil at ${ $cost } each.
global-warming-says-fields = { $same ->
    [yes] { $fields ->
        [one] { $fields } field.
       *[other] { $fields } fields.
    }
   *[no] { $fields ->
        [one] { $fields } field ({ $three } with three players).
       *[other] { $fields } fields ({ $three } with three players).
    }
}

## Entering a deck: its kinds of card, its warnings and the fields of a card

global-warming-kind = { $kind ->
    [industry] Industry cards (black)
    [consumer] Consumer cards (yellow)
    [green] Green cards
    [action] Action cards (red)
    [event] Event cards (blue)
   *[regions] Oil regions
}
global-warming-warn-cards = The box holds { $box } cards of all colours, and this deck has { $cards }.
global-warming-warn-oil = The regions start with { $oil } oil, but the box holds { $box } markers.
global-warming-warn-no-regions = There are no oil regions. The score pad needs none, but a refereed game does.
global-warming-warn-no-train = { $card } has values for a train symbol, but no train symbol.
global-warming-warn-idle-train = { $card } has a train symbol that changes nothing.
global-warming-warn-veto = { $card } is not red, so it cannot veto.
global-warming-field-train = Train symbol
global-warming-hint-train = The card changes once the black train is here.
global-warming-field-after-use = After use
global-warming-hint-after-use = A card that blocks a player stays in play until vetoed.
global-warming-choice-after-use = { $value ->
    [discard] Discard
   *[remove] Remove
}
global-warming-field-oil = Oil to pay
global-warming-field-income = Income
global-warming-hint-income = In dollars.
global-warming-field-operator = Die
global-warming-hint-operator = Add the number, or multiply by it.
global-warming-choice-operator = { $value ->
    [add] Add
   *[multiply] Multiply
}
global-warming-field-number = Number beside the die
global-warming-field-cost = Cost
global-warming-hint-cost = { global-warming-hint-income }
global-warming-field-happiness = { global-warming-happiness }
global-warming-field-cooling = Cooling
global-warming-hint-cooling = How far the black train goes back.
global-warming-hint-late-oil = Leave empty if the train symbol does not change it.
global-warming-field-late-oil = { global-warming-field-oil }, from the train
global-warming-field-late-income = { global-warming-field-income }, from the train
global-warming-hint-late-income = { global-warming-hint-late-oil }
global-warming-field-late-operator = { global-warming-field-operator }, from the train
global-warming-hint-late-operator = { global-warming-hint-late-oil }
global-warming-field-late-number = { global-warming-field-number }, from the train
global-warming-hint-late-number = { global-warming-hint-late-oil }
global-warming-field-late-cost = { global-warming-field-cost }, from the train
global-warming-hint-late-cost = { global-warming-hint-late-oil }
global-warming-field-late-happiness = { global-warming-field-happiness }, from the train
global-warming-hint-late-happiness = { global-warming-hint-late-oil }
global-warming-field-late-cooling = { global-warming-field-cooling }, from the train
global-warming-hint-late-cooling = { global-warming-hint-late-oil }
global-warming-choice-late-operator = { global-warming-choice-operator }
global-warming-field-area = Part of the world
global-warming-hint-area = Places it on the map, and decides which Tornado hits it.
global-warming-choice-area = { $value ->
    [anywhere] Anywhere
    [america] America
    [north_america] North America
    [south_america] South America
    [europe] Europe
    [africa] Africa
    [arabia] Arabia
    [asia] Asia
   *[oceania] Oceania
}
global-warming-field-reserves = Oil at the start
global-warming-field-drilling-cost = Cost of one oil
global-warming-hint-drilling-cost = { global-warming-hint-income }
global-warming-field-fields = Drilling fields
global-warming-field-fields-with-three = Fields with three players
global-warming-hint-fields-with-three = Leave empty if the same.
global-warming-field-effects = Effects
global-warming-choice-effects = { $value ->
    [adjust] Gain or lose
    [warm] Warm
    [move_drum] Move a drum
    [remove_rig] Remove a rig
    [rearrange_rigs] Rearrange rigs
    [move_oil] Move oil
    [buy_down] Buy down
    [block] Block
    [veto] Veto
    [draw] Draw
    [fetch] Fetch
    [pull] Pull
   *[manual] Manual
}
global-warming-field-when = When
global-warming-hint-when = Only for a card with a train symbol.
global-warming-choice-when = { $value ->
    [before_train] Before the train
    [from_train] From the train
   *[always] Always
}
global-warming-field-who = Who
global-warming-hint-who = Self is whoever plays or draws the card.
global-warming-choice-who = { $value ->
    [self] Self
    [chosen] Chosen
    [others] Others
    [all] All
   *[worst_polluter] Worst polluter
}
global-warming-field-what = What
global-warming-choice-what = { $value ->
    [money] Money
    [oil] Oil
    [happiness] Happiness
   *[contribution] Contribution
}
global-warming-field-amount = Amount
global-warming-hint-amount = Negative for a loss.
global-warming-field-warming = { global-warming-field-amount }
global-warming-hint-warming = Negative moves it back.
global-warming-field-direction = Direction
global-warming-hint-direction = Up is away from the start.
global-warming-choice-direction = { $value ->
    [up] Up
   *[down] Down
}
global-warming-field-steps = Spaces
global-warming-hint-steps = Either lets the player choose.
global-warming-choice-steps = { $value ->
    [one] One
    [two] Two
   *[either] Either
}
global-warming-field-hit-area = Area
global-warming-choice-hit-area = { global-warming-choice-area }
global-warming-field-oil-moved = Oil
global-warming-field-price = Dollars a point
global-warming-field-colour = Colour
global-warming-choice-colour = { $value ->
    [industry] Industry
    [consumer] Consumer
    [green] Green
    [action] Action
   *[event] Event
}
global-warming-field-cards = Cards
global-warming-field-source = From
global-warming-choice-source = { $value ->
    [deck] Deck
    [hand] Hand
   *[discards] Discards
}
global-warming-field-then = Then
global-warming-hint-then = Playing it costs the usual, but no block stops it.
global-warming-choice-then = { $value ->
    [play] Play
    [discard] Discard
   *[keep] Keep
}
global-warming-field-once-pulled = { global-warming-field-then }
global-warming-hint-once-pulled = Keep steals them.
global-warming-choice-once-pulled = { global-warming-choice-then }
global-warming-field-text = Text

## The house cards and regions, which are our own and not the publisher’s

card-tractor-farm = Tractor farm
card-plastics-plant = Plastics plant
card-data-centre = Data centre
card-shipyard = Shipyard
card-car-factory = Car factory
card-steelworks = Steelworks
card-cement-kiln = Cement kiln
card-air-freight = Air freight
card-refinery = Refinery
card-power-station = Power station
card-ice-cream = Ice cream
card-street-party = Street party
card-big-television = Big television
card-ski-holiday = Ski holiday
card-air-conditioning = Air conditioning
card-dream-house = Dream house
card-ocean-cruise = Ocean cruise
card-world-cup = World Cup
card-cycle-lanes = Cycle lanes
card-new-forest = New forest
card-sea-wall = Sea wall
card-night-trains = Night trains
card-solar-roofs = Solar roofs
card-wind-farm = Wind farm
card-veto = Veto
card-public-apathy = Public apathy
card-emissions-trade = Emissions trade
card-oil-strike = Oil strike
card-subsidies = Subsidies
card-research-grant = Research grant
card-town-meeting = Town meeting
card-tax-windfall = Tax windfall
card-spy = Spy
card-scandal = Scandal
card-carbon-tax = Carbon tax
card-climate-summit = Climate summit
card-tornado-america = Tornado: America
card-tornado-arabia = Tornado: Arabia
card-ice-caps-melt = Ice caps melt
card-canada = Canada
card-texas = Texas
card-venezuela = Venezuela
card-north-sea = North Sea
card-nigeria = Nigeria
card-saudi-arabia = Saudi Arabia
card-kuwait = Kuwait
card-siberia = Siberia

## The pages: the board

global-warming-sign = { $sign ->
    [money] money
    [oil] oil
    [happiness] happiness
    [warming] warming
    [cards] cards
   *[drum] drum
}
global-warming-dollars = ${ $amount }
global-warming-of-target = { $at } of { $target }
global-warming-your-train = your train
global-warming-rails = The black train is on { $black }. Drums on { $drums }.
global-warming-drum-does = { $drum ->
    [0] Black train: all lose a card. Your train: you lose a rig.
    [1] Black train: the worst polluters lose 5, 3 and 1 happiness. Yours: play green next.
   *[2] Catastrophe: the culprit adds 5, and the smallest polluter wins.
}
global-warming-player-list = Standings
global-warming-owes-green = owes a green card
global-warming-map = Map
global-warming-region = { $fields ->
    [one] { $rigs ->
        [0] { $region }: { $oil } oil at ${ $cost }, { $fields } field. Rigs: none
       *[other] { $region }: { $oil } oil at ${ $cost }, { $fields } field. Rigs: { $owners }
    }
   *[other] { $rigs ->
        [0] { $region }: { $oil } oil at ${ $cost }, { $fields } fields. Rigs: none
       *[other] { $region }: { $oil } oil at ${ $cost }, { $fields } fields. Rigs: { $owners }
    }
}
global-warming-tip-catastrophe = The catastrophe is near. If it comes, the player whose own train is furthest back wins.
global-warming-tip-rigs = Start with a rig or two: tap a region with cheap oil.
global-warming-tip-chain = Produce oil, burn it with a black card for money, and spend that on yellow and green cards.

## The pages: a hand and a turn. Buttons stand three in a row on a phone

global-warming-your-hand = Your hand
global-warming-your-hand-is-empty = Your hand is empty.
global-warming-pick-your-card = No camera? Pick your card
global-warming-which-card = Which card?
global-warming-name-one = Name 1 of { $unknown }
global-warming-only-a-reminder = Only a reminder for you
global-warming-photo-of-hand = Photo of hand
global-warming-forget-these = Forget these
global-warming-your-turn = Your turn. Tap a card, a region for a rig, or:
global-warming-their-turn = { $who }’s turn
global-warming-produce = Produce
global-warming-draw = Draw
global-warming-pass = Pass
global-warming-cancel = Cancel
global-warming-draw-and-discard = Draw three, discard two
global-warming-tap-running-rigs = Tap your regions on the map to change which rigs run.
global-warming-produce-for = Produce { $oil } oil for ${ $cost }
global-warming-spare-rigs = Spare rigs: { $spare }.
global-warming-place-rig = Place a rig in { $region }
global-warming-which-rig = Which rig moves?
global-warming-move-rig = Move it to { $region }
global-warming-would-reach = The black train would reach { $least } to { $most }.
global-warming-on-whom = On whom?
global-warming-play-card = Play { $card }
global-warming-tap-discards = Your new cards come last. Tap the ones to discard.
global-warming-discard-these = Discard { $picked } of { $count }
global-warming-tap-new-rigs = Tap regions on the map to place your rigs.
global-warming-drill-with = { $count ->
    [one] Drill with this one
   *[other] Drill with these { $count }
}
global-warming-tap-oil-route = On the map, tap the region that loses oil, then the one that gains it.
global-warming-choices = Choices
global-warming-nothing-chosen = Choose first
global-warming-red-card = { $vetoed ->
    [yes] { $card } is vetoed: { $says }
   *[no] { $card }: { $says }
}
global-warming-veto = Veto
global-warming-any-veto = Any Veto? { $seconds }
global-warming-let-it-pass = Let it pass ({ $seconds })
global-warming-veto-card = Veto { $card }
global-warming-veto-frees = Veto: free { $who }

## The pages: the score pad

global-warming-tip-pad = Enter only the cards that move a train, a truck or a drum. Money, oil and rigs stay on your board.
global-warming-tip-camera = Put the card that you play face up in front of you, and take your hand away. Discard it after the chirp.
global-warming-rolling = { $who }’s card warms by { $formula }.
global-warming-whose-card = Whose card?
global-warming-other = Red or blue
global-warming-more = More
global-warming-enter-it = Enter it
global-warming-arrow = Arrow
global-warming-arrow-way = { $way ->
    [up] Drum up
    [down] Drum down
   *[none] No arrow
}
global-warming-number-beside-die = The number beside the die
global-warming-another-number = Another number
global-warming-add-or-multiply = Add or multiply
global-warming-die-operator = { $operator ->
    [multiply] Die ×
   *[add] Die +
}
global-warming-cooling-next = { $happiness } happiness. Cooling
global-warming-red-or-blue = A red or blue card
global-warming-its-colour = Its colour
global-warming-other-colour = { $colour ->
    [action] Red card
   *[event] Blue card
}
global-warming-whose-pieces = Whose truck and train it moves, and by how much
global-warming-black-train = Black train
global-warming-their-truck = Their truck
global-warming-their-train = Their train
global-warming-pick-known-card = Pick a known card
global-warming-game-has-ended = The game has ended
global-warming-oil-is-gone = The oil is gone
global-warming-everyone-passed = Everyone passed
global-warming-count-for-tie = { $what ->
    [money] It is a tie on happiness. Count { $who }’s money.
    [oil] It is a tie on happiness. Count { $who }’s oil.
   *[cards] It is a tie on happiness. Count { $who }’s cards.
}
global-warming-holding = { $what ->
    [money] Money
    [oil] Oil
   *[cards] Cards
}

## Moments that the table looks up for, and the planet’s fate

global-warming-call-sabotage = Sabotage
global-warming-headline-roll = { $who }: warming +{ $warming }
global-warming-headline-drum = { global-warming-drum-name }!
global-warming-headline-polluters = Second drum: polluters lose happiness
global-warming-headline-veto = Veto!
global-warming-headline-last-call = The end is near
global-warming-hits = { $who }’s { $card } hits { $victims }.
global-warming-little-oil = Only { $oil } oil is left on the map. When it is gone, the happiest people win.
global-warming-last-pass = One more pass ends the game.
global-warming-fate = { $heat ->
    [lost] The planet collapses
    [hot] The planet survives, scorched
    [warm] The planet holds, a little warmer
   *[cool] The planet stays cool
}
global-warming-fate-lost = { $who } drove the black train to { $black }. Happiness counts for nothing now.
global-warming-fate-held = The black train stopped on { $black }, { $short } short of the catastrophe.

## The pages: what a tap explains, and the player aid

global-warming-drum-rule = { global-warming-drum-name }, on { $at }. { global-warming-drum-does }
global-warming-about-happiness = Yellow and green cards move your truck. The first to { $target } happiness wins.
global-warming-about = { $what ->
    [money] Money pays for drilling, and for yellow and green cards. Black cards earn it. There is no debt.
    [oil] Your rigs produce oil, and black cards burn it for money.
    [cards] Draw three, then discard any two. A hand holds seven at most. A blue card strikes at once.
   *[rigs] A rig takes a free field. Each time you produce, it gives one oil at its region’s price.
}
global-warming-about-ban = A ban stops a player playing one colour. It stays until somebody lifts it with a Veto.
global-warming-about-pass = You do nothing. If everyone passes in a row, the game ends.
global-warming-no-oil-to-drill = { $rigs ->
    [0] You have no rig on the map. Tap a region to place one.
   *[other] No oil is left where you drill. Tap another region.
}
global-warming-spare-rigs-title = Spare rigs
global-warming-at-stake = At the second drum: { $loss } happiness
global-warming-aimed-at = Target: { $who }
global-warming-aid-place = Place a rig
global-warming-aid-produce = Produce oil
global-warming-aid-play = Play a card

## The pages: the score pad’s keys

global-warming-keys = { $colour ->
    [industry] Black card: the number by the die
    [consumer] Yellow card: happiness
   *[green] Green card: happiness, then cooling
}
global-warming-who-rolled = It warms by { $formula }. Who rolled what?
global-warming-for-everyone = I enter other players’ cards too
global-warming-referee-rolls = At this table the referee rolls the die.

## The pages: slides and tips

global-warming-slide-aim = Make your people happy
global-warming-slide-aim-text = Buy happiness with yellow and green cards. The first truck to the goal wins: 30 with two players, 25 with three, 20 with four.
global-warming-slide-turn = One action a turn
global-warming-slide-turn-text = Place a rig, pay for one oil from each rig, play a card, or draw three and discard two. Begin with a rig.
global-warming-slide-burn = Burn oil for money
global-warming-slide-burn-text = A black card pays well, but you roll for warming. That moves everyone’s black train, and your own train as far.
global-warming-slide-drums = Mind the drums
global-warming-slide-drums-text = The black train costs everyone a card on 30, and polluters happiness on 60. Your own train costs a rig on 30, and forces a green card on 60.
global-warming-slide-end-text = On 100 the planet collapses, and happiness counts for nothing. The culprit adds 5, and the smallest polluter wins. On a tie, all lose.
global-warming-slide-veto = Be quick with a Veto
global-warming-slide-veto-text = { $real ->
    [yes] Red cards are free. Hold a Veto? Lay it at once, even out of turn, to cancel one. Blue cards strike as they are drawn.
   *[no] Red cards are free, and wait a few seconds. Hold a Veto? Tap it in time to cancel one. Blue cards strike as they are drawn.
}
global-warming-tip-rig = All begins with oil. Tap { $region }, where it is cheap, and place a rig.
global-warming-tip-produce = Tap Produce: each rig gives one oil, at its region’s price. A second rig first doubles that.
global-warming-tip-burn = Play { $card } to turn oil into money. Its die moves the black train, and yours too.
global-warming-tip-buy = { $card } buys happiness, which wins the game. Always keep a few dollars for drilling.
global-warming-tip-draw = You hold no black card to earn with. Draw three, then discard any two.
global-warming-tip-dry = Your rigs have run dry. Tap { $region } to drill there.
global-warming-tip-veto = { $real ->
    [yes] A Veto cancels a red card, even out of turn. Lay it before the next move is made.
   *[no] A red card waits just { $seconds } s. A red button then appears below: with a Veto in hand, tap it to cancel the card.
}
global-warming-tip-own-veto = You hold a Veto. Save it for a red card that would hurt you.
global-warming-tip-blue = { $real ->
    [yes] If you draw a blue card, play it at once. It may cost rigs or happiness.
   *[no] Blue cards hide in the deck, and strike as they are drawn. They may cost rigs or happiness.
}
global-warming-tip-symbol = { $card } changes once the black train is on { $train }. Tap it to see how.
global-warming-tip-cooling = A green card moves the black train back. Your own train stays where it is.
global-warming-tip-oil = The oil is running out. When the last is produced, the happiest people win.
global-warming-tip-drum = { $which ->
    [first] When the black train reaches { $at }, everyone loses a random card. Play your best ones first.
    [rig] When your own train reaches { $at }, you lose a rig for good.
    [second] When the black train reaches { $at }, the worst polluters lose 5, 3 and 1 happiness.
    [green] When your own train reaches { $at }, your next card must be green. Keep one.
   *[third] On { $at } the planet collapses. The culprit adds 5, and the smallest polluter wins. On a tie, all lose.
}
global-warming-tip-begin = Begin with a rig on cheap oil. Then produce, and burn the oil with a black card. Keep money for drilling.
global-warming-tip-keys = When you play a card, tap its number in its colour. I say what moves.
global-warming-tip-pad-veto = A Veto cancels a red card, even out of turn. A blue card is played as soon as it is drawn.
global-warming-tip-arrow = If a card shows a drum with an arrow, tap that arrow before the card’s number.
global-warming-tip-pad-symbol = A card with a train symbol changes once the black train has reached that number.
global-warming-tip-endings = The game also ends with the last oil, or when all pass. Say so under { global-warming-more }.

## The pages: the large view

global-warming-plain-player = { $who } has { $happiness } of { $target } happiness, and a train on { $train }.
global-warming-plain-holds = Money: ${ $money }. Oil: { $oil }. Cards: { $cards }.
global-warming-plain-oil = The map has { $oil } oil left.
global-warming-plain-own-rig = You drill in { $region }: { $says }
global-warming-plain-rig = Rig: { $where }. { $says }
global-warming-plain-blue = I drew a blue card
global-warming-plain-drew = I drew { $card }
global-warming-plain-discard = Discard { $cards }
global-warming-plain-drill = Drill in: { $regions }

## The pages: the forms for corrections

global-warming-truck-and-train = Truck and train
global-warming-green-card-owed = Owes a green card
global-warming-its-place = Its place
global-warming-drum = Drum
global-warming-which-drum = Which drum
global-warming-drum-ordinal = { $drum ->
    [0] First
    [1] Second
   *[2] Third
}
global-warming-set-off-by = Set off by
global-warming-black-set-it-off = The black train has set it off
global-warming-who-set-it-off = { $who } has set it off
global-warming-culprit = Culprit
global-warming-money-and-oil = Money and oil
global-warming-rigs = Rigs
global-warming-rig = Rig
global-warming-spare = Spare
global-warming-a-region = Region
global-warming-which-region = Which region
global-warming-oil-remaining = Oil left
global-warming-bans = Blocks
global-warming-blocked = Blocked
global-warming-colour-is-blocked = { $colour ->
    [industry] Industry cards are blocked
    [consumer] Consumer cards are blocked
    [green] Green cards are blocked
   *[action] Red cards are blocked
}
global-warming-turn = Turn
global-warming-passes-in-a-row = Passes in a row
global-warming-hand = Hand
global-warming-cards-in-hand = Cards in hand
global-warming-tie-break = Tie-break
global-warming-they-have = They have

## The pages: the rules in brief, and setting up

global-warming-guide-aim = The aim
global-warming-guide-aim-text = Be first to make your people happy: 30 happiness with two players, 25 with three, 20 with four.
global-warming-guide-turn = On your turn, do one thing
global-warming-guide-turn-text = Place a rig. Or produce oil with your rigs. Or play a card. Or draw three cards and discard two. Or pass. A hand holds seven cards at most.
global-warming-guide-chain = The chain
global-warming-guide-chain-text = Rigs give oil. Black industry cards burn oil for money, and warm the planet by a die roll. Yellow and green cards turn money into happiness, and green ones cool.
global-warming-guide-trains = The trains
global-warming-guide-trains-text = The black train is everyone’s warming, and your own train is your share of it.
global-warming-guide-first-drum = The first drum, on 30
global-warming-guide-first-drum-text = When the black train gets there, everyone loses a card. When your own does, you lose a rig.
global-warming-guide-second-drum = The second drum, on 60
global-warming-guide-second-drum-text = When the black train gets there, the three worst polluters lose 5, 3 and 1 happiness. When your own does, your next card must be green, or fetch a green if you hold none.
global-warming-guide-catastrophe = I told you so
global-warming-guide-catastrophe-text = If the black train reaches the last drum, happiness counts for nothing. Whoever set it off adds 5, and the smallest polluter wins. If that is a tie, everyone loses.
global-warming-guide-endings = Other endings
global-warming-guide-endings-text = The game also ends when the last oil leaves the map, or when everyone passes in a row. The happiest people win. A tie goes to the most money, then oil, then cards.
global-warming-guide-red-and-blue = Red and blue
global-warming-guide-red-and-blue-text = Red cards are free, and a Veto cancels one. A blue event is played as soon as it is drawn.
global-warming-guide-house-cards = Our cards
global-warming-guide-house-cards-text = With no cards or a printed deck you play our house deck and map. They are not the publisher’s.
global-warming-set-up-deal = Set the four blue cards aside. Shuffle the rest, and deal five each.
global-warming-set-up-blue = Shuffle one blue card into the deck. Each time that one is drawn, put the next on the discards.
global-warming-set-up-strip = With a camera, lay the Play strip under it.
global-warming-set-up-oil = { $players ->
    [3] Stack the oil on the regions. Saudi Arabia has only three fields.
   *[other] Stack the oil on the regions.
}
global-warming-set-up-tracks = Put the trains and trucks on 0, and the drums on 30, 60 and 100.
global-warming-set-up-money = Each player marks $5 with one of their five rigs.
