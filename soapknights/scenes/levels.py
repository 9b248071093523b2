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
_BUTTONS_TOP = 292


@dataclass
class _Card(Button):
    name: str
    stage: Stage | None
    record: Record | None
    assisted: Record | None
    current: bool = False  # the buttons below are about this one

    def draw(self, canvas: Surface, chosen: bool, tick: int) -> None:
        box = self.box.move(0, -4 * self.current)
        if self.current:
            panels.draw_panel(
                canvas, box.inflate(6, 6), "button_chosen" if chosen else "button_off"
            )
        panels.draw_panel(canvas, box)
        picture = (
            self.stage.card + ".grimy" * (not (self.record or self.assisted))
            if self.stage
            else "ui/card_custom"
        )
        canvas.blit(images.picture(picture), box.move(4, 4))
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
            text.NOTE.draw(
                canvas,
                "No unassisted time yet" if self.assisted else "Not cleaned yet",
                x + 66,
                y + 6,
                0.5,
            )
            return
        text.NOTE.draw(canvas, label, x, y)
        text.CHOSEN.draw(canvas, text.clock_time(record.best_ticks), x + 132, y, 1)
        ducks = self.stage.ducks if self.stage else min(len(record.ducks), 5)
        for duck in range(ducks):
            found = duck in record.ducks or not self.stage
            panels.draw_widget(
                canvas, "icon_duck" if found else "icon_duck_empty", x + 7 + duck * 15, y + 17
            )
        marks = (
            ["icon_tick"]
            + ["icon_shield"] * record.no_damage
            + [f"medal_{record.medal}"] * bool(record.medal)
        )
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
        way = {Command.LEFT: -1, Command.RIGHT: 1}.get(press.command or Command.POINT, 0)
        if self._pages > 1 and (index, way) in ((0, -1), (last, 1)):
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
        self.menu.draw(canvas, self.tick)
        self._draw_times(canvas)
        self.draw_hints(canvas, moves="← → ↑ ↓")

    def _draw_times(self, canvas: Surface) -> None:
        stage = self._card.stage
        panel = Rect(0, 252, 420, 32).move_to(centerx=MIDDLE)
        panels.draw_panel(canvas, panel)
        if stage is None:
            text.NOTE.draw(canvas, text.SMALL.fit(self._card.name, 400), MIDDLE, panel.y + 12, 0.5)
            return
        runs = [
            (label, self.game.progress.best_run(assisted))
            for label, assisted in (("Best whole run", False), ("Assisted run", True))
        ]
        told = "     ".join(
            f"{label} {text.clock_time(ticks)}" for label, ticks in runs if ticks is not None
        )
        text.NOTE.draw(canvas, told, MIDDLE, panel.y + 20, 0.5)
        y = panel.y + (7 if told else 12)
        for place, (medal, ticks) in enumerate(stage.medal_ticks.items()):
            x = panel.x + 32 + place * 130
            panels.draw_widget(canvas, f"medal_{medal}", x, y + 3)
            text.ITEM.draw(canvas, f"{medal.title()} {text.clock_time(ticks)[:-3]}", x + 12, y)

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
            *([("More Levels", partial(self._turn, 1))] if self._pages > 1 else []),
            ("Back", self.back),
        ]
        left = MIDDLE - len(choices) * 60 + 11
        buttons = [
            Button(label, action, Rect(left + n * 120, _BUTTONS_TOP + 8, 98, 18))
            for n, (label, action) in enumerate(choices)
        ]
        self.menu.items, self.menu.index = [*self._cards, *buttons], index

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
