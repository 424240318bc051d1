### Model-translated, and not reviewed by a native speaker.

## The list of decks

decks-title = Deine Kartensätze
decks-purpose = Trage die Karten deines eigenen Spiels ein und bring der Kamera bei, wie sie aussehen.
decks-new = Neuer Kartensatz
decks-new-title = Neuer Kartensatz: { $game }
decks-name = Sein Name
decks-first-name = Unser Spiel
decks-start-from = Zu Beginn
decks-from-nothing = Leer
decks-from-house = Der Haussatz
decks-create = Anlegen
decks-open-file = Kartensatz-Datei öffnen

## One deck

decks-tabs = Bereich
decks-tab-teach = Anlernen
decks-tab-cards = Karten
decks-tab-files = Dateien
decks-saving = Wird gespeichert …
decks-reading = Wird gelesen …
decks-progress = Fortschritt
decks-faces-taught = Angelernte Karten
decks-ways = Spielweisen mit diesem Kartensatz
decks-ways-empty = Spielweisen mit leerem Kartensatz
decks-way-ready = { $way }: bereit.
decks-way-ready-for = { $way }: bereit für bis zu { $most } Personen.
decks-way-not-yet = { $way }: noch nicht. { $why }

## Teach: photographs

decks-batch-how = Lege einige Karten offen aus, eine davon verdeckt. Sie dürfen sich berühren, wenn ein paar einzeln liegen. Etwa zwanzig passen auf ein Foto.
decks-photo-batch = Karten fotografieren
decks-use-camera = Kamera der Box nehmen
decks-cutting = Karten werden ausgeschnitten …
decks-found = { $cards } { $cards ->
    [one] Karte
   *[other] Karten
} gefunden, darunter { $faces } { $faces ->
    [one] neues Motiv
   *[other] neue Motive
}.
decks-pair-how = Zweiseitige Karten? Drehe jede an ihrem Platz um und fotografiere sie noch einmal, um die Seiten zuzuordnen.
decks-photo-sides = Rückseiten fotografieren
decks-batch-of-kind = Lege bis zu zwanzig Karten einer Art offen aus, mit etwas Tisch ringsum. Tippe dann auf ihre Art.
decks-photo-other = Rückseiten und anderes
decks-found-cards = { $cards ->
    [one] { $cards } Karte gefunden.
   *[other] { $cards } Karten gefunden. Liegen dort mehr, fotografiere die fehlenden einzeln.
}
decks-read-on = Weiterlesen
decks-faces-so-far = Verschiedene Karten mit Bild: { $taught }. Ohne Bild: { $untaught }. Fotografiert und noch nicht gespeichert: { $unsaved }.

## Teach: pointing at what a card prints, and naming its icons

decks-pointing = Zeigen
decks-pointing-left = { $kind }: noch höchstens { $count }
decks-same-places = Die Markierungen stimmen (von: { $kind })
decks-set-aside = Das ist etwas anderes
pointing-tap = Tippe auf der Karte auf: { $what }
pointing-card = Die Karte, auf die du zeigst
pointing-not-here = Nicht auf dieser Karte
pointing-on-none = Auf keiner
pointing-turn = Drehen
pointing-other-card = Karte { $number }
decks-icons = Symbole
decks-icons-left = Noch zu benennende Symbole: { $count }
icon-which = { $field }: Was ist das?
icon-picture = Das Symbol
icon-nothing = Es bedeutet nichts
icon-other-word = Oder ein anderes Wort
icon-name = Benennen

## Teach: looking over what was read

decks-review = Was gelesen wurde
decks-review-doubts = { $count ->
    [0] Nichts ist unsicher
    [one] { $count } Karte ist unsicher
   *[other] { $count } Karten sind unsicher
}
decks-second-thoughts = Eine frühere Antwort ändern
decks-point-again = Noch einmal zeigen: { $kind }
decks-odd = Das sieht anders aus als die übrigen Karten dieser Art: { $kind }.
decks-odd-is-one = Sie gehört dazu
decks-known = Der Kartensatz hat diese Karte und bekommt ihr Bild.
decks-save-all = { $count ->
    [one] { $count } Karte speichern
   *[other] { $count } Karten speichern
}
reading-doubt = { $field }: Was stimmt?
reading-other = Anderes …
reading-edit = Bearbeiten

## Teach: naming each picture. A “side” is the back of a two-sided card, which shows something to everyone

decks-say-each = Sag, was jedes Bild zeigt.
decks-name-this = Diese Karte benennen
decks-what-is-this = { $count ->
    [one] Was ist das? Noch { $count } Karte
   *[other] Was ist das? Noch { $count } Karten
}
decks-card-to-name = Die Karte, die benannt wird
decks-find = Im Kartensatz suchen
decks-card-of-deck = Eine Karte des Kartensatzes
decks-plain-back = Einfache Rückseite
decks-not-a-card = Keine Karte
decks-is-front = Es ist eine Vorderseite
decks-is-side = Rückseite, die etwas zeigt
decks-side-shows = Was sie zeigt
decks-side-other = Oder was sie sonst zeigt
decks-name-side = Diese Seite benennen
decks-copies-found = { $count } Exemplare gefunden.
decks-or-new = Oder eine neue Karte
decks-which-kind = Art
decks-save-card = Diese Karte speichern
decks-saved-as = Als „{ $name }“ gespeichert.
decks-thrown-out = Verworfen.
decks-undo = Rückgängig

## Teach: the check at the end

decks-check = Probe
decks-check-title = Mach die Probe
decks-check-how = Zeig eine beliebige Karte und sieh, wie sie erkannt wird.
decks-photo-card = Eine Karte fotografieren
decks-comparing = Karten werden verglichen …
decks-look-alike = Die Kamera kann „{ $one }“ und „{ $other }“ nicht unterscheiden und wird nachfragen. Wenn sie verschieden sind, fotografiere sie noch einmal aus der Nähe.
decks-none-alike = Keine zwei Bilder sehen für die Kamera gleich aus.
decks-sees = Der Schiedsrichter sieht
decks-sees-nothing = Keine Karte, die er kennt.
decks-unsure = { $name } (unsicher)
decks-done = Fertig

## Cards

decks-differences = ⚠ Abweichungen von der Anleitung: { $count }
decks-kind = { $kind } ({ $count })
decks-backs = Rückseiten ({ $count })
decks-add-card = Karte hinzufügen
decks-new-card = Neu: { $kind }
card-form-not-yet = Noch nicht. { $why }
decks-save = Speichern
decks-remove = Entfernen
decks-remove-card = Karte entfernen
decks-rename-picture = Bild neu benennen
decks-forget-picture = Bild vergessen

## Files

decks-sheets = Tabellen
decks-sheets-how = Herunterladen, ausfüllen und wieder hochladen. Eine Datei ersetzt die Karten der Arten, die sie enthält. Die Spaltennamen bleiben englisch.
decks-xlsx = Excel-Arbeitsmappe
decks-csv = CSV-Dateien
decks-upload = Tabelle hochladen
decks-file-is-in = { $file } ist eingelesen.
decks-share = Sichern oder teilen
decks-share-what = Eine Datei mit allen Karten und Bildern.
decks-download = Kartensatz-Datei herunterladen
decks-delete = Diesen Kartensatz löschen
decks-delete-note = Gespeicherte Partien behalten ihre eigenen Karten.
decks-delete-confirm = Endgültig löschen
