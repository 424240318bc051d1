"""What follows an action in a refereed game.

The id of a `manual` card's question counts the chores that wait, and stored games cite it. So a card must
keep the number of chores that it has.
"""
