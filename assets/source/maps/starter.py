"""The map that `soapknights new` hands out: one of most things, then a lawn to build on."""

from assets.source.maps.draft import LEVELS
from assets.source.settings.courtyard.drafting import LAWN, Courtyard
from soapknights.commands.tiled_project import project_files

_COLUMNS = 120


def lay_out() -> None:
    level = Courtyard()
    level.title = "My First Level"
    level.narrow(_COLUMNS)
    level.ground(0, _COLUMNS - 1, LAWN)
    for place in (_gate, _pond, _lawn, _keep):
        place(level)
    level.save("starter", LEVELS)
    for name, text in project_files().items():
        (LEVELS / name).write_text(text, encoding="utf-8", newline="\n")


def _gate(level: Courtyard) -> None:
    level.erect("gatehouse", 7.5, LAWN)
    level.bunting(23.75, LAWN)
    level.place("Entrance", 7, LAWN - 1)
    level.sign(11, LAWN, "Your own level! Change it in Tiled, save, and watch it change here.")
    level.place("Dirt", 21, LAWN - 1)
    level.ground(26, 34, LAWN - 2)
    level.place("BasicSlime", 31, LAWN - 3)
    level.dress(LAWN, cherry=18, flowers=(15, 24.5), flutter=17)
    level.dress(LAWN - 2, lamp=27.5, bush=33)


def _pond(level: Courtyard) -> None:
    level.pool(37, LAWN, 9)
    level.moving_platform(35, LAWN - 2, 3, dx=8.0, dy=0.0, speed=3.0)
    level.place("Bubble", 49, LAWN - 1)
    level.platform(52, LAWN - 6, 5)
    level.place("Duck", 54, LAWN - 7)
    level.place("Checkpoint", 55, LAWN - 1)
    level.dress(LAWN, orange=52, posies=47.5)


def _lawn(level: Courtyard) -> None:
    """Bare of trim, which would be left hanging when the ground is repainted."""
    level.sign(60, LAWN, "Room to build. Paint with the terrain brushes, and add some slimes.")
    level.bare(61, 0, 41, level.rows)


def _keep(level: Courtyard) -> None:
    level.erect("keep", 112.5, LAWN)
    level.place("Exit", 112, LAWN - 1)
    level.dress(LAWN, bush=103, flowers=(105.5, 116.5), topiary=119)
