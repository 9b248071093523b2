"""All that he has done, land by land."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import reduce

from pygame import Rect, Surface

from soapknights.devices import images
from soapknights.devices.input import Press
from soapknights.language import N_, _
from soapknights.packs import Stage, shipped
from soapknights.packs.pack import MEDALS
from soapknights.scenes.game import Game
from soapknights.scenes.scene import MIDDLE, MenuScene
from soapknights.storage.progress import Progress
from soapknights.storage.records import Record
from soapknights.ui import colours, panels, text
from soapknights.ui.backgrounds import draw_rising_bubbles
from soapknights.ui.menu import column
from soapknights.view.voyage.feats import Feats
from soapknights.view.voyage.flotilla import KNIGHT, draw_afloat
from soapknights.view.voyage.shore import HORIZON

_PANEL = Rect(40, 14, 560, 214)
_ROW, _ROW_TICKS = 17, 16
_DEAF_TICKS = 30
# The middle of each column, its icon and its heading.
_COLUMNS = (
    (232, "icon_tick", N_("Levels")),
    (292, "icon_duck", N_("Ducks")),
    (348, "icon_shine", N_("Shine")),
    (402, "medal_gold", ""),
    (430, "medal_silver", N_("Medals")),
    (458, "medal_bronze", ""),
    (536, "icon_clock", N_("Best times")),
)


@dataclass(frozen=True)
class Totals:
    """Of some levels. Each counts with the best of its records, however it was played."""

    stages: tuple[Stage, ...]
    records: tuple[Record, ...]

    @property
    def cells(self) -> tuple[str, ...]:
        records = self.records
        shines = [each.shine for each in records if each.shine is not None]
        return (
            f"{len(records)}/{len(self.stages)}",
            f"{sum(len(each.ducks) for each in records)}/{sum(e.ducks for e in self.stages)}",
            f"{sum(shines) // len(shines)}%" if shines else "-",
            *(str(sum(each.medal == medal for each in records)) for medal in MEDALS),
            text.clock_time(sum(each.best_ticks for each in records)) if records else "-",
        )


def totals_of(stages: Iterable[Stage], progress: Progress) -> Totals:
    stages = tuple(stages)
    ways = (progress.records(stage.name).values() for stage in stages)
    return Totals(stages, tuple(reduce(Record.merged, records) for records in ways if records))


class TotalsScene(MenuScene):
    def __init__(self, game: Game, then: Callable[[], object]) -> None:
        # Translators: the button that leaves the last screen.
        super().__init__(game, column([(_("Dry Off"), self.back)], MIDDLE, _PANEL.bottom + 8))
        pack, self._then = shipped(), then
        self.rows = [(_(e.title), totals_of(e.stages, game.progress).cells) for e in pack.lands]
        self.rows.append((_("The whole river"), totals_of(pack.stages, game.progress).cells))
        self._feats = feats = Feats(pack, game.progress)
        if feats.ducks_lacking:
            self.remark = _("Ducks are still hiding. The Duck Bath has a hint for each.")
        elif len(feats.won) < len(pack.stages):
            self.remark = _("Every duck is home, though somewhere is still grubby.")
        else:
            self.remark = _("Spotless. There is nothing left to wash but the knight.")

    def enter(self) -> None:
        self.game.audio.play_music("river")

    def back(self) -> None:
        self.game.scenes.pop()
        self._then()

    def handle(self, press: Press) -> None:
        if self.tick >= _DEAF_TICKS:
            super().handle(press)

    def update(self) -> None:
        super().update()
        shown, rest = divmod(self.tick, _ROW_TICKS)
        if not rest and shown <= len(self.rows):
            self.game.audio.play("medal" if shown == len(self.rows) else "menu_move")

    def draw(self, canvas: Surface) -> None:
        canvas.blit(images.picture("settings/harbour/sea_sky"))
        canvas.blit(images.picture("settings/harbour/sea_sea"), (0, HORIZON))
        draw_rising_bubbles(canvas, self.tick, canvas.width)
        draw_afloat(canvas, KNIGHT, (130, 334 + self.tick // 40 % 2), self.tick)
        if self._feats.woke_the_great_duck:
            canvas.blit(*images.sheet("ui/voyage/glimpses")["map"].frame(self.tick).at(510, 326))
        panels.draw_panel(canvas, _PANEL)
        # Translators: the heading of the player's totals.
        text.HEADING.draw(canvas, _("THE LAUNDRY LIST"), MIDDLE, _PANEL.y + 12, 0.5)
        for x, icon, heading in _COLUMNS:
            panels.draw_widget(canvas, icon, x, _PANEL.y + 44)
            text.NOTE.draw(canvas, _(heading) if heading else "", x, _PANEL.y + 55, 0.5)
        for number, (title, cells) in enumerate(self.rows[: self.tick // _ROW_TICKS]):
            last = number == len(self.rows) - 1
            y, style = _PANEL.y + 74 + number * _ROW + 7 * last, text.LABEL if last else text.ITEM
            if last:
                canvas.fill(colours.BRASS, (_PANEL.x + 16, y - 8, _PANEL.width - 32, 1))
                text.BODY.draw(canvas, self.remark, MIDDLE, _PANEL.bottom - 22, 0.5)
            style.draw_within(canvas, title, _PANEL.x + 16, y, 152)
            for (x, *_rest), cell in zip(_COLUMNS, cells, strict=True):
                style.draw(canvas, cell, x, y, 0.5)
        self.menu.draw(canvas, self.tick)
        self.draw_hints(canvas, back=None, moves="")
