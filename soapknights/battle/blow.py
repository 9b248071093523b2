"""One blow on its way."""

from dataclasses import dataclass

from soapknights.battle.elements import Element


@dataclass(frozen=True)
class Blow:
    damage: float
    element: Element | None = None
    critical: bool = False
    unstoppable: bool = False  # by a guard or by armour; it can still be dodged
    wear: int = 1  # on armour
    unblockable: bool = False  # by a guard; armour still counts
    heavy: bool = False  # it breaks through a brace

    @property
    def passes_guards(self) -> bool:
        return self.unstoppable or self.unblockable
