"""What holds for every level in levels/pack.toml."""

import pytest

from soapknights.packs import shipped
from soapknights.storage.replays import load_replay
from tests.levels.runs import SHIPPED, level, played, proof, sampled
from tests.routes import ducks_missed, routes_of


@pytest.mark.parametrize("name", SHIPPED)
def test_its_map_is_sound_and_hides_the_ducks_that_the_pack_says(name):
    ducks = [each for each in level(name).placements if each.kind == "Duck"]
    assert (level(name).warnings, len(ducks)) == ((), shipped().stage(name).ducks)


@pytest.mark.parametrize("name", SHIPPED)
def test_its_route_wins_it(name):
    path = shipped().stage(name).route
    if path.exists():
        route = load_replay(path)
        assert route.wins(level(name)), f"run: python -m tests.routes {name}"
        assert (route.level, route.seed, route.assisted) == (name, 0, False)
    else:
        assert played(level(name), proof(name).controls)[0].status == "won"


@pytest.mark.parametrize("name", sampled(SHIPPED))
def test_it_has_stored_routes_that_together_collect_every_duck(name):
    stage = shipped().stage(name)
    assert stage.route in routes_of(stage), f"run: python -m tests.routes {name}"
    assert ducks_missed(stage, level(name)) == []
