"""Weapons, armour, and things that are used up."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar

from soapknights.battle import tuning
from soapknights.battle.blow import Blow
from soapknights.battle.choices import Event
from soapknights.battle.events import Healed, ManaChanged, Rose, Weakened

if TYPE_CHECKING:
    from soapknights.battle.combatant import Combatant


@dataclass
class Item(ABC):
    name: ClassVar[str]
    icon: ClassVar[str]

    @property
    @abstractmethod
    def about(self) -> str:
        """What it does, with its numbers."""


@dataclass
class Weapon(Item):
    """Its damage adds to its bearer's. Its mana cost adds to Light and Heavy only."""

    keenness: ClassVar[int]
    mana_cost: ClassVar[int] = 1
    sweeps: ClassVar[bool] = False  # Heavy hits every enemy
    light_hits: ClassVar[tuple[float, ...]] = (1,)  # each as a share of Light's damage
    strike_power: ClassVar[float] = 1
    pierces: ClassVar[bool] = False  # an enemy's guard counts for nothing

    sharpened: int = 0

    @property
    def damage(self) -> int:
        return self.keenness + self.sharpened

    @property
    @abstractmethod
    def knack(self) -> str:
        """What sets it apart."""

    @property
    def about(self) -> str:
        return f"Damage +{self.damage}, mana +{self.mana_cost}. {self.knack}"

    def after_hit(self, verb: str, bearer: Combatant, target: Combatant, dealt: int) -> list[Event]:
        return []


class Sword(Weapon):
    name, icon, keenness, sweeps = "Sword", "sword", 5, True
    knack = "Heavy sweeps every enemy."


class Daggers(Weapon):
    name, icon, keenness, light_hits = "Twin Pegs", "dagger", 9, (0.7, 0.7)
    knack = "Light hits twice."


class Wand(Weapon):
    name, icon, keenness, mana_cost = "Bubble Wand", "wand", 12, 0
    knack = "Strike regains 2 mana."

    def after_hit(self, verb: str, bearer: Combatant, target: Combatant, dealt: int) -> list[Event]:
        return [ManaChanged(bearer, bearer.fill_mana(2), bearer.mana)] if verb == "strike" else []


class Spear(Weapon):
    name, icon, keenness, strike_power, pierces = "Laundry Pole", "spear", 16, 1.5, True
    knack = "Strike is half as strong again, and no guard stops it."


class Hammer(Weapon):
    name, icon, keenness, mana_cost = "Great Dolly", "hammer", 24, 2
    knack = "Heavy halves the enemy's next attack."

    def after_hit(self, verb: str, bearer: Combatant, target: Combatant, dealt: int) -> list[Event]:
        if verb != "heavy" or not target.health:
            return []
        target.weakened = True
        return [Weakened(target)]


class Brush(Weapon):
    name, icon, keenness = "Royal Brush", "brush", 22
    knack = "Heals by a tenth of the damage dealt."

    def after_hit(self, verb: str, bearer: Combatant, target: Combatant, dealt: int) -> list[Event]:
        healed = bearer.heal(dealt // 10)
        return [Healed(bearer, healed, bearer.health)] if healed else []


class DragonBreath(Weapon):
    name, icon, keenness, mana_cost = "Dragon Breath", "fire", 10, 10
    knack = "Ignores Defend and armour, and hits the whole party."


@dataclass
class Armor(Item):
    """It takes its defence off each blow, and wears by one. Broken, it gives nothing."""

    icon = "armour"

    wear: int = 0

    @property
    @abstractmethod
    def max_defence(self) -> int: ...

    @property
    @abstractmethod
    def max_durability(self) -> int: ...

    @property
    def durability(self) -> int:
        return max(self.max_durability - self.wear, 0)

    @property
    def defence(self) -> int:
        return self.max_defence if self.durability else 0

    @property
    def about(self) -> str:
        durability = f"{self.durability}/{self.max_durability}"
        return f"Defence {self.defence}/{self.max_defence}, durability {durability}."

    def repair(self) -> None:
        self.wear = 0


class KnightArmor(Armor):
    name, max_defence, max_durability = "Knight Armor", 3, 12


class EnamelMail(Armor):
    name, max_defence, max_durability = "Enamel Mail", 7, 24


class PorcelainPlate(Armor):
    name, max_defence, max_durability = "Porcelain Plate", 12, 36


class Consumable(Item):
    thrown: ClassVar[bool] = False  # at every enemy, so only in a battle

    def refusal(self, target: Combatant) -> str:
        """Why it would be wasted on them."""
        return "" if target.health else f"{target.name} has fallen."

    @abstractmethod
    def use(self, target: Combatant) -> list[Event]: ...


class Flask(Consumable):
    name, icon = "Flask", "health_flask"
    about = f"Restores {tuning.FLASK_HEALING:.0%} of full health."

    def refusal(self, target: Combatant) -> str:
        return (
            f"{target.name} is not hurt."
            if target.health == target.max_health
            else super().refusal(target)
        )

    def use(self, target: Combatant) -> list[Event]:
        return [
            Healed(
                target, target.heal(round(target.max_health * tuning.FLASK_HEALING)), target.health
            )
        ]


class ManaFlask(Consumable):
    name, icon = "Mana Flask", "mana_flask"
    about = "Restores all mana."

    def refusal(self, target: Combatant) -> str:
        return (
            f"{target.name}'s mana is full."
            if target.mana == target.max_mana
            else super().refusal(target)
        )

    def use(self, target: Combatant) -> list[Event]:
        return [ManaChanged(target, target.fill_mana(target.max_mana), target.mana)]


class Salts(Consumable):
    name, icon = "Bath Salts", "salts"
    about = f"Wakes a fallen hero, with {tuning.SALTS_HEALING:.0%} of full health."

    def refusal(self, target: Combatant) -> str:
        return f"{target.name} is awake." if target.health else ""

    def use(self, target: Combatant) -> list[Event]:
        target.health = round(target.max_health * tuning.SALTS_HEALING)
        return [Rose(target, target.health)]


class BathBomb(Consumable):
    name, icon, thrown = "Bath Bomb", "bomb", True
    about = f"Deals {tuning.BOMB_DAMAGE} damage to every enemy."

    def use(self, target: Combatant) -> list[Event]:
        return target.take_damage(Blow(tuning.BOMB_DAMAGE))
