"""The Tourney: pick a champion, and then whom to fight first."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from pygame import Rect, Surface

from soapknights.battle.choices import Choice, Event, Outcome, Refused, say
from soapknights.battle.tourney import STANDARD, Roster, Struck, Tourney, new_draw
from soapknights.devices.input import Command, Press
from soapknights.scenes import flow
from soapknights.scenes.arena import pausing
from soapknights.scenes.game import Game
from soapknights.scenes.scene import MIDDLE, Choices, MenuScene, Verdict
from soapknights.ui import panels, text
from soapknights.ui.menu import Button
from soapknights.ui.words import draw_icon
from soapknights.view.battle.consequences import DAMAGE
from soapknights.view.battle.log import Log
from soapknights.view.battle.puppet import Puppet
from soapknights.view.battle.stage import BattleStage, Script, together, wait
from soapknights.view.particles import SUDS

_FLOOR = 256
_CHAMPION, _DEFENDER = (84, _FLOOR), (236, _FLOOR)
_RULES = "Each attack makes your champion's power grow. No other's does, and nobody heals."
_BUTTONS_TOP = 318


@dataclass
class _Picture(Button):
    """The puppet is the picture; this is where to click."""

    def draw(self, canvas: Surface, chosen: bool, tick: int) -> None:
        """The stage marks the chosen one."""


class TourneyScene(MenuScene):
    def __init__(self, game: Game, roster: Roster = STANDARD) -> None:
        self.tourney = Tourney(roster)
        self.stage = BattleStage("tourney", game.audio, game.settings)
        self.stage.puppets = [
            Puppet(
                fighter.picture,
                (MIDDLE - 165 + 110 * place, _FLOOR),
                1 if place < 2 else -1,
                fighter.life,
                fighter.life,
            )
            for place, fighter in enumerate(roster)
        ]
        self.log = Log()
        self.log.add(say(_RULES))
        self.game = game
        self._script: Script | None = None
        self._power = 0
        super().__init__(game, self._buttons())

    @property
    def busy(self) -> bool:
        return self._script is not None

    def enter(self) -> None:
        self.stage.settings = self.game.settings
        self.game.audio.play_music("tourney")

    def back(self) -> None:
        flow.arena(self.game, afresh=True)

    def handle(self, press: Press) -> None:
        if press.pauses and press.command in (None, Command.BACK):
            self.game.scenes.push(pausing.TurnPauseScene(self.game, [("Arena", self.back)]))
        elif (
            not pausing.take_hurry(self.game, press)
            and not self.busy
            and press.command is not Command.BACK
        ):
            self.menu.handle(press)

    def update(self) -> None:
        super().update()
        for _ in range(pausing.ticks_a_tick(self.game) if self._script else 1):
            self.stage.update()
            if self._script and next(self._script, self) is self:
                self._script = None
                self._ask()

    def draw(self, canvas: Surface) -> None:
        tourney, stage = self.tourney, self.stage
        stage.draw(canvas)
        if tourney.champion is None:
            panels.draw_panel(canvas, Rect(MIDDLE - 138, 128, 276, 30))
            text.HEADING.draw(canvas, "CHOOSE YOUR CHAMPION", MIDDLE, 135, 0.5)
        else:
            for label, x, width in (
                ("CHAMPION", _CHAMPION[0], 84),
                ("DEFENDER", _DEFENDER[0], 84),
                ("ENEMIES", 486, 260),
            ):
                panels.draw_panel(canvas, Rect(x - width // 2, 146, width, 17))
                text.LABEL.draw(canvas, label, x, 151, 0.5)
        for place, puppet in enumerate(stage.puppets):
            if puppet.health or puppet.gauge.trail > 0.01:
                self._draw_plate(canvas, place, puppet)
        chosen = self.menu.chosen
        if isinstance(chosen, _Picture) and not self.busy:
            stage.draw_marker(
                canvas,
                next(p for p in stage.puppets if p.health and p.home[0] == chosen.box.centerx),
            )
        stage.draw_numbers(canvas)
        self.log.draw(canvas)
        pausing.draw_hurry(self.game, canvas)
        self.menu.draw(canvas, self.tick)
        self.draw_hints(
            canvas, back="PAUSE" if self.game.input.device != "pad" else None, moves="← → ↑ ↓"
        )

    def _draw_plate(self, canvas: Surface, place: int, puppet: Puppet) -> None:
        fighter = self.tourney.roster[place]
        plate = Rect(puppet.home[0] - 42, _FLOOR + 8, 84, 44)
        panels.draw_panel(canvas, plate)
        text.BODY.draw(canvas, fighter.name, plate.centerx, plate.y + 6, 0.5)
        puppet.gauge.draw(canvas, Rect(plate.x + 7, plate.y + 18, 70, 3))
        power = self._power if place == self.tourney.champion else fighter.power
        for icon, value, x in (("heart", puppet.health, 12), ("power", power, 52)):
            draw_icon(canvas, icon, plate.x + x, plate.y + 32)
            text.LABEL.draw(canvas, str(value), plate.x + x + 9, plate.y + 29)

    def _buttons(self) -> list[Button]:
        game, choices = self.game, self.tourney.choices()
        pictures: list[Button] = [
            _Picture(
                choice.target_name,
                partial(self._take, choice),
                Rect(self.stage.puppets[choice.target].home[0] - 42, 180, 84, 128),
            )
            for choice in choices
            if choice.target is not None
        ]
        attack = next(
            (partial(self._take, choice) for choice in choices if choice.verb == "attack"), None
        )
        row = [
            ("Attack", attack),
            ("Restart", self._restart),
            ("New Draw", partial(_draw_anew, game)),
            ("Back", self.back),
        ]
        return pictures + [
            Button(label, action, Rect(110 + 124 * n, _BUTTONS_TOP, 100, 18))
            for n, (label, action) in enumerate(row)
        ]

    def _restart(self) -> None:
        self.game.scenes.go(TourneyScene(self.game, self.tourney.roster))

    def _take(self, choice: Choice) -> None:
        events = self.tourney.take(choice)
        if self.tourney.outcome is Outcome.WON:
            self.game.progress.arena.add_tourney(self.tourney)
        if not isinstance(events[0], Refused):
            self._script = self._perform(events)

    def _ask(self) -> None:
        game, tourney = self.game, self.tourney
        self._power = tourney.power
        self.menu.items, self.menu.index = self._buttons(), 0
        if tourney.outcome is Outcome.UNDECIDED or tourney.champion is None:
            return
        name, life = tourney.roster[tourney.champion].name, tourney.lives[tourney.champion]
        choices: Choices = [
            ("Restart", self._restart),
            ("New Draw", partial(_draw_anew, game)),
            ("Arena", self.back),
        ]
        won = tourney.outcome is Outcome.WON
        game.audio.play_music("victory" if won else "game_over")
        told = (
            f"{name} beat them all, with {life} life left."
            if won
            else f"{name} is beaten. Try another order."
        )
        game.scenes.push(Verdict(game, "TOURNEY WON!" if won else "UNHORSED!", told, choices))

    def _perform(self, events: Sequence[Event]) -> Script:
        for event in events:
            self.log.add(event.words())
            if isinstance(event, Struck):
                yield from self._strike(event)
        yield from self._take_places()
        if self.tourney.outcome is Outcome.WON and self.tourney.champion is not None:
            champion = self.stage.puppets[self.tourney.champion]
            champion.rest = "cheer" if "cheer" in champion.clips else "idle"
            champion.play(champion.rest)
            yield from wait(50)

    def _strike(self, blow: Struck) -> Script:
        stage = self.stage
        attacker, target = stage.puppets[blow.attacker], stage.puppets[blow.target]
        yield from stage.close_in(attacker, target)
        attacker.play("attack")
        yield from wait(12)
        target.health, target.flash = blow.life, 3
        target.play("hurt" if blow.life else "death")
        stage.effect("slash", target.chest, attacker.facing)
        stage.number(f"-{blow.damage}", DAMAGE, target)
        stage.particles.spray(SUDS, target.chest, 6 if blow.life else 20)
        stage.sound("strike" if blow.life else "heavy", target)
        stage.shake(1.5)
        self._power = self.tourney.power
        yield from stage.withdraw(attacker)
        yield from wait(target.ticks_left)

    def _take_places(self) -> Script:
        tourney, stage = self.tourney, self.stage
        self._power = tourney.power
        others = [n for n in range(len(stage.puppets)) if n != tourney.champion]
        walks = []
        for place, puppet in enumerate(stage.puppets):
            puppet.facing = 1 if place == tourney.champion else -1
            if puppet.health:
                home = (
                    _CHAMPION
                    if place == tourney.champion
                    else _DEFENDER
                    if place == tourney.defender
                    else (398 + 88 * others.index(place), _FLOOR)
                )
                if home != puppet.home:
                    puppet.home = home
                    walks.append(stage.walk(puppet, home, 26, hop=26))
            elif place != tourney.champion:
                puppet.at = -200, _FLOOR  # Carried off, to clear the lists for the next.
        yield from together(walks)


def _draw_anew(game: Game) -> None:
    game.scenes.go(TourneyScene(game, new_draw(secrets.randbits(32))))
