"""A Quest being played in the window: takes its choices, saves it, and holds its news."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field

from soapknights.battle.choices import Choice, Event, Refused
from soapknights.battle.events import Healed, ManaChanged, Rose
from soapknights.quest import events as happened
from soapknights.quest.quest import Quest
from soapknights.scenes.game import Game
from soapknights.storage.quests import QuestFile

_SOUNDS: dict[type[Event], str] = {
    Refused: "menu_refused",
    Healed: "flask",
    Rose: "flask",
    ManaChanged: "mana",
    happened.Arrived: "way",
    happened.Bought: "buy",
    happened.Unlocked: "unlock",
    happened.Solved: "riddle_right",
    happened.Missed: "riddle_wrong",
}


def sound_of(event: Event) -> str | None:
    if not isinstance(event, happened.Gained):
        return _SOUNDS.get(type(event))
    plain = {"coin": "coins", "level_up": "level_up", "experience": None}
    return plain.get(event.icon, "key_found" if event.icon.endswith("key") else "medal")


@dataclass
class Journey:
    game: Game
    quest: Quest
    file: QuestFile
    news: deque[Event] = field(default_factory=deque)  # for the field to show, one at a time

    def offered(self, verb: str, subject: str = "") -> Choice | None:
        matching = (
            each for each in self.quest.choices() if (each.verb, each.subject) == (verb, subject)
        )
        return next(matching, None)

    def take(self, choice: Choice) -> list[Event]:
        """Outside a battle. The events are sounded at once."""
        events = self.quest.take(choice)
        self.sound(events)
        if any(isinstance(event, happened.Arrived) for event in events):
            self.file.save(self.quest, refuge=True)
        return events

    def sound(self, events: Sequence[Event]) -> None:
        for name in filter(None, map(sound_of, events)):
            self.game.audio.play(name)

    def leave(self) -> None:
        """Close the shop, the pack or the riddle."""
        self.quest.take(Choice("leave"))
        self.game.audio.play("menu_back")
        self.game.scenes.pop()
