"""The movements that every figure shares, each built on the figure's own resting stance."""

from dataclasses import replace

from assets.source.kit.motion import swing
from assets.source.kit.output import Clip
from assets.source.kit.posing import action, cycle, turn
from assets.source.monsters.rig import Character, Stance

_POLEARM = 30  # a weapon that reaches further is levelled for a charge


def perform(who: Character, keys: dict[int, Stance]) -> Clip:
    return action(who.draw, keys, step=3)


def idle(who: Character) -> Clip:
    """A bounce at the knees, which the hands and the weapon follow late."""
    rest = who.rest

    def stance_at(phase: float) -> Stance:
        late = swing(phase - 0.15)
        return replace(
            rest,
            hip=rest.hip + (1.4j + 0.5) * swing(phase) + 0.5j,
            near_hand=rest.near_hand + 0.07j * late,
            far_hand=rest.far_hand + (0.12j - 0.04) * late,
            aim=rest.aim - 4 * late,
        )

    return cycle(who.draw, stance_at, 8, 7)


def stride(who: Character, effort: float, count: int, ticks: int) -> Clip:
    """A walk at an effort of 0, and a headlong run at 1."""
    rest, leg = who.rest, who.build.leg
    if effort and who.build.reach > _POLEARM:
        rest = replace(rest, near_hand=0.15 + 0.75j, aim=8)

    def foot(phase: float) -> complex:
        lift = max(0, -swing(phase) + 0.4 * effort) * leg * (0.25 + 0.2 * effort)
        return complex(swing(phase + 0.25) * leg * (0.45 + 0.3 * effort), -lift)

    def stance_at(phase: float) -> Stance:
        step = swing(phase + 0.25)
        return replace(
            rest,
            hip=2 * effort + 2j + 1.4j * swing(2 * phase + 0.25) * (1 - 2.4 * effort),
            lean=rest.lean + 18 * effort,
            nod=rest.nod + 6 * effort,
            near_foot=foot(phase) - 2,
            far_foot=foot(phase + 0.5) + 2,
            near_hand=rest.near_hand * turn(14 * step),
            far_hand=(rest.far_hand * (1 - effort) + 0.85 * effort) * turn(-22 * step),
            aim=rest.aim + 7 * step - 10 * effort,
            face="shout" if effort else "calm",
        )

    return cycle(who.draw, stance_at, count, ticks)


def reeling(rest: Stance) -> Stance:
    return replace(
        rest,
        hip=-6 - 1j,
        lean=-22,
        nod=-18,
        near_hand=-0.9 - 0.1j,
        far_hand=0.8 - 0.5j,
        far_foot=9 - 7j,
        near_foot=rest.near_foot - 1,
        aim=-130,
        hat=4,
        face="hurt",
    )


def hurt(who: Character) -> Clip:
    rest, struck = who.rest, reeling(who.rest)
    sagging = replace(rest, hip=-4 + 4j, lean=rest.lean + 8, nod=12, face="hurt")
    return perform(
        who, {0: struck, 4: replace(struck, hip=-8, lean=-16, hat=7), 10: sagging, 16: rest}
    )


def wound_up(rest: Stance) -> Stance:
    return replace(
        rest,
        hip=-5 + 1j,
        lean=-16,
        nod=-6,
        near_hand=-0.65 - 0.7j,
        far_hand=0.9 - 0.2j,
        far_foot=8 - 5j,
        aim=-155,
    )


def followed_through(rest: Stance) -> Stance:
    return replace(
        rest,
        hip=9 + 4j,
        lean=24,
        nod=6,
        near_hand=0.85 + 0.55j,
        far_hand=-0.95 - 0.1j,
        near_foot=-5,
        far_foot=17,
        aim=18,
        face="shout",
    )


def recovery(spent: Stance, rest: Stance, start: int, end: int) -> dict[int, Stance]:
    """The keys that bring a weapon home low, under the chin."""
    return {
        start: replace(spent.toward(rest, 0.4), near_hand=0.3 + 0.7j, aim=-12),
        (start + end) // 2 - 1: replace(spent.toward(rest, 0.8), near_hand=-0.55 + 0.6j, aim=-88),
        end - 2: rest,
        end: rest,
    }


def chop(who: Character) -> Clip:
    """An overarm blow that lands at tick 12."""
    rest, back, down = who.rest, wound_up(who.rest), followed_through(who.rest)
    over = replace(
        down, hip=4 - 1j, lean=10, nod=0, near_hand=0.45 - 1.05j, far_foot=14 - 4j, aim=-65
    )
    return perform(
        who,
        {
            0: replace(rest, hip=rest.hip + 2j - 1),
            3: back,
            6: replace(back, hip=-6, lean=-22, aim=-175),
            10: replace(over, trail=80),
            12: replace(down, near_hand=1.05 + 0.35j, aim=0, trail=115, hat=2),
            15: replace(down, hip=10 + 5j, lean=30, nod=12, aim=14),
        }
        | recovery(down, rest, 18, 24),
    )


def drawn_back(rest: Stance) -> Stance:
    return replace(
        rest, hip=-6 + 3j, lean=-12, near_hand=-0.6 + 0.5j, far_hand=0.7 - 0.15j, aim=-4, slide=3
    )


def lunging(rest: Stance) -> Stance:
    return replace(
        followed_through(rest), lean=24, nod=6, near_hand=1.05 + 0.3j, near_foot=-9, aim=0, slide=5
    )


def thrust(who: Character) -> Clip:
    """A level stab that lands at tick 12."""
    rest, back, out = who.rest, drawn_back(who.rest), lunging(who.rest)
    return perform(
        who,
        {
            0: replace(rest, hip=3j, aim=rest.aim - 8),
            3: replace(back, hip=-3 + 2j, lean=-4, aim=-16),
            6: replace(back, hip=-8 + 4j, lean=-16),
            10: back.toward(out, 0.45),
            12: replace(out, streak=24, hat=2),
            15: replace(out, hip=out.hip + 1 + 1j, slide=7),
        }
        | recovery(out, rest, 18, 24),
    )


def fighting(who: Character) -> dict[str, Clip]:
    return {"idle": idle(who), "dash": stride(who, 1, 4, 4), "hurt": hurt(who)}
