"""The Arena's two modes, with the best results in each."""

from pygame import Rect, Surface

from soapknights.battle.heroes import CLASSES
from soapknights.battle.tourney import STANDARD
from soapknights.language import N_, _
from soapknights.scenes.arena import gauntlet
from soapknights.scenes.arena.tourney import TourneyScene
from soapknights.scenes.game import Game
from soapknights.scenes.scene import MIDDLE, MenuScene
from soapknights.ui import panels, text
from soapknights.ui.menu import Button
from soapknights.ui.words import draw_heading
from soapknights.view.battle.backdrops import Painted
from soapknights.view.battle.readouts import draw_portrait

_BACKDROP = Painted("tourney")
_LEFT, _RIGHT = Rect(58, 84, 250, 206), Rect(332, 84, 250, 206)
_GAUNTLET = N_("One hero, four fights, and the Dragon last. Pick a boon after each win.")
_TOURNEY = N_("A puzzle of order. Every attack makes your champion stronger: whom to fight first?")
_ROW_PITCH = 26


class ArenaScene(MenuScene):
    def __init__(self, game: Game) -> None:
        def atop(card: Rect) -> Rect:
            return Rect(card.centerx - 76, card.y + 10, 152, 26)

        buttons = [
            # Translators: a mode: four fights in a row. In large letters: at most 11.
            Button(_("Gauntlet"), lambda: gauntlet.muster(game), atop(_LEFT)),
            # Translators: a mode: a knights' tournament. In large letters: at most 11.
            Button(_("Tourney"), lambda: game.scenes.go(TourneyScene(game)), atop(_RIGHT)),
            Button(_("Back"), self.back, Rect(MIDDLE - 50, 306, 100, 18)),
        ]
        super().__init__(game, buttons)

    def enter(self) -> None:
        self.game.audio.play_music("tourney")

    def draw(self, canvas: Surface) -> None:
        bests = self.game.progress.arena
        _BACKDROP.draw(canvas, self.tick)
        _BACKDROP.draw_front(canvas, self.tick)
        draw_heading(canvas, _("ARENA"), 36)
        classes = [
            (each.id, _(each.title), bests.gauntlet_best(each.id)) for each in CLASSES.values()
        ]
        fighters = [(each.picture, each.label, bests.tourney_best(each.id)) for each in STANDARD]
        _draw_card(canvas, _LEFT, _(_GAUNTLET), classes)
        _draw_card(canvas, _RIGHT, _(_TOURNEY), fighters)
        if drawn := bests.tourney_best(None):
            best = _("New Draw: {result}").format(result=drawn)
            text.NOTE.draw(canvas, best, _RIGHT.centerx, _RIGHT.bottom - 16, 0.5)
        self.menu.draw(canvas, self.tick)
        self.draw_hints(canvas, moves="← → ↑ ↓")


def _draw_card(canvas: Surface, card: Rect, about: str, rows: list[tuple[str, str, str]]) -> None:
    panels.draw_panel(canvas, card)
    for row, line in enumerate(text.SMALL.wrap(about, card.width - 28)):
        text.BODY.draw(canvas, line, card.centerx, card.y + 46 + row * 11, 0.5)
    for row, (look, name, best) in enumerate(rows):
        y = card.y + 78 + row * _ROW_PITCH
        draw_portrait(canvas, look, card.x + 14, y)
        text.ITEM.draw(canvas, name, card.x + 42, y + 6)
        style = text.BODY if best else text.NOTE
        style.draw(canvas, best or _("no result yet"), card.right - 14, y + 6, 1)
