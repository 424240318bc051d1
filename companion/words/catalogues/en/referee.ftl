call-read = Card read
call-illegal = Not allowed
call-ready = Ready
call-game-over = Game over
no-such-timer = That timer is not running.
card-described = A card was described to the referee.
game-is-over = The game is over.
learns-no-cards = No cards can be described at this table.
winners = { $count ->
    [0] Nobody wins.
    [1] { $winners } wins.
   *[other] { $winners } share the win.
}
namesake = { $name } ({ $mark })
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
way-no-cards = No cards
way-no-cards-hint = The referee deals, and you play on your phones.
no-score-pad = { $game } has no score pad.
players-range = { $game } is for { $least } to { $most } players.
first-range = For “first”, choose a seat from 0 to { $last }.
no-such-pile = { $count ->
    [0] { $game } has no pile that can be “real”.
   *[other] For “real”, { $game } has only { $piles }.
}
file-is-newer = { $file } was written by a newer Tabletop Companion. Upgrade to open it.
file-does-not-open = Cannot open { $file }: { $cause }
storage-failed = The referee’s storage failed ({ $cause }), so nothing changed.
table-is-damaged = This table’s saved game is damaged. Other tables are not affected.
table-was-deleted = That table has been deleted.
undo-older-rules = This game began under older rules, so use a correction instead.
undone = Undone: { $what }
taken-back-by-newer-rules = Since an upgrade, the referee cannot follow this game’s last moves. They are taken back: compare the screen with the table.
changed-meanwhile = That has just been changed, perhaps from another phone. Look again before you enter it.
needs-javascript = Tabletop Companion needs JavaScript.
go-home = Go to the home page
