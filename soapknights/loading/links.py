"""Checks what each `opens`, and any other link, names."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import replace

from soapknights.tiled import Report
from soapknights.world.classes import PLACEABLE
from soapknights.world.level import Placement
from soapknights.world.links import Links
from soapknights.world.thing import Openable, Windable
from soapknights.world.toys.pursuer import Pursuer

_OPENABLE = [name for name, kind in PLACEABLE.items() if issubclass(kind, Openable)]
_WINDABLE = [name for name, kind in PLACEABLE.items() if issubclass(kind, Windable)]


def check_links(placements: Sequence[Placement], ids: Set[int], report: Report) -> list[Placement]:
    """The placements, less any link that is at fault. `ids` are those of all the map's objects."""
    by_id: dict[int, list[Placement]] = {}
    for each in placements:
        by_id.setdefault(each.id, []).append(each)
    sound = []
    for each in placements:
        link = each.properties.get("opens")
        fit = _WINDABLE if PLACEABLE[each.kind].winds else _OPENABLE
        if link is not None and (fault := _fault(link, by_id.get(link, []), ids, fit)):
            fix = f"point it at one of {', '.join(fit)}"
            report.problem(
                f"object {each.id}", f"the {each.kind} opens object {link}, {fault}; {fix}"
            )
            others = {name: value for name, value in each.properties.items() if name != "opens"}
            each = replace(each, properties=others)
        sound.append(_check_others(each, by_id, report))
    _check_chains(sound, report)
    _warn_of_idle(sound, report)
    return sound


def _check_others(
    each: Placement, by_id: Mapping[int, list[Placement]], report: Report
) -> Placement:
    kept = dict(each.properties)
    for rule in PLACEABLE[each.kind].properties:
        link = kept.get(rule.name) if rule.names else None
        if link is not None and [named.kind for named in by_id.get(link, [])] != [rule.names]:
            cause = f"the {each.kind}'s {rule.name} is object {link}, which is no {rule.names}"
            report.problem(f"object {each.id}", f"{cause}; point it at one")
            del kept[rule.name]
    return replace(each, properties=kept)


def _fault(link: int, named: Sequence[Placement], ids: Set[int], fit: list[str]) -> str | None:
    if not named:
        return "which is scenery and cannot open" if link in ids else "which does not exist"
    if len(named) > 1:
        return f"but {len(named)} objects have that id"
    if named[0].kind not in _OPENABLE:
        return f"a {named[0].kind}, which cannot open"
    return None if named[0].kind in fit else f"a {named[0].kind}, which cannot be wound"


def _check_chains(placements: Sequence[Placement], report: Report) -> None:
    links = Links(placements)
    followed: set[int] = set()
    for start in links.target_of:
        chain, number = [], start
        while number in links.target_of and number not in followed:
            followed.add(number)
            chain.append(number)
            number = links.target_of[number]
        if number in chain:
            ring = ", ".join(str(placements[n].id) for n in chain[chain.index(number) :][:8])
            cause = f"waits for itself, through the `opens` of {ring}, and so never opens"
            report.problem(f"object {placements[number].id}", f"it {cause}; remove one link")


def _warn_of_idle(placements: Sequence[Placement], report: Report) -> None:
    links = Links(placements)
    followed = {number for others in links.others for number in others.values()}
    for number, each in enumerate(placements):
        if each.kind == "Valve" and number not in followed:
            fix = "give a Pool an object property `valve` that names it"
            report.warn(f"object {each.id}", f"the Valve fills nothing; {fix}")
        if PLACEABLE[each.kind].winds and number not in links.wound_by:
            fix = "give it an object property `opens` that names a gate or a moving platform"
            report.warn(f"object {each.id}", f"the {each.kind} winds nothing; {fix}")
        wound = number in links.wound_by.values()
        waits = each.kind in _OPENABLE and not issubclass(PLACEABLE[each.kind], Pursuer)
        idle = (each.kind == "Gate" and not wound) or (waits and number in links.target_of)
        if idle and number not in links.keys_of:
            fix = "give some dirt or an enemy an object property `opens` that names it"
            report.warn(f"object {each.id}", f"nothing opens this {each.kind}; {fix}")
