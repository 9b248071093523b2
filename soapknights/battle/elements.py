"""Fire counters Earth, Earth counters Wind, Wind counters Water, and Water counters Fire."""

from enum import StrEnum

from soapknights.battle import tuning


class Element(StrEnum):
    FIRE = "fire"
    EARTH = "earth"
    WIND = "wind"
    WATER = "water"

    @property
    def counters(self) -> "Element":
        ring = list(Element)
        return ring[(ring.index(self) + 1) % len(ring)]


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
        return f"{mine.title()} is {'strong' if strong else 'weak'} against {theirs.title()}."
    return ""
