"""Projectiles, the geyser, and the small effects that the game scatters."""

from assets.source.effects import bursts, geyser, jet, particles, shots, slide
from assets.source.kit.output import save_sheet


def build() -> None:
    save_sheet("sprites/effects", bursts.clips() | particles.clips() | slide.clips(), bursts.CENTRE)
    save_sheet("sprites/water", jet.clips(), jet.HEAD)
    save_sheet("sprites/bullet", shots.clips(radius=4))
    save_sheet("sprites/mud_ball", shots.clips(radius=7))
    save_sheet("sprites/geyser", geyser.clips(), geyser.FEET)
