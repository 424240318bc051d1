### Model-translated, and not reviewed by a native speaker.

## The fields that every card has

every-card-field-id = Kennung
every-card-field-name = Name
every-card-field-copies = Anzahl

## Decks

deck-our-box = Unser Spiel
deck-face-down = Verdeckt
deck-game-has-none = { $game } hat keine Kartensätze.
deck-unknown = Diesen Kartensatz gibt es nicht.
deck-none-called = { $count ->
    [0] Es gibt keinen Kartensatz „{ $name }“. Für dieses Spiel ist keiner gespeichert.
   *[other] Es gibt keinen Kartensatz „{ $name }“. Für dieses Spiel gespeichert: { $decks }.
}
deck-name-length = Der Name eines Kartensatzes ist eine Zeile mit 1 bis 60 Zeichen.
deck-name-taken = Dieses Spiel hat schon einen Kartensatz mit diesem Namen.
deck-too-many = Der Schiedsrichter speichert höchstens { $most } Kartensätze. Lösche zuerst einen.
deck-full = Ein Kartensatz fasst höchstens { $most } verschiedene Karten.
deck-game-full = Eine Partie fasst höchstens { $most } verschiedene Karten.
deck-count-differs = { $kind }: Die Schachtel enthält { $box }, dieser Kartensatz { $deck }.

## One card

deck-namesake = { $name } ({ $field }: { $value })
deck-namesake-numbered = { $name } ({ $number })
deck-kinds-are = { $game } hat diese Kartenarten: { $kinds }.
deck-no-such-kind = Diese Kartenart gibt es in diesem Spiel nicht.
deck-other-kind = Diese Karte gehört zu einer anderen Art.
deck-card-unnamed = Gib der Karte einen Namen.
deck-name-one-line = Ein Name ist eine Zeile ohne Steuerzeichen. Tippe ihn noch einmal.
deck-id-letters = Eine Kennung hat nur die Buchstaben a bis z, Ziffern und Bindestriche. Lass sie bei einer neuen Karte weg.
deck-id-reserved = Diese Kennung braucht der Schiedsrichter selbst. Lass sie weg, dann bekommt die Karte eine.
deck-id-taken = Eine andere Karte hat diese Kennung. Lass sie weg, dann bekommt diese eine eigene.
deck-card-not-counted = { $game } hat keine solche Karte, daher zählt der Schiedsrichter sie nicht.
deck-only-these-cards = { $game } hat nur diese Karten: { $cards }. Wähle eine aus dem Kartensatz.
deck-card-changed = „{ $card }“ wurde auf einem anderen Handy geändert. Schließe die Karte und öffne sie neu.

## The form for a card. `$field` is a label in quotation marks

deck-form-fill-in = Fülle { $field } aus.
deck-form-add-one = Füge unter { $field } mindestens einen Eintrag hinzu.
deck-form-number = Gib bei { $field } eine ganze Zahl von { $least } bis { $most } an.

## Teaching the camera what the cards look like

deck-photo-empty = Keine Karte gefunden. Lege sie einzeln auf einen einfarbigen Tisch und nimm jede ganz ins Bild.
deck-photo-crowded = Das sieht nach { $count } Karten aus, auf ein Foto passen aber { $most }. Wenn sie auf einer karierten Decke liegen, lege sie auf einen einfarbigen Tisch.
deck-too-many-waiting = Benenne oder verwirf zuerst die wartenden Karten.
deck-camera-in-use = Tisch { $code } hat die Kamera. Gib sie unter „Kamera einrichten“ frei oder nimm die deines Handys.
deck-picture-unknown = Dieses Bild gibt es nicht.
deck-picture-dealt-with = Dieses Bild ist schon erledigt.
deck-picture-shape = { $file } hat { $width } × { $height } Pixel und ist damit kein Kartenbild.
deck-no-such-card = Der Kartensatz hat keine solche Karte. Wähle eine der angebotenen.
deck-backs-plain = Bei { $game } zeigen die Rückseiten nichts.
deck-side-length = Sag in 1 bis { $most } Buchstaben, was diese Seite zeigt.
deck-side-is-a-card = Der Schiedsrichter würde „{ $word }“ für eine Karte halten. Wähle für diese Seite ein anderes Wort.
deck-card-out-of-sight = Diese Karte ist nicht mehr im Bild. Lege sie wieder hin.

## Reading the cards of a box

deck-spot-sentence = Ihr Text
deck-spot-item = { $list }, Nr. { $number }
deck-spot-part = { $list }, Nr. { $number }: { $part }
deck-spot-dealt-with = Das ist schon beantwortet.
deck-icon-unknown = Dieses Symbol gibt es nicht.
deck-icon-cannot-mean = { $field }: Dafür kann das Symbol nicht stehen. Wähle eine der Möglichkeiten.
deck-value-none = Nichts
deck-value-pair = { $first }: { $rest }
deck-worker-busy = Der Schiedsrichter ist mit anderen Fotos und Dateien beschäftigt. Versuche es gleich noch einmal.
deck-worker-stopped = Das Lesen ist abgebrochen oder hat zu lange gedauert. Das Gelesene bleibt erhalten. Versuche es noch einmal.

## A deck’s own file, and zips

deck-that-file = Diese Datei
deck-file-wrong = Das ist keine Kartensatz-Datei: Sie braucht eine { $file } von höchstens 2 MB.
deck-file-damaged = { $file } ist beschädigt: { $cause }.
deck-file-newer = Dieser Kartensatz stammt von einem neueren Tabletop Companion. Aktualisiere, um ihn zu öffnen.
deck-file-other-game = Dieser Kartensatz gehört zu einem Spiel, das dieser Schiedsrichter nicht kennt.
deck-file-twice = { $file } ist doppelt dabei. Behalte nur eine Datei.
deck-files-too-large = Diese Dateien sind entpackt größer als { $size } MB.
deck-zip-damaged = { $file } ist beschädigt oder nicht das, was der Name sagt.
deck-zip-locked = { $file } ist beschädigt oder mit einem Passwort gesperrt.
deck-zip-too-large = { $file } enthält entpackt mehr als { $size } MB oder { $files } Dateien.
deck-zip-path = { $file } enthält einen Pfad, der aus dem Ordner hinausführt: { $path }.
deck-zip-method = { $file } ist ungewöhnlich komprimiert. Packe die Dateien mit der Standardmethode neu.

## Spreadsheets. Their columns, sheets and choices are the same in every language, and arrive untranslated

deck-not-a-sheet = { $file } ist keine CSV-Datei, keine xlsx-Arbeitsmappe und kein Zip mit CSV-Dateien.
deck-not-csv = { $file } lässt sich nicht als CSV lesen.
deck-not-xlsx = { $file } ist keine xlsx-Arbeitsmappe oder ist beschädigt. Speichere sie neu oder als CSV.
deck-sheet-too-large = { $file } ist größer als { $size } MB.
deck-sheet-too-long = { $sheet } hat mehr als { $most } Zeilen.
deck-sheet-left-out = { $sheet } ist nach keiner Kartenart benannt und wurde ausgelassen.
deck-sheet-misnamed = „{ $name }“ ist nach keiner Kartenart von { $game } benannt. { $advice }
deck-sheet-only-header = { $sheet } hat nur eine Kopfzeile.
deck-sheet-no-header = { $sheet } hat keine Kopfzeile. Die erste Zeile muss die Spalten nennen: { $columns }.
deck-sheet-kind-twice = { $sheet } enthält eine Kartenart zum zweiten Mal: { $kind }. Behalte eine Datei je Art.
deck-sheets-empty = Keine Karten gefunden.
deck-sheets-advice = Schreibe für jede Karte eine Zeile unter die Kopfzeile, in einer Datei oder einem Blatt mit dem Namen ihrer Art: { $kinds }.
deck-kinds-unread = Diese standen in keiner Datei und bleiben, wie sie waren: { $kinds }.
deck-columns-absent = { $kind }: Ohne Spalte für { $columns } behalten die Karten dort ihre bisherigen Werte.
deck-pictures-orphaned = Diese hatten ein Bild und stehen in keiner Zeile: { $cards }. „Anlernen“ fragt, was ihre Bilder zeigen.

## A place in a spreadsheet, which the messages below take as `$where`

deck-at-sheet = { $file }, Blatt „{ $sheet }“
deck-at-row = { $sheet }, Zeile { $row }
deck-at-column = { $row }, Spalte „{ $column }“
deck-at-card = Karte „{ $card }“

## What is wrong there

deck-column-twice = { $where }: Sie kommt zweimal vor. Behalte eine.
deck-column-unknown = { $where }: Diese Spalte gibt es nicht. { $advice }
deck-column-left-out = { $where }: Der Schiedsrichter kennt sie nicht und hat sie ausgelassen.
deck-row-too-long = { $where }, Spalte { $column }: Diese Zeile ist länger als die Kopfzeile. Setze einen Namen mit Komma in Anführungszeichen.
deck-cell-empty = { $where }: Die Zelle ist leer. { $advice }
deck-cell-missing = { $where }: Die Spalte fehlt. { $advice }
deck-cell-will-not-do = { $where }: „{ $text }“ geht nicht. { $advice }
deck-cell-unknown = { $where }: „{ $text }“ ist unbekannt. { $advice }
deck-cell-unused = { $where }: „{ $type }“ braucht diese Zelle nicht. Leere sie oder ändere den Typ.
deck-cell-id-reserved = { $where }: Diese Kennung braucht der Schiedsrichter selbst. Leere die Zelle.
deck-cell-id-taken = { $where }: Die Kennung ist schon vergeben ({ $holder }). Leere die Zelle für eine andere Karte oder erhöhe dort die Anzahl.

## How to mend it, which the messages above take as `$advice`

deck-did-you-mean = Meintest du „{ $word }“?
deck-use-one-of = Nimm eines davon: { $words }.
deck-wants-name = Jede Karte braucht einen Namen.
deck-wants-number = Gib eine ganze Zahl von { $least } bis { $most } an.
deck-wants-columns = Ergänze die Spalten, die mit „{ $start }“ beginnen, wie in einer exportierten Tabelle.
deck-wants-text = Trage etwas ein.
deck-sheet-too-wide = { $sheet } hat mehr als { $most } Spalten.
deck-too-many-sheets = Der Schiedsrichter liest höchstens { $most } Tabellenblätter auf einmal. Lösche die Blätter ohne Karten.
deck-workbook-too-full = { $file } enthält mehr als { $most } Zellen, Werte und Formate. Kopiere die Karten in eine neue Arbeitsmappe oder speichere sie als CSV.
