"""Whether what a player has typed means a riddle's answer."""

import re
import unicodedata
from collections.abc import Sequence
from difflib import SequenceMatcher

_FILLER = """a an the some your my it its is you youre are i im am we they this that thats of
    answer think guess say believe know maybe perhaps must be would surely obviously probably
    please um er oh hmm well yes ok"""
_DESCRIBERS = """red yellow green blue white black pink brown grey gray big little small tiny round
    old new hot warm wet dry dirty clean rubber plastic wooden wood metal tin copper water bath
    bathroom kitchen laundry washing"""
# Only these may stand beside the answer, so that a list of guesses is none.
_PADDING = {*_FILLER.split(), *_DESCRIBERS.split()}
# Other words, though only a slip away from an answer.
_NEIGHBOURS = {"stream", "paddle", "bloom", "boom", "shock", "stock", "plague", "slap", "stem"}
_SHORTEST_SLIP = 4  # letters
_PLURALS = (("s$", ""), ("es$", ""), ("ies$", "y"), ("sof", "of"))  # The last: "bars of soap".
_MOST_WORDS = 16


def means(typed: str, answers: Sequence[str], describers: Sequence[str] = ()) -> bool:
    """Case, accents, spacing, plurals, a slip of spelling and words of padding do not matter."""
    words, padding = _words(typed), _PADDING.union(describers)
    wanted = {form for answer in answers for form in _singulars("".join(_words(answer)))}
    if len(words) > _MOST_WORDS:
        return False
    spans = ((start, end) for end in range(len(words) + 1) for start in range(end))
    return any(
        _spells("".join(words[start:end]), wanted, slips=end - start <= 2)
        for start, end in spans
        if padding.issuperset(words[:start] + words[end:])
    )


def _words(text: str) -> list[str]:
    letters = unicodedata.normalize("NFKD", text).casefold()
    plain = "".join(c for c in letters if not unicodedata.combining(c) and c not in "'\u2019")
    return re.findall(r"[^\W_]+", plain)


def _singulars(spelling: str) -> set[str]:
    return {re.sub(plural, singular, spelling) for plural, singular in _PLURALS}


def _spells(spelling: str, wanted: set[str], slips: bool) -> bool:
    if _singulars(spelling) & wanted:
        return True
    return slips and spelling not in _NEIGHBOURS and any(_slips(spelling, each) for each in wanted)


def _slips(typed: str, word: str) -> bool:
    """One letter wrong, lost or added, or some in the wrong order."""
    if len(word) < _SHORTEST_SLIP or typed[0] != word[0] or abs(len(typed) - len(word)) > 1:
        return False
    kept = sum(block.size for block in SequenceMatcher(None, typed, word).get_matching_blocks())
    return kept >= max(len(typed) - 1, len(word) - 1, _SHORTEST_SLIP) or sorted(typed) == sorted(
        word
    )
