"""The tools for the game's catalogues. docs/languages.md says how they are used."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
FOLDER = ROOT / "soapknights" / "locale"
TEMPLATE = FOLDER / "soapknights.pot"
