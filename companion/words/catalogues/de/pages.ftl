clause-type = Was es bewirkt
no-choice = Keine
