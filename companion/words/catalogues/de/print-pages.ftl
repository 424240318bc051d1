### Model-translated, and not reviewed by a native speaker.

print-page-unmarked = Ohne Marker: größere Bilder, aber die Kamera muss die Karten erst lernen
print-page-backs = Rückseiten, zum beidseitigen Drucken
print-page-misaligned = Wenn die Seiten nicht aufeinanderpassen
print-page-measure = Drucke das Testblatt beidseitig, und gib die zwei Zahlen ein, die es zeigt.
print-page-test = { $paper ->
    [letter] Testblatt, US Letter
   *[a4] Testblatt, A4
}
print-page-x = X, in mm
print-page-y = Y, in mm
print-page-too-far = X und Y müssen zwischen -{ $limit } und { $limit } liegen.
