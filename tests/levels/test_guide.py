"""The figures and the table in docs/classes.md are the game's own."""

import re
from pathlib import Path

import pytest

from soapknights.autopilot import Tricks, solve
from soapknights.world.classes import PLACEABLE
from soapknights.world.enemies.enemy import Enemy
from soapknights.world.level import Link
from tests.levels.runs import sampled
from tests.scenes_in_text import level

GUIDE = Path(__file__).parents[2] / "docs" / "classes.md"
ROWS = {
    cells[0]: cells[1:]
    for line in GUIDE.read_text(encoding="utf-8").splitlines()
    if line.startswith("| ") and (cells := [cell.strip() for cell in line.strip("|").split("|")])
}


def described(rule):
    return f"`{rule.name}` {'' if rule.type is Link else rule.default}".strip()


def test_the_table_has_every_class_with_its_properties_and_defaults():
    listed = {
        name.strip("`"): cells[-1] for name, cells in ROWS.items() if re.match("`[A-Z]", name)
    }
    assert listed == {
        name: ", ".join(described(rule) for rule in kind.properties if rule not in Enemy.options)
        for name, kind in PLACEABLE.items()
    }


def test_what_most_enemies_share_is_said_once():
    assert [rule.name for rule in Enemy.options if f"`{rule.name}`" not in ROWS] == []


def wall(height, foot="."):
    return (
        ["." * 9] * 6 + [".......E."] + ["......###"] * (height - 1) + [f"K...{foot}.###", "#" * 9]
    )


def gap(width):
    return ["." * (width + 20)] * 6 + [f".K{'.' * (width + 16)}E.", f"#####{'.' * width}{'#' * 15}"]


def shelf(rows):
    """The same with the door further in, where it cannot be worked from below."""
    return [row.replace("E", ".") + ("....E" if "E" in row else row[-1] * 5) for row in rows]


def wall_by(height, letter, size):
    """With a toy of that size standing at its foot."""
    width, high = size
    rows = ["." * (width + 12)] * 12 + ["." * (width + 10) + "E."]
    rows += ["." * (width + 3) + "#" * 9] * height
    rows[-high:] = [row[:3] + letter * width + row[3 + width :] for row in rows[-high:]]
    return [*rows[:-1], "K" + rows[-1][1:], "#" * (width + 12)]


def wall_by_a_pool(height):
    return [*wall_by(height, ".", (5, 1))[:-1], *["###PPPPP" + "#" * 9] * 5, "#" * 17]


def slick_gap(width):
    *air, start, floor = gap(width)
    return [
        *("." * 50 + row for row in air),
        start[:2] + "." * 50 + start[2:],
        "%" * 55 + floor[5:],
    ]


def gap_beyond_a_line(width):
    rows = gap(width + 10)
    rows[2] = "..." + "_" * 12 + rows[2][15:]
    return rows


REACHES = {
    "Jump up a wall": (lambda tiles: shelf(wall(tiles)), Tricks.NONE),
    "Jump a level gap": (gap, Tricks.NONE),
    "Jump and hover across a level gap": (gap, Tricks.HOVER),
    "Slide-jump a level gap": (gap, Tricks.SLIDE),
    "Slide-jump and hover across a level gap": (gap, Tricks.ALL),
    "Bounce up a wall from a bubble at its foot": (lambda n: shelf(wall(n, "O")), Tricks.NONE),
    "The same, slashing down on the bubble": (lambda n: shelf(wall(n, "O")), Tricks.ALL),
    "Chain on washed floor, and hover across a level gap": (slick_gap, Tricks.ALL),
    "Jump a gap beyond the end of a level clothesline": (gap_beyond_a_line, Tricks.NONE),
    "Up a wall from a fountain 6 tiles high": (lambda n: wall_by(n, "F", (1, 6)), Tricks.NONE),
    "Up a wall from a sponge 3 tiles high": (lambda n: wall_by(n, "s", (2, 3)), Tricks.NONE),
    "Up a wall from scales 8 tiles high": (lambda n: wall_by(n, "T", (8, 8)), Tricks.NONE),
    "Dive from the bank, and pop up a wall": (wall_by_a_pool, Tricks.NONE),
    "The same, slashing down on the water": (wall_by_a_pool, Tricks.ALL),
}


@pytest.mark.parametrize("move", sampled(REACHES, by_default=7))
def test_the_reach_is_the_most_that_the_autopilot_manages(move):
    (build, tricks), most = REACHES[move], int(ROWS[move][-1])
    wins = [solve(level("\n".join(build(n))), tricks=tricks).won for n in (most, most + 1)]
    assert wins == [True, False]


def test_every_link_in_the_docs_leads_somewhere():
    def anchors(page):
        headings = re.findall(r"(?m)^#+ (.+)", page.read_text(encoding="utf-8"))
        return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}

    links = [
        (page.parent / file if file else page, anchor)
        for page in (*GUIDE.parent.glob("*.md"), GUIDE.parents[1] / "README.md")
        for file, anchor in re.findall(r"\]\((?!http)([^#)]*)#?(.*?)\)", page.read_text("utf-8"))
    ]
    assert links
    assert [path for path, _ in links if not path.exists()] == []
    assert [(path.name, at) for path, at in links if at and at not in anchors(path)] == []


def test_every_default_is_one_that_a_map_may_give():
    rules = [rule for kind in PLACEABLE.values() for rule in kind.properties]
    ranged = [rule for rule in rules if rule.least is not None]
    assert ranged
    assert [rule for rule in ranged if not rule.least <= rule.default <= rule.most] == []
