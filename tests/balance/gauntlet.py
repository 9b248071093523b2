"""How the Gauntlet goes over many seeds: `python -m tests.balance.gauntlet [SEEDS]`."""

import sys
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from random import Random
from statistics import mean

from soapknights.battle.choices import Choice, Outcome
from soapknights.battle.gauntlet import LOCATIONS, Gauntlet
from soapknights.battle.heroes import CLASSES, Player
from tests.balance import policies

SEEDS = 1000
ACTIONS = ("light", "heavy", "defend", "heal", "special", "strike", "skip", "item")
BOONS = ("flask", "repair", "sharpen")
Policy = Callable[[Gauntlet, Random], Choice]


def sensible(gauntlet: Gauntlet, _: Random, boon: str = "") -> Choice:
    """With `boon`, it picks that one whenever it can."""
    if not gauntlet.resting:
        return policies.sensible(gauntlet.battle)
    open_now = {choice.subject: choice for choice in gauntlet.choices() if not choice.refusal}
    return open_now.get(boon) or open_now[_wanted_boon(gauntlet)]


def _wanted_boon(gauntlet: Gauntlet) -> str:
    hero = gauntlet.hero
    if gauntlet.stage == len(LOCATIONS) - 2:  # The Dragon is next.
        if hero.armor.durability <= hero.armor.max_durability / 3:
            return "repair"
        if hero.health < hero.max_health * 0.8:
            return "flask"
    return "sharpen"


def at_random(gauntlet: Gauntlet, chance: Random) -> Choice:
    return policies.at_random(gauntlet.choices(), chance)


@dataclass
class Tally:
    runs: int
    wins: int = 0
    taken: Counter[str] = field(default_factory=Counter)  # actions and boons
    turns: list[list[int]] = field(default_factory=lambda: [[] for _ in LOCATIONS])  # fights won

    @property
    def win_rate(self) -> float:
        return self.wins / self.runs


def simulate(kind: type[Player], policy: Policy, seeds: int = SEEDS) -> Tally:
    tally = Tally(seeds)
    for seed in range(seeds):
        gauntlet, chance = Gauntlet(kind(), seed), Random(seed)
        while gauntlet.outcome is Outcome.UNDECIDED:
            choice = policy(gauntlet, chance)
            tally.taken[choice.subject if gauntlet.resting else choice.verb] += 1
            gauntlet.take(choice)
            if gauntlet.battle.outcome is Outcome.WON:
                tally.turns[gauntlet.stage].append(gauntlet.battle.round)
        tally.wins += gauntlet.outcome is Outcome.WON
    return tally


def _report(kind: type[Player], seeds: int) -> None:
    tally, chancy = simulate(kind, sensible, seeds), simulate(kind, at_random, seeds)
    print(f"{kind.__name__}: sensible {tally.win_rate:.1%}, random {chancy.win_rate:.1%}")
    fights = (
        f"{location.enemy.__name__} {mean(turns):.1f} ({min(turns)}-{max(turns)})"
        for location, turns in zip(LOCATIONS, tally.turns, strict=True)
        if turns
    )
    print("  turns:", ", ".join(fights))
    for names in (ACTIONS, BOONS):
        print("  a run:", ", ".join(f"{name} {tally.taken[name] / seeds:.2f}" for name in names))
    rates = {boon: simulate(kind, partial(sensible, boon=boon), seeds).win_rate for boon in BOONS}
    print("  one boon only:", ", ".join(f"{boon} {rate:.1%}" for boon, rate in rates.items()))


if __name__ == "__main__":
    for each in CLASSES.values():
        _report(each, int(sys.argv[1]) if sys.argv[1:] else SEEDS)
