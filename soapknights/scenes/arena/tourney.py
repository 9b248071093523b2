"""The Tourney: pick a champion, and then whom to fight first."""

import secrets
from dataclasses import dataclass
from functools import partial

from pygame import Rect, Surface

from soapknights.battle.choices import Choice, Outcome, say
from soapknights.battle.tourney import STANDARD, Roster, Tourney, new_draw
from soapknights.devices.input import Command, Press
from soapknights.language import N_, _, ngettext
from soapknights.scenes.arena.mashing import BattleVerdict, MashGuard
from soapknights.scenes.arena.pausing import TurnPauseScene
from soapknights.scenes.arena.staged import StagedScene
from soapknights.scenes.game import Game
from soapknights.scenes.scene import Choices
from soapknights.ui import panels
from soapknights.ui.menu import Button, Menu, row
from soapknights.view.battle.backdrops import Painted
from soapknights.view.battle.lists import Lists

# Translators: it fills the battle's log: at most 170 letters.
_RULES = N_(
    "Each attack adds your champion's starting power to the next. "
    "A defender left standing hits back. Nobody heals, so the order is everything."
)
_BUTTONS, _BUTTON_WIDTH = Rect(24, 318, 592, 18), 100


@dataclass
class _Picture(Button):
    """The puppet is the picture; this is where to click."""

    place: int

    def draw(self, canvas: Surface, chosen: bool, tick: int) -> None:
        """The stage marks the chosen one."""


class TourneyScene(StagedScene):
    def __init__(self, game: Game, roster: Roster = STANDARD) -> None:
        super().__init__(game, Painted("tourney"))
        self.tourney = Tourney(roster)
        self._lists = Lists(self.tourney, self.stage, self.log)
        self.log.add(say(_(_RULES)))
        self.menu = Menu(self._buttons(), game.audio)

    def enter(self) -> None:
        super().enter()
        self.game.audio.play_music("tourney")

    def pause(self) -> None:
        self.game.scenes.push(TurnPauseScene(self.game, lambda: [(_("Arena"), self._leave)]))

    def reword(self) -> None:
        self.log.clear()
        self.log.add(say(_(_RULES)))
        self.menu.refill(self._buttons())

    def steer(self, press: Press) -> None:
        if press.command is Command.BACK:
            self.pause()
        else:
            self.menu.handle(press)

    def ask(self) -> None:
        self.menu = Menu(self._buttons(), self.game.audio)
        if self.tourney.outcome is not Outcome.UNDECIDED:
            self._give_the_verdict()
        elif self.tourney.defender is None:
            self.guard = MashGuard()

    def draw(self, canvas: Surface) -> None:
        stage, chosen = self.stage, self.menu.chosen
        stage.ringed = []
        if isinstance(chosen, _Picture) and not self.busy:
            stage.ringed = [stage.puppets[chosen.place]]
        stage.draw(canvas)
        self._lists.draw(canvas, asking=not self.busy)
        for puppet in stage.ringed:
            stage.draw_marker(canvas, puppet)
        self.draw_overhead(canvas)
        self.menu.draw(canvas, self.tick)
        caps = self.game.input.caps
        hints = [(caps(Command.CONFIRM), _("SELECT")), (caps(Command.BACK), _("PAUSE"))]
        panels.draw_hints(canvas, [("← → ↑ ↓", _("CHOOSE")), *hints])

    def _buttons(self) -> list[Button]:
        buttons: list[Button] = []
        attack = None
        for choice in self.tourney.choices():
            take = partial(self._take, choice)
            if choice.target is None:
                attack = take
            else:
                box = self._lists.picture_box(choice.target)
                buttons.append(_Picture(choice.target_name, take, box, choice.target))
        return buttons + row([(_("Attack"), attack), *self._ways_out()], _BUTTONS, _BUTTON_WIDTH)

    def _ways_out(self) -> Choices:
        return [
            (_("Restart"), lambda: self._begin(self.tourney.roster)),
            # Translators: a button: other fighters, drawn by lot.
            (_("New Draw"), lambda: self._begin(new_draw(secrets.randbits(32)))),
            (_("Arena"), self._leave),
        ]

    def _begin(self, roster: Roster) -> None:
        self.game.scenes.go(TourneyScene(self.game, roster))

    def _leave(self) -> None:
        self.game.routes.arena(afresh=True)

    def _take(self, choice: Choice) -> None:
        events = self.tourney.take(choice)
        if self.tourney.outcome is Outcome.WON:
            self.game.progress.arena.add_tourney(self.tourney)
        self.act_out(self._lists.perform(events))

    def _give_the_verdict(self) -> None:
        game, tourney = self.game, self.tourney
        assert tourney.champion is not None
        name, life = tourney.roster[tourney.champion].label, tourney.lives[tourney.champion]
        if tourney.outcome is Outcome.WON:
            game.audio.play_music("victory")
            heading = _("TOURNEY WON!")
            told = ngettext(
                "{name} beat them all, with {life} life left.",
                "{name} beat them all, with {life} life left.",
                life,
            )
        else:
            game.audio.play_music("game_over")
            heading, told = _("UNHORSED!"), _("{name} is beaten. Try another order.")
        told = told.format(name=name, life=life)
        game.scenes.push(BattleVerdict(game, heading, told, self._ways_out()))
