"""What all enemies share, and the four of the Gauntlet."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Self

from soapknights.battle import tuning
from soapknights.battle.being import whole
from soapknights.battle.blow import Blow
from soapknights.battle.choices import Event
from soapknights.battle.combatant import Combatant, spread
from soapknights.battle.dice import Dice
from soapknights.battle.elements import Element
from soapknights.battle.events import (
    Acted,
    Changed,
    Collapsed,
    Fell,
    Guarded,
    Healed,
    ManaChanged,
    Rose,
    Steady,
    Stunned,
    TurnLost,
    Winded,
    dealt_by,
)
from soapknights.battle.items import DragonBreath
from soapknights.language import N_


@dataclass(frozen=True)
class Move:
    name: str
    power: float = 1.0  # times the enemy's own; 0 for a move that hits nobody
    clip: str = "attack"
    cost: int = 0
    hits: int = 1
    everyone: bool = False
    critical: bool = False
    unstoppable: bool = False
    winds: bool = False  # it leaves the enemy wide open until its next turn
    wear: int = 1
    saps: float = 0.0  # shares: of each victim's full mana,
    guards: float = 0.0  # of the next blow that it takes,
    mends: float = 0.0  # and of its own full health

    @property
    def purpose(self) -> str:
        """Of a move that hits nobody."""
        if self.guards:
            return "guards"
        return "heals" if self.mends else "gathers power"


@dataclass(frozen=True)
class Intent:
    """An enemy's next move, settled a turn ahead so that the player can see it."""

    move: Move
    damage: float
    target: int


@dataclass(eq=False)
class Enemy(Combatant):
    boss: ClassVar[bool] = False
    farewell: ClassVar[str] = "is washed clean!"
    drain: ClassVar[float] = 0  # the share of the damage dealt that heals it

    intent: Intent | None = None
    turns: int = 0  # that it has taken
    stunned: bool = False
    winded: bool = False
    steady: int = 0  # turns until it can be stunned again
    crowd: float = 1.0  # multiplies its blows at one hero, when there are several to share them

    def equip(self) -> None:
        """Most fight with what they are."""

    @property
    def frailty(self) -> float:
        return tuning.WINDED if self.winded else 1

    def scaled(self, health: float, might: float, crowd: float = 1.0) -> Self:
        self.health = self.max_health = self.health_share(health)
        self.might *= might
        self.crowd = crowd
        return self

    @abstractmethod
    def next_move(self, dice: Dice) -> Move: ...

    def plan(self, heroes: Sequence[Combatant], dice: Dice) -> None:
        move = self.next_move(dice)
        damage = self.power * move.power * spread(dice.roll())
        if not move.everyone:
            damage *= self.crowd
        target = dice.pick([place for place, hero in enumerate(heroes) if hero.health])
        self.intent = Intent(move, damage, target)

    def victims(self, heroes: Sequence[Combatant]) -> list[Combatant]:
        """Whom its next move will hit. If the one that it chose has fallen, the next in line."""
        if not (self.intent and self.intent.move.power):
            return []
        if self.intent.move.everyone:
            return [hero for hero in heroes if hero.health]
        first = self.intent.target
        return [hero for hero in (*heroes[first:], *heroes[:first]) if hero.health][:1]

    def blow(self) -> Blow:
        assert self.intent
        move, damage = self.intent.move, self.intent.damage
        if self.weakened:
            damage /= 2
        return Blow(damage, self.element, move.critical, move.unstoppable, move.wear)

    def take_turn(self, heroes: Sequence[Combatant], dice: Dice) -> list[Event]:
        self.winded = False
        if self.stunned:
            self.stunned, self.steady = False, tuning.STEADY_TURNS
            return [TurnLost(self)]
        assert self.intent
        move, victims = self.intent.move, self.victims(heroes)
        self.fill_mana(-move.cost)
        events: list[Event] = [Acted(self, move.name, move.clip, 0, self.mana, tuple(victims))]
        for victim in victims:
            events += self._maul(victim, move)
        if victims:
            self.weakened = False
        self.turns += 1
        self.steady = max(self.steady - 1, 0)
        self.fill_mana(self.mana_share(tuning.MANA_A_TURN))
        if any(hero.health for hero in heroes):
            events += self._follow_through(move, dealt_by(events))
            self.plan(heroes, dice)
        return events

    def _maul(self, victim: Combatant, move: Move) -> list[Event]:
        dodging = victim.hidden
        events = self.batter(victim, [self.blow()] * move.hits)
        if dodging or not victim.health:
            return events
        if change := victim.fill_mana(-victim.mana_share(move.saps)):
            events.append(ManaChanged(victim, change, victim.mana))
        return events

    def _follow_through(self, move: Move, dealt: int) -> list[Event]:
        """What a move does to the one who makes it."""
        events: list[Event] = []
        if healed := self.heal(whole(dealt * self.drain) + self.health_share(move.mends)):
            events.append(Healed(self, healed, self.health))
        if move.guards:
            self.guard = move.guards
            events.append(Guarded(self))
        if move.winds:
            self.winded = True
            events.append(Winded(self))
        return events

    @property
    def can_be_stunned(self) -> bool:
        return not (self.steady or self.stunned)

    def stun(self) -> Event:
        if not self.can_be_stunned:
            return Steady(self)
        self.stunned = True
        return Stunned(self)

    def on_defeat(self) -> list[Event]:
        self.intent = None
        return [Fell(self, self.farewell)]

    def sometimes(self, special: Move, usual: Move, dice: Dice) -> Move:
        return (
            special
            if self.mana >= special.cost and dice.chance(tuning.STRONG_MOVE_CHANCE)
            else usual
        )


class Goblin(Enemy):
    """Often lands critical hits. It starts on guard, being too frail to get one in otherwise."""

    id, title = "goblin", N_("Goblin")
    stats = tuning.GOBLIN
    farewell = "is a baker again!"

    def equip(self) -> None:
        self.guard = tuning.GOBLIN_GUARD

    def next_move(self, dice: Dice) -> Move:
        if dice.chance(tuning.GOBLIN_CRITICAL_CHANCE):
            return Move("Wild Swing", clip="special", critical=True)
        return Move("Rolling Pin")


@dataclass(eq=False)
class Skeleton(Enemy):
    """Rises once a battle, with half its health."""

    id, title = "skeleton", N_("Skeleton")
    stats = tuning.SKELETON
    farewell = "is a farmer again!"

    risen: bool = False

    def next_move(self, dice: Dice) -> Move:
        pitchfork = Move("Pitchfork", tuning.PITCHFORK_POWER, "special", tuning.STRONG_MOVE_COST)
        return self.sometimes(pitchfork, Move("Prod"), dice)

    def on_defeat(self) -> list[Event]:
        if self.risen:
            return super().on_defeat()
        self.risen, self.health = True, max(self.max_health // 2, 1)
        return [Collapsed(self), Rose(self, self.health)]


class Vampire(Enemy):
    """Heals by part of the damage that it deals."""

    id, title = "vampire", N_("Vampire")
    stats = tuning.VAMPIRE
    farewell = "is a gentleman again!"
    drain = tuning.VAMPIRE_DRAIN

    def next_move(self, dice: Dice) -> Move:
        bite = Move("Deep Bite", tuning.DEEP_BITE_POWER, "special", tuning.STRONG_MOVE_COST)
        return self.sometimes(bite, Move("Nip"), dice)


class Dragon(Enemy):
    """Breathes on everyone every third turn, which winds it. Its element changes as it weakens."""

    id, title = "dragon", N_("Dragon")
    stats = tuning.DRAGON
    boss = True
    farewell = "is scrubbed down to a dragonet!"

    def equip(self) -> None:
        self.weapon = DragonBreath()

    @property
    def look(self) -> str:
        return "dragon" if self.element in (None, Element.FIRE) else f"dragon_{self.element}"

    def next_move(self, dice: Dice) -> Move:
        assert self.weapon
        if (self.turns + 1) % tuning.BREATH_EVERY:
            return self.sometimes(Move("Crush", tuning.CRUSH_POWER), Move("Claw"), dice)
        return Move(
            self.weapon.name,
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
