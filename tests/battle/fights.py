"""Fights whose dice show a half: no spread, and no strong moves."""

from soapknights.battle.battle import Battle
from soapknights.battle.dice import Dice
from soapknights.battle.enemy import Enemy
from soapknights.battle.events import Damaged
from soapknights.battle.heroes import Player
from soapknights.battle.items import Flask
from soapknights.battle.party import Party


class Loaded(Dice):
    def roll(self):
        return float(self.seed)


def fight(*sides, roll=0.5):
    heroes = [each for each in sides if isinstance(each, Player)]
    enemies = [each for each in sides if isinstance(each, Enemy)]
    battle = Battle(Party(heroes, [Flask()]), enemies, Loaded(str(roll)))
    battle.begin()
    return battle


def do(mode, *verbs):
    return [
        event
        for verb in verbs
        for event in mode.take(next(c for c in mode.choices() if verb in (c.verb, c.subject)))
    ]


def taken(who, events):
    return [event.amount for event in events if isinstance(event, Damaged) and event.who is who]
