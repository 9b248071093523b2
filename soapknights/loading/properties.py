"""Checks the custom properties of a map, a layer or an object against those that it may have."""

from collections.abc import Iterable, Mapping
from typing import Any

from soapknights.loading.names import closest, plain
from soapknights.tiled import Reference, Report, limits, quoted
from soapknights.world.level import Link, Property


def read_properties(
    given: Mapping[str, str], known: Iterable[Property], where: str, report: Report
) -> dict[str, Any]:
    """The known properties that are set, each in its proper type. Others are the maker's own."""
    report.spend(limits.PROPERTIES, len(given), where)
    rules = {plain(rule.name): rule for rule in known}
    values = {}
    # Of two spellings of one name the later counts, so an object overrides its tile.
    for key, (name, text) in {plain(pair[0]): pair for pair in given.items()}.items():
        rule = rules.get(key)
        if rule and rule.type is Link and (fault := _not_a_link(text)):
            report.warn(where, f"the property {quoted(name)} is ignored; {fault}")
        elif rule:
            try:
                value = _value(text, rule)
                if not rule.lenient or value != rule.default:  # That would spoil older replays.
                    values[rule.name] = value
            except ValueError:
                tell = report.warn if rule.lenient else report.problem
                ignored = ", and is ignored" * rule.lenient
                tell(where, f"{rule.name} is {quoted(text)}{ignored}; make it {_wanted(rule)}")
        elif meant := closest(name, (each.name for each in rules.values())):
            report.warn(where, f"the property {quoted(name)} is ignored; did you mean {meant}?")
    return values


def _not_a_link(text: str) -> str | None:
    """A property of another type is the maker's own, as it was before there were links."""
    if not isinstance(text, Reference):
        return "to make it a link, add it again with the type `object`"
    return "choose the object that it names" if text.strip() in ("", "0") else None


def _value(text: str, rule: Property) -> int | float | str:
    if len(text) > limits.TEXT_LENGTH:
        raise ValueError(text)
    if issubclass(rule.type, str):
        return text
    if rule.type is bool:
        return bool(("false", "true").index(text.strip().lower()))
    number = float(text)
    least, most = _range(rule)
    if not least <= number <= most or (rule.type is not float and number % 1):
        raise ValueError(text)
    return rule.type(number)


def _range(rule: Property) -> tuple[float, float]:
    return (
        -limits.COORDINATE if rule.least is None else rule.least,
        limits.COORDINATE if rule.most is None else rule.most,
    )


def _wanted(rule: Property) -> str:
    if issubclass(rule.type, str):
        return f"at most {limits.TEXT_LENGTH:,} characters long"
    if rule.type is bool:
        return "true or false"
    least, most = _range(rule)
    return f"a {'whole ' * (rule.type is not float)}number from {least:,.10g} to {most:,.10g}"
