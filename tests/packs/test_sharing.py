"""From a maker's folder to a zip, and from that to a friend's game."""

import json
import shutil
import zipfile
from pathlib import Path

import pygame
import pytest

from soapknights import LevelError, load_level, paths
from soapknights.autopilot import Outcome
from soapknights.cli import main
from soapknights.commands import proving
from soapknights.loading import parcels
from soapknights.loading.packed import installed
from soapknights.loading.replayed import level_of
from soapknights.loading.shelf import shelf_in
from soapknights.packs import PackError
from soapknights.storage.replays import load_replay, save_replay
from soapknights.world.world import Status
from tests.symlinks import link_or_skip
from tests.text_maps import corridor_run, win_corridor, write_map

LISTING = """
id = "attic"
title = "The {Attic} %s"
author = "A. Maker"
[[levels]]
id = "stairs"
title = "The Stairs"
ducks = 1
medals = [20, 30, 60]
before = [{ speaker = "duck", words = "{0.__class__} up you go" }]
[[levels]]
id = "loft"
title = "The Loft"
[[levels]]
id = "roof"
title = "The Roof"
kind = "secret"
"""


@pytest.fixture
def attic(tmp_path):
    folder = tmp_path / "maker" / "attic"
    for name in ("stairs", "loft", "roof"):
        write_map(folder / f"{name}.tmx")
    (folder / "pack.toml").write_text(LISTING, encoding="utf-8")
    return folder


def packed(folder):
    path = folder.parent / "sent.zip"
    assert main(["pack", str(folder), "-o", str(path)]) == 0
    return path


def names_in(path):
    with zipfile.ZipFile(path) as archive:
        return set(archive.namelist())


def by_hand(path, contents, **options):
    with zipfile.ZipFile(path, "w", **options) as archive:
        for name, content in contents.items():
            archive.writestr(name, content)
    return path


def contents_of(folder, within=""):
    return {within + path.name: path.read_bytes() for path in folder.iterdir()}


def with_our_art(path, assets="assets"):
    """The starter, as `new` writes it, with none of the files that it names."""
    path.parent.mkdir(parents=True, exist_ok=True)
    text = (paths.LEVELS / "starter.tmx").read_text(encoding="utf-8")
    path.write_text(text.replace('source="../assets', f'source="{assets}'), encoding="utf-8")
    return path


def drop(player, path):
    player.post(pygame.DROPFILE, file=str(path))
    player.wait(3)


# Packing


def test_the_zip_holds_the_maps_their_own_art_and_a_proof_of_each(attic):
    (attic / "notes.docx").write_text("private")
    (attic / "CREDITS.txt").write_text("Stone by me.")
    path = packed(attic)
    maps = {f"{name}.tmx" for name in ("stairs", "loft", "roof")}
    routes = {f"routes/{name[:-4]}.replay" for name in maps}
    assert names_in(path) == {"pack.toml", "stone.png", "CREDITS.txt", *maps, *routes}
    assert not any(b"maker" in content for content in parcels.unzipped(path).values())
    assert packed(attic).read_bytes() == path.read_bytes()


def test_a_folder_with_no_listing_packs_its_own_maps_in_order_and_none_of_our_art(tmp_path, capsys):
    folder = tmp_path / "My Lévels"
    for name in ("level10", "Level2"):
        with_our_art(folder / f"{name}.tmx")
    shutil.copytree(paths.ASSETS / "tilesets", folder / "assets" / "tilesets")
    path = packed(folder)
    assert path.stat().st_size < 100_000
    assert not any(name.startswith("assets") for name in names_in(path))
    capsys.readouterr()
    assert main(["levels", str(path), "--json"]) == 0
    listed = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [(each["pack"], each["id"]) for each in listed] == [
        ("my-levels", "level2"),
        ("my-levels", "level10"),
    ]


def test_a_picture_of_ours_that_he_has_repainted_travels_and_is_the_one_shown(tmp_path, home):
    folder = tmp_path / "mine"
    level = load_level(with_our_art(folder / "one.tmx"))
    ours = next(path for path in level.map.files if path.name == "terrain.png")
    own = folder / ours.relative_to(paths.ASSETS.parent)
    shutil.copytree(ours.parent, own.parent)
    own.write_bytes(ours.with_name("terrain.grimy.png").read_bytes())
    pack = parcels.install(parcels.unzipped(packed(folder)), "sent.zip", installed())
    used = next(p for p in load_level(pack.stages[0].map).map.files if p.name == "terrain.png")
    assert used.read_bytes() == own.read_bytes() != ours.read_bytes()
    assert used.with_name("terrain.grimy.png").is_file()


def test_nothing_is_written_while_a_level_has_a_problem(attic, capsys):
    (attic / "loft.tmx").write_text("<map")
    assert main(["pack", str(attic), "-o", str(attic / "x.zip")]) == 1
    assert "problem: loft.tmx" in capsys.readouterr().out
    assert not (attic / "x.zip").exists()


def test_a_map_that_is_not_listed_and_a_wrong_count_of_ducks_are_mentioned(attic, capsys):
    write_map(attic / "cellar.tmx")
    (attic / "pack.toml").write_text(LISTING.replace("ducks = 1", "ducks = 4"))
    packed(attic)
    out = capsys.readouterr().out
    assert "cellar.tmx is left out" in out
    assert "says ducks = 4, and the map has 1" in out


def test_where_the_autopilot_finds_no_way_the_makers_own_win_is_the_proof(
    attic, player, monkeypatch, capsys
):
    (attic / "pack.toml").write_text(LISTING[: LISTING.index("before")])
    no_way = Outcome((), Status.PLAYING, (), False)
    monkeypatch.setattr(proving, "solve_aloud", lambda level, in_prose: no_way)
    assert main(["pack", str(attic), "-o", str(attic / "x.zip")]) == 1
    assert "win it yourself" in capsys.readouterr().out
    player.start(attic / "stairs.tmx")
    win_corridor(player)
    assert main(["check", "--prove", str(packed(attic))]) == 0


def test_its_own_tune_travels_and_plays(attic, player):
    shutil.copy(paths.ASSETS / "sounds" / "door.ogg", attic / "my tune.ogg")
    music = '<properties><property name="music" value="my tune.ogg"/></properties><tileset'
    loft = attic / "loft.tmx"
    loft.write_text(loft.read_text().replace("<tileset", music))
    drop(player, packed(attic))
    player.start(installed() / "attic" / "loft.tmx")
    player.wait(40)
    assert Path(player.game.audio.tune).parent == installed() / "attic"
    assert pygame.mixer.music.get_busy()


# Receiving


def test_a_dropped_zip_is_installed_and_plays_from_level_to_level(attic, player):
    path = packed(attic)
    shutil.rmtree(attic)
    drop(player, path)
    assert player.sees == "ShelfScene"
    assert [(entry.title, bool(entry.lock)) for entry in player.scene.entries] == [
        ("The Stairs", False),
        ("The Loft", True),
        ("The Roof", True),
    ]
    assert all(player.scene._postcards.drawn.values())
    player.tap("return")
    assert player.scene.speech.line.words == "{0.__class__} up you go"
    player.tap("escape")
    win_corridor(player)
    player.click("Next Level")
    win_corridor(player)
    assert player.scene.heading == "ADVENTURE COMPLETE!"
    player.click("Your Levels")
    assert [(entry.medal, entry.lock) for entry in player.scene.entries] == [
        ("gold", ""),
        ("", ""),
        ("", ""),
    ]


def test_a_newer_copy_replaces_the_older_and_keeps_its_records(attic, player):
    drop(player, packed(attic))
    player.start(installed() / "attic" / "loft.tmx")
    win_corridor(player)
    (installed() / "attic" / "my notes.txt").write_text("mine")
    (attic / "pack.toml").write_text(LISTING.replace('"The Loft"', '"The Garret"\nmap = "b.tmx"'))
    (attic / "loft.tmx").rename(attic / "b.tmx")
    drop(player, packed(attic))
    assert [(entry.title, entry.won) for entry in player.scene.entries][1:2] == [
        ("The Garret", True)
    ]
    assert len(player.scene.entries) == 3
    assert [path.read_text() for path in installed().glob(".earlier-*/*/*.txt")] == ["mine"]


@pytest.mark.parametrize("within", ["", "attic/", "Desktop/Äti/", "attic\\"])
@pytest.mark.parametrize("listed", [True, False])
def test_a_zip_made_by_hand_works(attic, tmp_path, within, listed):
    if not listed:
        (attic / "pack.toml").unlink()
    litter = {"__MACOSX/attic/._loft.tmx": b"\0", f"{within}.DS_Store": b"\0", f"{within}a.js": b""}
    path = by_hand(tmp_path / "attic.zip", contents_of(attic, within) | litter)
    pack = parcels.install(parcels.unzipped(path), path.name, installed())
    assert {stage.id for stage in pack.stages} == {"stairs", "loft", "roof"}
    assert {path.suffix for path in (installed() / "attic").iterdir()} == {".tmx", ".png", ".toml"}
    assert main(["check", str(path)]) == 0


@pytest.mark.parametrize("form", ["zip", "folder", "folder of maps"])
def test_play_takes_a_pack_and_does_not_install_it(attic, home, form, monkeypatch):
    from soapknights.app import App

    seen = []
    monkeypatch.setattr(App, "close", lambda app: seen.extend(app.game.scenes.stack))
    if form == "folder of maps":
        (attic / "pack.toml").unlink()
    assert main(["play", str(packed(attic) if form == "zip" else attic), "--frames", "2"]) == 0
    assert seen[0].world.level.title == ("loft" if form == "folder of maps" else "The Stairs")
    assert not shelf_in(home / "levels").packs


@pytest.mark.parametrize("assets", ["assets", "../../assets", "C:\\Users\\Ann\\levels\\assets"])
def test_a_map_sent_alone_finds_the_art_that_the_game_ships(tmp_path, assets):
    level = load_level(with_our_art(tmp_path / "alone.tmx", assets))
    assert all(path.is_relative_to(paths.ASSETS) for path in level.map.files[1:])


def test_a_loose_map_shows_its_title(player, home):
    with_our_art(home / "levels" / "v2 final.tmx")
    player.game.routes.levels(own=True)
    player.wait(1)
    assert player.scene.entry.title == load_level(paths.LEVELS / "starter.tmx").title != "starter"


def test_a_replay_finds_its_level_in_a_pack_or_beside_it_and_else_says_why(attic, tmp_path):
    run, path = tmp_path / "mail" / "run.replay", packed(attic)
    save_replay(corridor_run(attic / "loft.tmx"), run)
    moved = shutil.move(attic, tmp_path / "elsewhere")
    with pytest.raises(LevelError, match=r"'loft\.tmx' is in no installed pack"):
        level_of(load_replay(run), run)
    beside = shutil.move(moved, run.parent / "any name")
    assert Path(level_of(load_replay(run), run).name).parent == beside
    (beside / "stone.png").unlink()
    with pytest.raises(LevelError, match=r"cannot be used.*stone\.png"):
        level_of(load_replay(run), run)
    pack = parcels.install(parcels.unzipped(path), path.name, installed())
    assert level_of(load_replay(run), run).name == pack.stages[1].name


# A stranger's


@pytest.mark.parametrize(
    "name", ["../x.tmx", "/x.tmx", "a/../../x.tmx", "..\\x.tmx", "C:x.tmx", "con.tmx", "a /x.tmx"]
)
def test_a_name_that_is_not_safe_is_refused_and_nothing_is_written(attic, tmp_path, home, name):
    path = by_hand(tmp_path / "bad.zip", contents_of(attic) | {name: b"x"})
    with pytest.raises(PackError, match="no safe name"):
        parcels.unzipped(path)
    assert not list(tmp_path.rglob("x.tmx"))


@pytest.mark.parametrize("way", ["relative", "absolute", "link"])
def test_a_map_in_a_pack_reads_nothing_outside_it(attic, way):
    outside = shutil.move(attic / "stone.png", attic.parent / "secret.png")
    if way == "link":
        link_or_skip(attic / "stone.png", outside)
    else:
        source = "../secret.png" if way == "relative" else outside.as_posix()
        (attic / "loft.tmx").write_text(
            (attic / "loft.tmx").read_text().replace("stone.png", source)
        )
    with pytest.raises(LevelError, match="is outside the pack"):
        load_level(attic / "loft.tmx")
    (attic / "pack.toml").unlink()
    assert load_level(attic / "loft.tmx").placements  # A loose map may, as it always could.


@pytest.mark.parametrize(
    ("limit", "words"),
    [
        ("MOST_FILES", "3 files"),
        ("MOST_UNPACKED", "3 bytes once unpacked"),
        ("MOST_BYTES", "3 bytes"),
    ],
)
def test_one_past_a_limit_is_refused_by_name(attic, tmp_path, monkeypatch, limit, words):
    path = by_hand(tmp_path / "big.zip", contents_of(attic))
    monkeypatch.setattr(parcels, limit, 3)
    with pytest.raises(PackError, match=f"big.zip: it is too large: the limit is {words}$"):
        parcels.unzipped(path)


@pytest.mark.parametrize("fault", ["cut short", "no maps", "lost map", "bad listing", "bzip2"])
def test_one_that_cannot_be_used_says_why_and_leaves_the_older_copy(attic, tmp_path, player, fault):
    drop(player, by_hand(tmp_path / "good.zip", contents := contents_of(attic)))
    before, path = contents_of(installed() / "attic"), tmp_path / "bad.zip"
    changed = {
        "no maps": {"hello.txt": b""},
        "lost map": {name: each for name, each in contents.items() if name != "loft.tmx"},
        "bad listing": contents | {"pack.toml": b"id = 3"},
    }
    by_hand(path, changed.get(fault, contents), compression=12 * (fault == "bzip2"))
    path.write_bytes(path.read_bytes()[: -30 if fault == "cut short" else None])
    drop(player, path)
    assert player.scene.message.startswith("bad")
    assert contents_of(installed() / "attic") == before
    assert [each.name for each in installed().iterdir()] == ["attic"]
