"""The battle screen, and the Arena's two modes."""
