"""As much of a hero or an enemy as an event tells of, or an item acts on."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar

from soapknights.battle.blow import Blow
from soapknights.battle.choices import Event
from soapknights.battle.elements import Element
from soapknights.language import _


def whole(amount: float) -> int:
    """To the nearest, halves up."""
    return int(amount + 0.5)


@dataclass(eq=False)
class Being(ABC):
    id: ClassVar[str]  # of its kind, in saves and in the names of its pictures and sounds
    title: ClassVar[str]  # what a player reads for its kind

    name: str = ""  # as it is stored; `label` is what is shown
    max_health: int = 0
    health: int = 0
    max_mana: int = 0
    mana: int = 0
    element: Element | None = None
    # These last for one battle.
    guard: float = 0.0  # the share of the next blow that it will block
    hidden: bool = False
    weakened: bool = False

    @property
    def label(self) -> str:
        """A name that the game gave is translated, and keeps what tells it from a namesake."""
        stem, space, mark = self.name.rpartition(" ")
        if not (space and len(mark) == 1):
            stem, space, mark = self.name, "", ""
        return self.name if self.named_by_player(stem) else f"{_(stem)}{space}{mark}"

    def named_by_player(self, name: str) -> bool:
        return False

    @property
    def look(self) -> str:
        """Which pictures show it."""
        return self.id

    @property
    def guarding(self) -> bool:
        return bool(self.guard)

    def health_share(self, share: float) -> int:
        return whole(self.max_health * share)

    def mana_share(self, share: float) -> int:
        return whole(self.max_mana * share)

    def why_not_heal(self) -> str:
        if not self.health:
            return _("{name} has fallen.").format(name=self.label)
        unhurt = self.health == self.max_health
        return _("{name} is not hurt.").format(name=self.label) if unhurt else ""

    def heal(self, amount: int) -> int:
        """Returns how much of it was needed."""
        healed = min(amount, self.max_health - self.health)
        self.health += healed
        return healed

    def fill_mana(self, amount: int) -> int:
        """Returns how much of it was needed, or could be taken."""
        filled = max(min(amount, self.max_mana - self.mana), -self.mana)
        self.mana += filled
        return filled

    @abstractmethod
    def take_damage(self, blow: Blow) -> list[Event]: ...
