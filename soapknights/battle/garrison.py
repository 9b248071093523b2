"""The castle's guards and its four Wardens."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

from soapknights.battle import tuning
from soapknights.battle.dice import Dice
from soapknights.battle.elements import Element
from soapknights.battle.enemy import Enemy, needs_mending
from soapknights.battle.heroes import Kin
from soapknights.battle.moves import Move
from soapknights.language import N_


@dataclass(eq=False)
class Guard(Enemy):
    """Its race sets its health and damage. It has one element, and its race's trick."""

    id, title = "guard", N_("Guard")
    stats = tuning.GUARD
    farewell = "drops its weapon and goes for a bath."

    race: Kin = Kin.HUMAN

    def equip(self) -> None:
        self.name = f"{self.race.label} {self.title}"
        self.scaled(*tuning.KINS[self.race])

    @property
    def look(self) -> str:
        return f"guard_{self.race}_{self.element}"

    def next_move(self, dice: Dice, side: Sequence[Enemy]) -> Move:
        if self.race is Kin.DWARF and not self.turns % tuning.DIG_IN_EVERY:
            return Move("Shield Wall", guards=tuning.BRACE)
        if self.race is Kin.ELF and self.turns % 2 and needs_mending(side):
            return Move("First Aid", 0, "defend", mends=tuning.MENDING, poise=tuning.POISE)
        # They take it in turns, so that one Defend always answers a round.
        if self.turns % tuning.CHARGE_EVERY == (side.index(self) + 1) % tuning.CHARGE_EVERY:
            return Move("Charge", tuning.CHARGE, charged=True)
        return Move("Attack")


class Warden(Enemy):
    """A mini-boss that goes round a pattern of its own."""

    id, title = "warden", N_("Warden")
    stats = tuning.WARDEN
    boss = True
    farewell = "gives up its element!"
    keeps: ClassVar[Element]
    pattern: ClassVar[tuple[Move, ...]]

    def equip(self) -> None:
        self.name, self.element = f"{self.keeps.label} {self.title}", self.keeps

    @property
    def look(self) -> str:
        return f"{self.keeps}_warden"

    def next_move(self, dice: Dice, side: Sequence[Enemy]) -> Move:
        return self.pattern[self.turns % len(self.pattern)]


def _special(name: str, power: float) -> Move:
    return Move(name, power, "special", tuning.WARDEN_MOVE_COST, everyone=True, charged=True)


class FireWarden(Warden):
    """Stokes itself for a turn, and then bursts."""

    keeps = Element.FIRE
    pattern = (
        Move("Cinder", tuning.CINDER),
        Move("Stoke", 0, "charge"),
        _special("Blowout", tuning.BLOWOUT),
    )


class EarthWarden(Warden):
    """Hides behind its arms, and crushes armour."""

    keeps = Element.EARTH
    pattern = (
        Move("Bulwark", 0, "defend", guards=tuning.BRACE),
        Move("Punch", tuning.PUNCH),
        Move("Punch", tuning.PUNCH, guards=tuning.BRACE),
        replace(
            _special("Landslide", tuning.LANDSLIDE), everyone=False, wear=tuning.LANDSLIDE_WEAR
        ),
    )


class WindWarden(Warden):
    """Hits twice, which gets round a guard, blows mana away, and veers to another element."""

    keeps = Element.WIND
    pattern = (
        Move("Talons", tuning.TALONS, hits=2),
        _special("Whirlwind", tuning.WHIRLWIND),
        Move("Gale", tuning.GALE, "special", everyone=True, shifts=True, saps=tuning.GALE_SAP),
    )


class WaterWarden(Warden):
    """Comes as a wave, and then ebbs and heals, unless it is rushed."""

    keeps = Element.WATER
    pattern = (
        Move("Bite", tuning.BITE),
        _special("Wave", tuning.WAVE),
        Move("Ebb", 0, "defend", mends=tuning.EBB_HEALING, poise=tuning.EBB_POISE),
    )


WARDENS = {kind.keeps: kind for kind in (FireWarden, EarthWarden, WindWarden, WaterWarden)}
