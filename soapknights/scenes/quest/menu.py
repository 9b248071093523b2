"""Continuing a Quest, or beginning one."""

import secrets
from dataclasses import replace

from pygame import Surface

from soapknights.battle.choices import Outcome
from soapknights.battle.heroes import Player
from soapknights.language import N_, _
from soapknights.quest.quest import Quest
from soapknights.scenes.arena.muster import MusterScene
from soapknights.scenes.game import Game
from soapknights.scenes.quest.field import set_out
from soapknights.scenes.quest.journey import Journey
from soapknights.scenes.quest.queen import send_off
from soapknights.scenes.scene import MIDDLE, Choices, Dialog, Message
from soapknights.scenes.story import Story, StoryScene
from soapknights.storage.quests import QuestFile
from soapknights.ui import text

_OPENING = Story(
    "castle",
    (
        (
            "quest_opening1",
            N_(
                "A Dragon has taken the castle, and cursed the townsfolk\n"
                "into Goblins, Skeletons and Vampires."
            ),
        ),
        (
            "quest_opening2",
            N_(
                "It hid the three keys to its gate among them.\nSomebody will have to wash the lot."
            ),
        ),
    ),
)


class QuestMenuScene(Dialog):
    def __init__(self, game: Game) -> None:
        self._file = QuestFile(game.folder, game.notices.tell)
        saved = self._file.load()
        self._won = saved is not None and saved.outcome is Outcome.WON
        self._saved = self._file.load_refuge() if self._won else saved
        choices: Choices = [(_("New Quest"), self._ask), (_("Back"), self.back)]
        if self._saved:
            choices = [
                (_("Face the Dragon") if self._won else _("Continue"), self._continue),
                *choices,
            ]
        super().__init__(game, _("THE QUEST"), choices, details=28, width=320)

    def draw_details(self, canvas: Surface) -> None:
        lines = [
            _("Three keys, four elements and the Dragon."),
            _("For one to three players at one machine."),
        ]
        if quest := self._saved:
            where = _("The curse is broken") if self._won else quest.title
            lines = [
                ", ".join(hero.label for hero in quest.state.party.heroes),
                _("{place}, level {level}").format(place=where, level=quest.state.level),
            ]
        for row, line in enumerate(lines):
            text.BODY.draw(canvas, line, MIDDLE, self.details.y + row * 11, 0.5)

    def _continue(self) -> None:
        assert self._saved
        set_out(Journey(self.game, self._saved, self._file))

    def _ask(self) -> None:
        game = self.game
        muster = MusterScene(game, _("THE QUEST"), self._begin, party=True)
        if not self._saved:
            game.scenes.push(muster)
            return
        choices: Choices = [
            # Translators: the saved Quest.
            (_("Keep It"), game.scenes.pop),
            # Translators: the saved Quest.
            (_("Replace It"), lambda: game.scenes.swap(muster)),
        ]
        warning = _("There is room for one Quest. A new one replaces it when it begins.")
        game.scenes.push(Message(game, _("REPLACE THE SAVED QUEST?"), warning, choices))

    def _begin(self, heroes: list[Player]) -> None:
        game, quest = self.game, Quest.begin(heroes, secrets.randbits(32))
        self._file.save(quest, refuge=True)
        journey = Journey(game, quest, self._file)
        story = replace(_OPENING, epilogue=send_off())
        game.scenes.go(StoryScene(game, story, lambda: set_out(journey)))
