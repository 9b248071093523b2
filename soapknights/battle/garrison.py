"""The castle's guards and its four Wardens."""

from dataclasses import dataclass
from typing import ClassVar

from soapknights.battle import tuning
from soapknights.battle.dice import Dice
from soapknights.battle.elements import Element
from soapknights.battle.enemies import Enemy, Move
from soapknights.battle.heroes import Kin
from soapknights.language import N_


@dataclass(eq=False)
class Guard(Enemy):
    """Its race sets its health and damage. It has one element, and only attacks."""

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

    def next_move(self, dice: Dice) -> Move:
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

    def next_move(self, dice: Dice) -> Move:
        return self.pattern[self.turns % len(self.pattern)]


class FireWarden(Warden):
    """Stokes itself for a turn, and then bursts."""

    keeps = Element.FIRE
    pattern = (
        Move("Cinder", tuning.CINDER),
        Move("Stoke", 0, "charge"),
        Move("Blowout", tuning.BLOWOUT, "special", tuning.WARDEN_MOVE_COST, everyone=True),
    )


class EarthWarden(Warden):
    """Hides behind its arms, and crushes armour."""

    keeps = Element.EARTH
    pattern = (
        Move("Bulwark", 0, "defend", guards=tuning.BULWARK_GUARD),
        Move("Punch", tuning.PUNCH),
        Move(
            "Landslide",
            tuning.LANDSLIDE,
            "special",
            tuning.WARDEN_MOVE_COST,
            wear=tuning.LANDSLIDE_WEAR,
        ),
    )


class WindWarden(Warden):
    """Hits twice, which gets round a guard, and blows mana away."""

    keeps = Element.WIND
    pattern = (
        Move("Talons", tuning.TALONS, hits=2),
        Move("Gale", tuning.GALE, "special", tuning.GALE_COST, everyone=True, saps=tuning.GALE_SAP),
    )


class WaterWarden(Warden):
    """Ebbs and heals, and comes back as a wave."""

    keeps = Element.WATER
    pattern = (
        Move("Bite", tuning.BITE),
        Move("Wave", tuning.WAVE, "special", tuning.WARDEN_MOVE_COST, everyone=True),
        Move("Ebb", 0, "defend", mends=tuning.EBB_HEALING),
    )


WARDENS = {kind.keeps: kind for kind in (FireWarden, EarthWarden, WindWarden, WaterWarden)}
