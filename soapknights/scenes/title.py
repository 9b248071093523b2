"""The main menu. Left alone, it shows the autopilot at play."""

from pygame import Rect, Surface

from soapknights.devices import images
from soapknights.devices.input import Press
from soapknights.language import N_, _
from soapknights.packs import shipped
from soapknights.packs.unlocking import is_open
from soapknights.scenes.game import Game
from soapknights.scenes.scene import Choices, MenuScene
from soapknights.scenes.whereabouts import can_continue
from soapknights.ui import colours, text
from soapknights.ui.backgrounds import draw_rising_bubbles
from soapknights.ui.menu import ICON_ROOM, Button, column, width_for, with_icon

_MENU_X, _MENU_MIDDLE = 316, 250
DEMO_AFTER = 1200  # ticks with no input
# The picture fades out first and stays dark a moment, so nothing is moving while the demo loads.
_FADE_TICKS, _DARK_TICKS = 30, 6


def draw_title_picture(canvas: Surface, tick: int) -> None:
    canvas.blit(images.picture("ui/title/backdrop"))
    canvas.fblits(
        [clip.frame(tick).at(0, 0) for clip in images.sheet("ui/title/cast").clips.values()]
    )
    draw_rising_bubbles(canvas, tick, 350)


class TitleScene(MenuScene):
    joinable = True

    def __init__(self, game: Game) -> None:
        super().__init__(game, self._buttons(game))
        self._idle = 0
        self._demos = 0

    def reword(self) -> None:
        self.menu.refill(self._buttons(self.game))

    @staticmethod
    def _buttons(game: Game) -> list[Button]:
        routes = game.routes
        choices: Choices = [
            *([(_("Continue"), routes.carry_on)] if can_continue(game) else []),
            (_("Play"), routes.new_game),
            (_("Levels"), routes.levels),
            (_("Time Trials"), routes.trials),
            (_("Quest"), routes.quest),
            (_("Arena"), routes.arena),
            (_("Options"), routes.options),
            # Translators: it closes the game.
            (_("Exit"), game.quit),
        ]
        (label, first), others = choices[0], choices[1:]
        top = _MENU_MIDDLE - (len(others) * 21 + 30) // 2
        width = max(text.LARGE.width(label.upper()) + 24, 104)
        large = Button(label, first, Rect(_MENU_X - width // 2, top, width, 26))
        width = max(width_for(_("Options")) + ICON_ROOM, 100)
        *modes, options, leave = column(others, _MENU_X, top + 31, width)
        # Someone who cannot read this language follows the globe.
        return [large, *modes, with_icon(options, "icon_globe"), leave]

    def enter(self) -> None:
        self._idle = 0
        self.game.audio.play_music("title")

    def back(self) -> None:
        self.menu.index = len(self.menu.items) - 1

    def handle(self, press: Press) -> None:
        self._idle = 0
        super().handle(press)

    def update(self) -> None:
        super().update()
        self._idle += 1
        if self._idle == DEMO_AFTER:
            self._idle = 0
            self._start_a_demo()

    def _start_a_demo(self) -> None:
        """Of the levels that are open, so that it gives nothing away."""
        pack, wins = shipped(), self.game.progress.wins(shipped())
        stages = [stage for stage in pack.road if is_open(pack, stage, wins)]
        self.game.routes.demo(stages[self._demos % len(stages)].name)
        self._demos += 1

    def draw(self, canvas: Surface) -> None:
        draw_title_picture(canvas, self.tick)
        self.menu.draw(canvas, self.tick)
        # Translators: a hint: begin what is chosen.
        self.draw_hints(canvas, N_("START"), back=None)
        if (faded := self._idle - (DEMO_AFTER - _DARK_TICKS - _FADE_TICKS)) > 0:
            veil = images.opaque(canvas.size)
            veil.fill(colours.INK)
            veil.set_alpha(min(255 * faded // _FADE_TICKS, 255))
            canvas.blit(veil)
