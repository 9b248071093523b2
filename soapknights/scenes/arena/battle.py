"""A battle, in the Gauntlet or in the Quest."""

import copy
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from pygame import Rect, Surface

from soapknights.battle.battle import Battle
from soapknights.battle.choices import Choice, Event, Mode, Outcome, Refused
from soapknights.battle.events import Ended
from soapknights.devices.input import Command, Press
from soapknights.language import _
from soapknights.scenes.arena.mashing import A_TURN, MashGuard
from soapknights.scenes.arena.orders import PANEL, Orders
from soapknights.scenes.arena.pausing import TurnPauseScene
from soapknights.scenes.arena.staged import StagedScene
from soapknights.scenes.game import Game
from soapknights.ui import colours, panels, text
from soapknights.view.battle import numbers, readouts
from soapknights.view.battle.backdrops import Backdrop
from soapknights.view.battle.director import Director
from soapknights.view.battle.intents import draw_intent
from soapknights.view.battle.puppet import Puppet
from soapknights.view.battle.ring import Ring
from soapknights.view.particles import SPARKLES

_FIRST_VERB = "light"
_NOT_HABITS = ("item", "swap", "run")  # The cursor does not go back to these on the next turn.
_FOOT = Rect(0, 280, 640, 80)


@dataclass(frozen=True)
class Billing:
    """What a mode hands to the battle screen."""

    mode: Mode
    battle: Battle
    opening: Sequence[Event]  # none for a battle that was saved part way
    backdrop: Backdrop
    after: Callable[[list[Event]], None]  # given what followed the end, such as spoils
    pause_note: Callable[[], str]


class BattleScene(StagedScene):
    def __init__(self, game: Game, billing: Billing) -> None:
        super().__init__(game, billing.backdrop)
        self.billing, self.battle = billing, billing.battle
        self.director = Director(self.battle, self.stage, self.log, fresh=bool(billing.opening))
        self.orders: Orders | None = None
        self._settled = copy.deepcopy(self.battle)  # as it was before the turn being acted out
        self._aftermath: list[Event] = []
        self._habits: dict[int, str] = {}  # what each hero chose last
        self.timing: tuple[Choice, Puppet, Ring] | None = None  # an order that awaits its press
        if not billing.opening:
            self._recap()
        game.audio.play("battle_start")
        self._show(billing.opening)

    def enter(self) -> None:
        super().enter()
        puppets = self.director.puppets
        if any(puppets[enemy].health for enemy in self.battle.enemies):
            self.game.audio.play_music("dragon" if self.battle.enemies[0].boss else "battle")

    def reword(self) -> None:
        self.log.clear()
        if self.orders:
            self._recap()
            self._offer_orders()

    def _recap(self) -> None:
        for event in self.battle.recap():
            self.log.add(event.words())

    def _offer_orders(self) -> None:
        verb = self._habits.get(self.battle.turn, _FIRST_VERB)
        self.orders = Orders(self.battle, self.stage.puppets, self.game.audio, self._give, verb)

    def pause(self) -> None:
        self.game.scenes.push(TurnPauseScene(self.game, note=self.billing.pause_note))

    def handle(self, press: Press) -> None:
        backs_out = press.command is Command.BACK or press.control == "mouse:3"
        if backs_out and self.orders and self.orders.back():
            self.game.audio.play("menu_back")
        else:
            super().handle(press)

    def steer(self, press: Press) -> None:
        if self.orders:
            self.orders.handle(press)
        elif self.timing and press.command in (Command.CONFIRM, Command.CLICK):
            self._end_the_timing()

    def update(self) -> None:
        super().update()
        if self.timing:
            ring = self.timing[-1]
            ring.age += 1
            if ring.missed:
                self._end_the_timing()

    def ask(self) -> None:
        battle, audio = self.battle, self.game.audio
        self._settled = copy.deepcopy(battle)
        if battle.outcome is not Outcome.UNDECIDED:
            self.billing.after(self._aftermath)
            return
        self._offer_orders()
        self.guard = MashGuard(A_TURN)
        audio.play("your_turn")

    def draw(self, canvas: Surface) -> None:
        battle, stage, puppets = self.battle, self.stage, self.director.puppets
        aimed_at = self.orders.aimed_at if self.orders else None
        stage.ringed = [aimed_at or puppets[battle.hero]] if self.orders else []
        stage.draw(canvas)
        for enemy, settled in zip(battle.enemies, self._settled.enemies, strict=True):
            readouts.draw_enemy(canvas, settled, puppets[enemy])
            if self.orders:
                draw_intent(canvas, battle, enemy, puppets[enemy])
        if aimed_at:
            stage.draw_marker(canvas, aimed_at)
        if self.timing:
            self.timing[-1].draw(canvas)
        self.draw_overhead(canvas)
        if battle.party.elements and battle.enemies[0].element:
            readouts.draw_element_ring(canvas)
        self._draw_panels(canvas)

    def _draw_panels(self, canvas: Surface) -> None:
        canvas.fill(colours.INK, _FOOT)
        turn = self.battle.turn if self.orders else None
        readouts.draw_party(canvas, self._settled.party, self.stage.puppets, turn)
        panels.draw_panel(canvas, PANEL)
        if self.orders:
            self.orders.draw(canvas, self.tick)
            return
        lines = text.BOLD.wrap(self.director.headline, PANEL.width - 24)
        top = PANEL.centery + 2 - len(lines) * text.BOLD.line_height // 2
        for row, line in enumerate(lines):
            text.CHOSEN.draw(canvas, line, PANEL.centerx, top + row * text.BOLD.line_height, 0.5)

    def _give(self, choice: Choice) -> None:
        if choice.refusal or not choice.timeable or self.game.settings.untimed_battles:
            self._take(choice)
            return
        battle = self.battle
        target = battle.foes[0] if choice.target is None else battle.enemies[choice.target]
        puppet = self.director.puppets[battle.hero if choice.verb == "defend" else target]
        self.timing, self.orders = (choice, puppet, Ring(puppet.chest)), None
        key = self.game.input.caps(Command.CONFIRM)
        self.director.headline = _("Press {key} as the bubble meets the ring.").format(key=key)

    def _end_the_timing(self) -> None:
        assert self.timing
        (choice, puppet, ring), self.timing = self.timing, None
        if ring.meeting:
            self.stage.number(_("Well timed!"), numbers.REMARK, puppet)
            self.stage.particles.spray(SPARKLES, ring.centre, 12, spread=14)
            self.stage.sound("mana", puppet)
        self._take(replace(choice, timed=ring.meeting))

    def _take(self, choice: Choice) -> None:
        turn = self.battle.turn
        events = self.billing.mode.take(choice)
        if events and isinstance(events[0], Refused):
            self.log.add_once(events[0].words())
            return
        self._habits[turn] = _FIRST_VERB if choice.verb in _NOT_HABITS else choice.verb
        if choice.verb == "swap":
            self.game.audio.play("swap")
        self._show(events)

    def _show(self, events: Sequence[Event]) -> None:
        ends = (place + 1 for place, event in enumerate(events) if isinstance(event, Ended))
        end = next(ends, len(events))
        self._aftermath, self.orders = list(events[end:]), None
        self.act_out(self.director.perform(events[:end]))
