"""Draws a World, and turns its events into particles, shake and sound."""
