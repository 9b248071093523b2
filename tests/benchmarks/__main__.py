"""Runs the benchmarks, and prints a table or JSON."""

import argparse
import gc
import json
import os
import platform
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import asdict
from importlib.util import find_spec
from typing import Any

import pygame

from tests.benchmarks import dark, processes, scaling, stalls
from tests.benchmarks.timing import Figure, Result

if find_spec("pyscroll") is None:
    sys.exit("the benchmarks need pyscroll; run: pip install -e '.[bench]'")

from tests.benchmarks import drawing, shown

BENCHMARKS = {
    each.__name__: each
    for each in (
        drawing.drawing,
        shown.shown,
        drawing.company,
        stalls.stalls,
        stalls.tour,
        dark.dark,
        scaling.rules,
        processes.launch,
        scaling.large,
        scaling.crowd,
        processes.memory,
        processes.pacing,
    )
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"of {', '.join(BENCHMARKS)}")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.names if name not in BENCHMARKS]:
        parser.error(f"there is no benchmark called {unknown[0]}")
    results = {}
    gc.set_threshold(*gc.get_threshold()[:2], 10**6)  # As in the game, none is full in a frame.
    with tempfile.TemporaryDirectory() as home:
        os.environ["SOAPKNIGHTS_HOME"] = home
        for name in arguments.names or BENCHMARKS:
            result = BENCHMARKS[name]()
            results[name] = _as_data(result)
            if not arguments.json:
                print(*_table(name, result), sep="\n", end="\n\n", flush=True)
    if arguments.json:
        print(json.dumps({"machine": _machine(), "benchmarks": results}, indent=2))
    else:
        print(", ".join(f"{key} {value}" for key, value in _machine().items()))


def _machine() -> dict[str, object]:
    return {
        "system": f"{platform.system()} {platform.machine()}",
        "cores": os.cpu_count(),
        "load": [round(each, 2) for each in os.getloadavg()] if os.name == "posix" else None,
        "Python": platform.python_version(),
        "pygame-ce": pygame.version.ver,
    }


def _as_data(result: Result) -> dict[str, Any]:
    return {
        "milliseconds": {name: asdict(timing) for name, timing in result.timings.items()},
        "figures": [asdict(figure) | {"met": figure.met} for figure in result.figures],
    }


def _table(name: str, result: Result) -> Iterator[str]:
    yield f"{name}: {BENCHMARKS[name].__doc__}"
    if result.timings:
        yield f"  {'milliseconds':54}{'median':>10}{'p99':>10}{'mean':>10}{'worst':>10}"
    for who, timing in result.timings.items():
        yield f"  {who:54}" + "".join(f"{each:10.3f}" for each in asdict(timing).values())
    for figure in result.figures:
        yield f"  {figure.what:54}{figure.value:10.2f} {figure.unit:3}{_verdict(figure)}".rstrip()


def _verdict(figure: Figure) -> str:
    if figure.met is None:
        return ""
    target = f"at most {figure.most:.3g}" if figure.least is None else f"at least {figure.least:g}"
    return f"{target:14}{'met' if figure.met else 'MISSED'}"


if __name__ == "__main__":
    main()
