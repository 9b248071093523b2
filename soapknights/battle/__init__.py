"""The turn-based rules. Like the platformer's they touch nothing outside, and need no pygame."""
