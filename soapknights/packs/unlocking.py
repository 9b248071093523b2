"""Which levels may be chosen."""

from collections.abc import Mapping

from soapknights.packs.pack import Kind, Land, Pack, Stage

DUCKS_FOR_A_SECRET = 6

Wins = Mapping[str, int]  # the id of each level that has been won, and how many ducks it gave


def is_open(pack: Pack, stage: Stage, wins: Wins, all_levels: bool = False) -> bool:
    if all_levels or stage.id in wins or stage.id in pack.run:
        return True
    if stage.kind is Kind.SECRET and ducks_lacking(pack.land_of(stage), wins):
        return False
    return not wins_lacking(pack, stage, wins)


def wins_lacking(pack: Pack, stage: Stage, wins: Wins) -> list[Stage]:
    """The levels still to be won before this one opens, in their order."""
    opener = opener_of(pack, stage)
    wanted = (each for each in pack.stages if each is opener or each.id in stage.needs)
    return [each for each in wanted if each.id not in wins]


def opener_of(pack: Pack, stage: Stage) -> Stage | None:
    """The level whose win opens this one. A land's first has none, nor one that ducks open."""
    land = pack.land_of(stage)
    if stage.kind is Kind.SECRET:
        return None if _ducks_wanted(land) or not land.road else land.road[-1]
    return land.road[land.road.index(stage) - 1] if stage in land.road[1:] else None


def ducks_lacking(land: Land, wins: Wins) -> int:
    """How many more of a land's ducks would open its secret level."""
    return max(_ducks_wanted(land) - sum(wins.get(stage.id, 0) for stage in land.stages), 0)


def _ducks_wanted(land: Land) -> int:
    """A small land may not have six."""
    return min(DUCKS_FOR_A_SECRET, sum(stage.ducks for stage in land.road))
