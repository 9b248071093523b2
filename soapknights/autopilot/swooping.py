"""Striking from a thing's vantage: in mid-air, or from a line."""

from collections.abc import Iterable
from dataclasses import replace

from soapknights.autopilot.manoeuvres import press
from soapknights.world.advice import Advice
from soapknights.world.controls import Controls
from soapknights.world.geometry import box_ahead, sign
from soapknights.world.knight import tuning
from soapknights.world.knight.knight import Knight
from soapknights.world.thing import Strikable

_LEAD = tuning.BLADE_TICKS.start + 2  # ticks from the press until the blade is well out


def well_placed(knight: Knight, target: Strikable) -> bool:
    vantage = target.vantage()
    return vantage is None or vantage.colliderect(knight.box)


def slash_in_passing(
    controls: Controls, knight: Knight, targets: Iterable[Strikable], late: int = 0
) -> Controls | None:
    """The same movement with a swing, if his flight is about to bring the blade to one."""
    if knight.on_ground:
        return None
    (x, y), lead = knight.feet, _LEAD - late
    feet = x + round(knight.vx * lead), y + round(knight.vy * lead)
    blade = box_ahead(feet, controls.right - controls.left or knight.facing, tuning.BLADE)
    for target in targets:
        wanted = target.vantage() and Advice.SLASH in target.advice()
        if wanted and blade.inflate(-8, -8).colliderect(target.parts()[0]):
            return replace(controls, slash=True, down=False, shoot=False)
    return None


def strafe(knight: Knight, targets: Iterable[Strikable]) -> Controls | None:
    """He cannot stop on a line, so he zips to and fro through the vantage, firing."""
    for target in targets:
        vantage = target.vantage()
        if vantage and Advice.SPRAY in target.advice() and vantage.colliderect(knight.box):
            way = sign(vantage.centerx - knight.box.centerx)
            return replace(press(way), shoot=True, aim=target.parts()[0].center)
    return None
