### Model-translated, and not reviewed by a native speaker.

## On cards and zone strips, where there is little room

house-card-credit = Karte von Tabletop Companion, nicht vom Verlag
print-strip-cards = Karten
print-centimetres = { $length } cm

## A printout as a whole

print-title = { $game }: Karten und Zonenstreifen
print-margin = { $game }. Eigene Bilder von Tabletop Companion, nicht vom Verlag. In Originalgröße drucken.
print-paper-unknown = Das Papier muss { $papers } sein.
print-nothing = Für { $game } gibt es nichts zu drucken.

## Its first page

print-contents = { $cards } Karten und { $strips } Zonenstreifen, für das Format { $paper }. Eigene Bilder von Tabletop Companion, nicht vom Verlag.
print-check = Drucke zuerst diese Seite
print-check-how = Wähle „Tatsächliche Größe“ oder 100 %, nie „An Seite anpassen“. Halte dann ein Lineal oder eine Bankkarte an die Formen unten. Sie sollten auf einen Millimeter genau passen.
print-rest = Drucke den Rest auf matten Karton
print-two-sided = Drucke beidseitig, über die lange Kante gewendet. Die leeren Seiten halten jede Rückseite hinter ihrer Vorderseite.
print-one-sided = Drucke einseitig. Die Rückseiten bleiben leer.
print-rest-how = { $sides } Nimm 200 g/m² oder mehr, wenn dein Drucker das kann: Durch Büropapier scheinen die Karten durch, außer du steckst jede vor einer übrigen Spielkarte in eine Hülle. Glanz kann die Kamera blenden.
print-cut = Schneide an den grauen Linien
print-cut-how = Lass den weißen Rand um jedes schwarze Quadrat stehen. An diesem Quadrat unterscheidet die Kamera die Karten. Schreibe also nicht darauf, und mische nicht zwei Ausdrucke in einem Kartensatz.
print-lay = Lege die Streifen unter die Kamera
print-lay-how = Lege sie flach und für alle erreichbar auf eine einfarbige Fläche, die dunkler ist als die Karten. Karten kommen dorthin, wohin die Pfeile eines Streifens zeigen, höchstens so weit weg wie angegeben. Sie dürfen sich überlappen, solange jedes schwarze Quadrat mit seinem weißen Rand zu sehen ist.
print-ruler-cm = cm
print-ruler-inches = Zoll
print-bank-card = Eine Bankkarte passt genau in diesen Umriss
print-bank-card-size = 85,6 × 54 mm

## The folded sign with QR codes that stands on the table

print-tent = Tischaufsteller
print-tent-wifi = Zuerst ins WLAN
print-tent-scan = Scannen und spielen
print-tent-otherwise = Falls das nicht klappt

## The scale beside the thermometer’s LEDs

print-scale = Thermometerskala
print-scale-how = Thermometerskala. In Originalgröße drucken, ausschneiden und jeden Ring lochen.
print-scale-calm = Ruhig
print-scale-warming = Erwärmung
print-scale-danger = Gefahr
