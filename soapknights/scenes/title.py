"""The main menu. Left alone, it shows the autopilot at play."""

from typing import TYPE_CHECKING

from pygame import Rect, Surface

from soapknights.devices import images
from soapknights.devices.input import Press
from soapknights.scenes import flow
from soapknights.scenes.campaign import STAGES, stage_named
from soapknights.scenes.game import Game
from soapknights.scenes.scene import Choices, MenuScene
from soapknights.ui.backgrounds import draw_rising_bubbles
from soapknights.ui.menu import Button, column

if TYPE_CHECKING:
    from soapknights.scenes.solving import Solving

_MENU_X, _MENU_MIDDLE = 316, 254
_PREPARE_DEMO, DEMO_AFTER = 600, 1200  # ticks with no input


def draw_title_picture(canvas: Surface, tick: int) -> None:
    canvas.blit(images.picture("ui/title/backdrop"))
    canvas.fblits(
        [clip.frame(tick).at(0, 0) for clip in images.sheet("ui/title/cast").clips.values()]
    )
    draw_rising_bubbles(canvas, tick, 350)


class TitleScene(MenuScene):
    def __init__(self, game: Game) -> None:
        resume = stage_named(game.progress.resume_at)
        choices: Choices = [
            *([("Continue", lambda: flow.play(game, resume.name))] if resume else []),
            ("Levels", lambda: flow.levels(game)),
            ("Quest", lambda: flow.quest(game)),
            ("Arena", lambda: flow.arena(game)),
            ("Options", lambda: flow.options(game)),
            ("Exit", game.quit),
        ]
        top = _MENU_MIDDLE - (len(choices) * 21 + 30) // 2
        play = Button("Play", lambda: flow.new_game(game), Rect(_MENU_X - 52, top, 104, 26))
        super().__init__(game, [play, *column(choices, _MENU_X, top + 31, 88)])
        self._idle = 0
        self._demos = 0
        self._solving: Solving | None = None

    def enter(self) -> None:
        self._idle = 0
        self.game.audio.play_music("title")

    def close(self) -> None:
        if self._solving:
            self._solving.cancel()
            self._solving = None

    def back(self) -> None:
        self.menu.index = len(self.menu.items) - 1

    def handle(self, press: Press) -> None:
        self._idle = 0
        self.close()
        super().handle(press)

    def update(self) -> None:
        super().update()
        self._idle += 1
        if self._idle == _PREPARE_DEMO:
            from soapknights.scenes.solving import Solving

            self._solving = Solving(STAGES[self._demos % len(STAGES)].name)
        elif self._idle >= DEMO_AFTER and self._solving and self._solving.done:
            from soapknights.scenes.viewer import DemoScene

            if playback := self._solving.result():
                self.game.scenes.push(DemoScene(self.game, playback))
            self._demos += 1
            self._solving = None

    def draw(self, canvas: Surface) -> None:
        draw_title_picture(canvas, self.tick)
        self.menu.draw(canvas, self.tick)
        self.draw_hints(canvas, "START", back=None)
