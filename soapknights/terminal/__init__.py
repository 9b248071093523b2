"""The text face of the turn-based modes."""
