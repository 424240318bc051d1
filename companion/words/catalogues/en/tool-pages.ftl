## The box's own page. The box is the Raspberry Pi with its camera, buzzer and lights.

boxpage-title = The box
boxpage-parts = Its parts
boxpage-test = Test the lights, buttons and buzzer
# Three kinds of light. Each is the $lights of the message after them.
boxpage-leds = LEDs on the Pi
boxpage-pixels = Pixels of the strip
boxpage-seat-lights = Seat lights
boxpage-tap-to-light = { $lights }: tap one to light it
boxpage-press-buttons = Press each seat’s button
boxpage-sound = Sound the buzzer
boxpage-to-print = To print
# A table tent is a folded card that stands on the table. Its codes are QR codes.
boxpage-tent-what = A table tent with the codes that lead here. Add the Wi-Fi, and it gets a code too.
boxpage-wifi-name = Wi-Fi name
boxpage-wifi-password = Wi-Fi password
boxpage-tent = Table tent
boxpage-scale = Thermometer scale
boxpage-power-off = Power off
boxpage-power-off-title = Power off?
boxpage-power-off-warning = Games under way carry on after the next start.
boxpage-power-off-confirm = Power off now
boxpage-powering-off = It is powering off. Unplug it once the Pi’s green light has stopped flashing. Every game is saved.

## The table that has the box

holder-spoken = The table that has the box
holder-title = Table { $code } has the camera, buzzer and lights
# $count players are seated, who are $names.
holder-not-started = { $count ->
    [0] { $game }, not started
   *[other] { $game }, not started: { $names }
}
holder-under-way = { $game }, under way: { $names }
holder-free = Free the camera
holder-free-warning = The game at table { $code } is kept, and goes on by taps. Its host can take the box again from the menu.
holder-open = Open that table

## Camera set-up

camerapage-title = Camera set-up
camerapage-starting = Starting the camera…
camerapage-picture = The camera’s picture, with each zone and card outlined
camerapage-masked = A game is on. Only its open zones are shown, and its table has been told.
camerapage-good = Height, light and focus are good.
# Each of these three follows a zone's name and a colon.
camerapage-zone-empty = empty
camerapage-zone-on-request = read when a score pad asks
camerapage-zone-unseen = its strip is not in view
camerapage-forget-phone = Forget the phone

## Making a spare phone the camera. The code is a QR code.

pairing-title = A phone as the camera
pairing-scan = Scan this with a spare phone on the same Wi-Fi.
pairing-feeding = ✓ A phone is the camera now.
pairing-qr = The code for the spare phone
pairing-warning = Whoever scans it can supply the camera’s picture, so show it to that phone only.
pairing-done = Done
pairing-this-device = Use this device instead

## Recording a game's pictures

recordings-title = Record a game
recordings-what = Keeps up to { $megabytes } MB of the camera’s still pictures, with what was read of them. The table is told. They may show a hand of cards, so you get the file once the game is over.
recordings-no-table = No table has the camera now.
recordings-size = { $megabytes } MB
recordings-start = Record this game
recordings-stop = Stop recording
recordings-download = Download
recordings-downloading = Downloading…
recordings-delete = Delete the recording of { $code }
recordings-delete-title = Delete this recording?
recordings-delete-confirm = Delete it for good

## On the spare phone, before its browser warns of the connection. Quote each browser's own words in your language.

lent-title = This phone as the camera
lent-no-code = Open Camera set-up on another device, and scan the code that it shows with this one.
lent-will-warn = Next, your browser will warn that the connection is not private. That is expected.
lent-why-it-warns = It lends its camera only to an encrypted page. The referee does its own encrypting, and no company vouches for it. The pictures go to the referee and nowhere else.
lent-android = On Android
lent-android-first = Tap “Advanced”.
lent-android-then = Tap “Proceed to { $host } (unsafe)”.
lent-iphone = On an iPhone
lent-iphone-first = Tap “Show Details”.
lent-iphone-then = Tap “visit this website”, then “Visit Website”.
lent-go-on = Go on to the warning
lent-no-way-on = If it offers no way on, open this page in Chrome or Safari itself, not in the scanner’s app.

## On the spare phone, while it is the camera

lent-preview = What the camera sees
lent-starting = Starting the camera. Allow it if the browser asks.
lent-restarting = Starting the camera again…
lent-feeding = ✓ The referee sees the table.
lent-no-answer = The referee does not answer. This phone keeps trying. If that lasts, check the Wi-Fi, and scan the code again.
lent-stop = Stop being the camera
lent-stopped = This phone has stopped being the camera.
lent-start-again = Start again
lent-not-allowed = This page may not use the camera. Allow it in the browser’s settings for this site, then start again.
lent-no-camera = This device has no camera.
lent-busy = The camera is busy. Close other apps that use it.
lent-old-browser = This browser cannot lend its camera. Use a recent Chrome or Safari.
# $cause is the browser's name for the error, and is not translated.
lent-not-started = The camera would not start ({ $cause }).
lent-dark = It is too dark. Switch on a lamp, and check that nothing covers the lens.
lent-glare = There is glare. Move the lamp to one side, or shade it.
# $size is in pixels, such as 640 × 360.
lent-coarse = This camera gives only { $size }. Keep it low, over a small table.
lent-keep-awake = Tap the screen to keep it on. If this stays, set the screen never to lock.
lent-tip-height = Prop the phone 70 to 100 cm above the table, looking straight down. A shelf or a lamp’s arm will do.
lent-tip-framing = Get every player’s cards into the picture, and little else. Camera set-up shows the picture too.
lent-tip-light = Light the table evenly from the side, so that no card shines.
lent-tip-power = Plug the phone in, lock its screen’s rotation, and leave this page open.

## Learning a real card during play

learning-another = It is another card
learning-describe = Describe the card
# The name of a card that was given none.
learning-unnamed = Card { $number }
learning-confirm = That is the card
learning-title = What is this card?
learning-none = No such card lies in a zone now.
learning-picture = A card in the { $zone } zone
learning-which = Which card
learning-unread = Unread
# $kind is a kind of card.
learning-new = New: { $kind }
learning-back = A plain back
# $side is what a two-sided card shows on its back, such as a weather. In the second, somebody has typed it.
learning-side = It shows { $side }
learning-typed-side = It shows “{ $side }”
learning-find = Or find it by name
learning-find-or-type = Or find it, or type what else it shows
learning-known = A card of the deck
# The name of a new deck.
learning-deck-name = { $game }, our box
learning-save = { $count ->
    [one] Save { $count } learnt card to “{ $deck }”
   *[other] Save { $count } learnt cards to “{ $deck }”
}
learning-saved = Saved to “{ $deck }”.
strange-reading = Reading a new card…
strange-value = { $label }: { $value }
strange-right = That’s right
strange-gone = That card has been named, or is out of sight.
strange-covered = Part of it is covered. Put it down by itself, and take your hand away.
strange-kind = Its kind
strange-side = Or it is a back that shows
strange-other-side = Something else that it shows
strange-it-is = It is: { $card }
strange-nothing = It counts for nothing: a back, a bill…
strange-amiss = It was read in the wrong places
strange-point-again = Point at its values again

## Teaching the camera the cards of a family's own box. A $card is a card's name.

owncards-printed = Cards: the printed deck
owncards-deck = Cards: { $deck }
owncards-taught = Cards: taught
owncards-unknown = Show the camera your cards
owncards-how = Only this once: lay one card of each type, and one face down, apart on the table.
owncards-check = Tap one that is wrong. Clear these cards off the table before you start.
owncards-teach = Teach the cards
owncards-teach-own = Teach our own box
owncards-teach-again = Teach them again
owncards-teach-one = { $card }: teach it
owncards-teach-one-again = { $card }: teach it again
owncards-use-deck = Use “{ $deck }”
owncards-use-printed = We use the cards that we printed
owncards-tap = Tap the { $card }
owncards-tap-back = Tap the face-down card
owncards-on-table = Card { $number } on the table
owncards-choose-again = { $card }: choose again
owncards-lay-clear = Is it missing here? Move it a little, clear of other cards, and take your hand away.
owncards-skip = Skip this one
owncards-save = Save these
owncards-whole-deck = { $count ->
    [one] The camera knows one of its cards.
   *[other] The camera knows { $count } of its cards.
}
owncards-first-night = Just play: a card that is new to the camera is read where it lies, and you confirm it. Our printed cards need nothing.
owncards-photograph = Photograph the whole box first
lent-by-name = Look for it at { $name }
