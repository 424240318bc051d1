### Model-translated, and not reviewed by a native speaker.

print-page-unmarked = Ei tunnisteita: isommat kuvat, mutta kortit on opetettava kameralle
print-page-backs = Selkäpuolet kaksipuoliseen tulostukseen
print-page-misaligned = Jos puolet eivät osu kohdakkain
print-page-measure = Tulosta testiarkki kaksipuolisena ja anna sen näyttämät kaksi lukua.
print-page-test = { $paper ->
    [letter] Testiarkki, US Letter
   *[a4] Testiarkki, A4
}
print-page-x = X, mm
print-page-y = Y, mm
print-page-too-far = X:n ja Y:n on oltava välillä -{ $limit } ja { $limit }.
