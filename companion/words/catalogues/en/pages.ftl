## Every page

ui-close = Close
ui-back = Back
ui-home = Home
ui-no = No
ui-language = Language
# Shown in every language but English. Once a native speaker has reviewed yours, say that here instead.
ui-language-origin = This translation was made by a language model, and no native speaker has reviewed it.
# A gauge, such as 3 of 12.
ui-level = { $level } of { $top }
ui-thermometer = { $label }: { $level } of { $top }
# Stands before a player's secrets, or a device's state.
ui-label = { $label }:

## The network

network-no-answer = The referee does not answer. Check the Wi-Fi, then try again.
network-silent = The referee does not answer. Check the Wi-Fi.
network-failed = The referee failed at that.
network-maybe-entered = The referee did not answer. Check the Wi-Fi, and see whether that was entered.
network-download-broke = The download broke off. Check the Wi-Fi, then try again.
network-reconnecting = Reconnecting…
network-table-gone = This table is gone.
network-tap-waits = Your last tap is waiting for the Wi-Fi…

## The owner's PIN

unlock-pin = Owner’s PIN
# The file is called “pin” in every language.
unlock-where = The PIN was shown when the referee was first set up. On a laptop, it is in the file that the referee names when it starts. On a Pi, “sudo companion pin” shows it.
unlock-confirm = Unlock
unlock-needed = That needs the owner’s PIN.

## Forms

clause-type = What it does
no-choice = None
# A screen reader says these two for the − and + beside a number. $label is that number's label.
form-less = { $label }: less
form-more = { $label }: more
# One item of a list. $label is the list's label.
form-item = { $label } { $number }
form-remove = Remove { $label } { $number }
form-add = Add
form-add-to = Add to { $label }

## The home page

home-motto = You play. It keeps the secrets and does the sums.
home-back-to-game = Back to your game at table { $code }
home-back-to-class = Back to your class { $code }
home-code = Joining a table? Its code
home-join = Join
home-players = { $least } to { $most } players
home-against-bots = Play against bots
home-new-table = New table
# Opens a simulated game, which the camera follows.
home-watch = Watch the camera
home-print = Print
# The links at the foot of the page, for a screen reader.
home-more = More
# The name of a player who has given none.
home-guest = Guest

## A new table

new-table-title = New table: { $game }
# Above the ways to play, such as “No cards”.
new-table-ways = We have…
new-table-cards = Cards
new-table-deck = Deck
new-table-house-deck = House deck
new-table-players = Players
new-table-more = More options
# A switch: that pile is real cards, and the referee does not deal it.
new-table-real-pile = { $pile }: on the table
new-table-open = Open the table

## Rules and printouts

guide-rules = Rules
guide-title = How to play { $game }
guide-got-it = Got it
guide-print-title = Print { $game }
guide-print-what = The whole game: rules, cards, player aids and pieces. The art is ours, not the publisher’s.
guide-print-colour = { $paper ->
    [letter] Letter, colour
   *[a4] A4, colour
}
guide-print-low-ink = { $paper ->
    [letter] Letter, low ink
   *[a4] A4, low ink
}
guide-print-scale = Print the first page at actual size and check its scale before the rest.

## The lobby

lobby-qr = QR code of this table’s address
lobby-scan = Scan to join, or type the code
lobby-go-to-table = Go to table { $number }
lobby-your-name = Your name
lobby-their-name = Their name
lobby-sit = Sit
lobby-seats = Seats, clockwise
lobby-free-seat = Free seat
# These three stand beside a name.
lobby-seat-bot = bot
lobby-seat-here = this device
lobby-seat-away = away
lobby-move-up = Move { $name } up
lobby-vacate = Free { $name }’s seat
lobby-add-bot = Add a bot
# Does without the free seats. $count players are seated.
lobby-play-with = Play with { $count }
lobby-add-sharer = Add a player with no phone
lobby-sharer = A player with no phone
lobby-sharer-how = { $secrets ->
    [yes] They play from this device. Their secrets stay behind a cover until they tap it.
   *[no] They play from this device.
}
lobby-who-starts = Who starts?
lobby-anyone = Anyone
lobby-checklist = Set-up for { $count } players
lobby-close = Close this table
lobby-close-warning = It is deleted, and its code stops working.
lobby-waiting-for-players = { $count ->
    [one] Waiting for { $count } more player
   *[other] Waiting for { $count } more players
}
lobby-waiting-for-name = Waiting for { $name } to start
lobby-waiting-for-host = Waiting for the host to start
lobby-start = Start

## Round a game

frame-menu = Menu
frame-menu-alarm = Menu: a device has failed
# The camera's pictures are being kept.
frame-recording = ● Recording
frame-buzzer = Buzzer
frame-news = What happened
frame-news-spoken = What happened: { $news }
# It shares a line with the news, so keep it short.
frame-undo = Undo
frame-undo-spoken = Undo: { $move }
frame-undo-reaches-back = What the camera has seen since stays. Undo takes back: { $move }
dock-question = Question
dock-covered = Secrets are covered. Tap your name when only you can see.
dock-i-am = I am { $name }
dock-cover = Cover my secrets
dock-cover-and-pass = Cover, and pass to { $name }
dock-watching = You are watching.
dock-bot-plays = A bot is playing for you.
dock-come-back = Take my seat back

## Banners. Several of these sentences may follow one another. $names is a list of $count players.

banner-agree = Agree
banner-withdraw = Withdraw
# $move is a whole sentence. With no players, it is the host who asks.
banner-undo = { $count ->
    [0] The host would undo: { $move }
   *[other] { $names } would undo: { $move }
}
banner-play-on = { $count ->
    [0] The host wants to play on.
    [one] { $names } wants to play on.
   *[other] { $names } want to play on.
}
banner-secrets-seen = The ending has shown everyone’s secrets.
banner-do-you-agree = Agree?
banner-not-agreed = { $count ->
    [one] { $names } has yet to agree.
   *[other] { $names } have yet to agree.
}
banner-away = { $count ->
    [one] { $names } is away, and has not agreed.
   *[other] { $names } are away, and have not agreed.
}
banner-go-on-without = Go on without { $names }
banner-end-vote = End the game here, and count it?
banner-host-vote = Make { $name } the host?
banner-paused-by-host = The host has paused the game.
banner-paused = The clock is paused until you are all ready.
banner-resume = Resume
banner-hide = Hide
# Says which card the camera has not recognised.
banner-name-card = Name it

## Taking over a seat. $player has it, and $name asks for it. The $count $sharers play on the asking device.

takeover-title = Take over a seat
takeover-how = For a new phone, or to play on for somebody. Its player is asked, or if they are away, the others.
takeover-seat = Seat
takeover-away = { $name } (away)
takeover-ask = Ask the table
takeover-waiting = { $count ->
    [0] Nobody is connected who could agree. The seat is yours in about ten seconds.
   *[other] Waiting for { $names } to agree on their phone.
}
takeover-withdraw = Never mind
takeover-move-yours = { $count ->
    [0] Move your seat to another phone?
   *[other] Move your seat to { $sharers }’s device?
}
takeover-move-theirs = { $count ->
    [0] Move { $player }’s seat to another phone?
   *[other] Move { $player }’s seat to { $sharers }’s device?
}
takeover-give-yours = { $count ->
    [0] Let { $name } take over your seat, on another phone?
   *[other] Let { $name } take over your seat, on { $sharers }’s device?
}
takeover-give-theirs = { $count ->
    [0] Let { $name } take over { $player }’s seat, on another phone?
   *[other] Let { $name } take over { $player }’s seat, on { $sharers }’s device?
}
takeover-player-decides = { $player } decides.
takeover-shows-hand = It will show that hand.

## A table's menu

menu-title = Table { $code }
menu-pause = Pause
menu-correct = Correct
menu-host-corrects = If a number is wrong, the host can correct it.
menu-name-corrects = If a number is wrong, the host, { $name }, can correct it.
menu-end = End the game now
menu-end-warning = { $host ->
    [yes] It is counted as at any other ending, and can be taken back.
   *[no] It is counted as at any other ending, and can be taken back. Most of the players must agree.
}
menu-misread = The camera misread a card
menu-sound = Sound on this device
menu-quiet = Quiet mode: no sound anywhere
# On a shared device, it shows the secrets of whoever's turn it is.
menu-follow = Follow the turn with no cover
menu-log = Log
menu-log-empty = Nothing is in the log yet.
menu-people = Players and phones
menu-hand-to-bot = Hand { $name }’s seat to a bot
menu-hand-to-bot-warning = Its player can come back at any time.
menu-take-host = Take over as host
menu-ask-host = Ask to be the host
menu-give-host = Make somebody else the host
menu-new-host = Who is the new host?
menu-new-host-can = They can then start, pause and correct the game.
menu-owner-agrees = Agree with the owner’s PIN
menu-devices = Camera, buzzer and lights
menu-use-devices = Use them at this table
menu-screen = Table screen
menu-phone = Phone view

## Making a correction

correcting-title = Correct the referee
correcting-what = What is wrong
correcting-player = Player
correcting-points = Points
correcting-points-to-add = Points to add
correcting-untouched = This is what the referee has now. Change what is wrong.
# Whole sentences follow it.
correcting-effect = This will change:
correcting-score = { $name }’s score goes from { $before } to { $after }.
correcting-goes-on = The game is no longer over, and goes on.
correcting-ends = That ends the game.
# $outcome is scores-winners.
correcting-outcome = { $outcome }.
correcting-why = Why? Everyone sees this.
# The reason, if none is typed.
correcting-usual-reason = Entered wrongly
correcting-confirm = Correct it

## The final score

scores-winners = { $count ->
    [0] Nobody wins
    [one] { $names } wins
   *[other] { $names } share the win
}
# A screen reader says it for the star beside a name.
scores-excluded = ✕ Excluded from winning
scores-winner = Winner
scores-correct = Correct a number
scores-play-on = Play on after all
scores-debrief = Debrief
scores-rematch = Rematch
scores-join-rematch = Join the next game
scores-see-rematch = Go to the next game

## Entering cards from a photo

snapshot-counting = Counting…
snapshot-reading = The referee is reading the picture.
snapshot-title = Is this right?
snapshot-picture = The photo, with each card that was read outlined
snapshot-face-down = face down
snapshot-nothing = No card was recognised. Your own box’s cards have to be taught first, under “Your decks”.
snapshot-amend = Amend it
snapshot-confirm = That is right
snapshot-camera = Under the camera

## A table that the camera watches whole

watching-pair = Use a spare phone as the camera
watching-missing = The camera is missing
watching-elsewhere = Another table has the camera
watching-take = Take it for this table
watching-host-takes = The host can take it.
watching-places = Where we sit
watching-cards = Our cards
watching-sketch = The table, as the camera sees it
watching-waiting = Waiting for the camera…
places-ask-you = Where do you sit?
# A ripple shows on the drawing of the table wherever the camera sees something move.
places-how-you = Wave over your edge of the table, then tap the ripple.
places-ask-other = Where does { $name } sit?
places-how-other = Have them wave over their edge, then tap the ripple.
# $count players, who are $names, have not said where they sit.
places-waiting = { $count ->
    [0] Where you all sit
   *[other] Waiting for { $names } to tap a place
}
places-again = Tap the edge again if yours is wrong.
places-whose = Whose place
places-top-left = Top left
places-top-middle = Top middle
places-top-right = Top right
places-right-end = Right end
places-bottom-right = Bottom right
places-bottom-middle = Bottom middle
places-bottom-left = Bottom left
places-left-end = Left end

## The simulated camera. Its caption is the title, one of the next three, and the last.

simulated-picture = The simulated table, with each card that was read outlined
simulated-title = Simulated camera.
simulated-printed = Bots play printed cards on a drawn table.
simulated-own-cards = Bots play with your photos of your own cards. The table, hands and mugs are drawn.
simulated-no-markers = Bots play our printed deck without its markers. The cards, table, hands and mugs are all drawn.
simulated-honest = The referee knows only what it reads in this picture.

## Past games

past-title = Past games
past-none = No game has been finished yet.
# Three column headings. The last two are numbers of games.
past-player = Player
past-won = Won
past-played = Played
past-all-players = All { $count } players
# $outcome is scores-winners.
past-game = { $game }: { $outcome }
past-stopped = { $date }, stopped early
past-delete = Delete game { $code }
past-delete-title = Delete this game?
past-delete-warning = This ends the game for anyone who is still playing it.
past-delete-confirm = Delete it for good
past-unfinished = Unfinished tables
past-unfinished-none = There are none.
past-table = { $game }, table { $code }
past-under-way = Under way
past-not-started = Not started
past-nobody-sat = nobody sat

## The debrief

story-title = { $game }: debrief
# A chart of what each player would have scored at each step.
story-scores = Scores, had it ended then
# A screen reader says it for one line of a chart.
story-line = { $name } from { $first } to { $last }
story-polluted = Who polluted
story-paid = Who paid
story-turning-points = Turning points
story-in-round = Round { $round }. { $change }
story-nothing-turned = Neither the lead nor the planet changed.
story-planet-title = The planet
# Under a chart. A score pad that follows no turns has only its entries.
story-axis = { $rounds ->
    [yes] Round
   *[no] Entry
}
story-secrets = The secrets
story-replay = Replay: step { $number } of { $count }
story-slider = Step of the game
story-csv = Download as CSV
story-record = The whole record
story-higher-is-worse = The higher, the worse.
story-ended-early = This game was ended early, and scored as it stood.
address-kind = { $kind ->
    [wifi] Wi-Fi
    [cable] cable
    [tunnel] VPN
   *[virtual] virtual network
    }
address-others = Other address
address-choose = If phones cannot open the code, choose the network that they are on.
address-lost = Still no answer. If the Wi-Fi works, the referee may have a new address: scan its code again.
address-cannot-join = Phones cannot join?
address-advice = Phones must be on the same Wi-Fi as this computer, and not a guest network. A firewall or VPN here must allow the local network. One phone’s hotspot often works.
