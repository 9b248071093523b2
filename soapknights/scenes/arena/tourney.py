"""The Tourney: pick a champion, and then whom to fight first."""

import secrets
from dataclasses import dataclass
from functools import partial

from pygame import Rect, Surface

from soapknights.battle.choices import Choice, Outcome, say
from soapknights.battle.tourney import STANDARD, Roster, Tourney, new_draw
from soapknights.devices.input import Command, Press
from soapknights.language import _
from soapknights.scenes.arena.mashing import BattleVerdict, MashGuard
from soapknights.scenes.arena.pausing import TurnPauseScene
from soapknights.scenes.arena.staged import StagedScene
from soapknights.scenes.game import Game
from soapknights.scenes.scene import Choices
from soapknights.ui import panels
from soapknights.ui.menu import Button, Menu
from soapknights.view.battle.backdrops import Painted
from soapknights.view.battle.lists import Lists

_RULES = (
    "Each attack adds your champion's starting power to the next. "
    "A defender left standing hits back. Nobody heals, so the order is everything."
)
_FIRST_BUTTON, _BUTTON_PITCH = Rect(84, 318, 100, 18), 124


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
        self.log.add(say(_RULES))
        self.menu = Menu(self._buttons(), game.audio)

    def enter(self) -> None:
        super().enter()
        self.game.audio.play_music("tourney")

    def pause(self) -> None:
        self.game.scenes.push(TurnPauseScene(self.game, [("Arena", self._leave)]))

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
        for place, (label, action) in enumerate([("Attack", attack), *self._ways_out()]):
            buttons.append(Button(label, action, _FIRST_BUTTON.move(place * _BUTTON_PITCH, 0)))
        return buttons

    def _ways_out(self) -> Choices:
        return [
            ("Restart", lambda: self._begin(self.tourney.roster)),
            ("New Draw", lambda: self._begin(new_draw(secrets.randbits(32)))),
            ("Arena", self._leave),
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
        name, life = tourney.roster[tourney.champion].name, tourney.lives[tourney.champion]
        if tourney.outcome is Outcome.WON:
            game.audio.play_music("victory")
            heading, told = "TOURNEY WON!", f"{name} beat them all, with {life} life left."
        else:
            game.audio.play_music("game_over")
            heading, told = "UNHORSED!", f"{name} is beaten. Try another order."
        game.scenes.push(BattleVerdict(game, heading, told, self._ways_out()))
