every-card-field-id = Tunnus
every-card-field-name = Nimi
every-card-field-copies = Kappaleita
