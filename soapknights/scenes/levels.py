"""The level cards: the campaign, then the player's own maps."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from pygame import Rect, Surface

from soapknights.devices import images
from soapknights.devices.input import Command, Press
from soapknights.loading.shelf import maps_in
from soapknights.scenes import flow
from soapknights.scenes.campaign import STAGES, Stage
from soapknights.scenes.game import Game
from soapknights.scenes.play import Attempt, PlayScene
from soapknights.scenes.scene import MIDDLE, MenuScene, Message
from soapknights.scenes.viewer import ThinkingScene, watch_file
from soapknights.storage.progress import Record
from soapknights.storage.replays import ReplayError, load_replay
from soapknights.ui import panels, text
from soapknights.ui.backgrounds import draw_tiled_wall
from soapknights.ui.menu import Button
from soapknights.view.playback import STALE_NOTICE
from soapknights.world.controls import UNASSISTED

_PER_PAGE = 4
_CARD = Rect(10, 52, 152, 188)
_BUTTONS_TOP = 300
_PANEL = Rect(60, 250, 520, 38)
_ARROWS = {-1: Rect(170, 12, 22, 18), 1: Rect(448, 12, 22, 18)}
_PAGE_KEYS = {"key:pageup": -1, "key:pagedown": 1, "pad:leftshoulder": -1, "pad:rightshoulder": 1}
_LEGEND = (("icon_tick", "Cleaned"), ("icon_shield", "No damage"), ("icon_duck", "Duck found"))


@dataclass
class _Card(Button):
    name: str
    stage: Stage | None
    record: Record | None
    assisted: Record | None
    current: bool = False  # the buttons below are about this one

    @property
    def _picture(self) -> str:
        if self.stage is None:
            return "ui/card_custom"
        return self.stage.card if self.record or self.assisted else f"{self.stage.card}.grimy"

    def draw(self, canvas: Surface, chosen: bool, tick: int) -> None:
        box = self.box.move(0, -4 * self.current)
        if self.current:
            panels.draw_panel(
                canvas, box.inflate(6, 6), "button_chosen" if chosen else "button_off"
            )
        panels.draw_panel(canvas, box)
        canvas.blit(images.picture(self._picture), box.move(4, 4))
        title = text.BOLD.fit(self.label, box.width - 12)
        (text.CHOSEN if chosen else text.LABEL).draw(canvas, title, box.centerx, box.y + 107, 0.5)
        self._draw_record(canvas, box.x + 10, box.y + 126, self.record, "Best")
        if self.assisted:
            self._draw_record(canvas, box.x + 10, box.y + 157, self.assisted, "Assisted")
        if chosen:
            panels.draw_widget(canvas, "suds", box.right - 4, box.top + 2, tick)

    def _draw_record(
        self, canvas: Surface, x: int, y: int, record: Record | None, label: str
    ) -> None:
        if record is None:
            lacking = "No unassisted time yet" if self.assisted else "Not cleaned yet"
            text.NOTE.draw(canvas, lacking, x + 66, y + 6, 0.5)
            return
        text.NOTE.draw(canvas, label, x, y)
        text.CHOSEN.draw(canvas, text.clock_time(record.best_ticks), x + 132, y, 1)
        ducks = self.stage.ducks if self.stage else min(len(record.ducks), 5)
        for duck in range(ducks):
            found = duck in record.ducks or not self.stage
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
        self._own = maps_in(game.folder / "levels")
        self._pages = 1 + -(-len(self._own) // _PER_PAGE)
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
        if self._pages > 1 and (way := self._turn_asked(press)):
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
        heading = f"YOUR LEVELS {self._page}/{self._pages - 1}" if self._page else "LEVELS"
        text.HEADING.draw(canvas, heading, MIDDLE, 16, 0.5)
        for way, box in _ARROWS.items() if self._pages > 1 else ():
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
            text.NOTE.draw(canvas, meaning, left + place * 112 + 12, lower)
        if card.stage is None:
            shown = card.name.removeprefix(os.path.realpath(self.game.folder) + os.sep)
            text.BODY.draw(canvas, text.SMALL.fit(shown, _PANEL.width - 24), left - 5, upper)
            return
        for place, (medal, ticks) in enumerate(card.stage.medal_ticks.items()):
            panels.draw_widget(canvas, f"medal_{medal}", left + place * 112, upper + 3)
            words = f"{medal.title()} {text.clock_time(ticks)[:-3]}"
            text.ITEM.draw(canvas, words, left + place * 112 + 12, upper)
        for label, assisted, y in (("Whole run", False, upper), ("Assisted run", True, lower)):
            best = self.game.progress.best_run(assisted)
            if best is not None:
                text.NOTE.draw(canvas, label, _PANEL.right - 140, y)
                text.CHOSEN.draw(canvas, text.clock_time(best), _PANEL.right - 10, y, 1)

    def _deal(self) -> list[_Card]:
        shelf: list[tuple[str, str, Stage | None]] = [
            (stage.name, stage.title, stage) for stage in STAGES
        ]
        shelf += [(str(path), path.stem, None) for path in self._own]
        page = shelf[self._page * _PER_PAGE :][:_PER_PAGE]
        record, indent = self.game.progress.record, (_PER_PAGE - len(page)) * 78
        return [
            _Card(
                title,
                partial(flow.play, self.game, name),
                _CARD.move(indent + place * 156, 0),
                name,
                stage,
                record(name, False),
                record(name, True),
            )
            for place, (name, title, stage) in enumerate(page)
        ]

    def _turn(self, way: int) -> None:
        self._page = (self._page + way) % self._pages
        self._cards = self._deal()
        self._select(0 if way > 0 else len(self._cards) - 1)
        self.game.audio.play("page")

    def _select(self, index: int) -> None:
        for place, card in enumerate(self._cards):
            card.current = place == index
        best = self._best_replay()
        choices: list[tuple[str, Callable[[], object] | None]] = [
            ("Race Ghost", partial(self._race, best) if best else None),
            ("Watch Best", partial(watch_file, self.game, best) if best else None),
            ("Autopilot", self._watch_autopilot),
            ("More Levels", partial(self._turn, 1) if self._own else self._explain_the_shelf),
            ("Back", self.back),
        ]
        left = MIDDLE - len(choices) * 60 + 11
        buttons = [
            Button(label, action, Rect(left + n * 120, _BUTTONS_TOP, 98, 18))
            for n, (label, action) in enumerate(choices)
        ]
        self.menu.items, self.menu.index = [*self._cards, *buttons], index

    def _explain_the_shelf(self) -> None:
        advice = (
            f"Tiled maps in this folder are listed here:\n{self.game.folder / 'levels'}\n\n"
            "You can also drop a map or a replay on the window.\n"
            "To make a map of your own, run: soapknights new FOLDER"
        )
        self.game.scenes.push(Message(self.game, "YOUR LEVELS", advice))

    def _best_replay(self) -> Path | None:
        """The run made with the assists as they are now, or else the other."""
        assisted = self.game.settings.assists is not UNASSISTED
        found = (
            self.game.progress.replay_path(self._card.name, kind)
            for kind in (assisted, not assisted)
        )
        return next(filter(os.path.isfile, found), None)

    def _race(self, path: Path) -> None:
        game = self.game
        try:
            ghost = load_replay(path)
        except ReplayError as error:
            game.scenes.push(Message(game, "CANNOT RACE THIS RUN", str(error)))
            return
        if level := flow.open_level(game, self._card.name):
            if not ghost.fits(level):
                game.notices.tell(STALE_NOTICE)
            game.scenes.go(PlayScene(game, Attempt(level, ghost=ghost)))

    def _watch_autopilot(self) -> None:
        if level := flow.open_level(self.game, self._card.name):
            self.game.scenes.push(ThinkingScene(self.game, level))
