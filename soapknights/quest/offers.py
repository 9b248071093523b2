"""What an exploring party may do where it stands, and why not."""

from collections.abc import Iterator

from soapknights.battle.choices import Choice, phrase, say
from soapknights.language import _
from soapknights.quest import tuning, ways, wilds
from soapknights.quest.castle import PIECES, Challenge, Room, Side
from soapknights.quest.signposts import KEEPERS, SIGNPOSTS
from soapknights.quest.state import State


def exploring(state: State) -> list[Choice]:
    here = _in_the_castle(state, state.room) if state.room else _in_the_wilds(state)
    return [*here, Choice("pack", label=_("Open the pack"))]


def _in_the_wilds(state: State) -> Iterator[Choice]:
    if state.monsters:
        yield Choice("fight", label=_fight(state.monsters))
    for location, words in wilds.LOCATION_WORDS.items():
        here = location == wilds.location_of(state.place)
        yield Choice("travel", location, label=_(words.further if here else words.onward))
    yield _merchant()
    yield Choice(
        "castle",
        label=_("Take the road to the Castle"),
        about=phrase(_("Best tried at level {level}."), level=tuning.CASTLE_LEVEL),
        refusal=_("Locked until you hold all three keys.") if state.lacking_keys else "",
    )


def _merchant() -> Choice:
    # Translators: the Merchant is a woman.
    return Choice("merchant", label=_("Visit the Merchant"))


def _fight(monsters: list[str]) -> str:
    if len(monsters) == 1:
        return _(wilds.MONSTER_WORDS[monsters[0]].fight)
    return _("Fight the band: {monsters}").format(monsters=", ".join(wilds.titles(monsters)))


def _in_the_castle(state: State, room: Room) -> Iterator[Choice]:
    if state.challenge:
        yield _challenge(state.challenge)
    for piece in state.unsearched:
        yield Choice("search", piece, label=_(PIECES[piece]))
    if room.merchant:
        yield _merchant()
    for side in Side:
        if side in room.sides:
            yield _way(state, room, side)


def _challenge(challenge: Challenge) -> Choice:
    label = _(KEEPERS[challenge.keeper].facing)
    if challenge.kind == "riddle":
        return Choice("riddle", label=label)
    # Translators: a guard, as in "Elf of Wind". "{kin} ({element})" will do.
    guard = _("{kin} of {element}")
    guards = ", ".join(
        guard.format(kin=race.label, element=element.label) for race, element in challenge.guards
    )
    return Choice("fight", label=label, about=say(guards and f"{guards}."))


def _way(state: State, room: Room, side: Side) -> Choice:
    obstacle, beyond = ways.obstacle(state, side), room.beyond(side)
    if obstacle == "locked":
        way = _("Unlock the way {direction}")
    elif beyond is None:
        way = _("Go {direction} to the wilds")
    else:
        way = _(SIGNPOSTS[beyond.id].way) if beyond.id in state.visited else _("Go {direction}")
    label = way.format(direction=side.label)
    return Choice("go", side.value, label=label, refusal=_why_not(state, obstacle))


def _why_not(state: State, obstacle: str) -> str:
    if obstacle == "barred" and (challenge := state.challenge):
        return _(KEEPERS[challenge.keeper].barring) or _("The way is barred.")
    if obstacle == "sealed":
        return _("It opens only to all four elements.")
    if obstacle == "locked" and not state.iron_keys:
        return _("It is locked, and you have no iron key.")
    return ""
