"""The level cards: the shipped lands, then the player's own packs and maps."""

import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from pygame import Rect, Surface

from soapknights import paths
from soapknights.devices import images
from soapknights.devices.input import Command, Press
from soapknights.language import N_, _, ngettext
from soapknights.loading.shelf import Shelf, shelf_in
from soapknights.packs import Pack, Stage, shipped
from soapknights.packs.unlocking import ducks_lacking, is_open, opener_of
from soapknights.scenes.game import Game
from soapknights.scenes.medals import MEDAL_TIME
from soapknights.scenes.scene import MIDDLE, MenuScene, Message
from soapknights.storage.progress import Record
from soapknights.ui import panels, text
from soapknights.ui.backgrounds import draw_tiled_wall
from soapknights.ui.menu import Button
from soapknights.world.controls import UNASSISTED

_PER_PAGE = 4
_CARD = Rect(10, 52, 152, 188)
_PICTURE_SIZE = 144, 96
_BUTTONS_TOP = 300
_HEADING_WIDTH = 248
_PANEL = Rect(60, 250, 520, 38)
_ARROWS = {-1: Rect(170, 12, 22, 18), 1: Rect(448, 12, 22, 18)}
_PAGE_KEYS = {"key:pageup": -1, "key:pagedown": 1, "pad:leftshoulder": -1, "pad:rightshoulder": 1}
_LEGEND = (
    ("icon_tick", N_("= cleaned")),
    ("icon_shield", N_("= no damage")),
    ("icon_duck", N_("= a duck found")),
)
_MOST_DUCKS = 5  # that a card has room for


@dataclass(frozen=True)
class _Page:
    heading: str
    pack: Pack | None
    levels: Sequence[Stage | Path]


@dataclass
class _Card(Button):
    name: str
    stage: Stage | None
    record: Record | None
    assisted: Record | None
    lock: str  # what would open it, or nothing if it is open
    current: bool = False  # the buttons below are about this one

    @property
    def _picture(self) -> str:
        if self.stage is None or not self.stage.picture:
            return "ui/card_custom"
        grimy = f"{self.stage.picture}.grimy"
        dirty = not (self.record or self.assisted) and (paths.ASSETS / f"{grimy}.png").is_file()
        return grimy if dirty else self.stage.picture

    def draw(self, canvas: Surface, chosen: bool, tick: int) -> None:
        box = self.box.move(0, -4 * self.current)
        if self.current:
            panels.draw_panel(
                canvas, box.inflate(6, 6), "button_chosen" if chosen else "button_off"
            )
        panels.draw_panel(canvas, box)
        canvas.blit(images.picture(self._picture), box.move(4, 4), ((0, 0), _PICTURE_SIZE))
        title = text.BOLD.fit(self.label, box.width - 12)
        (text.CHOSEN if chosen else text.LABEL).draw(canvas, title, box.centerx, box.y + 107, 0.5)
        self._draw_record(canvas, box.x + 10, box.y + 126, self.record, _("Best"))
        if self.assisted:
            self._draw_record(canvas, box.x + 10, box.y + 157, self.assisted, _("Assisted"))
        if chosen:
            panels.draw_widget(canvas, "suds", box.right - 4, box.top + 2, tick)

    def _draw_record(
        self, canvas: Surface, x: int, y: int, record: Record | None, label: str
    ) -> None:
        if record is None:
            lacking = _("No unassisted time yet") if self.assisted else _("Not cleaned yet")
            lacking = _("Locked") if self.lock else lacking
            text.NOTE.draw(canvas, lacking, x + 66, y + 6, 0.5)
            return
        text.NOTE.draw(canvas, label, x, y)
        text.CHOSEN.draw(canvas, text.clock_time(record.best_ticks), x + 132, y, 1)
        ducks = max(self.stage.ducks if self.stage else 0, len(record.ducks))
        for duck in range(min(ducks, _MOST_DUCKS)):
            found = duck < len(record.ducks)
            panels.draw_widget(
                canvas, "icon_duck" if found else "icon_duck_empty", x + 7 + duck * 15, y + 17
            )
        marks = ["icon_tick"]
        if record.no_damage:
            marks.append("icon_shield")
        if record.medal:
            marks.append(f"medal_{record.medal}")
        for place, mark in enumerate(marks):
            panels.draw_widget(canvas, mark, x + 126 - place * 16, y + 17)


class LevelsScene(MenuScene):
    def __init__(self, game: Game) -> None:
        shelf = shelf_in(game.folder / "levels")
        for problem in shelf.problems:
            game.notices.tell(problem)
        self._pages = [*_pages_of(shelf)]
        self._page = 0
        self.game = game
        self._cards = self._deal()
        super().__init__(game, self._cards)
        self._select(0)

    @property
    def _card(self) -> _Card:
        return next(card for card in self._cards if card.current)

    def handle(self, press: Press) -> None:
        index, last = self.menu.index, len(self._cards) - 1
        if len(self._pages) > 1 and (way := self._turn_asked(press)):
            self._turn(way)
        elif press.command in (Command.UP, Command.DOWN):
            self.menu.index = self._cards.index(self._card) if index > last else last + 1
            self.game.audio.play("menu_move")
        else:
            super().handle(press)
            if self.menu.index < len(self._cards):
                self._select(self.menu.index)

    def draw(self, canvas: Surface) -> None:
        draw_tiled_wall(canvas, self.tick)
        heading = text.LARGE.fit(self._pages[self._page].heading.upper(), _HEADING_WIDTH)
        text.HEADING.draw(canvas, heading, MIDDLE, 16, 0.5)
        for way, box in _ARROWS.items() if len(self._pages) > 1 else ():
            Button("←" if way < 0 else "→", partial(self._turn, way), box).draw(canvas, False, 0)
        self.menu.draw(canvas, self.tick)
        self._draw_details(canvas)
        on_card = self.menu.chosen is self._card
        self.draw_hints(canvas, "PLAY" if on_card else "SELECT", moves="← → ↑ ↓")

    def _turn_asked(self, press: Press) -> int:
        if press.command is Command.CLICK:
            return next((way for way, box in _ARROWS.items() if box.collidepoint(press.at)), 0)
        if press.command is Command.LEFT and self.menu.chosen is self._cards[0]:
            return -1
        if press.command is Command.RIGHT and self.menu.chosen is self._cards[-1]:
            return 1
        return _PAGE_KEYS.get(press.control, 0)

    def _draw_details(self, canvas: Surface) -> None:
        """The times to beat, what the marks on a card mean, and the whole campaign's times."""
        card, left, upper, lower = self._card, _PANEL.x + 16, _PANEL.y + 8, _PANEL.y + 23
        panels.draw_panel(canvas, _PANEL)
        for place, (icon, meaning) in enumerate(_LEGEND):
            panels.draw_widget(canvas, icon, left + place * 112, lower + 3)
            text.NOTE.draw(canvas, _(meaning), left + place * 112 + 12, lower)
        if card.lock or card.stage is None:
            shown = card.lock or card.name.removeprefix(os.path.realpath(self.game.folder) + os.sep)
            text.BODY.draw(canvas, text.SMALL.fit(shown, _PANEL.width - 24), left - 5, upper)
            return
        for place, (medal, ticks) in enumerate(card.stage.medal_ticks.items()):
            panels.draw_widget(canvas, f"medal_{medal}", left + place * 112, upper + 3)
            words = _(MEDAL_TIME[medal]).format(time=text.clock_time(ticks)[:-3])
            text.ITEM.draw(canvas, words, left + place * 112 + 12, upper)
        if card.name not in shipped().run:
            return
        for label, assisted, y in (
            (_("Whole run"), False, upper),
            (_("Assisted run"), True, lower),
        ):
            best = self.game.progress.best_run(assisted)
            if best is not None:
                text.NOTE.draw(canvas, label, _PANEL.right - 140, y)
                text.CHOSEN.draw(canvas, text.clock_time(best), _PANEL.right - 10, y, 1)

    def _deal(self) -> list[_Card]:
        page, progress = self._pages[self._page], self.game.progress
        indent, cards = (_PER_PAGE - len(page.levels)) * 78, []
        for place, level in enumerate(page.levels):
            if isinstance(level, Stage):
                stage, name, title = level, level.name, level.title
            else:
                stage, name, title = None, str(level), level.stem
            lock = _lock_on(self.game, page.pack, stage) if page.pack and stage else ""
            action = partial(self.game.notices.tell, lock) if lock else None
            cards.append(
                _Card(
                    title,
                    action or partial(self.game.routes.play, name),
                    _CARD.move(indent + place * 156, 0),
                    name,
                    stage,
                    progress.record(name, False),
                    progress.record(name, True),
                    lock,
                )
            )
        return cards

    def _turn(self, way: int) -> None:
        self._page = (self._page + way) % len(self._pages)
        self._cards = self._deal()
        self._select(0 if way > 0 else len(self._cards) - 1)
        self.game.audio.play("page")

    def _select(self, index: int) -> None:
        for place, card in enumerate(self._cards):
            card.current = place == index
        routes, name, best = self.game.routes, self._card.name, self._best_replay()
        ghost = None if self._card.lock else best or self._stored_route()
        more = partial(self._turn, 1) if self._page + 1 < len(self._pages) else None
        choices: list[tuple[str, Callable[[], object] | None]] = [
            (_("Race Ghost"), partial(routes.race, name, ghost) if ghost else None),
            (_("Watch Best"), partial(routes.watch, best, name) if best else None),
            (_("Autopilot"), None if self._card.lock else partial(routes.autopilot, name)),
            (_("More Levels"), more or self._explain_the_shelf),
            (_("Back"), self.back),
        ]
        left = MIDDLE - len(choices) * 60 + 11
        buttons = [
            Button(label, action, Rect(left + n * 120, _BUTTONS_TOP, 98, 18))
            for n, (label, action) in enumerate(choices)
        ]
        self.menu.items, self.menu.index = [*self._cards, *buttons], index

    def _explain_the_shelf(self) -> None:
        advice = _(
            "Tiled maps and packs in this folder are listed here:\n{folder}\n\n"
            "You can also drop a map or a replay on the window.\n"
            "To make a map of your own, run: soapknights new FOLDER"
        ).format(folder=self.game.folder / "levels")
        self.game.scenes.push(Message(self.game, _("YOUR LEVELS"), advice))

    def _best_replay(self) -> Path | None:
        """The run made with the assists as they are now, or else the other."""
        assisted = self.game.settings.assists is not UNASSISTED
        found = (
            self.game.progress.replay_path(self._card.name, kind)
            for kind in (assisted, not assisted)
        )
        return next(filter(os.path.isfile, found), None)

    def _stored_route(self) -> Path | None:
        stage = self._card.stage
        return stage.route if stage and stage.route.is_file() else None


def _pages_of(shelf: Shelf) -> Iterator[_Page]:
    for pack in (shipped(), *shelf.packs):
        for land in pack.lands:
            for first in range(0, len(land.stages), _PER_PAGE):
                yield _Page(land.title, pack, land.stages[first : first + _PER_PAGE])
    firsts = range(0, len(shelf.loose), _PER_PAGE)
    for number, first in enumerate(firsts, 1):
        heading = _("YOUR LEVELS {page}/{pages}").format(page=number, pages=len(firsts))
        yield _Page(heading, None, shelf.loose[first : first + _PER_PAGE])


def _lock_on(game: Game, pack: Pack, stage: Stage) -> str:
    """What would open a level, or nothing if it is open."""
    wins = game.progress.wins(pack)
    if is_open(pack, stage, wins, game.settings.all_levels):
        return ""
    if opener := opener_of(pack, stage):
        return _("Win {level} to open it.").format(level=opener.title)
    lacking = ducks_lacking(pack.land_of(stage), wins)
    return ngettext(
        "Find {count} more duck in this land to open it.",
        "Find {count} more ducks in this land to open it.",
        lacking,
    ).format(count=lacking)
