"""Whether what a player has typed means a riddle's answer."""

import re
import unicodedata
from collections.abc import Sequence
from difflib import SequenceMatcher
from functools import cache
from itertools import combinations

from soapknights.language import N_, _

# Translators: never shown. Words that may be typed round any riddle's answer: articles, and
# those of "it is", "I think" and so on. List your own, between spaces. Leave out "not" and
# "or". Write an elided one with its apostrophe, as l' or c'est.
_FILLER = N_(
    "a an the some your my it its is you youre are i im am we they this that thats of "
    "answer think guess say believe know maybe perhaps must be would surely obviously probably "
    "please um er oh hmm well yes ok"
)
# Translators: never shown. Describing words that may be typed beside any riddle's answer.
# List your own, between spaces, in each gender and number.
_DESCRIBERS = N_(
    "red yellow green blue white black pink brown grey gray big little small tiny round "
    "old new hot warm wet dry dirty clean rubber plastic wooden wood metal tin copper water bath "
    "bathroom kitchen laundry washing"
)
# Translators: never shown. One wrong letter in an answer is forgiven, so list, between spaces,
# the real words that are one letter away from one of your answers and must not pass for it.
_NEIGHBOURS = N_("stream paddle bloom boom shock stock plague slap stem")
# Translators: never shown. Your plural endings, between spaces, each as plural=singular: "ies=y"
# makes "duckies" into "ducky", and "s=" only drops the s. With a hyphen it may be anywhere in the
# answer, which is read without its spaces: "sof-=of" is for "bars of soap".
_PLURALS = N_("s= es= ies=y sof-=of")
_SHORTEST_SLIP = 4  # letters
_MOST_WORDS = 16
_APOSTROPHES = "['`\u2019\u02bc]"
_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae"})
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})  # as they are typed without the keys


def means(typed: str, answers: Sequence[str], describers: Sequence[str] = ()) -> bool:
    """Case, accents, spacing, plurals, a slip of spelling and words of padding do not matter."""
    # Only these may stand beside the answer, so that a list of guesses is none.
    allowed = " ".join((_(_FILLER), _(_DESCRIBERS), *describers))
    padding = {word for words in _readings(allowed) for word in words}
    spellings = (*answers, *(answer.casefold().translate(_UMLAUTS) for answer in answers))
    wanted = {form for each in spellings for form in _singulars("".join(_words(each)))}
    return any(
        _spells("".join(words[start:end]), wanted, slips=end - start <= 2)
        for words in _readings(typed)
        if len(words) <= _MOST_WORDS
        for start, end in combinations(range(len(words) + 1), 2)
        if padding.issuperset(words[:start] + words[end:])
    )


def _readings(text: str) -> list[list[str]]:
    """An apostrophe may be within a word, as in "it's", or between two, as in "l'eau"."""
    return [_words(re.sub(_APOSTROPHES, gap, text)) for gap in ("", " ")]


def _words(text: str) -> list[str]:
    letters = unicodedata.normalize("NFKD", re.sub(_APOSTROPHES, "", text)).casefold()
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return re.findall(r"[^\W_]+", plain.translate(_LIGATURES))


def _singulars(spelling: str) -> set[str]:
    rules = _plural_rules(_(_PLURALS))
    return {spelling, *(re.sub(plural, singular, spelling) for plural, singular in rules)}


@cache
def _plural_rules(written: str) -> list[tuple[str, str]]:
    return [
        ("".join(_words(plural)) + ("" if anywhere else "$"), "".join(_words(singular)))
        for plural, anywhere, singular in re.findall(r"(\w+)(-?)=(\w*)", written)
    ]


def _spells(spelling: str, wanted: set[str], slips: bool) -> bool:
    if _singulars(spelling) & wanted:
        return True
    if not slips or spelling in _words(_(_NEIGHBOURS)):
        return False
    return any(_slips(spelling, each) for each in wanted)


def _slips(typed: str, word: str) -> bool:
    """One letter wrong, lost or added, or some in the wrong order."""
    if len(word) < _SHORTEST_SLIP or typed[0] != word[0] or abs(len(typed) - len(word)) > 1:
        return False
    kept = sum(block.size for block in SequenceMatcher(None, typed, word).get_matching_blocks())
    return kept >= max(len(typed) - 1, len(word) - 1, _SHORTEST_SLIP) or sorted(typed) == sorted(
        word
    )
