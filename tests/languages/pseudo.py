"""A language that is English, but bracketed, accented and longer, as real ones are."""

import re
from gettext import NullTranslations

from soapknights import language

OPEN, CLOSE = "[", "]"
_ACCENTED = str.maketrans("aeiouAEIOU", "áéíóúÁÉÍÓÚ")
_LONGER = 0.3


def lengthened(message):
    """Vowels are doubled, evenly, so that its words still wrap."""
    parts = re.split(r"({[^{}]*})", message)
    letters = sum(len(part) for part in parts[::2])
    vowels = sum(len(re.findall("(?i)[aeiou]", part)) for part in parts[::2])
    each, owed = min(max(letters * _LONGER - 2, 0) / max(vowels, 1), 1), 0.0

    def doubled(vowel):
        nonlocal owed
        extra, owed = divmod(owed + each, 1)
        return vowel[0].translate(_ACCENTED) * (1 + int(extra))

    parts[::2] = [re.sub("(?i)[aeiou]", doubled, part) for part in parts[::2]]
    return OPEN + "".join(parts) + CLOSE


class Pseudo(NullTranslations):
    def gettext(self, message):
        return lengthened(message)

    def pgettext(self, context, message):
        return lengthened(message)

    def ngettext(self, one, many, count):
        return lengthened(one if count == 1 else many)


def speak_it(monkeypatch):
    """Every language is this one, English too, until the test ends."""
    monkeypatch.setattr(language, "_catalogue_of", lambda code: Pseudo())
    monkeypatch.setattr(language, "_catalogue", Pseudo())
