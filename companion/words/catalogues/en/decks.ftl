every-card-field-id = Id
every-card-field-name = Name
every-card-field-copies = Copies
