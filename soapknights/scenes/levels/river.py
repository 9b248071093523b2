"""The map of the river, where the shipped levels are chosen."""

import math
from collections.abc import Sequence

from pygame import Rect, Surface

from soapknights.devices.input import Command, Press
from soapknights.language import _
from soapknights.packs import Kind, shipped
from soapknights.scenes.game import Game
from soapknights.scenes.levels import details, stops
from soapknights.scenes.levels.bath import BathScene
from soapknights.scenes.levels.choosing import ChoosingScene
from soapknights.scenes.levels.entry import Entry, entry_of
from soapknights.scenes.levels.seaside import Seaside, seaside_of
from soapknights.scenes.levels.shelf import open_shelf
from soapknights.scenes.scene import Choices
from soapknights.ui import colours, panels, text
from soapknights.ui.menu import row
from soapknights.view.river.chart import Way, chart_of
from soapknights.view.river.tide import Tide
from soapknights.view.river.view import RiverView
from soapknights.view.voyage.feats import Feats
from soapknights.world.geometry import Point

_PANEL = Rect(0, 266, 640, 76)
_ABOVE = Rect(280, 5, 354, 18)
_POSTCARD = Rect((4, 234), details.POSTCARD)
_DETAILS = Rect(166, 274, 464, 42)
_ARROWS = {-1: Rect(2, 112, 24, 28), 1: Rect(614, 112, 24, 28)}
_REACH = 46  # pixels from a stop that still point at it
_NOTHING = (-9, -9), None
_SHORT = 26  # steps before a locked stop at which the knight waits


class RiverScene(ChoosingScene):
    buttons_span = Rect(184, 317, 445, 18)

    def __init__(self, game: Game, at: str | None = None) -> None:
        self._pack = shipped()
        self._chart = chart = chart_of(self._pack)
        entries = [entry_of(game, self._pack, stop.stage) for stop in chart.stops]
        won = {n: chart.stops[n] for n, entry in enumerate(entries) if entry.won}
        fresh = [n for n, stop in won.items() if stop.stage.id not in game.progress.washed]
        start, index = _opening(entries, fresh, game.last_played)
        index = next((n for n, entry in enumerate(entries) if entry.name == at), index)
        self._ways = [stop.way for stop in chart.stops]
        if seaside := seaside_of(Feats(self._pack, game.progress)):
            entries.append(seaside)
            self._ways.append(chart.to_the_sea)
        elsewhere: Choices = [
            # Translators: this and the next two buttons share half of the screen's width.
            (_("Duck Bath"), lambda: game.scenes.push(BathScene(game))),
            (_("Your Levels"), lambda: open_shelf(game)),
            (_("Back"), self.back),
        ]
        above = row(elsewhere, _ABOVE, align=1)
        self._heading_room = above[0].box.left - 42
        super().__init__(game, entries, index, above)
        tide = Tide(
            (stop.washes for n, stop in won.items() if n not in fresh),
            (won[n].washes for n in fresh),
        )
        self.view = RiverView(chart, tide, self._way_to(start), game.audio)
        self.view.head_for(self._way_to(index), after_the_wave=True)
        game.progress.add_washed([won[n].stage.id for n in fresh])
        self._pointed: tuple[Point, int | None] = _NOTHING

    def enter(self) -> None:
        self.game.audio.play_music("river")
        self.game.audio.ducked = False

    def choices(self) -> Choices:
        entry = self.entry
        return entry.choices(self.game) if isinstance(entry, Seaside) else super().choices()

    def go_to(self, index: int) -> None:
        super().go_to(index)
        self.view.head_for(self._way_to(index))

    def handle(self, press: Press) -> None:
        arrows = [way for way in self._ways_beyond() if _ARROWS[way].collidepoint(press.at)]
        if press.command is Command.CLICK and arrows:
            self.go_to(self._ways_beyond()[arrows[0]])
        else:
            super().handle(press)
        if arrows or press.command not in (Command.POINT, Command.CLICK):
            self._pointed = _NOTHING

    def level_at(self, press: Press) -> int | None:
        """The map may scroll between the two clicks of a pair, so only moving points anew."""
        if math.dist(press.at, self._pointed[0]) > 2:
            gaps = [math.dist(press.at, self.place_of(n)) for n in range(len(self.entries))]
            on_map = not (_PANEL.collidepoint(press.at) or _POSTCARD.collidepoint(press.at))
            near = on_map and min(gaps) <= _REACH
            self._pointed = press.at, gaps.index(min(gaps)) if near else None
        return self._pointed[1]

    def page_away(self, way: int) -> int:
        lands = [land.id for land in self._pack.lands]
        place = (lands.index(self.entry.stage.land) if self.entry.stage else len(lands)) + way
        if not 0 <= place < len(lands):
            return 0 if way < 0 else len(self.entries) - 1
        return next(
            n for n, stop in enumerate(self._chart.stops) if stop.stage.land == lands[place]
        )

    def place_of(self, index: int) -> Point:
        """Where a stop is on the screen."""
        x, y = self._ways[index][-1]
        return x - self.view.camera, y

    def update(self) -> None:
        super().update()
        self.view.update()

    def draw(self, canvas: Surface) -> None:
        self.view.draw_painting(canvas)
        for index, entry in enumerate(self.entries):
            if isinstance(entry, Seaside):
                entry.draw_stop(canvas, self.place_of(index), self.tick)
            else:
                stops.draw_stop(canvas, entry, self.place_of(index), self.tick + 11 * index)
        self.view.draw_knight(canvas)
        self._draw_pointers(canvas)
        stage = self.entry.stage
        land = _(self._pack.land_of(stage).title) if stage else self.entry.title
        title, room = land.upper(), self._heading_room
        panels.draw_panel(canvas, Rect(4, 3, text.LARGE.within(title, room).width(title) + 20, 27))
        text.HEADING.draw_within(canvas, title, 14, 9, room)
        canvas.fill(colours.INK, _PANEL.move(0, 4))
        panels.draw_panel(canvas, _PANEL)
        panels.draw_panel(canvas, _POSTCARD)
        details.draw_postcard(canvas, self.entry, *_POSTCARD.topleft)
        if isinstance(self.entry, Seaside):
            self.entry.draw_details(canvas, _DETAILS)
        else:
            details.draw_details(canvas, self.game, self.entry, _DETAILS)
        self.menu.draw(canvas, self.tick)
        # Translators: a hint, for the keys that go to the next of the five lands.
        self.draw_keys(canvas, _("LAND") if len(self._pack.lands) > 1 else "")

    def _way_to(self, index: int) -> Way:
        way = self._ways[index]
        return way[:-_SHORT] if self.entries[index].lock else way

    def _ways_beyond(self) -> dict[int, int]:
        """The nearest stop that is off the screen, on each side that has one."""
        xs = [self.place_of(n)[0] for n in range(len(self.entries))]
        left = [n for n, x in enumerate(xs) if x < _ARROWS[-1].centerx]
        right = [n for n, x in enumerate(xs) if x > _ARROWS[1].centerx]
        return {way: side[0] for way, side in ((-1, left[::-1]), (1, right)) if side}

    def _draw_pointers(self, canvas: Surface) -> None:
        bounce = round(2 * abs(math.sin(self.tick / 10)))
        for way in self._ways_beyond():
            x, y = _ARROWS[way].center
            panels.draw_panel(canvas, _ARROWS[way], "button")
            panels.draw_widget(canvas, "arrow0" if way > 0 else "arrow8", x + way * (bounce - 1), y)
        if self.on_levels:
            x, y = self.place_of(self.index)
            panels.draw_widget(canvas, "arrow4", x, y - (22 if self.entry.lock else 42) - bounce)
        pointed = self._pointed[1]
        if self.game.input.pointing and pointed is not None and pointed != self.index:
            stops.draw_name(canvas, self.entries[pointed], self.place_of(pointed))


def _opening(entries: Sequence[Entry], fresh: Sequence[int], last: str | None) -> tuple[int, int]:
    """Where the knight stands, and the stop that is chosen. A first win leads on to the next."""
    names = [entry.name for entry in entries]
    waiting = [n for n, entry in enumerate(entries) if not entry.won and not entry.lock]
    # A secret level is next only when the road is done.
    waiting.sort(
        key=lambda n: (stage := entries[n].stage) is not None and stage.kind is Kind.SECRET
    )
    if last not in names:
        index = waiting[0] if waiting else len(entries) - 1
        return fresh[-1] if fresh else index, index
    start = names.index(last)
    return start, next((n for n in waiting if n > start), start) if start in fresh else start
