## The buzzer

call-read = Card read
call-illegal = Not allowed
call-ready = Ready
call-game-over = Game over

## Every game

no-such-timer = That timer is not running.
card-described = A card was described to the referee.
game-is-over = The game is over.
learns-no-cards = No cards can be described at this table.
winners = { $count ->
    [0] Nobody wins.
    [1] { $winners } wins.
   *[other] { $winners } share the win.
}
no-such-seat = This table has seats 0 to { $last }.
correction-line = Correction: { $reason }
correction-made = Correction: { $what } Reason: { $reason }
correction-gains = { $points ->
    [one] { $who } gains { $points } point.
   *[other] { $who } gains { $points } points.
}
correction-loses = { $points ->
    [one] { $who } loses { $points } point.
   *[other] { $who } loses { $points } points.
}
correction-turn = The turn goes from { $before } to { $after }.

## Opening a table

way-no-cards = No cards
way-no-cards-hint = The referee deals, and you play on your phones.
no-score-pad = { $game } has no score pad.
players-range = { $game } is for { $least } to { $most } players.
first-range = For “first”, choose a seat from 0 to { $last }.
no-such-pile = { $count ->
    [0] { $game } has no pile that can be “real”.
   *[other] For “real”, { $game } has only { $piles }.
}

## Storage

file-is-newer = { $file } was written by a newer Tabletop Companion. Upgrade to open it.
file-does-not-open = Cannot open { $file }: { $cause }
storage-failed = The referee’s storage failed ({ $cause }), so nothing changed.
table-is-damaged = This table’s saved game is damaged. Other tables are not affected.
table-was-deleted = That table has been deleted.

## Taking back

undo-older-rules = This game began under older rules, so use a correction instead.
undone = Undone: { $what }
taken-back-by-newer-rules = Since an upgrade, the referee cannot follow this game’s last moves. They are taken back: compare the screen with the table.
changed-meanwhile = That has just been changed, perhaps from another phone. Look again before you enter it.

## Pages that have no script

needs-javascript = Tabletop Companion needs JavaScript.
go-home = Go to the home page

## Questions and moves

bad-shuffle = A shuffle gives back the same cards.
answered-already = That question has been answered already.
no-such-choice = That is not one of the choices.
not-started = The game has not started yet.
game-is-paused = The game is paused.
read-by-camera = Read by the camera.
who-starts = { $who } starts.
bot-plays-for-you = A bot is playing for you. Take your seat back first.
describe-only-real = Only a real card of this game can be described to the referee.
reopening-after-rematch = That would start this game again, and its rematch has been opened.
reopening-after-debrief = That would start the game again, and the debrief has shown every hand. Use Undo, which everyone has to agree to.
no-game-under-way = No game is under way.
pause-is-hosts = Only the host can pause the game, or end the host’s pause.
onlooker = { $whole_table ->
    [yes] The owner has looked at the camera’s picture of the table.
   *[no] The owner has looked at the camera’s picture of the zones.
}

## Undo

nothing-to-undo = There is nothing to undo.
undo-moved-on = The game has moved on since. Look again at what would be undone.
undo-needs-the-connected = Everyone who is connected has to agree first.
undone-without = { $count ->
    [one] { $names } was away, and was not asked.
   *[other] { $names } were away, and were not asked.
}

## Seats

unknown-token = That token is not one of this table’s.
seat-is-free = Nobody sits in that seat.
pad-has-no-bots = A score pad follows no turns, so it has no bots.
every-seat-taken = Every seat is taken.
bad-seat-order = In “order”, list each seat from 0 to { $last } once.
bad-place = For “place”, give two fractions of the picture, each from 0 to 1.
place-is-taken = { $who } sits there. Choose a place beside them.
seats-still-free = Fill every seat first: { $count } still free.
real-cards-need-a-person = Real cards need at least one person to move them.
game-has-started = The game has started.
seat-has-no-person = No person sits in that seat.
only-they-can-leave = { $name } is connected, so only they can hand their seat to a bot.
bot-plays-on = A bot plays on for { $who }.
no-bot-plays-for-you = No bot is playing for you.
player-is-back = { $who } is back.
host-must-be-a-player = Choose one of the players to be the host.
new-host = { $who } is now the host.

## Claims and votes

seat-is-being-claimed = Somebody is asking for { $who }’s seat already. The table answers that first.
decided-already = That has been decided already.
claim-needs-another = This device asked for the seat, so somebody else has to agree.
claim-needs-a-player = Only the players can agree to that.
seat-moves = { $shared ->
    [yes] { $old }’s seat moves to the device of { $names }.
   *[no] { $old }’s seat moves to another phone.
}
seat-taken-over = { $shared ->
    [yes] { $new } takes over { $old }’s seat, on the device of { $names }.
   *[no] { $new } takes over { $old }’s seat, on another phone.
}
claim-agreed = { $count ->
    [0] Nobody else was connected.
   *[other] { $names } agreed.
}
host-says-no = { $to ->
    [undo] The host says no to the undo.
    [seat] The host says no to the change of seat.
    [host] The host says no to a new host.
   *[end] The host says no to ending the game.
}
player-says-no = { $to ->
    [undo] { $name } says no to the undo.
    [seat] { $name } says no to the change of seat.
    [host] { $name } says no to a new host.
   *[end] { $name } says no to ending the game.
}
finish-the-count = The game has ended already. Finish the count.
deciding-something-else = The table is deciding something else. Answer that first.

## Tables

finish-before-rematch = Finish this game first.
no-such-game = There is no such game. Choose from: { $games }.
no-such-table = There is no table with that code.
end-before-deleting = End that game before you delete it.
game-is-newer = This game was saved by a newer Tabletop Companion. Upgrade to open it.
box-was-taken = The owner has taken the camera and the box from this table.
debrief-once-over = The debrief shows every secret, so it opens once the game is over.
record-once-over = The record holds every secret, so it is given out once the game is over.
no-such-frame = This game has frames 0 to { $last }.
csv-step = step
csv-what-happened = what happened
csv-warming = warming
story-lead = { $alone ->
    [yes] { $for_good ->
        [yes] { $who } takes the lead for good.
       *[no] { $who } takes the lead.
    }
   *[no] { $who } share the lead.
}
story-planet = { $label }: from { $before } to { $after }.
demo-was-replaced = That demonstration has ended.
game-has-no-camera = No camera follows { $game }.

## Classes

class-size = A class for this game has { $least } to { $most } pupils.
class-is-full = No seat is left, and no bot’s. Join a classmate, and play together on their phone.
class-no-room = Table { $number } has no room.
class-no-teams = { $game } cannot be played by teams from the projector.
class-evened-out = { $count ->
    [one] One pupil has a new table, so that nobody is left with the bots. Look at your phones!
   *[other] { $count } pupils have a new table, so that nobody is left with the bots. Look at your phones!
}
takes-bots-seat = { $who } takes over from the bot { $bot }.
teacher-gives-seat-to-bot = The teacher has given a seat to the bot { $bot }.
no-such-class = There is no class with that code.
class-table-waits = Table { $number } waits. { $why }
class-too-few = It needs { $least } players and has { $count }: a score pad has no bots.
teacher-only = Only the teacher can do that.
teacher-is-host = In a class, the teacher is the host.

## Who may ask

send-a-token = Send a token, as `Authorization: Bearer TOKEN`.
host-has-no-seat = The host’s token has no seat, so it makes no moves.
host-only = Only the host can do that.
needs-the-pin = That needs the owner’s PIN.
wrong-pin = That is not the owner’s PIN. It is in the file “pin” in the data folder.
another-site = Another site’s page cannot act at this table.

## Requests

referee-failed = The referee failed at that. Its log says where.
view-failed = The referee cannot show this table. Nothing is lost.
too-many-streams = The referee serves at most { $most } pages at once.
too-many-uploads = The referee takes { $most } files or { $size } MB at a time. Try again.
request-too-large = { $unit ->
    [mega] That is larger than { $size } MB, the most that the referee takes. Send a smaller file.
   *[kilo] This request may hold { $size } KB at most.
}
request-broke-off = The request broke off.
stopped-before-request = The referee stopped before the request arrived.
request-too-slow = The request took more than { $seconds } s to arrive.
body-is-not-json = The body is not JSON: { $cause }.
no-such-picture = There is no such picture.
no-such-route = { $status ->
    [404] There is nothing at that address.
    [405] That address does not take that method.
   *[other] The referee cannot answer that request.
}
rate-limit = { $what ->
    [tokens] More than { $most } wrong tokens in a minute. Wait, then try again.
    [pins] More than { $most } wrong PINs in a minute. Wait, then try again.
    [claims] More than { $most } claims to a seat in a minute. Wait, then try again.
    [photos] More than { $most } photos in a minute. Wait, then try again.
    [tables] More than { $most } new tables in a minute. Wait, then try again.
    [frames] More than { $most } frames in a minute. Wait, then try again.
    [heartbeats] More than { $most } heartbeats in a minute. Wait, then try again.
   *[requests] More than { $most } requests in a minute. Wait, then try again.
}

## The titles of the pages

page-title-class = For a class
page-title-history = Past games
page-title-decks = Your decks
page-title-camera = Camera set-up
page-title-box = The box and backups

## What is wrong with an input. `$field` is its name, as a program would send it

not-a-text-file = It is not a text file.
one-line-only = Keep it to one line, without control characters.
fault = { $reason ->
    [missing] { $field } is missing.
    [unknown] { $field } is not known here. Check its spelling.
    [more_than] { $field } must be more than { $limit }.
    [at_least] { $field } must be at least { $limit }.
    [less_than] { $field } must be less than { $limit }.
    [at_most] { $field } must be at most { $limit }.
    [steps] { $field } must go up in steps of { $limit }.
    [too_few] { $field } needs at least { $limit }.
    [too_many] { $field } can have at most { $limit }.
    [empty] { $field } cannot be empty.
    [too_long] { $field } can have at most { $limit } letters.
    [letter] { $field } has a letter or a sign that it cannot have.
    [choice] { $field } must be { $limit }.
    [json] { $field } is not JSON.
    [whole] { $field } must be a whole number.
    [number] { $field } must be a number.
    [switch] { $field } must be true or false.
    [text] { $field } must be text.
    [list] { $field } must be a list.
    [fields] { $field } must be a set of named fields.
   *[other] { $field } is not allowed.
}
fault-explained = { $field }: { $why }
fault-within = In { $place }: { $fault }
fault-field = “{ $name }”
fault-item = { $list } no. { $number }
fault-input = { $what ->
    [move] The move
    [correction] The correction
    [options] The options
    [position] The position
    [card] The card
    [deck] The deck
    [body] The body
   *[other] The input
}

## The next game

next-game-chosen = The next game has been chosen already: { $game }.
class-keeps-its-game = A class’s tables all play one game. Open a new class for another.
