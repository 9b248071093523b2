"""Plays one of the ending's films, which may be hurried from line to line, or skipped."""

from collections.abc import Callable

import pygame
from pygame import Rect, Surface

from soapknights.devices import images
from soapknights.devices.input import Command, Press
from soapknights.language import _
from soapknights.scenes.game import Game
from soapknights.scenes.scene import MIDDLE, Scene
from soapknights.scenes.talk import draw_paging_hints
from soapknights.ui import colours, text
from soapknights.ui.backgrounds import draw_rising_bubbles
from soapknights.ui.menu import row
from soapknights.view.speech import Speech
from soapknights.view.voyage.reel import Cue, Reel
from soapknights.view.voyage.voyage import draw_typed
from soapknights.world.tuning import SCREEN, TICKS_PER_SECOND

_PROLOGUE_TICKS = 260
_DEAF_TICKS = 30  # One press too many through the talk before it must not skip it.
_IRIS_TICKS = 40
_HURRY = 6  # times as fast
_HINT_TICKS = 150  # for which the keys are shown, after any is touched


class FilmScene(Scene):
    def __init__(self, game: Game, reel: Reel, then: Callable[[], object]) -> None:
        super().__init__(game)
        self.reel, self._then = reel, then
        self.tick = -_PROLOGUE_TICKS
        self.speech: Speech | None = None
        self._cue: Cue | None = None
        self._frames = self._touched = 0
        self._hurry_to = self.tick
        self._tune_is_behind = self._held = self._over = False
        (self.skip,) = row([(_("SKIP"), self._end)], Rect(506, 342, 130, 18), align=1)
        self._iris = images.blank(SCREEN)

    @property
    def _hinting(self) -> bool:
        return self.tick < 0 or self._held or self._frames < self._touched + _HINT_TICKS

    def enter(self) -> None:
        self.game.audio.ducked = False
        self.game.audio.play_music(self.reel.tune if self.tick >= 0 else None)

    def interrupt(self) -> None:
        """It waits for him to come back."""
        self._held = True
        self.game.audio.play_music(None)

    def handle(self, press: Press) -> None:
        self._touched = self._frames
        if self._frames < _DEAF_TICKS:
            return
        clicked = press.command is Command.CLICK and self.skip.box.collidepoint(press.at)
        if press.command is Command.BACK or press.pauses or clicked:
            self._end()
        elif press.command in (Command.CONFIRM, Command.CLICK):
            self._go_on()

    def update(self) -> None:
        self._frames += 1
        self.pointer = Scene.pointer if self._hinting else None
        self.reel.load_ahead(self.tick)
        if self._held:
            return
        hurried = min(self._hurry_to - self.tick, _HURRY)
        self._tune_is_behind |= hurried > 1 and self.tick > 0
        for _step in range(max(hurried, 1)):
            self._advance()
        cue = next((cue for cue in self.reel.cues if self.tick in cue.ticks), None)
        if cue is not self._cue:
            self._cue, self.speech = (
                cue,
                Speech(cue.line, len(self.reel.speech_span)) if cue else None,
            )
        if self.speech:
            self.speech.update(self.game.audio)

    def draw(self, canvas: Surface) -> None:
        if self.tick < 0:
            canvas.fill(colours.INK)
            draw_rising_bubbles(canvas, self._frames, SCREEN[0])
            draw_typed(canvas, text.CHOSEN, _(self.reel.prologue), 156, self._frames - 20)
        else:
            self.reel.draw(canvas, self.tick)
        if 0 <= self.tick < _IRIS_TICKS:
            self._draw_iris(canvas)
        if self.speech:
            span = self.reel.speech_span
            self.speech.draw(canvas, Rect(span.start, 3, len(span), self.speech.least_height))
        if self._hinting:
            draw_paging_hints(canvas, self.game)
            if self.game.input.pointing:
                self.skip.draw(canvas, False, self._frames)

    def _go_on(self) -> None:
        if self._held:
            self._held = False
            self.enter()
            self.game.audio.wind_to(max(self.tick, 0) / TICKS_PER_SECOND)
        elif self.speech and not self.speech.finished:
            self.speech.finish()
        else:
            stops = (0, *(cue.ticks.start for cue in self.reel.cues), self.reel.cues[-1].ticks.stop)
            self._hurry_to = next((each for each in stops if each > self.tick), self.reel.length)

    def _advance(self) -> None:
        audio = self.game.audio
        if self.tick + 1 >= self.reel.length:
            self._end()
        elif self.tick < -1 or self.reel.ready_for(self.tick + 1):
            self.tick += 1
            if self.tick == 0:
                self.enter()
            elif self._tune_is_behind and self.tick in self.reel.rejoins:
                self._tune_is_behind = False
                audio.wind_to(self.tick / TICKS_PER_SECOND)
            if sound := self.reel.sounds.get(self.tick):
                audio.play(sound)

    def _end(self) -> None:
        if not self._over:
            self._over = True
            self.game.scenes.pop()
            self._then()

    def _draw_iris(self, canvas: Surface) -> None:
        """The picture opens like a bubble."""
        self._iris.fill(colours.INK)
        radius = 380 * (self.tick / _IRIS_TICKS) ** 2
        for rim, colour in ((4, colours.WATER), (2, colours.WHITE), (0, self._iris.get_colorkey())):
            pygame.draw.circle(self._iris, colour or 0, (MIDDLE, SCREEN[1] // 2), radius + rim)
        canvas.blit(self._iris)
