"""The one contract that every hero and every enemy keeps."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from soapknights.battle import tuning
from soapknights.battle.being import Being, whole
from soapknights.battle.blow import Blow
from soapknights.battle.choices import Event
from soapknights.battle.elements import advantage
from soapknights.battle.events import ArmorBroke, Damaged, Dodged
from soapknights.battle.items import Armor, Weapon


def spread(luck: float) -> float:
    """The multiplier on a blow, for a roll from 0 to 1."""
    return 1 + tuning.SPREAD * (2 * luck - 1)


@dataclass(eq=False)
class Combatant(Being):
    """Made with no figures, it takes those of its kind."""

    stats: ClassVar[tuning.Stats]

    base_damage: int = 0
    might: float = 1.0  # multiplies all the damage that it deals
    weapon: Weapon | None = None
    armor: Armor | None = None

    def __post_init__(self) -> None:
        self.name = self.name or self.title
        if not self.max_health:
            self.health = self.max_health = self.stats.health
            self.mana = self.max_mana = self.stats.mana
            self.base_damage = self.stats.damage
            self.equip()

    @abstractmethod
    def equip(self) -> None:
        """What a new one of its kind starts with."""

    @property
    def power(self) -> float:
        return (self.base_damage + (self.weapon.damage if self.weapon else 0)) * self.might

    @property
    def frailty(self) -> float:
        """Multiplies all the damage that it takes."""
        return 1

    def attack(self, target: "Combatant", blow: Blow) -> list[Event]:
        return target.take_damage(blow)

    def batter(self, target: "Combatant", blows: Sequence[Blow]) -> list[Event]:
        """One attack of several hits. They stop when the target falls, and a dodge avoids all."""
        events: list[Event] = []
        for blow in blows[:1] if target.hidden else blows:
            if target.health:
                events += self.attack(target, blow)
        return events

    def damage_from(self, blow: Blow, past_guard: bool = False) -> int:
        """What a blow would cost it now: element, then armour, then guard."""
        if self.hidden:
            return 0
        damage = blow.damage * advantage(blow.element, self.element) * self.frailty
        if blow.critical:
            damage *= tuning.CRITICAL
        if blow.unstoppable:
            return whole(damage)
        defence = self.armor.defence if self.armor else 0
        return whole(max(damage - defence, 1) * (1 - self.block_of(blow, past_guard)))

    def block_of(self, blow: Blow, past_guard: bool = False) -> float:
        """The share of a blow that it would block."""
        return 0 if past_guard or blow.passes_guards else self.guard

    def damage_from_all(self, blows: Sequence[Blow]) -> int:
        """A guard meets only the first."""
        return sum(self.damage_from(blow, past_guard=n > 0) for n, blow in enumerate(blows))

    def take_damage(self, blow: Blow) -> list[Event]:
        if self.hidden:
            self.hidden = False
            return [Dodged(self)]
        damage = self.damage_from(blow)
        blocked = bool(self.block_of(blow))
        self.health = max(self.health - damage, 0)
        edge = advantage(blow.element, self.element)
        events: list[Event] = [
            Damaged(self, damage, self.health, blow.critical, blocked, blow.element, edge)
        ]
        if blocked:
            self.guard = 0.0
        elif not blow.unstoppable:
            events += self._wear_armor(blow.wear)
        return events + (self.after_wound() if self.health else self.on_defeat())

    def _wear_armor(self, wear: int) -> list[Event]:
        if not (self.armor and self.armor.durability):
            return []
        self.armor.wear += min(wear, self.armor.durability)
        return [] if self.armor.durability else [ArmorBroke(self)]

    def after_wound(self) -> list[Event]:
        return []

    @abstractmethod
    def on_defeat(self) -> list[Event]:
        """Its health has run out."""
