"""The best results in the Arena, kept in the progress file."""

from __future__ import annotations

from typing import TYPE_CHECKING

from soapknights.language import _, ngettext
from soapknights.storage.document import Data, Document
from soapknights.storage.files import expect

if TYPE_CHECKING:  # Only then, or every launch would load the battle rules.
    from soapknights.battle.gauntlet import Gauntlet
    from soapknights.battle.tourney import Tourney

_DRAW = "draw"
_BETTER = {"fights": max, "turns": min, "life": max}
# Results that the first release stored are under these words, and still count.
_WORDS = {
    "knight": "Knight",
    "wizard": "Wizard",
    "assassin": "Assassin",
    "scrubs": "Scrubs",
    "crumb": "Crumb",
    "sir_lather": "Sir Lather",
    "old_suds": "Old Suds",
}


def check_arena(data: Data) -> None:
    for value in expect(data.get("arena", {}), dict, "arena").values():
        expect(value, int, "an Arena result")


class ArenaBests:
    def __init__(self, document: Document) -> None:
        self._document = document

    def add_gauntlet(self, gauntlet: Gauntlet) -> None:
        """After any of its fights."""
        self._keep("gauntlet", gauntlet.hero.id, "fights", gauntlet.fights_won)
        if gauntlet.outcome == "won":
            self._keep("gauntlet", gauntlet.hero.id, "turns", gauntlet.turns)

    def add_tourney(self, tourney: Tourney) -> None:
        if tourney.outcome == "won" and tourney.champion is not None:
            who = tourney.roster[tourney.champion].id if tourney.is_standard else _DRAW
            self._keep("tourney", who, "life", tourney.lives[tourney.champion])

    def gauntlet_best(self, kind: str) -> str:
        """For a class's id: in words, or nothing."""
        turns, fights = self._get("gauntlet", kind, "turns"), self._get("gauntlet", kind, "fights")
        if turns is not None:
            return ngettext("won in {turns} turn", "won in {turns} turns", turns).format(
                turns=turns
            )
        return "" if fights is None else _("fights won: {fights}").format(fights=fights)

    def tourney_best(self, fighter: str | None) -> str:
        """For a standard fighter's id, or with None, for any drawn roster."""
        life = self._get("tourney", fighter or _DRAW, "life")
        if life is None:
            return ""
        return ngettext("won with {life} life", "won with {life} life", life).format(life=life)

    def _get(self, mode: str, who: str, figure: str) -> int | None:
        results: dict[str, int] = self._document.data.get("arena", {})
        keys = [f"{mode}/{each}/{figure}" for each in (who, _WORDS.get(who, who))]
        return _BETTER[figure]((results[key] for key in keys if key in results), default=None)

    def _keep(self, mode: str, who: str, figure: str, value: int) -> None:
        def change(data: Data) -> None:
            results, key = data.setdefault("arena", {}), f"{mode}/{who}/{figure}"
            results[key] = _BETTER[figure](results.get(key, value), value)

        self._document.change(change)
