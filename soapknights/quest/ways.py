"""Getting from one place to another, and what stands in the way."""

from soapknights.battle.choices import Event, say
from soapknights.battle.dice import Dice
from soapknights.language import _
from soapknights.quest import castle, wilds
from soapknights.quest.castle import Room, Side
from soapknights.quest.events import Arrived, Unlocked
from soapknights.quest.state import State


def obstacle(state: State, side: Side) -> str:
    """What is in the way out by a side: "barred", "locked", "sealed" or nothing."""
    room = state.room
    assert room
    # The way that they came by is never barred, so they can always turn back.
    if state.challenge and side in room.bars and side != state.came_by:
        return "barred"
    door = room.door(side)
    if door == castle.FINAL_DOOR and not state.has_every_element:
        return "sealed"
    return "locked" if door in castle.LOCKED and door not in state.unlocked else ""


def travel(state: State, location: str) -> list[Event]:
    state.trips += 1
    maps = [each for each in wilds.LOCATIONS[location] if each != state.place]
    state.place, state.came_by = Dice(f"map/{state.seed}/{state.trips}").pick(maps), ""
    state.monsters = wilds.spawn(state.seed, state.trips, state.victories)
    return [Arrived(state.title)]


def enter_the_castle(state: State) -> list[Event]:
    return _enter(state, castle.ENTRANCE, Side.WEST)


def go(state: State, side: Side) -> list[Event]:
    room = state.room
    assert room
    events: list[Event] = []
    if obstacle(state, side) == "locked":
        state.iron_keys -= 1
        state.unlocked.append(room.door(side))
        events.append(Unlocked(say(_("The iron key turns, and stays in the lock."))))
    if beyond := room.beyond(side):
        return events + _enter(state, beyond, side.opposite)
    return travel(state, wilds.START)


def _enter(state: State, room: Room, by: Side) -> list[Event]:
    state.place, state.came_by, state.monsters = room.id, by.value, []
    if room.id not in state.visited:
        state.visited.append(room.id)
    return [Arrived(state.title)]
