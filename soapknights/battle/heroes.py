"""The three classes of hero."""

from abc import abstractmethod
from dataclasses import dataclass, field
from enum import StrEnum
from typing import ClassVar

from soapknights.battle import tuning
from soapknights.battle.blow import Blow
from soapknights.battle.choices import Event
from soapknights.battle.combatant import Combatant, whole
from soapknights.battle.dice import Dice
from soapknights.battle.enemies import Enemy
from soapknights.battle.events import Damaged, Fell, Healed, Vanished
from soapknights.battle.items import KnightArmor, Sword

SKILLS = ("light", "heavy", "defend", "heal", "special")


class Kin(StrEnum):
    ELF = "elf"
    HUMAN = "human"
    DWARF = "dwarf"


@dataclass(eq=False)
class Player(Combatant):
    skills: ClassVar[tuning.Skills]
    special_name: ClassVar[str]
    special_about: ClassVar[str]
    stuns: ClassVar[bool] = False

    kin: Kin = Kin.HUMAN
    ranks: dict[str, int] = field(default_factory=dict)  # upgrades of each class action
    poised: bool = False  # the next hit is critical

    def equip(self) -> None:
        hardiness, self.might = tuning.KINS[self.kin]
        self.health = self.max_health = whole(self.max_health * hardiness)
        self.weapon, self.armor = Sword(), KnightArmor()

    def cost_of(self, verb: str) -> int:
        if verb not in SKILLS:
            return 0
        cost: int = getattr(self.skills, verb).cost
        if verb in ("light", "heavy") and self.weapon:
            return cost + self.weapon.mana_cost
        return cost - (self.ranks.get(verb, 0) if self.upgrade_cheapens(verb) else 0)

    def upgrade_cheapens(self, verb: str) -> bool:
        """Where an upgrade has nothing to strengthen, it makes the action cheaper."""
        return verb == "defend" or not self.power_of(verb)

    def power_of(self, verb: str) -> float:
        if verb == "strike":
            return self.weapon.strike_power if self.weapon else 1
        power: float = getattr(self.skills, verb).power
        return (
            power if verb == "defend" else power * (1 + tuning.RANK_BONUS * self.ranks.get(verb, 0))
        )

    def blows(self, verb: str, luck: float) -> list[Blow]:
        """What an attack throws at each of its targets. `luck` runs from 0 to 1."""
        damage = self.power * self.power_of(verb) * (1 + tuning.SPREAD * (2 * luck - 1))
        shares = self.weapon.light_hits if self.weapon and verb == "light" else (1,)
        pierces = bool(self.weapon and self.weapon.pierces)
        return [Blow(damage * share, self.element, self.poised, pierces) for share in shares]

    def assail(self, verb: str, targets: list[Enemy], dice: Dice) -> list[Event]:
        events: list[Event] = []
        blows, self.poised = self.blows(verb, dice.roll()), False
        for target in targets:
            hits = [event for blow in blows if target.health for event in self.attack(target, blow)]
            events += hits
            if self.weapon:
                events += self.weapon.after_hit(verb, self, target, dealt_by(hits))
        return events

    @abstractmethod
    def special(self, target: Enemy, dice: Dice) -> list[Event]: ...

    def on_defeat(self) -> list[Event]:
        self.guard, self.poised = 0.0, False
        return [Fell(self, "falls.")]


def dealt_by(events: list[Event]) -> int:
    return sum(event.amount for event in events if isinstance(event, Damaged))


class Knight(Player):
    stats, skills = tuning.KNIGHT, tuning.KNIGHT_SKILLS
    special_name, special_about = "Shield Bash", "The enemy loses its next turn."
    stuns = True

    def special(self, target: Enemy, dice: Dice) -> list[Event]:
        return self.assail("special", [target], dice) + (target.stun() if target.health else [])


class Wizard(Player):
    stats, skills = tuning.WIZARD, tuning.WIZARD_SKILLS
    special_name = "Bubble Spell"
    special_about = f"Heals him by {tuning.SPELL_HEALING:.0%} of it."

    def special(self, target: Enemy, dice: Dice) -> list[Event]:
        events = self.assail("special", [target], dice)
        healed = self.heal(whole(dealt_by(events) * tuning.SPELL_HEALING))
        return [*events, Healed(self, healed, self.health)] if healed else events


class Assassin(Player):
    stats, skills = tuning.ASSASSIN, tuning.ASSASSIN_SKILLS
    special_name, special_about = "Vanish", "Dodges the next attack, and the next hit is critical."

    def special(self, target: Enemy, dice: Dice) -> list[Event]:
        self.hidden = self.poised = True
        return [Vanished(self)]


CLASSES: dict[str, type[Player]] = {kind.__name__: kind for kind in (Knight, Wizard, Assassin)}
