"""Draws the game."""
