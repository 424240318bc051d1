## Devices. A $cause is what the system or a library said, and is not translated. Nor are commands and settings.

device-camera = Camera
device-buzzer = Buzzer
device-thermometer = Thermometer
# A small board on USB, with lights, a buzzer and a button for each seat.
device-unit = Table unit
device-recording = Recording
box-not-installed = Only an installed box can be powered off from here. Stop the referee with Ctrl-C.

## The buzzer and the thermometer

part-on-unit = { $part ->
    [buzzer] The buzzer is on the table unit.
   *[thermometer] The thermometer is on the table unit.
}
part-switched-off = { $part ->
    [buzzer] The buzzer is switched off in the configuration file.
   *[thermometer] The thermometer is switched off in the configuration file.
}
part-no-pins = { $part ->
    [buzzer] This computer has no GPIO pins, so the table screen stands in for the buzzer.
   *[thermometer] This computer has no GPIO pins, so the table screen stands in for the thermometer.
}
# $pins is one number, or a list of them.
part-set-up = { $part ->
    [buzzer] The buzzer is set up on GPIO { $pins }.
   *[thermometer] The thermometer is set up on GPIO { $pins }.
}
part-failed = { $part ->
    [buzzer] The buzzer on GPIO { $pins } failed ({ $cause }); stop any other program that uses the pins, or choose others in the configuration file.
   *[thermometer] The thermometer on GPIO { $pins } failed ({ $cause }); stop any other program that uses the pins, or choose others in the configuration file.
}
gpio-no-library = lgpio is missing; run sudo apt install python3-lgpio and make the virtual environment with --system-site-packages.
gpio-no-pipe = lgpio could not make its pipe; start from a folder that you can write to.
gpio-not-opened = The GPIO chip would not open ({ $cause }); join the gpio group, or set gpio.chip to the number that gpiodetect shows beside pinctrl.
# $factory is the name of a driver, such as pigpio.
gpio-factory-failed = The { $factory } pins failed ({ $cause }); unset GPIOZERO_PIN_FACTORY.

## The table unit. A $port is a name such as /dev/ttyACM0.

unit-switched-off = The table unit is switched off in the configuration file.
unit-searching = Looking for a table unit.
unit-none = No table unit is plugged in.
unit-answers = The table unit answers on { $port }.
unit-lost = The table unit stopped answering; check its cable.
unit-no-firmware = The Pico on { $port } does not answer as a table unit; run companion firmware.
unit-other-version = The table unit speaks version { $theirs } and this referee { $ours }; run companion firmware.
unit-port-forbidden = { $port } may not be opened; run sudo usermod -aG dialout $USER and log in again.
unit-port-missing = There is no { $port }; plug the table unit in, or set unit.port to "auto".
unit-port-busy = { $port } is in use; stop the referee or editor that has it.
unit-port-failed = { $port } failed ({ $cause }); close any program that uses it, and plug it in again.

## Cameras. A $camera is one of the first two, and starts its sentence. A $size is in pixels, such as 640 × 360.

camera-pi = The Pi camera
camera-webcam = Webcam { $number }
camera-switched-off = The camera is switched off; use a spare phone, or start with --camera auto.
camera-none-found = No camera was found; plug one in, use a spare phone, or tap the cards in.
camera-untried = { $camera } is tried when a game needs it.
camera-working = { $camera } is working at { $size }.
camera-failed = { $camera } failed ({ $cause }); check its cable.
camera-stopped = { $camera } stopped and is being restarted; check its cable.
camera-hung = { $camera } stopped answering and is being restarted; check its cable.
camera-not-started = { $camera } could not be started ({ $cause }); close other programs.
camera-no-picture = { $camera } gives no picture; check its cable and close programs that use it.
camera-webcam-not-opened = { $linux ->
    [yes] { $camera } would not open; plug it in, close other programs that use it, or join the video group.
   *[no] { $camera } would not open; plug it in, close other programs that use it, or allow camera access in the privacy settings.
}
camera-pi-no-library = picamera2 is missing ({ $cause }); run sudo apt install python3-picamera2 and make the virtual environment with --system-site-packages.
camera-pi-wrong-numpy = picamera2 was built for another numpy; run pip install "numpy<2" "opencv-python-headless<4.12".
camera-pi-not-found = No Pi camera was found; switch the Pi off and reseat the ribbon at both ends.
camera-pi-not-opened = The Pi camera would not open ({ $cause }); close other programs that use it.
video-playing = The video { $file } stands in for the camera.
video-ended = The video { $file } has ended on its last frame.

## A phone as the camera

phone-page-title = Phone camera
phone-is-camera = A phone is the camera.
phone-is-camera-at = A phone is the camera, at { $size }.
phone-missing = The phone that is the camera has stopped sending. Wake it, and open its camera page again.
phone-another = Another phone is the camera. Stop it there, and this one takes over.
phone-not-paired = This phone is not the referee’s camera. Scan the code in Camera set-up again.
phone-wrong-port = This port serves only the phone camera’s page.
phone-no-port = No port is free on { $host } for a phone’s camera. Close other programs.
phone-key-not-stored = The phone’s key could not be stored: { $cause }.
phone-key-not-deleted = The phone’s key could not be deleted: { $cause }.
phone-certificate-not-stored = The phone camera’s certificate could not be stored: { $cause }.
# A frame is one picture that the phone sends.
frame-too-large = A frame may have { $megapixels } megapixels at most.
frame-not-jpeg = A frame must be a JPEG picture.
frame-too-small = A frame of { $size } pixels is too small or too narrow to show a table.

## Photos. A $name is the first message here, or names a file. It starts its sentence.

picture-that-photo = That photo
picture-empty = { $name } is empty.
picture-heic = { $name } is a HEIC picture. Save it as JPEG or PNG.
picture-too-large = { $name } is larger than the limit of { $megapixels } megapixels. Take it at the camera’s normal size.
picture-unknown-format = { $name } is not a JPEG, PNG, WebP or BMP picture.
picture-damaged = { $name } is damaged or cut short.
# The faces of cards.
picture-no-faces = There are no faces to look for.

## What the camera tells a table. A $zone is a zone's name as printed on its strip, and $zones is a list of them.

camera-unknown-card = The camera does not know a card in the { $zone } zone.
camera-strange-cards = { $count ->
    [one] A card is new to the camera.
   *[other] { $count } cards are new to the camera.
}
camera-not-against-the-clock = Cards are named once the clock has stopped.
camera-card-named-already = Somebody has just named that card.
camera-no-strips = The camera sees no zone strips. Lay them flat under it, or tap in the moves.
camera-strips-hidden = { $count ->
    [one] The camera cannot see the { $zones } strip. Uncover it, or move it into view.
   *[other] The camera cannot see the { $zones } strips. Uncover them, or move them into view.
}
camera-zones-covered = Something is in the camera’s way at { $zones }.
camera-area-strip-hidden = The camera cannot see the { $zone } strip. Lay it above the cards.
camera-reader-failed = The camera’s reader failed and is starting again. Taps still work.
camera-starting = The camera is starting. Try again.
camera-not-for-that = This table cannot use the camera for that. Take a photo with your phone.
camera-not-whole-table = The camera does not watch the whole table in this way of playing.
camera-deck-is-chosen-first = In { $game }, the deck is chosen when the table is opened.
# “sightings” is a field's name in a request, and $faces is a list of ids.
sightings-unknown-face = sightings: the faces are { $faces }.
sightings-one-card-twice = sightings: one card cannot be two faces.
sightings-card-gone = The card for “{ $card }” has left the camera’s sight. Lay it down again.

## Camera set-up

setup-no-cards = No card is in view. Lay a few apart, out to where each player’s cards will lie.
setup-no-strips = No zone strip can be read. Lay the strips flat in view, lower the camera, or check its focus.
setup-dark = It is too dark. Switch on a lamp.
setup-glare = There is glare. Move the lamp to one side, or shade it.
setup-too-small = Cards look too small. Lower the camera to { $percent }% of its height.
setup-blurred = The picture is blurred. Set camera.focus to the camera’s height in companion.toml.
setup-zone-cut-off = The { $zone } zone runs out of the picture. Move its strip, or raise the camera.
setup-nothing-open = Table { $code } is playing { $game }, which has no open zones to show. Free the camera to see its picture.
# These three stand in for a card's name, in a list or on the card's picture.
seen-face-down = Face down
seen-withheld = Secret card
seen-unread = Unread card

## Recording a game's pictures

recording-runs = The owner is recording the camera’s pictures of this game.
recording-started = The owner is recording the camera’s pictures. They may show a hand of cards.
recording-game-over = That game is over, so there is nothing left to record.
recording-of-demo = A demonstration has no real camera to record.
recording-refused = { $full ->
    [limit] This game cannot be recorded: its limit is { $megabytes } MB or { $pictures } pictures.
   *[disk] This game cannot be recorded: the disk is nearly full.
}
recording-not-started = The recording could not be started.
recording-not-started-because = The recording could not be started: { $cause }.
recording-stopped = The recording has stopped.
recording-stopped-full = { $full ->
    [limit] The recording has stopped: its limit is { $megabytes } MB or { $pictures } pictures.
   *[disk] The recording has stopped: the disk is nearly full.
}
recording-stopped-by-disk = The recording has stopped: the disk refused it ({ $cause }).
recording-not-deleted = The recording could not be deleted: { $cause }.
recording-not-yet = A recording may show a hand of cards, so it is given out once the game is over.
recording-none = Nothing was recorded of that game.
gpio-no-header = No GPIO chip is labelled as a Raspberry Pi’s header; set gpio.chip to the number that gpiodetect shows beside pinctrl.
picture-too-large-unless-jpeg = { $name } is larger than the limit of { $megapixels } megapixels. Save it as an ordinary JPEG, which may have { $jpeg }.
camera-and-libcamera = { $problem } libcamera said: { $said }
