"""Loading a level for a screen."""

from pathlib import Path

from soapknights.language import _
from soapknights.loading import LevelError, load_level
from soapknights.packs import stage_of
from soapknights.scenes.game import Game
from soapknights.scenes.scene import Message
from soapknights.world.level import Level


def open_level(game: Game, name: str | Path) -> Level | None:
    """A level, or None after saying on screen what is wrong with it."""
    game.scenes.make_room()
    try:
        level = load_level(name)
    except LevelError as error:
        game.scenes.push(Message(game, _("THIS LEVEL NEEDS MENDING"), "\n".join(error.problems)))
        return None
    if (listed := stage_of(level.name)) and (problem := listed[0].catalogue.problem):
        tell_of_a_pack(game, problem)
    return level


def tell_of_a_pack(game: Game, problem: str) -> None:
    game.notices.tell(_("A pack needs mending: {problem}").format(problem=problem))
