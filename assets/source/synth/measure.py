"""Measure the shipped audio: `python -m assets.source.synth.measure`."""

from assets.source.synth.analysis import Recording, band_margin, load, pile_up, pitch_gaps
from assets.source.synth.files import MUSIC, SOUNDS
from assets.source.synth.loudness import decibels

SHORTEST_LOOP = 45
# The most that one tick of play sets off: the blow that cleans the last dirt.
PILE_UP = ("hit_sword.1", "dirt_death", "wave", "cleared")


def _basics(recording: Recording) -> str:
    peak = decibels(recording.peak**2)
    return (
        f"{recording.name:24}{recording.seconds:8.2f}{peak:8.1f}"
        f"{recording.offset:9.5f}{recording.treble:8.2%}"
    )


def _heading(title: str, *columns: str) -> str:
    basics = f"{title:24}{'seconds':>8}{'peak dB':>8}{'DC':>9}{'>8 kHz':>8}"
    return basics + "".join(f"{column:>12}" for column in columns)


def main() -> None:
    tracks, effects = load(MUSIC), load(SOUNDS)
    loops = [track for track in tracks.values() if track.seconds >= SHORTEST_LOOP]
    print(_heading("track", "LUFS", "seam", "pile-up"))
    for track in tracks.values():
        row = f"{_basics(track)}{track.integrated:12.1f}"
        if track in loops:
            row += f"{track.seam:12.2f}{pile_up(track, [effects[name] for name in PILE_UP]):12.2f}"
        print(row)

    loudest = max(track.integrated for track in loops)
    gaps = pitch_gaps(effects)
    print("\n" + _heading("effect", "over music", "in its band", "pitch gap"))
    for name, effect in effects.items():
        margin = min(band_margin(effect, track) for track in loops)
        row = f"{_basics(effect)}{effect.short_term - loudest:+12.1f}{margin:+12.1f}"
        print(row + (f"{gaps[name[:-2]]:12.1f}" if name.endswith(".1") else ""))


if __name__ == "__main__":
    main()
