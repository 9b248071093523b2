"""The inventory: all that the party carries."""

from collections.abc import Iterator

from pygame import Rect, Surface

from soapknights.battle.choices import Choice, phrase, say
from soapknights.devices.input import Press, Shortcut
from soapknights.language import N_, _
from soapknights.quest import wilds
from soapknights.quest.state import State
from soapknights.scenes.quest.stall import Stall
from soapknights.scenes.scene import MIDDLE
from soapknights.ui import panels, text
from soapknights.ui.backgrounds import draw_tiled_wall
from soapknights.view.battle.readouts import icon_of
from soapknights.view.party import draw_party_sheet

_POCKETS = {
    "items": N_("Items"),
    "weapons": N_("Weapons"),
    "elements": N_("Elements"),
    # Translators: keys for locks: one of the pack's tabs.
    "keys": N_("Keys"),
}
_PARTY, _TALK = Rect(8, 48, 260, 214), Rect(8, 268, 624, 46)
_KEY = "key"  # the verb of a line that is only there to be read


class PackScene(Stall):
    tabs, talk = _POCKETS, Rect(20, 279, 600, 13)

    def choices(self) -> list[Choice]:
        return [*super().choices(), *_keys(self.state)]

    def tab_of(self, choice: Choice) -> str:
        if choice.verb == "swap":
            is_weapon = any(each.id == choice.subject for each in self.state.party.weapons)
            return "weapons" if is_weapon else "elements"
        return {"item": "items", _KEY: "keys"}.get(choice.verb, "")

    def icon_of(self, choice: Choice) -> str:
        return icon_of(self.state.party, choice.subject)

    def take(self, choice: Choice) -> None:
        if choice.verb == _KEY:
            self.said = say(_("A key is used at its lock."))
        else:
            super().take(choice)

    def draw_surroundings(self, canvas: Surface) -> None:
        draw_tiled_wall(canvas, self.tick)
        text.HEADING.draw(canvas, _("THE PACK"), MIDDLE, 14, 0.5)
        for panel in (_PARTY, _TALK):
            panels.draw_panel(canvas, panel)
        draw_party_sheet(canvas, self.state, self.hero, _PARTY)

    def handle(self, press: Press) -> None:
        if press.means(Shortcut.PACK) and not press.means(Shortcut.NEXT_HERO):
            self.back()
        else:
            super().handle(press)


def _keys(state: State) -> Iterator[Choice]:
    held = _("You hold {count} of the {all} keys that open the road to the Castle.")
    for species in state.keys:
        about = phrase(held, count=len(state.keys), all=len(wilds.SPECIES))
        yield Choice(_KEY, f"{species}_key", label=wilds.key_name(species), about=about)
    if state.iron_keys:
        about = say(_("Opens one padlocked way in the castle, and stays in the lock."))
        label = _("Iron Key") + f" \u00d7{state.iron_keys}"
        yield Choice(_KEY, "iron_key", label=label, about=about)
