"""What a battle is fought in front of: a painted stage, or the very place where it was met."""

from collections.abc import Mapping

from pygame import Rect, Surface

from soapknights.devices import images
from soapknights.view.scenery import Box, Mood, Scenery
from soapknights.view.stage import Stage
from soapknights.view.washing import Washing
from soapknights.world.geometry import Point
from soapknights.world.tuning import SCREEN
from soapknights.world.world import World

SHOWN = Rect(0, 0, SCREEN[0], 280)  # The cards cover the rest.
GROUND_ROW = 224  # of the screen, where a map's ground meets the fighters' floor
_WAVE_TICKS = 110
# The point on each map's ground that a battle there has in its middle.
SPOTS: Mapping[str, Point] = {
    "overworld_meadow": (856, 336),
    "overworld_ruins": (872, 320),
    "village_market": (840, 512),
    "village_wharf": (800, 512),
    "nether_boilers": (790, 336),
    "nether_chasm": (860, 336),
    "gatehouse": (456, 320),
    "great_hall": (580, 400),
    "armoury": (440, 368),
    "dungeon": (340, 320),
    "cellar": (540, 368),
    "battlements": (356, 336),
    "antechamber": (784, 272),
    "furnace": (336, 528),
    "conservatory": (680, 368),
    "aviary": (392, 208),
    "baths": (688, 336),
    "throne": (688, 336),
}


class Backdrop:
    grimy = False

    def draw(self, canvas: Surface, tick: int) -> None:
        raise NotImplementedError

    def draw_front(self, canvas: Surface, tick: int) -> None:
        """What stands before the fighters."""

    def update(self) -> None:
        """One tick."""

    def wash(self, at: Point) -> None:
        """Send a wave of clean out from a point of the screen."""

    def spray(self) -> list[Point]:
        """Points of the screen along the front of that wave."""
        return []


class Painted(Backdrop):
    def __init__(self, name: str) -> None:
        self.name = name

    def draw(self, canvas: Surface, tick: int) -> None:
        canvas.blit(images.picture(f"battle/backdrops/{self.name}"))
        self._draw_life(canvas, tick, front=False)

    def draw_front(self, canvas: Surface, tick: int) -> None:
        self._draw_life(canvas, tick, front=True)

    def _draw_life(self, canvas: Surface, tick: int, front: bool) -> None:
        for key, clip in images.sheet(f"battle/backdrops/{self.name}_life").clips.items():
            if key.startswith("front") == front:
                canvas.blit(*clip.frame(tick).at(0, 0))


class Place(Backdrop):
    """It borrows the field's scenery, which is baked already, so a battle has little to load."""

    def __init__(self, place: str, world: World, scenery: Scenery) -> None:
        x, y = SPOTS[place]
        self.view = Rect((x - SHOWN.centerx, y - GROUND_ROW), SCREEN)
        self._washing = Washing(world)
        self._washing.spotless, self.grimy = False, True
        self._stage = Stage(_Floored(place, scenery), self._washing, world.terrain)

    def draw(self, canvas: Surface, tick: int) -> None:
        self._stage.draw(canvas, self.view, tick, lambda _surface: None)

    def update(self) -> None:
        self._washing.update()
        self.grimy = not self._washing.spotless

    def wash(self, at: Point) -> None:
        self._washing.flood((at[0] + self.view.x, at[1] + self.view.y), _WAVE_TICKS)

    def spray(self) -> list[Point]:
        corners = (corner for wave in self._washing.patches for corner in wave.polygon)
        front = ((round(x) - self.view.x, round(y) - self.view.y) for x, y in corners)
        return [point for point in front if SHOWN.collidepoint(point)]


class _Floored:
    """A map's scenery with a floor before it, and none of the layers that would hide a fighter."""

    def __init__(self, place: str, scenery: Scenery) -> None:
        self._scenery, name = scenery, f"battle/floors/{place}"
        self._floors = {
            Mood.CLEAN: images.picture(name),
            Mood.GRIMY: images.picture(f"{name}.grimy"),
        }

    def pin(self, moods: Mapping[Box, Mood], at_once: bool = True) -> None:
        self._scenery.pin(moods, at_once)

    def warm(self, camera: Point, mood: Mood) -> None:
        self._scenery.warm(camera, mood)

    def draw_back(self, surface: Surface, camera: Point, mood: Mood, tick: int) -> None:
        clip, floor = surface.get_clip(), self._floors[mood]
        surface.set_clip(clip.clip(SHOWN))
        self._scenery.draw_back(surface, camera, mood, tick)
        surface.blit(floor, floor.get_rect(bottom=SHOWN.bottom))
        surface.set_clip(clip)

    def draw_front(self, surface: Surface, camera: Point, mood: Mood, tick: int) -> None:
        """Nothing."""

    def front_box(self, camera: Point, tick: int) -> Rect:
        return Rect()
