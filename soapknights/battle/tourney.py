"""The Tourney: a puzzle of whom to fight first."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import permutations

from soapknights.battle import amounts
from soapknights.battle.choices import (
    Choice,
    Event,
    Outcome,
    Told,
    Words,
    phrase,
    refusal_of,
    say,
)
from soapknights.battle.dice import Dice
from soapknights.language import N_, _


@dataclass(frozen=True)
class Fighter:
    id: str
    name: str
    picture: str
    life: int
    power: int
    holder: bool = False  # of the title: to be beaten, and not to be picked as champion

    @property
    def label(self) -> str:
        return _(self.name)


Roster = tuple[Fighter, ...]

# Each of these wins by taking the lowest power first, and loses by taking the highest first.
STANDARD: Roster = (
    # Translators: a fighter's name: an assassin. Make up soapy ones, of at most 13 letters.
    Fighter("scrubs", N_("Scrubs"), "assassin", 33, 45),
    # Translators: a fighter's name: a goblin, who was a baker.
    Fighter("crumb", N_("Crumb"), "goblin", 49, 31),
    # Translators: a fighter's name: a knight.
    Fighter("sir_lather", N_("Sir Lather"), "knight", 148, 5),
    # Translators: a fighter's name: a wizard.
    Fighter("old_suds", N_("Old Suds"), "wizard", 167, 4),
)
_ENTRANTS = (
    *((fighter.id, fighter.name, fighter.picture) for fighter in STANDARD),
    # Translators: a fighter's name: a skeleton.
    ("rattles", N_("Rattles"), "skeleton"),
    # Translators: a fighter's name: a vampire.
    ("count_damp", N_("Count Damp"), "vampire"),
    # Translators: a fighter's name: a dwarf.
    ("flint", N_("Flint"), "guard_dwarf_earth"),
    # Translators: a fighter's name: an elf.
    ("zephyr", N_("Zephyr"), "guard_elf_wind"),
)
_PICKS = {"champion": N_("Champion"), "challenge": N_("Challenge")}
# Lives and powers that a draw strays from, found by search. The last of each holds the title.
_MODELS = (
    ((64, 33), (94, 19), (102, 20), (187, 32)),
    ((66, 10), (68, 9), (134, 5), (96, 42)),
    ((29, 37), (31, 35), (87, 11), (155, 25)),
    ((81, 22), (90, 18), (95, 17), (138, 44)),
    ((35, 15), (49, 10), (58, 8), (235, 9)),
    ((21, 36), (28, 34), (165, 5), (150, 24)),
    ((57, 23), (82, 8), (137, 7), (120, 45)),
    ((36, 30), (86, 10), (93, 11), (204, 23)),
)
_STEPS_IN_A_DRAW = 56
_LONGEST_STEP = 1.3  # the most that one step multiplies or divides a life or a power by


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
        if not _is_valid(roster):
            raise ValueError("a roster needs two or more fighters, with unlike lives and powers")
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
        placed = (self.champion, self.defender)
        return [place for place, life in enumerate(self.lives) if life and place not in placed]

    @property
    def outcome(self) -> Outcome:
        if self.champion is not None and not self.lives[self.champion]:
            return Outcome.LOST
        return Outcome.UNDECIDED if self.waiting or self.defender is not None else Outcome.WON

    def choices(self) -> list[Choice]:
        if self.outcome is not Outcome.UNDECIDED:
            return []
        if self.defender is not None:
            about = say(amounts.damage(self.power), ".")
            # Translators: a button, in the Tourney.
            return [Choice("attack", label=_("Attack"), about=about)]
        return [self._pick(place) for place in self.waiting]

    def _pick(self, place: int) -> Choice:
        verb, fighter = "champion" if self.champion is None else "challenge", self.roster[place]
        about = phrase(_("Life {life}, power {power}."), life=fighter.life, power=fighter.power)
        refusal = ""
        if fighter.holder and self.champion is None:
            refusal = _("{name} holds the title. Pick a challenger.").format(name=fighter.label)
            about += say(" ", _("Holds the title."))
        return Choice(verb, "", place, _(_PICKS[verb]), fighter.label, about, refusal=refusal)

    def take(self, choice: Choice) -> list[Event]:
        if refused := refusal_of(choice, self.choices()):
            return refused
        if choice.target is None:
            return self._attack()
        name = self.roster[choice.target].label
        if choice.verb == "champion":
            self.champion = choice.target
            return [Told(phrase(_("{name} is your champion."), name=name))]
        self.defender = choice.target
        # Translators: the lists are the field of a tournament.
        return [Told(phrase(_("{name} steps into the lists."), name=name))]

    def play_out(self, champion: int, order: Sequence[int]) -> Outcome:
        """A whole game at once, with nothing told."""
        self.champion = champion
        for defender in order:
            while self.lives[defender] and self.lives[champion]:
                self._exchange(champion, defender)
        return self.outcome

    def _exchange(self, champion: int, defender: int) -> None:
        lives = self.lives
        lives[defender] = max(lives[defender] - self.power, 0)
        self.attacks += 1
        if lives[defender]:
            lives[champion] = max(lives[champion] - self.roster[defender].power, 0)

    def _attack(self) -> list[Event]:
        champion, defender, power = self.champion, self.defender, self.power
        assert champion is not None and defender is not None
        self._exchange(champion, defender)
        events = [self._struck(champion, defender, power, _("{name} strikes for {damage}."))]
        if self.lives[defender]:
            counters = _("{name} counters for {damage}.")
            events.append(self._struck(defender, champion, self.roster[defender].power, counters))
        else:
            self.defender = None
            events.append(Told(phrase(_("{name} is out."), name=self.roster[defender].label)))
        if self.outcome is not Outcome.UNDECIDED:
            won = self.outcome is Outcome.WON
            fate = _("{name} wins the Tourney!") if won else _("{name} is beaten.")
            events.append(Told(phrase(fate, name=self.roster[champion].label)))
        return events

    def _struck(self, attacker: int, target: int, damage: int, sentence: str) -> Event:
        told = phrase(sentence, name=self.roster[attacker].label, damage=amounts.damage(damage))
        return Struck(attacker, target, damage, self.lives[target], told)


def new_draw(seed: int) -> Roster:
    """Three challengers who can each win, but not by taking the lowest power or life first.

    Few rosters picked at large are such, so it strays from one that is in small steps, and keeps
    only those that leave it so. No search has found four who are all such champions: the
    strongest wins in any order, and so he holds the title.
    """
    dice = Dice(f"tourney/{seed}")
    scale, (*challengers, holder) = dice.pick((1, 2)), dice.pick(_MODELS)
    models = (*dice.shuffled(challengers), holder)
    roster = tuple(
        Fighter(*entrant, model[0] * scale, model[1] * scale, model is holder)
        for entrant, model in zip(dice.shuffled(_ENTRANTS), models, strict=False)
    )
    for step in range(_STEPS_IN_A_DRAW):
        strayed = _strayed(roster, step % len(roster), dice)
        if _is_valid(strayed) and all(_is_a_puzzle(strayed, n) for n in range(len(challengers))):
            roster = strayed
    return roster


def _strayed(roster: Roster, place: int, dice: Dice) -> Roster:
    old, factor = roster[place], _LONGEST_STEP ** (2 * dice.roll() - 1)
    if dice.chance(0.5):
        new = replace(old, life=round(old.life * factor))
    else:
        new = replace(old, power=round(old.power * factor))
    return (*roster[:place], new, *roster[place + 1 :])


def _is_valid(roster: Sequence[Fighter]) -> bool:
    lives, powers = {each.life for each in roster}, {each.power for each in roster}
    return len(roster) == len(lives) == len(powers) > 1 and min(*lives, *powers) > 0


def _is_a_puzzle(roster: Roster, champion: int) -> bool:
    def wins(order: Sequence[int]) -> bool:
        return Tourney(roster).play_out(champion, order) is Outcome.WON

    others = [place for place in range(len(roster)) if place != champion]
    by_power = sorted(others, key=lambda place: roster[place].power)
    by_life = sorted(others, key=lambda place: roster[place].life)
    return not (wins(by_power) or wins(by_life)) and any(map(wins, permutations(others)))
