"""Warns of words that will not show as their maker wrote them."""

import re
from collections.abc import Iterable

from soapknights.letters import undrawable
from soapknights.loading.names import closest
from soapknights.tiled import Report, quoted
from soapknights.world.fixtures.sign import KEYS
from soapknights.world.level import Placement


def warn_of_wording(title: str, placements: Iterable[Placement], report: Report) -> None:
    _warn_of_letters(title, "the map's title", report)
    for sign in (each for each in placements if each.kind == "Sign"):
        words, where = sign.properties.get("text", ""), f"object {sign.id}"
        for token in dict.fromkeys(re.findall(r"\{(\w+)\}", words)):
            if token.lower() not in KEYS:
                meant = closest(token, KEYS)
                fix = f"did you mean {{{meant}}}?" if meant else f"the keys are {', '.join(KEYS)}"
                report.warn(where, f"{quoted(f'{{{token}}}')} is no key, and shows as it is; {fix}")
        _warn_of_letters(words, where, report)


def _warn_of_letters(words: str, where: str, report: Report) -> None:
    if lacking := undrawable(words):
        fix = "use Latin, Greek or Cyrillic letters"
        report.warn(where, f"{quoted(lacking)} cannot be drawn, and will show as boxes; {fix}")
