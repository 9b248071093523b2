"""What is dropped on the window, and a pack that is played from its beginning."""

from pathlib import Path

from soapknights.language import _
from soapknights.loading.packed import installed, pack_to_play
from soapknights.loading.parcels import install, unzipped
from soapknights.packs import Pack, PackError
from soapknights.scenes.game import Game
from soapknights.scenes.levels.river import RiverScene
from soapknights.scenes.levels.shelf import open_shelf
from soapknights.scenes.play import play
from soapknights.scenes.scene import Message


def take_pack(game: Game, path: Path) -> None:
    """A zip is installed, and shown. A folder is played where it is."""
    try:
        if path.is_dir():
            play_pack(game, pack_to_play(path))
            return
        pack = install(unzipped(path), path.name, installed())
    except PackError as error:
        game.scenes.push(Message(game, _("THIS PACK NEEDS MENDING"), str(error)))
        return
    game.notices.tell(_("{title} is installed.").format(title=pack.translate(pack.title)))
    game.last_played = pack.stages[0].name
    game.routes.main_menu()
    game.scenes.push(RiverScene(game))
    open_shelf(game)


def play_pack(game: Game, pack: Pack) -> None:
    """From the first level that has not been won, or from the start if all have."""
    wins = game.progress.wins(pack)
    waiting = [stage for stage in pack.road if stage.id not in wins]
    play(game, (waiting or pack.stages)[0].name)
