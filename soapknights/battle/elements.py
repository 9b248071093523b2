"""Fire counters Earth, Earth counters Wind, Wind counters Water, and Water counters Fire."""

from enum import StrEnum

from soapknights.battle import tuning
from soapknights.language import N_


class Element(StrEnum):
    FIRE = "fire"
    EARTH = "earth"
    WIND = "wind"
    WATER = "water"

    @property
    def label(self) -> str:
        return ELEMENT_LABELS[self]

    @property
    def counters(self) -> "Element":
        ring = list(Element)
        return ring[(ring.index(self) + 1) % len(ring)]


ELEMENT_LABELS = {
    Element.FIRE: N_("Fire"),
    Element.EARTH: N_("Earth"),
    Element.WIND: N_("Wind"),
    Element.WATER: N_("Water"),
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
        strong = advantage(mine, theirs) > 1
        return f"{mine.label} is {'strong' if strong else 'weak'} against {theirs.label}."
    return ""
