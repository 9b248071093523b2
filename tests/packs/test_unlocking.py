import pytest

from soapknights.packs import pack_at
from soapknights.packs.unlocking import is_open, wins_lacking

LANDS = {"a": ["a1", "a2", "a3", "a_secret"], "b": ["b_secret", "b1", "b2", "b3"]}
ALWAYS = {"a1", "a2", "b1"}


@pytest.fixture
def pack(tmp_path):
    text = 'id = "mine"\ntitle = "Mine"\nrun = ["a1", "a2"]\n'
    for land, ids in LANDS.items():
        text += f'[[lands]]\nid = "{land}"\ntitle = "Land"\n'
        for each in ids:
            kind = "secret" if "secret" in each else "level"
            text += f'[[lands.levels]]\nid = "{each}"\ntitle = "Level"\nkind = "{kind}"\n'
            text += "ducks = 3\n"
    (tmp_path / "pack.toml").write_text(text)
    return pack_at(tmp_path)


@pytest.mark.parametrize(
    ("wins", "opened"),
    [
        ({}, set()),
        ({"a1": 3}, set()),
        ({"a2": 0}, {"a3"}),
        ({"b1": 0}, {"b2"}),
        ({"b2": 0}, {"b2", "b3"}),
        ({"a1": 3, "a2": 2, "b1": 3}, {"a3", "b2"}),
        ({"a1": 3, "a2": 3}, {"a3", "a_secret"}),
    ],
)
def test_what_wins_and_ducks_open(pack, wins, opened):
    assert {stage.id for stage in pack.stages if is_open(pack, stage, wins)} == ALWAYS | opened


def test_a_level_with_needs_waits_for_them_and_for_the_level_before_it(pack, tmp_path):
    with (tmp_path / "pack.toml").open("a") as file:
        file.write('needs = ["a3", "a1"]\n')
    pack = pack_at(tmp_path)
    last, wins = pack.stage("b3"), {}
    for left in (["a1", "a3", "b2"], ["a1", "a3"], ["a1"]):
        assert [stage.id for stage in wins_lacking(pack, last, wins)] == left
        assert not is_open(pack, last, wins)
        wins[left[-1]] = 0
    assert is_open(pack, last, wins)


def test_the_assist_opens_all(pack):
    assert all(is_open(pack, stage, {}, all_levels=True) for stage in pack.stages)


def test_the_road_goes_from_land_to_land_and_past_the_secrets(pack):
    following = [getattr(pack.after(stage), "id", None) for stage in pack.stages]
    assert following == ["a2", "a3", "b1", None, None, "b2", "b3", None]


@pytest.mark.parametrize(("ducks", "enough"), [(1, {"a1": 1, "a2": 1, "a3": 1}), (0, {"a3": 0})])
def test_a_land_with_few_ducks_or_none_can_still_open_its_secret(pack, tmp_path, ducks, enough):
    listing = tmp_path / "pack.toml"
    listing.write_text(listing.read_text().replace("ducks = 3", f"ducks = {ducks} "))
    pack = pack_at(tmp_path)
    assert not is_open(pack, pack.stage("a_secret"), {"a1": ducks, "a2": ducks})
    assert is_open(pack, pack.stage("a_secret"), enough)
