"""Finds and spoils, which slide in at the side of the screen one after another."""

from collections import deque
from collections.abc import Iterable

import pygame
from pygame import Rect, Surface

from soapknights.battle.choices import Event, Refused
from soapknights.battle.events import Healed, ManaChanged, Rose
from soapknights.devices.audio import Audio
from soapknights.quest import events as happened
from soapknights.quest.castle import IRON_KEY
from soapknights.ui import colours, panels
from soapknights.ui.words import draw_icon, draw_line, width_of
from soapknights.view.battle.limelight import draw_rays
from soapknights.world.geometry import Point

_SHOWN_TICKS, _GAP_TICKS, _SLIDE_TICKS = 200, 30, 10
_CALL_TICKS, _KEY_TICKS = 150, 80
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
_GAIN_SOUNDS = {
    "coin": "coins",
    "level_up": "level_up",
    "experience": "menu_move",
    IRON_KEY: "iron_key",
}


def sound_at_once(audio: Audio, events: Iterable[Event]) -> None:
    """All but the gains, which are sounded as their news comes in."""
    for event in events:
        if name := _SOUNDS.get(type(event)):
            audio.play(name)


class News:
    def __init__(self, audio: Audio) -> None:
        self._audio = audio
        self._waiting: deque[Event] = deque()
        self._shown: deque[tuple[Event, int]] = deque()  # each with the tick when it came
        self._tick = 0
        self._call = "", 0  # the Merchant's words, and the tick when they fade
        self._key_found = -_KEY_TICKS

    @property
    def call(self) -> str:
        words, until = self._call
        return words if self._tick < until else ""

    @property
    def showing_a_key(self) -> bool:
        return self._tick - self._key_found < _KEY_TICKS

    def call_out(self, words: str) -> None:
        self._call = words, self._tick + _CALL_TICKS
        self._audio.play("voice_merchant")

    def hush(self) -> None:
        """The party has gone out of her earshot."""
        self._call = "", 0

    def add(self, events: Iterable[Event]) -> None:
        self._waiting += (e for e in events if not isinstance(e, happened.Arrived | Refused))

    def update(self) -> None:
        self._tick += 1
        shown = self._shown
        if shown and self._tick - shown[0][1] > _SHOWN_TICKS:
            shown.popleft()
        if self._waiting and (not shown or self._tick - shown[-1][1] > _GAP_TICKS):
            event = self._waiting.popleft()
            shown.append((event, self._tick))
            if isinstance(event, happened.Gained):
                self._audio.play(_GAIN_SOUNDS.get(event.icon, "medal"))
                if event.icon == IRON_KEY:
                    self._key_found = self._tick

    def draw_key(self, canvas: Surface, head: Point) -> None:
        """An iron key springs up over the leader's head and shines there, while he walks on."""
        age = self._tick - self._key_found
        swell = min(age, _KEY_TICKS - age, _SLIDE_TICKS) / _SLIDE_TICKS
        at = head[0], head[1] - 12 - round(18 * min(age / _SLIDE_TICKS, 1))
        draw_rays(canvas, colours.GOLD, at, 28 * swell, 4 * age, 8, 0.6)
        pygame.draw.circle(canvas, colours.CREAM, at, 10 * swell)
        draw_icon(canvas, IRON_KEY, *at)

    def draw(self, canvas: Surface) -> None:
        for row, (event, since) in enumerate(self._shown):
            line = event.words()
            indent = 26 if isinstance(event, happened.Gained) else 8
            slide = 3 * max(_SLIDE_TICKS - (self._tick - since), 0) ** 2
            panel = Rect(0, 36 + row * 23, indent + width_of(line) + 8, 21)
            panel.right = canvas.width - 6 + slide
            panels.draw_panel(canvas, panel)
            draw_line(canvas, line, panel.x + indent, panel.y + 7)
            if isinstance(event, happened.Gained):
                icon = "experience" if event.icon == "level_up" else event.icon
                draw_icon(canvas, icon, panel.x + 13, panel.centery)
