### The printed rules, player aids and boards. Keep to the glossary in each game’s own file.
### In a message of several lines, the first is a heading and each other is a paragraph.
### The words before a colon near a paragraph’s start are set in bold.

## Shared by the four games

rules-title = How to play

## Kyoto Protocol

rules-protocol-credit = A game by Petri Savola (Roll D6, 2015), for 2 to 7 players. These rules are in our own words, with our rulings where the original is silent. The art is Tabletop Companion’s, not the publisher’s.
rules-protocol-idea =
    The idea
    You run a power company for three rounds. Every card that you lay out is a point. But you are fined for making too little energy, and for using more of a fuel than anyone else.
rules-protocol-setup =
    Setting up
    Give everyone a player aid, and keep the fine counters within reach. Nobody starts with any cards.
    Shuffle the 110 cards. With two players, put 55 away unseen. Split the rest into three decks of about the same size, and put a round token by each.
    Turn up three cards from the first deck. They are the Offer.
    Whoever last switched on a device takes the star and begins.
rules-protocol-turn =
    Your turn
    Go clockwise. Do one of these three. You may pass only if none is possible.
    Take a card: from the Offer, which you then refill, or blind from the deck. If the whole Offer is one type, you may not draw blind. Your hand is secret and has no limit.
    Play cards: lay any number of one type from your hand face up in your area. Keep a column for each type. Big sets save turns.
    Cleanse: turn one or two cards in your area face down, for good. They still score, but make no energy and no pollution.
rules-protocol-round =
    The end of a round
    Anyone may count the deck. Once it is empty, everyone has one last turn, ending with whoever emptied it. The Offer is no longer refilled.
    Hand out the two kinds of fine below. Then put the old Offer away, and turn up a new one from the next deck. Keep your hand and your area. The next player in turn begins.
rules-protocol-goal =
    Fines for too little energy
    Each face-up card in your area is one energy, whichever round you played it in. Take –1 for each energy that you are short of the goal. The goal depends on how many are playing.
rules-protocol-pollution =
    Fines for pollution
    In rounds 2 and 3, go through the five types. Whoever has the most of a type face up takes its fine. Tied players each take all of it. If nobody shows a type, nobody pays for it.
rules-protocol-example =
    An example
    Four are playing, and round 2 ends. You show 6 Coal and 5 Gas, which is one short of 12. Nobody has more Coal, but somebody has 7 Gas. You take –1 for energy and –2 for Coal.
rules-protocol-end =
    Who wins
    After the fines of round 3, count every card in your area, face up or down, and take off your fines. Cards in hand are worth nothing.
    The highest score wins. A tie goes to whoever had their first turn later, counting from the star.
aid-protocol-turn =
    On your turn, do one
    Take one card: from the Offer, or blind unless the Offer is all one type.
    Play: any number of one type.
    Cleanse: turn one or two cards face down.
    Empty deck: one last turn each. Then take –1 for each face-up card short of the goal, and a fine for each type that you show the most of.
    Score: cards in your area, less fines.
kit-protocol-goals = Goal / players
kit-protocol-fines = Fine for the most
kit-protocol-cards = Cards in area
kit-protocol-round-fines = Fines, round { $round }

## Kyoto

rules-kyoto-credit = A game by Sabine Harrer and Johannes Krenner (Deep Print Games, 2020), for 3 to 6 players. These rules are in our own words, with our rulings where the original is silent. The cards and art are Tabletop Companion’s, not the publisher’s.
rules-kyoto-idea =
    The idea
    You are countries at a climate conference. Each round, somebody must give up luxuries and money, or the planet suffers. What you keep scores points. But if the planet breaks, whoever has the most points cannot win.
rules-kyoto-setup =
    Setting up
    You also need: a 90-second timer, a pencil, and tape for the lectern.
    Tiles: of the clouds, and of the thermometer levels, set aside one random tile with a red-ringed icon, for all to see. Shuffle each kind and lay it on its track, damaged side down. Do the same with the five animals.
    Studies: shuffle them into a deck. With five players, put four away unseen. Put 3 million on the fund.
    Countries: take a flag, its screen and an aid. Deal affluence cards and money as below, and keep both secret. Hands are never refilled. Look at three agendas each, and secretly keep two. Choose a first speaker, who takes the lectern.
rules-kyoto-study =
    A round begins with a study
    The speaker takes 2 million from the fund, or what is left, and picks up any cards under their own flag.
    They draw two studies, put one away unshown, and slide the other into the lectern. Only they know its hidden impacts.
    They read out its two goals, such as { $example }. The reduction goal is an amount of CO2, or two cards with one damage icon. The funding goal is in millions.
rules-kyoto-talks =
    Then 90 seconds of talks
    There are no turns. Everyone may do any of these.
    Contribute cards: lay them face up by your flag, two at most in a round, counting any that you retract. If the goal is an icon, they must show it.
    Contribute money: any amount, in plain view. You cannot take it back.
    Bribe: pay another country at least 1 million to contribute cards, or to retract some. Deals bind. A card can be retracted only for a bribe, and goes face down under its owner’s flag.
    You may stop early if both goals are met and all agree.
rules-kyoto-success =
    If both goals are met
    The speaker chooses cards that meet the goal and would miss it without any one of them. Anyone may bribe the speaker over this. These cards are now reduced, and lie face up beside the fund, sorted by lobby.
    The speaker pays exactly the funding goal into the fund, choosing whose money is used, and puts the study away unshown.
rules-kyoto-failure =
    If either goal is missed
    Show the whole study. For each impact in order, the visible one first, turn over the next tile on that track. If the tile shows a red-ringed icon, that impact strikes at once too. A track with five turned tiles takes no more.
rules-kyoto-next =
    After every round
    Unused money returns to its owner. Unused cards go face down under their owner’s flag, until that country is speaker. Pass the lectern to the left.
rules-kyoto-end =
    The end
    The conference fails after any round that leaves five tiles turned on a track. Otherwise it succeeds when the studies run out. Either way, count up.
    Cards: 1 point for each in your hand or under your flag.
    Agendas: as they say. Take any money that they give from outside the fund, before the next step.
    Money: 4, 2 and 1 points for the three largest amounts. Tied countries all get the points, and no place is skipped.
    After a success, the most points win. After a failure, everyone with the most points is thrown out, and the best of the rest wins. Ties share the win.
aid-kyoto-round =
    A round
    Speaker: take 2 million and the cards under your flag. Draw two studies, and keep one.
    Talks: in 90 seconds, contribute up to two cards and any money. Bribe others to contribute or retract cards.
aid-kyoto-outcome =
    When time is up
    Both goals met: the speaker picks just enough cards, and pays the fund.
    Otherwise: turn a tile for every impact, hidden ones too. An icon on a tile strikes as well.
    Then: take back unused money. Unused cards go under your flag. The lectern goes left.
    The end: five tiles on a track, or no studies left.
aid-kyoto-count =
    The final count
    Cards: 1 point each, under your flag too.
    Agendas: as they say.
    Money: 4, 2 and 1 points for the most.
    If the conference failed, the top score is out.
kit-kyoto-board = The planet. Turn its tiles from left to right
kit-kyoto-critical = The conference fails
kit-kyoto-screen = Fold, and hide your coffers here
kit-kyoto-lectern = The speaker’s lectern
kit-kyoto-lectern-how = Fold the patterned strip up over this side, and tape its two ends. Slide the study all the way into the pocket, which hides its last row.
kit-kyoto-fund = The fund
kit-kyoto-fund-how = It starts with 3 million. Each speaker takes 2. Lay reduced cards beside it, sorted by lobby.
kit-kyoto-money-points = Points for money

## Klimato

rules-klimato-credit = A game by Yoann Brogol (Subverti), for 2 to 5 players. These rules are in our own words, with our rulings where the original is silent. The cards and art are Tabletop Companion’s, not the publisher’s.
rules-klimato-idea =
    The idea
    Build the city with the most points. Buildings cost energy. Sun, wind and rain are free but fickle. Fuel is strong, but costs points and brings disasters.
rules-klimato-setup =
    Setting up
    Shuffle the 39 buildings, and lay out six as the market.
    Shuffle the four disasters into the rest. Stack them weather side up, as the weather pile. Its top card is today’s weather. If that is a disaster, move it to the bottom.
    Shuffle the forest, the well and the mine into three face-down piles.
    Give everyone an aid and a random city card, which is their first building. Whoever last did the planet a favour begins.
rules-klimato-turn =
    Your turn
    Go clockwise. Draw or build. You may pass only if you can do neither.
    Draw: take the top resource of any pile into your secret hand.
    Build: make at least as much energy as a card in the market costs. Any surplus is lost. Put the card at either end of your city, which is one row. Then turn the top weather card over into the market’s gap. That changes the weather.
    Sabotage: this black card is not built. It destroys one building in any city at once. Both go under the weather pile, and the market is refilled.
    You may always peek at the next weather, but not at any card’s other side.
rules-klimato-energy =
    Making energy
    Use each of your buildings once, and also the nearest building of each neighbour, on their border. You need not ask. With two players, that is both ends of the other city.
    Weather buildings: blue. They give the number by today’s weather, if they show it, or else what they say for otherwise.
    Autonomous buildings: green. They always give their number.
    Resource buildings: brown. They give their number for one resource from your hand, of a type that they show.
    Purple buildings give only points. Each wood also gives 1 energy with no building.
rules-klimato-resources =
    Used resources
    You use resources only to buy. Wood goes back under the forest. Anything else is tucked under the building that used it, even a neighbour’s, and scores for that city. It stays there if the building is destroyed.
    A hydrocarbon is –2 points and 1 CO2. Uranium is –1 point, and waste +1.
rules-klimato-disasters =
    Disasters
    When one comes to the top of the weather pile, turn it over at once. Count what it names, in all cities together unless it says otherwise. Only the highest step that is reached happens. Then it goes under the pile.
    Find all its victims first, ties included. They choose their losses clockwise, from whoever’s turn it is.
    A destroyed building goes under the weather pile, and its row closes up. A lost city card or resource leaves the game. An empty city plays on.
rules-klimato-end =
    The end
    The game ends when someone starts their turn with six buildings, city card included. It also ends when everyone passes in a row, or a disaster ends the world.
    However it ends, add up your buildings, the used resources in your city and your missions. The most points win, and ties share the win.
rules-klimato-missions =
    Missions, once you know the game
    When setting up, turn up one mission that everyone can fulfil. Deal two more to each player, who secretly keeps one. Each that you fulfil at the end gives { $reward }.
    A tie is enough for “most” or “least”. The kinds of building are the four colours. Tags are printed on the purple ones.
aid-klimato-turn =
    On your turn, draw or build
    Draw: one resource from any pile.
    Build: pay with your buildings, each neighbour’s nearest one, and wood at 1 each. Add the card to an end of your row. Refill the market from the weather pile.
    Resources: wood returns to the forest. The rest stay in the city that used them.
    Disaster on top: turn it over at once.
aid-klimato-end =
    The end
    Six buildings kept until your next turn, everyone passing, or the end of the world.
    Score: buildings, used resources, and 8 for each mission.
kit-klimato-piles = Cards in each pile
kit-klimato-used = Each one used
kit-klimato-buildings = Buildings

## Global Warming

rules-warming-credit = A game by S. Deniz Bucak (Mücke Spiele), for 2 to 4 players. These rules are in our own words, with our rulings where the original is silent. The cards, map and art are Tabletop Companion’s, not the publisher’s.
rules-warming-idea =
    The idea
    Drill for oil, burn it for money, and spend that on happiness. The first country that is happy enough wins. But burning warms the world, and if it overheats, whoever warmed it least wins instead.
rules-warming-setup =
    Setting up
    You also need: one six-sided die.
    Board: lay out its three sheets. Stack on each region as much oil as it shows. Put the black train on 0 of the railway, and the drums on 30, 60 and 100.
    Players: take an aid and the tokens of one colour. Your train starts on 0 of the railway, and your truck on 0 of the road. One rig marks your money, on $5 of the bank. The other four can drill.
    Cards: take out the four blue ones. Shuffle the rest and deal five each. Shuffle one blue card into the deck unseen, and keep three aside.
    Whoever last bought fuel begins.
rules-warming-turn =
    Your turn
    Go clockwise, and do one of these.
    Draw: take three cards, then discard any two. Never keep more than seven. When the deck runs out, shuffle the discards.
    Place a rig: on any free drilling field. Once all yours are out, move one.
    Produce: each rig that you choose takes one oil from its region, for that region’s cost. There is no debt.
    Play a card: pay what it shows at the top, do what it says, and discard it. Spent oil leaves the game.
    Pass: do nothing.
rules-warming-cards =
    The cards
    Industry (black): burn oil and take the money. Roll the die, and add or multiply as shown. Both your train and the black train go that far.
    Consumer (yellow): pay, and move your truck.
    Green: the same, and the black train goes back. Yours stays. No track goes below 0.
    Action (red): free. Anyone may answer one with a Veto, out of turn, even another Veto. Both are discarded, and the turn is spent. Public apathy lies before its victim until a Veto lifts it, between any two turns.
    Event (blue): it happens as soon as it is drawn, counts as a draw, and cannot be vetoed. It then leaves the game, and a spare blue card goes on the discards. A rig lost to a tornado can be placed again.
    Row with a train: if the black train had already reached that space, use the number beside it instead.
    Moving a drum: choose any one. Up is to a higher number. Drums keep their order.
    Worst polluter: whoever’s train is furthest on, ties included.
rules-warming-drums =
    The drums
    After each card, see which trains have reached a drum, the black one first. Each train sets off each drum once. A drum goes when every player’s train has set it off.
    Black train at drum 1: everyone discards a random card.
    Your train at drum 1: one of your drilling rigs leaves the game. You choose which.
    Black train at drum 2: the three worst polluters lose 5, 3 and 1 happiness. Tied players all take the larger loss.
    Your train at drum 2: take your tree token. The next card that you play must be green. If you hold none that you may play, a red card that fetches one is allowed, or a Veto against your ban.
rules-warming-end =
    Four endings, in this order
    Catastrophe: the black train reaches drum 3. Whoever caused it moves their train 5 more. The train furthest back wins. If that is tied, all lose.
    Happiness: a truck reaches the target, and wins at once.
    No oil or no moves: the map runs dry, or everyone passes in a row. The most happiness wins. Ties go to money, then oil, then cards in hand.
aid-warming-turn =
    On your turn, do one
    Draw: three, then discard two. Keep at most seven.
    Place a rig: or move one, if all are out.
    Produce: one oil for each rig, at its region’s cost.
    Play a card: industry moves your train and the black one. Green moves only the black one back.
    Pass: do nothing.
aid-warming-end =
    Who wins
    Black train at drum 3: the lowest train, after the culprit adds 5.
    Otherwise: the first truck at the target, or the leading one when the oil runs out or all pass.
kit-warming-target = Happiness to win
kit-warming-map = The oil map. Stack the oil on its number, and put rigs on the drilling fields
kit-warming-railway = The railway. The black train is everyone’s warming, and your train is your share
kit-warming-road = The road. Your truck shows your happiness
kit-warming-bank = The bank. One rig shows your money. Past $49, take a +50 token and go round again
kit-warming-dollars = ${ $amount }
kit-warming-wins = { $players } players
kit-warming-not-three = Not with 3
kit-warming-area = { $area ->
    [america] America
   *[arabia] Arabia
}
kit-warming-drum = { $drum ->
    [1] Black train: all discard a card. Your train: lose a rig.
    [2] Black train: the worst polluters lose 5, 3 and 1 happiness. Your train: play green next.
   *[3] Black train: catastrophe. The culprit adds 5, and the lowest train wins.
}

## On aids, tables and score sheets

kit-aid = Player aid
kit-scores = Score sheet
kit-name = Name
kit-total = Total
kit-players = Players
kit-rounds = Rounds
kit-round = Round { $round }
kit-start = Start
