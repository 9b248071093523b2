"""The washed Queen in the Quest: she sends the party off, meets it, and has the last word."""

from soapknights.language import N_, _
from soapknights.packs.exchanges import Exchange, Line
from soapknights.quest.caches import has_the_crown
from soapknights.quest.state import State


def _queen(mood: str, words: str) -> Line:
    return Line("washed_queen", mood, words, N_("washed queen"))


def _duck(mood: str, words: str) -> Line:
    return Line("duck", mood, words, N_("duck"))


_SEND_OFF = (
    _queen(
        "embarrassed",
        N_("Ahem. It was a perfectly nice Dragon, until it drank a puddle of my old mud."),
    ),
    _duck("stern", N_("How big a puddle?")),
    _queen("embarrassed", N_("Some people call it the moat.")),
    _queen(
        "suspicious",
        N_("And my slimes have run off with my luggage. Look up high, and keep what you find."),
    ),
    _queen("glad", N_("Off you go! I shall be right behind you. A long, long way behind you.")),
)
_AT_THE_GATE = (
    _queen("glad", N_("There you are! I took the coach. Did nobody tell you about the coach?")),
    _queen(
        "plain",
        N_("Four Wardens have the elements, and the Dragon has my throne. Do wipe your feet."),
    ),
    _duck("stern", N_("Is there any more of that mud, Your Majesty?")),
    _queen("embarrassed", N_("Hardly any. Don't look in the cellar.")),
)
_PARDON = (
    _queen("glad", N_("Who's a clean little Dragon, then? You shall stay, and heat my bath.")),
    _queen("plain", N_("And I have given up mud for good. I am trying a seaweed wrap.")),
    _duck("shocked", N_("Somebody warn the sea.")),
)
_CROWNED = (
    _queen("shocked", N_("You found my spare crown! At last, one that the duck has not worn.")),
    _duck("royal", N_("It pinches a little, but we shall manage.")),
)
_UNCROWNED = (_queen("suspicious", N_("Now, has anybody seen the rest of my luggage?")),)


def send_off() -> Exchange:
    return _translated(_SEND_OFF)


def at_the_gate() -> Exchange:
    return _translated(_AT_THE_GATE)


def last_word(state: State) -> Exchange:
    return _translated(_PARDON + (_CROWNED if has_the_crown(state) else _UNCROWNED))


def _translated(exchange: Exchange) -> Exchange:
    return tuple(line.translated(_) for line in exchange)
