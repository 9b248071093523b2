"""The title's demo: a level's stored route."""

from pygame import Surface

from soapknights.devices.input import Press
from soapknights.language import _
from soapknights.scenes.game import Game
from soapknights.scenes.opening import open_level
from soapknights.scenes.scene import MIDDLE
from soapknights.scenes.showing import Showing
from soapknights.storage.routes import stored_route
from soapknights.ui import text
from soapknights.view.playback import Playback

_MOST_TICKS = 45 * 60
_LINGER_TICKS = 90  # after the run's end


def show_demo(game: Game, name: str) -> None:
    if (route := stored_route(name)) and (level := open_level(game, name)):
        playback = Playback(route, level, ahead=1)
        if not playback.stale:
            game.scenes.push(DemoScene(game, playback))


class DemoScene(Showing):
    def handle(self, press: Press) -> None:
        if press.control:
            self.game.scenes.pop()

    def update(self) -> None:
        self.look_ahead(1)
        super().update()
        over = self.view.tick > min(self.playback.length + _LINGER_TICKS, _MOST_TICKS)
        if over or self.playback.stale:
            self.game.scenes.pop()

    def draw(self, canvas: Surface) -> None:
        super().draw(canvas)
        if self.view.tick // 40 % 3:
            text.LABEL.draw(canvas, _("DEMO · PRESS ANY KEY"), MIDDLE, 14, 0.5)
