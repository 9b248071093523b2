"""The menus that come over a level: Pause, Game Over and Level Complete."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pygame import Surface

from soapknights.devices.input import Command, Press
from soapknights.scenes import flow
from soapknights.scenes.campaign import STAGES, stage_after
from soapknights.scenes.game import Game
from soapknights.scenes.results import Result
from soapknights.scenes.scene import MIDDLE, Choices, Dialog
from soapknights.scenes.story import ENDING, StoryScene
from soapknights.ui import panels, text

if TYPE_CHECKING:
    from soapknights.scenes.play import PlayScene

_ROW = 15
_DEAF_TICKS = 45
_MEDAL_TICK = 30


def celebrate(game: Game, play: PlayScene, result: Result) -> None:
    if result.stage is STAGES[-1]:
        complete = CompleteScene(game, play, result)
        complete.wary = True  # One press too many through the pages would restart the level.
        game.scenes.push(StoryScene(game, ENDING, lambda: game.scenes.swap(complete)))
    else:
        game.scenes.push(CompleteScene(game, play, result))


class _OverLevel(Dialog):
    def __init__(
        self,
        game: Game,
        play: PlayScene,
        heading: str,
        first: Choices,
        details: int = 0,
        width: int = 200,
    ) -> None:
        self.play = play
        leave = [("Main Menu", lambda: flow.main_menu(game)), ("Exit", game.quit)]
        super().__init__(game, heading, [*first, *leave], details, width)

    def back(self) -> None:
        """There is nothing to go back to."""

    def update(self) -> None:
        super().update()
        if self.play.watch_for_saves():
            self.game.scenes.pop()


class PauseScene(_OverLevel):
    def __init__(self, game: Game, play: PlayScene) -> None:
        choices = [
            ("Resume", game.scenes.pop),
            ("Restart", play.restart),
            ("Options", lambda: flow.options(game)),
        ]
        super().__init__(game, play, "PAUSED", choices)
        game.audio.play("pause")

    def enter(self) -> None:
        self.game.audio.ducked = True

    def close(self) -> None:
        self.game.audio.ducked = False

    def back(self) -> None:
        self.game.audio.play("menu_back")
        self.game.scenes.pop()

    def handle(self, press: Press) -> None:
        if press.pauses and press.command is None:
            self.back()
        else:
            super().handle(press)


class _Unbidden(_OverLevel):
    """A menu that comes by itself. A jump or a shot meant for the level must not choose from it."""

    wary = False  # it is deaf at first

    def handle(self, press: Press) -> None:
        if press.command is Command.POINT or not self.wary or self.tick >= _DEAF_TICKS:
            super().handle(press)

    def update(self) -> None:
        super().update()
        self.play.view.update([])  # The world goes on sparkling behind the menu.


class GameOverScene(_Unbidden):
    def __init__(self, game: Game, play: PlayScene) -> None:
        onward = [("Last Checkpoint", play.revive)] if play.world.can_revive else []
        super().__init__(game, play, "GAME OVER", [*onward, ("Restart", play.restart)], details=22)
        self.wary = play.mashing

    def enter(self) -> None:
        self.game.audio.play_music("game_over")

    def draw_details(self, canvas: Surface) -> None:
        line = (
            "What you cleaned stays clean."
            if self.play.world.can_revive
            else "All washed up. Lather, rinse, repeat!"
        )
        text.NOTE.draw(canvas, line, MIDDLE, self.details.y, 0.5)


class CompleteScene(_Unbidden):
    def __init__(self, game: Game, play: PlayScene, result: Result) -> None:
        self.result = result
        self._final = result.stage is STAGES[-1]
        self._rows = _rows_of(result)
        following, run = stage_after(play.world.level.name), play.attempt.run
        if self._final:
            play.attempt.run = None  # The run is over: a restart is only this level again.
        onward = [("Next Level", lambda: flow.play(game, following.name, run))] if following else []
        heading = "THE KINGDOM IS CLEAN!" if self._final else "LEVEL COMPLETE!"
        super().__init__(
            game,
            play,
            heading,
            [*onward, ("Restart", play.restart)],
            len(self._rows) * _ROW + 6,
            250,
        )
        self.wary = play.mashing

    def enter(self) -> None:
        if not self._final:
            self.game.audio.play_music("victory")

    def update(self) -> None:
        super().update()
        if self.tick == _MEDAL_TICK and self.result.record.medal:
            self.game.audio.play("medal")

    def draw_details(self, canvas: Surface) -> None:
        left, right = MIDDLE - 104, MIDDLE + 104
        for row, (icon, label, value) in enumerate(self._rows):
            y = self.details.y + 2 + row * _ROW
            panels.draw_widget(canvas, icon, left + 6, y + 3)
            text.ITEM.draw(canvas, label, left + 18, y)
            text.LABEL.draw(canvas, value, right, y, 1)


def _rows_of(result: Result) -> list[tuple[str, str, str]]:
    record, clock = result.record, text.clock_time
    label = "New best time!" if result.new_best else "Time"
    if result.assisted:
        label += " (assisted)"
    rows = [("icon_clock", label, clock(record.best_ticks))]
    if result.before and not result.new_best:
        rows.append(("icon_ghost", "Best", clock(result.before.best_ticks)))
    if result.stage:
        missed = [item for item in result.stage.medal_ticks.items() if item[1] < record.best_ticks]
        if record.medal:
            rows.append((f"medal_{record.medal}", f"{record.medal.title()} medal", "Won"))
        if missed:
            medal, ticks = missed[-1]
            rows.append((f"medal_{medal}", f"For {medal}, beat", clock(ticks)))
    if result.ducks_hidden:
        rows.append(("icon_duck", "Ducks", f"{len(record.ducks)} of {result.ducks_hidden}"))
    if record.no_damage:
        rows.append(("icon_shield", "No damage", "Spotless!"))
    if result.run_ticks is not None:
        rows.append(("icon_tick", "Whole run", clock(result.run_ticks)))
    return rows
