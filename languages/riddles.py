"""The riddles' parts, each with a note of its form."""

from collections.abc import Iterator

from soapknights.quest.riddles import RIDDLES

FILE = "soapknights/quest/riddles.py"
_NOTES = (
    "the question. Write one that works in your language, with this answer or another about the "
    "house. No word of it may be an answer. At most 170 letters.",
    "every answer that is right, between commas, and as many as you like. The first is shown, so "
    "give it a capital and no article. Case, accents and plurals are seen to. No other riddle may "
    "share one.",
    "the hint, after three misses. No word of it may be an answer. At most 55 letters.",
    "exactly three wrong answers, between commas, which are offered beside the right one. At most "
    "16 letters each.",
    "words that may be typed beside its answer, between spaces, in each form that they may take. "
    "They are never shown.",
)


def noted() -> Iterator[tuple[str, str]]:
    for key, riddle in RIDDLES.items():
        for message, note in zip(riddle.messages, _NOTES, strict=True):
            yield message, f'The riddle "{key}": {note}'
