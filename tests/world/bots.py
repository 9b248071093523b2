"""Ways to watch and dodge any boss, and thoughtless ways to fight one, which should never win."""

from itertools import groupby

from soapknights import Controls
from soapknights.autopilot import tactics
from soapknights.world.controls import Assists
from soapknights.world.events import KnightHurt
from soapknights.world.terrain import AIR, SOLID, TILE
from tests.scenes_in_text import find, happened

SAFE = Assists(invincible=True)


def clips_of(world, boss, ticks):
    clips = []
    for _ in range(ticks):
        world.step(Controls(assists=SAFE))
        clips.append(boss.clip)
    return [(clip, len(list(run))) for clip, run in groupby(clips)]


def hurts(world, boss, script):
    """Whether the attack that it is winding up hits one who follows a script."""
    twin, script = world.copy(), iter(script)
    foe = find(twin, boss.kind)
    while foe.attack is boss.attack or (twin.shots and foe.attack is None):
        if happened(twin.step(next(script, Controls())), KnightHurt):
            return True
    return False


def can_be_dodged(world, boss, waits=range(18, 100, 6)):
    """Not by a frame-perfect trick: one move must work over a window of a fifth of a second."""
    return any(
        not any(hurts(world, boss, [Controls()] * (wait + late) + dodge) for late in (0, 6, 12))
        for dodge in tactics.dodges()
        if not any(controls.slash for controls in dodge)
        for wait in waits
    )


def footholds(terrain, columns):
    return [
        (column * TILE + 8, row * TILE)
        for column in columns
        for row in range(2, len(terrain.rows))
        if terrain.cell(column, row) != AIR
        and SOLID not in (terrain.cell(column, row - 1), terrain.cell(column, row - 2))
    ]


def standing(spot, weapon):
    def bot(world, boss):
        knight = world.knight
        if not knight.stunned:  # He walks straight back after each knock.
            knight.box.midbottom = spot
            knight.facing = 1 if boss.feet[0] > spot[0] else -1
        return Controls(**{weapon: True}, aim=boss.box.center)

    return bot


def toward(world, x, within=4):
    gap = x - world.knight.box.centerx
    return {"left": gap < -within, "right": gap > within}


def hopping(knight):
    """Whether to hold jump, for one full jump after another."""
    return not (knight.on_ground and knight.jump_held)


def mashing_the_sword(world, boss):
    jump, slash = hopping(world.knight), world.tick % 2 == 0
    return Controls(**toward(world, boss.box.centerx), jump=jump, slash=slash)


def pacing(world, boss):
    left = world.tick // 90 % 2 == 1
    return Controls(left=left, right=not left, shoot=True, aim=boss.box.center)


def bouncing(world, boss):
    knight = world.knight
    falling = knight.vy > 0 and not knight.on_ground
    return Controls(
        **toward(world, boss.box.centerx), jump=hopping(knight), down=falling, slash=falling
    )


def beats(bot, world, boss, ticks=6000):
    while world.status == "playing" and boss.health and world.tick < ticks:
        world.step(bot(world, boss))
    return not boss.health
