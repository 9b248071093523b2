"""Shows the Fatberg, which is too large for a painter alone."""
