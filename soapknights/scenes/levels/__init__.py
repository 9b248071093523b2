"""Choosing a level: the map of the river, the ducks' bath, and the player's own shelf."""
