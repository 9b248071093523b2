"""Notes for the effects. D major's pentatonic scale suits the keys of all three levels."""

from assets.source.music.notation import count_bars, pitch, read_notes
from assets.source.synth.instruments import Instrument
from assets.source.synth.signals import Signal, after, hertz, mix, series


def run(instrument: Instrument, names: str, gap: float) -> Signal:
    """Evenly spaced notes."""
    return series(gap, [instrument(hertz(pitch(name)), gap) for name in names.split()])


def tune(instrument: Instrument, text: str, seconds: float, octave: int = 0) -> Signal:
    """Bars of 4/4, played in a given time."""
    eighth = seconds / (8 * count_bars(text))
    return mix(
        *(
            after(
                note.start * eighth,
                instrument(hertz(note.pitch + 12 * octave), note.length * eighth),
            )
            for note in read_notes(text, 8)
        )
    )
