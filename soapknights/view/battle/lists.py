"""The Tourney's field: where each fighter stands, their figures, and their blows."""

from collections.abc import Sequence

from pygame import Rect, Surface

from soapknights.battle.choices import Event, Outcome
from soapknights.battle.tourney import Struck, Tourney
from soapknights.language import N_, _
from soapknights.ui import panels, text
from soapknights.ui.words import draw_heading, draw_icon
from soapknights.view.battle import numbers
from soapknights.view.battle.log import Log
from soapknights.view.battle.puppet import Puppet
from soapknights.view.battle.scripts import Script, together, wait
from soapknights.view.battle.stage import BattleStage
from soapknights.view.particles import SUDS
from soapknights.world.geometry import Point

_FLOOR = 256
_CHAMPION_X, _DEFENDER_X = 84, 236
_LINE_UP_X, _LINE_UP_PITCH = 155, 110
_ENEMIES_X, _ENEMIES_PITCH = 398, 88
_PLATE = Rect(0, _FLOOR + 8, 84, 44)
_AREAS = (
    (N_("CHAMPION"), _CHAMPION_X, _PLATE.width),
    (N_("DEFENDER"), _DEFENDER_X, _PLATE.width),
    (N_("ENEMIES"), _ENEMIES_X + _ENEMIES_PITCH, _PLATE.width + 2 * _ENEMIES_PITCH),
)
_PICTURE_HEIGHT = 128
_BLOW_LANDS, _HOP_TICKS, _CHEER_TICKS = 12, 26, 50


class Lists:
    def __init__(self, tourney: Tourney, stage: BattleStage, log: Log) -> None:
        self._tourney, self._stage, self._log = tourney, stage, log
        self._powers = [fighter.power for fighter in tourney.roster]  # as shown so far
        for place, fighter in enumerate(tourney.roster):
            facing = 1 if place < len(tourney.roster) / 2 else -1
            spot = self._spot(place)
            stage.puppets.append(Puppet(fighter.picture, spot, facing, fighter.life, fighter.life))

    def picture_box(self, place: int) -> Rect:
        x, _ = self._spot(place)
        return _PLATE.move_to(height=_PICTURE_HEIGHT, midbottom=(x, _PLATE.bottom))

    def perform(self, events: Sequence[Event]) -> Script:
        for event in events:
            self._log.add(event.words())
            if isinstance(event, Struck):
                yield from self._strike(event)
        yield from together([self._take_place(n) for n in range(len(self._tourney.roster))])
        champion = self._tourney.champion
        if self._tourney.outcome is Outcome.WON and champion is not None:
            puppet = self._stage.puppets[champion]
            if "cheer" in puppet.clips:
                puppet.rest = "cheer"
                puppet.play("cheer")
            yield from wait(_CHEER_TICKS)

    def draw(self, canvas: Surface, asking: bool) -> None:
        tourney = self._tourney
        if tourney.champion is None:
            draw_heading(canvas, _("CHOOSE YOUR CHAMPION"), 112)
        else:
            for label, x, width in _AREAS:
                panels.draw_panel(canvas, Rect(x - width // 2, 150, width, 17))
                text.LABEL.draw(canvas, _(label), x, 155, 0.5)
            if asking and tourney.defender is None and tourney.outcome is Outcome.UNDECIDED:
                draw_heading(canvas, _("CHOOSE WHOM TO FIGHT"), 112)
        for place, puppet in enumerate(self._stage.puppets):
            if not puppet.spent:
                self._draw_plate(canvas, place, puppet)

    def _draw_plate(self, canvas: Surface, place: int, puppet: Puppet) -> None:
        plate = _PLATE.move_to(centerx=puppet.home[0])
        panels.draw_panel(canvas, plate)
        text.BODY.draw(canvas, self._tourney.roster[place].label, plate.centerx, plate.y + 6, 0.5)
        if self._tourney.roster[place].holder:
            draw_icon(canvas, "crown", plate.centerx, plate.y - 2)
        puppet.gauge.draw(canvas, Rect(plate.x + 7, plate.y + 18, plate.width - 14, 3))
        for icon, value, x in (("heart", puppet.health, 12), ("power", self._powers[place], 50)):
            draw_icon(canvas, icon, plate.x + x, plate.y + 32)
            text.LABEL.draw(canvas, str(value), plate.x + x + 9, plate.y + 29)

    def _spot(self, place: int) -> Point:
        champion = self._tourney.champion
        if champion is None:
            return _LINE_UP_X + _LINE_UP_PITCH * place, _FLOOR
        if place == champion:
            return _CHAMPION_X, _FLOOR
        if place == self._tourney.defender:
            return _DEFENDER_X, _FLOOR
        in_line = place if place < champion else place - 1
        return _ENEMIES_X + _ENEMIES_PITCH * in_line, _FLOOR

    def _take_place(self, place: int) -> Script:
        stage, is_champion = self._stage, place == self._tourney.champion
        puppet, spot = stage.puppets[place], self._spot(place)
        puppet.facing = 1 if is_champion else -1
        if puppet.health and spot != puppet.home:
            puppet.home = spot
            yield from stage.walk(puppet, spot, _HOP_TICKS, hop=_HOP_TICKS)
        elif not (puppet.health or is_champion or puppet.gone):
            stage.effect("vanish", puppet.heart)
            yield from wait(_BLOW_LANDS)
            puppet.gone = True

    def _strike(self, blow: Struck) -> Script:
        stage = self._stage
        attacker, target = stage.puppets[blow.attacker], stage.puppets[blow.target]
        yield from stage.close_in(attacker, target, target.feet)
        attacker.play("attack")
        yield from wait(_BLOW_LANDS)
        target.health = blow.life
        target.flinch("hurt" if blow.life else "death")
        stage.effect("slash", target.chest, attacker.facing)
        stage.number(f"-{blow.damage}", numbers.DAMAGE, target)
        stage.particles.spray(SUDS, target.chest, 6 if blow.life else 20)
        stage.sound("strike" if blow.life else "heavy", target)
        stage.shake(1.5)
        yield from stage.withdraw(attacker)
        if blow.attacker == self._tourney.champion:
            self._powers[blow.attacker] = self._tourney.power
            power = _("Power {power}").format(power=self._tourney.power)
            stage.number(power, numbers.REMARK, attacker)
        yield from wait(target.ticks_left)
