"""The best results in the Arena, kept in the progress file."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from soapknights.storage.document import Data, Document
from soapknights.storage.files import expect

if TYPE_CHECKING:  # Only then, or every launch would load the battle rules.
    from soapknights.battle.gauntlet import Gauntlet
    from soapknights.battle.tourney import Tourney

_DRAW = "tourney/draw/life"


def check_arena(data: Data) -> None:
    for value in expect(data.get("arena", {}), dict, "arena").values():
        expect(value, int, "an Arena result")


class ArenaBests:
    def __init__(self, document: Document) -> None:
        self._document = document

    def add_gauntlet(self, gauntlet: Gauntlet) -> None:
        """After any of its fights."""
        kind = type(gauntlet.hero).__name__
        self._keep(f"gauntlet/{kind}/fights", gauntlet.fights_won, max)
        if gauntlet.outcome == "won":
            self._keep(f"gauntlet/{kind}/turns", gauntlet.turns, min)

    def add_tourney(self, tourney: Tourney) -> None:
        if tourney.outcome == "won" and tourney.champion is not None:
            name = tourney.roster[tourney.champion].name
            key = f"tourney/{name}/life" if tourney.is_standard else _DRAW
            self._keep(key, tourney.lives[tourney.champion], max)

    def gauntlet_best(self, kind: str) -> str:
        """In words, or nothing."""
        turns, fights = self._get(f"gauntlet/{kind}/turns"), self._get(f"gauntlet/{kind}/fights")
        if turns is not None:
            return f"won in {turns} turns"
        return "" if fights is None else f"fights won: {fights}"

    def tourney_best(self, name: str | None) -> str:
        """For a standard fighter, or with None, for any drawn roster."""
        life = self._get(f"tourney/{name}/life" if name else _DRAW)
        return "" if life is None else f"won with {life} life"

    def _get(self, key: str) -> int | None:
        value: int | None = self._document.data.get("arena", {}).get(key)
        return value

    def _keep(self, key: str, value: int, better: Callable[[int, int], int]) -> None:
        def change(data: Data) -> None:
            results = data.setdefault("arena", {})
            results[key] = better(results.get(key, value), value)

        self._document.change(change)
