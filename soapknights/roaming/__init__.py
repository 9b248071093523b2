"""Joins the platformer to the Quest: walking up to something is choosing it."""
