"""`soapknights text`: a turn-based mode in the terminal."""

import importlib
import secrets

from soapknights.terminal.console import Console


def run(mode: str, seed: int | None) -> int:
    console = Console.standard()
    play = importlib.import_module(f"soapknights.terminal.{mode}").play
    try:
        play(console, secrets.randbits(32) if seed is None else seed)
    except EOFError:
        console.say("\nFarewell.")
    except KeyboardInterrupt:
        console.say("\nFarewell.")
        raise
    return 0
