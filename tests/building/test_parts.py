"""The parts of a build that need no PyInstaller. `building.smoke` tries a whole one."""

import io
import struct
import sys
from pathlib import Path

import pygame
import pytest

from building import contents, icons, notices, windowed
from languages.catalogues import translations
from soapknights import __version__, paths
from soapknights.world.classes import PLACEABLE


def test_the_modules_that_are_found_by_name_are_listed():
    by_name = {kind.__module__ for kind in PLACEABLE.values()}
    by_name |= {f"soapknights.{each}" for each in ("commands.new", "terminal.quest", "view")}
    assert by_name <= set(contents.modules())
    assert "soapknights.__main__" not in contents.modules()


def test_all_the_data_goes_in_and_no_art_source():
    wanted = {paths.LEVELS, *filter(Path.is_dir, paths.ASSETS.glob("[a-z]*"))}
    assert {Path(source) for source, _ in contents.data()} == wanted - {paths.ASSETS / "source"}


def test_each_language_goes_in_compiled_where_the_game_looks():
    found = {(Path(source).name, place) for source, place in contents.catalogues()}
    assert found == {(f"{path.stem}.mo", "soapknights/locale") for path in translations()}


def test_the_windows_icon_holds_each_size_where_it_says():
    ico = icons.ico()
    sizes = []
    for number in range(struct.unpack_from("<H", ico, 4)[0]):
        side, length, offset = struct.unpack_from("<B7x2I", ico, 6 + 16 * number)
        picture = pygame.image.load(io.BytesIO(ico[offset : offset + length]))
        assert picture.size == (side or 256,) * 2
        assert picture.get_at((0, 0)).a == 0 < picture.get_at(picture.get_rect().center).a
        sizes.append(picture.width)
    assert {16, 32, 256} <= set(sizes)


def test_the_macos_icon_is_a_chain_of_pictures():
    icns, at = icons.icns(), 8
    assert struct.unpack_from(">4sI", icns) == (b"icns", len(icns))
    while at < len(icns):
        assert icns[at + 8 :].startswith(b"\x89PNG")
        at += struct.unpack_from(">I", icns, at + 4)[0]
    assert at == len(icns)


def test_each_library_is_matched_with_its_text_or_else_named(tmp_path):
    known = {
        "SDL2.dll": "sdl2",
        "libSDL2_mixer-2-481b7319.0.so.0.900.0": "sdl2_mixer",
        "libopusfile.0.dylib": "opusfile",
        "libvorbisenc-263afe1b.so.2.0.12": "ogg-vorbis",
        "libz.so.1": "zlib",
        "python312.dll": "python",
    }
    folder = tmp_path / "licences"
    assert notices.write(folder, [*known, "libzany.so.2"], ["pygame-ce"]) == ["libzany.so.2"]
    index = (folder / "README.txt").read_text("utf-8")
    for library, text in known.items():
        assert f"\n{library.lower()}: {text}.txt\n" in index
    assert index.endswith("no text here:\nlibzany.so.2\n")
    assert "LESSER GENERAL" in (folder / "pygame-ce-LGPL.txt").read_text("utf-8")


@pytest.fixture
def double_click(monkeypatch):
    """Runs the windowed program, with no streams as on Windows. Gives its status and its boxes."""

    def run(*arguments):
        boxes = []
        with monkeypatch.context() as patch:
            patch.setattr(pygame.display, "message_box", lambda _title, *box: boxes.append(box))
            patch.setattr(sys, "argv", ["Soap Knights", *arguments])
            for stream in ("stdin", "stdout", "stderr"):
                patch.setattr(sys, stream, None)
            return windowed.main(), boxes

    return run


def test_what_the_windowed_program_prints_is_shown(double_click):
    assert double_click("--version") == (0, [(f"soapknights {__version__}", "info")])


def test_a_clean_exit_shows_nothing(double_click, monkeypatch):
    monkeypatch.setattr("soapknights.commands.menu.run", lambda frames: 0)
    assert double_click() == (0, [])


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [([], 1, "ZeroDivisionError"), (["play", "level9"], 1, "level9"), (["fly"], 2, "'fly'")],
)
def test_a_fatal_error_is_shown(double_click, monkeypatch, arguments, status, cause):
    monkeypatch.setattr("soapknights.commands.menu.run", lambda frames: 1 // 0)
    ended, ((words, kind),) = double_click(*arguments)
    assert (ended, kind) == (status, "error")
    assert cause in words
