"""What all enemies share: showing a move, making it, and having it spoilt."""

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
    BraceBroke,
    Braced,
    Changed,
    Damaged,
    Dodged,
    Fell,
    Healed,
    ManaChanged,
    Overreached,
    Spoilt,
    Steady,
    Stunned,
    TurnLost,
    Winded,
    dealt_by,
)
from soapknights.battle.moves import Intent, Move
from soapknights.language import N_


@dataclass(eq=False)
class Enemy(Combatant):
    boss: ClassVar[bool] = False
    farewell: ClassVar[str] = N_("{name} is washed clean!")
    drain: ClassVar[float] = 0  # the share of the damage dealt that heals it
    unblockable: ClassVar[bool] = False  # Defend stops none of its blows

    intent: Intent | None = None
    turns: int = 0  # that it has taken
    stunned: bool = False
    winded: bool = False
    steady: int = 0  # turns until it can be stunned again
    crowd: float = 1.0  # multiplies its blows at one hero, when there are several to share them
    brace: float = 0.0  # the share of each blow that it blocks, until Heavy breaks through
    shaken: int = 0  # the damage that it has taken since it showed its move

    def equip(self) -> None:
        """Most fight with what they are."""

    @property
    def frailty(self) -> float:
        return tuning.WINDED if self.winded else 1

    @property
    def guarding(self) -> bool:
        return bool(self.guard or self.brace)

    def scaled(self, health: float, might: float, crowd: float = 1.0) -> Self:
        self.health = self.max_health = self.health_share(health)
        self.might *= might
        self.crowd = crowd
        return self

    # Showing a move

    @abstractmethod
    def next_move(self, dice: Dice, side: Sequence["Enemy"]) -> Move:
        """`side` is all who stand with it, and itself."""

    def sometimes(self, special: Move, usual: Move, dice: Dice) -> Move:
        return (
            special
            if self.mana >= special.cost and dice.chance(tuning.STRONG_MOVE_CHANCE)
            else usual
        )

    def plan(self, heroes: Sequence[Combatant], dice: Dice, side: Sequence["Enemy"] = ()) -> None:
        move = self.next_move(dice, side or [self])
        damage = self.power * move.power * spread(dice.roll())
        if not move.everyone:
            damage *= self.crowd
        target = dice.pick([place for place, hero in enumerate(heroes) if hero.health])
        self.intent, self.shaken = Intent(move, damage, target), 0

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
        return Blow(
            damage, self.element, move.critical, move.unstoppable, move.wear, self.unblockable
        )

    @property
    def charging(self) -> bool:
        return bool(self.intent and self.intent.move.charged and not self.stunned)

    @property
    def to_spoil(self) -> int:
        """The damage that would yet spoil its move; 0 if none would, or it is spoilt already."""
        if self.stunned or not self.intent:
            return 0
        return max(self.health_share(self.intent.move.poise) - self.shaken, 0)

    @property
    def spoilt(self) -> bool:
        if not (self.intent and self.intent.move.can_be_spoilt):
            return False
        return self.stunned or bool(self.intent.move.poise and not self.to_spoil)

    # Making it

    def take_turn(
        self, heroes: Sequence[Combatant], dice: Dice, side: Sequence["Enemy"] = ()
    ) -> list[Event]:
        assert self.intent
        move, spoilt, self.winded = self.intent.move, self.spoilt, False
        events: list[Event] = [TurnLost(self)]
        if self.stunned:
            self.stunned, self.steady = False, tuning.STEADY_TURNS
            if not spoilt:
                return events
        else:
            self.steady = max(self.steady - 1, 0)
        self.fill_mana(-move.cost)
        if not spoilt:
            events = self._make(move, heroes, side or [self])
        self.turns += 1
        self.fill_mana(self.mana_share(tuning.MANA_A_TURN))
        if any(hero.health for hero in heroes):
            self.plan(heroes, dice, side)
        return events

    def _make(
        self, move: Move, heroes: Sequence[Combatant], side: Sequence["Enemy"]
    ) -> list[Event]:
        victims = self.victims(heroes)
        events: list[Event] = [Acted(self, move.label, move.clip, 0, self.mana, tuple(victims))]
        for victim in victims:
            events += self._maul(victim, move)
        if victims:
            self.weakened = False
        if not any(hero.health for hero in heroes):
            return events
        if move.charged and any(map(_is_parried, events)):
            self.winded = True
            events.append(Overreached(self))
        if move.shifts:
            events += self._shift(victims[0].element)
        return events + self._follow_through(move, dealt_by(events), worst_hurt(side))

    def _maul(self, victim: Combatant, move: Move) -> list[Event]:
        dodging = victim.hidden
        events = self.batter(victim, [self.blow()] * move.hits)
        if dodging or not victim.health:
            return events
        if change := victim.fill_mana(-victim.mana_share(move.saps)):
            events.append(ManaChanged(victim, change, victim.mana))
        return events

    def _shift(self, against: Element | None) -> list[Event]:
        before = self.element
        self.element = next(each for each in Element if each.counters is (against or before))
        return [] if self.element is before else [Changed(self, self.element)]

    def _follow_through(self, move: Move, dealt: int, patient: "Enemy") -> list[Event]:
        """What a move does for its own side."""
        events: list[Event] = []
        cures = (self, whole(dealt * self.drain)), (patient, patient.health_share(move.mends))
        for who, amount in cures:
            if healed := who.heal(amount):
                events.append(Healed(who, healed, who.health))
        if move.guards and not self.brace:
            self.brace = move.guards
            events.append(Braced(self))
        if move.winds:
            self.winded = True
            events.append(Winded(self))
        return events

    # Being answered

    def block_of(self, blow: Blow, past_guard: bool = False) -> float:
        if self.brace and not (blow.heavy or blow.passes_guards):
            return self.brace
        return super().block_of(blow, past_guard)

    def take_damage(self, blow: Blow) -> list[Event]:
        spoilt, events = self.spoilt, super().take_damage(blow)
        self.shaken += dealt_by(events)
        if blow.heavy and self.brace:
            self.brace = 0.0
            events += [BraceBroke(self)] if self.health else []
        return events if spoilt else events + self._spoiling()

    @property
    def can_be_stunned(self) -> bool:
        return not (self.steady or self.stunned)

    def stun(self) -> list[Event]:
        if not self.can_be_stunned:
            return [Steady(self)]
        spoilt, self.stunned = self.spoilt, True
        return [Stunned(self)] if spoilt else [Stunned(self), *self._spoiling()]

    def _spoiling(self) -> list[Event]:
        return [Spoilt(self, self.intent.move.label)] if self.intent and self.spoilt else []

    def on_defeat(self) -> list[Event]:
        self.intent, self.brace = None, 0.0
        return [Fell(self, self.farewell)]


def worst_hurt(side: Sequence[Enemy]) -> Enemy:
    return min(side, key=lambda each: each.health / each.max_health)


def needs_mending(side: Sequence[Enemy]) -> bool:
    patient = worst_hurt(side)
    return patient.health < patient.health_share(tuning.MENDS_BELOW)


def _is_parried(event: Event) -> bool:
    return isinstance(event, Dodged) or (isinstance(event, Damaged) and event.blocked)
