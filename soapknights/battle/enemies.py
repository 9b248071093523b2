"""The four enemies of the Gauntlet, of whom three roam the wilds. Each teaches one answer."""

from collections.abc import Sequence
from dataclasses import dataclass

from soapknights.battle import tuning
from soapknights.battle.choices import Event
from soapknights.battle.dice import Dice
from soapknights.battle.elements import Element
from soapknights.battle.enemy import Enemy, needs_mending
from soapknights.battle.events import Changed, Collapsed, Rose
from soapknights.battle.items import DragonBreath
from soapknights.battle.moves import Move
from soapknights.language import N_, NP_


class Goblin(Enemy):
    """Often charges a critical hit. It starts on guard, being too frail to get one in otherwise."""

    id, title = "goblin", N_("Goblin")
    stats = tuning.GOBLIN
    farewell = N_("{name} is a baker again!")

    def equip(self) -> None:
        self.guard = tuning.GOBLIN_GUARD

    def next_move(self, dice: Dice, side: Sequence[Enemy]) -> Move:
        if dice.chance(tuning.GOBLIN_CRITICAL_CHANCE):
            return Move(NP_("move", "Wild Swing"), clip="special", critical=True, charged=True)
        # Translators: an enemy's move. All of these go on a small card: about 16 letters.
        return Move(NP_("move", "Rolling Pin"))


@dataclass(eq=False)
class Skeleton(Enemy):
    """Braces, and rises once a battle with half its health."""

    id, title = "skeleton", N_("Skeleton")
    stats = tuning.SKELETON
    farewell = N_("{name} is a farmer again!")

    risen: bool = False

    def next_move(self, dice: Dice, side: Sequence[Enemy]) -> Move:
        if not self.turns % tuning.DIG_IN_EVERY:
            # Translators: the Skeleton, who was a farmer, braces himself.
            return Move(NP_("move", "Dig In"), guards=tuning.BRACE)
        power, cost = tuning.PITCHFORK_POWER, tuning.STRONG_MOVE_COST
        pitchfork = Move(NP_("move", "Pitchfork"), power, "special", cost, charged=True)
        return self.sometimes(pitchfork, Move(NP_("move", "Prod")), dice)

    def on_defeat(self) -> list[Event]:
        if self.risen:
            return super().on_defeat()
        self.risen, self.health = True, max(self.max_health // 2, 1)
        return [Collapsed(self), Rose(self, self.health)]


class Vampire(Enemy):
    """Heals by part of the damage that it deals, and stops for tea when his side is hurt."""

    id, title = "vampire", N_("Vampire")
    stats = tuning.VAMPIRE
    farewell = N_("{name} is a gentleman again!")
    drain = tuning.VAMPIRE_DRAIN

    def next_move(self, dice: Dice, side: Sequence[Enemy]) -> Move:
        cost = tuning.STRONG_MOVE_COST
        if self.turns % 2 and needs_mending(side):
            return Move(
                NP_("move", "Tea Break"), 0, "defend", mends=tuning.MENDING, poise=tuning.POISE
            )
        bite = Move(NP_("move", "Deep Bite"), tuning.DEEP_BITE_POWER, "special", cost, charged=True)
        return self.sometimes(bite, Move(NP_("move", "Nip")), dice)


class Dragon(Enemy):
    """Breathes on everyone every third turn, which winds it. Its element changes as it weakens."""

    id, title = "dragon", N_("Dragon")
    stats = tuning.DRAGON
    boss = unblockable = True
    farewell = N_("{name} is scrubbed down to a dragonet!")

    def equip(self) -> None:
        self.weapon = DragonBreath()

    @property
    def look(self) -> str:
        return "dragon" if self.element in (None, Element.FIRE) else f"dragon_{self.element}"

    def next_move(self, dice: Dice, side: Sequence[Enemy]) -> Move:
        assert self.weapon
        if (self.turns + 1) % tuning.BREATH_EVERY:
            power = tuning.ELEMENTAL_CRUSH_POWER if self.element else tuning.CRUSH_POWER
            return self.sometimes(
                Move(NP_("move", "Crush"), power, charged=True), Move(NP_("move", "Claw")), dice
            )
        return Move(
            NP_("move", "Dragon Breath"),
            tuning.BREATH_POWER,
            "breath",
            self.weapon.mana_cost,
            everyone=True,
            unstoppable=True,
            winds=True,
        )

    def after_wound(self) -> list[Event]:
        if self.element is None:
            return []
        ring = list(Element)
        now = ring[(self.max_health - self.health) * len(ring) // self.max_health]
        if now is self.element:
            return []
        self.element = now
        return [Changed(self, now)]
