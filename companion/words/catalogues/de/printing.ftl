house-card-credit = Hauskarte von Tabletop Companion, nicht vom Verlag
