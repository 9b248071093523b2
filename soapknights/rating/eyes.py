"""What he knows of enemies and shots: how they stood a moment ago, and what he expects of them."""

from collections import deque
from collections.abc import Callable, Iterable
from itertools import chain, repeat

from pygame import Rect

from soapknights.rating.hands import REACTION
from soapknights.rating.screens import enemies_in, view_of
from soapknights.world.controls import IDLE, Controls
from soapknights.world.enemies.enemy import Enemy
from soapknights.world.events import KnightHurt
from soapknights.world.geometry import Point
from soapknights.world.thing import Strikable
from soapknights.world.world import World

FORESIGHT = 36  # ticks ahead that he watches for a blow
_ALL_CLEAR = 12  # ticks after it for which a dodge must keep him safe
_LONGEST_DODGE = 90
_TRACKING = 5  # ticks over which he judges a target's speed


class Eyes:
    def __init__(self, world: World) -> None:
        self.seen = world.copy()  # it is played the same controls, later
        self._unseen: deque[Controls] = deque()
        self._places: deque[dict[int, Point]] = deque(maxlen=_TRACKING + 1)

    def follow(self, controls: Controls) -> None:
        self._unseen.append(controls)
        if len(self._unseen) > REACTION:
            self.seen.step(self._unseen.popleft())
        self._places.append({each.number: each.feet for each in self.seen.grime})

    def judged(self, targets: Iterable[Strikable]) -> list[Strikable]:
        """Each as he saw it, moved on as far as it would go if it kept its speed."""
        places = self._places[0] if self._places else {}
        return [self._judged(t, places[t.number]) if t.number in places else t for t in targets]

    def _judged(self, target: Strikable, was: Point) -> Strikable:
        seen = self.seen.thing(target.number)
        assert isinstance(seen, Strikable)
        if seen.feet == was:
            return seen
        (x, y), twin, ahead = seen.feet, seen.copy(), REACTION // _TRACKING
        twin.box.move_ip((x - was[0]) * ahead, (y - was[1]) * ahead)
        return twin

    def expectation(self, world: World, misjudgement: Callable[[], int]) -> "Expectation | None":
        """How he thinks that things stand now, or None if he has seen nothing to fear."""
        view = view_of(self.seen)
        shots = any(view.colliderect(shot.box) for shot in self.seen.shots)
        if not (shots or enemies_in(view, self.seen)):
            return None
        guess = self.seen.copy()
        guess.random.seed(world.tick)  # He cannot know how the dice will fall.
        for each in (*guess.shots, *(each for each in guess.grime if isinstance(each, Enemy))):
            if not view.colliderect(each.box):
                each.kill()
            else:
                each.move_x(guess.terrain, misjudgement())
        idle = {e.number: e.clip for e in enemies_in(view, guess) if not _shows_its_hand(e)}
        expected = Expectation(guess, idle, [])
        for controls in self._unseen:
            expected.hurts(controls)
        guess.knights = [knight.copy() for knight in world.knights]
        guess.status, guess.tick = world.status, world.tick
        return expected


class Expectation:
    """He knows how an attack goes on once he has seen it begin, but not what will begin next."""

    def __init__(self, world: World, idle: dict[int, str], stopped: list[Rect]) -> None:
        self.world = world
        self._idle = idle  # the clip of each enemy that has shown nothing yet
        self._stopped = stopped  # where each was when it did something that he could not foresee

    def hurts(self, controls: Controls) -> bool:
        world, knight = self.world, self.world.knight
        hurt = any(type(event) is KnightHurt for event in world.step(controls))
        for enemy in world.grime if self._idle else ():
            if enemy.health and self._idle.get(enemy.number, enemy.clip) != enemy.clip:
                self._stopped.append(enemy.box)
                enemy.kill()
        return hurt or (not knight.invulnerable and knight.box.collidelist(self._stopped) >= 0)

    def blow(self, plan: Iterable[Controls], ticks: int, land: bool = False) -> int | None:
        """In how many ticks he would be hurt. With `land`, he looks on until he is down."""
        twin = Expectation(self.world.copy(), self._idle, self._stopped.copy())
        for tick, controls in enumerate(chain(plan, repeat(IDLE))):
            aloft = land and not twin.world.knight.supported and tick < _LONGEST_DODGE
            if tick >= ticks and not aloft:
                break
            if twin.hurts(controls):
                return tick
        return None

    def saves(self, plan: Iterable[Controls], blow: int) -> bool:
        return self.blow(plan, blow + _ALL_CLEAR, land=True) is None


def _shows_its_hand(enemy: Enemy) -> bool:
    return enemy.clip in enemy.voiced or enemy.clip in enemy.alarms or "windup" in enemy.clip
