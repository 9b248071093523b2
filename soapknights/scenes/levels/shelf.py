"""The player's own packs and maps, as pages of cards."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pygame import Rect, Surface

from soapknights.devices.input import Press
from soapknights.language import _
from soapknights.loading.shelf import Shelf, shelf_in
from soapknights.packs import Pack
from soapknights.scenes.game import Game
from soapknights.scenes.levels import details
from soapknights.scenes.levels.choosing import ChoosingScene
from soapknights.scenes.levels.entry import Entry, entry_of, loose_entry
from soapknights.scenes.levels.postcards import Postcards
from soapknights.scenes.opening import tell_of_a_pack
from soapknights.scenes.scene import MIDDLE, Message
from soapknights.storage.records import Way
from soapknights.ui import panels, text
from soapknights.ui.backgrounds import draw_tiled_wall
from soapknights.ui.menu import Button, row

_PER_PAGE = 4
_CARD, _CARD_PITCH = Rect(10, 68, 152, 144), 156
_HEADING_WIDTH = 330
_PANEL = Rect(76, 230, 488, 86)


@dataclass(frozen=True)
class _Page:
    heading: str
    byline: str
    entries: Sequence[Entry]


def open_shelf(game: Game) -> None:
    shelf = shelf_in(game.folder / "levels")
    for problem in filter(None, (*shelf.problems, *(p.catalogue.problem for p in shelf.packs))):
        tell_of_a_pack(game, problem)
    if pages := [*_pages_of(game, shelf)]:
        game.scenes.push(ShelfScene(game, pages))
    else:
        _explain(game)


class ShelfScene(ChoosingScene):
    buttons_span = Rect(104, 289, 445, 18)

    def __init__(self, game: Game, pages: Sequence[_Page]) -> None:
        self._pages, self._postcards = pages, Postcards(game.background)
        self._page_of = [number for number, page in enumerate(pages) for _each in page.entries]
        entries = [entry for page in pages for entry in page.entries]
        above = [
            Button("←", lambda: self._turn(-1), Rect(126, 14, 22, 18)),
            Button("→", lambda: self._turn(1), Rect(492, 14, 22, 18)),
        ]
        above = [
            *(above if len(pages) > 1 else ()),
            *row([(_("Back"), self.back)], Rect(536, 14, 98, 18), align=1),
            # Translators: add more levels. A small button.
            *row([(_("Add More"), lambda: _explain(game))], Rect(20, 14, 100, 18), align=0),
        ]
        last = (n for n, entry in enumerate(entries) if entry.name == game.last_played)
        super().__init__(game, entries, next(last, 0), above)

    def level_at(self, press: Press) -> int | None:
        return next((n for n, box in self._cards().items() if box.collidepoint(press.at)), None)

    def page_away(self, way: int) -> int:
        return self._page_of.index((self._page_of[self.index] + way) % len(self._pages))

    def update(self) -> None:
        super().update()
        self._postcards.want(self.entries[index] for index in self._cards())

    def draw(self, canvas: Surface) -> None:
        draw_tiled_wall(canvas, self.tick)
        page, pages = self._page_of[self.index], len(self._pages)
        heading = self._pages[page].heading.upper()
        text.HEADING.draw_within(canvas, heading, MIDDLE, 16, _HEADING_WIDTH, 0.5)
        place = _("Page {page} of {pages}").format(page=page + 1, pages=pages) * (pages > 1)
        byline = text.SMALL.fit(self._pages[page].byline, _HEADING_WIDTH)
        text.BODY.draw(canvas, " · ".join(filter(None, (byline, place))), MIDDLE, 50, 0.5)
        for index, box in self._cards().items():
            self._draw_card(canvas, self.entries[index], box, index == self.index)
        panels.draw_panel(canvas, _PANEL)
        details.draw_details(canvas, self.game, self.entry, _PANEL.inflate(-24, -22))
        self.menu.draw(canvas, self.tick)
        self.draw_keys(canvas, _("PAGE") if pages > 1 else "")

    def _turn(self, way: int) -> None:
        arrow = self.menu.index
        self.go_to(self.page_away(way))
        self.menu.index = arrow

    def _cards(self) -> dict[int, Rect]:
        shown = [n for n, page in enumerate(self._page_of) if page == self._page_of[self.index]]
        indent = (_PER_PAGE - len(shown)) * _CARD_PITCH // 2
        return {n: _CARD.move(indent + place * _CARD_PITCH, 0) for place, n in enumerate(shown)}

    def _draw_card(self, canvas: Surface, entry: Entry, box: Rect, chosen: bool) -> None:
        box = box.move(0, -4 * chosen)
        if chosen:
            rim = "button_chosen" if self.on_levels else "button_off"
            panels.draw_panel(canvas, box.inflate(6, 6), rim)
        panels.draw_panel(canvas, box)
        details.draw_postcard(canvas, entry, *box.topleft, self._postcards.drawn.get(entry.name))
        style = text.CHOSEN if chosen else text.LABEL
        style.draw_within(canvas, entry.title, box.centerx, box.y + 108, box.width - 12, 0.5)
        if entry.won:
            time = text.clock_time(entry.records[0].best_ticks)
            (text.CHOSEN if Way.PLAIN in entry.bests else text.NOTE).draw(
                canvas, time, box.x + 10, box.y + 126
            )
            details.draw_tally(
                canvas, entry, box.right - 8 - details.tally_width(entry), box.y + 129
            )
        else:
            state = _("Locked") if entry.lock else _("Not cleaned yet")
            text.NOTE.draw(canvas, state, box.centerx, box.y + 126, 0.5)
        if chosen and self.on_levels:
            panels.draw_widget(canvas, "suds", box.right - 4, box.top + 2, self.tick)


def _pages_of(game: Game, shelf: Shelf) -> Iterator[_Page]:
    groups = [
        (pack.translate(land.title), _byline(pack), [entry_of(game, pack, s) for s in land.stages])
        for pack in shelf.packs
        for land in pack.lands
    ]
    groups.append((_("Your Levels"), "", [loose_entry(game, path) for path in shelf.loose]))
    for heading, byline, entries in groups:
        for first in range(0, len(entries), _PER_PAGE):
            yield _Page(heading, byline, entries[first : first + _PER_PAGE])


def _byline(pack: Pack) -> str:
    author = _("By {author}").format(author=pack.author) if pack.author else ""
    return " · ".join(filter(None, (pack.translate(pack.title) if pack.lands[1:] else "", author)))


def _explain(game: Game) -> None:
    advice = _(
        "Tiled maps and packs in this folder are listed here:\n{folder}\n\n"
        "You can also drop a pack's zip, a map or a replay on the window.\n"
        "To make a map of your own, run: soapknights new FOLDER"
    ).format(folder=game.folder / "levels")
    game.scenes.push(Message(game, _("YOUR LEVELS"), advice))
