"""`soapknights text`: a turn-based mode in the terminal."""

import importlib
import secrets
import sys

from soapknights import paths
from soapknights.language import ENGLISH, _, use
from soapknights.storage.settings import glance_at_settings, language_of
from soapknights.terminal.console import Console


def run(mode: str, seed: int | None, language: str | None = None) -> int:
    console = Console.standard()
    use(language or _usual_language())
    play = importlib.import_module(f"soapknights.terminal.{mode}").play
    try:
        play(console, secrets.randbits(32) if seed is None else seed)
    except EOFError:
        console.say("\n" + _("Farewell."))
    except KeyboardInterrupt:
        console.say("\n" + _("Farewell."))
        raise
    return 0


def _usual_language() -> str:
    """What is piped may be read by a program, which expects English."""
    if not sys.stdout.isatty():
        return ENGLISH
    try:
        return language_of(glance_at_settings(paths.user_folder()))
    except ImportError:  # Only pygame-ce can name the system's, and these modes run without it.
        return ENGLISH
