"""The Level Complete menu, and the ending that comes before the last."""

import os
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from pygame import Surface

from soapknights.language import N_, _
from soapknights.packs.exchanges import Moment
from soapknights.packs.pack import SHIPPED_ID
from soapknights.scenes.ending.order import earned_by
from soapknights.scenes.fame import FAME_HEIGHT, draw_fame, fame_width
from soapknights.scenes.game import Game
from soapknights.scenes.medals import FOR_MEDAL, MEDAL_WON
from soapknights.scenes.over_level import Beneath, Unbidden
from soapknights.scenes.prompter import Prompter
from soapknights.scenes.results import Result
from soapknights.scenes.scene import MIDDLE, Choices
from soapknights.scenes.story import ENDING, StoryScene
from soapknights.scenes.trials import SplitsScene, gap
from soapknights.storage.records import Way
from soapknights.ui import panels, text

_ROW = 15
_MEDAL_TICK = 30
_TIMES = {  # and if it is a new best
    Way.PLAIN: (N_("Time"), N_("New best time!")),
    Way.ASSISTED: (N_("Time (assisted)"), N_("New best time! (assisted)")),
    Way.PAIR: (N_("Time for two"), N_("New best for two!")),
    Way.PAIR_ASSISTED: (N_("Time for two (assisted)"), N_("Best for two! (assisted)")),
}


def celebrate(game: Game, play: Beneath, result: Result, prompter: Prompter) -> None:
    complete = CompleteScene(game, play, result)
    if result.finale:
        complete.wary = True  # One press too many through the pages would skip the results.
        ending = replace(ENDING, epilogue=prompter.take(Moment.AFTER))
        game.scenes.push(StoryScene(game, ending, lambda: game.scenes.swap(complete)))
    elif show := earned_by(game, result):
        complete.wary, complete.fanfare = True, False
        begin = partial(show, game, lambda: game.scenes.push(complete))
        if not prompter.cue(game, play.view, Moment.AFTER, begin):
            begin()
    elif prompter.cue(game, play.view, Moment.AFTER, lambda: game.scenes.push(complete)):
        complete.wary = True
    else:
        game.scenes.push(complete)


class CompleteScene(Unbidden):
    def __init__(self, game: Game, play: Beneath, result: Result) -> None:
        self.result = result
        self._rows = _rows_of(result)
        heading = _("THE KINGDOM IS CLEAN!") if result.finale else _("LEVEL COMPLETE!")
        if result.ends_a_pack:
            heading = _("ADVENTURE COMPLETE!")
        elif result.stage and result.stage.ending:
            heading = _("THE RIVER IS CLEAN!")
        self.fanfare = not result.finale
        choices = [*_onward(game, play.world.level.name, result), (_("Restart"), play.restart)]
        height = len(self._rows) * _ROW + 6 + FAME_HEIGHT * bool(result.fame)
        rows = (text.BOLD.width(label + value) + 30 for _icon, label, value in self._rows)
        self._width = max(208, fame_width(result.fame), *rows)
        super().__init__(game, play, heading, choices, height, self._width + 42)
        self.wary = play.mashing

    def enter(self) -> None:
        if self.fanfare:
            self.game.audio.play_music("victory")

    def update(self) -> None:
        super().update()
        if self.tick == _MEDAL_TICK and self.result.record.medal:
            self.game.audio.play("medal")

    def draw_details(self, canvas: Surface) -> None:
        box = self.details.move_to(width=self._width).move_to(centerx=MIDDLE)
        left, right = box.left, box.right
        for row, (icon, label, value) in enumerate(self._rows):
            y = self.details.y + 2 + row * _ROW
            panels.draw_widget(canvas, icon, left + 6, y + 3)
            text.ITEM.draw(canvas, label, left + 18, y)
            text.LABEL.draw(canvas, value, right, y, 1)
        draw_fame(canvas, self.result.fame, box)


def _onward(game: Game, level: str, result: Result) -> Choices:
    """The next level, and the way back to where this one was chosen, unless a run goes on."""
    routes, following = game.routes, result.following
    if result.finale:
        downriver = partial(routes.levels, afresh=True, at=following.name if following else None)
        # Translators: a button: go on down the river, to the other lands.
        return [(_("Downriver"), downriver), (_("Credits"), routes.credits)]

    if (run := result.part_of) and run.raced and not result.run:
        return [(_("Splits"), lambda: game.scenes.go(SplitsScene(game, run, result.to_beat)))]

    def to_the_shelf() -> None:
        routes.levels(afresh=True, own=True)

    choices: list[tuple[str, Callable[[], object]]] = []
    if following:
        choices.append((_("Next Level"), lambda: routes.play(following.name, result.run)))
    if result.stage and result.stage.pack == SHIPPED_ID:
        if not result.run:
            choices.append((_("To the River"), lambda: routes.levels(afresh=True)))
    elif Path(level).is_relative_to(os.path.realpath(game.folder / "levels")):
        choices.append((_("Your Levels"), to_the_shelf))
    return choices


def _rows_of(result: Result) -> list[tuple[str, str, str]]:
    record, clock = result.record, text.clock_time
    rows = [("icon_clock", _(_TIMES[result.way][result.new_best]), clock(record.best_ticks))]
    if result.before and not result.new_best:
        rows.append(("icon_ghost", _("Best"), clock(result.before.best_ticks)))
    if result.stage:
        missed = [item for item in result.stage.medal_ticks.items() if item[1] < record.best_ticks]
        if record.medal:
            # Translators: said of a medal.
            rows.append((f"medal_{record.medal}", _(MEDAL_WON[record.medal]), _("Won")))
        if missed:
            medal, ticks = missed[-1]
            rows.append((f"medal_{medal}", _(FOR_MEDAL[medal]), clock(ticks)))
    if result.ducks_hidden:
        count = _("{found} of {hidden}").format(found=len(record.ducks), hidden=result.ducks_hidden)
        rows.append(("icon_duck", _("Ducks"), count))
    if record.shine is not None:
        # Translators: how much of a level's stains were wiped.
        rows.append(("icon_shine", _("Shine"), f"{record.shine}%"))
    if record.no_damage:
        rows.append(("icon_shield", _("No damage"), _("Not a scratch!")))
    if (run := result.part_of) and result.stage and (run.raced or not result.run):
        # Translators: a split is the clock's time at the end of one level of a run.
        label, time = _("Split") if result.run else _("Whole run"), clock(run.ticks)
        if (best := result.to_beat.get(result.stage.id)) is not None:
            time = f"{time} ({gap(run.ticks - best)})"
        rows.append(("icon_tick", label, time))
    return rows
