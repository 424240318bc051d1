house-card-credit = Carte maison de Tabletop Companion, pas celle de l’éditeur
