## The fields that every card has

every-card-field-id = Id
every-card-field-name = Name
every-card-field-copies = Copies

## Decks

deck-our-box = Our box
deck-face-down = Face down
deck-game-has-none = { $game } has no decks.
deck-unknown = There is no such deck.
deck-none-called = { $count ->
    [0] There is no deck called “{ $name }”. Stored for this game: none.
   *[other] There is no deck called “{ $name }”. Stored for this game: { $decks }.
}
deck-name-length = A deck’s name is one line of 1 to 60 characters.
deck-name-taken = This game has a deck of that name already.
deck-too-many = The referee keeps at most { $most } decks. Delete one first.
deck-full = A deck holds at most { $most } different cards.
deck-game-full = A game holds at most { $most } different cards.
deck-count-differs = { $kind }: the box holds { $box }, and this deck has { $deck }.

## One card

deck-namesake = { $name } ({ $field }: { $value })
deck-namesake-numbered = { $name } ({ $number })
deck-kinds-are = { $game } has these kinds of card: { $kinds }.
deck-no-such-kind = This game has no such kind of card.
deck-other-kind = That card is of another kind.
deck-card-unnamed = Give the card a name.
deck-name-one-line = A name is one line, with no control characters. Type it again.
deck-id-letters = An id has only the letters a to z, digits and hyphens. Leave it out for a new card.
deck-id-reserved = The referee keeps that id for itself. Leave it out, and the card is given one.
deck-id-taken = A different card has that id. Leave it out, and this one is given its own.
deck-card-not-counted = { $game } has no such card, so the referee does not count it.
deck-only-these-cards = { $game } has only these cards: { $cards }. Choose one from the deck.
deck-card-changed = “{ $card }” was changed on another phone. Close this, and open it again.

## The form for a card. `$field` is a label in quotation marks

deck-form-fill-in = Fill in { $field }.
deck-form-add-one = Add at least one under { $field }.
deck-form-number = For { $field }, give a whole number from { $least } to { $most }.

## Teaching the camera what the cards look like

deck-photo-empty = No card was found. Lay them apart on a plain table, and take in each one whole.
deck-photo-crowded = That looks like { $count } cards, and a photo may hold { $most }. If they lie on a checked cloth, move them to a plain table.
deck-too-many-waiting = Name or discard the cards that are waiting first.
deck-camera-in-use = Table { $code } has the camera. Free it in Camera set-up, or use your phone’s.
deck-picture-unknown = There is no such picture.
deck-picture-dealt-with = That picture has been dealt with already.
deck-picture-shape = { $file } is { $width } × { $height } pixels, which is not a card’s picture.
deck-no-such-card = The deck has no such card. Choose one of those that are offered.
deck-backs-plain = The backs of { $game }’s cards show nothing.
deck-side-length = Say what that side shows, in 1 to { $most } letters.
deck-side-is-a-card = The referee would take “{ $word }” for a card. Choose another word for that side.
deck-card-out-of-sight = That card has left the camera’s sight. Lay it down again.

## Reading the cards of a box

deck-spot-sentence = Its sentence
deck-spot-item = { $list }, no. { $number }
deck-spot-part = { $list }, no. { $number }: { $part }
deck-spot-dealt-with = That has been answered already.
deck-icon-unknown = There is no such icon.
deck-icon-cannot-mean = { $field }: the icon cannot stand for that. Choose one of those that are offered.
deck-value-none = None
deck-value-pair = { $first }: { $rest }
deck-worker-busy = The referee is busy with other photos and files. Try again in a moment.
deck-worker-stopped = The reading broke off or took too long. What was read is kept. Try again.

## A deck’s own file, and zips

deck-that-file = That file
deck-file-wrong = That is not a deck’s file: it needs a { $file } of at most 2 MB.
deck-file-damaged = { $file } is damaged: { $cause }.
deck-file-newer = That deck was saved by a newer Tabletop Companion. Upgrade to open it.
deck-file-other-game = That deck is for a game that this referee does not have.
deck-file-twice = { $file } was given twice. Keep one.
deck-files-too-large = Those files unpack to more than { $size } MB.
deck-zip-damaged = { $file } is damaged, or is not what its name says.
deck-zip-locked = { $file } is damaged, or is locked with a password.
deck-zip-too-large = { $file } unpacks to more than { $size } MB or { $files } files.
deck-zip-path = { $file } holds a path that leaves its folder: { $path }.
deck-zip-method = { $file } is compressed in an unusual way. Zip it again with the default method.

## Spreadsheets. Their columns, sheets and choices are the same in every language, and arrive untranslated

deck-not-a-sheet = { $file } is not a CSV file, an xlsx workbook, or a zip of CSV files.
deck-not-csv = { $file } cannot be read as CSV.
deck-not-xlsx = { $file } is not an xlsx workbook, or is damaged. Save it again, or as CSV.
deck-sheet-too-large = { $file } is larger than { $size } MB.
deck-sheet-too-long = { $sheet } has more than { $most } rows.
deck-sheet-left-out = { $sheet } is not named after a kind of card, and was left out.
deck-sheet-misnamed = “{ $name }” is not named after a kind of card in { $game }. { $advice }
deck-sheet-only-header = { $sheet } has only a header.
deck-sheet-no-header = { $sheet } has no header row. Its first row should name the columns: { $columns }.
deck-sheet-kind-twice = { $sheet } gives one kind of card a second time: { $kind }. Keep one file for each kind.
deck-sheets-empty = No cards were found.
deck-sheets-advice = Put a row for each card under the header, in a file or sheet named after its kind: { $kinds }.
deck-kinds-unread = No file gave these, so they stay as they were: { $kinds }.
deck-columns-absent = { $kind }: with no column for { $columns }, the deck’s cards kept what they had.
deck-pictures-orphaned = These had a picture and are in no row: { $cards }. Teach asks what their pictures show.

## A place in a spreadsheet, which the messages below take as `$where`

deck-at-sheet = { $file }, sheet “{ $sheet }”
deck-at-row = { $sheet }, row { $row }
deck-at-column = { $row }, column “{ $column }”
deck-at-card = the card “{ $card }”

## What is wrong there

deck-column-twice = { $where }: it appears twice. Keep one.
deck-column-unknown = { $where }: there is no such column. { $advice }
deck-column-left-out = { $where } is not one of the referee’s, and was left out.
deck-row-too-long = { $where }, column { $column }: this row is longer than the header. Put quotes round a name with a comma.
deck-cell-empty = { $where }: it is empty. { $advice }
deck-cell-missing = { $where }: it is missing. { $advice }
deck-cell-will-not-do = { $where }: “{ $text }” will not do. { $advice }
deck-cell-unknown = { $where }: “{ $text }” is not known. { $advice }
deck-cell-unused = { $where }: “{ $type }” has no use for it. Empty it, or change the type.
deck-cell-id-reserved = { $where }: the referee keeps that one for itself. Empty this cell.
deck-cell-id-taken = { $where }: it is taken by { $holder }. Empty this cell for another card, or raise the copies there.

## How to mend it, which the messages above take as `$advice`

deck-did-you-mean = Did you mean “{ $word }”?
deck-use-one-of = Use one of: { $words }.
deck-wants-name = Every card needs a name.
deck-wants-number = Give a whole number from { $least } to { $most }.
deck-wants-columns = Add the columns that begin “{ $start }”, as in an exported sheet.
deck-wants-text = Fill it in.
deck-sheet-too-wide = { $sheet } has more than { $most } columns.
deck-too-many-sheets = The referee reads at most { $most } sheets at a time. Delete the sheets that hold no cards.
deck-workbook-too-full = { $file } holds more than { $most } cells, values and styles. Copy the cards into a new workbook, or save them as CSV.
