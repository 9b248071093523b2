"""The inventory: all that the party carries."""

from collections.abc import Iterator

from soapknights.battle.choices import Choice, say
from soapknights.devices.input import Press, Shortcut
from soapknights.language import N_
from soapknights.quest import wilds
from soapknights.quest.state import State
from soapknights.scenes.quest.stall import Stall
from soapknights.view.battle.readouts import icon_of

_POCKETS = {
    "items": N_("Items"),
    "weapons": N_("Weapons"),
    "elements": N_("Elements"),
    "keys": N_("Keys"),
}
_KEY = "key"  # the verb of a line that is only there to be read


class PackScene(Stall):
    heading, tabs = "THE PACK", _POCKETS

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
            self.said = say("A key is used at its lock.")
        else:
            super().take(choice)

    def handle(self, press: Press) -> None:
        if press.means(Shortcut.PACK) and not press.means(Shortcut.NEXT_HERO):
            self.back()
        else:
            super().handle(press)


def _keys(state: State) -> Iterator[Choice]:
    held = f"{len(state.keys)} of the {len(wilds.SPECIES)}"
    for species in state.keys:
        about = say(f"You hold {held} keys that open the road to the Castle.")
        yield Choice(_KEY, f"{species}_key", label=wilds.key_name(species), about=about)
    if state.iron_keys:
        about = say("Opens one padlocked way in the castle, and stays in the lock.")
        yield Choice(_KEY, "iron_key", label=f"Iron Key \u00d7{state.iron_keys}", about=about)
