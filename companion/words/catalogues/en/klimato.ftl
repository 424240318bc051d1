### Glossary: city; building; market; resource; wood; hydrocarbon; uranium; waste; forest; well; mine; pile;
### energy; weather; disaster; sabotage; mission; tag; used; house deck.

## The game, and the ways to play it

klimato-blurb = Build your city on sun, wind, or your neighbour’s smoke.
klimato-way-dealt-hint = The referee deals our house deck, and works out every payment.
klimato-way-pad = The real box
klimato-way-pad-hint = Play as usual. A camera follows the cities, or you tap them in.
klimato-way-real = Your printed deck, or one you entered
klimato-way-real-hint = The camera reads the market and the weather. Missions stay on the phones.
klimato-pile-buildings = Buildings, cities and disasters
klimato-field-world-end-all-lose = House rule: if the world ends, everyone loses
klimato-field-missions = Missions
klimato-hint-missions = The rulebook suggests a few games without them first.
klimato-field-sixth-ends = A sixth building ends the game
klimato-choice-sixth-ends = { $value ->
    [immediate] At once
   *[full_round] After a round
}
klimato-field-no-needless-resources = House rule: no spending what a payment does not need

## The buzzer

klimato-call-impact = Impact
klimato-call-disaster = Disaster
klimato-call-last-turns = Last turns

## Names for things

klimato-resources = Resources
klimato-buildings = Buildings
klimato-cities = Cities
klimato-disasters = Disasters
klimato-missions = Missions
klimato-city = City
klimato-mission = Mission
klimato-market = Market
klimato-weather = Weather
klimato-cost = Cost { $cost }
klimato-points = { $points } { $points ->
    [one] point
   *[other] points
}
klimato-co2-amount = { $co2 } CO2
# A resource, a weather, a kind of power or a tag, inside a sentence. An owner’s own word stays as it is.
klimato-word = { $word ->
    [wood] wood
    [hydrocarbon] hydrocarbon
    [uranium] uranium
    [waste] waste
    [none] no-energy
   *[other] { $word }
}
# The same, and the piles, standing alone. $typed is the word itself with a capital.
klimato-label = { $word ->
    [wood] Wood
    [hydrocarbon] Hydrocarbon
    [uranium] Uranium
    [waste] Waste
    [forest] Forest
    [well] Well
    [mine] Mine
    [sun] Sun
    [wind] Wind
    [rain] Rain
    [cloud] Cloud
    [disaster] Disaster
    [energy] Energy
    [nature] Nature
    [leisure] Leisure
    [civic] Civic
    [business] Business
   *[other] { $typed }
}
# So many cards of one resource.
klimato-amount = { $count } { klimato-word }
klimato-the-pile = { $pile ->
    [forest] the forest
    [well] the well
   *[mine] the mine
}
klimato-from-pile = from { klimato-the-pile }

## What a card says

klimato-sentence = { $text }.
klimato-named-card = { $card }: { $says }
klimato-says-wood = Gives 1 energy even with no building, and goes back under the forest.
klimato-says-kept = Stays in the city that uses it: { $co2 ->
    [0] { $points }
   *[other] { $points } and { $co2 } CO2
}.
klimato-says-cost = Costs { $cost }.
klimato-says-points = { klimato-points }.
klimato-says-burns = { $energy } energy from { $fuels }.
klimato-says-weather = Energy: { $yields }.
klimato-says-yield = { $energy } in { klimato-word }
klimato-says-otherwise = otherwise { $energy }
klimato-says-power = { $power ->
    [autonomous] { $energy } energy, always.
    [sabotage] Destroys any building.
   *[none] No energy.
}
# The total that a disaster reads.
klimato-total = { $count } { $reads ->
    [worst_co2] CO2 in one city
    [uranium] used uranium
    [waste] used waste
    [buildings] { $count ->
        [one] building
       *[other] buildings
    }
   *[co2] CO2
}
klimato-says-band = From { klimato-total }: { $effects }
klimato-says-end-world = The world ends.
klimato-victim = { $victim ->
    [active] The buyer’s city
    [most_co2] The city with the most CO2
    [most_uranium] The city with the most used uranium
    [most_waste] The city with the most used waste
    [most_buildings] The city with the most buildings
   *[all] Every city
}
# Narrows the noun beside it to one sort, unless any will do. It brings its own space.
klimato-sort = { $word ->
    [any] { "" }
   *[other] { klimato-word }{ " " }
}
klimato-says-discard = { klimato-victim } loses { $count } { $count ->
    [one] resource
   *[other] resources
} from hand, blind.
klimato-says-destroy = { $pick ->
    [every] { klimato-victim } loses every { klimato-sort }building.
   *[other] { klimato-victim } loses { $count } { klimato-sort }{ $count ->
        [one] building
       *[other] buildings
    } { $pick ->
        [border] on a border
        [highest_points] with the most points
       *[owner_choice] of its choice
    }.
}
# One condition of a mission.
klimato-goal = { $bound ->
    [at_least] At least { $number }
    [at_most] { $number ->
        [0] No
       *[other] At most { $number }
    }
    [most] The most
   *[fewest] The least
} { $where ->
    [all_cities] { klimato-goal-things } in all cities together
   *[own_city] { klimato-goal-things }
}
# What it counts. $single is yes where the number before it is 1.
klimato-goal-things = { $metric ->
    [co2] CO2
    [used] used { $word ->
        [any] { $single ->
            [yes] resource
           *[no] resources
        }
       *[other] { klimato-word }
    }
    [hand] { $word ->
        [any] { $single ->
            [yes] resource
           *[no] resources
        }
       *[other] { klimato-word }
    } in hand
    [kinds] { $single ->
        [yes] kind
       *[no] kinds
    } of building
    [tags] different { $single ->
        [yes] tag
       *[no] tags
    }
   *[buildings] { klimato-sort }{ $single ->
        [yes] building
       *[no] buildings
    }
}

## What happens in a game

klimato-has-chosen = { $who } has chosen a mission.
klimato-passes = { $who } passes.
klimato-draws = { $who } draws { klimato-from-pile }.
klimato-you-drew = You drew { $card }.
klimato-buys = { $free ->
    [yes] { $who } buys { $card }.
   *[no] { $who } buys { $card } with { $spent }.
}
# These three stand under a player’s name, as what they did last.
klimato-last-pass = passes
klimato-last-draw = draws { klimato-from-pile }
klimato-last-build = buys { $card }
# $points is a whole sentence, such as “Ada loses 2 points.”
klimato-stays-under = The { klimato-word } stays under { $card }: { $points }
klimato-stays-in-city = The hydrocarbon stays in the city: { $points }
klimato-total-is = Total CO2 is { $co2 }.
klimato-has-six = { $ends ->
    [immediate] { $who } has six buildings.
   *[full_round] { $who } has six buildings. Unless one falls, the game ends after one more turn each.
}
klimato-joins-market = { $card } joins the market.
klimato-weather-is = The weather is { klimato-word }.
klimato-strikes = Disaster: { $card }, at { klimato-total }. { $effects }
klimato-harmless = That is too little for it to do any harm.
# $cause is a disaster’s name, or one of the next two.
klimato-destroys = { $cause } destroys { $who }’s { $card }, which { $buried ->
    [yes] goes under the weather pile
   *[no] leaves the game
}.
klimato-destroys-dealt = { $cause } destroys { $who }’s { $card }, worth { klimato-points }.
klimato-the-sabotage = The sabotage
klimato-loses-resource = { $who } loses a resource.
klimato-you-lost = You lost { $card }.
klimato-why-it-ended = { $ending ->
    [six_buildings] A city kept six buildings.
    [no_resources] The resources ran out.
    [world_end] A disaster ended the world.
   *[stopped] The table ended the game early.
}
klimato-ends = { klimato-why-it-ended } The cities are counted as they stand.
klimato-everyone-loses = At this table, that means that everyone loses.

## What the referee asks

klimato-ask-city = Which is { $who }’s city?
klimato-ask-market = Which building joins the market?
klimato-ask-weather = What is the weather now? { $setting_up ->
    [yes] Put a disaster on top under the pile.
   *[no] Turn a disaster over.
}
klimato-ask-co2 = How much CO2 is on the { klimato-word } that stays in { $who }’s city?
klimato-ask-manual = { $text } The host enters it with a correction.
klimato-ask-shared = Which is the global mission?
klimato-ask-secret = Which was { $who }’s secret mission?
klimato-ask-fulfilled = Did { $who } fulfil { $card }? { $says }
klimato-done = Done
klimato-yes = Yes
klimato-no = No
klimato-no-mission = None

## Why a move is refused

klimato-keep-one-of-two = At the start, keep one of the two missions that you were dealt.
klimato-no-such-loss = The disaster does not leave you that choice.
klimato-weather-not-asked = The referee is not asking about the weather now.
klimato-turn-not-begun = The turn begins once the table has answered, and everyone has chosen.
klimato-not-your-turn = It is { $who }’s turn. Play goes clockwise: build or draw.
klimato-no-pass-can-draw = You may pass only once all three resource piles are empty.
klimato-no-pass-can-buy = You can still buy a card, so you may not pass.
klimato-pile-is-empty = { $pile ->
    [forest] The forest
    [well] The well
   *[mine] The mine
} is empty.
klimato-not-in-market = That card is not in the market.
klimato-sabotage-needs-target = A sabotage has to destroy a building. Choose one, in any city.
klimato-out-of-reach = You can use your own buildings and the two on your borders, each once in a turn.
klimato-wrong-fuel = { $card } does not run on { klimato-word }.
klimato-too-little-energy = { $card } costs { $cost } energy, and that makes { $energy }.
klimato-not-held = { $real ->
    [yes] Your draws cannot have given you { $needs }.
   *[no] You do not hold { $needs }.
}
klimato-needless-resource = At this table you may not spend a resource that the payment does not need.
klimato-no-such-co2 = No { klimato-word } of this deck makes { $co2 } CO2.
klimato-no-more-of-co2 = You hold no more { klimato-word } that makes { $co2 } CO2.
klimato-type-a-weather = Type the name of the weather.
klimato-disaster-is-no-weather = That is a disaster, not a weather. Turn it over, and choose it by its name.
klimato-no-such-weather = This game has no such weather.

## The score

klimato-total-co2 = Total CO2
klimato-co2-in-city = CO2 in the city
klimato-points-lost = Points lost to resources
klimato-line-used = { klimato-amount } used
klimato-line-empty = An empty city
klimato-line-building = Building { $number }
klimato-line-mission = Mission: { $card }
klimato-unnamed-player = Player { $number }
klimato-beyond-pile = That makes { klimato-amount }, but { klimato-the-pile } holds { $size } cards.
klimato-beyond-box = That makes { $count } resources, but the box holds { $size }.
klimato-no-house-building = The house deck has no building “{ $given }”. Give its points instead.

## The score pad

klimato-pad-burning = A hydrocarbon is burnt in { $who }’s city.
klimato-pad-counted = { $who }’s city is counted: { klimato-points }.
klimato-pad-answer-first = First say how much CO2 the last hydrocarbon made.
klimato-pad-ending-first = First say how the game ended.
klimato-pad-is-over = The game is over. The host can still correct a city.
klimato-pad-not-counted = { $who }’s city has not been counted yet.
klimato-pad-not-ended = The game has not ended.
klimato-pad-plays-on = The game has not ended, and play goes on.

## What a correction does, or why it cannot be made

klimato-city-changes = { $who }’s { $what ->
    [co2] CO2
    [hand] hand
    [row] row of buildings
    [missions] count of missions
    [shared] shared mission
    [secret] secret mission
    [uranium] uranium
    [waste] waste
   *[hydrocarbon] hydrocarbon
} goes from { $before } to { $after }.
klimato-table-changes = { $what ->
    [forest] The forest
    [well] The well
    [mine] The mine
    [weather] The weather
   *[ending] The ending
} goes from { $before } to { $after }.
klimato-nothing-changes = Nothing changes.
klimato-co2-alone = No points change: the city still has { $count } hydrocarbon, and each costs 2 points.
klimato-no-buildings = nothing
klimato-weather-unknown = unknown
klimato-outcome = { $done ->
    [yes] fulfilled
   *[no] failed
}
klimato-ending-name = { $ending ->
    [six_buildings] six buildings
    [no_resources] no resources left
    [world_end] the end of the world
   *[stopped] an early end
}
klimato-missed-draw = { $who } drew { klimato-from-pile }, and their hand goes from { $before } to { $after }.
klimato-leaves-market = { $card } is not in the market.
klimato-weather-renamed = The weather “{ $before }” becomes “{ $after }” on every card.
klimato-the-table = The table
klimato-building-replaced = { $who }’s { $before } becomes { $after }.
klimato-building-added = { $who } gains { $card }.
klimato-shared-named-again = The shared mission is named again.
klimato-secret-named-again = { $who }’s secret mission is named again.
klimato-ending-undone = That undoes the ending, and play goes on.
klimato-answer-first = First finish what the referee is asking.
klimato-no-longer-matters = The game has ended, so that no longer matters.
klimato-dealt-cards-are-right = The referee deals those cards, so they cannot be wrong. Undo a move instead.
klimato-not-drawn-so-many = { $who } has not drawn so many. Enter a missed draw instead.
klimato-not-so-many-buildings = That city does not have so many buildings.
klimato-no-such-building = The deck has no such building.
klimato-city-is-full = That city has six buildings already.
klimato-no-further-turn = That city has six buildings, so its player has no further turn.
klimato-judged-once-over = Missions are judged once the game is over.
klimato-has-no-mission = { $who } has no { $role ->
    [shared] shared
   *[secret] secret
} mission.
klimato-no-missions = This game has no missions.
klimato-named-once-over = Secret missions are named once the game is over.

## Under the camera

klimato-zone-market-hint = Six buildings, in two rows of three
klimato-zone-weather-hint = The weather pile. Turn a disaster over on top of it
klimato-zone-spend = Spend
klimato-zone-spend-hint = Lay the resources that you pay with here, face up
klimato-zone-city-hint = For the score pad: lay one player's city here
klimato-camera-flip = Flip the weather card into the market’s gap.
klimato-camera-lay-market = Lay six buildings in the Market zone.
klimato-camera-turn-disaster = A disaster! Turn it over, on top of the pile.
klimato-camera-lay-weather = Lay the weather pile in the Weather zone.
klimato-camera-bury-disaster = Put the disaster under the pile.
klimato-camera-new-weather = This game does not know that weather. Tap “Another weather” to name it.
klimato-camera-missing = The camera does not see { $cards } in the market. Only one card is bought in a turn.
klimato-camera-buying = { $who } is buying { $card }. { $then ->
    [take_back] That is more than it needs: take some back, or pay on the phone.
    [spend] Lay its resources in the Spend zone.
   *[phone] Finish it on the phone.
}
klimato-camera-too-little = { $card } costs { $cost } energy, and { $spent } is not enough.
klimato-camera-fed = { klimato-word } in { $card }
klimato-camera-which-end = { $who } buys { $count ->
    [0] { $card }
   *[other] { $card } ({ $fed })
}. Which end?
klimato-at-my-end = { $end ->
    [left] At my left
   *[right] At my right
}

## What is wrong or odd about a deck

klimato-burns-nothing = A resource building needs something under “burns”.
klimato-weather-is-disaster = A weather cannot share its name with a disaster. Rename one in the deck.
klimato-too-few-cards = Dealing this game takes { $need } { $kind ->
    [cities] cities
    [resources] resources
    [missions] missions
   *[buildings] buildings
}, and the deck has { $have }. Add more, or play with real ones.
klimato-odd-pile = { $pile ->
    [forest] The forest
    [well] The well
   *[mine] The mine
} has { $size } cards in the box, and { $count } here.
klimato-odd-no-waste = In the rulebook every pile holds some waste, but { klimato-the-pile } has none here.
klimato-odd-no-end = In the rulebook a disaster can end the world, but none does here.
klimato-odd-back = { $card } has “{ $weather }” on its back, but no building runs in that weather.
klimato-odd-front = { $card } runs in “{ $weather }”, but no card has that weather on its back.
klimato-odd-guess = Did you mean “{ $weather }”?

## The form for a card

klimato-field-pile = Pile
klimato-choice-pile = { $value ->
    [forest] Forest
    [well] Well
   *[mine] Mine
}
klimato-field-type = Type
klimato-choice-type = { $value ->
    [wood] Wood
    [hydrocarbon] Hydrocarbon
    [uranium] Uranium
   *[waste] Waste
}
klimato-field-co2 = CO2 when used
klimato-hint-co2 = A hydrocarbon makes at least 1.
klimato-field-points = Points
klimato-field-power = Power
klimato-choice-power = { $value ->
    [resource] Resource
    [weather] Weather
    [autonomous] Autonomous
    [sabotage] Sabotage
   *[none] None
}
klimato-field-energy = Energy
klimato-hint-energy = For a weather building: what it gives in any other weather.
klimato-field-burns = Burns
klimato-hint-burns = For a resource building.
klimato-choice-burns = { klimato-choice-type }
klimato-field-weathers = Energy by weather
klimato-field-weather = Weather
klimato-choice-weather = { klimato-choice-back }
klimato-field-yield = Energy
klimato-field-tags = Tags
klimato-hint-tags = Words that missions and disasters refer to.
klimato-choice-tags = { klimato-choice-of }
klimato-field-cost = Energy cost
klimato-field-back = Weather on its back
klimato-choice-back = { $value ->
    [sun] sun
    [wind] wind
    [rain] rain
    [cloud] cloud
    [disaster] disaster
   *[other] { $value }
}
klimato-field-reads = Which total it reads
klimato-hint-reads = Worst CO2 is that of the dirtiest city.
klimato-choice-reads = { $value ->
    [worst_co2] Worst CO2
    [uranium] Uranium
    [waste] Waste
    [buildings] Buildings
   *[co2] CO2
}
klimato-field-effects = Effects
klimato-choice-effects = { $value ->
    [destroy] Destroy
    [discard] Discard
    [end_world] End world
   *[manual] Manual
}
klimato-field-minimum = From this total
klimato-hint-minimum = Only the highest reached applies.
klimato-field-who = Who
klimato-choice-who = { $value ->
    [active] Active
    [most_co2] Most CO2
    [most_uranium] Most uranium
    [most_waste] Most waste
    [most_buildings] Most buildings
   *[all] All
}
klimato-field-count = Count
klimato-field-targets = Which buildings
klimato-hint-targets = { klimato-hint-of }
klimato-choice-targets = { klimato-choice-of }
klimato-field-pick = Pick
klimato-choice-pick = { $value ->
    [border] Border
    [highest_points] Highest points
    [every] Every
   *[owner_choice] Owner choice
}
klimato-field-text = Text
klimato-field-conditions = Conditions
klimato-choice-conditions = { $value ->
    [at_least] At least
    [at_most] At most
    [most] Most
    [fewest] Fewest
   *[manual] Manual
}
klimato-field-metric = Metric
klimato-hint-metric = Kinds and tags count the different ones in a city.
klimato-choice-metric = { $value ->
    [co2] CO2
    [used] Used
    [kinds] Kinds
    [tags] Tags
    [hand] Hand
   *[buildings] Buildings
}
klimato-field-of = Which
# The owner types these words as they are stored, so they stay in English.
klimato-hint-of = any, a kind of power, a resource, a weather or a tag.
klimato-choice-of = { $value ->
    [any] any
    [resource] resource
    [weather] weather
    [autonomous] autonomous
    [none] none
    [wood] wood
    [hydrocarbon] hydrocarbon
    [uranium] uranium
    [waste] waste
    [nature] nature
    [leisure] leisure
    [civic] civic
    [business] business
   *[other] { klimato-choice-back }
}
klimato-field-number = Number
klimato-field-where = Where
klimato-choice-where = { $value ->
    [all_cities] All cities
   *[own_city] Own city
}

## Our house cards. They are not the publisher’s, and their names may be adapted freely

card-plastic-waste = Plastic Waste
card-hydrocarbon = Hydrocarbon
card-oil-lobbyist = Oil Lobbyist
card-mining-lobbyist = Mining Lobbyist
card-diesel-generator = Diesel Generator
card-gas-turbine = Gas Turbine
card-oil-furnace = Oil Furnace
card-old-king-smokestack = Old King Smokestack
card-pocket-reactor = Pocket Reactor
card-twin-reactor = Twin Reactor
card-tiled-stove = Tiled Stove
card-sawmill = Sawmill
card-recycling-yard = Recycling Yard
card-incinerator = Incinerator
card-anything-boiler = Anything Boiler
card-solar-balcony = Solar Balcony
card-solar-meadow = Solar Meadow
card-mirror-tower = Mirror Tower
card-garden-windmill = Garden Windmill
card-ridge-turbines = Ridge Turbines
card-offshore-wind = Offshore Wind
card-water-wheel = Water Wheel
card-river-weir = River Weir
card-great-dam = Great Dam
card-kite-farm = Kite Farm
card-pedal-gym = Pedal Gym
card-biogas-dairy = Biogas Dairy
card-tide-mill = Tide Mill
card-hot-springs = Hot Springs
card-allotments = Allotments
card-bee-orchard = Bee Orchard
card-wildlife-park = Wildlife Park
card-corner-cafe = Corner Café
card-funfair = Funfair
card-stadium = Stadium
card-library = Library
card-tramway = Tramway
card-hospital = Hospital
card-skyscraper = Skyscraper
card-spaceport = Spaceport
card-wrecking-crew = Wrecking Crew
card-planning-objection = Planning Objection
card-trained-beavers = Trained Beavers
card-sootham = Sootham
card-atomdale = Atomdale
card-timberton = Timberton
card-brightwell = Brightwell
card-gusterly = Gusterly
card-weirford = Weirford
card-heatwave = Heatwave
card-flood = Flood
card-hurricane = Hurricane
card-meltdown = Meltdown
card-clean-sheet = Clean Sheet
card-oil-baron = Oil Baron
card-atomic-age = Atomic Age
card-nothing-wasted = Nothing Wasted
card-weather-watcher = Weather Watcher
card-heavy-industry = Heavy Industry
card-good-life = Good Life
card-a-bit-of-everything = A Bit of Everything
card-off-the-grid = Off the Grid
card-garden-city = Garden City
card-smoke-signals = Smoke Signals

## A phone and the table screen

klimato-progress = { $text } (now { $count })
klimato-mission-role = { $shared ->
    [yes] for everyone
   *[no] secret
}
klimato-missions-heading = Missions: 8 points each
klimato-your-turn = Your turn: { $may ->
    [draw] build or draw
    [build] build
   *[pass] pass
}
klimato-waiting-for = { $more ->
    [0] Waiting for { $name }
   *[other] Waiting for { $name } and { $more } more
}
klimato-draw = Draw { klimato-from-pile }
klimato-left = { $count } left
klimato-draw-left = { klimato-draw }: { klimato-left }
klimato-pass = Pass
klimato-your-hand = Your hand
klimato-on-the-table = { $count ->
    [0] empty
   *[other] { $count } on the table
}
klimato-keep-one = Keep one secret mission
klimato-keep-it = Keep it
klimato-which-loss = The disaster takes one of your buildings. Which?
klimato-give-up = Give up { $card }
klimato-tap-a-building = Tap a building
klimato-tip-last-round = A city has six buildings. Unless a sabotage or a disaster takes one, this is the last round.
klimato-tip-market = Market cards with a ✓ are within your reach now. Your neighbours can use the two ends of your city.
klimato-sabotage = Sabotage
klimato-city-of = { $name }’s city
klimato-away = away
klimato-in-hand = { $count } in hand
klimato-building-count = { $count } { $count ->
    [one] building
   *[other] buildings
}
klimato-the-disasters = The disasters
klimato-sky-weather = weather
klimato-sky-next = next
klimato-sky-free = free energy
klimato-empty-place = Empty
klimato-for-free = free
klimato-another-weather = Another weather
klimato-weather-shown = The weather that it shows
klimato-weather-said = Somebody else has said what the weather is.
klimato-that-weather = That is the weather

## Buying a card

klimato-way = { $real ->
    [yes] Needs { $needs }
   *[no] Pay { $needs }
}
klimato-way-free = Free
klimato-you = You
klimato-adds-co2 = CO2 +{ $unsure ->
    [yes] { $least } to { $most }
   *[no] { $most }
}
klimato-no-side-effects = No side effects
klimato-cancel = Cancel
klimato-adjust = Adjust
klimato-choose-target = Choose what to destroy
klimato-destroy-what = What will you destroy?
klimato-destroy = Destroy { $card }
klimato-pay-for = Pay for { $card }
klimato-burner = { $own ->
    [yes] Your { $card }
   *[no] { $name }’s { $card }
}: { $energy } energy
klimato-fuel-with-co2 = { $label }, { $co2 } CO2
klimato-off = Off
klimato-bare-wood = Wood with no building
klimato-energy-so-far = { $energy } of { $cost } energy, { $free } of it free

## The score pad’s pages

klimato-whose-hydrocarbon = A hydrocarbon is burnt. In whose city?
klimato-stays-with = A hydrocarbon stays with { $name }
klimato-go-to-count = Go to the final count
klimato-how-did-it-end = How did the game end?
klimato-ending-choice = { $ending ->
    [six_buildings] Six buildings
    [no_resources] Nobody can play
    [world_end] The world ended
    [stopped] Ended early
   *[none] It has not ended
}
klimato-pad-total = total CO2
klimato-tip-pad = Play as usual. When a disaster asks for the total CO2, it is here.
klimato-tip-count = Count each city.
klimato-waiting-for-counts = Waiting for the others. Tap a name to count for them.
klimato-counted = { $counted ->
    [yes] ✓ Counted
   *[no] To count
}
klimato-tap-points = Tap each building’s points
klimato-keypad = A building’s points
klimato-take-back = Take back the last building
klimato-another-number = Another number
klimato-its-points = The building’s points
klimato-add-it = Add it
klimato-used = { $fuel ->
    [uranium] Uranium used
    [waste] Waste used
   *[hydrocarbon] Hydrocarbon used
}
klimato-missions-fulfilled = Missions fulfilled
klimato-photo = Photo
klimato-count-city = Count this city
klimato-count-empty = Count it as empty

## The score pad under a camera

klimato-kept-in-city = The { klimato-word } stays in the city: { $points }
klimato-pad-using = { $who }’s city uses { klimato-word }.
klimato-pad-counted-already = The camera has counted that { klimato-word } for { $who }. If there is another, tap again.
klimato-pad-loses = { $who } loses { $card }.
klimato-pad-scored = The cities are counted as the camera followed them.
klimato-pad-no-camera = No camera has seen this table. Count each city at the end.
klimato-pad-every-city = Give each of the { $count } cities.
klimato-pad-no-such-card = The deck has no card “{ $given }” that can lie there.
klimato-pad-no-more = The deck has no more of { $card }.
klimato-pad-unread = { $who } has a card that is not named. Tap it, or count by hand.
klimato-pad-too-many = { $who } has { $count } buildings, and a city holds six. Tap one that does not belong.
klimato-camera-lost-sight = The camera no longer sees { $cards }, so { $who } has lost the points.
klimato-camera-who-built = { $card } has left the market, and the camera sees it in no city. Who built it?
klimato-camera-no-city = The camera sees no city card for { $names }. Lay it down afresh, or add it with +.
klimato-camera-short-market = The camera sees { $count } of the market’s six cards. Fill the gap, or lay them further apart.
klimato-camera-still-there = It is still there
klimato-camera-lost = The camera is not watching. This is the table as it last saw it.
klimato-tip-live = Play as usual. Tap a used resource if it is not counted, and a building that is wrong.
klimato-tip-check = Is a city wrong? Tap the building, a + or its resources.
klimato-unread = A card that is not named
klimato-out-of-sight = Out of sight, and still counted: { $cards }
klimato-beyond-reach = Out of reach for now
klimato-tucks = Tucked out of sight? Tap it under its city’s name.
klimato-tucked-with = { $name } keeps 1 { klimato-word }
klimato-kept-in = Used resources: { $name }
klimato-missions-of = Missions fulfilled: { $name }
klimato-add-at = { $end ->
    [left] Add at { $name }’s left
   *[right] Add at { $name }’s right
}
klimato-not-in-city = It is not in this city
klimato-belongs-to = { $name } has it
klimato-it-is-another = It is another building:
klimato-end-now = { $ending ->
    [world_end] The world ended: score
   *[six_buildings] Six kept for a turn: score
}
klimato-final-score = Final score
klimato-by-hand = Count by hand
klimato-back-to-camera = Back to the camera’s count

## The forms for corrections

klimato-fix-used = Used resources
klimato-fix-with-hydrocarbons = Add or remove hydrocarbons to match, at 2 points each
klimato-fix-building = Building
klimato-fix-place = Its place, from their left
klimato-fix-cards = Cards
klimato-fix-it-is = It is
klimato-fix-shared = The shared mission, { $card }
klimato-fix-city = A counted city
klimato-fix-ending = The ending
klimato-fix-how-it-ended = How it ended
klimato-fix-which = Which
klimato-fix-destroy = Remove a building
klimato-fix-add-building = Add or change a building
klimato-fix-card = The card
klimato-fix-instead = It replaces the building there
klimato-fix-hand = Cards in hand
klimato-fix-drew = A missed draw
klimato-fix-from = From
klimato-fix-piles = The piles
klimato-fix-market = A market card
klimato-fix-which-card = Which is wrong?
klimato-fix-weather = The weather
klimato-fix-rename = A mistyped weather
klimato-fix-should-be = It should be
klimato-fix-secret = Their secret mission
klimato-fix-mission = A mission card
klimato-fix-whose = Whose is wrong?
klimato-fix-the-shared = The shared one
klimato-fix-turn = Whose turn

## The rules in brief

klimato-guide-aim = The aim
klimato-guide-aim-text = Build the city with the most points.
klimato-guide-turn = On your turn, do one thing
klimato-guide-turn-text = Draw a resource from the forest, the well or the mine. Or buy a card from the market, and add it to either end of your city.
klimato-guide-pay = Pay with energy
klimato-guide-pay-text = Add up your own buildings, the one at the nearest end of each neighbour’s city, and 1 for each wood. Some buildings need a resource, and some the right weather.
klimato-guide-burn = What you burn stays
klimato-guide-burn-text = A hydrocarbon costs 2 points and adds CO2, and uranium costs 1. Waste gives 1. They stay in the city whose building used them, even a neighbour’s. Wood alone goes back, under the forest.
klimato-guide-sabotage = Sabotage
klimato-guide-sabotage-text = Buy one, and at once destroy any building in any city, even your own. That city keeps the resources that it has used.
klimato-guide-weather = Weather and disasters
klimato-guide-weather-text = Each purchase changes the weather. The more CO2 there is, the worse a disaster strikes. Anyone may check the forecast: the weather on the next card, but not its building.
klimato-guide-end = The end
klimato-guide-end-text = When someone still has six buildings as their next turn comes, or a disaster ends the world, or the three piles are empty and nobody can buy a card. You may pass only if you can neither draw nor buy.
klimato-guide-score = The score
klimato-guide-score-text = Add your buildings, the resources used in your city, and 8 for each mission fulfilled. Missions are for experts: one is shared, and one is your secret.
klimato-guide-cards = Our cards
klimato-guide-cards-text = With no cards or a printed deck you play our house deck. It is not the publisher’s.

## Setting the table

klimato-check-market = Shuffle the 39 buildings, and lay six face up as the market.
klimato-check-disasters = Shuffle the four disasters into the rest. That pile lies weather side up.
klimato-check-resources = Shuffle the forest, the well and the mine, each face down.
klimato-check-cities = Deal a city card to each of the { $players } players.
klimato-check-missions = With missions: turn one up for everyone, then deal two each. Everyone keeps one.
klimato-check-rows = With a camera, lay each city in one row in front of its player, and the market in the middle.
klimato-check-strips = With a camera, lay the Market, Weather and Spend strips under it.

## In the spotlight, and at the end

klimato-lit-fallen = Destroyed: { $card }
klimato-lit-sabotage = { $who } sabotages!
klimato-lit-sixth = Six buildings!
klimato-lit-next-door = { $word ->
    [waste] { $who } recycles next door
   *[other] { $who } pollutes next door
}
klimato-fate = { $sky ->
    [ended] The world has ended
    [brink] The planet only just holds
    [smoky] The planet lives on, under smoke
   *[clear] The sky stays clear
}
klimato-fate-struck = { $card } struck at { klimato-total }.
klimato-fate-co2 = { $stopped ->
    [yes] When you stopped, the cities had made { $co2 } CO2.
   *[no] The cities made { $co2 } CO2 in all.
}

## What a tap explains

klimato-about-power = { $power ->
    [resource] It gives its energy only if you feed it one resource from your hand.
    [weather] Its energy is free, and changes with the weather.
    [autonomous] Its energy is free on every turn.
    [sabotage] It is used at once, on any city, and takes no place in yours.
   *[none] It is only for points, and shields the building behind it from a neighbour.
}
klimato-about-fuel = { $word ->
    [wood] Wood gives 1 energy by itself, or more in a building that burns it. It costs no points, and goes back under the forest.
    [hydrocarbon] A hydrocarbon runs a building that burns it. It costs 2 points, and adds CO2.
    [uranium] Uranium runs a reactor. It costs 1 point.
   *[waste] Waste runs a building that takes it, and gives 1 point. Every pile holds some.
}
klimato-about-pile = { $pile ->
    [forest] Mostly wood: 1 energy even with no building, and no harm.
    [well] Mostly hydrocarbon: it needs a building, costs 2 points and adds CO2.
   *[mine] Mostly uranium: it needs a reactor, and costs 1 point.
}
# What a disaster would do at the present total.
klimato-threat = Now, at { klimato-total }, { $threat ->
    [end] it would end the world.
    [harm] it would do harm.
   *[none] it would do nothing.
}
klimato-about-border = It stands at an end of its city, so the neighbour on that side can use it too.
klimato-about-neighbour = { $name } is the neighbour on this side, and can use the building at this end.
klimato-about-kept = A used resource stays in the city whose building ran on it, and counts there, whoever spent it.
klimato-about-hand = Resources in hand are secret. They score nothing until they are used.
klimato-about-weather = The weather sets what the blue buildings give. Each purchase is paid in today’s weather, and then brings the next.
klimato-in-this-weather = In this weather:
klimato-gives = { $card }: { $energy } energy
klimato-about-free = Free energy needs no resource. It is there on every turn, and cannot be saved up.
klimato-about-reach = First the free energy, then what each resource would add. ⇄ marks a neighbour’s building.
klimato-about-co2 = Each hydrocarbon that is burnt adds CO2 for good. The more there is, the worse a disaster strikes, up to the end of the world.
klimato-disaster-next = The next purchase sets off a disaster.
klimato-too-dear = It costs { $cost }. You have { $free } free energy, and your resources cannot make up the rest.

## The player aid, and the pad's count

klimato-aid-turn = Draw a resource, or buy a card.
klimato-aid-draw = Draw one resource.
klimato-aid-buy = Or buy a card with your buildings, your neighbours’ nearest, and wood. Then flip the weather into the market.
klimato-aid-end = Six buildings, kept for a turn, end the game. So can a disaster.
klimato-aid-wood = Wood gives 1 energy, and goes back.
klimato-none-burnt = Nothing burnt yet
klimato-over-when = Is the game over? Tap how it ended.
klimato-then-the-sum = Last, all its buildings’ points together
klimato-tens = The tens
klimato-add-up = Add up for me
klimato-give-the-sum = Give the sum

## The slides

klimato-slide-turn = Draw or build
klimato-slide-turn-text = On your turn, draw one resource, or buy one card from the market for your city. The city with the most points ★ wins.
klimato-slide-draw = Draw
klimato-slide-build = or build
klimato-slide-our-cards = Our own cards, not the publisher’s
klimato-slide-pay-text = Add up your buildings’ energy, and 1 for each wood. Some need a resource, and some the right weather. Spare energy is lost.
klimato-slide-borders = Neighbours share
klimato-slide-borders-text = A city is a row, and grows at either end. You may use each neighbour’s nearest building, and they may use yours.
klimato-slide-burn-text = Hydrocarbon, uranium and waste stay in the city whose building used them, and score there. Even if a neighbour did the burning!
klimato-slide-weather-text = Each purchase turns the weather, and may bring a disaster. With more CO2 it takes buildings, or ends the world.
klimato-slide-end = Six buildings end it
klimato-slide-end-text = Keep six for a turn, though a sabotage card can destroy any of them. { $missions ->
    [yes] Add buildings, used resources, and 8 for a mission.
   *[no] Then add up buildings and used resources.
}

## Tips for a first game

klimato-coach-buy = Draw a resource, or buy a card. { $card } is a good start, and your free energy pays for it. Tap it.
klimato-coach-draw = Cards cost energy. Draw { klimato-from-pile }: with { klimato-word }, { $card } gives you { $energy }.
klimato-coach-wood = Cards cost energy, and you have little yet. Draw from the forest: each wood gives 1 more.
klimato-coach-market = You can pay for the cards with a ✓. Energy helps early on, and points count at the end.
klimato-coach-burn = A hydrocarbon costs the building’s owner 2 points. Its CO2 makes disasters worse, and can end the world.
klimato-coach-uranium = Uranium costs the reactor’s owner 1 point, and a disaster may count it too.
klimato-coach-ends = Build at either end of your city. The neighbour on that side can then use the new building, and no longer the old.
klimato-coach-border = A neighbour can burn in your { $card }, and you lose the points. Build beside it to shut them out.
klimato-coach-weather = Each purchase turns the weather, and with it your free energy. Tap the weather, or anything else, to learn more.
klimato-coach-co2 = Disasters hide in the weather pile, and take resources or buildings. Tap CO2 to see what each would do now.
klimato-coach-disaster = A disaster is next: any purchase sets it off, and a draw does not. Tap it to see what may come.
klimato-coach-dire = If { $card } strikes now, the world ends, and the cities are counted as they stand.
klimato-coach-sabotage = { $card } is a sabotage. Whoever buys it destroys any one building, perhaps your best.
klimato-coach-six = Six buildings in one city bring the end. Resources left in your hand score nothing, so spend them in time.
klimato-coach-mission = A mission gives 8 points if it holds at the end, and costs nothing if not. Keep the one that suits your city.
klimato-coach-loss = You lose its points and its energy. The resources that it used stay in your city.
klimato-coach-ask = The referee needs to know the real cards. Anyone may answer.
klimato-coach-pad-first = A good first turn: draw the resource that your city or a neighbour’s burns. If there is none, draw from the forest.
klimato-coach-pad-burn = A burnt hydrocarbon costs the building’s owner 2 points, and adds CO2. Tap that city, not whoever burnt it.
klimato-coach-pad-co2 = When a disaster comes up, turn it over and read it at this total. Too much CO2 can end the world.

## The large view

klimato-plain-free = You have { $free } free energy.
klimato-plain-next = The next weather: { $weather }.
klimato-plain-market = For sale: { $cards }.
klimato-plain-city = { $name } has { klimato-points }, with { $cards }.
klimato-plain-used = { $name }’s city has used { $cards }.
klimato-plain-hand = Your hand: { $cards }.
klimato-plain-draw-kind = Draw a resource
klimato-plain-draw = { klimato-draw }. { klimato-about-pile }
klimato-plain-buy = Buy { $card }. { $says }
klimato-plain-purchase = { $card }: { $what }. { $price }.
klimato-plain-destroy = Destroy { $name }’s { $card }, worth { klimato-points }
klimato-plain-give-up = { klimato-give-up }: { klimato-points }
klimato-plain-keep = Keep the mission { $card }: { $says }
