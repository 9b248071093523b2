"""The autopilot's run of a level: the stored route at once, or else what it can find."""

from pygame import Surface

from soapknights.language import _
from soapknights.scenes.game import Game
from soapknights.scenes.opening import open_level
from soapknights.scenes.scene import MIDDLE, Dialog, Message
from soapknights.scenes.solving import Solving
from soapknights.scenes.viewer import FIRST_LOOK_TICKS, ViewerScene
from soapknights.storage.routes import stored_route
from soapknights.ui import text
from soapknights.view.playback import Playback
from soapknights.world.level import Level


def show_autopilot(game: Game, name: str) -> None:
    if level := open_level(game, name):
        route = stored_route(name)
        playback = route and Playback(route, level, FIRST_LOOK_TICKS)
        if playback and not playback.stale:
            game.scenes.push(ViewerScene(game, playback))
        else:
            game.scenes.push(ThinkingScene(game, level))


class ThinkingScene(Dialog):
    """Waits for the autopilot, and then shows its run."""

    def __init__(self, game: Game, level: Level) -> None:
        width = max(text.SMALL.width(_progress(888, 888)) + 40, 200)
        super().__init__(game, _("AUTOPILOT"), [(_("Cancel"), game.scenes.pop)], 20, width)
        self._solving = Solving(level)

    def close(self) -> None:
        self._solving.cancel()

    def update(self) -> None:
        super().update()
        if self._solving.done:
            game, playback = self.game, self._solving.result()
            advice = _("It found no way to win. `soapknights check --prove` names what it missed.")
            game.scenes.swap(
                ViewerScene(game, playback) if playback else Message(game, self.heading, advice)
            )

    def draw_details(self, canvas: Surface) -> None:
        progress = self._solving.progress
        words = _progress(progress.cleaned, progress.total)
        end = text.BODY.draw(canvas, words, MIDDLE, self.details.y + 2, 0.5)
        text.BODY.draw(canvas, "." * (self.tick // 15 % 4), end + 1, self.details.y + 2)


def _progress(cleaned: int, total: int) -> str:
    return _("Finding a way: {cleaned} of {total} cleaned").format(cleaned=cleaned, total=total)
