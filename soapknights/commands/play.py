"""`soapknights play`: one level, straight away."""

from soapknights.commands.common import level_named
from soapknights.commands.menu import open_app
from soapknights.loading.watching import Watcher
from soapknights.scenes.play import Attempt, PlayScene


def run(level: str, watch: bool, frames: int | None) -> int:
    loaded = level_named(level)
    app = open_app()
    app.game.scenes.go(
        PlayScene(app.game, Attempt(loaded, watcher=Watcher(loaded) if watch else None))
    )
    return app.run(frames)
