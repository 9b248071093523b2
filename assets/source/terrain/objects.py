"""The tileset of game objects, which lets Tiled show each as itself."""

import json
from typing import NamedTuple

from PIL import Image

from assets.source.kit.markup import VERSION, element, write
from assets.source.kit.output import ASSETS


class Picture(NamedTuple):
    """The clip to cut from. The size is fixed because maps store it with every object."""

    sheet: str
    clip: str
    width: int
    height: int


# In the order of their tile ids: only ever append.
PICTURES = {
    "Entrance": Picture("knight", "idle", 32, 40),
    "Exit": Picture("exit", "locked", 56, 64),
    "Dirt": Picture("dirt", "medium", 40, 32),
    "BasicSlime": Picture("basic_slime", "idle", 32, 32),
    "PatrolSlime": Picture("patrol_slime", "idle", 48, 32),
    "RangedSlime": Picture("ranged_slime", "idle", 40, 40),
    "Queen": Picture("queen", "idle", 96, 104),
    "Waterfall": Picture("waterfall", "mud", 112, 184),
    "Lever": Picture("lever", "locked", 40, 40),
    "Checkpoint": Picture("checkpoint", "lit", 64, 72),
    "Bubble": Picture("bubble", "idle", 48, 40),
    "Duck": Picture("duck", "idle", 24, 24),
    "Sign": Picture("sign", "idle", 32, 32),
    "Wheel": Picture("wheel", "idle", 48, 48),
    "Crust": Picture("crust", "idle", 40, 40),
    "Snail": Picture("snail", "crawl", 48, 32),
    "Magpie": Picture("magpie", "idle", 56, 40),
    "Mangle": Picture("mangle", "idle", 176, 200),
    "Valve": Picture("valve", "idle", 48, 48),
    "LilyPad": Picture("lily_pad", "moored", 56, 16),
    "Leaper": Picture("leaper", "idle", 48, 32),
    "LidCrab": Picture("lid_crab", "walk", 56, 32),
    "Puffer": Picture("puffer", "idle", 40, 24),
    "Gulper": Picture("gulper", "idle", 176, 128),
    "SootBat": Picture("soot_bat", "flit", 48, 24),
    "Ember": Picture("ember", "idle", 32, 40),
    "Stoker": Picture("stoker", "watch", 64, 48),
    "Wand": Picture("wand", "idle", 32, 48),
    "Lamp": Picture("lamp", "sooty", 40, 56),
    "Boiler": Picture("boiler", "dormant", 256, 184),
    "Icicle": Picture("icicle", "idle", 40, 48),
    "Slush": Picture("slush", "idle", 48, 40),
    "Walrus": Picture("walrus", "idle", 80, 48),
    "Gull": Picture("gull", "wheel_0", 48, 32),
    "Fatberg": Picture("fatberg", "dormant", 256, 224),
}


def save_objects() -> None:
    tileset = element(
        "tileset",
        version=VERSION,
        name="objects",
        tilewidth=max(picture.width for picture in PICTURES.values()),
        tileheight=max(picture.height for picture in PICTURES.values()),
        tilecount=len(PICTURES),
        columns=0,
        objectalignment="bottom",
    )
    element("grid", tileset, orientation="orthogonal", width=1, height=1)
    folder = ASSETS / "tilesets"
    (folder / "objects").mkdir(parents=True, exist_ok=True)
    for tile_id, (kind, picture) in enumerate(PICTURES.items()):
        source = f"objects/{picture.sheet}.png"
        _cut(picture).save(folder / source, optimize=True)
        tile = element("tile", tileset, id=tile_id, type=kind)
        element("image", tile, width=picture.width, height=picture.height, source=source)
    write(tileset, folder / "objects.tsx")


def _cut(picture: Picture) -> Image.Image:
    """The clip's first frame, with its feet at the bottom centre."""
    path = ASSETS / "sprites" / f"{picture.sheet}.json"
    cut = Image.new("RGBA", (picture.width, picture.height))
    clips = json.loads(path.read_text(encoding="utf-8"))
    x, y, width, height, anchor_x, anchor_y, _ = clips[picture.clip]["frames"][0]
    with Image.open(path.with_suffix(".png")) as sheet:
        frame = sheet.crop((x, y, x + width, y + height))
    cut.paste(frame, (picture.width // 2 - anchor_x, picture.height - anchor_y))
    return cut
