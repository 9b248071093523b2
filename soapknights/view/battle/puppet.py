"""One fighter as the screen shows it, which lags behind the rules while a turn is acted out."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from pygame import Rect

from soapknights.devices import images
from soapknights.devices.images import Blit, Clip, Tint
from soapknights.view.bars import Gauge
from soapknights.view.outfits import Outfit
from soapknights.world.geometry import Point, Vector

_WIDEST_SMALL, _WIDEST_MEDIUM = 80, 150
_HEART_HEIGHT, _HIGHEST_CROWN = 30, 56  # over the feet, and over the chest
_FLASH_TICKS = 3
_HELD = ("death", "collapse", "defend")  # these keep their last frame
_FOLLOWED_BY = {"villager": "villager_idle"}


@dataclass(eq=False)
class Puppet:
    look: str
    home: Point
    facing: int
    health: int = 1
    max_health: int = 1
    mana: int = 0
    rest: str = "idle"  # the clip that it goes back to
    clip: str = "idle"
    age: int = 0
    flash: int = 0
    guarding: bool = False
    hidden: bool = False
    stunned: bool = False
    charging: bool = False  # it trembles
    gone: bool = False
    lift: int = 0  # off the floor, in a hop
    gauge: Gauge = field(default_factory=Gauge)
    outfit: Outfit | None = None  # a hero's
    at: Vector = field(init=False)

    def __post_init__(self) -> None:
        self.at = self.home
        self.age = self.home[0] * 7 % 60  # so that a row of them do not breathe as one
        self.gauge.value = self.gauge.trail = self.health / self.max_health

    @property
    def clips(self) -> Mapping[str, Clip]:
        return (self.outfit or Outfit(self.look)).in_battle

    @property
    def feet(self) -> Point:
        """On the floor."""
        return round(self.at[0]), round(self.at[1])

    @property
    def soles(self) -> Point:
        tremble = self.age // 3 % 2 if self.charging and self.health else 0
        return self.feet[0] + tremble, self.feet[1] - self.lift

    @property
    def box(self) -> Rect:
        """Round its idle picture, but for any weapon that is a layer."""
        idle = images.sheet(f"battle/{self.look}")["idle"]
        image, corner = idle.frame(0, self.facing < 0).at(*self.feet)
        return image.get_rect(topleft=corner)

    @property
    def size(self) -> str:
        width = self.box.width
        if width > _WIDEST_MEDIUM:
            return "large"
        return "medium" if width > _WIDEST_SMALL else "small"

    @property
    def chest(self) -> Point:
        box = self.box
        ahead = box.width // 5 if self.size == "large" else 0
        return self.feet[0] + self.facing * ahead, box.bottom - box.height * 9 // 20

    @property
    def heart(self) -> Point:
        """Where a blow's effect goes. Some have a ring on the floor, a fixed way below."""
        return self.chest[0], self.feet[1] - _HEART_HEIGHT

    @property
    def crown(self) -> Point:
        """Where numbers and markers go: on its head, or on its neck if it is very tall."""
        x, y = self.chest
        return x, max(self.box.top, y - _HIGHEST_CROWN)

    @property
    def spent(self) -> bool:
        """Whether it has fallen, and its bar has drained."""
        return not (self.health or self.gauge.trail)

    @property
    def ticks_left(self) -> int:
        clip = self.clips[self.clip]
        return 0 if clip.loop else max(clip.ticks - self.age, 0)

    def play(self, clip: str) -> None:
        self.clip, self.age = clip, 0

    def flinch(self, clip: str) -> None:
        self.play(clip)
        self.flash = _FLASH_TICKS

    def update(self) -> None:
        self.age += 1
        self.flash = max(self.flash - 1, 0)
        self.gauge.update(self.health / self.max_health)
        held = self.clip in _HELD and (self.clip != "defend" or self.guarding)
        if not (self.clips[self.clip].loop or self.ticks_left or held):
            self.play(_FOLLOWED_BY.get(self.clip, self.rest))

    def blit(self, flashes: bool) -> Blit:
        tint = Tint.NONE
        if self.hidden:
            tint = Tint.GHOST
        elif self.flash and flashes:
            # All white, something that fills a third of the screen would dazzle.
            tint = Tint.PALE if self.size == "large" else Tint.WHITE
        return self.clips[self.clip].frame(self.age, self.facing < 0, tint).at(*self.soles)
