"""The map of the river, and the knight who walks it."""
