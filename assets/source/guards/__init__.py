"""The castle's guards: three races in the liveries of four elements."""

from dataclasses import replace
from itertools import product

from assets.source.guards.liveries import LIVERIES, Livery
from assets.source.guards.races import RACES
from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.output import Clip, save_sheet
from assets.source.kit.palette import INK
from assets.source.monsters import moves, washing
from assets.source.monsters.rig import FEET, Character


def _portrait(guard: Character, livery: Livery) -> Canvas:
    """The crest does not fit, so a badge in the corner shows the element."""
    portrait = guard.portrait(1 + 1j)
    portrait[portrait.rect(0, 12, 8, 8)] = INK[0]
    portrait[portrait.rect(0, 13, 7, 7)] = livery.field
    portrait.put(grid(livery.small_emblem), 1, 14)
    return portrait


def build() -> None:
    in_rooms = {}
    for (kin, race), (element, livery) in product(RACES.items(), LIVERIES.items()):
        guard = race.guard(livery)
        clips = moves.fighting(guard) | {
            "attack": race.attack(guard),
            "death": washing.washed_away(guard),
            "portrait": Clip([_portrait(guard, livery)], anchor=(0, 0)),
        }
        save_sheet(f"battle/guard_{kin}_{element}", clips, FEET)
        in_rooms[f"{kin}_{element}"] = moves.idle(replace(guard, scale=race.room_scale))
    save_sheet("sprites/guard", in_rooms, FEET)
