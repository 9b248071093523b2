"""An exchange, over a scene that waits for it."""

from collections.abc import Callable

from pygame import Rect, Surface

from soapknights.devices.input import Command, Press
from soapknights.language import _
from soapknights.packs.exchanges import Exchange
from soapknights.scenes.game import Game
from soapknights.scenes.scene import MIDDLE, Scene
from soapknights.ui import panels
from soapknights.view.speech import SIZE, Speech
from soapknights.view.world_view import WorldView

_HIGH, _LOW = 44, 257  # the panel's top
_DEAF_TICKS = 30
_GLANCE_TICKS, _TICKS_A_LETTER = 80, 3.5  # to read a line


class TalkScene(Scene):
    overlay = True
    high = False  # it is at the top of the screen, clear of the knight
    wary = False  # at first, a jump or a shot meant for the level does nothing to it
    rolling = False  # it goes on by itself, until the player turns a line
    behind: WorldView | None = None  # of a won level, which goes on sparkling

    def __init__(
        self, game: Game, exchange: Exchange, then: Callable[[], object] | None = None
    ) -> None:
        super().__init__(game)
        self._then = then
        self._lines = iter(exchange)
        self.speech = Speech(next(self._lines))
        self._tick = self._line_began = 0
        self._over = False

    def enter(self) -> None:
        self.game.audio.ducked = True

    def close(self) -> None:
        self.game.audio.ducked = False

    def handle(self, press: Press) -> None:
        if self.wary and self._tick < _DEAF_TICKS and not press.pauses:
            return
        if press.command is Command.BACK or press.pauses:
            self._end()
        elif press.command in (Command.CONFIRM, Command.CLICK):
            self.rolling = False
            if self.speech.finished:
                self._next_line()
            else:
                self.speech.finish()

    def interrupt(self) -> None:
        self.rolling = False

    def update(self) -> None:
        self._tick += 1
        self.speech.update(self.game.audio)
        if self.behind:
            self.behind.update([])
        reading = _GLANCE_TICKS + _TICKS_A_LETTER * len(self.speech.words)
        if self.rolling and self.speech.finished and self._tick > self._line_began + reading:
            self._next_line()

    def draw(self, canvas: Surface) -> None:
        box = Rect((0, _HIGH if self.high else _LOW), SIZE).move_to(centerx=MIDDLE)
        # A long line makes it grow away from the edge of the screen.
        more = max(self.speech.least_height - box.height, 0)
        box.height += more
        self.speech.draw(canvas, box if self.high else box.move(0, -more))
        draw_paging_hints(canvas, self.game)

    def _next_line(self) -> None:
        if line := next(self._lines, None):
            self.speech, self._line_began = Speech(line), self._tick
        else:
            self._end()

    def _end(self) -> None:
        if not self._over:
            self._over = True
            self.game.scenes.pop()
            if self._then:
                self._then()


def draw_paging_hints(canvas: Surface, game: Game) -> None:
    caps = game.input.caps
    panels.draw_hints(canvas, [(caps(Command.CONFIRM), _("NEXT")), (caps(Command.BACK), _("SKIP"))])
