"""The scores are proofread, and the shipped files are decoded and measured."""

import random
from itertools import pairwise

import pytest

pytest.importorskip("numpy")
pytest.importorskip("soundfile")

import numpy as np

from assets.source.music.harmony import read_chords
from assets.source.music.notation import count_bars, read_notes
from assets.source.music.pieces import PIECES
from assets.source.music.pieces.voyage import VOYAGE
from assets.source.music.proofreading import proofread
from assets.source.music.score import Drums, Line, Piece, Section
from assets.source.sounds import EFFECTS
from assets.source.sounds.effect import Level
from assets.source.synth import analysis, loudness, oscillators, signals
from assets.source.synth.files import MUSIC, SOUNDS
from assets.source.synth.instruments import flute
from assets.source.synth.measure import PILE_UP, SHORTEST_LOOP
from soapknights.devices.beat import BAR, BARS
from soapknights.view.voyage import script
from soapknights.world.tuning import TICKS_PER_SECOND

LOOPS = ("title", "river", "courtyard", "village", "aqueduct", "cistern", "queen", "beast")
LOOPS += ("meadows", "washday", "mangle", "marsh", "rapids", "gulper", "works", "pistons", "boiler")
LOOPS += ("harbour", "floe", "fatberg")
LOOPS += ("battle", "dragon", "tourney", "overworld", "nether", "castle", "merchant")
SECONDS = {"ending": 25, "game_over": 5, "victory": 4, "waterfall": 3, "geyser_warn": 0.8}
SECONDS |= {f"queen_{scene}": 2.5 for scene in ("enter", "transform", "death")}
SECONDS |= {"dragon_breath": 1, "dragon_death": 3}
# The steps between the theme's first five notes: in the major, in the minor and upside down.
MOTIFS = {(-5, 5, 2, 2), (-5, 5, 2, 1), (5, -5, -2, -2)}

each_piece = pytest.mark.parametrize("piece", PIECES, ids=lambda piece: piece.name)
each_loop = pytest.mark.parametrize("name", LOOPS)


@pytest.fixture(scope="module")
def tracks():
    return analysis.load(MUSIC)


@pytest.fixture(scope="module")
def effects():
    return analysis.load(SOUNDS)


@each_piece
def test_a_score_has_no_slips(piece):
    assert proofread(piece) == []


@pytest.mark.parametrize(
    ("texts", "slip"),
    [
        (["C#5:8"], "outside its chord"),
        (["C8:8"], "out of range"),
        (["C5:8 | C5:8"], "differ in length"),
        (["C5:2 D5 E5:4", "C4:2 D4 G4:4"], "parallel"),
        (["E5:8", "C5:2 F5 G5:4"], "semitone"),
    ],
)
def test_proofreading_finds_a_slip(texts, slip):
    section = Section("C", tuple(Line(flute, text) for text in texts), Drums("K"))
    [found] = proofread(Piece("exercise", 120, 8, (section,)))
    assert slip in found


def test_the_voyage_has_no_slips_and_keeps_time_with_the_ending():
    def ticks(piece, sections=None):
        bars = sum(count_bars(section.chords) for section in piece.sections[:sections])
        return pytest.approx(piece.seconds(bars * piece.metre) * TICKS_PER_SECOND, abs=2)

    assert [slip for piece in VOYAGE.movements for slip in proofread(piece)] == []
    *lands, sea = VOYAGE.movements
    assert [script.REACH_TICKS] * len(script.RIVER) == [ticks(piece) for piece in lands]
    assert (ticks(sea, 1), ticks(sea, 2)) == (script.CHEER, script.FAREWELL)
    assert (MUSIC / "voyage.ogg").stat().st_size < 900_000


def test_a_short_bar_is_refused():
    with pytest.raises(ValueError, match="bar 2"):
        read_notes("C4:8 | C4:7", 8)


@each_piece
def test_a_piece_quotes_the_theme(piece):
    lines = [part for section in piece.sections for part in section.parts if isinstance(part, Line)]
    phrases = set()
    for line in lines:
        steps = [b.pitch - a.pitch for a, b in pairwise(read_notes(line.text, piece.metre))]
        phrases |= {tuple(steps[start : start + 4]) for start in range(len(steps))}
    assert phrases & MOTIFS


@each_piece
def test_chord_voices_never_leap_past_a_fourth(piece):
    for section in piece.sections:
        for old, new in pairwise(read_chords(section.chords, piece.metre)):
            assert np.abs(np.subtract(new.voicing, old.voicing)).max() <= 5


def test_a_high_bright_tone_does_not_alias():
    wave = oscillators.tone(np.full(signals.RATE, 1777.0), oscillators.SAW, cutoff=20_000)
    spectrum = np.abs(np.fft.rfft(wave))
    harmonics = np.arange(0, len(spectrum), 1777)
    assert np.delete(spectrum, harmonics).max() < spectrum.max() * signals.gain(-90)


def test_the_meter_reads_the_standard_tone():
    tone = signals.gain(-23) * oscillators.sine(np.full(10 * signals.RATE, 997.0))
    assert loudness.integrated(np.stack([tone, tone])) == pytest.approx(-23, abs=0.1)


def test_the_files_are_those_that_the_sources_write(tracks, effects):
    assert set(tracks) == {piece.name for piece in (*PIECES, VOYAGE)}
    assert {f"{name}.ogg" for name in effects} == {file for e in EFFECTS for file in e.files}
    assert {track.signal.ndim for track in tracks.values()} == {2}
    assert {effect.signal.ndim for effect in effects.values()} == {1}


def test_nothing_clips_sits_off_centre_or_hisses(tracks, effects):
    for name, recording in (tracks | effects).items():
        assert recording.peak < signals.gain(-8), name
        assert recording.offset < 0.001, name
        assert recording.treble < 0.02, name


def test_what_plays_once_starts_and_ends_in_silence(tracks, effects):
    for name, recording in (tracks | effects).items():
        if name not in LOOPS:
            assert np.abs(recording.signal[..., [0, -1]]).max() < 0.01, name


def test_tracks_are_equally_loud(tracks):
    assert np.ptp([track.integrated for track in tracks.values()]) < 3


@each_loop
def test_a_loop_is_long_small_and_seamless(tracks, name):
    assert tracks[name].seconds >= SHORTEST_LOOP
    assert (MUSIC / f"{name}.ogg").stat().st_size < 1_000_000
    assert tracks[name].seam <= 1


def test_the_game_knows_each_tune_that_has_the_pistons_beat_and_its_bars(tracks):
    in_time = [p.name for p in PIECES if (p.tempo, p.metre, p.swing) == (120, 8, 0)]
    assert {name: tracks[name].seconds * TICKS_PER_SECOND / BAR for name in in_time} == BARS


def test_timed_sounds_have_their_lengths(tracks, effects):
    recordings = tracks | effects
    assert {name: recordings[name].seconds for name in SECONDS} == pytest.approx(SECONDS, rel=0.1)
    for name, effect in effects.items():
        if name.startswith("queen") and name.endswith("windup"):
            assert 0.55 < effect.seconds < 0.95, name


def test_variants_differ_in_pitch(effects):
    gaps = analysis.pitch_gaps(effects)
    assert {"step", "jump", "shoot", "slash", "splash", "hit_water"} <= set(gaps)
    assert min(gaps.values()) > 1


@each_loop
def test_effects_are_heard_over_the_music(tracks, effects, name):
    for effect in EFFECTS:
        for file in effect.files:
            recording = effects[file.removesuffix(".ogg")]
            assert analysis.band_margin(recording, tracks[name]) > 3, file
            if effect.level is not Level.TEXTURE:
                assert recording.short_term > tracks[name].integrated, file


@each_loop
def test_a_pile_of_effects_over_the_music_does_not_clip(tracks, effects, name):
    assert analysis.pile_up(tracks[name], [effects[each] for each in PILE_UP]) < 1


@pytest.mark.parametrize("name", ["battle", "dragon"])
@pytest.mark.parametrize(
    "blow", ["strike.1", "light.1", "heavy.1", "sweep", "shield_bash", "spell"]
)
def test_a_critical_hit_over_the_music_does_not_clip(tracks, effects, name, blow):
    hit = [effects[each] for each in (blow, "critical", "enemy_hurt.1")]
    assert analysis.pile_up(tracks[name], hit) < 1


@pytest.mark.parametrize(
    ("texture", "ticks"), [("shoot", 6), ("glide", 10), ("skim", 10), ("zip", 10)]
)
def test_a_repeated_texture_blends_into_a_level_sound(effects, texture, ticks):
    plays = [effect.signal for name, effect in effects.items() if name.startswith(texture)]
    stream = signals.series(ticks / 60, random.Random(0).choices(plays, k=30))
    middle = loudness.powers(stream, 0.04)[30:-30]
    assert loudness.decibels(middle.max() / middle.min()) < 7
