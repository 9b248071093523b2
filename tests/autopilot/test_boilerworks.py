"""Maps that the autopilot has never seen, each of which needs one of the Boilerworks' toys."""

import pytest

from soapknights.autopilot import solve
from soapknights.rating import rate
from soapknights.rating.attempt import Harm
from tests.autopilot.test_links import wins_unhurt
from tests.levels.runs import sampled, without
from tests.scenes_in_text import level, rows

WALL = "#"

MAPS = {
    "steam up a wall": level(
        rows(
            ("." * 20, 5),
            ("..................E.", 1),
            ("...........#########", 5),
            (".K.........#########", 1),
            ("########HHH#########", 1),
            (WALL * 20, 1),
        )
    ),
    "a yard of plates": level(
        rows(
            ("." * 70, 12),
            (".K" + "." * 66 + "E.", 1),
            (WALL * 5 + "." * 5 + ("HHH" + "." * 7) * 5 + "." + WALL * 9, 1),
            (WALL * 5 + "." * 56 + WALL * 9, 1),
        )
    ),
    "a floor that is all plate": level(
        rows(("." * 50, 9), (".K" + "." * 46 + "E.", 1), (WALL * 5 + "H" * 40 + WALL * 5, 1))
    ),
    "a flue": level(
        rows(
            ("." * 18, 5),
            ("................E.", 1),
            ("............######", 5),
            ("." * 18, 1),
            (".........HHH......", 1),
            ("." * 18, 4),
            ("...HHH............", 1),
            ("." * 18, 4),
            (".K................", 1),
            ("#########HHH######", 1),
        )
    ),
    "a hot tunnel": level(
        rows(
            ("....." + WALL * 10 + ".....", 6),
            ("." * 20, 1),
            (".K................E.", 1),
            (WALL * 6 + "H" * 8 + WALL * 6, 1),
        )
    ),
    "a bubble over a pit": level(
        rows(("." * 50, 10), (".K..Y" + "." * 43 + "E.", 1), (WALL * 6 + "." * 32 + WALL * 12, 3)),
        Wand={"dx": 4.0, "life": 8.0},
    ),
    "a bubble on steam": level(
        rows(
            ("." * 24, 6),
            ("......................E.", 1),
            ("............############", 16),
            (".K..Y.......############", 1),
            ("#########HHH############", 1),
        ),
        Hotplate={"lift": 10.0},
    ),
    "a row of pistons": level(
        rows(
            (WALL * 40, 1),
            ("." * 40, 4),
            (".K" + "." * 36 + "E.", 1),
            (WALL * 40, 1),
        ),
        areas=[("I", (6 + 5 * n, 1, 3, 2), {"dy": 3.0, "delay": float(n % 3)}) for n in range(6)],
    ),
    "a piston for a lift": level(
        rows(
            ("." * 20, 5),
            ("..................E.", 1),
            (".......III##########", 2),
            ("..........##########", 7),
            (".K........##########", 1),
            (WALL * 20, 1),
        ),
        Piston={"dy": 8.0, "beats": 6},
    ),
    "a piston for a catapult": level(
        rows(
            ("." * 20, 5),
            ("..................E.", 1),
            ("..........##########", 7),
            (".K........##########", 1),
            ("######III###########", 2),
            (WALL * 20, 1),
        ),
        Piston={"dy": -3.0},
    ),
    "a lamp that starts a plate": level(
        rows(
            ("." * 20, 5),
            ("..................E.", 1),
            ("...........#########", 5),
            (".K..!......#########", 1),
            ("########HHH#########", 1),
        ),
        links="!0>H0",
    ),
}
NEEDED = {
    "steam up a wall": "Hotplate",
    "a yard of plates": "Hotplate",
    "a bubble over a pit": "Wand",
    "a bubble on steam": "Wand",
    "a piston for a lift": "Piston",
    "a piston for a catapult": "Piston",
}


@pytest.mark.parametrize("name", sampled(MAPS, by_default=9))
def test_it_uses_the_toy(name):
    assert wins_unhurt(MAPS[name])


@pytest.mark.parametrize("name", sampled(NEEDED))
def test_and_cannot_win_unhurt_without_it(name):
    assert not wins_unhurt(without(NEEDED[name], MAPS[name]))


@pytest.mark.parametrize("name", sampled(MAPS))
def test_the_model_player_has_room_to_use_it_too(name):
    rating = rate(MAPS[name], solve(MAPS[name]).controls, tries=2)
    assert rating.door_slack >= 6
    assert all(log.won for log in rating.tries)
    assert rating.mean(*Harm) <= 3


@pytest.mark.parametrize("beyond", ["d", "."])
def test_a_stamp_that_it_cannot_escape_is_no_dead_end(beyond):
    caught = level(
        rows((WALL * 16, 1), ("." * 16, 4), (f".....K......{beyond}.E.", 1), (WALL * 16, 1)),
        areas=[("I", (2, 1, 7, 2), {"dy": 3.0, "delay": 0.25})],
    )
    assert solve(caught).won
