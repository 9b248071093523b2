"""The shipped pictures keep the rules of the style, and come from the programs beside them."""

from pathlib import Path
from xml.etree import ElementTree

import pytest

pytest.importorskip("numpy")
pytest.importorskip("PIL")

import numpy as np
from PIL import Image

from assets.source import effects
from assets.source.kit import output
from assets.source.kit.canvas import Canvas
from assets.source.kit.moods import Mood
from assets.source.kit.output import ASSETS, DRAWN, Clip
from assets.source.kit.palette import MUD, PINK, RGB
from assets.source.settings.overworld.farmland import haystack

COLOURS = {(*rgb, 255) for rgb in RGB}
PICTURES = sorted(path for path in ASSETS.rglob("*.png") if DRAWN not in path.parents)


def pixels(path):
    """One number for each pixel."""
    with Image.open(path) as image:
        return np.array(image.convert("RGBA")).view(np.uint32)[..., 0]


def size(path):
    with Image.open(path) as image:
        return image.size


def strays(path):
    """The colours that are neither in the palette nor fully clear."""
    with Image.open(path) as image:
        counted = image.convert("RGBA").getcolors()
    assert counted, f"{path} has more than 256 colours"
    return {colour for _, colour in counted if colour[3] and colour not in COLOURS}


def has_seam(picture):
    """Whether the last column differs more from the first than any column does from the next."""
    changes = (picture != np.roll(picture, 1, axis=1)).sum(axis=0)
    return changes[0] > changes[1:].max()


def repeating_backdrops():
    """Every picture that a shipped map repeats from side to side, and its grimy twin."""
    pictures = {
        (level.parent / image.get("source")).resolve()
        for level in (ASSETS.parent / "levels").rglob("*.tmx")
        for image in ElementTree.parse(level).iterfind(".//imagelayer[@repeatx='1']/image")
    }
    return sorted(pictures | {picture.with_suffix(".grimy.png") for picture in pictures})


def files_under(folder):
    return sorted(path.relative_to(folder) for path in folder.rglob("*") if path.is_file())


def test_every_picture_keeps_to_the_palette_with_hard_alpha():
    assert PICTURES
    assert {path: found for path in PICTURES if (found := strays(path))} == {}


@pytest.mark.parametrize("colour", [(1, 2, 3, 255), (*RGB[0], 128)])
def test_a_foreign_or_blended_colour_is_noticed(tmp_path, colour):
    Image.new("RGBA", (1, 1), colour).save(tmp_path / "dot.png")
    assert strays(tmp_path / "dot.png") == {colour}


def test_pictures_are_written_in_the_small_indexed_form(tmp_path, monkeypatch):
    monkeypatch.setattr(output, "ASSETS", tmp_path)
    picture = Canvas(3, 2, MUD[1]).cropped(0, 0, 4, 2)
    output.save(picture, "a")
    with Image.open(tmp_path / "a.png") as image:
        assert image.mode == "P"
        assert image.convert("RGBA").tobytes() == picture.image().tobytes()


def test_every_grimy_twin_has_its_pictures_size():
    twins = [path for path in PICTURES if path.name.endswith(".grimy.png")]
    assert twins
    for twin in twins:
        assert size(twin) == size(twin.with_name(twin.name.replace(".grimy", ""))), twin


def test_repeating_backdrops_wrap_without_a_seam():
    backdrops = repeating_backdrops()
    assert backdrops
    assert [path for path in backdrops if has_seam(pixels(path))] == []


def test_hills_wrap_only_at_a_whole_period():
    hills = np.arange(40)[:, None] > 20 + 15 * np.sin(np.arange(100) * np.pi / 50)
    assert not has_seam(hills)
    assert has_seam(hills[:, :75])


def test_a_part_rebuilds_to_the_committed_files(tmp_path, monkeypatch):
    monkeypatch.setattr(output, "ASSETS", tmp_path)
    effects.build()
    written = files_under(tmp_path)
    assert Path("sprites/effects.png") in written
    for name in written:
        # By content: the bytes depend on the version of zlib, and line endings on the system.
        if name.suffix == ".png":
            assert np.array_equal(pixels(tmp_path / name), pixels(ASSETS / name)), name
        else:
            assert (tmp_path / name).read_text() == (ASSETS / name).read_text(), name


@pytest.fixture
def drawn(tmp_path, monkeypatch):
    """A hand-drawn `a.png` of 3x2 pixels, in the indexed form that pixel editors save."""
    monkeypatch.setattr(output, "ASSETS", tmp_path)
    monkeypatch.setattr(output, "DRAWN", tmp_path / "drawn")
    output.DRAWN.mkdir()
    Image.new("RGB", (3, 2), RGB[PINK[1]]).quantize().save(output.DRAWN / "a.png")
    return output.DRAWN / "a.png"


def test_a_hand_drawn_picture_replaces_its_own_and_not_its_twin(drawn, tmp_path):
    mud = Canvas(3, 2, MUD[1])
    output.save(mud, "a", mud)
    assert np.array_equal(pixels(tmp_path / "a.png"), pixels(drawn))
    assert not np.array_equal(pixels(tmp_path / "a.grimy.png"), pixels(drawn))


def test_a_hand_drawn_sheet_may_change_size_only_with_its_own_frames(drawn, tmp_path):
    clips = {"idle": Clip([Canvas(4, 4, MUD[1])])}
    with pytest.raises(ValueError, match=r"a\.png is 3x2 pixels; make it 4x4"):
        output.save_sheet("a", clips)
    frames = '{"idle": {"loop": true, "frames": [[0, 0, 3, 2, 0, 0, 6]]}}'
    drawn.with_suffix(".json").write_text(frames)
    output.save_sheet("a", clips)
    assert (size(tmp_path / "a.png"), (tmp_path / "a.json").read_text()) == ((3, 2), frames)


def test_a_drawing_takes_another_lands_grime():
    dusty = haystack(Mood().soiled(MUD))
    assert dusty.holds(*MUD).sum() > 0.9 * dusty.painted.sum()
    assert haystack(Mood()).holds(*MUD).sum() < 0.5 * dusty.painted.sum()
