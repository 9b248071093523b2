"""Continue. An unfinished level is played again unseen, so that its record and ghost are true."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from pygame import Rect, Surface

from soapknights.language import _
from soapknights.packs.exchanges import Moment
from soapknights.scenes.diary import SoFar
from soapknights.scenes.game import Game
from soapknights.scenes.opening import open_level
from soapknights.scenes.play import SEED, Attempt, PlayScene, play
from soapknights.scenes.run import Run
from soapknights.scenes.scene import Dialog
from soapknights.scenes.whereabouts import unfinished_levels
from soapknights.storage.files import DamagedError
from soapknights.storage.level_keys import place_of
from soapknights.storage.replays import unpack_inputs
from soapknights.storage.unfinished import Unfinished
from soapknights.ui import colours
from soapknights.world.level import Level
from soapknights.world.recording import Recorder, outline
from soapknights.world.world import Status, World

_TICKS_AT_ONCE, _TICKS_A_TICK = 1200, 400  # before the panel shows, and then while it does


def carry_on(game: Game) -> None:
    name, unfinished = next(unfinished_levels(game), (game.progress.resume_at, None))
    if unfinished and name and (level := open_level(game, name)):
        if (place := place_of(level.name, game.folder)) != unfinished.level:
            moved, unfinished = unfinished, replace(unfinished, level=place)
            game.unfinished.keep(unfinished)
            game.unfinished.forget(moved.level)
        scene = CatchingUpScene(game, level, unfinished)
        if not scene.catch_up(_TICKS_AT_ONCE):
            game.scenes.push(scene)
    elif name and not unfinished:
        play(game, name)


class CatchingUpScene(Dialog):
    def __init__(self, game: Game, level: Level, unfinished: Unfinished) -> None:
        super().__init__(game, _("CATCHING UP"), [(_("Cancel"), game.scenes.pop)], details=16)
        self._unfinished = unfinished
        self._recorder = Recorder(World(level, SEED))
        self._legs_done = 0
        self._ticks = self._play_again()

    def update(self) -> None:
        super().update()
        self.catch_up(_TICKS_A_TICK)

    def catch_up(self, ticks: int) -> bool:
        """Returns whether that was all, and play has begun."""
        try:
            if len([*islice(self._ticks, ticks)]) == ticks:
                return False
        except DamagedError:
            self._start_afresh(_("Your place in this level is damaged, so it starts again."))
            return True
        world, unfinished = self._recorder.world, self._unfinished
        if unfinished.legs and outline(world.snapshot()) != unfinished.outline:
            self._start_afresh(_("The level or the rules have changed, so it starts again."))
        elif unfinished.legs and (world.status is Status.PLAYING or world.can_revive):
            self._start(SoFar(self._recorder, unfinished.legs))
        else:
            self._start()
        return True

    def draw_details(self, canvas: Surface) -> None:
        bar = Rect(self.details.x, self.details.y + 3, self.details.width, 4)
        canvas.fill(colours.INK, bar)
        bar.width = bar.width * self._legs_done // len(self._unfinished.legs)
        canvas.fill(colours.WATER, bar)

    def _play_again(self) -> Iterator[None]:
        for leg in self._unfinished.legs:
            for controls in unpack_inputs(leg):
                self._recorder.step(controls)
                yield
            self._legs_done += 1

    def _start_afresh(self, why: str) -> None:
        self.game.notices.tell(why)
        self.game.unfinished.set_aside(self._unfinished.level)
        self._start()

    def _start(self, so_far: SoFar | None = None) -> None:
        game, unfinished = self.game, self._unfinished
        attempt = Attempt(self._recorder.world.level, Run.left_in(unfinished))
        if unfinished.legs:
            attempt.prompter.cut(Moment.ENTRANCE)
        game.scenes.go(PlayScene(game, attempt, so_far))
