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
from soapknights.language import N_, NP_

_GUARD_NAMES = {
    Kin.ELF: N_("Elf Guard"),
    Kin.HUMAN: N_("Human Guard"),
    Kin.DWARF: N_("Dwarf Guard"),
}
_WARDEN_NAMES = {
    Element.FIRE: N_("Fire Warden"),
    Element.EARTH: N_("Earth Warden"),
    Element.WIND: N_("Wind Warden"),
    Element.WATER: N_("Water Warden"),
}


@dataclass(eq=False)
class Guard(Enemy):
    """Its race sets its health and damage. It has one element, and its race's trick."""

    id, title = "guard", "Guard"
    stats = tuning.GUARD
    farewell = N_("{name} drops its weapon and goes for a bath.")

    race: Kin = Kin.HUMAN

    def equip(self) -> None:
        self.name = _GUARD_NAMES[self.race]
        self.scaled(*tuning.KINS[self.race])

    @property
    def look(self) -> str:
        return f"guard_{self.race}_{self.element}"

    def next_move(self, dice: Dice, side: Sequence[Enemy]) -> Move:
        if self.race is Kin.DWARF and not self.turns % tuning.DIG_IN_EVERY:
            return Move(NP_("move", "Shield Wall"), guards=tuning.BRACE)
        if self.race is Kin.ELF and self.turns % 2 and needs_mending(side):
            return Move(
                NP_("move", "First Aid"), 0, "defend", mends=tuning.MENDING, poise=tuning.POISE
            )
        # They take it in turns, so that one Defend always answers a round.
        if self.turns % tuning.CHARGE_EVERY == (side.index(self) + 1) % tuning.CHARGE_EVERY:
            # Translators: a rush at a hero.
            return Move(NP_("move", "Charge"), tuning.CHARGE, charged=True)
        return Move(NP_("move", "Attack"))


class Warden(Enemy):
    """A mini-boss that goes round a pattern of its own."""

    id, title = "warden", N_("Warden")
    stats = tuning.WARDEN
    boss = True
    farewell = N_("{name} gives up its element!")
    keeps: ClassVar[Element]
    pattern: ClassVar[tuple[Move, ...]]

    def equip(self) -> None:
        self.name, self.element = _WARDEN_NAMES[self.keeps], self.keeps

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
        Move(NP_("move", "Cinder"), tuning.CINDER),
        # Translators: the Fire Warden feeds its own fire.
        Move(NP_("move", "Stoke"), 0, "charge"),
        # Translators: a burst of fire.
        _special(NP_("move", "Blowout"), tuning.BLOWOUT),
    )


class EarthWarden(Warden):
    """Hides behind its arms, and crushes armour."""

    keeps = Element.EARTH
    pattern = (
        Move(NP_("move", "Bulwark"), 0, "defend", guards=tuning.BRACE),
        Move(NP_("move", "Punch"), tuning.PUNCH),
        Move(NP_("move", "Punch"), tuning.PUNCH, guards=tuning.BRACE),
        replace(
            _special(NP_("move", "Landslide"), tuning.LANDSLIDE),
            everyone=False,
            wear=tuning.LANDSLIDE_WEAR,
        ),
    )


class WindWarden(Warden):
    """Hits twice, which gets round a guard, blows mana away, and veers to another element."""

    keeps = Element.WIND
    pattern = (
        Move(NP_("move", "Talons"), tuning.TALONS, hits=2),
        _special(NP_("move", "Whirlwind"), tuning.WHIRLWIND),
        Move(
            NP_("move", "Gale"),
            tuning.GALE,
            "special",
            everyone=True,
            shifts=True,
            saps=tuning.GALE_SAP,
        ),
    )


class WaterWarden(Warden):
    """Comes as a wave, and then ebbs and heals, unless it is rushed."""

    keeps = Element.WATER
    pattern = (
        Move(NP_("move", "Bite"), tuning.BITE),
        _special(NP_("move", "Wave"), tuning.WAVE),
        # Translators: the Water Warden draws back like the tide, and heals.
        Move(NP_("move", "Ebb"), 0, "defend", mends=tuning.EBB_HEALING, poise=tuning.EBB_POISE),
    )


WARDENS = {kind.keeps: kind for kind in (FireWarden, EarthWarden, WindWarden, WaterWarden)}
