"""The three heroes, at battle size and at the campaign knight's, in layers for kin and weapon."""

from assets.source.heroes import assassin, field, kins, knight, wizard
from assets.source.heroes.layers import flattened
from assets.source.heroes.portraits import portrait
from assets.source.heroes.rig import FEET
from assets.source.kit.output import save_sheet
from assets.source.kit.palette import AURORA, DEEP, INK, LEAF, PINK, SLUSH, WATER, WIND
from assets.source.knight.rig import FEET as SMALL_FEET

_DYES = {
    "knight": kins.dyes(PINK, {"elf": LEAF, "dwarf": (INK[1], *WATER[:3])}),
    "wizard": kins.dyes(WATER, {"elf": LEAF, "dwarf": (INK[1], *PINK[:3])}),
    "assassin": kins.dyes(LEAF, {"elf": (DEEP[2], *AURORA, WIND[1]), "dwarf": SLUSH[1:]}),
}


def build() -> None:
    for name, clips in (
        ("knight", knight.clips),
        ("wizard", wizard.clips),
        ("assassin", assassin.clips),
    ):
        extras = {"portrait": portrait(name)} | kins.portrait_layers() | _DYES[name]
        save_sheet(f"battle/{name}", flattened(clips()) | extras, FEET, shared=True)
        small = field.clips(name) | _DYES[name]
        save_sheet(f"sprites/roaming_{name}", small, SMALL_FEET, shared=True)
