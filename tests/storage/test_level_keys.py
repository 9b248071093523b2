"""A record follows its map."""

import re
import shutil

import pytest

from soapknights import load_level
from soapknights.storage.progress import Progress
from soapknights.storage.records import Record
from soapknights.storage.replays import load_replay, save_replay
from soapknights.storage.sightings import duck_ids
from tests.text_maps import CORRIDOR, corridor_run, write_map

EDITED = CORRIDOR.replace("E..", "E.d")
REDRAWN = "......\nK.u..E\n######"
PACK = 'id = "mine"\ntitle = "Mine"\n[[levels]]\nid = "one"\ntitle = "One"\nmap = "{}"\n'


@pytest.fixture
def win(home):
    def keep(path, ticks=100):
        progress = Progress(home, pytest.fail)
        progress.add(str(path), False, Record(ticks))
        save_replay(corridor_run(path), progress.replay_path(str(path), False))
        return path

    return keep


@pytest.fixture
def best(home):
    def ticks(path):
        progress = Progress(home, pytest.fail)
        record = progress.record(str(path), False)
        assert progress.replay_path(str(path), False).exists() == bool(record)
        return record and record.best_ticks

    return ticks


@pytest.fixture(params=["home/levels", "elsewhere"])
def path(request, tmp_path, win):
    return win(write_map(tmp_path / request.param / "old" / "map.tmx"))


def renamed(path, folder="new"):
    return path.parent.rename(path.parent.with_name(folder)) / path.name


def test_it_stays_however_much_the_map_is_edited(path, best):
    assert best(write_map(path, REDRAWN)) == 100


@pytest.mark.parametrize("picture", [CORRIDOR, EDITED])
def test_it_follows_a_renamed_folder(path, best, picture):
    assert best(renamed(write_map(path, picture))) == 100


def test_it_follows_a_renamed_file_once_that_is_opened(path, best, home):
    path = path.rename(path.with_name("better.tmx"))
    Progress(home, pytest.fail).keys.saw(load_level(path))
    assert best(path) == 100


def test_a_copy_has_its_own_even_after_the_first_is_redrawn(path, best):
    copy = shutil.copytree(path.parent, path.parent.with_name("copy")) / path.name
    assert best(copy) is None
    write_map(path, REDRAWN)
    assert (best(copy), best(path)) == (None, 100)


@pytest.mark.parametrize(("picture", "inherited"), [(REDRAWN, None), (EDITED, 100)])
def test_no_namesake_takes_it_from_a_map_that_is_away(path, best, win, picture, inherited):
    away = renamed(path, ".away")
    namesake = write_map(path.parent.with_name("other") / path.name, picture)
    assert best(namesake) == inherited
    win(namesake, 50)
    assert (best(renamed(away, "old")), best(namesake)) == (100, 50)


def test_a_new_map_in_the_place_of_one_that_moved_starts_afresh(path, best, win):
    moved = renamed(path)
    assert best(moved) == 100
    assert best(write_map(path, REDRAWN)) is None
    assert (best(win(path, 50)), best(moved)) == (50, 100)


def test_it_goes_with_the_map_into_a_pack_and_then_by_the_packs_ids(path, best):
    path.with_name("pack.toml").write_text(PACK.format("map.tmx"))
    assert best(path) == 100
    path = write_map(renamed(path).with_name("other.tmx"), REDRAWN)
    path.with_name("pack.toml").write_text(PACK.format("other.tmx"))
    assert best(path) == 100


def test_reordering_a_map_changes_no_ducks_id_and_spoils_no_ghost(tmp_path):
    path = write_map(tmp_path / "map.tmx", CORRIDOR.replace("u..", "u.u"))
    save_replay(corridor_run(path), tmp_path / "run.replay")
    objects = re.findall("<object .*?>", path.read_text())
    path.write_text(path.read_text().replace("".join(objects), "".join(reversed(objects))))
    assert list(duck_ids(load_level(path)).values()) == [3, 2]
    assert load_replay(tmp_path / "run.replay").wins(load_level(path))


def test_ducks_with_no_ids_are_still_told_apart(tmp_path):
    path = write_map(tmp_path / "map.tmx", CORRIDOR.replace("u..", "u.u"))
    path.write_text(re.sub(r'<object id="\d+"', "<object", path.read_text()))
    assert len(set(duck_ids(load_level(path)).values())) == 2


def test_the_best_shine_is_kept_whichever_run_had_it(home):
    progress = Progress(home, pytest.fail)
    shines = []
    for ticks, shine in ((90, None), (80, 0), (99, 70), (50, 20), (40, None)):
        progress.add("level1", False, Record(ticks, shine=shine))
        shines.append(Progress(home, pytest.fail).record("level1", False).shine)
    assert shines == [None, 0, 70, 70, 70]
