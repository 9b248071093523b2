"""Weapons, armour, and things that are used up."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar

from soapknights.battle import amounts, tuning
from soapknights.battle.being import Being
from soapknights.battle.blow import Blow
from soapknights.battle.choices import Event
from soapknights.battle.events import Healed, ManaChanged, Rose, Weakened
from soapknights.language import N_, _


@dataclass
class Item(ABC):
    id: ClassVar[str]
    name: ClassVar[str]
    icon: ClassVar[str]

    @property
    def label(self) -> str:
        return _(self.name)

    @property
    @abstractmethod
    def about(self) -> str:
        """What it does, with its numbers."""


@dataclass
class Weapon(Item):
    """Its damage adds to its bearer's. Its mana cost adds to Light and Heavy only."""

    stats: ClassVar[tuning.WeaponStats]
    sweeps: ClassVar[bool] = False  # Heavy hits every enemy
    light_hits: ClassVar[tuple[float, ...]] = (1,)  # each as a share of Light's damage
    strike_power: ClassVar[float] = 1
    pierces: ClassVar[bool] = False  # an enemy's guard counts for nothing against Strike

    sharpened: int = 0

    @property
    def damage(self) -> int:
        return self.stats.damage + self.sharpened

    @property
    def mana_cost(self) -> int:
        return self.stats.mana_cost

    @property
    @abstractmethod
    def knack(self) -> str:
        """What sets it apart."""

    @property
    def about(self) -> str:
        return f"{self.figures} {self.knack}"

    @property
    def figures(self) -> str:
        wording = (
            _("Damage +{damage}, costs {cost} MP.") if self.mana_cost else _("Damage +{damage}.")
        )
        return wording.format(damage=self.damage, cost=self.mana_cost)

    def after_hit(self, verb: str, bearer: Being, target: Being, dealt: int) -> list[Event]:
        return []


class Sword(Weapon):
    id, name = "sword", N_("Sword")
    icon, stats = "sword", tuning.SWORD
    sweeps = True

    @property
    def knack(self) -> str:
        # Translators: a weapon's knack has one line of about 42 letters. Heavy, Light and Strike
        # are the orders of those names.
        return _("Heavy sweeps every enemy.")


class Daggers(Weapon):
    # Translators: two clothes pegs, used as daggers. An item's name has about 16 letters.
    id, name = "twin_pegs", N_("Twin Pegs")
    icon, stats = "dagger", tuning.DAGGERS
    light_hits = (tuning.DAGGER_HIT, tuning.DAGGER_HIT)

    @property
    def knack(self) -> str:
        return _("Light hits twice.")


class Wand(Weapon):
    id, name = "bubble_wand", N_("Bubble Wand")
    icon, stats = "wand", tuning.WAND

    @property
    def knack(self) -> str:
        return _("Strike regains {count} mana.").format(count=tuning.WAND_MANA)

    def after_hit(self, verb: str, bearer: Being, target: Being, dealt: int) -> list[Event]:
        if verb != "strike":
            return []
        regained = bearer.fill_mana(tuning.WAND_MANA)
        return [ManaChanged(bearer, regained, bearer.mana)] if regained else []


class Spear(Weapon):
    id, name = "laundry_pole", N_("Laundry Pole")
    icon, stats = "spear", tuning.SPEAR
    strike_power, pierces = tuning.SPEAR_STRIKE, True

    @property
    def knack(self) -> str:
        more = amounts.percent(tuning.SPEAR_STRIKE - 1)
        return _("Strike deals {percent}% more, past any guard.").format(percent=more)


class Hammer(Weapon):
    # Translators: a washing dolly, the wooden club that pounds laundry, used as a hammer.
    id, name = "great_dolly", N_("Great Dolly")
    icon, stats = "hammer", tuning.HAMMER

    @property
    def knack(self) -> str:
        return _("Heavy halves the enemy's next attack.")

    def after_hit(self, verb: str, bearer: Being, target: Being, dealt: int) -> list[Event]:
        if verb != "heavy" or not target.health:
            return []
        target.weakened = True
        return [Weakened(target)]


class Brush(Weapon):
    id, name = "royal_brush", N_("Royal Brush")
    icon, stats = "brush", tuning.BRUSH

    @property
    def knack(self) -> str:
        share = amounts.percent(tuning.BRUSH_HEALING)
        return _("Heals by {percent}% of the damage dealt.").format(percent=share)

    def after_hit(self, verb: str, bearer: Being, target: Being, dealt: int) -> list[Event]:
        healed = bearer.heal(int(dealt * tuning.BRUSH_HEALING))
        return [Healed(bearer, healed, bearer.health)] if healed else []


class DragonBreath(Weapon):
    id, name = "dragon_breath", N_("Dragon Breath")
    icon, stats = "fire", tuning.DRAGON_BREATH

    @property
    def knack(self) -> str:
        return _("Ignores Defend and armour, and hits the whole party.")


@dataclass
class Armor(Item):
    """It takes its defence off each blow, and wears by one. Broken, it gives nothing."""

    icon = "armour"

    wear: int = 0
    plates: int = 0  # each adds to its defence and its durability

    @property
    @abstractmethod
    def stats(self) -> tuning.ArmorStats: ...

    @property
    def max_defence(self) -> int:
        return self.stats.defence + self.plates * tuning.PLATE.defence

    @property
    def max_durability(self) -> int:
        return self.stats.durability + self.plates * tuning.PLATE.durability

    @property
    def durability(self) -> int:
        return max(self.max_durability - self.wear, 0)

    @property
    def defence(self) -> int:
        return self.max_defence if self.durability else 0

    @property
    def about(self) -> str:
        return _("Defence {defence}, durability {durability}.").format(
            defence=f"{self.defence}/{self.max_defence}",
            durability=f"{self.durability}/{self.max_durability}",
        )

    def repair(self) -> None:
        self.wear = 0


class KnightArmor(Armor):
    id, name = "knight_armor", N_("Knight Armor")
    stats = tuning.KNIGHT_ARMOR


class EnamelMail(Armor):
    # Translators: armour, enamelled like a bathtub.
    id, name = "enamel_mail", N_("Enamel Mail")
    stats = tuning.ENAMEL_MAIL


class PorcelainPlate(Armor):
    # Translators: plate armour, and a pun on crockery.
    id, name = "porcelain_plate", N_("Porcelain Plate")
    stats = tuning.PORCELAIN_PLATE


class Consumable(Item):
    thrown: ClassVar[bool] = False  # at every enemy, so only in a battle

    def about_with_stock(self, count: int) -> str:
        # Translators: how many of an item the party carries.
        stock = _("You have {count}.").format(count=count)
        return f"{self.about} {stock}"

    def refusal(self, target: Being) -> str:
        """Why it would be wasted on them."""
        return "" if target.health else _("{name} has fallen.").format(name=target.label)

    @abstractmethod
    def use(self, target: Being) -> list[Event]: ...


class Flask(Consumable):
    # Translators: a health potion.
    id, name = "flask", N_("Flask")
    icon = "health_flask"

    @property
    def about(self) -> str:
        share = amounts.percent(tuning.FLASK_HEALING)
        return _("Restores {percent}% of full health.").format(percent=share)

    def refusal(self, target: Being) -> str:
        return target.why_not_heal()

    def use(self, target: Being) -> list[Event]:
        healed = target.heal(target.health_share(tuning.FLASK_HEALING))
        return [Healed(target, healed, target.health)]


class ManaFlask(Consumable):
    id, name = "mana_flask", N_("Mana Flask")
    icon = "mana_flask"

    @property
    def about(self) -> str:
        return _("Restores all mana.")

    def refusal(self, target: Being) -> str:
        if target.health and target.mana == target.max_mana:
            return _("{name}'s mana is full.").format(name=target.label)
        return super().refusal(target)

    def use(self, target: Being) -> list[Event]:
        return [ManaChanged(target, target.fill_mana(target.max_mana), target.mana)]


class Salts(Consumable):
    id, name = "bath_salts", N_("Bath Salts")
    icon = "salts"

    @property
    def about(self) -> str:
        share = amounts.percent(tuning.SALTS_HEALING)
        return _("Wakes a fallen hero, with {percent}% of full health.").format(percent=share)

    def refusal(self, target: Being) -> str:
        return _("{name} is awake.").format(name=target.label) if target.health else ""

    def use(self, target: Being) -> list[Event]:
        target.health = target.health_share(tuning.SALTS_HEALING)
        return [Rose(target, target.health)]


class BathBomb(Consumable):
    id, name = "bath_bomb", N_("Bath Bomb")
    icon, thrown = "bomb", True

    @property
    def about(self) -> str:
        return _("Deals {damage} to every enemy.").format(
            damage=amounts.damage(tuning.BOMB_DAMAGE)[0]
        )

    def use(self, target: Being) -> list[Event]:
        return target.take_damage(Blow(tuning.BOMB_DAMAGE))
