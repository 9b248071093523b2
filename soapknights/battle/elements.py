"""Fire counters Earth, Earth counters Wind, Wind counters Water, and Water counters Fire."""

from enum import StrEnum

from soapknights.battle import tuning
from soapknights.language import N_, NP_, _, pgettext


class Element(StrEnum):
    FIRE = "fire"
    EARTH = "earth"
    WIND = "wind"
    WATER = "water"

    @property
    def label(self) -> str:
        return pgettext("element", ELEMENT_LABELS[self])

    @property
    def counters(self) -> "Element":
        ring = list(Element)
        return ring[(ring.index(self) + 1) % len(ring)]


ELEMENT_LABELS = {
    Element.FIRE: NP_("element", "Fire"),
    Element.EARTH: NP_("element", "Earth"),
    Element.WIND: NP_("element", "Wind"),
    Element.WATER: NP_("element", "Water"),
}

_STRONG = {
    Element.FIRE: N_("Fire is strong against Earth."),
    Element.EARTH: N_("Earth is strong against Wind."),
    Element.WIND: N_("Wind is strong against Water."),
    Element.WATER: N_("Water is strong against Fire."),
}
_WEAK = {
    Element.FIRE: N_("Fire is weak against Water."),
    Element.EARTH: N_("Earth is weak against Fire."),
    Element.WIND: N_("Wind is weak against Earth."),
    Element.WATER: N_("Water is weak against Wind."),
}


def advantage(attacker: Element | None, defender: Element | None) -> float:
    """The multiplier on damage from one to the other."""
    if attacker and attacker.counters is defender:
        return tuning.COUNTERING
    if defender and defender.counters is attacker:
        return tuning.COUNTERED
    return 1


def match_up(mine: Element | None, theirs: Element | None) -> str:
    """In words, or nothing if neither has the advantage."""
    if mine and theirs and advantage(mine, theirs) != 1:
        return _((_STRONG if advantage(mine, theirs) > 1 else _WEAK)[mine])
    return ""
