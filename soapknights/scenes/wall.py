"""What the pages of the options share: the wall, a heading, and a note on what is chosen."""

from collections.abc import Sequence

from pygame import Surface

from soapknights.devices.input import Command
from soapknights.language import _
from soapknights.scenes.scene import MIDDLE, MenuScene
from soapknights.ui import panels, text
from soapknights.ui.backgrounds import draw_tiled_wall
from soapknights.ui.notices import draw_notice
from soapknights.ui.rows import Choice


class WallScene(MenuScene):
    heading: str
    notes: Sequence[str]  # for its first items

    def draw(self, canvas: Surface) -> None:
        draw_tiled_wall(canvas, self.tick)
        text.HEADING.draw(canvas, self.heading, MIDDLE, 14, 0.5)
        self.menu.draw(canvas, self.tick)
        if self.menu.index < len(self.notes):
            draw_notice(canvas, self.notes[self.menu.index], 276)
        if isinstance(self.menu.chosen, Choice):
            back = self.game.input.caps(Command.BACK), _("BACK")
            panels.draw_hints(canvas, [("↑ ↓", _("CHOOSE")), ("← →", _("CHANGE")), back])
        else:
            self.draw_hints(canvas)
