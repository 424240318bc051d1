every-card-field-id = Identifiant
every-card-field-name = Nom
every-card-field-copies = Exemplaires
