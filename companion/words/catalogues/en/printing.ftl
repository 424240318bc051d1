## On cards and zone strips, where there is little room

house-card-credit = House card by Tabletop Companion, not the publisher’s
print-strip-cards = Cards
print-centimetres = { $length } cm

## A printout as a whole

print-title = { $game }: cards and zone strips
print-margin = { $game }. Tabletop Companion’s own art, not the publisher’s. Print at actual size.
print-paper-unknown = The paper must be { $papers }.
print-nothing = { $game } has nothing to print.

## Its first page

print-contents = { $cards } cards and { $strips } zone strips, for { $paper } paper. Tabletop Companion’s own art, not the publisher’s.
print-check = Print this page first
print-check-how = Choose “Actual size” or 100%, never “Fit to page”. Then hold a ruler or a bank card against the shapes below. They should match to within a millimetre.
print-rest = Print the rest on matt card
print-two-sided = Print on both sides, flipping on the long edge. The empty pages keep each back behind its front.
print-one-sided = Print on one side. The backs stay plain.
print-rest-how = { $sides } Use 200 g/m² or heavier if your printer takes it: faces show through office paper, unless you sleeve each one in front of a spare playing card. Gloss can dazzle the camera.
print-cut = Cut along the grey lines
print-cut-how = Keep the white border round each black square. That square is how the camera tells one card from another, so do not write on it, and do not mix two printouts in one deck.
print-lay = Lay the strips under the camera
print-lay-how = Put them flat, wherever everyone can reach, on a plain surface darker than the cards. Cards go where a strip’s arrows point, no farther than the distance it gives. They may overlap while every black square and its white border still show.
print-ruler-cm = cm
print-ruler-inches = inches
print-bank-card = A bank card fits this outline exactly
print-bank-card-size = 85.6 × 54 mm

## The folded sign with QR codes that stands on the table

print-tent = Table tent
print-tent-wifi = First, join the Wi-Fi
print-tent-scan = Scan to play
print-tent-otherwise = If that does not answer

## The scale beside the thermometer’s LEDs

print-scale = Thermometer scale
print-scale-how = Thermometer scale. Print at actual size, cut it out, and punch a hole at each ring.
print-scale-calm = Calm
print-scale-warming = Warming
print-scale-danger = Danger
