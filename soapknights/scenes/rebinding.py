"""The table of controls, in which any cell can be bound anew."""

from dataclasses import dataclass
from functools import partial

from pygame import Rect, Surface

from soapknights.devices.input import Press, label_of
from soapknights.language import _
from soapknights.scenes.game import Game
from soapknights.scenes.scene import MIDDLE, MenuScene, Message
from soapknights.storage.bindings import DEFAULTS, NAMES, SLOTS, Action, cleared, rebound
from soapknights.ui import panels, text
from soapknights.ui.backgrounds import draw_tiled_wall
from soapknights.ui.menu import Button
from soapknights.world.tuning import TICKS_PER_SECOND

_DEVICES = {
    "key": ("Keyboard", "a key"),
    "mouse": ("Mouse", "a mouse button"),
    "pad": ("Gamepad", "a gamepad button"),
}
_CELL = Rect(132, 64, 92, 18)
_STEP = 96, 20
_PATIENCE = 300  # ticks; it gives up by itself, since a pad has no button to spare for Cancel
_CLEARING = ("key:delete", "key:backspace", "mouse:3", "pad:x")


@dataclass
class _Cell(Button):
    def draw(self, canvas: Surface, chosen: bool, tick: int) -> None:
        panels.draw_panel(canvas, self.box, "button_chosen" if chosen else "button")
        label = text.BOLD.fit(self.label, self.box.width - 8)
        (text.CHOSEN if chosen else text.ITEM).draw(
            canvas, label, self.box.centerx, self.box.y + 5, 0.5
        )


class RebindingScene(MenuScene):
    def __init__(self, game: Game) -> None:
        self._cells = {
            (action, slot): _Cell(
                "", partial(self._listen, action, slot), _CELL.move(slot * _STEP[0], row * _STEP[1])
            )
            for row, action in enumerate(Action)
            for slot in range(len(SLOTS))
        }
        reset = Button("Reset All", self._offer_reset, Rect(MIDDLE - 116, 292, 100, 18))
        back = Button("Back", self.back, Rect(MIDDLE + 16, 292, 100, 18))
        super().__init__(game, [*self._cells.values(), reset, back])
        self._listening: tuple[Action, int] | None = None
        self._since = 0
        self._remark = "Esc always pauses, and the arrows and Enter always work the menus."

    def handle(self, press: Press) -> None:
        if self._listening:
            if press.control and not press.repeat:
                self._take(*self._listening, press.control)
        elif press.control in _CLEARING:
            self._clear(press)
        else:
            super().handle(press)

    def interrupt(self) -> None:
        if self._listening:
            self._listening, self._remark = None, "Nothing changed."

    def update(self) -> None:
        super().update()
        if self._listening and self.tick - self._since >= _PATIENCE:
            self._listening, self._remark = None, "Nothing was pressed, so nothing changed."

    def draw(self, canvas: Surface) -> None:
        draw_tiled_wall(canvas, self.tick)
        text.HEADING.draw(canvas, "CONTROLS", MIDDLE, 14, 0.5)
        panels.draw_panel(canvas, Rect(22, 46, 596, 238))
        for slot, device in enumerate(SLOTS):
            text.NOTE.draw(canvas, _DEVICES[device][0], _CELL.centerx + slot * _STEP[0], 53, 0.5)
        for (action, slot), cell in self._cells.items():
            cell.label = self._label(action, slot)
            if not slot:
                text.LABEL.draw(canvas, _(NAMES[action]), 36, cell.box.y + 5)
        text.BODY.draw(canvas, self._remark, MIDDLE, 268, 0.5)
        self.menu.draw(canvas, self.tick)
        pad = self.game.input.device == "pad"
        keys = ("A", "X", "B") if pad else ("ENTER", "DEL", "ESC")
        hints = [("← → ↑ ↓", "CHOOSE"), *zip(keys, ("REBIND", "CLEAR", "BACK"), strict=True)]
        panels.draw_hints(canvas, [("ESC", "CANCEL")] if self._listening else hints)

    def _label(self, action: Action, slot: int) -> str:
        if self._listening == (action, slot):
            return f"PRESS… {(_PATIENCE + self._since - self.tick - 1) // TICKS_PER_SECOND + 1}"
        control = self.game.settings.bindings[action][slot]
        return label_of(control) if control else "-"

    def _clear(self, press: Press) -> None:
        game, by_mouse = self.game, press.control.startswith("mouse")
        for (action, slot), cell in self._cells.items():
            meant = cell.box.collidepoint(press.at) if by_mouse else cell is self.menu.chosen
            if meant and (control := game.settings.bindings[action][slot]):
                if bindings := cleared(game.settings.bindings, action, slot):
                    game.set(bindings=bindings)
                    self._remark = f"{_(NAMES[action])} is no longer on {label_of(control)}."
                else:
                    self._remark = f"{_(NAMES[action])} must keep {_DEVICES[SLOTS[slot]][1]}."
                game.audio.play("menu_back" if bindings else "menu_refused")

    def _listen(self, action: Action, slot: int) -> None:
        self._listening, self._since = (action, slot), self.tick
        self._remark = (
            f"Press {_DEVICES[SLOTS[slot]][1]} for {_(NAMES[action])}, or wait to cancel."
        )

    def _take(self, action: Action, slot: int, control: str) -> None:
        game, self._listening = self.game, None
        if control == "key:escape":
            self._remark = "Nothing changed."
            game.audio.play("menu_back")
        elif not control.startswith(SLOTS[slot]):
            self._remark = f"That needs {_DEVICES[SLOTS[slot]][1]}, so nothing changed."
            game.audio.play("menu_refused")
        else:
            bindings, loser = rebound(game.settings.bindings, action, slot, control)
            if bindings is None:
                self._remark = _("{action} has only {control}, so choose another.").format(
                    action=_(NAMES[loser or action]), control=label_of(control)
                )
                game.audio.play("menu_refused")
                return
            game.set(bindings=bindings)
            self._remark = f"{_(NAMES[action])} is on {label_of(control)}."
            if loser:
                left = [label_of(c) for c in bindings[loser] if c and c.startswith(SLOTS[slot])]
                now = " and ".join(left) or "no mouse button"
                self._remark += f" {_(NAMES[loser])} had it, and now has {now}."
            game.audio.play("menu_choose")

    def _offer_reset(self) -> None:
        game = self.game
        choices = [("Keep Mine", game.scenes.pop), ("Reset", self._reset)]
        game.scenes.push(Message(game, "RESET ALL", "Put every control back as it began?", choices))

    def _reset(self) -> None:
        self.game.scenes.pop()
        self.game.set(bindings=DEFAULTS.copy())
        self._remark = "Every control is back as it began."
