"""Soap Knights. The four names below are the public interface; every submodule is internal."""

import os

# Importing pygame prints a banner, which would spoil the commands' JSON output.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
