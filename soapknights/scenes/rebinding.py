"""The table of controls, in which any cell can be bound anew."""

from dataclasses import dataclass
from functools import partial

from pygame import Rect, Surface

from soapknights.devices.input import Command, Press, Shortcut
from soapknights.devices.labels import key_for
from soapknights.language import N_, _
from soapknights.scenes.game import Game
from soapknights.scenes.scene import MIDDLE, Choices, MenuScene, Message
from soapknights.storage.bindings import NAMES, SLOTS, Action, Bindings, cleared, rebound
from soapknights.storage.settings import BINDINGS, own
from soapknights.ui import panels, text
from soapknights.ui.backgrounds import draw_tiled_wall
from soapknights.ui.menu import Button, row
from soapknights.world.tuning import TICKS_PER_SECOND

_COLUMNS = {"key": N_("Keyboard"), "mouse": N_("Mouse"), "pad": N_("Gamepad")}
_ASKING = {
    "key": N_("Press a key for {action}, or wait to cancel."),
    "mouse": N_("Press a mouse button for {action}, or wait to cancel."),
    "pad": N_("Press a gamepad button for {action}, or wait to cancel."),
}
_WRONG_DEVICE = {
    "key": N_("That needs a key, so nothing changed."),
    "mouse": N_("That needs a mouse button, so nothing changed."),
    "pad": N_("That needs a gamepad button, so nothing changed."),
}
_MUST_KEEP = {
    "key": N_("{action} must keep a key."),
    "pad": N_("{action} must keep a gamepad button."),
}
_PANEL = Rect(22, 46, 596, 238)
_NAMES_LEFT, _CELLS_RIGHT = 36, 612
_PATIENCE = 300  # ticks; it gives up by itself, since a pad has no button to spare for Cancel


@dataclass
class _Cell(Button):
    def draw(self, canvas: Surface, chosen: bool, tick: int) -> None:
        panels.draw_panel(canvas, self.box, "button_chosen" if chosen else "button")
        style, box = text.CHOSEN if chosen else text.ITEM, self.box
        style.draw_within(canvas, self.label, box.centerx, box.y + 5, box.width - 8, 0.5)


class RebindingScene(MenuScene):
    def __init__(self, game: Game) -> None:
        widest = max(text.BOLD.width(_(name)) for name in NAMES.values())
        self._names_width = min(max(widest, 90), 116)
        pitch = (_CELLS_RIGHT - _NAMES_LEFT - self._names_width - 6) // len(SLOTS)
        first = Rect(_CELLS_RIGHT - pitch * len(SLOTS), 64, pitch - 4, 18)
        self._cells = {
            (action, slot): _Cell(
                "", partial(self._listen, action, slot), first.move(slot * pitch, place * 20)
            )
            for place, action in enumerate(Action)
            for slot in range(len(SLOTS))
        }
        self._seat = 0
        choices: Choices = [
            (_("Second Knight"), self._change_seat),
            (_("Reset All"), self._offer_reset),
            (_("Back"), self.back),
        ]
        self._other, reset, back = row(choices, _PANEL.move_to(y=292), 112)
        super().__init__(game, [*self._cells.values(), self._other, reset, back])
        self._listening: tuple[Action, int] | None = None
        self._since = 0
        fixed = _("{pause} always pauses, and the arrows and {confirm} always work the menus.")
        self._remark = fixed.format(pause=key_for(Shortcut.PAUSE), confirm=key_for(Command.CONFIRM))

    @property
    def _bindings(self) -> Bindings:
        bindings: Bindings = getattr(self.game.settings, own("bindings", self._seat))
        return bindings

    def _keep(self, bindings: Bindings) -> None:
        self.game.set(**{own("bindings", self._seat): bindings})

    def _change_seat(self) -> None:
        self._seat = 1 - self._seat
        self._other.label = _("First Knight") if self._seat else _("Second Knight")
        shared = _("On a shared keyboard, these keys are his, and the first knight has the rest.")
        self._remark = shared if self._seat else ""

    def handle(self, press: Press) -> None:
        if self._listening:
            if press.control and not press.repeat:
                self._take(*self._listening, press)
        elif press.means(Shortcut.CLEAR):
            self._clear(press)
        else:
            super().handle(press)

    def interrupt(self) -> None:
        if self._listening:
            self._listening, self._remark = None, _("Nothing changed.")

    def update(self) -> None:
        super().update()
        if self._listening and self.tick - self._since >= _PATIENCE:
            self._listening, self._remark = None, _("Nothing was pressed, so nothing changed.")

    def draw(self, canvas: Surface) -> None:
        draw_tiled_wall(canvas, self.tick)
        heading = _("SECOND KNIGHT'S CONTROLS") if self._seat else _("CONTROLS")
        text.HEADING.draw(canvas, heading, MIDDLE, 14, 0.5)
        panels.draw_panel(canvas, _PANEL)
        for slot, device in enumerate(SLOTS):
            x = self._cells[Action.LEFT, slot].box.centerx
            text.NOTE.draw(canvas, _(_COLUMNS[device]), x, 53, 0.5)
        for (action, slot), cell in self._cells.items():
            cell.label = self._label(action, slot)
            if not slot:
                name, y = _(NAMES[action]), cell.box.y + 5
                text.LABEL.draw_within(canvas, name, _NAMES_LEFT, y, self._names_width)
        text.BODY.draw_within(canvas, self._remark, MIDDLE, 268, _PANEL.width - 12, 0.5)
        self.menu.draw(canvas, self.tick)
        caps = self.game.input.caps
        hints = [
            ("← → ↑ ↓", _("CHOOSE")),
            (caps(Command.CONFIRM), _("REBIND")),
            # Translators: a hint: take this key away from its action.
            (caps(Shortcut.CLEAR), _("CLEAR")),
            (caps(Command.BACK), _("BACK")),
        ]
        cancel = key_for(Shortcut.PAUSE), _("CANCEL")
        panels.draw_hints(canvas, [cancel] if self._listening else hints)

    def _label(self, action: Action, slot: int) -> str:
        if self._listening == (action, slot):
            seconds = (_PATIENCE + self._since - self.tick - 1) // TICKS_PER_SECOND + 1
            # Translators: in a narrow cell, which waits for a key.
            return _("PRESS… {seconds}").format(seconds=seconds)
        control = self._bindings[action][slot]
        return self.game.input.label_of(control) if control else "-"

    def _say(self, sentence: str, action: Action, *controls: str) -> None:
        named = " / ".join(map(self.game.input.label_of, controls))
        self._remark = sentence.format(action=_(NAMES[action]), control=named)

    def _clear(self, press: Press) -> None:
        game, by_mouse = self.game, press.control.startswith("mouse")
        for (action, slot), cell in self._cells.items():
            meant = cell.box.collidepoint(press.at) if by_mouse else cell is self.menu.chosen
            if meant and (control := self._bindings[action][slot]):
                if bindings := cleared(self._bindings, action, slot):
                    self._keep(bindings)
                    self._say(_("{action} is no longer on {control}."), action, control)
                else:
                    self._say(_(_MUST_KEEP[SLOTS[slot]]), action)
                game.audio.play("menu_back" if bindings else "menu_refused")

    def _listen(self, action: Action, slot: int) -> None:
        self._listening, self._since = (action, slot), self.tick
        self._say(_(_ASKING[SLOTS[slot]]), action)

    def _take(self, action: Action, slot: int, press: Press) -> None:
        game, self._listening = self.game, None
        if press.means(Shortcut.PAUSE):
            self._remark = _("Nothing changed.")
            game.audio.play("menu_back")
        elif not press.control.startswith(SLOTS[slot]):
            self._remark = _(_WRONG_DEVICE[SLOTS[slot]])
            game.audio.play("menu_refused")
        else:
            self._bind(action, slot, press.control)

    def _bind(self, action: Action, slot: int, control: str) -> None:
        game = self.game
        bindings, loser = rebound(self._bindings, action, slot, control)
        game.audio.play("menu_choose" if bindings else "menu_refused")
        if bindings is None:
            self._say(
                _("{action} has only {control}, so choose another."), loser or action, control
            )
            return
        self._keep(bindings)
        self._say(_("{action} is on {control}."), action, control)
        if loser:
            first = self._remark
            if left := [each for each in bindings[loser] if each and each.startswith(SLOTS[slot])]:
                self._say(_("{action} had it, and now has {control}."), loser, *left)
            else:
                self._say(_("{action} had it, and now has no mouse button."), loser)
            self._remark = f"{first} {self._remark}"

    def _offer_reset(self) -> None:
        game, question = self.game, _("Put every control back as it began?")
        # Translators: keep my controls.
        choices = [(_("Keep Mine"), game.scenes.pop), (_("Reset"), self._reset)]
        game.scenes.push(Message(game, _("RESET ALL"), question, choices))

    def _reset(self) -> None:
        self.game.scenes.pop()
        self._keep(BINDINGS[own("bindings", self._seat)].copy())
        self._remark = _("Every control is back as it began.")
