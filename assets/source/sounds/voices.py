"""A syllable for each speaker, repeated as their words appear."""

from assets.source.sounds.effect import THREE, Level, effect
from assets.source.synth import foley
from assets.source.synth.signals import Signal, glide, mix, struck


@effect(Level.SMALL, THREE)
def voice_knight() -> Signal:
    return mix(foley.squeak(0.06, 900, 1150), 0.6 * foley.bubble(620, 0.06))


@effect(Level.SMALL, THREE)
def voice_duck() -> Signal:
    return foley.voice(glide(0.08, 430, 340), "ea", growl=0.35, size=0.7)


@effect(Level.SMALL, THREE)
def voice_queen_of_mud() -> Signal:
    throat = foley.voice(glide(0.085, 210, 180), "ao", growl=0.5)
    return mix(throat, 0.35 * foley.bubble(260, 0.07))


@effect(Level.SMALL, THREE)
def voice_washed_queen() -> Signal:
    return foley.voice(glide(0.075, 400, 450), "ou", size=0.85)


@effect(Level.SMALL, THREE)
def voice_baker() -> Signal:
    return foley.voice(glide(0.085, 150, 130), "oa", size=1.1)


@effect(Level.SMALL, THREE)
def voice_washerwoman() -> Signal:
    return foley.voice(glide(0.07, 360, 310), "ei", growl=0.15, size=0.9)


@effect(Level.SMALL, THREE)
def voice_ferryman() -> Signal:
    """Low and level, with the creak of an old oar in it."""
    throat = foley.voice(glide(0.15, 112, 104), "oe", growl=0.45, size=1.15)
    return mix(throat, 0.15 * struck(foley.creak(0.1, 208, 196), 0.01))


@effect(Level.SMALL, THREE)
def voice_heron() -> Signal:
    """Through the nose, after a clack of the beak."""
    return mix(foley.voice(glide(0.08, 520, 640, 560), "ie", size=0.75), 0.4 * foley.knock(1500))


@effect(Level.SMALL, THREE)
def voice_sweep() -> Signal:
    """A chirp that turns up at the end, and whistles through the gap in his teeth."""
    throat = foley.voice(glide(0.06, 470, 590), "ai", growl=0.1, size=0.7)
    return mix(throat, 0.12 * foley.squeak(0.05, 2100, 2500))


@effect(Level.SMALL, THREE)
def voice_engineer() -> Signal:
    """Clipped, over the click of her oil can."""
    throat = foley.voice(glide(0.065, 280, 235), "ae", growl=0.2, size=0.95)
    return mix(throat, 0.15 * foley.clank(1250, 0.05))


@effect(Level.SMALL, THREE)
def voice_harbourmaster() -> Signal:
    """As level as a foghorn."""
    return foley.voice(glide(0.11, 196, 190), "ou", growl=0.25, size=1.05)


@effect(Level.SMALL, THREE)
def voice_keeper() -> Signal:
    """Thin, and quavering from disuse."""
    return foley.voice(glide(0.09, 250, 310, 255, 330), "ei", growl=0.3, size=0.85)


@effect(Level.SMALL, THREE)
def voice_merchant() -> Signal:
    """A market cry, over the change in her apron."""
    throat = foley.voice(glide(0.075, 300, 390, 340), "ao", growl=0.2, size=0.9)
    return mix(throat, 0.08 * foley.clank(2400, 0.04))
