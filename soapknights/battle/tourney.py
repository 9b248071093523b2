"""The Tourney: a puzzle of whom to fight first."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import permutations

from soapknights.battle.choices import Choice, Event, Outcome, Told, Tone, Words, refusal_of, say
from soapknights.battle.dice import Dice


@dataclass(frozen=True)
class Fighter:
    name: str
    picture: str
    life: int
    power: int


Roster = tuple[Fighter, ...]

# Each of these wins by taking the lowest power first, and loses by taking the highest first.
STANDARD: Roster = (
    Fighter("Scrubs", "assassin", 33, 45),
    Fighter("Crumb", "goblin", 49, 31),
    Fighter("Sir Lather", "knight", 148, 5),
    Fighter("Old Suds", "wizard", 167, 4),
)
_ENTRANTS = (
    *((fighter.name, fighter.picture) for fighter in STANDARD),
    ("Rattles", "skeleton"),
    ("Count Damp", "vampire"),
    ("Flint", "guard_dwarf_earth"),
    ("Zephyr", "guard_elf_wind"),
)


@dataclass(frozen=True)
class Struck(Event):
    """One blow. The fighters are given by their place in the roster."""

    attacker: int
    target: int
    damage: int
    life: int
    told: Words

    def words(self) -> Words:
        return self.told


class Tourney:
    def __init__(self, roster: Sequence[Fighter] = STANDARD) -> None:
        if not len(roster) == len({f.life for f in roster}) == len({f.power for f in roster}) > 1:
            raise ValueError(
                "a roster needs two or more fighters, no two sharing a life or a power"
            )
        self.roster = tuple(roster)
        self.lives = [fighter.life for fighter in roster]
        self.champion: int | None = None
        self.defender: int | None = None
        self.attacks = 0

    @property
    def is_standard(self) -> bool:
        return self.roster == STANDARD

    @property
    def power(self) -> int:
        """The champion's, which grows by its starting value with every attack."""
        return 0 if self.champion is None else self.roster[self.champion].power * (self.attacks + 1)

    @property
    def waiting(self) -> list[int]:
        """Who may still be picked."""
        return [
            n
            for n, life in enumerate(self.lives)
            if life > 0 and n not in (self.champion, self.defender)
        ]

    @property
    def outcome(self) -> Outcome:
        if self.champion is not None and self.lives[self.champion] <= 0:
            return Outcome.LOST
        return Outcome.UNDECIDED if self.waiting or self.defender is not None else Outcome.WON

    def choices(self) -> list[Choice]:
        if self.outcome is not Outcome.UNDECIDED:
            return []
        if self.defender is not None:
            return [
                Choice(
                    "attack", label="Attack", about=say((f"{self.power} damage", Tone.DAMAGE), ".")
                )
            ]
        verb = "champion" if self.champion is None else "challenge"
        return [
            Choice(
                verb,
                "",
                n,
                verb.title(),
                self.roster[n].name,
                say(f"Life {self.lives[n]}, power {self.roster[n].power}."),
            )
            for n in self.waiting
        ]

    def take(self, choice: Choice) -> list[Event]:
        if refused := refusal_of(choice, self.choices()):
            return refused
        if choice.target is None:
            return self._attack()
        name = self.roster[choice.target].name
        if choice.verb == "champion":
            self.champion = choice.target
            return [Told(say(f"{name} is your champion."))]
        self.defender = choice.target
        return [Told(say(f"{name} steps into the lists."))]

    def _attack(self) -> list[Event]:
        champion, defender = self.champion, self.defender
        assert champion is not None and defender is not None
        events = [self._strike(champion, defender, self.power, "strikes")]
        self.attacks += 1
        if self.lives[defender] > 0:
            events.append(self._strike(defender, champion, self.roster[defender].power, "counters"))
        else:
            self.defender = None
            events.append(Told(say(f"{self.roster[defender].name} is out.")))
        if self.outcome is not Outcome.UNDECIDED:
            fate = "wins the Tourney!" if self.outcome is Outcome.WON else "is beaten."
            events.append(Told(say(f"{self.roster[champion].name} {fate}")))
        return events

    def _strike(self, attacker: int, target: int, damage: int, verb: str) -> Event:
        self.lives[target] = max(self.lives[target] - damage, 0)
        told = say(
            f"{self.roster[attacker].name} {verb} for ", (f"{damage} damage", Tone.DAMAGE), "."
        )
        return Struck(attacker, target, damage, self.lives[target], told)


def play_out(roster: Roster, champion: int, order: Sequence[int]) -> Tourney:
    tourney = Tourney(roster)
    tourney.take(Choice("champion", target=champion))
    for enemy in order:
        tourney.take(Choice("challenge", target=enemy))
        while tourney.defender is not None and tourney.outcome is Outcome.UNDECIDED:
            tourney.take(Choice("attack"))
    return tourney


def new_draw(seed: int) -> Roster:
    """A roster in which every fighter has an order that wins and an order that loses."""
    dice = Dice(f"tourney/{seed}")
    entrants = dice.shuffled(_ENTRANTS)[: len(STANDARD)]
    while True:
        # Near the standard's shape, since few rosters picked at large make a fair puzzle.
        figures = [
            (
                round(each.life * (0.6 + 0.8 * dice.roll())),
                round(each.power * (0.6 + 0.9 * dice.roll())),
            )
            for each in dice.shuffled(STANDARD)
        ]
        roster = tuple(Fighter(*who, *what) for who, what in zip(entrants, figures, strict=True))
        distinct = all(len(set(column)) == len(roster) for column in zip(*figures, strict=True))
        if distinct and all(_is_a_puzzle(roster, champion) for champion in range(len(roster))):
            return roster


def _is_a_puzzle(roster: Roster, champion: int) -> bool:
    others = [n for n in range(len(roster)) if n != champion]
    outcomes = {play_out(roster, champion, order).outcome for order in permutations(others)}
    return outcomes == {Outcome.WON, Outcome.LOST}
