"""The sphinx's riddles, and what counts as answering one."""

import re
import unicodedata
from dataclasses import dataclass

_ARTICLES = ("a", "an", "the", "some", "your", "my")
_FILLER = {*_ARTICLES, "it", "its", "is", "you", "youre", "are", "i", "im", "am", "we", "they"}
_PLURALS = (("s$", ""), ("es$", ""), ("ies$", "y"), ("sof", "of"))  # The last: "bars of soap".


@dataclass(frozen=True)
class Riddle:
    question: str
    answers: tuple[str, ...]  # the first is the one that is shown
    hint: str
    decoys: tuple[str, str, str]  # for a gamepad, which has choices in place of typing

    def is_answered_by(self, typed: str) -> bool:
        return any(_forms(typed) & _forms(answer) for answer in self.answers)


def _forms(answer: str) -> set[str]:
    """An answer without case, accents, spacing or articles, and each singular that it may have."""
    letters = unicodedata.normalize("NFKD", answer).casefold()
    plain = "".join(c for c in letters if not unicodedata.combining(c) and c not in "'\u2019")
    words = re.findall(r"[^\W_]+", plain)
    # Spelt out with spaces, an answer's "a" is a letter and no article.
    spellings = {"".join(words), "".join(word for word in words if word not in _FILLER)}
    return {
        re.sub(plural, singular, spelling)
        for spelling in spellings
        for plural, singular in _PLURALS
    } - {""}


# Saves name a riddle by its key here.
RIDDLES = {
    "soap": Riddle(
        "I shrink each time I do my job, and the tighter you hold me the faster I leave. "
        "What am I?",
        ("Soap", "bar of soap", "soap bar", "cake of soap"),
        "You wash your hands with me.",
        ("Ice", "Eel", "Candle"),
    ),
    "bubble": Riddle(
        "One breath builds my round house, with a rainbow on every wall. "
        "One knock, and there never was a house. What am I?",
        ("Bubble", "soap bubble", "air bubble"),
        "Children blow me through a hoop.",
        ("Balloon", "Egg", "Tent"),
    ),
    "peg": Riddle(
        "I have two legs and never walk. I sit on a line all day and bite your shirt. What am I?",
        ("Peg", "clothes peg", "clothes pin", "pin", "washing peg", "laundry peg"),
        "I am hung out with the washing.",
        ("Crow", "Moth", "Ladder"),
    ),
    "plug": Riddle(
        "Small as a biscuit, I hold back a sea. Pull my chain, and the sea runs away. What am I?",
        ("Plug", "bath plug", "stopper", "drain plug", "bung", "sink plug", "bathtub plug"),
        "I sit at the bottom of the bath.",
        ("Anchor", "Moon", "Shell"),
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
    ),
    "kettle": Riddle(
        "I sit on the fire without a word, "
        "until I can bear it no longer and scream through my nose. What am I?",
        ("Kettle", "tea kettle", "teapot"),
        "Tea comes soon after.",
        ("Dragon", "Log", "Poker"),
    ),
    "broom": Riddle(
        "I have one long leg and a stiff straw skirt. "
        "I dance with the maid, and the floor is glad. What am I?",
        ("Broom", "broomstick", "besom", "brush", "sweeping brush"),
        "Witches borrow me.",
        ("Scarecrow", "Stool", "Heron"),
    ),
    "steam": Riddle(
        "I climb out of the bath before you do, with no feet, and I blind the mirror on my way. "
        "What am I?",
        ("Steam", "vapour", "vapor", "mist", "fog", "water vapour", "water vapor", "condensation"),
        "I am water, too hot to stay.",
        ("Ghost", "Spider", "Shadow"),
    ),
    "sock": Riddle(
        "Two of us go into the wash, and one comes out. "
        "The one that is left has a heel and a toe, and nowhere to go. What are we?",
        ("Socks", "stockings", "pair of socks"),
        "We live inside your boots.",
        ("Gloves", "Loaves", "Dice"),
    ),
    "iron": Riddle(
        "I am a hot little ship on a linen sea, and wherever I sail the waves lie down. What am I?",
        ("Iron", "flat iron", "clothes iron", "steam iron"),
        "I am named for a metal, and I hate creases.",
        ("Needle", "Spoon", "Sun"),
    ),
    "puddle": Riddle(
        "The rain leaves me lying in the road with the sky in my face. "
        "Boots break me, and the sun steals me. What am I?",
        ("Puddle", "pool", "rain puddle", "puddle of water"),
        "Children jump in me.",
        ("Snail", "Coin", "Leaf"),
    ),
    "chimney": Riddle(
        "I stand on the roof with my feet in the fire, and once a year I swallow a brush. "
        "What am I?",
        ("Chimney", "flue", "chimney pot", "smokestack", "chimney stack"),
        "Smoke is my breath.",
        ("Stork", "Weathercock", "Flag"),
    ),
    "bucket": Riddle(
        "I go down light and come up heavy, and I dribble all the way home on your arm. What am I?",
        ("Bucket", "pail", "well bucket", "bucket of water"),
        "You lower me into a well.",
        ("Miner", "Baby", "Net"),
    ),
    "dust": Riddle(
        "Nobody sees me arrive, yet I sit in every chair. "
        "Leave me a month, and you may write your name in me. What am I?",
        ("Dust", "dirt"),
        "A feather chases me off the shelf.",
        ("Snow", "Cat", "Ink"),
    ),
}
