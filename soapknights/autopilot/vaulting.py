"""A down-slash on an enemy, as the way to somewhere that no jump reaches.

He must wash it too, and may have no way back: so he wears it down, and bounces on the last blow.
"""

from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass
from itertools import product

from pygame import Rect

from soapknights.autopilot.chart import Chart, Distances, cell_at
from soapknights.autopilot.flight import Flight
from soapknights.autopilot.manoeuvres import LONGEST, press, steer
from soapknights.world.bosses.boss import Boss
from soapknights.world.controls import IDLE, Controls
from soapknights.world.enemies.enemy import Enemy
from soapknights.world.geometry import Point, box_ahead, sign
from soapknights.world.knight.tuning import DOWN_BLADE
from soapknights.world.terrain import TILE, Cell
from soapknights.world.world import World

_ACROSS, _UP, _DOWN = 16 * TILE, 9 * TILE, 6 * TILE  # from its head to a ledge
_GAIN = 100  # ticks on the chart, by which a ledge must be nearer than the enemy is
_MOST_LEDGES = 2
_TAKE_OFF = 4 * TILE
_BERTH = 3 * TILE, 3 * TILE  # that he gives it, until he is above it
_WAITS = (1, 20, 45, 80, 130, 200, 300)


@dataclass(frozen=True)
class Vault:
    enemy: int
    goals: tuple[Point, ...]
    behind: frozenset[Cell]  # all that he can get to without it


def vaults_out_of(
    behind: frozenset[Cell], toward: Sequence[Rect], world: World, chart: Chart
) -> list[Vault]:
    """The likeliest first."""
    distances, found = Distances(chart, toward), []
    for enemy in world.grime:
        if isinstance(enemy, Enemy) and enemy.springy and not isinstance(enemy, Boss):
            spots = sorted((distances.at(cell_at(at)), at) for at in _spots(enemy, behind, chart))
            worth = distances.at(cell_at(enemy.feet)) - _GAIN if spots else 0
            if goals := tuple(at for ticks, at in spots[:_MOST_LEDGES] if ticks < worth):
                found.append((worth, Vault(enemy.number, goals, behind)))
    return [vault for _, vault in sorted(found, key=lambda each: each[0])]


def _spots(enemy: Enemy, behind: Set[Cell], chart: Chart) -> Iterator[Point]:
    x, y = enemy.box.midtop
    window = Rect(x - _ACROSS, y - _UP, 2 * _ACROSS, _UP + _DOWN)
    for ledge in window.collideobjectsall(chart.ledge_boxes):
        at = max(ledge.left + TILE // 2, min(x, ledge.right - TILE // 2)), ledge.top
        if cell_at(at) not in behind:
            yield at


def vault_over(vault: Vault, flight: Flight, washing: bool) -> bool:
    """Returns whether he has: the first that works when it is rehearsed."""
    for wait, hover, goal in product(_WAITS, (False, True), vault.goals):
        trial = flight.copy()
        script = _script(vault, trial, wait, hover, goal)
        if not all(trial.press(each, careful=False) for each in script):
            continue
        knight, washed = trial.world.knight, vault.enemy in trial.world.done
        if knight.on_ground and cell_at(knight.feet) not in vault.behind and washed >= washing:
            for controls in trial.controls[len(flight.controls) :]:
                flight.press(controls, careful=False)
            return True
    return False


def _script(vault: Vault, trial: Flight, wait: int, hover: bool, goal: Point) -> Iterator[Controls]:
    knight, enemy = trial.world.knight, trial.world.thing(vault.enemy)
    yield from [IDLE] * wait
    for _ in range(LONGEST):
        gap = enemy.box.centerx - knight.box.centerx
        if abs(gap) <= _TAKE_OFF or not knight.on_ground:
            break
        yield press(sign(gap))
    struck = False
    for tick in range(LONGEST):
        if tick and knight.on_ground:
            return
        x = goal[0] if struck else enemy.box.centerx
        blade = box_ahead(knight.feet, knight.facing, DOWN_BLADE).move(0, max(knight.vy, 0))
        slash = not struck and knight.box.bottom < enemy.box.top and enemy.touches(blade)
        far = abs(x - knight.box.centerx) > (TILE // 2 if struck else TILE)
        hovers = hover and far and tick > 1 and knight.vy > -1 and not slash
        clear = (
            struck
            or knight.box.bottom < enemy.box.top
            or not enemy.touches(knight.box.inflate(_BERTH))
        )
        yield press(
            steer(knight, x) * clear, jump=True, down=slash or hovers, shoot=hovers, slash=slash
        )
        struck |= knight.slashing_down and knight.swinging and vault.enemy in knight.struck
