"""`soapknights play`: a level or a pack, straight away."""

from pathlib import Path

from soapknights.commands import CommandError
from soapknights.commands.common import level_named, names_a_pack
from soapknights.commands.menu import open_app
from soapknights.loading.packed import pack_to_play
from soapknights.loading.watching import Watcher
from soapknights.packs import PackError
from soapknights.scenes.play import Attempt, PlayScene
from soapknights.scenes.sharing import play_pack


def run(level: str, watch: bool, frames: int | None) -> int:
    if names_a_pack(level):
        return _play_pack(Path(level), watch, frames)
    loaded = level_named(level)
    app = open_app()
    app.game.scenes.go(
        PlayScene(app.game, Attempt(loaded, watcher=Watcher(loaded) if watch else None))
    )
    return app.run(frames)


def _play_pack(path: Path, watch: bool, frames: int | None) -> int:
    if watch:
        raise CommandError(f"--watch follows one map, and {path} is a pack; name a map in it")
    try:
        pack = pack_to_play(path)
    except PackError as error:
        raise CommandError(str(error)) from None
    app = open_app()
    app.game.routes.main_menu()
    play_pack(app.game, pack)
    return app.run(frames)
