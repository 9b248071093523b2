"""The time trials, and their splits."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect, Surface

from soapknights.language import N_, _
from soapknights.packs import Stage, shipped
from soapknights.packs.trials import Trial
from soapknights.scenes.game import Game
from soapknights.scenes.run import Run
from soapknights.scenes.scene import MIDDLE, Choices, MenuScene
from soapknights.storage.records import Splits, Way
from soapknights.ui import colours, panels, text
from soapknights.ui.backgrounds import draw_tiled_wall
from soapknights.ui.menu import row

_NAMES = {Trial.RIVER: N_("The Whole River"), Trial.BOSSES: N_("Boss Rush")}
_ABOUT = {
    Trial.RIVER: N_("Every level but the secret ones, from the castle to the sea, on one clock."),
    Trial.BOSSES: N_("Every boss in turn, on one clock."),
}
_BESTS = {
    Way.PLAIN: N_("Best: {time}"),
    Way.ASSISTED: N_("Best, assisted: {time}"),
    Way.PAIR: N_("Best for two: {time}"),
    Way.PAIR_ASSISTED: N_("Best for two, assisted: {time}"),
}
_TABLE = Rect(8, 76, 624, 232)
_ROW, _MOST_ROWS = 15, 12
_AHEAD = text.Style(text.SMALL, colours.WATER)


def gap(ticks: int) -> str:
    """How far behind the best, or ahead of it."""
    time = text.clock_time(abs(ticks)).removeprefix("0:0").removeprefix("0:")
    return ("+" if ticks > 0 else "-") + time


class _TableScene(MenuScene):
    joinable = True

    def __init__(self, game: Game, choices: Choices, top: int) -> None:
        super().__init__(game, row(choices, _TABLE.move_to(y=top), 128))

    def draw_table(
        self, canvas: Surface, heading: str, rows: Sequence[tuple[str, int | None, int | None]]
    ) -> None:
        """Each row is a level's title, the clock at its end, and the time to compare that with."""
        draw_tiled_wall(canvas, self.tick)
        text.HEADING.draw(canvas, heading, MIDDLE, 14, 0.5)
        panels.draw_panel(canvas, _TABLE)
        columns = -(-len(rows) // _MOST_ROWS)
        for number, (title, ticks, best) in enumerate(rows):
            column, line = divmod(number, -(-len(rows) // columns))
            x = MIDDLE - columns * 152 + column * 304 + 4
            y = _TABLE.y + 28 + line * (_ROW if columns > 1 else 2 * _ROW)
            text.NOTE.draw(canvas, str(number + 1), x + 12, y, 1)
            time = "-" if ticks is None else text.clock_time(ticks)
            text.BODY.draw_within(canvas, title, x + 18, y, 224 - text.BOLD.width(time))
            text.LABEL.draw(canvas, time, x + 246, y, 1)
            if ticks is not None and best is not None:
                (text.NOTE if ticks > best else _AHEAD).draw(
                    canvas, gap(ticks - best), x + 294, y, 1
                )
        self.menu.draw(canvas, self.tick)
        self.draw_hints(canvas, moves="← →")

    def draw_captions(self, canvas: Surface, above: str, below: str) -> None:
        text.BODY.draw(canvas, above, MIDDLE, _TABLE.y + 10, 0.5)
        text.CHOSEN.draw(canvas, below, MIDDLE, _TABLE.bottom - 19, 0.5)


class TrialsScene(_TableScene):
    """It shows the best splits of the way in which the game is set to be played."""

    def __init__(self, game: Game) -> None:
        self._wins = game.progress.wins(shipped())
        self._everything = game.settings.all_levels
        starts = [
            (_(name), partial(start, game, trial) if self._is_open(trial) else None)
            for trial, name in _NAMES.items()
        ]
        super().__init__(game, [*starts, (_("Back"), self.back)], 48)
        self._trial = Trial.RIVER

    def enter(self) -> None:
        self.game.audio.play_music("title")

    def draw(self, canvas: Surface) -> None:
        trial = self._trial = dict(enumerate(_NAMES)).get(self.menu.index, self._trial)
        way = self.game.way
        best = self.game.progress.best_splits(trial, way)
        rows = [(self._title(stage), best.get(stage.id), None) for stage in trial.stages(shipped())]
        self.draw_table(canvas, _("TIME TRIALS"), rows)
        if not self._is_open(trial):
            verdict = _("Wash every boss to open it.")
        elif best:
            verdict = _(_BESTS[way]).format(time=text.clock_time(max(best.values())))
        else:
            verdict = _("Not run yet. Continue takes up a run where you left it.")
        self.draw_captions(canvas, _(_ABOUT[trial]), verdict)

    def _is_known(self, stage: Stage) -> bool:
        return self._everything or stage.id in self._wins

    def _is_open(self, trial: Trial) -> bool:
        return trial is Trial.RIVER or all(map(self._is_known, trial.stages(shipped())))

    def _title(self, stage: Stage) -> str:
        return _(stage.title) if self._is_known(stage) else "?"


class SplitsScene(_TableScene):
    """A run that has just ended, beside the best before it."""

    def __init__(self, game: Game, run: Run, to_beat: Splits) -> None:
        self._run, self._to_beat = run, to_beat
        again = partial(start, game, run.trial)
        super().__init__(game, [(_("Time Trials"), self.back), (_("Run Again"), again)], 316)

    def back(self) -> None:
        self.game.routes.trials(afresh=True)

    def draw(self, canvas: Surface) -> None:
        run, before = self._run, self._to_beat
        stages = run.trial.stages(shipped())
        rows = [(_(each.title), run.splits.get(each.id), before.get(each.id)) for each in stages]
        self.draw_table(canvas, _(_NAMES[run.trial]).upper(), rows)
        best = max(before.values(), default=run.ticks + 1)
        verdict = _("A new record: {time}") if run.ticks < best else _("Whole run: {time}")
        earlier = _(_BESTS[run.way]).format(time=text.clock_time(best)) if before else ""
        self.draw_captions(canvas, earlier, verdict.format(time=text.clock_time(run.ticks)))


def start(game: Game, trial: Trial) -> None:
    game.routes.play(trial.stages(shipped())[0].name, Run(trial=trial))
