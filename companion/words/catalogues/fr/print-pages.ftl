### Model-translated, and not reviewed by a native speaker.

print-page-unmarked = Sans marqueurs : images plus grandes, mais la caméra doit apprendre les cartes
print-page-backs = Dos des cartes, pour imprimer en recto verso
print-page-misaligned = Si les deux faces sont décalées
print-page-measure = Imprimez la feuille de test en recto verso, et saisissez les deux nombres qu’elle indique.
print-page-test = { $paper ->
    [letter] Test, US Letter
   *[a4] Test, A4
}
print-page-x = X, en mm
print-page-y = Y, en mm
print-page-too-far = X et Y doivent être entre -{ $limit } et { $limit }.
