"""Loading a level for a screen."""

from pathlib import Path

from soapknights.language import _
from soapknights.loading import LevelError, load_level
from soapknights.scenes.game import Game
from soapknights.scenes.scene import Message
from soapknights.world.level import Level


def open_level(game: Game, name: str | Path) -> Level | None:
    """A level, or None after saying on screen what is wrong with it."""
    game.scenes.make_room()
    try:
        return load_level(name)
    except LevelError as error:
        game.scenes.push(Message(game, _("THIS LEVEL NEEDS MENDING"), "\n".join(error.problems)))
        return None
