every-card-field-id = Kennung
every-card-field-name = Name
every-card-field-copies = Anzahl
