"""The sphinx's riddle. The answer is typed; a gamepad gets choices."""

from functools import partial

from pygame import Rect, Surface

from soapknights.battle.choices import plainly
from soapknights.devices import images
from soapknights.devices.input import Press
from soapknights.quest import challenges
from soapknights.quest.events import Solved
from soapknights.scenes.quest.journey import Journey
from soapknights.scenes.quest.news import sound_at_once
from soapknights.scenes.scene import MIDDLE, MenuScene
from soapknights.ui import panels, text
from soapknights.ui.entry import Entry
from soapknights.ui.menu import Button

_PANEL = Rect(110, 60, 420, 214)
_LONGEST_ANSWER = 30


class RiddleScene(MenuScene):
    overlay = True

    def __init__(self, journey: Journey) -> None:
        self.journey, self.game = journey, journey.game
        self._riddle = challenges.riddle_of(journey.quest.state)
        self._entry = Entry(
            "Answer", self._submit, Rect(MIDDLE - 160, 200, 320, 20), _LONGEST_ANSWER
        )
        self._remark = ""
        self._pad = self.game.input.device == "pad"
        super().__init__(journey.game, self._items())

    def enter(self) -> None:
        self.game.input.set_typing(True)

    def close(self) -> None:
        self.game.input.set_typing(False)

    def back(self) -> None:
        self.journey.leave()

    def handle(self, press: Press) -> None:
        if (self.game.input.device == "pad") != self._pad:
            self._pad = not self._pad
            self.menu.items, self.menu.index = self._items(), 0
            return
        if (self.menu.chosen is self._entry or press.text) and self._entry.type(press):
            self.menu.index = 0
            if press.text:
                self.game.audio.play("type")
            return
        super().handle(press)

    def draw(self, canvas: Surface) -> None:
        panels.dim(canvas)
        panels.draw_panel(canvas, _PANEL)
        text.HEADING.draw(canvas, "THE SPHINX ASKS", MIDDLE, _PANEL.y + 13, 0.5)
        canvas.blit(
            *images.sprites("Sphinx")["idle"].frame(self.tick).at(_PANEL.x + 46, _PANEL.y + 96)
        )
        for row, line in enumerate(text.BOLD.wrap(self._riddle.question, 310)):
            text.CHOSEN.draw(canvas, line, _PANEL.x + 92, _PANEL.y + 46 + row * 13)
        hint = challenges.hint_for(self.journey.quest.state)
        text.NOTE.draw(canvas, self._remark, MIDDLE, 168, 0.5)
        text.LABEL.draw(canvas, hint and f"Hint: {hint}", MIDDLE, 182, 0.5)
        self.menu.draw(canvas, self.tick)
        self.draw_hints(canvas, "ANSWER", "LEAVE")

    def _items(self) -> list[Button]:
        leave = Button("Leave", self.back, Rect(MIDDLE - 44, 246, 88, 18))
        if not self._pad:
            return [self._entry, leave]
        guesses = challenges.guesses(self.journey.quest.state)
        boxes = (
            Rect(MIDDLE - 150 + n % 2 * 170, 198 + n // 2 * 22, 130, 18)
            for n in range(len(guesses))
        )
        return [
            *(
                Button(guess.label, partial(self._answer, guess.subject), box)
                for guess, box in zip(guesses, boxes, strict=True)
            ),
            leave,
        ]

    def _submit(self) -> None:
        typed, self._entry.value = self._entry.value, ""
        self._answer(typed)

    def _answer(self, typed: str) -> None:
        journey = self.journey
        events = journey.quest.answer(typed)
        sound_at_once(self.game.audio, events)
        if isinstance(events[0], Solved):
            journey.news.add(events)
            self.game.scenes.pop()
        else:
            self._remark = (
                f'"{typed}"? The sphinx shakes its head.'
                if typed.strip()
                else plainly(events[0].words())
            )
