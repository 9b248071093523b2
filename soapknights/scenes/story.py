"""A few pictures with words, which the player may page through or skip."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import Surface

from soapknights.devices import images
from soapknights.devices.input import Command, Press
from soapknights.language import N_, _
from soapknights.packs.exchanges import Exchange
from soapknights.scenes.game import Game
from soapknights.scenes.scene import MIDDLE, Scene
from soapknights.scenes.talk import TalkScene, draw_paging_hints
from soapknights.ui import colours, text

_PAGE_TICKS = 330
_LETTERS_A_TICK = 1.5
_WORDS_TOP = 293


@dataclass(frozen=True)
class Story:
    tune: str
    pages: tuple[tuple[str, str], ...]  # a picture, and its words
    epilogue: Exchange = ()  # spoken over the last picture


OPENING = Story(
    "title",
    (
        (
            "opening1",
            N_(
                "Once, the kingdom sparkled.\n"
                "Its water fell bright and blue from the mountain spring."
            ),
        ),
        (
            "opening2",
            N_(
                "Then the Queen of Mud rose from the cistern,\n"
                "and every street and stream ran brown."
            ),
        ),
        (
            "opening3",
            N_("But down in the castle wash-house,\none small knight was still perfectly clean."),
        ),
    ),
)
ENDING = Story(
    "ending",
    (
        ("ending1", N_("The lever groaned, the old pipes coughed,\nand the water came down blue.")),
        (
            "ending2",
            N_("It ran through every arch and alley,\nand everyone came out to do the washing."),
        ),
        ("ending3", N_("And the Soap Knight took a long, hot bath.\nThe End")),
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
        if self.game.scenes.top is self:
            self._draw_words(canvas, _(words))
            draw_paging_hints(canvas, self.game)

    def _draw_words(self, canvas: Surface, words: str) -> None:
        shown = words[: int(self._tick * _LETTERS_A_TICK)].split("\n")
        for row, (line, whole) in enumerate(zip(shown, words.split("\n"), strict=False)):
            text.CHOSEN.draw(
                canvas, line, MIDDLE - text.BOLD.width(whole) // 2, _WORDS_TOP + row * 15
            )

    def _turn_the_page(self) -> None:
        self.game.audio.play("page")
        if self._page + 1 < len(self._story.pages):
            self.game.scenes.swap(StoryScene(self.game, self._story, self._then, self._page + 1))
        elif self._story.epilogue:
            talk = TalkScene(self.game, self._story.epilogue, self._then)
            talk.rolling = self._tick >= _PAGE_TICKS  # as the pages were
            self.game.scenes.push(talk)
        else:
            self._then()
