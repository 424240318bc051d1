clause-type = Effet
no-choice = Aucun
