"""The sphinx's riddle. The answer is typed; a gamepad gets choices."""

from functools import partial

from pygame import Rect, Surface

from soapknights.battle.choices import Choice, Event, plainly
from soapknights.devices import images
from soapknights.devices.input import Command, Press
from soapknights.language import N_, _
from soapknights.quest import challenges
from soapknights.quest.events import Missed, Solved
from soapknights.scenes.arena.writing import WritingScene
from soapknights.scenes.quest.journey import Journey
from soapknights.scenes.quest.news import sound_at_once
from soapknights.scenes.scene import MIDDLE
from soapknights.ui import panels, text
from soapknights.ui.entry import Entry
from soapknights.ui.menu import Button

_PANEL = Rect(100, 66, 440, 200)
_QUESTION = Rect(_PANEL.x + 92, _PANEL.y + 40, 330, 56)
_REMARK_Y, _HINT_Y = 166, 179
_ENTRY = Rect(MIDDLE - 160, 198, 320, 20)
_FIRST_GUESS, _GUESS_PITCH = Rect(MIDDLE - 160, 194, 150, 18), (170, 21)
_LEAVE = Rect(MIDDLE - 44, 240, 88, 18)
_LONGEST_ANSWER, _WIDEST_ECHO = 30, 240


class RiddleScene(WritingScene):
    overlay = True

    def __init__(self, journey: Journey) -> None:
        self.journey, self._state = journey, journey.quest.state
        # Translators: the label of the box in which it is typed: at most 9 letters.
        self._entry = Entry(_("Answer"), self._submit, _ENTRY, _LONGEST_ANSWER)
        self._remark = ""
        self._pad = journey.game.input.device == "pad"
        super().__init__(journey.game, self._items())

    def back(self) -> None:
        self.journey.leave()

    def handle(self, press: Press) -> None:
        if (self.game.input.device == "pad") != self._pad:
            self._pad = not self._pad
            self.menu.items, self.menu.index = self._items(), 0
            if press.command in (Command.CONFIRM, Command.CLICK):
                return  # It was not meant for buttons that were not there.
        if not self._pad and self._is_typing(press):
            self.menu.index = 0
        super().handle(press)

    def draw(self, canvas: Surface) -> None:
        panels.dim(canvas)
        panels.draw_panel(canvas, _PANEL)
        text.HEADING.draw(canvas, _("THE SPHINX ASKS"), MIDDLE, _PANEL.y + 13, 0.5)
        sphinx = images.sprites("Sphinx")["idle"].frame(self.tick)
        canvas.blit(*sphinx.at(_PANEL.x + 46, _QUESTION.bottom - 6))
        lines = text.BOLD.wrap(challenges.riddle_of(self._state).question, _QUESTION.width)
        pitch = text.BOLD.line_height + 1
        top = _QUESTION.centery - len(lines) * pitch // 2
        for row, line in enumerate(lines):
            text.CHOSEN.draw(canvas, line, _QUESTION.x, top + row * pitch)
        text.NOTE.draw(canvas, self._remark, MIDDLE, _REMARK_Y, 0.5)
        if hint := challenges.hint_for(self._state):
            hint = _("Hint: {hint}").format(hint=hint)
            text.LABEL.draw_within(canvas, hint, MIDDLE, _HINT_Y, _PANEL.width - 16, 0.5)
        self.menu.draw(canvas, self.tick)
        self.draw_hints(canvas, N_("ANSWER"), N_("LEAVE"))

    def _is_typing(self, press: Press) -> bool:
        """Letters go to the answer wherever the pointer has left the cursor."""
        return self._entry.takes(press) or press.command in (Command.TYPE, Command.COMPOSE)

    def _items(self) -> list[Button]:
        leave = Button(_("Leave"), self.back, _LEAVE)
        if not self._pad:
            return [self._entry, leave]
        buttons = []
        for place, guess in enumerate(challenges.guesses(self._state)):
            row, column = divmod(place, 2)
            box = _FIRST_GUESS.move(column * _GUESS_PITCH[0], row * _GUESS_PITCH[1])
            buttons.append(Button(guess.label, partial(self._guess, guess), box))
        return [*buttons, leave]

    def _submit(self) -> None:
        typed, self._entry.value = self._entry.value, ""
        self._hear(self.journey.quest.answer(typed), typed)

    def _guess(self, guess: Choice) -> None:
        self._hear(self.journey.quest.take(guess), guess.label)

    def _hear(self, events: list[Event], typed: str) -> None:
        sound_at_once(self.game.audio, events)
        if isinstance(events[0], Solved):
            self.journey.news.add(events)
            self.game.scenes.pop()
        elif isinstance(events[0], Missed):
            echo = text.SMALL.fit(typed.strip(), _WIDEST_ECHO)
            self._remark = _('"{guess}"? The sphinx shakes its head.').format(guess=echo)
        else:
            self._remark = plainly(events[0].words())
