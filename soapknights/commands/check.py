"""`soapknights check`: what is wrong with a map, whether it can be won, and how hard it is."""

import json
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from pygame import Surface

from soapknights.autopilot import ducks_missed
from soapknights.commands import CommandError, rated
from soapknights.commands.common import (
    failures,
    found_no_way,
    names_a_pack,
    pack_named,
    save_picture,
    solve_aloud,
)
from soapknights.commands.proving import proof_of
from soapknights.loading import LevelError, load_level
from soapknights.loading.listing import doubts_about
from soapknights.packs import PackError, Stage
from soapknights.rating import TRIES, measure
from soapknights.rating import rate as rate_level
from soapknights.storage.routes import duck_routes, stored_route
from soapknights.tiled import MapError
from soapknights.ui.text import clock_time
from soapknights.view.heat import draw_heat
from soapknights.view.route import draw_route
from soapknights.world.controls import Controls
from soapknights.world.level import Level
from soapknights.world.recording import Replay
from soapknights.world.terrain import AIR, PLATFORM

MOST_TRIES = 100
_LISTS = ("problems", "warnings", "terrain", "entities")

Report = dict[str, Any]


def run(
    levels: list[str],
    as_json: bool,
    prove: bool,
    rate: bool,
    tries: int | None,
    picture: Path | None,
) -> int:
    if tries is not None and not rate:
        raise CommandError("--tries goes with --rate; add that, or leave it out")
    if tries is not None and not 1 <= tries <= MOST_TRIES:
        raise CommandError(f"--tries must be from 1 to {MOST_TRIES}, not {tries}")
    if picture and (len(levels) > 1 or names_a_pack(levels[0])):
        raise CommandError("--picture draws one level; give one, or leave it out")
    all_ok = True
    check = partial(_check, as_json=as_json, prove=prove, tries=(tries or TRIES) * rate)
    for name in levels:
        for report in _each_in(name, check) if names_a_pack(name) else [check(name, picture)]:
            all_ok &= report["ok"]
            print(json.dumps(report) if as_json else _in_words(report), flush=True)
    return 0 if all_ok else 1


def _each_in(name: str, check: Callable[..., Report]) -> Iterator[Report]:
    try:
        with pack_named(Path(name)) as pack:
            for stage in pack.stages:
                place = stage.map.relative_to(stage.route.parent.parent)
                yield check(str(stage.map), stage=stage) | {"file": str(name / place)}
    except PackError as error:
        yield _blank(name) | {"problems": [str(error)]}


def _blank(name: str) -> Report:
    return {"file": name, "ok": False} | {key: [] for key in _LISTS}


def _check(
    name: str,
    picture: Path | None = None,
    stage: Stage | None = None,
    *,
    as_json: bool,
    prove: bool,
    tries: int,
) -> Report:
    """With no `tries` it is not rated. One that is a `stage` of a pack may have its own proof."""
    report = _blank(name)
    try:
        level = load_level(name)
    except LevelError as error:
        return report | {"problems": list(error.problems), "warnings": list(error.warnings)}
    report["warnings"] = list(level.warnings)
    report["terrain"] = [row.replace(PLATFORM, AIR) for row in level.terrain.rows]
    report["entities"] = [
        {"class": each.kind, "feet": list(each.feet)} for each in level.placements
    ]
    route = _stored_win(level) if tries else None
    if stage:
        report["warnings"] += doubts_about(stage, level)
    if stage and prove:
        route, report["problems"] = proof_of(stage, level, in_prose=not as_json)
        report["won_in_ticks"] = route and len(route.controls)
        report["proved_by"] = "a run"
        tries *= route is not None
        if route:
            report["warnings"] += _of_ducks(level, route.seed, route.controls)
    elif prove or ((picture or tries) and not route):
        outcome = solve_aloud(level, in_prose=not as_json)
        report["problems"] = failures(Path(name).name, outcome)
        report["won_in_ticks"] = len(outcome.controls) if outcome.won else None
        if prove and outcome.won:
            report["warnings"] += _of_ducks(level, 0, outcome.controls)
    if tries:
        seed, controls = (route.seed, route.controls) if route else (0, outcome.controls)
        rating = rate_level(level, controls, seed, tries)
        figures = measure(level, seed, controls) if route or outcome.won else None
        report["rating"] = rated.as_data(rating, figures, stored=route is not None)
        if picture:
            _save(lambda: draw_heat(level, rating), picture)
    elif picture:
        _save(lambda: draw_route(level, outcome.controls, outcome.unreached), picture)
    return report | {"ok": not report["problems"]}


def _of_ducks(level: Level, seed: int, controls: Sequence[Controls]) -> list[str]:
    """A warning for each that neither the autopilot nor a stored route gets to."""
    ends = filter(None, (route.played_on(level) for route in duck_routes(level.name)))
    collected = {number for world in ends for number in world.ducks}
    return [
        f"{found_no_way(Path(level.name).name, duck)}; make sure that a player can get there"
        for duck in ducks_missed(level, seed, controls, collected)
    ]


def _stored_win(level: Level) -> Replay | None:
    """None once the map has been changed under its route."""
    route = stored_route(level.name)
    return route if route and route.wins(level) else None


def _save(draw: Callable[[], Surface], path: Path) -> None:
    try:
        save_picture(draw(), path)
    except MapError as error:
        raise CommandError(str(error)) from None


def _in_words(report: Report) -> str:
    lines = [f"problem: {problem}" for problem in report["problems"]]
    lines += [f"warning: {warning}" for warning in report["warnings"]]
    if report["ok"]:
        ticks = report.get("won_in_ticks")
        lines.append(
            f"{report['file']}: ok"
            + (
                f"; {report.get('proved_by', 'the autopilot')} wins in {clock_time(ticks)}"
                if ticks
                else ""
            )
        )
    if "rating" in report:
        lines += rated.in_words(report["rating"])
    return "\n".join(lines)
