"""Leathery wings: panels stretched between bowed fingers."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from assets.source.dragon.colours import BONE, HIDE, SAIL
from assets.source.kit.anatomy import heading, horn, outline_of, placed, stroke, xy
from assets.source.kit.canvas import Canvas
from assets.source.kit.masks import Mask, Points, grow, shift, spline
from assets.source.kit.palette import INK, Ramp
from assets.source.kit.posing import turn


@dataclass(frozen=True)
class Wing:
    """Measured from the shoulder, reaching right. A `side` of -1 mirrors it."""

    side: int
    elbow: complex
    wrist: complex
    fingers: tuple[tuple[float, float], ...]  # each one's heading and length
    sail: Ramp
    bone: Ramp

    def draw(
        self, canvas: Canvas, shoulder: complex, root: complex, dip: float, fan: float
    ) -> None:
        """`dip` lowers the arm and `fan` lifts the fingers, in degrees. The sail ends at `root`."""

        def reach(point: complex) -> complex:
            return shoulder + complex(point.real * self.side, point.imag)

        elbow = self.elbow * turn(dip * 0.5)
        wrist = elbow + (self.wrist - self.elbow) * turn(dip * 0.7) * (1 - abs(dip) / 160)
        ribs = []
        for index, (angle, length) in enumerate(self.fingers):
            span = length * turn(angle + dip - fan * (1 - index / len(self.fingers)))
            bowed = wrist, wrist + span * (0.5 - 0.12j), wrist + span
            ribs.append(spline(outline_of(map(reach, bowed)), closed=False, steps=14))
        arm = reach(wrist), reach(elbow), shoulder, root
        self._stretch(canvas, [*ribs, spline(outline_of(arm), closed=False, steps=14)])
        for rib in ribs:
            self._finger(canvas, rib)
        self._arm(canvas, *arm[:3])

    def _stretch(self, canvas: Canvas, ribs: list[Points]) -> None:
        sail = canvas.nothing()
        for index, (upper, lower) in enumerate(pairwise(ribs)):
            sail |= self._panel(canvas, upper, lower, torn=index % 2 == 1)
        canvas[grow(sail) & ~sail] = INK[0]

    def _panel(self, canvas: Canvas, upper: Points, lower: Points, torn: bool) -> Mask:
        """Dark under the bone, and glowing toward the hem, where it is thinnest."""
        wrist, start, end = complex(*upper[0]), complex(*upper[-1]), complex(*lower[-1])
        sag = (start + end) * 0.4 + wrist * 0.2
        hem = spline(outline_of((start, sag, end)), closed=False, steps=14)
        panel = canvas.polygon([*upper, *hem, *lower[::-1]])
        if torn:
            notch = complex(*hem[10]), complex(*hem[11]) * 0.86 + wrist * 0.14, complex(*hem[13])
            panel &= ~canvas.polygon(outline_of(notch))
        above, below, edge = (_distances(panel, curve) for curve in (upper, lower, hem))
        taut = np.minimum(above, below * 1.6)
        tones = 1 + (edge < taut * 3.2 - 2).astype(int) + (edge < taut * 1.1 - 1.5)
        tones[above < (above + below) * 0.18 + 1] = 0
        tones[(below < 9) & (tones == 3) & (edge > below * 0.6)] = 2
        for fold in (complex(*hem[9]), complex(*hem[18])):
            crease = canvas.limb(stroke((fold * 0.62 + wrist * 0.38, 0.3), (fold, 0.9)))
            tones[crease[panel] & (tones > 1)] -= 1
        canvas.pixels[panel] = np.array(self.sail)[tones]
        return panel

    def _finger(self, canvas: Canvas, rib: Points) -> None:
        finger = canvas.limb([(*rib[0], 2.4), (*rib[14], 1.4), (*rib[-1], 0.6)])
        canvas[shift(finger, 0, 1) | shift(finger, -1, 1)] = INK[0]
        canvas[finger] = self.bone[1]
        canvas[finger & ~shift(finger, 0, 1)] = self.bone[2]
        tip = complex(*rib[-1])
        nail = placed(tip, heading(tip - complex(*rib[-4])))
        canvas[canvas.limb(nail("0,0,1 4,0,0.3"))] = BONE[2]

    def _arm(self, canvas: Canvas, wrist: complex, elbow: complex, shoulder: complex) -> None:
        arm = canvas.limb(stroke((shoulder, 7.5), ((shoulder + elbow) / 2, 5.6), (elbow, 4)))
        arm |= canvas.limb(stroke((elbow, 4.4), ((elbow + wrist) / 2, 2.6), (wrist, 3.8)))
        canvas.form(arm, self.bone, edge=INK[0], puff=30)
        thumb = [
            (0j, 2.8),
            (complex(-4 * self.side, -8), 1.8),
            (complex(-11 * self.side, -11), 0.4),
        ]
        horn(canvas, [(*xy(wrist - 2j + at), radius) for at, radius in thumb], BONE)


def _distances(mask: Mask, curve: Points) -> np.ndarray:
    """From each pixel of the mask, in reading order, to the curve."""
    rows, columns = np.nonzero(mask)
    x, y = np.array(curve).T
    return np.asarray(np.hypot(columns[:, None] - x, rows[:, None] - y).min(axis=1))


NEAR = Wing(1, 24 - 32j, 15 - 92j, ((-14, 78), (12, 82), (38, 84), (62, 80)), SAIL, HIDE[1:4])
_SHADED_SAIL = (SAIL[0], SAIL[0], SAIL[1], SAIL[1])
FAR = Wing(-1, -6 - 46j, 8 - 94j, ((-10, 78), (14, 72), (44, 60)), _SHADED_SAIL, HIDE[:3])
