"""No order of using the iron keys locks the party out. The search plays by the real rules.

Searching and meeting challenges only ever open the castle up, so the party does all of that which
it can before each key. Any order open to a party that does less is open to this one too.
"""

from copy import deepcopy

from soapknights.quest import castle
from tests.quest.shortcuts import do, in_room, meet


def ransack(quest, seen):
    """Do all that needs no key, and walk back to this room. Returns the locks that were seen."""
    room, locks = quest.room, []
    seen.add(room.id)
    if quest.challenge and quest.challenge.kind != "dragon":
        meet(quest)
    for piece in quest.state.unsearched:
        do(quest, "search", piece)
    for side in room.sides:
        beyond, obstacle = room.beyond(side), quest.obstacle(side)
        if obstacle == "locked":
            locks.append((room.id, side))
        elif beyond and not obstacle and beyond.id not in seen:
            do(quest, "go", side)
            locks += ransack(quest, seen)
            do(quest, "go", side.opposite)
    return locks


def last_stops():
    """Each state in which no more keys can be used, by the doors that are then unlocked."""
    tried, waiting, stops = set(), [in_room(castle.ENTRANCE.id)], {}
    while waiting:
        quest = waiting.pop()
        unlocked = frozenset(quest.state.unlocked)
        if unlocked in tried:
            continue
        tried.add(unlocked)
        ransack(quest, set())
        # Again, since the last element may have opened a door that was passed before.
        locks = ransack(quest, set())
        if not (locks and quest.state.iron_keys):
            stops[unlocked] = quest.state
            continue
        for room, side in locks:
            waiting.append(branch := deepcopy(quest))
            branch.state.place = room  # It has just walked there and back.
            do(branch, "go", side)
    return stops


def test_every_order_of_keys_opens_every_room():
    stops = last_stops()
    assert list(stops) == [frozenset(castle.LOCKED)]
    assert all(set(state.visited) == set(castle.ROOMS) for state in stops.values())


def test_the_search_would_notice_a_key_too_few(monkeypatch):
    monkeypatch.setitem(castle.ROOMS["dungeon"].furniture, "chest", ("flask",))
    reached = {"throne" in state.visited for state in last_stops().values()}
    assert reached == {True, False}
