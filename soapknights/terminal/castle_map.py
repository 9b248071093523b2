"""The castle as far as the party has seen it, in text."""

from dataclasses import replace

from soapknights.language import N_
from soapknights.quest import castle
from soapknights.quest.castle import Room, Side
from soapknights.quest.signposts import name_on_the_map
from soapknights.quest.state import State

# Translators: the map's legend. Keep the signs, and the letters L and F.
LEGEND = N_("@ you   ! challenge   * unsearched   $ Merchant   L locked   F final door")
_NAME_LENGTHS = 99, 8, 5, 3, 2


def draw(state: State, width: int = 1000) -> str:
    """Rooms that have been entered are named, by their first letters if it is a squeeze."""
    plans = [_plan(state, letters) for letters in _NAME_LENGTHS]
    return next((plan for plan in plans if max(map(len, plan.splitlines())) <= width), plans[-1])


def _plan(state: State, letters: int) -> str:
    labels = {at: _label(state, room, letters) for at, room in castle.GRID.items()}
    corridor = 2 if letters == _NAME_LENGTHS[0] else 0
    columns, rows = (range(max(axis) + 1) for axis in zip(*castle.GRID, strict=True))
    widths = [max(len(labels.get((x, y), "")) for y in rows) + corridor for x in columns]
    lines = []
    for y in rows:
        across = down = ""
        for x, width in enumerate(widths):
            room = castle.GRID.get((x, y))
            west, east, south = (
                _door(state, room, side) for side in (Side.WEST, Side.EAST, Side.SOUTH)
            )
            across += _padded(labels.get((x, y), ""), width, west != " ", east != " ") + east
            down += south.rjust(width // 2 + 1).ljust(width + 1)
        lines += [across.rstrip(), down.rstrip()]
    return "\n".join(line for line in lines if line)


def _label(state: State, room: Room, letters: int) -> str:
    """One that is only next to a room that has been entered is a question mark."""
    if room.id not in state.visited:
        return "[?]" if any(_door(state, room, side) != " " for side in room.sides) else ""
    there = replace(state, place=room.id)
    marks = {
        "@": room.id == state.place,
        "!": there.challenge,
        "*": there.unsearched,
        "$": room.merchant,
    }
    name = name_on_the_map(room)
    return f"[{name[:letters]}{''.join(mark for mark, shown in marks.items() if shown)}]"


def _door(state: State, room: Room | None, side: Side) -> str:
    """One character, which is a space if there is no way or it has not been seen."""
    if not room or side not in room.sides:
        return " "
    beyond, door = room.beyond(side), room.door(side)
    if room.id not in state.visited and not (beyond and beyond.id in state.visited):
        return " "
    if door in castle.LOCKED and door not in state.unlocked:
        return "L"
    if door == castle.FINAL_DOOR and not state.has_every_element:
        return "F"
    return "|" if side is Side.SOUTH else "-"


def _padded(label: str, width: int, west: bool, east: bool) -> str:
    """In the middle of its column, with a corridor out to each door."""
    left = label.rjust((width + len(label) + 1) // 2, "-" if west else " ")
    return left.ljust(width, "-" if east else " ")
