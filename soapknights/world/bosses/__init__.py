"""Enemies with phases, a deck of attacks and a health bar."""
