"""A Quest being played in the window: what its screens share."""

from soapknights.battle.choices import Choice, Event
from soapknights.packs.exchanges import Exchange
from soapknights.quest.events import Arrived
from soapknights.quest.quest import Quest
from soapknights.scenes.game import Game
from soapknights.scenes.quest.news import News, sound_at_once
from soapknights.scenes.quest.queen import at_the_gate
from soapknights.storage.quests import QuestFile


class Journey:
    def __init__(self, game: Game, quest: Quest, file: QuestFile) -> None:
        self.game, self.quest, self.file = game, quest, file
        self.news = News(game.audio)
        self.shop_visits = 0
        self.greeting: Exchange = ()  # to be spoken when the party arrives

    def offered(self, verb: str, subject: str = "") -> Choice | None:
        choices = self.quest.choices()
        return next((c for c in choices if (c.verb, c.subject) == (verb, subject)), None)

    def take(self, choice: Choice) -> list[Event]:
        """Outside a battle. It saves on every change of place."""
        been_inside = bool(self.quest.state.visited)
        events = self.quest.take(choice)
        if self.quest.state.visited and not been_inside:
            self.greeting = at_the_gate()
        sound_at_once(self.game.audio, events)
        if any(isinstance(event, Arrived) for event in events):
            self.news.hush()
            self.file.save(self.quest, refuge=True)
        return events

    def leave(self) -> None:
        """Close the shop, the pack or the riddle."""
        self.quest.take(Choice("leave"))
        self.game.audio.play("menu_back")
        self.game.scenes.pop()
