clause-type = Mitä se tekee
no-choice = Ei mitään
