"""Reads every card of a kind at the places that its owner pointed at on one. All of it is slow work."""
