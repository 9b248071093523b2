"""A second player comes, and goes."""

from pygame import Surface

from soapknights.devices import images
from soapknights.devices.input import Press, Shortcut
from soapknights.devices.labels import XBOX, action_labels, label_of
from soapknights.devices.pad import Pad
from soapknights.devices.seating import Keys
from soapknights.language import _
from soapknights.scenes.game import Game
from soapknights.scenes.scene import MIDDLE, Dialog
from soapknights.storage.bindings import NAMES, Action, unbound
from soapknights.ui import text
from soapknights.view.knights import SHEETS

_SHOWN = (Action.JUMP, Action.SLIDE, Action.SHOOT, Action.SLASH, Action.INTERACT)
_ROW = 11


def join(game: Game, device: Pad | Keys) -> None:
    seating = game.input.seating
    back = seating.wants_a_pad
    seating.join(device)
    game.audio.play("knight_freed")
    game.notices.tell(
        _("The second knight has a gamepad again.") if back else _("A second knight joins!")
    )
    if device is Keys.SHARED:
        words = _("The first knight has no key for {action}. Give him one in Options, Controls.")
        for action in unbound(seating.seats[0].bindings, "key"):
            game.notices.tell(words.format(action=_(NAMES[action])))


class JoinScene(Dialog):
    """From the pause menu. It shows the keys, which the second player may never have seen."""

    def __init__(self, game: Game) -> None:
        first = game.input.seats[0]
        self._his_pad = first.pad if first.device == "pad" else None
        keys = Keys.ALL if self._his_pad else Keys.SHARED
        label = _("Use the Keyboard") if self._his_pad else _("Share the Keyboard")
        choices = [(label, lambda: self._join(keys)), (_("Cancel"), self.back)]
        settings = game.settings
        labels = action_labels(settings.bindings if self._his_pad else settings.second_bindings)
        ways = " ".join(
            labels[each] for each in (Action.LEFT, Action.RIGHT, Action.UP, Action.DOWN)
        )
        self._rows = [(_("Move and aim"), ways), *((_(NAMES[a]), labels[a]) for a in _SHOWN)]
        rows = (text.SMALL.width(action) + text.BOLD.width(on) + 76 for action, on in self._rows)
        width = max(268, text.SMALL.width(self._advice(game)), *rows) + 32
        super().__init__(game, _("A SECOND KNIGHT"), choices, 36 + _ROW * len(self._rows), width)

    def handle(self, press: Press) -> None:
        pad = self.game.input.pad
        if press.means(Shortcut.JOIN) and pad and pad is not self._his_pad:
            self._join(pad)
        else:
            super().handle(press)

    def draw_details(self, canvas: Surface) -> None:
        box = self.details
        text.BODY.draw(canvas, self._advice(self.game), MIDDLE, box.y, 0.5)
        canvas.blit(
            *images.sprites(SHEETS[1][0])["cheer"].frame(self.tick).at(box.x + 26, box.y + 76)
        )
        for row, (action, keys) in enumerate(self._rows):
            y = box.y + 22 + row * _ROW
            text.NOTE.draw(canvas, action, box.x + 68, y)
            text.LABEL.draw(canvas, keys, box.right, y, 1)

    def _advice(self, game: Game) -> str:
        free = [pad for pad in game.input.gamepads.pads if pad is not self._his_pad]
        button = label_of("pad:start", free[0].lettering if free else XBOX)
        return _("Press {button} on a free gamepad, or use:").format(button=button)

    def _join(self, device: Pad | Keys) -> None:
        join(self.game, device)
        self.game.scenes.pop()  # To the level, past the pause menu.
        self.game.scenes.pop()
