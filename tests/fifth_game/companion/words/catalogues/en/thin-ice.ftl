thin-ice-blurb = One more fish. What could go wrong?
thin-ice-field-thickness = Thickness of the ice
thin-ice-thermometer = Cracks

## The game

thin-ice-catches = { $fish ->
    [one] { $who } goes for one fish.
   *[other] { $who } goes for { $fish } fish.
}
thin-ice-cracks = The ice cracks by { $roll }.
thin-ice-falls = { $who } falls in.
thin-ice-stopped = Everyone goes home dry.
thin-ice-not-your-turn = Wait for your turn.
thin-ice-line-fish = Fish
thin-ice-line-fell = Fell in

## The pages

thin-ice-catch = Catch { $fish }
thin-ice-aim = The aim
thin-ice-hint = Each fish is a point, and cracks the ice. Whoever breaks it loses five.
