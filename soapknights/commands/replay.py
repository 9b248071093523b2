"""`soapknights replay`: a run in the window, as JSON, or as one picture."""

import json
import sys
from pathlib import Path
from typing import Any

from soapknights.commands import CommandError
from soapknights.commands.common import save_picture
from soapknights.commands.menu import open_app
from soapknights.loading import LevelError
from soapknights.loading.replayed import level_of
from soapknights.scenes import flow
from soapknights.scenes.viewer import ViewerScene
from soapknights.storage.replays import ReplayError, load_replay
from soapknights.view.film import film
from soapknights.view.playback import Playback
from soapknights.world.recording import Replay

_RECORDED = (
    "the level or the rules have changed since this run, so this is the result that it recorded"
)


def run(path: Path, headless: bool, screenshot: list[str] | None, frames: int | None) -> int:
    try:
        replay = load_replay(path)
        playback = Playback(replay, level_of(replay, path)) if screenshot or not headless else None
    except (ReplayError, LevelError) as error:
        raise CommandError(str(error)) from None
    if screenshot and playback:
        tick, picture = screenshot
        if not tick.isdecimal() or int(tick) > playback.length:
            raise CommandError(f"the tick must be from 0 to {playback.length}, not {tick}")
        save_picture(next(film(playback, [int(tick)])), Path(picture))
    elif playback:
        app = open_app()
        flow.main_menu(app.game)
        app.game.scenes.push(ViewerScene(app.game, playback))
        return app.run(frames)
    if headless:
        print(json.dumps(_last_snapshot(replay, path)))
    return 0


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
