## The list of decks

decks-title = Your decks
decks-purpose = Enter the cards of a box that you own, and teach the camera their faces.
decks-new = New deck
decks-new-title = New deck: { $game }
decks-name = Its name
decks-first-name = Our box
decks-start-from = Start from
decks-from-nothing = Nothing
decks-from-house = The house deck
decks-create = Create it
decks-open-file = Open a deck’s file

## One deck

decks-tabs = Part
decks-tab-teach = Teach
decks-tab-cards = Cards
decks-tab-files = Files
decks-saving = Saving…
decks-reading = Reading…
decks-progress = Progress
decks-faces-taught = Faces taught
decks-ways = Ways to play with this deck
decks-ways-empty = Ways to play with an empty deck
decks-way-ready = { $way }: ready.
decks-way-ready-for = { $way }: ready for up to { $most } players.
decks-way-not-yet = { $way }: not yet. { $why }

## Teach: photographs

decks-batch-how = Lay a batch of cards face up, with one back among them. They may touch, if a few lie apart. Up to about twenty fit one photo.
decks-photo-batch = Photograph a batch
decks-use-camera = Use the box’s camera
decks-cutting = Cutting out the cards…
decks-found = Found { $cards } { $cards ->
    [one] card
   *[other] cards
}, with { $faces } { $faces ->
    [one] new face
   *[other] new faces
}.
decks-pair-how = Two-sided cards? Turn each over where it lies, and photograph them again to pair the sides.
decks-photo-sides = Photograph their other sides
decks-batch-of-kind = Lay out up to twenty cards of one kind, face up, with table showing all round. Then tap their kind.
decks-photo-other = Backs and others
decks-found-cards = { $cards ->
    [one] Found { $cards } card.
   *[other] Found { $cards } cards. If more lie there, photograph the missing ones apart.
}
decks-read-on = Go on reading
decks-faces-so-far = Different cards with a picture: { $taught }. With none: { $untaught }. Photographed, and not saved yet: { $unsaved }.

## Teach: pointing at what a card prints, and naming its icons

decks-pointing = Pointing
decks-pointing-left = { $kind }: at most { $count } to go
decks-same-places = The marks are right (from: { $kind })
decks-set-aside = This is something else
pointing-tap = Tap on the card: { $what }
pointing-card = The card to point at
pointing-not-here = Not on this card
pointing-on-none = On none of them
pointing-turn = Turn
pointing-other-card = Card { $number }
decks-icons = Icons
decks-icons-left = Icons to name: { $count }
icon-which = { $field }: which is this?
icon-picture = The icon
icon-nothing = It means nothing
icon-other-word = Or another word
icon-name = Name it

## Teach: looking over what was read

decks-review = What was read
decks-review-doubts = { $count ->
    [0] Nothing is in doubt
    [one] { $count } card is in doubt
   *[other] { $count } cards are in doubt
}
decks-second-thoughts = Change an earlier answer
decks-point-again = Point again: { $kind }
decks-odd = This looks unlike the other cards of its kind: { $kind }.
decks-odd-is-one = It is one of them
decks-known = The deck has this card, and gets its picture.
decks-save-all = { $count ->
    [one] Save { $count } card
   *[other] Save { $count } cards
}
reading-doubt = { $field }: which is right?
reading-other = Other…
reading-edit = Edit

## Teach: naming each picture. A “side” is the back of a two-sided card, which shows something to everyone

decks-say-each = Say what each picture shows.
decks-name-this = Name this card
decks-what-is-this = { $count ->
    [one] What is this? { $count } card to go
   *[other] What is this? { $count } cards to go
}
decks-card-to-name = The card to name
decks-find = Find it in the deck
decks-card-of-deck = A card of the deck
decks-plain-back = A plain back
decks-not-a-card = Not a card
decks-is-front = It is a front
decks-is-side = A back that shows something
decks-side-shows = What it shows
decks-side-other = Or what else it shows
decks-name-side = Name this side
decks-copies-found = { $count } copies were found.
decks-or-new = Or a new card
decks-which-kind = Kind
decks-save-card = Save this card
decks-saved-as = Saved as “{ $name }”.
decks-thrown-out = Thrown out.
decks-undo = Undo

## Teach: the check at the end

decks-check = Check
decks-check-title = Check it
decks-check-how = Show it any card, and see it named.
decks-photo-card = Photograph a card
decks-comparing = Comparing the faces…
decks-look-alike = The camera cannot tell { $one } from { $other }, and will ask. If they differ, photograph them again, closer.
decks-none-alike = No two of the pictures look alike to the camera.
decks-sees = The referee sees
decks-sees-nothing = No card that it knows.
decks-unsure = { $name } (unsure)
decks-done = Done

## Cards

decks-differences = ⚠ Differences from the rulebook: { $count }
decks-kind = { $kind } ({ $count })
decks-backs = Backs ({ $count })
decks-add-card = Add a card
decks-new-card = New: { $kind }
card-form-not-yet = Not yet. { $why }
decks-save = Save
decks-remove = Remove
decks-remove-card = Remove the card
decks-rename-picture = Name the picture again
decks-forget-picture = Forget the picture

## Files

decks-sheets = Spreadsheets
decks-sheets-how = Download, fill in, and upload again. A file replaces the cards of the kinds that it holds.
decks-xlsx = Excel workbook
decks-csv = CSV files
decks-upload = Upload a spreadsheet
decks-file-is-in = { $file } is in.
decks-share = Back up or share
decks-share-what = One file with every card and picture.
decks-download = Download the deck’s file
decks-delete = Delete this deck
decks-delete-note = Saved games keep their own cards.
decks-delete-confirm = Delete it for good
