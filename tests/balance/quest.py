"""How the Quest goes over many seeds: `python -m tests.balance.quest [SEEDS]`."""

import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import product
from statistics import mean

from soapknights.battle.choices import Choice, Outcome, Refused
from soapknights.battle.heroes import CLASSES, Kin
from soapknights.quest import merchant
from soapknights.quest.quest import Quest
from tests.balance.quest_policies import Sensible
from tests.quest.shortcuts import win

SEEDS = 200
MOST_STEPS = 5000
STALEMATE = 150  # turns of one battle, after which the Quest counts as lost
HEROES = tuple(product(CLASSES, Kin))
Policy = Callable[[Quest], Choice]
Lineup = Callable[[int], Sequence[tuple[str, Kin]]]  # the heroes for a seed


def alone(kind: str, kin: Kin) -> Lineup:
    return lambda _: [(kind, kin)]


def mixed(size: int) -> Lineup:
    """Another party for each seed, out of all that can be made from the nine heroes."""
    parties = list(product(HEROES, repeat=size))
    return lambda seed: parties[seed * 151 % len(parties)]


LINEUPS = {f"{kin.label} {CLASSES[kind].title}": alone(kind, kin) for kind, kin in HEROES} | {
    "Parties of two": mixed(2),
    "Parties of three": mixed(3),
}
MISER = Sensible(spends=False)
ONE_RULE = Sensible(thinks=False)
DEPRIVED = {verb: Sensible(without=verb) for verb in ("heavy", "defend", "special", "item")}
THOUGHT = {
    "Thinks": Sensible(),
    "Fights by one rule": ONE_RULE,
    **{f"Thinks, without {verb.title()}": policy for verb, policy in DEPRIVED.items()},
}
OTHER_WAYS = {
    "Enters the Castle as soon as it can": Sensible(castle_level=0),
    "Makes one move in five at random": Sensible(slips=0.2),
    "Buys nothing": MISER,
    **{f"No weapon but the {kind.name}": Sensible((kind.id,)) for kind in merchant.WEAPONS},
}


def begin(lineup: Lineup, seed: int) -> Quest:
    return Quest.begin([CLASSES[kind](kin=kin) for kind, kin in lineup(seed)], seed)


@dataclass
class Tally:
    runs: int = 0
    battles: list[int] = field(default_factory=list)  # in each run that was won
    turns: dict[str, list[int]] = field(default_factory=dict)  # in each fight won, by its kind

    @property
    def win_rate(self) -> float:
        return len(self.battles) / self.runs

    @property
    def ordinary(self) -> list[int]:
        return self.turns["wilds"] + self.turns.get("guards", [])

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
            if quest.outcome is not Outcome.UNDECIDED or (battle and battle.round > STALEMATE):
                break
        else:
            raise AssertionError(f"seed {quest.state.seed} is stuck in {quest.state.place}")
        self.runs += 1
        if quest.outcome is Outcome.WON:
            self.battles.append(quest.state.battles)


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


def _row(name: str, tally: Tally, *more: str) -> str:
    kinds = ("wilds", "guards", "warden", "dragon")
    battles = tally.battles
    cells = (
        name,
        f"{tally.win_rate:.1%}",
        f"{mean(battles):.0f} ({min(battles)}-{max(battles)})" if battles else "-",
        *(f"{mean(tally.turns[kind]):.1f}" if kind in tally.turns else "-" for kind in kinds),
        f"{tally.brisk:.0%}",
        *more,
    )
    return f"| {' | '.join(cells)} |"


def _report(seeds: int) -> None:
    columns = "Wins | Battles | Wilds | Guards | Warden | Dragon | 2 to 5 turns"
    print(f"| Party | {columns} | Miser beats the Dragon |")
    for name, lineup in LINEUPS.items():
        miser = against_the_dragon(lineup, MISER, seeds // 4)
        print(_row(name, simulate(lineup, Sensible(), seeds), f"{miser.win_rate:.0%}"), flush=True)
    print(f"\n| A lone hero who... | {columns} |")
    for name, policy in THOUGHT.items():
        print(_row(name, simulate(mixed(1), policy, seeds)), flush=True)
    for name, policy in OTHER_WAYS.items():
        print(_row(name, simulate(mixed(1), policy, seeds // 4)), flush=True)


if __name__ == "__main__":
    _report(int(sys.argv[1]) if sys.argv[1:] else SEEDS)
