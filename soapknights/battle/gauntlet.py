"""The Gauntlet: four places, four enemies, and a boon between each two."""

from dataclasses import dataclass, replace

from soapknights.battle import amounts, tuning
from soapknights.battle.battle import Battle
from soapknights.battle.choices import Choice, Event, Outcome, Told, phrase, refusal_of, say
from soapknights.battle.dice import Dice
from soapknights.battle.enemies import Dragon, Goblin, Skeleton, Vampire
from soapknights.battle.enemy import Enemy
from soapknights.battle.heroes import Player
from soapknights.battle.items import Flask
from soapknights.battle.party import Party
from soapknights.language import N_, _, ngettext


@dataclass(frozen=True)
class Location:
    id: str
    title: str
    enemy: type[Enemy]
    epitaph: str


LOCATIONS = (
    Location("overworld", N_("The Overworld"), Vampire, N_("{name} fell in the Overworld.")),
    Location("village", N_("The Village"), Goblin, N_("{name} fell in the Village.")),
    Location("nether", N_("The Nether"), Skeleton, N_("{name} fell in the Nether.")),
    # Translators: a place, where the Dragon lives.
    Location("end", N_("The End"), Dragon, N_("{name} fell in the End.")),
)


class Gauntlet:
    def __init__(self, hero: Player, seed: int = 0) -> None:
        self.hero = hero
        self.party = Party([hero], [Flask() for _ in range(tuning.GAUNTLET_FLASKS)])
        self.stage = 0
        self.turns = 0  # in the fights that are over
        self._dice = Dice(f"gauntlet/{seed}")
        self.opening = self._enter()

    @property
    def location(self) -> Location:
        return LOCATIONS[self.stage]

    @property
    def resting(self) -> bool:
        """Between two fights, with a boon to pick."""
        return self.battle.outcome is Outcome.WON and self.stage + 1 < len(LOCATIONS)

    @property
    def fights_won(self) -> int:
        return self.stage + 1 if self.battle.outcome is Outcome.WON else self.stage

    @property
    def outcome(self) -> Outcome:
        return Outcome.UNDECIDED if self.resting else self.battle.outcome

    @property
    def verdict(self) -> str:
        """Once it is over."""
        if self.outcome is not Outcome.WON:
            return _(self.location.epitaph).format(name=self.hero.label)
        return ngettext(
            "{name} beat all four in {turns} turn.",
            "{name} beat all four in {turns} turns.",
            self.turns,
        ).format(name=self.hero.label, turns=self.turns)

    def choices(self) -> list[Choice]:
        return self._boons() if self.resting else self.battle.choices()

    def take(self, choice: Choice) -> list[Event]:
        if self.resting:
            return refusal_of(choice, self.choices()) or self._grant(choice.subject)
        fighting = self.battle.outcome is Outcome.UNDECIDED
        events = self.battle.take(choice)
        if fighting and self.battle.outcome is not Outcome.UNDECIDED:
            self.turns += self.battle.round
        return events

    def _boons(self) -> list[Choice]:
        weapon, armor = self.hero.weapon, self.hero.armor
        assert weapon and armor
        flask = Flask().about_with_stock(len(self.party.items))
        plated = replace(armor, wear=0, plates=armor.plates + 1)
        repair = _("Defence {defence}, durability {durability}.").format(
            defence=f"{armor.defence} \u2192 {plated.defence}",
            durability=f"{armor.durability} \u2192 {plated.durability}",
        )
        sharper = f"{weapon.damage} \u2192 {weapon.damage + tuning.SHARPENING}"
        # Translators: as in "Sword damage 6 → 9."
        edge = _("{weapon} damage {change}.").format(weapon=weapon.label, change=sharper)
        return [
            Choice("boon", "flask", label=_("A Flask"), about=say(flask)),
            Choice("boon", "repair", label=_("A repair"), about=say(repair)),
            Choice("boon", "sharpen", label=_("A sharper weapon"), about=say(edge)),
        ]

    def _grant(self, boon: str) -> list[Event]:
        hero = self.hero
        assert hero.weapon and hero.armor
        if boon == "flask":
            self.party.items.append(Flask())
        elif boon == "repair":
            hero.armor.plates += 1
            hero.armor.repair()
        else:
            hero.weapon.sharpened += tuning.SHARPENING
        regained = hero.fill_mana(hero.max_mana)
        self.stage += 1
        rested = phrase(
            _("{name} rests, and regains {mana}."), name=hero.label, mana=amounts.mana(regained)
        )
        return [Told(rested), *self._enter()] if regained else self._enter()

    def _enter(self) -> list[Event]:
        self.battle = Battle(self.party, [self.location.enemy()], self._dice)
        return [Told(say(f"{_(self.location.title)}.")), *self.battle.begin()]
