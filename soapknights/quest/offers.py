"""What an exploring party may do where it stands, and why not."""

from collections import Counter
from collections.abc import Iterator

from soapknights.battle.choices import Choice, say
from soapknights.quest import tuning, ways, wilds
from soapknights.quest.castle import PIECES, Challenge, Room, Side
from soapknights.quest.state import State

_MERCHANT = Choice("merchant", label="Visit the Merchant")
_PACK = Choice("pack", label="Open the pack")


def exploring(state: State) -> list[Choice]:
    here = _in_the_castle(state, state.room) if state.room else _in_the_wilds(state)
    return [*here, _PACK]


def _in_the_wilds(state: State) -> Iterator[Choice]:
    if state.monsters:
        yield Choice("fight", label=f"Fight the {_band(state.monsters)}")
    for location, name in wilds.LOCATION_NAMES.items():
        if location == wilds.location_of(state.place):
            yield Choice("travel", location, label=f"Go further into the {name}")
        else:
            yield Choice("travel", location, label=f"Move on to the {name}")
    yield _MERCHANT
    yield Choice(
        "castle",
        label="Take the road to the Castle",
        about=say(f"Best tried at level {tuning.CASTLE_LEVEL}."),
        refusal="Locked until you hold all three keys." if state.lacking_keys else "",
    )


def _band(monsters: list[str]) -> str:
    *others, last = (
        species if count == 1 else f"{count} {species}s"
        for species, count in Counter(wilds.titles(monsters)).items()
    )
    return f"{', '.join(others)} and {last}" if others else last


def _in_the_castle(state: State, room: Room) -> Iterator[Choice]:
    if state.challenge:
        yield _challenge(state.challenge)
    for piece in state.unsearched:
        yield Choice("search", piece, label=f"Search the {PIECES[piece]}")
    if room.merchant:
        yield _MERCHANT
    for side in Side:
        if side in room.sides:
            yield _way(state, room, side)


def _challenge(challenge: Challenge) -> Choice:
    if challenge.kind == "riddle":
        return Choice("riddle", label="Hear the sphinx's riddle")
    guards = ", ".join(f"{race.label} of {element.label}" for race, element in challenge.guards)
    return Choice("fight", label=f"Fight {challenge.keeper}", about=say(guards and f"{guards}."))


def _way(state: State, room: Room, side: Side) -> Choice:
    obstacle, beyond = ways.obstacle(state, side), room.beyond(side)
    label = f"Unlock the way {side.label}" if obstacle == "locked" else f"Go {side.label}"
    if beyond is None:
        label += " to the wilds"
    elif beyond.id in state.visited:
        label += f" to the {beyond.title.removeprefix('The ')}"
    return Choice("go", side.value, label=label, refusal=_why_not(state, obstacle))


def _why_not(state: State, obstacle: str) -> str:
    if obstacle == "barred" and (challenge := state.challenge):
        task = "answer" if challenge.kind == "riddle" else "beat"
        return f"Barred until you {task} {challenge.keeper}."
    if obstacle == "sealed":
        return "It opens only to all four elements."
    if obstacle == "locked" and not state.iron_keys:
        return "It is locked, and you have no iron key."
    return ""
