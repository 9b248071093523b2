"""Small Tiled maps drawn in text, for tests of the real screens."""

import pygame

from soapknights import Controls, World, load_level
from soapknights.world.recording import Recorder
from tests.scenes_in_text import level

# Walk right, holding Interact, to win it. There is a duck on the way.
CORRIDOR = "\n".join(["." * 14] * 5 + [".K..u......E..", "#" * 14])
FIELD = "\n".join(["#" + "." * 58 + "#"] * 9 + ["#" + "." * 20 + "K" + "." * 36 + "E#", "#" * 60])


def write_map(path, picture=CORRIDOR):
    drawn = level(picture)
    rows = drawn.terrain.rows
    cells = ",".join("1" if cell == "#" else "0" for row in rows for cell in row)
    size = f'width="{len(rows[0])}" height="{len(rows)}"'
    things = "".join(
        f'<object id="{n}" type="{each.kind}" x="{each.feet[0]}" y="{each.feet[1]}"/>'
        for n, each in enumerate(drawn.placements, 1)
    )
    path.parent.mkdir(parents=True, exist_ok=True)
    pygame.image.save(pygame.Surface((16, 16)), path.with_name("stone.png"))
    path.write_text(
        f'<map orientation="orthogonal" {size} tilewidth="16" tileheight="16">'
        '<tileset firstgid="1" name="stone" tilewidth="16" tileheight="16">'
        '<image source="stone.png"/></tileset>'
        f'<layer name="Terrain" {size}><data encoding="csv">{cells}</data></layer>'
        f"<objectgroup>{things}</objectgroup></map>"
    )
    return path


def corridor_run(path, dawdle=0):
    """The replay of a win on a map that is won by walking right."""
    recorder = Recorder(World(load_level(path)))
    for controls in [Controls()] * dawdle + [Controls(right=True, interact=True)] * 300:
        recorder.step(controls)
    return recorder.replay()


def win_corridor(player, dawdle=0):
    player.wait(dawdle)
    player.key("d")
    player.key("e")
    player.wait_for("CompleteScene")
    player.key("d", down=False)
    player.key("e", down=False)
    player.wait(0)
