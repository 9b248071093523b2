"""The ways from one screen to another.

Each imports its screen when it is first wanted, which keeps the launch quick and lets screens
lead to one another without importing one another.
"""

from __future__ import annotations

import os
from pathlib import Path
from typing import TYPE_CHECKING

from soapknights.scenes.scene import Message

if TYPE_CHECKING:
    from soapknights.scenes.campaign import Run
    from soapknights.scenes.game import Game
    from soapknights.world.level import Level


def main_menu(game: Game) -> None:
    from soapknights.scenes.title import TitleScene

    game.scenes.go(TitleScene(game))


def new_game(game: Game) -> None:
    from soapknights.scenes.campaign import STAGES, Run
    from soapknights.scenes.story import OPENING, StoryScene

    game.scenes.push(StoryScene(game, OPENING, lambda: play(game, STAGES[0].name, Run())))


def levels(game: Game) -> None:
    from soapknights.scenes.levels import LevelsScene

    game.scenes.push(LevelsScene(game))


def arena(game: Game, afresh: bool = False) -> None:
    """With `afresh`, whatever is being played is left first."""
    from soapknights.scenes.arena.menu import ArenaScene

    if afresh:
        main_menu(game)
    game.scenes.push(ArenaScene(game))


def quest(game: Game) -> None:
    from soapknights.scenes.quest.menu import QuestMenuScene

    game.scenes.push(QuestMenuScene(game))


def options(game: Game) -> None:
    from soapknights.scenes.options import OptionsScene

    game.scenes.push(OptionsScene(game))


def open_level(game: Game, name: str | os.PathLike[str]) -> Level | None:
    """A level, or None after saying on screen what is wrong with it."""
    from soapknights.loading import LevelError, load_level

    for scene in game.scenes.stack:
        scene.make_room()
    try:
        return load_level(name)
    except LevelError as error:
        game.scenes.push(Message(game, "THIS LEVEL NEEDS MENDING", "\n".join(error.problems)))
        return None


def play(game: Game, name: str | os.PathLike[str], run: Run | None = None) -> None:
    from soapknights.scenes.play import Attempt, PlayScene

    if level := open_level(game, name):
        game.scenes.go(PlayScene(game, Attempt(level, run)))


def open_file(game: Game, path: Path) -> None:
    """A map or a replay that was dropped on the window."""
    from soapknights.scenes.viewer import watch_file

    if path.suffix.lower() == ".replay":
        watch_file(game, path)
    else:
        play(game, path)
