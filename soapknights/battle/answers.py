"""What an enemy asks of the player now, in a few words, for a card or a terminal."""

from collections.abc import Iterator
from enum import Enum, auto

from soapknights.battle.enemy import Enemy
from soapknights.battle.garrison import Warden
from soapknights.language import _


class Urge(Enum):
    DANGER = auto()
    OBSTACLE = auto()
    CHANCE = auto()


def answers(enemy: Enemy) -> Iterator[tuple[str, Urge]]:
    if enemy.intent and not (enemy.stunned or enemy.spoilt):
        move = enemy.intent.move
        if move.charged:
            # Translators: this and the next few are on a small card by an enemy: about 20 letters.
            answer = _("Use your Special!") if enemy.unblockable else _("Defend or stun!")
            yield answer, Urge.DANGER
        if enemy.to_spoil:
            # Translators: deal so much damage, to stop the enemy's move.
            yield _("Deal {count} to stop it").format(count=enemy.to_spoil), Urge.DANGER
        if move.shifts:
            yield _("Changes element"), Urge.OBSTACLE
        if move.guards and move.power and not enemy.brace:
            # Translators: after this move the enemy takes up a stance that only Heavy breaks.
            yield _("Then braces"), Urge.OBSTACLE
    if enemy.unblockable:
        yield _("Ignores Defend"), Urge.OBSTACLE
    if isinstance(enemy, Warden) and enemy.element and enemy.element is not enemy.keeps:
        # Translators: the enemy's element has changed. "Now: {element}" will do.
        yield _("Now {element}").format(element=enemy.element.label), Urge.OBSTACLE
    if enemy.brace:
        yield _("Braced: use Heavy"), Urge.DANGER
    elif enemy.guard:
        yield _("On guard"), Urge.OBSTACLE
    if enemy.winded:
        # Translators: the enemy is exposed, and takes more damage.
        yield _("Wide open!"), Urge.CHANCE
