"""Pools: where their water lies, how it is drawn, and what disturbs it."""
