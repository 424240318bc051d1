house-card-credit = House card by Tabletop Companion, not the publisher’s
