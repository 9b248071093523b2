"""Everything that shows one World. It reads the world and never changes it."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from pygame import Rect, Surface
from pygame.math import clamp

from soapknights.devices.audio import Audio
from soapknights.devices.images import Blit
from soapknights.language import _, in_use
from soapknights.storage.settings import Settings
from soapknights.ui import text
from soapknights.view import harbour_pests
from soapknights.view.bars import Gauge
from soapknights.view.boiler_reactions import BoilerReactions, is_a_pistons
from soapknights.view.camera import Camera
from soapknights.view.cast import Cast, load_sheets
from soapknights.view.chases import Chases
from soapknights.view.comets import Comets
from soapknights.view.easing import lag
from soapknights.view.fatberg.berg import Berg
from soapknights.view.gloom import Gloom
from soapknights.view.harbour import Harbour
from soapknights.view.hud import Hud
from soapknights.view.painters.waterfall import WATERFALL_TICKS
from soapknights.view.particles import DROPS, FIZZ, SPARKLES, SUDS, Particles
from soapknights.view.reactions import Reactions
from soapknights.view.scenery import Mood, Scenery
from soapknights.view.sounds import Machinery, sound_of
from soapknights.view.stage import Stage
from soapknights.view.stains import StainsView
from soapknights.view.toy_reactions import ToyReactions
from soapknights.view.washing import Washing
from soapknights.view.water.splashes import Splashes
from soapknights.view.water.waters import Waters
from soapknights.world import events
from soapknights.world.bosses.boss import Boss
from soapknights.world.bosses.fatberg import Fatberg
from soapknights.world.enemies.grime import Grime
from soapknights.world.events import Event
from soapknights.world.fixtures.goals import Lever, Waterfall
from soapknights.world.geometry import Point, distance
from soapknights.world.level import Level
from soapknights.world.terrain import AIR
from soapknights.world.tuning import GRAVITY, MAX_FALL, SCREEN
from soapknights.world.world import Status, World

_WOUND_TICKS = 100  # how long a small health bar stays after a hit
_BANNER_TICKS = 170
_FANFARE_TICKS = 160
_EARSHOT = 560
_WIDEST_PAN, _FAINTEST = 0.8, 0.3


def scenery_of(level: Level) -> Scenery:
    assert level.map is not None, "only a level loaded from a map can be drawn"
    return Scenery(level.map)


class WorldView:
    def __init__(self, world: World, scenery: Scenery, audio: Audio | None = None) -> None:
        self.world = world
        self.audio, self._scenery = audio, scenery
        self.tick = 0
        self.camera = Camera(world)
        load_sheets(world)
        self.cast = Cast(world)
        self.washing = Washing(world, scenery.wholes)
        self.particles = Particles()
        self.waters = Waters(world)
        self.cast.bob, self.waters.lag = self.waters.bob, self.cast.easing.lag
        self._camera_was = self.camera.view.topleft
        self._splashes = Splashes(world, self.waters, self.particles, self.camera)
        self.reactions = Reactions(
            self.particles, self.camera, self.cast, self.washing, self._splashes.surface_at
        )
        self._toys = ToyReactions(world, self.particles, self.camera, self.cast)
        self._boilers = BoilerReactions(world, self.particles, self.camera, self.cast)
        self._harbour = Harbour(world, self.reactions)
        self._chases = Chases(world, self.particles, self.camera, self.washing)
        self._gloom = Gloom(world, self.particles)
        self._machinery = Machinery(world)
        self._stage = Stage(scenery, self.washing, world.terrain)
        self._stains = StainsView(world, scenery, self.particles)
        self._comets = Comets(self.washing, self.particles)
        self.hud = Hud(world)
        self._bosses = [thing for thing in world.things if isinstance(thing, Boss)]
        self._bergs = [
            Berg(b, world, self.reactions) for b in self._bosses if isinstance(b, Fatberg)
        ]
        self._falls = [thing for thing in world.things if isinstance(thing, Waterfall)]
        self._keeps_time = any(thing.on_the_beat for thing in world.things)
        self._grime = {target.number: target for target in world.grime}
        self._wounds: dict[int, tuple[Gauge, int]] = {}
        self._banner = ("", "", 0, in_use())
        self._lever: Point | None = None
        self._fanfare_until = 0
        self.hud.update(world, None, self.camera.view, 0)

    @property
    def boss(self) -> Boss | None:
        """The one whom he is fighting."""
        feet = self.world.leader.feet
        for boss in self._bosses:
            if boss.alive() and boss.awake and distance(feet, boss.feet) < 2 * SCREEN[0]:
                return boss
        return None

    @property
    def tune(self) -> str | None:
        if self.world.status is not Status.PLAYING:
            return None
        if boss := self.boss:
            return boss.phase.tune if boss.health else None
        return self.world.level.music or "courtyard"

    @property
    def beat(self) -> int | None:
        """The tick that the tune should be in time with, if anything here moves to it."""
        return self.world.tick if self._keeps_time else None

    @property
    def fanfare(self) -> bool:
        """Whether the flourish for a cleared level is sounding, which music should give way to."""
        return self.tick < self._fanfare_until and self.world.status is Status.PLAYING

    def obey(self, settings: Settings) -> None:
        self.camera.shaking, self.cast.flashes = settings.screen_shake, settings.flashes
        self.waters.flashes = self._gloom.flashes = self._chases.flashes = settings.flashes

    def announce(self, heading: str, below: str = "") -> None:
        self._banner = heading, below, self.tick, in_use()

    def update(self, happened: Sequence[Event]) -> None:
        """One tick on, after the world's own."""
        world = self.world
        self.tick += 1
        self.waters.tick = self.tick
        self.particles.update()
        for event in happened:
            self._boilers.to(event, self.tick)
            if is_a_pistons(event) or self._harbour.takes(event):
                continue
            self.reactions.to(event, self.tick)
            self._toys.to(event)
            self._splashes.to(event)
            self._chases.to(event)
            self._note(event)
            for name, at in harbour_pests.react(event, world, self.reactions, self.tick):
                self._sound(name, at)
            if not self.reactions.is_clean_blow(event, self.tick):
                self._sound(sound_of(event), event.at, self._carries(event))
        for knight in world.knights:
            self.reactions.trail(knight, self.tick)
        self._toys.update(self.tick)
        for berg in self._bergs:
            berg.update()
        for name, at in (*self._machinery.beats(), *self._chases.update(self.tick)):
            self._sound(name, at)
        for name, at in (*self._boilers.update(self.tick), *self._harbour.update(self.tick)):
            self._sound(name, at)
        for name, at in self._splashes.update(world.status is Status.PLAYING):
            self._sound(name, at)
        self.cast.overtime = 0 if world.status is Status.PLAYING else self.cast.overtime + 1
        self._after_the_end()
        self._stains.update(self.tick)
        self._comets.update()
        self._gloom.update(self.camera.view)
        self.washing.update()
        boss = self.boss
        self._camera_was = self.camera.view.topleft
        self.camera.follow(world, boss)
        self.cast.easing.update(world, self.camera.view.inflate(SCREEN))
        was_reading = self.hud.sign
        self.hud.update(world, boss, self.camera.view, self.tick)
        if self.hud.sign not in (None, was_reading) and not boss:
            self._sound("sign", world.leader.feet)
        self._update_wounds()
        self._freshen_the_air()

    @contextmanager
    def between_ticks(self, share: float) -> Iterator[None]:
        """Within this, the camera and all that moves are drawn so far through their last move."""
        view, easing = self.camera.view, self.cast.easing
        now, easing.share = view.topleft, share
        easing.wanted |= share != 1
        view.move_ip(lag(self._camera_was, now, share))
        try:
            yield
        finally:
            view.topleft, easing.share = now, 1

    def rehearse(self, canvas: Surface, keys: Mapping[str, str]) -> None:
        """Do the slow work of a first picture, and of the first wave."""
        camera = self.camera.view.topleft
        for mood in Mood:
            self._scenery.draw_back(canvas, camera, mood, 0)
        self.draw(canvas, keys)
        self.hud.pointer.prepare()

    def draw(self, canvas: Surface, keys: Mapping[str, str], extras: Sequence[Blit] = ()) -> None:
        """`keys` names the key for each action. `extras` are drawn among the actors."""
        world, view = self.world, self.camera.view
        behind = [*self._stains.blits(view, self.tick), *self._harbour.behind(view)]
        in_front = self._harbour.in_front(view)
        spray = self._splashes.blits(view)
        actors = [*extras, *self.cast.blits(world, view, self.tick)]

        def draw_actors(surface: Surface) -> None:
            for berg in self._bergs:
                berg.draw_behind(surface, view, self.tick)
            surface.fblits(behind)
            self.waters.draw(surface, view, actors, spray)
            surface.fblits(in_front)

        self._stage.draw(canvas, view, self.tick, draw_actors)
        self._gloom.draw(canvas, view, self.cast.shown)
        for bank in self._chases.banks:
            if covered := bank.draw(canvas, view, self.cast.overtime):
                self._draw_knight_over(canvas, covered)
        canvas.fblits(self.particles.blits(view.topleft))
        canvas.fblits(self._comets.blits(view))
        for berg in self._bergs:
            berg.draw_curtains(canvas)
        for number, (gauge, _until) in self._wounds.items():
            x, y = self._grime[number].feet
            gauge.draw(canvas, Rect(x - 10 - view.x, y - 40 - view.y, 20, 2))
        if speech := self.hud.draw(canvas, world, self.boss, view, self.tick, keys):
            self._draw_knight_over(canvas, speech)
        if self.hud.speaking:
            self._draw_banner(canvas)

    def _carries(self, event: Event) -> bool:
        """A boss is heard from anywhere."""
        return isinstance(event, events.Acted) and any(b.kind == event.kind for b in self._bosses)

    def _sound(self, name: str, at: Point, carries: bool = False) -> None:
        away = distance(at, self.camera.view.center)
        if self.audio and (away < _EARSHOT or carries):
            pan = (at[0] - self.camera.view.centerx) / SCREEN[0] * 1.3
            gain = clamp(2.2 - away / 300, _FAINTEST, 1)
            self.audio.play(name, clamp(pan, -_WIDEST_PAN, _WIDEST_PAN), gain)

    def _note(self, event: Event) -> None:
        if isinstance(event, events.Hit) and self._has_small_bar(event.target):
            gauge = self._wounds.get(event.target, (Gauge(), 0))[0]
            self._wounds[event.target] = gauge, self.tick + _WOUND_TICKS
        elif isinstance(event, events.LevelCleared):
            self._fanfare_until = self.tick + _FANFARE_TICKS
            if any(isinstance(thing, Lever) for thing in self.world.things):
                self.announce(_("VICTORY!"), _("Now pull the lever"))
            else:
                self.announce(_("ALL CLEAN!"), _("The door is unlocked"))
        elif isinstance(event, events.LeverPulled):
            self._lever = event.at
            self.announce("")
        elif isinstance(event, events.Signalled):
            self._comets.launch(event)
        elif isinstance(event, events.Wiped) and self._stains.wipe(event):
            self._celebrate_wiping(event.at)

    def _celebrate_wiping(self, at: Point) -> None:
        if self.world.shine != 100:
            self._sound("gleam", at)
            return
        self._sound("spotless", at)
        self._stains.flourish(self.world.leader.box.center)
        self.announce(_("SPOTLESS!"), _("Not a stain is left"))

    def _has_small_bar(self, number: int) -> bool:
        return number in self._grime and not isinstance(self._grime[number], Boss)

    def _update_wounds(self) -> None:
        for number, (gauge, until) in list(self._wounds.items()):
            target: Grime = self._grime[number]
            gauge.update(target.health / target.full_health)
            if self.tick > until or not target.health:
                del self._wounds[number]

    def _after_the_end(self) -> None:
        cast, world = self.cast, self.world
        if not cast.overtime:
            cast.slumps = [0, 0]
            return
        for seat, knight in enumerate(world.knights):
            if not (knight.on_ground or knight.bubbled):
                self._let_him_drop(seat)
        if self._lever and cast.overtime == 1:
            self._sound("waterfall", world.leader.feet)
        if self._lever and cast.overtime == WATERFALL_TICKS:
            foot = self._falls[0].feet if self._falls else self._lever
            self.washing.flood(foot)
            self.particles.spray(DROPS, foot, 40, spread=44)
            self.particles.spray(SUDS, foot, 50, spread=50)
            self.camera.shake(3)
            self._sound("wave", foot)

    def _let_him_drop(self, seat: int) -> None:
        """The rules have stopped, but he must not be left hanging in the air."""
        cast, box, terrain = self.cast, self.world.knights[seat].box, self.world.terrain
        for _pixel in range(int(min(cast.overtime * GRAVITY, MAX_FALL))):
            if not terrain.floor(box.x, box.width, box.bottom + cast.slumps[seat]).strip(AIR):
                cast.slumps[seat] += 1

    def _freshen_the_air(self) -> None:
        """Bubbles and glints drift through what is clean, and fly off a moving wave."""
        view, dice = self.camera.view, self.particles.random
        if self.tick % 9 == 0:
            at = dice.randrange(view.left, view.right), dice.randrange(view.top + 80, view.bottom)
            if self.washing.is_clean(at):
                if self.world.terrain.solid_at(*at):
                    self.particles.play("sparkle", at)
                else:
                    self.particles.spray(FIZZ, at, 1)
        for at in self.washing.rinsed_in(view):
            self.particles.spray(dice.choice((SUDS, SPARKLES)), at, 1, spread=10)
        for patch in self.washing.patches:
            if not patch.settled and patch.polygon and patch.radius < SCREEN[0]:
                at_edge = dice.choice(patch.polygon)
                self.particles.spray(SUDS if self.tick % 3 else SPARKLES, at_edge, 1, spread=8)

    def _draw_knight_over(self, canvas: Surface, cover: Rect) -> None:
        """Words hang at the height of a jump, and soot at any. Neither may hide him."""
        view = self.camera.view
        canvas.set_clip(cover)
        for knight in self.world.knights:
            for image, (x, y) in self.cast.knight(knight, self.tick):
                canvas.blit(image, (x - view.x, y - view.y))
        canvas.set_clip(None)

    def _draw_banner(self, canvas: Surface) -> None:
        heading, below, since, language = self._banner
        age = self.tick - since
        if heading and age < _BANNER_TICKS and language == in_use():
            away = max(1 - min(age, _BANNER_TICKS - age) / 16, 0)
            y = 58 - round(100 * away * away)
            text.HEADING.draw_within(canvas, heading, SCREEN[0] // 2, y, 600, 0.5)
            text.CHOSEN.draw(canvas, below, SCREEN[0] // 2, y + 22, 0.5)
