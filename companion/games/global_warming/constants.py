"""The rulebook's numbers."""

# Raised when one of our rulings changes. A stored game keeps the rulings that it began under.
EDITION = 2

PLAYERS = range(2, 5)
TARGETS = {2: 30, 3: 25, 4: 20}  # the happiness that wins, by number of players

DRUMS = (30, 60, 100)
SECOND_DRUM_LOSSES = (5, 3, 1, 0)  # of happiness, from the worst polluter down
CULPRIT_PENALTY = 5

CARDS_IN_BOX = 90
EVENTS_IN_BOX = 4
OIL_IN_BOX = 60
RIGS_IN_BOX = 5  # of each colour; one of them marks its owner's money

START_MONEY = 5
START_HAND = 5
DRAWN = 3
DISCARDED = 2
HAND_LIMIT = 7
DIE = (1, 2, 3, 4, 5, 6)
