"""The Quest's screens."""
