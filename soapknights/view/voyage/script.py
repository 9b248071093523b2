"""Who joins the voyage where, and what is said. The tune `voyage` has a movement for each reach."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum

from soapknights.language import N_, _, ngettext
from soapknights.packs.exchanges import Line, name_of
from soapknights.world.geometry import Point

REACH_TICKS = 960
SEA_TICKS = 2700
CHEER = 1130  # ticks into the sea, where the whole band comes in
FAREWELL = 2260  # its last chord


class Lane(IntEnum):
    """By its row on the screen."""

    AIR = 112
    FAR = 262
    MIDDLE = 292
    NEAR = 346
    NEAREST = 357


@dataclass(frozen=True)
class Guest:
    sheet: str
    clip: str
    lane: Lane
    room: int  # pixels of its lane
    berth: Point  # at the sea
    kind: str = ""  # the class that he must have washed for it to come
    turns: bool = False  # round at its berth, to face the middle


@dataclass(frozen=True)
class Meeting:
    line: Line
    guest: Guest | None = None  # who arrives with it
    unwashed: Line | None = None  # said instead, from wherever the guest still is


@dataclass(frozen=True)
class Reach:
    land: str
    meetings: tuple[Meeting, ...]
    creatures: tuple[Guest, ...] = ()


def said(speaker: str, mood: str, words: str) -> Line:
    return Line(speaker, mood, words, name_of(speaker))


def spoken(lines: Iterable[Line]) -> list[Line]:
    return [line.translated(_) for line in lines]


def _boat(clip: str, lane: Lane, room: int, berth: Point, kind: str = "") -> Guest:
    return Guest("ui/credits/boats", clip, lane, room, berth, kind, berth[0] > 320)


def _boss(kind: str, room: int, berth: Point) -> Guest:
    return Guest(f"ui/voyage/{kind.lower()}", "afloat", Lane.FAR, room, berth, kind, berth[0] > 320)


def _creature(kind: str, clip: str, lane: Lane, berth: Point, room: int = 46) -> Guest:
    return Guest("ui/voyage/creatures", clip, lane, room, berth, kind, berth[0] > 320)


RIVER = (
    Reach(
        "campaign",
        (
            Meeting(said("knight", "keen", N_("One last rinse. From the top!"))),
            Meeting(
                said("duck", "royal", N_("We declare this river open, and all who sail in her.")),
                _boat("duck", Lane.NEAREST, 56, (436, 360)),
            ),
            Meeting(
                said(
                    "washed_queen",
                    "embarrassed",
                    N_("Is there room for one more? I started this. I should like to see it out."),
                ),
                _boat("queen", Lane.NEAR, 96, (200, 322), "Queen"),
                said("queen_of_mud", "smug", N_("Yoo-hoo! Down here! You MISSED a bit.")),
            ),
        ),
        (_boat("slimes", Lane.NEAREST, 116, (172, 362), "BasicSlime"),),
    ),
    Reach(
        "laundry",
        (
            Meeting(
                said(
                    "washerwoman",
                    "glad",
                    N_("Oh, Gerald, look! It's the blue it was when I was a girl."),
                ),
                _boat("washerwoman", Lane.NEAR, 96, (126, 324)),
            ),
            Meeting(
                said("baker", "glad", N_("I've brought buns! Real chocolate. I had them tested.")),
                _boat("baker", Lane.NEAR, 96, (52, 322)),
            ),
            Meeting(
                said("fresh_linen", "glad", N_("If anyone needs a good cry, I am mostly towel.")),
                _boss("Mangle", 124, (50, 236)),
                said("mangle", "furious", N_("DO NOT MIND ME. I AM ONLY STILL IN THE BASKET.")),
            ),
        ),
        (
            _creature("Crust", "crust", Lane.AIR, (140, 140)),
            _creature("Snail", "snail", Lane.AIR, (196, 122)),
            _creature("Magpie", "magpie", Lane.AIR, (452, 116)),
        ),
    ),
    Reach(
        "marsh",
        (
            Meeting(
                said(
                    "ferryman",
                    "glad",
                    N_("I can see the bottom. There's my oar! There's my OTHER boat!"),
                ),
                _boat("punt", Lane.MIDDLE, 160, (478, 330)),
            ),
            Meeting(
                said("heron", "cross", N_("This time, I shall not blink until we reach the sea."))
            ),
            Meeting(
                said(
                    "gleaming_gulper",
                    "glad",
                    N_("Good news about them socks, sonny. Give 'em a rinse first."),
                ),
                _boss("Gulper", 230, (112, 282)),
                said("old_gulper", "queasy", N_("Who's put all this WATER in my pond?")),
            ),
        ),
        (
            _creature("LidCrab", "lid_crab", Lane.NEAREST, (508, 360)),
            _creature("Leaper", "leaper", Lane.NEAREST, (244, 350)),
            _creature("Puffer", "puffer", Lane.AIR, (108, 112)),
        ),
    ),
    Reach(
        "boilerworks",
        (
            Meeting(
                said("sweep", "shocked", N_("So THAT'S a sunset. Cor. Do they do one every day?")),
                _boat("workers", Lane.MIDDLE, 160, (590, 314)),
            ),
            Meeting(
                said("engineer", "glad", N_("Every day. And I'm not crying. It's a leaky gasket."))
            ),
            Meeting(
                said(
                    "bright_boiler",
                    "glad",
                    N_("Tea, everyone? Do say when. I have no way of stopping."),
                ),
                _boss("Boiler", 210, (560, 244)),
                said("boiler", "furious", N_("A river party? And has ONE person asked ME?")),
            ),
        ),
        (
            _creature("Ember", "ember", Lane.NEAREST, (560, 360)),
            _creature("SootBat", "soot_bat", Lane.AIR, (490, 140)),
            _creature("Stoker", "stoker", Lane.NEAREST, (92, 364)),
        ),
    ),
    Reach(
        "harbour",
        (
            Meeting(
                said(
                    "harbourmaster",
                    "plain",
                    N_("Not one of these vessels is seaworthy. Not ONE. Carry on."),
                ),
                _boat("smack", Lane.MIDDLE, 160, (462, 278)),
            ),
            Meeting(
                said("keeper", "shocked", N_("Visitors! Oh, so MANY! And I've only the two cups!"))
            ),
            Meeting(
                said("harbourmaster", "glad", N_("Then bring them both. You're coming with us."))
            ),
        ),
        (
            _creature("Slush", "slush", Lane.NEAREST, (616, 362)),
            _creature("Gull", "gull", Lane.AIR, (520, 96)),
            _creature("Walrus", "walrus", Lane.NEAREST, (34, 364), 66),
        ),
    ),
)
FATBERG = Guest("ui/voyage/fatberg", "afloat", Lane.FAR, 0, (326, 228))
BEFORE_THE_CHEER = (
    said("soapberg", "plain", N_("All these people! And not one has come to throw anything away.")),
    said(
        "washerwoman",
        "worried",
        N_("And look at YOU, dear. You've worn yourself down to a sliver."),
    ),
    said("knight", "glad", N_("It came off in all the right places.")),
)
_AFTER_THE_CHEER = (
    said("soapberg", "glad", N_("Then have some of me, little cousin. I have plenty.")),
    said("harbourmaster", "glad", N_("All hands! Three cheers for the Soap Knight!")),
    said("heron", "shocked", N_("What happened? What did I miss? I BLINKED.")),
)
PROLOGUE = N_("Next morning, far away up at the castle,\nsomebody turned on every tap at once.")
EPILOGUE = N_("And the river ran clean,\nfrom the castle to the sea.")


def after_the_cheer(ducks_lacking: int) -> list[Line]:
    """Translated."""
    if not ducks_lacking:
        last = said(
            "duck", "shocked", N_("Hush, everyone. Did you feel that? We think it is Mother.")
        )
        return spoken((*_AFTER_THE_CHEER, last))
    hint = ngettext(
        "Somebody very large is asleep down there. {count} more duck would wake her.",
        "Somebody very large is asleep down there. {count} more ducks would wake her.",
        ducks_lacking,
    )
    last = said("duck", "plain", hint.format(count=ducks_lacking))
    return [*spoken(_AFTER_THE_CHEER), last.translated(str)]
