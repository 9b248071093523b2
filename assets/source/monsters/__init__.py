"""The cursed townsfolk, at the size of the battles and at the size of the rooms."""

from dataclasses import replace

from assets.source.kit.output import Clip, save_sheet
from assets.source.monsters import goblin, moves, skeleton, vampire, villagers, washing
from assets.source.monsters.rig import FEET, Character


def _save(
    name: str, monster: Character, person: Character, room_scale: float, own: dict[str, Clip]
) -> None:
    battle = moves.fighting(monster) | {
        "attack": moves.chop(monster),
        "death": washing.washed_away(monster),
        "villager": washing.restored(person),
        "villager_idle": villagers.waving(person),
        "portrait": Clip([monster.portrait(2 + 1j)], anchor=(0, 0)),
    }
    save_sheet(f"battle/{name}", battle | own, FEET)
    small = replace(monster, scale=room_scale)
    room = {
        "idle": moves.idle(small),
        "walk": moves.stride(small, 0, 8, 6),
        "near": moves.stride(small, 1, 6, 4),
        "villager": villagers.waving(replace(person, scale=room_scale)),
    }
    save_sheet(f"sprites/{name}", room, FEET)


def build() -> None:
    _save("goblin", goblin.GOBLIN, villagers.BAKER, 0.64, {"special": goblin.special()})
    bones = {
        "special": skeleton.special(),
        "collapse": skeleton.collapse(),
        "rise": skeleton.rise(),
    }
    _save("skeleton", skeleton.SKELETON, villagers.FARMER, 0.6, bones)
    _save("vampire", vampire.VAMPIRE, villagers.GENTLEMAN, 0.6, {"special": vampire.special()})
