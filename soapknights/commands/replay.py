"""`soapknights replay`: a run in the window, as JSON, or as one picture."""

import json
import sys
from dataclasses import asdict
from pathlib import Path
from typing import Any

from soapknights.commands import CommandError
from soapknights.commands.common import save_picture
from soapknights.commands.menu import open_app
from soapknights.loading import LevelError
from soapknights.loading.replayed import level_of
from soapknights.scenes.viewer import FIRST_LOOK_TICKS, ViewerScene
from soapknights.storage.replays import ReplayError, load_replay
from soapknights.view.film import film
from soapknights.view.playback import Playback
from soapknights.world.controls import IDLE, Controls
from soapknights.world.recording import Replay
from soapknights.world.world import World

_CHANGED = "the level or the rules have changed since this run"
_RECORDED = f"{_CHANGED}, so this is the result that it recorded"
_INTERNAL = ("revive", "resume", "assists", "partner", "leave")


def run(
    path: Path, headless: bool, trace: bool, screenshot: list[str] | None, frames: int | None
) -> int:
    try:
        replay = load_replay(path)
        if not (screenshot or trace or headless):
            return _show(Playback(replay, level_of(replay, path), FIRST_LOOK_TICKS), frames)
        if screenshot:
            _draw(Playback(replay, level_of(replay, path)), *screenshot)
        if trace:
            _trace(replay, path)
        elif headless:
            print(json.dumps(_last_snapshot(replay, path)))
    except (ReplayError, LevelError) as error:
        raise CommandError(str(error)) from None
    return 0


def _show(playback: Playback, frames: int | None) -> int:
    app = open_app()
    app.game.routes.main_menu()
    app.game.scenes.push(ViewerScene(app.game, playback))
    return app.run(frames)


def _draw(playback: Playback, tick: str, picture: str) -> None:
    if not tick.isdecimal() or int(tick) > playback.length:
        raise CommandError(f"the tick must be from 0 to {playback.length}, not {tick}")
    save_picture(next(film(playback, [int(tick)])), Path(picture))


def _trace(replay: Replay, path: Path) -> None:
    """The run is played through first, so that no line is printed of one that proves stale."""
    level = level_of(replay, path)
    if replay.played_on(level) is None:
        raise CommandError(f"{path}: {_CHANGED}, so it cannot be traced; try --headless")
    world = World(level, replay.seed)
    for controls in replay.controls:
        world.step(controls)
        print(json.dumps({"controls": _by_name(controls), "snapshot": world.snapshot()}))


def _by_name(controls: Controls) -> dict[str, Any]:
    """What is internal shows only while it is in use, when the play would differ without it."""
    named = {
        name: value
        for name, value in asdict(controls).items()
        if name not in _INTERNAL or getattr(controls, name) != getattr(IDLE, name)
    }
    return named | ({"partner": _by_name(controls.partner)} if controls.partner else {})


def _last_snapshot(replay: Replay, path: Path) -> dict[str, Any]:
    try:
        world = replay.played_on(level_of(replay, path))
    except LevelError as error:
        print(f"soapknights: {error}", file=sys.stderr)
        world = None
    if world:
        return world.snapshot()
    print(f"soapknights: {_RECORDED}", file=sys.stderr)
    return replay.result | {"recorded": True, "notice": _RECORDED}
