"""However a valid map is damaged, loading gives a level that can be drawn, or a LevelError."""

import json
import random
import re
import shutil

import pygame
import pytest

from soapknights.loading import LevelError, load_level, source_files
from soapknights.view.scenery import Mood, Scenery
from tests.tiled.workshop import DATA, EXPECTED, words

NUMBERS = words("0 -1 1 3 17 0.5 -0.001 255 16384 99999 9999999 2147483649 4294967296 1e400 nan")
WORDS = ["", " ", "x", ".", "..", "\\", "&#10;", "&#0;", "é石", "true", "#zz", "9" * 5000]
NAMES = words(
    "x y width height gid id name type class template source rotation opacity visible offsetx"
    " offsety parallaxx tintcolor repeatx repeaty encoding compression infinite firstgid margin"
    " spacing tilewidth tileheight objectalignment tilerendersize trans parent properties broken"
)
TAGS = words(
    "map tileset tile image layer data chunk group objectgroup object imagelayer properties"
    " property animation frame tileoffset polygon text template"
)
JSON_VALUES = [None, True, -1, 0.5, 10**30, float("inf"), "", "\ud800", "\0", [], [[]], {}, [{}]]


def replace_one(pattern, choices):
    def damage(data, dice):
        found = list(re.finditer(pattern, data))
        if not found:
            return data
        start, end = dice.choice(found).span(1)
        return data[:start] + dice.choice(choices).encode() + data[end:]

    return damage


def cut(data, dice):
    start = dice.randrange(len(data) + 1)
    return data[:start] + data[start + dice.choice((1, 20, len(data))) :]


def garble(data, dice):
    at = dice.randrange(len(data) + 1)
    return data[:at] + dice.randbytes(1) + data[at + 1 :]


def move_a_line(data, dice):
    lines = data.split(b"\n")
    line = lines.pop(dice.randrange(len(lines)))
    for _ in range(dice.randrange(3)):
        lines.insert(dice.randrange(len(lines) + 1), line)
    return b"\n".join(lines)


def reshape_json(data, dice):
    try:
        root = [json.loads(data)]
    except ValueError:
        return data
    holder, key = root, 0
    while isinstance(holder[key], dict | list) and holder[key] and dice.random() < 0.85:
        holder = holder[key]
        keys = list(holder) if isinstance(holder, dict) else range(len(holder))
        nested = [each for each in keys if isinstance(holder[each], dict | list)]
        key = dice.choice(nested if nested and dice.random() < 0.6 else keys)
    holder[key] = dice.choice(JSON_VALUES)
    return json.dumps(root[0]).encode()


XML_DAMAGE = [
    replace_one(rb'="([-\d.]+)"', NUMBERS),
    replace_one(rb'="([^"]*)"', WORDS + NUMBERS),
    replace_one(rb" (\w+)=", NAMES),
    replace_one(rb"<(\w+) [^>]*/>", TAGS),
    replace_one(rb"<\w+( )", [f' {name}="{number}" ' for name in NAMES for number in NUMBERS]),
    replace_one(rb">(\n)", [f"<{name}/>" for name in TAGS]),
    replace_one(rb",(\d+),", NUMBERS),
    move_a_line,
]


def damaged(data, dice):
    own = {b"{": [reshape_json], b"\x89": [garble]}.get(data[:1], XML_DAMAGE)
    for _ in range(dice.choice((1, 1, 2, 4))):
        data = dice.choice(own if dice.random() < 0.9 else [cut, garble])(data, dice)
    return data


def outcome(path, canvas):
    try:
        level = load_level(path)
    except LevelError as error:
        assert error.problems
        for message in (*error.problems, *error.warnings):
            assert message.startswith(path.name)
            assert message.isprintable()
            assert len(message) < 500
        return "refused"
    scenery = Scenery(level.map)
    scenery.draw_back(canvas, level.entrance.feet, Mood.GRIMY, 50)
    scenery.draw_front(canvas, level.entrance.feet, Mood.GRIMY, 50)
    return "loaded"


@pytest.mark.parametrize("rounds", [8, pytest.param(400, marks=pytest.mark.slow)])
def test_damage_gives_a_level_or_a_level_error(tmp_path, rounds):
    folder = shutil.copytree(DATA / "same", tmp_path / "maps")
    canvas = pygame.Surface((64, 64))
    outcomes = set()
    for name in EXPECTED["same"]:
        files = source_files(load_level(folder / name))
        for seed in range(rounds):
            dice = random.Random(f"{name} {seed}")
            victim = files[0] if dice.random() < 0.7 else dice.choice(files)
            original = victim.read_bytes()
            victim.write_bytes(damaged(original, dice))
            outcomes.add(outcome(folder / name, canvas))
            victim.write_bytes(original)
    assert outcomes == {"loaded", "refused"}
