"""The window, input, audio and loaded images."""
