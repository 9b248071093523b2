"""A few pictures with words, which the player may page through or skip."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import Surface

from soapknights.devices import images
from soapknights.devices.input import Command, Press
from soapknights.scenes.game import Game
from soapknights.scenes.scene import MIDDLE, Scene
from soapknights.ui import colours, panels, text

_PAGE_TICKS = 330
_LETTERS_A_TICK = 1.5
_WORDS_TOP = 293


@dataclass(frozen=True)
class Story:
    tune: str
    pages: tuple[tuple[str, str], ...]  # a picture, and its words


OPENING = Story(
    "title",
    (
        (
            "opening1",
            "Once, the kingdom sparkled.\nIts water fell bright and blue from the mountain spring.",
        ),
        (
            "opening2",
            "Then the Queen of Mud rose from the cistern,\nand every street and stream ran brown.",
        ),
        (
            "opening3",
            "But down in the castle wash-house,\none small knight was still perfectly clean.",
        ),
    ),
)
ENDING = Story(
    "ending",
    (
        ("ending1", "The lever groaned, the old pipes coughed,\nand the water came down blue."),
        (
            "ending2",
            "It ran through every arch and alley,\nand everyone came out to do the washing.",
        ),
        ("ending3", "And the Soap Knight took a long, hot bath.\nThe End"),
    ),
)


class StoryScene(Scene):
    def __init__(self, game: Game, story: Story, then: Callable[[], None], page: int = 0) -> None:
        super().__init__(game)
        self._story, self._then, self._page = story, then, page
        self._tick = 0

    def enter(self) -> None:
        self.game.audio.play_music(self._story.tune)

    def handle(self, press: Press) -> None:
        if press.command is Command.BACK or press.pauses:
            self._then()
        elif press.command in (Command.CONFIRM, Command.CLICK):
            self._turn_the_page()

    def update(self) -> None:
        self._tick += 1
        if self._tick == _PAGE_TICKS:
            self._turn_the_page()

    def draw(self, canvas: Surface) -> None:
        name, words = self._story.pages[self._page]
        picture = images.picture(f"ui/story/{name}")
        canvas.fill(colours.INK)
        canvas.blit(picture)
        canvas.fill(colours.BRASS, (0, picture.height, canvas.width, 1))
        shown = words[: int(self._tick * _LETTERS_A_TICK)].split("\n")
        for row, (line, whole) in enumerate(zip(shown, words.split("\n"), strict=False)):
            text.CHOSEN.draw(
                canvas, line, MIDDLE - text.BOLD.width(whole) // 2, _WORDS_TOP + row * 15
            )
        pad = self.game.input.device == "pad"
        panels.draw_hints(
            canvas, [("A" if pad else "ENTER", "NEXT"), ("B" if pad else "ESC", "SKIP")]
        )

    def _turn_the_page(self) -> None:
        self.game.audio.play("page")
        if self._page + 1 < len(self._story.pages):
            self.game.scenes.swap(StoryScene(self.game, self._story, self._then, self._page + 1))
        else:
            self._then()
