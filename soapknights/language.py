"""Marks the words that a player reads, for gettext. There is no catalogue yet, so all is English.

`_` and `ngettext` translate where the words are shown. `N_` only marks them, for tables and for the
rules, which always hold English. Sentences are whole, with named placeholders.
"""

from gettext import NullTranslations

_catalogue = NullTranslations()


def _(message: str) -> str:
    return _catalogue.gettext(message)


def ngettext(one: str, many: str, count: int) -> str:
    return _catalogue.ngettext(one, many, count)


def N_(message: str) -> str:  # noqa: N802 (the name that gettext's tools look for)
    return message
