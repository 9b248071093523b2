"""A move, from its wind-up to the moment when it takes effect."""

from collections.abc import Sequence

from soapknights.battle.elements import Element
from soapknights.devices import images
from soapknights.view.battle.cues import Cue, Delivery
from soapknights.view.battle.puppet import Puppet
from soapknights.view.battle.scripts import Script, together, wait
from soapknights.view.battle.stage import HOP, BattleStage

_SOUND_LEAD = 6  # ticks by which a move's sound comes before its blow
_FRONT_LINE = 268, 260  # where a hero steps out to, from behind the others
_STEP_OUT_TICKS = 14
_FLIGHT_TICKS, _LOB = 16, 44
_SURGE_STRIDE, _SURGE_TICKS = 56, 4
_FLAME_TICKS, _FLAME_ARRIVES = 44, 10


def make_move(
    stage: BattleStage, cue: Cue, actor: Puppet, targets: Sequence[Puppet], element: Element
) -> Script:
    if cue.delivery is Delivery.LUNGE:
        yield from _lunge(stage, actor, targets[0])
    actor.play(cue.clip)
    yield from _wind_up(stage, cue, actor)
    match cue.delivery:
        case Delivery.THROW:
            yield from together([_throw(stage, cue, actor, target) for target in targets])
        case Delivery.SURGE:
            yield from _surge(stage, actor, targets[0], element)
        case Delivery.BREATH:
            _, mouth = actor.clips["mouth"].frame(0, actor.facing < 0).at(*actor.feet)
            stage.effect(f"flame_{element}", mouth, actor.facing, _FLAME_TICKS)
            stage.shake(3)
            yield from wait(_FLAME_ARRIVES)


def strike_again(stage: BattleStage, cue: Cue, actor: Puppet) -> Script:
    """A move's second hit gets a short swing of its own."""
    actor.play(cue.clip)
    actor.age = cue.lands - _SOUND_LEAD
    yield from _wind_up(stage, cue, actor)


def _wind_up(stage: BattleStage, cue: Cue, actor: Puppet) -> Script:
    yield from wait(cue.lands - _SOUND_LEAD - actor.age)
    if cue.sound:
        stage.sound(cue.sound, actor)
    yield from wait(_SOUND_LEAD)


def _lunge(stage: BattleStage, actor: Puppet, target: Puppet) -> Script:
    """The heroes stand too close for an enemy to get among them, so its target comes out."""
    if actor.facing > 0 or target is stage.puppets[0]:
        return stage.close_in(actor, target, target.feet)
    steps_out = stage.walk(target, _FRONT_LINE, _STEP_OUT_TICKS, HOP)
    return together([steps_out, stage.close_in(actor, target, _FRONT_LINE)])


def _throw(stage: BattleStage, cue: Cue, actor: Puppet, target: Puppet) -> Script:
    sheet, name = cue.missile
    clip = images.sheet(f"battle/{sheet}")[name]
    if sheet == "icons":
        return stage.throw(clip, actor.heart, target.heart, _FLIGHT_TICKS, _LOB)
    # A bubble is as large as a fighter, and is placed by its foot.
    start, end = (actor.feet[0] + 30, actor.feet[1]), (target.heart[0], target.feet[1])
    return stage.throw(clip, start, end, _FLIGHT_TICKS, HOP)


def _surge(stage: BattleStage, actor: Puppet, target: Puppet, element: Element) -> Script:
    stride = actor.facing * _SURGE_STRIDE
    for x in range(actor.feet[0] + 2 * stride, target.feet[0] - stride // 2, stride):
        stage.effect(element, (x, actor.heart[1]), actor.facing)
        yield from wait(_SURGE_TICKS)
