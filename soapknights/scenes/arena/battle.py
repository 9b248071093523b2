"""A battle, in the Gauntlet or in the Quest."""

import copy
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pygame import Surface

from soapknights.battle.battle import Battle
from soapknights.battle.choices import Choice, Event, Mode, Outcome, Refused
from soapknights.battle.events import Damaged, Ended
from soapknights.devices.input import Command, Press
from soapknights.scenes.arena import pausing
from soapknights.scenes.arena.orders import PANEL, Orders
from soapknights.scenes.game import Game
from soapknights.scenes.scene import Scene
from soapknights.ui import colours, panels, text
from soapknights.view.battle import readouts
from soapknights.view.battle.director import Director
from soapknights.view.battle.log import Log
from soapknights.view.battle.stage import BattleStage, Script


@dataclass(frozen=True)
class Billing:
    """What a mode hands to the battle screen."""

    mode: Mode
    battle: Battle
    opening: Sequence[Event]  # none for a battle that was saved part way
    backdrop: str
    after: Callable[[list[Event]], None]  # given what followed the end, such as spoils
    pause_note: str


class BattleScene(Scene):
    def __init__(self, game: Game, billing: Billing) -> None:
        super().__init__(game)
        self.billing, self.battle = billing, billing.battle
        self.stage = BattleStage(billing.backdrop, game.audio, game.settings)
        self.log = Log()
        self.director = Director(self.battle, self.stage, self.log, fresh=bool(billing.opening))
        self.orders: Orders | None = None
        self._script: Script | None = None
        self._settled = copy.deepcopy(self.battle)  # as it was before the turn being acted out
        self._aftermath: list[Event] = []
        self._verbs: dict[int, str] = {}  # what each hero chose last
        game.audio.play("battle_start")
        self._show(billing.opening)

    def enter(self) -> None:
        self.stage.settings = self.game.settings
        if self.battle.outcome is Outcome.UNDECIDED or self._script:
            self.game.audio.play_music("dragon" if self.battle.enemies[0].boss else "battle")

    def handle(self, press: Press) -> None:
        game = self.game
        if pausing.take_hurry(game, press):
            return
        if (
            (press.command is Command.BACK or press.control == "mouse:3")
            and self.orders
            and self.orders.back()
        ):
            game.audio.play("menu_back")
        elif press.pauses and press.command in (None, Command.BACK):
            game.scenes.push(pausing.TurnPauseScene(game, note=self.billing.pause_note))
        elif self.orders:
            self.orders.handle(press)

    def update(self) -> None:
        for _ in range(pausing.ticks_a_tick(self.game) if self._script else 1):
            self.stage.update()
            if self._script and next(self._script, self) is self:
                self._script = None
                self._ask()

    def draw(self, canvas: Surface) -> None:
        battle, stage, puppets = self.battle, self.stage, self.director.puppets
        stage.draw(canvas)
        for enemy, settled in zip(battle.enemies, self._settled.enemies, strict=True):
            readouts.draw_enemy(canvas, settled, puppets[enemy])
            if self.orders:
                readouts.draw_intent(canvas, battle, enemy, puppets[enemy])
        stage.draw_numbers(canvas)
        self.log.draw(canvas)
        pausing.draw_hurry(self.game, canvas)
        if battle.party.elements and battle.enemies[0].element:
            readouts.draw_element_ring(canvas)
        canvas.fill(colours.INK, (0, 280, canvas.width, 80))
        readouts.draw_party(canvas, self._settled, stage.puppets, stage.ringed)
        panels.draw_panel(canvas, PANEL)
        if self.orders:
            self.orders.draw(canvas, stage.tick)
            if self.orders.aimed_at:
                stage.draw_marker(canvas, self.orders.aimed_at)
        else:
            line = self.director.headline
            text.CHOSEN.draw(
                canvas, text.BOLD.fit(line, PANEL.width - 16), PANEL.centerx, PANEL.centery - 4, 0.5
            )

    def _give(self, choice: Choice) -> None:
        turn = self.battle.turn
        events = self.billing.mode.take(choice)
        if events and isinstance(events[0], Refused):
            if not self.log.lines or self.log.lines[-1] != events[0].words():
                self.log.add(events[0].words())
            return
        self._verbs[turn] = choice.verb if choice.verb not in ("item", "swap", "run") else "light"
        if choice.verb == "swap":
            self.game.audio.play("swap")
        if any(
            isinstance(e, Damaged) and e.amount and e.who in self.battle.party.heroes
            for e in events
        ):
            self.game.rumble(0.4, 120)
        self._show(events)

    def _show(self, events: Sequence[Event]) -> None:
        end = next(
            (n + 1 for n, event in enumerate(events) if isinstance(event, Ended)), len(events)
        )
        self._aftermath = list(events[end:])
        self._script, self.orders, self.stage.ringed = (
            self.director.perform(events[:end]),
            None,
            None,
        )

    def _ask(self) -> None:
        battle = self.battle
        self._settled = copy.deepcopy(battle)
        if battle.outcome is not Outcome.UNDECIDED:
            self.billing.after(self._aftermath)
            return
        self.stage.ringed = self.director.puppets[battle.hero]
        verb = self._verbs.get(battle.turn, "light")
        self.orders = Orders(battle, self.stage.puppets, self.game.audio, self._give, verb)
        self.game.audio.play("your_turn")
