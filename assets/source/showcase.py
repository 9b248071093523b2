"""The README's screenshot and GIF, filmed from a replay: `python -m assets.source.showcase`."""

import argparse
from pathlib import Path

import pygame
from PIL import Image

from assets.source.kit.output import ASSETS
from soapknights import World, load_level
from soapknights.autopilot import solve
from soapknights.loading.replayed import level_of
from soapknights.storage.replays import load_replay
from soapknights.view.film import film
from soapknights.view.playback import Playback
from soapknights.world.events import Cleaned
from soapknights.world.recording import record

_PICTURES = ASSETS.parent / "docs" / "pictures"
_EVERY = 3  # ticks a frame: 20 frames a second, which a GIF's hundredths can hold exactly


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m assets.source.showcase", description=__doc__)
    parser.add_argument("replay", nargs="?", type=Path, help="default: the autopilot's level2")
    path = parser.parse_args().replay
    if path:
        replay = load_replay(path)
        level = level_of(replay, path)
    else:
        level = load_level("level2")
        replay = record(level, 0, solve(level).controls)

    world = World(level, replay.seed)
    cleanings = [
        world.tick
        for controls in replay.controls
        for event in world.step(controls)
        if isinstance(event, Cleaned)
    ]
    if not cleanings:
        parser.error("nothing is cleaned in that run, so there is no wave to film")

    (still,) = film(Playback(replay, level), [cleanings[len(cleanings) // 3] + 38])
    pygame.image.save(pygame.transform.scale_by(still, 2), _PICTURES / "screenshot.png")

    middle = cleanings[len(cleanings) // 2]
    frames = [
        Image.frombytes("RGB", frame.size, pygame.image.tobytes(frame, "RGB")).quantize(96)
        for frame in film(
            Playback(replay, level), range(max(middle - 120, 0), middle + 120, _EVERY)
        )
    ]
    first, *rest = frames
    first.save(_PICTURES / "wave.gif", save_all=True, append_images=rest, duration=50, loop=0)


if __name__ == "__main__":
    main()
