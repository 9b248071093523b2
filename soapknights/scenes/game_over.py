"""The Game Over menu."""

from pygame import Surface

from soapknights.language import _
from soapknights.scenes.game import Game
from soapknights.scenes.over_level import Beneath, Unbidden
from soapknights.scenes.scene import MIDDLE
from soapknights.ui import text
from soapknights.world.bosses.boss import Boss
from soapknights.world.world import World


class GameOverScene(Unbidden):
    def __init__(self, game: Game, play: Beneath) -> None:
        onward = [(_("Last Checkpoint"), play.revive)] if play.world.can_revive else []
        self.comfort = _comfort(play.world)
        choices = [*onward, (_("Restart"), play.restart)]
        width = max(text.SMALL.width(self.comfort) + 32, 200)
        super().__init__(game, play, _("GAME OVER"), choices, 22, width)
        self.wary = play.mashing

    def enter(self) -> None:
        self.game.audio.play_music("game_over")

    def draw_details(self, canvas: Surface) -> None:
        text.NOTE.draw(canvas, self.comfort, MIDDLE, self.details.y, 0.5)


def _comfort(world: World) -> str:
    if not world.can_revive:
        return _("All washed up. Lather, rinse, repeat!")
    for boss in world.grime:
        if isinstance(boss, Boss) and boss.awake:
            if boss.starts_over or boss.phase is boss.phases[0]:
                return _("The boss will be back at full health. So will you!")
            return _("The fight goes on from this phase.")
    return _("What you cleaned stays clean.")
