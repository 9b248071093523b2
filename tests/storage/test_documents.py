"""Settings and progress survive whatever happens to their files."""

import errno
import json
import os
import random
import subprocess
import sys
import time
from pathlib import Path

import pytest

from soapknights.storage import files
from soapknights.storage.bindings import DEFAULTS, Action
from soapknights.storage.progress import Progress
from soapknights.storage.records import Record
from soapknights.storage.settings import Settings, SettingsFile

DAMAGE = [b"", b" \n", b'{"format": "soapkn', b"null", b"[]", b"{}", b"7", b"\0" * 99, b"\xff\xfe{"]
DAMAGE += [b'{"version": "one"}', b'{"format": "other"}']
WRONGLY_TYPED = [
    {"levels": []},
    {"levels": {"level1": None}},
    {"levels": {"level1": {"plain": {"best_ticks": "fast"}}}},
    {"levels": {"level1": {"plain": {"best_ticks": -1}}}},
    {"levels": {"level1": {"plain": {"best_ticks": 5, "ducks": 3}}}},
    {"levels": {"level1": {"plain": {"best_ticks": 5, "medal": ["gold"]}}}},
    {"continue": 2},
    {"campaign": {"plain": True}},
]
WRITER = """
import sys, pathlib
from soapknights.storage.progress import Progress
from soapknights.storage.records import Record
progress = Progress(pathlib.Path(sys.argv[1]), sys.exit)
for number in range(int(sys.argv[3])):
    progress.add(f"{sys.argv[2]}{number}", False, Record(100))
    print(number, flush=True)
"""


@pytest.fixture
def told():
    return []


@pytest.fixture
def saved(home):
    """Two saves: the second level's record is only in the newer copy."""
    progress = Progress(home, pytest.fail)
    progress.add("level1", False, Record(100))
    progress.add("level2", False, Record(200))
    return home / "progress.json"


def refuse_writes(monkeypatch, number):
    def fail(descriptor):
        raise OSError(number, os.strerror(number))

    monkeypatch.setattr(os, "fsync", fail)


def writer(home, prefix, records):
    command = [sys.executable, "-c", WRITER, str(home), prefix, str(records)]
    return subprocess.Popen(command, stdout=subprocess.PIPE)


def test_a_file_names_its_format_and_version_and_the_previous_copy_is_kept(saved):
    now = json.loads(saved.read_text())
    before = json.loads(saved.with_name("progress.backup.json").read_text())
    assert (now["format"], now["version"]) == ("soapknights-progress", 2)
    assert (list(before["levels"]), list(now["levels"])) == (["level1"], ["level1", "level2"])


def test_a_record_only_gets_better_and_assisted_ones_are_apart(home):
    progress = Progress(home, pytest.fail)
    progress.add("level1", False, Record(100, "gold", (0,)))
    progress.add("level1", False, Record(900, "", (2,), no_damage=True))
    progress.add("level1", True, Record(50))
    progress.add_run(False, 5000)
    progress.add_run(False, 6000)
    again = Progress(home, pytest.fail)
    assert again.record("level1", False) == Record(100, "gold", (0, 2), True)
    assert (again.record("level1", True), again.best_run(False)) == (Record(50), 5000)


@pytest.mark.parametrize("content", DAMAGE + [json.dumps(each).encode() for each in WRONGLY_TYPED])
def test_damaged_progress_is_set_aside_and_the_last_good_copy_used(home, saved, told, content):
    saved.write_bytes(content)
    assert Progress(home, told.append).record("level1", False) == Record(100)
    assert (home / "progress.damaged-1.json").read_bytes() == content
    assert len(told) == 1
    assert "progress.damaged-1.json" in told[0]
    assert Progress(home, pytest.fail).record("level1", False) == Record(100)


@pytest.mark.parametrize("content", DAMAGE)
def test_damaged_settings_are_set_aside_and_the_last_good_copy_used(home, told, content):
    SettingsFile(home, pytest.fail).set(music_volume=10)
    (home / "settings.json").write_bytes(content)
    assert SettingsFile(home, told.append).current.music_volume == 10
    assert (home / "settings.damaged-1.json").read_bytes() == content
    assert "last good copy" in told[0]


def test_nothing_set_aside_is_overwritten_even_with_no_good_copy(home, saved, told):
    (home / "progress.backup.json").write_text("old")
    for content in ("first", "second"):
        saved.write_text(content)
        Progress(home, told.append).add("level3", False, Record(1))
    kept = sorted(path.read_text() for path in home.glob("*damaged*"))
    assert kept == ["first", "old", "second"]
    assert "no good copy" in told[0]


@pytest.mark.parametrize("value", ["loud", None, [], True, 101, -1, 0.5, float("nan"), 1e999])
def test_one_bad_setting_resets_only_itself(home, told, value):
    files.write_atomically(
        home / "settings.json", json.dumps({"music_volume": value, "timer": True}).encode()
    )
    settings = SettingsFile(home, told.append)
    assert settings.current == Settings(timer=True)
    assert "music_volume" in told[0]
    settings.set(rumble=False)
    assert SettingsFile(home, pytest.fail).current == Settings(timer=True, rumble=False)


def test_one_bad_binding_resets_only_itself_and_takes_no_key_from_another(home, told):
    rows = {"jump": ["key:z", None, None, "pad:a", None], "shoot": "banana"}
    files.write_atomically(home / "settings.json", json.dumps({"bindings": rows}).encode())
    bindings = SettingsFile(home, told.append).current.bindings
    assert bindings[Action.JUMP] == tuple(rows["jump"])
    assert bindings[Action.SHOOT] == (None, *DEFAULTS[Action.SHOOT][1:])
    assert "bindings.shoot" in told[0]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_by_notepad_loads(home, saved, encoding):
    saved.write_bytes(saved.read_text().replace("\n", "\r\n").encode(encoding))
    assert Progress(home, pytest.fail).record("level2", False) == Record(200)


def test_whole_numbers_may_be_written_with_a_point(home, saved):
    saved.write_text(json.dumps(json.loads(saved.read_text(), parse_int=float)))
    assert Progress(home, pytest.fail).record("level2", False) == Record(200)


def test_a_file_from_a_newer_version_is_left_untouched(home, saved, told):
    content = b'{"format": "soapknights-progress", "version": 99, "levels": "a new shape"}'
    saved.write_bytes(content)
    progress = Progress(home, told.append)
    progress.add("level3", False, Record(300))
    assert progress.record("level3", False) == Record(300)
    assert saved.read_bytes() == content
    assert not list(home.glob("*damaged*"))
    assert all("newer version" in message for message in told)
    assert told


def test_unknown_levels_and_keys_are_kept(home, saved):
    data = json.loads(saved.read_text())
    data["levels"]["gone"] = {"plain": {"best_ticks": 9, "stars": 2}}
    saved.write_text(json.dumps(data | {"hats": ["top"]}))
    Progress(home, pytest.fail).add("level3", False, Record(300))
    after = json.loads(saved.read_text())
    assert (after["levels"]["gone"], after["hats"]) == (data["levels"]["gone"], ["top"])


@pytest.mark.parametrize("number", [errno.ENOSPC, errno.EROFS, errno.EACCES])
def test_what_cannot_be_saved_is_told_once_and_saved_later(home, saved, told, monkeypatch, number):
    progress, before = Progress(home, told.append), saved.read_bytes()
    with monkeypatch.context() as patch:
        refuse_writes(patch, number)
        progress.add("level3", False, Record(300))
        progress.set_resume_at("boss")
    assert progress.record("level3", False) == Record(300)
    assert saved.read_bytes() == before
    assert [message.partition(":")[0] for message in told] == ["Cannot save progress.json"]
    assert not list(home.glob("*.tmp"))
    progress.save()
    assert Progress(home, pytest.fail).record("level3", False) == Record(300)


def test_damage_on_a_full_disk_still_gives_the_last_good_copy(home, saved, told, monkeypatch):
    saved.write_text("{")
    refuse_writes(monkeypatch, errno.ENOSPC)
    assert Progress(home, told.append).record("level1", False) == Record(100)
    assert saved.read_text() == "{"
    assert "cannot be mended" in told[0]


def test_a_file_where_the_folder_should_be_is_only_a_failure_to_save(home, told):
    home.write_text("in the way")
    settings = SettingsFile(home, told.append)
    settings.set(timer=True)
    assert settings.current.timer
    assert told[0].startswith("Cannot save settings.json")


def test_two_copies_keep_each_others_settings(home):
    one, other = SettingsFile(home, pytest.fail), SettingsFile(home, pytest.fail)
    one.set(timer=True)
    other.set(music_volume=0)
    assert SettingsFile(home, pytest.fail).current == Settings(timer=True, music_volume=0)


def test_two_copies_saving_at_once_lose_no_record(home):
    for copy in [writer(home, prefix, 15) for prefix in "ab"]:
        copy.communicate(timeout=60)
        assert copy.returncode == 0
    assert len(json.loads((home / "progress.json").read_text())["levels"]) == 30


@pytest.mark.parametrize("kills", [3, pytest.param(100, marks=pytest.mark.slow)])
def test_killed_in_mid_write_it_finds_the_old_state_or_the_new(home, kills):
    dice = random.Random(0)
    for kill in range(kills):
        victim = writer(home, f"kill{kill}-", 10**6)
        victim.stdout.readline()
        time.sleep(dice.uniform(0, 0.02))
        victim.kill()
        finished = 1 + len(victim.stdout.read().split())
        victim.communicate()
        progress = Progress(home, pytest.fail)
        found = [progress.record(f"kill{kill}-{n}", False) for n in range(finished + 2)]
        assert all(found[:finished])
        assert found[-1] is None
        assert progress.record("kill0-0", False)


def test_an_abandoned_draft_is_swept_away(home, saved):
    draft = home / ".soapknights-1.tmp"
    draft.touch()
    os.utime(draft, (0, 0))
    Progress(home, pytest.fail).set_resume_at("boss")
    assert not draft.exists()


@pytest.mark.parametrize("step", ["replace", "open"])
@pytest.mark.parametrize(("denials", "volume"), [(3, 20), (99, 10)])
def test_a_save_waits_briefly_for_a_program_that_has_the_file_open(
    tmp_path, monkeypatch, step, denials, volume
):
    notices, waits, real = [], [], getattr(Path, step)
    settings = SettingsFile(tmp_path, notices.append)
    settings.set(music_volume=10)

    def denied(path, *more, **options):
        if tmp_path / "settings.json" in (path, *more) and len(waits) < denials:
            raise PermissionError(errno.EACCES, "Access is denied")
        return real(path, *more, **options)

    with monkeypatch.context() as patch:
        patch.setattr(Path, step, denied)
        patch.setattr(time, "sleep", waits.append)
        settings.set(music_volume=20)
    assert SettingsFile(tmp_path, pytest.fail).current.music_volume == volume
    assert (bool(notices), sum(waits) < 1) == (volume == 10, True)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("code", [errno.ENOSYS, errno.ENOLCK, errno.EOPNOTSUPP])
def test_a_file_system_with_no_locks_is_saved_to(tmp_path, monkeypatch, code):
    def no_locks(*_):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(pytest.importorskip("fcntl"), "flock", no_locks)
    for volume in (10, 20):
        SettingsFile(tmp_path, pytest.fail).set(music_volume=volume)
    assert SettingsFile(tmp_path, pytest.fail).current.music_volume == 20
