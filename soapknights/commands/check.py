"""`soapknights check`: everything that is wrong with a map, and whether it can be won."""

import json
from pathlib import Path
from typing import Any

from soapknights.commands import CommandError
from soapknights.commands.common import failures, save_picture, solve_aloud
from soapknights.loading import LevelError, load_level
from soapknights.tiled import MapError
from soapknights.ui.text import clock_time
from soapknights.view.route import draw_route
from soapknights.world.terrain import AIR, PLATFORM


def run(levels: list[str], as_json: bool, prove: bool, picture: Path | None) -> int:
    if picture and len(levels) > 1:
        raise CommandError("--picture draws one level; give one, or leave it out")
    all_ok = True
    for name in levels:
        report = _check(name, as_json, prove, picture)
        all_ok &= report["ok"]
        print(json.dumps(report) if as_json else _in_words(report), flush=True)
    return 0 if all_ok else 1


def _check(name: str, as_json: bool, prove: bool, picture: Path | None) -> dict[str, Any]:
    report: dict[str, Any] = {
        "file": name,
        "ok": False,
        "problems": [],
        "warnings": [],
        "terrain": [],
        "entities": [],
    }
    try:
        level = load_level(name)
    except LevelError as error:
        return report | {"problems": list(error.problems), "warnings": list(error.warnings)}
    report["warnings"] = list(level.warnings)
    report["terrain"] = [row.replace(PLATFORM, AIR) for row in level.terrain.rows]
    report["entities"] = [
        {"class": each.kind, "feet": list(each.feet)} for each in level.placements
    ]
    if prove or picture:
        outcome = solve_aloud(level, in_prose=not as_json)
        report["problems"] = failures(Path(name).name, outcome)
        report["won_in_ticks"] = len(outcome.controls) if outcome.won else None
        if picture:
            try:
                save_picture(draw_route(level, outcome.controls, outcome.unreached), picture)
            except MapError as error:
                raise CommandError(str(error)) from None
    return report | {"ok": not report["problems"]}


def _in_words(report: dict[str, Any]) -> str:
    lines = [f"problem: {problem}" for problem in report["problems"]]
    lines += [f"warning: {warning}" for warning in report["warnings"]]
    if report["ok"]:
        ticks = report.get("won_in_ticks")
        lines.append(
            f"{report['file']}: ok"
            + (f"; the autopilot wins in {clock_time(ticks)}" if ticks else "")
        )
    return "\n".join(lines)
