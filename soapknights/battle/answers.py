"""What an enemy asks of the player now, in a few words, for a card or a terminal."""

from collections.abc import Iterator
from enum import Enum, auto

from soapknights.battle.enemy import Enemy
from soapknights.battle.garrison import Warden


class Urge(Enum):
    DANGER = auto()
    OBSTACLE = auto()
    CHANCE = auto()


def answers(enemy: Enemy) -> Iterator[tuple[str, Urge]]:
    if enemy.intent and not (enemy.stunned or enemy.spoilt):
        move = enemy.intent.move
        if move.charged:
            yield "Use your Special!" if enemy.unblockable else "Defend or stun!", Urge.DANGER
        if enemy.to_spoil:
            yield f"Deal {enemy.to_spoil} to stop it", Urge.DANGER
        if move.shifts:
            yield "Changes element", Urge.OBSTACLE
        if move.guards and move.power and not enemy.brace:
            yield "Then braces", Urge.OBSTACLE
    if enemy.unblockable:
        yield "Ignores Defend", Urge.OBSTACLE
    if isinstance(enemy, Warden) and enemy.element and enemy.element is not enemy.keeps:
        yield f"Now {enemy.element.label}", Urge.OBSTACLE
    if enemy.brace:
        yield "Braced: use Heavy", Urge.DANGER
    elif enemy.guard:
        yield "On guard", Urge.OBSTACLE
    if enemy.winded:
        yield "Wide open!", Urge.CHANCE
