"""The saved Quest: where it stands, and its refuge, which is how it stood on entering the room."""

from collections.abc import Callable
from pathlib import Path

from soapknights.quest import soundness
from soapknights.quest.quest import Quest
from soapknights.quest.state import Doing, State
from soapknights.storage import codec
from soapknights.storage.document import Data, Document
from soapknights.storage.files import DamagedError

KIND, VERSION = "soapknights-quest", 2
# Version 1 had these words where there are now ids.
_IDS = {
    "Goblin": "goblin",
    "Skeleton": "skeleton",
    "Vampire": "vampire",
    **{f"Health Tonic/{place}": f"health_tonic/{place}" for place in range(3)},
    **{f"Mana Tonic/{place}": f"mana_tonic/{place}" for place in range(3)},
}


class QuestFile:
    """Game Over offers the refuge, so a save made in a hopeless battle traps nobody."""

    def __init__(self, folder: Path, tell: Callable[[str], None]) -> None:
        self._document = Document(folder / "quest.json", KIND, VERSION, _check, tell)
        self._document.load()

    def load(self) -> Quest | None:
        """It may have been won, but it is never lost."""
        return self._quest("current")

    def load_refuge(self) -> Quest | None:
        return self._quest("refuge")

    def save(self, quest: Quest, refuge: bool = False) -> None:
        """With `refuge`, as on a change of room, this becomes the refuge too."""
        now, kept = codec.encode(quest.state), self._document.data.get("refuge")
        if kept and kept["seed"] != quest.state.seed:
            kept = None
        if quest.state.doing is not Doing.LOST:
            both = {"current": now, "refuge": now if refuge or not kept else kept}
        elif kept:
            both = {"current": kept, "refuge": kept}
        else:
            return
        self._document.change(lambda data: data.update(both))

    def _quest(self, slot: str) -> Quest | None:
        if slot not in self._document.data:
            return None
        state = _state(self._document.data, slot)
        soundness.settle(state)
        return Quest(state)


def _check(data: Data) -> None:
    # A file that was mended with no good copy to hand holds only these.
    if data.keys() != {"format", "version"}:
        _state(data, "current")
        _state(data, "refuge")


def _state(data: Data, slot: str) -> State:
    state = codec.decode(State, data.get(slot), slot)
    _put_ids_for_words(state)
    if fault := next(soundness.faults(state), None):
        raise DamagedError(fault)
    return state


def _put_ids_for_words(state: State) -> None:
    """Whatever the file's version, since a save keeps the refuge as it was written."""
    for species in (state.monsters, state.keys):
        species[:] = [_IDS.get(each, each) for each in species]
    state.defeated = {_IDS.get(key, key): count for key, count in state.defeated.items()}
    state.tonics = {_IDS.get(key, key): count for key, count in state.tonics.items()}
