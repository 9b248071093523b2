"""How the Quest goes over many seeds: `python -m tests.balance.quest [SEEDS]`."""

import sys
from collections import Counter
from collections.abc import Callable, Sequence
from copy import deepcopy
from dataclasses import dataclass, field
from itertools import product
from statistics import mean

from soapknights.battle.choices import Choice, Outcome, Refused
from soapknights.battle.heroes import CLASSES, Kin
from soapknights.quest.quest import Quest
from tests.balance.quest_policies import Sensible
from tests.quest.shortcuts import win

SEEDS = 200
MOST_STEPS = 5000
HEROES = tuple(product(CLASSES, Kin))
Policy = Callable[[Quest], Choice]
Lineup = Callable[[int], Sequence[tuple[str, Kin]]]  # the heroes for a seed


def alone(kind: str, kin: Kin) -> Lineup:
    return lambda _: [(kind, kin)]


def mixed(size: int) -> Lineup:
    """Another party for each seed, out of all that can be made from the nine heroes."""
    parties = list(product(HEROES, repeat=size))
    return lambda seed: parties[seed * 151 % len(parties)]


LINEUPS = {f"{kin.title()} {kind}": alone(kind, kin) for kind, kin in HEROES} | {
    "Parties of two": mixed(2),
    "Parties of three": mixed(3),
}


def begin(lineup: Lineup, seed: int) -> Quest:
    return Quest.begin([CLASSES[kind](kin=kin) for kind, kin in lineup(seed)], seed)


@dataclass
class Tally:
    runs: int = 0
    battles: list[int] = field(default_factory=list)  # in each run that was won
    turns: dict[str, list[int]] = field(default_factory=dict)  # in each fight won, by its kind
    falls: Counter[str] = field(default_factory=Counter)  # by the kind of fight

    @property
    def win_rate(self) -> float:
        return len(self.battles) / self.runs

    @property
    def ordinary(self) -> list[int]:
        return self.turns["wilds"] + self.turns["guards"]

    @property
    def brisk(self) -> float:
        """The share of ordinary fights that last from 2 to 5 turns."""
        return mean(2 <= turns <= 5 for turns in self.ordinary)

    def play(self, quest: Quest, policy: Policy) -> None:
        for _ in range(MOST_STEPS):
            battle, kind = quest.state.battle, quest.challenge.kind if quest.challenge else "wilds"
            events = quest.take(choice := policy(quest))
            assert not any(isinstance(event, Refused) for event in events), choice
            if battle and battle.outcome is Outcome.WON:
                self.turns.setdefault(kind, []).append(battle.round)
            if quest.outcome is not Outcome.UNDECIDED:
                break
        else:
            raise AssertionError(f"seed {quest.state.seed} is stuck in {quest.state.place}")
        self.runs += 1
        if quest.outcome is Outcome.WON:
            self.battles.append(quest.state.battles)
        else:
            self.falls[kind] += 1


def simulate(lineup: Lineup, policy: Policy, seeds: int = SEEDS) -> Tally:
    tally = Tally()
    for seed in range(seeds):
        tally.play(begin(lineup, seed), policy)
    return tally


def at_the_dragon(lineup: Lineup, policy: Policy, seed: int) -> Quest:
    """As well off as that policy could arrive: every fight on the way is handed to it."""
    quest = begin(lineup, seed)
    while not (quest.challenge and quest.challenge.kind == "dragon"):
        if quest.state.battle:
            win(quest)
        else:
            quest.take(policy(quest))
    for hero in quest.state.party.heroes:
        hero.health, hero.mana = hero.max_health, hero.max_mana
    return quest


def against_the_dragon(lineup: Lineup, policy: Policy, seeds: int = SEEDS) -> Tally:
    tally = Tally()
    for seed in range(seeds):
        tally.play(at_the_dragon(lineup, policy, seed), policy)
    return tally


def _row(name: str, tally: Tally) -> str:
    turns = (mean(tally.turns.get(kind, [0])) for kind in ("wilds", "guards", "warden", "dragon"))
    battles = tally.battles or [0]
    cells = (
        name,
        f"{tally.win_rate:.0%}",
        f"{mean(battles):.0f} ({min(battles)}-{max(battles)})",
        *(f"{each:.1f}" for each in turns),
        f"{tally.brisk:.0%}",
        ", ".join(f"{kind} {count}" for kind, count in tally.falls.most_common()),
    )
    return f"| {' | '.join(cells)} |"
