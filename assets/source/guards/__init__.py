"""The castle's guards: three races in the liveries of four elements."""

from dataclasses import replace
from itertools import product

from assets.source.guards.liveries import LIVERIES
from assets.source.guards.races import RACES
from assets.source.kit.output import Clip, save_sheet
from assets.source.monsters import moves, washing
from assets.source.monsters.rig import FEET


def build() -> None:
    in_rooms = {}
    for (kin, race), (element, livery) in product(RACES.items(), LIVERIES.items()):
        guard = race.guard(livery)
        clips = moves.fighting(guard) | {
            "attack": race.attack(guard),
            "death": washing.washed_away(guard),
            "portrait": Clip([guard.portrait(2)], anchor=(0, 0)),
        }
        save_sheet(f"battle/guard_{kin}_{element}", clips, FEET)
        in_rooms[f"{kin}_{element}"] = moves.idle(replace(guard, scale=race.room_scale))
    save_sheet("sprites/guard", in_rooms, FEET)
