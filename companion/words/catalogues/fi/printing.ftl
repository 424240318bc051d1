house-card-credit = Tabletop Companionin oma kortti, ei julkaisijan
