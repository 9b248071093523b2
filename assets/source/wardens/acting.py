"""The timing that all four Wardens share. Each supplies its own key poses and its own drawing."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from assets.source.kit.anatomy import placed
from assets.source.kit.canvas import Canvas
from assets.source.kit.motion import phases, swing
from assets.source.kit.output import Clip
from assets.source.kit.paths import Place
from assets.source.kit.posing import Pose

SIZE = 221, 178
FEET = 130 + 164j  # poses are measured from here


@dataclass(frozen=True)
class Stance(Pose):
    body: complex
    near: complex  # a fist, a wing's wrist or a serpent's tail
    far: complex  # the other fist or wrist, or a serpent's head
    lean: float = 0  # degrees backward
    gape: float = 0  # up to 1
    power: float = 0  # up to 1; at -1 it has gone out
    eyes: str = "open"

    @property
    def trunk(self) -> Place:
        return placed(FEET + self.body, self.lean)

    def on_trunk(self, x: float, y: float) -> complex:
        return complex(*self.trunk.pixel(x, y))


Effect = Callable[[Canvas, Stance, float], None]  # paints over a pose, at an age from 0 to 1


@dataclass(frozen=True)
class Warden:
    draw: Callable[[Stance, float], Canvas]  # a pose facing left, at a phase that loops at 1
    sway: Callable[[Stance, float], Stance]  # how a held pose breathes
    dissolve: Callable[[Canvas, float], Canvas]
    blow: Effect
    blast: Effect
    aura: Effect
    ward: Effect
    portrait: Callable[[], Canvas]
    rest: Stance
    wound_up: Stance
    striking: Stance
    flinching: Stance
    charging: Stance
    raised: Stance
    unleashing: Stance
    guarding: Stance
    beaten: Stance

    def clips(self) -> dict[str, Clip]:
        return {
            "idle": Clip([self.draw(self.sway(self.rest, at), at) for at in phases(12)], 6),
            "attack": self._attack(),
            "hurt": self._hurt(),
            "charge": self._charge(),
            "special": self._special(),
            "defend": self._defend(),
            "death": self._death(),
            "portrait": Clip([self.portrait()], anchor=(0, 0)),
        }

    def _attack(self) -> Clip:
        rest, wound_up, striking = self.rest, self.wound_up, self.striking
        poses = {
            0: rest.toward(wound_up, 0.55),
            3: wound_up,
            7: rest.toward(wound_up, 1.1),
            10: wound_up.toward(striking, 0.55),
            12: striking,
            15: striking.toward(rest, 0.06),
            18: striking.toward(rest, 0.45),
            21: striking.toward(rest, 0.85),
        }
        return self._act(poses, 24, self.blow, 12)

    def _hurt(self) -> Clip:
        shares = {0: 0, 5: 0.15, 9: 0.48, 13: 0.85}
        return self._act({at: self.flinching.toward(self.rest, shares[at]) for at in shares}, 16)

    def _charge(self) -> Clip:
        frames = []
        for phase in phases(8):
            pose = self.sway(self.charging, phase)
            frames.append(self.draw(pose, phase))
            self.aura(frames[-1], pose, phase)
        return Clip(frames, 4)

    def _special(self) -> Clip:
        rest, raised, unleashing = self.rest, self.raised, self.unleashing
        poses = {
            0: rest.toward(self.charging, 0.7),
            4: self.charging,
            8: self.charging.toward(raised, 0.5),
            12: raised,
            16: self.charging.toward(raised, 1.06),
            21: raised.toward(unleashing, 0.5),
            24: unleashing,
            28: unleashing.toward(rest, 0.04),
            32: unleashing.toward(rest, 0.08),
            36: unleashing.toward(rest, 0.2),
            40: unleashing.toward(rest, 0.55),
            44: unleashing.toward(rest, 0.88),
        }
        return self._act(poses, 48, self.blast, 24)

    def _defend(self) -> Clip:
        shares = {0: 0.4, 3: 0.8, 6: 1.06, 10: 1, 14: 1, 19: 1}
        poses = {at: self.rest.toward(self.guarding, shares[at]) for at in shares}
        return self._act(poses, 24, self.ward, 6)

    def _death(self) -> Clip:
        falling = [self.flinching.toward(self.beaten, share) for share in (0, 0.45, 1)]
        frames = [self.draw(pose, index / 6) for index, pose in enumerate(falling)]
        frames += [self.dissolve(frames[2], (step + 1) / 11) for step in range(10)]
        return Clip([*frames, Canvas(*SIZE)], [6, 4, 5] + [3] * 11, loop=False)

    def _act(
        self, poses: Mapping[int, Stance], length: int, effect: Effect | None = None, cue: int = 0
    ) -> Clip:
        """A frame for each pose, shown from its tick. The effect plays from `cue` to the end."""
        frames = []
        for tick, pose in poses.items():
            frames.append(self.draw(pose, tick / 24 % 1))
            if effect and tick >= cue:
                effect(frames[-1], pose, (tick - cue) / (length - cue))
        ends = [*list(poses)[1:], length]
        return Clip(frames, [end - at for at, end in zip(poses, ends, strict=True)], loop=False)


def heave(pose: Stance, phase: float) -> Stance:
    """The breathing of a heavy biped. Its fists trail its chest, unless they are on the ground."""

    def trailing(fist: complex, lag: float) -> complex:
        return fist + 2j * swing(phase - lag) * (fist.imag < -18)

    return replace(
        pose,
        body=pose.body + 1.7j * swing(phase),
        near=trailing(pose.near, 0.12),
        far=trailing(pose.far, 0.22),
    )
