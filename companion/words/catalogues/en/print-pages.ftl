### The home page’s sheet for choosing a printout.

print-page-unmarked = No markers: larger pictures, but the camera must be taught the cards
print-page-backs = Card backs, for printing on both sides
print-page-misaligned = If the two sides do not line up
print-page-measure = Print the test sheet on both sides, and enter the two numbers that it shows.
print-page-test = { $paper ->
    [letter] Test sheet, Letter
   *[a4] Test sheet, A4
}
print-page-x = X, in mm
print-page-y = Y, in mm
print-page-too-far = X and Y must be from -{ $limit } to { $limit }.
