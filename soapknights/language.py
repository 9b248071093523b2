"""The words that a player reads, in the language in use. That is English until `use` is called.

`_` and `ngettext` translate, so call them where words are put together for showing, and never on
import. `N_` only marks, for tables and for whatever is stored, which hold English. Sentences are
whole, with named placeholders.
"""

from collections.abc import Iterable
from functools import cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path

ENGLISH = "en"
CATALOGUES = Path(__file__).resolve().parent / "locale"

_code, _catalogue = ENGLISH, NullTranslations()


def _(message: str) -> str:
    return _catalogue.gettext(message) if message else ""  # gettext keeps its header under ""


def ngettext(one: str, many: str, count: int) -> str:
    return _catalogue.ngettext(one, many, count)


def N_(message: str) -> str:  # noqa: N802 (the name that gettext's tools look for)
    return message


def pgettext(context: str, message: str) -> str:
    """For a word that has another sense elsewhere."""
    return _catalogue.pgettext(context, message)


def NP_(context: str, message: str) -> str:  # noqa: N802 (as `N_` is to `_`)
    return message


def codes() -> list[str]:
    return [ENGLISH, *sorted(file.stem for file in CATALOGUES.glob("*.mo"))]


def nearest(wanted: Iterable[str]) -> str:
    """The first that the game has, of codes such as pt_PT. Another country's will do."""
    known = codes()
    for code in wanted:
        kin = [each for each in known if each.partition("_")[0] == code.partition("_")[0]]
        if kin:
            return code if code in kin else kin[0]
    return ENGLISH


def in_use() -> str:
    return _code


def use(code: str) -> None:
    """One of `codes`."""
    global _code, _catalogue
    _code, _catalogue = code, _catalogue_of(code)


def name_of(code: str) -> str:
    # Translators: the name of your own language, in itself.
    name = N_("English")
    return _catalogue_of(code).gettext(name)


@cache
def _catalogue_of(code: str) -> NullTranslations:
    if code == ENGLISH:
        return NullTranslations()
    with (CATALOGUES / f"{code}.mo").open("rb") as file:
        return GNUTranslations(file)
