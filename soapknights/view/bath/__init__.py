"""The bath that the ducks gather in."""
