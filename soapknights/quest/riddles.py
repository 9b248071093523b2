"""The sphinx's riddles."""

from dataclasses import dataclass

from soapknights.language import _
from soapknights.quest.guessing import means

_DECOYS = 3


@dataclass(frozen=True)
class Riddle:
    question: str
    answers: tuple[str, ...]  # the first is the one that is shown
    hint: str
    decoys: tuple[str, ...]  # for a gamepad, which has choices in place of typing
    describers: str = ""  # words that may go with its answer, though not with every riddle's

    @property
    def messages(self) -> tuple[str, ...]:
        """As a catalogue holds it. Each language writes its own, with its own answers."""
        answers, decoys = ", ".join(self.answers), ", ".join(self.decoys)
        return self.question, answers, self.hint, decoys, self.describers

    def translated(self) -> "Riddle":
        question, answers, hint, decoys, describers = map(_, self.messages)
        return Riddle(question, _parted(answers), hint, _parted(decoys)[:_DECOYS], describers)

    def is_answered_by(self, typed: str) -> bool:
        return means(typed, self.answers, self.describers.split())


def _parted(listed: str) -> tuple[str, ...]:
    return tuple(each.strip() for each in listed.split(",") if each.strip()) or (listed,)


# Saves name a riddle by its key here.
RIDDLES = {
    "soap": Riddle(
        "I shrink each time I do my job, and the tighter you hold me the faster I leave. "
        "What am I?",
        ("Soap", "bar of soap", "soap bar", "cake of soap"),
        "You wash your hands with me.",
        ("Ice", "Eel", "Candle"),
        "hand slippery bar piece block",
    ),
    "bubble": Riddle(
        "One breath builds my round house, with a rainbow on every wall. "
        "One knock, and there never was a house. What am I?",
        ("Bubble", "soap bubble", "air bubble"),
        "Children blow me through a hoop.",
        ("Balloon", "Egg", "Tent"),
        "soap soapy air rainbow",
    ),
    "peg": Riddle(
        "I have two legs and never walk. I sit on a line all day and bite your shirt. What am I?",
        ("Peg", "clothes peg", "clothes pin", "pin", "washing peg", "laundry peg"),
        "I am hung out with the washing.",
        ("Crow", "Moth", "Ladder"),
        "clothes clothing line cloth",
    ),
    "plug": Riddle(
        "Small as a biscuit, I hold back a sea. Pull my chain, and the sea runs away. What am I?",
        ("Plug", "bath plug", "stopper", "drain plug", "bung", "sink plug", "bathtub plug"),
        "I sit at the bottom of the bath.",
        ("Anchor", "Moon", "Shell"),
        "drain sink tub chain",
    ),
    "duck": Riddle(
        "I swim every night and never paddle. "
        "I have a bill and never eat. Squeeze me, and I complain. What am I?",
        (
            "Rubber duck",
            "duck",
            "ducky",
            "duckie",
            "rubber ducky",
            "rubber duckie",
            "bath duck",
            "toy duck",
        ),
        "I am yellow, and I share your bath.",
        ("Frog", "Boat", "Bagpipe"),
        "toy squeaky",
    ),
    "kettle": Riddle(
        "I sit on the fire without a word, "
        "until I can bear it no longer and scream through my nose. What am I?",
        ("Kettle", "tea kettle", "teapot"),
        "Tea comes soon after.",
        ("Dragon", "Log", "Poker"),
        "tea whistling boiling electric",
    ),
    "broom": Riddle(
        "I have one long leg and a stiff straw skirt. "
        "I dance with the maid, and the floor is glad. What am I?",
        ("Broom", "broomstick", "besom", "brush", "sweeping brush"),
        "Witches borrow me.",
        ("Scarecrow", "Stool", "Heron"),
        "straw witch witchs sweeping",
    ),
    "steam": Riddle(
        "I climb out of the bath before you do, with no feet, and I blind the mirror on my way. "
        "What am I?",
        ("Steam", "vapour", "vapor", "mist", "fog", "water vapour", "water vapor", "condensation"),
        "I am water, too hot to stay.",
        ("Ghost", "Spider", "Shadow"),
        "shower",
    ),
    "sock": Riddle(
        "Two of us go into the wash, and one comes out. "
        "The one that is left has a heel and a toe, and nowhere to go. What are we?",
        ("Socks", "stockings", "pair of socks"),
        "We live inside your boots.",
        ("Gloves", "Loaves", "Dice"),
        "odd lost missing single pair wool woollen",
    ),
    "iron": Riddle(
        "I am a hot little ship on a linen sea, and wherever I sail the waves lie down. What am I?",
        ("Iron", "flat iron", "clothes iron", "steam iron"),
        "I am named for a metal, and I hate creases.",
        ("Needle", "Spoon", "Sun"),
        "flat electric ironing",
    ),
    "puddle": Riddle(
        "The rain leaves me lying in the road with the sky in my face. "
        "Boots break me, and the sun steals me. What am I?",
        ("Puddle", "pool", "rain puddle", "puddle of water"),
        "Children jump in me.",
        ("Snail", "Coin", "Leaf"),
        "rain mud muddy",
    ),
    "chimney": Riddle(
        "I stand on the roof with my feet in the fire, and once a year I swallow a brush. "
        "What am I?",
        ("Chimney", "flue", "chimney pot", "smokestack", "chimney stack"),
        "Smoke is my breath.",
        ("Stork", "Weathercock", "Flag"),
        "brick house smoking",
    ),
    "bucket": Riddle(
        "I go down light and come up heavy, and I dribble all the way home on your arm. What am I?",
        ("Bucket", "pail", "well bucket", "bucket of water"),
        "You lower me into a well.",
        ("Miner", "Baby", "Net"),
        "well mop full",
    ),
    "dust": Riddle(
        "Nobody sees me arrive, yet I sit in every chair. "
        "Leave me a month, and you may write your name in me. What am I?",
        ("Dust", "dirt"),
        "A feather chases me off the shelf.",
        ("Snow", "Cat", "Ink"),
        "house layer",
    ),
}
