"""The scene manager, and one file for each screen."""
