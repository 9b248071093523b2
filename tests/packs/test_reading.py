import pytest

from soapknights.packs import PackError, pack_at

HEAD = 'id = "mine"\ntitle = "Mine"\n'
LEVEL = '[[levels]]\nid = "one"\ntitle = "One"\n'


def read(folder, text, encoding="utf-8"):
    (folder / "pack.toml").write_text(text, encoding, newline="\r\n")
    return pack_at(folder)


def test_a_pack_as_notepad_saves_it(tmp_path):
    text = HEAD + LEVEL + "map = 'maps\\été.tmx'\nmedals = [1.5, 2, 3]\n"
    (stage,) = read(tmp_path, text, "utf-8-sig").stages
    assert (stage.pack, stage.land, stage.id, stage.kind) == ("mine", "mine", "one", "level")
    assert stage.map == tmp_path / "maps" / "été.tmx"
    medals = [stage.medal_for(ticks) for ticks in (90, 91, 120, 121, 180, 181)]
    assert medals == ["gold", "silver", "silver", "bronze", "bronze", ""]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("id = mine", "not TOML.*line 1"),
        (LEVEL, "it has no id"),
        (HEAD, "it has no levels"),
        (HEAD + "levels = [1]", "double brackets"),
        ("version = 2\nstory = 1\n" + HEAD + LEVEL, "newer game"),
        (HEAD.replace("mine", "soapknights") + LEVEL, "is the game's"),
        (HEAD + LEVEL.replace("one", "My Level"), "level 'My Level': its id"),
        (HEAD + LEVEL.replace('"One"', "1"), "its title must be text"),
        (HEAD + LEVEL + "medal = [1, 2, 3]", "level 'one'.*did you mean medals"),
        (HEAD + LEVEL + "medals = [3, 2, 1]", "gold, silver and bronze"),
        (HEAD + LEVEL + 'medals = [1, "2", nan]', "gold, silver and bronze"),
        (HEAD + LEVEL + 'kind = "bonus"', "level, boss, secret"),
        (HEAD + LEVEL + "ducks = -1", "its ducks"),
        (HEAD + LEVEL + 'map = "../one.tmx"', "leads out"),
        (HEAD + LEVEL + "map = 'C:\\one.tmx'", "leads out"),
        (HEAD + LEVEL + 'picture = "mine"', "no picture 'mine'"),
        (HEAD + LEVEL + LEVEL, "2 levels have the id 'one'"),
        (HEAD + LEVEL + LEVEL.replace("one", "two") + 'map = "one.tmx"', "have the map"),
        (HEAD + LEVEL + 'needs = ["one"]', "level 'one' needs 'one'; give the id of an earlier"),
        (HEAD + LEVEL + "needs = [[1]]", "the id of an earlier level"),
        (HEAD + LEVEL + 'needs = "one"', "its needs must be a list"),
        (HEAD + 'run = ["one"]\n' + LEVEL + 'needs = ["one"]', "always open"),
        (HEAD + LEVEL + 'ending = "yes"', "its ending must be true or false"),
        (HEAD + 'run = ["two"]\n' + LEVEL, "its run"),
        (HEAD + LEVEL + '[[lands]]\nid = "a"', "outside its lands"),
    ],
)
def test_a_mistake_is_named_in_one_line(tmp_path, text, words):
    with pytest.raises(PackError, match=rf"^[^\n]*pack\.toml: [^\n]*{words}[^\n]*$"):
        read(tmp_path, text)


def test_another_encoding_is_named(tmp_path):
    with pytest.raises(PackError, match="save it as UTF-8"):
        read(tmp_path, HEAD + LEVEL, "utf-16")
