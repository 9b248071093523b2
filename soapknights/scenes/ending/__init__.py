"""The true ending: its films, the totals, and the order in which they come."""
