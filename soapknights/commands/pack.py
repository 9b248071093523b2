"""`soapknights pack`: a folder of levels, checked and proved, as one small file."""

import os
from dataclasses import replace
from pathlib import Path

from soapknights.commands import CommandError
from soapknights.commands.proving import proof_of
from soapknights.loading import LevelError, load_level
from soapknights.loading.gathering import gathered
from soapknights.loading.listing import doubts_about, pack_in
from soapknights.loading.parcels import zipped
from soapknights.loading.shelf import own_maps_in
from soapknights.packs import PACK_FILE, Pack, PackError
from soapknights.packs.catalogues import catalogue_at, catalogues_in
from soapknights.storage import files
from soapknights.storage.replays import replay_bytes
from soapknights.ui.text import clock_time
from soapknights.world.level import Level


def run(folder: Path, output: Path) -> int:
    if not folder.is_dir():
        raise CommandError(f"{folder} is not a folder; give the one that holds your maps")
    if output.suffix.lower() != ".zip":
        raise CommandError(f"{output} should end in .zip, so that the game knows it for a pack")
    folder = Path(os.path.realpath(folder))
    try:
        pack = pack_in(folder)
        levels = _checked(pack, folder)
        contents = gathered(folder, levels)
        data = zipped(contents | _proofs(pack, levels, folder))
    except PackError as error:
        raise CommandError(str(error)) from None
    try:
        files.write_atomically(output, data)
    except OSError as error:
        raise CommandError(f"cannot write {output}: {files.reason(error)}") from None
    print(f"Wrote {output} ({-(-len(data) // 1000):,} KB). To install it, drop it on the game.")
    return 0


def _checked(pack: Pack, folder: Path) -> list[Level]:
    levels: list[Level] = []
    catalogues = (catalogue_at(path, folder) for path in catalogues_in(folder))
    problems = [each.problem for each in catalogues if each.problem]
    for stage in pack.stages:
        try:
            levels.append(load_level(stage.map))
        except LevelError as error:
            problems += error.problems
        else:
            for warning in (*levels[-1].warnings, *doubts_about(stage, levels[-1])):
                print(f"warning: {warning}")
    _stop_for(problems)
    for path in sorted(set(own_maps_in(folder)) - {stage.map for stage in pack.stages}):
        print(f"warning: {path.name} is left out; to have it in, list it in {PACK_FILE}")
    return levels


def _proofs(pack: Pack, levels: list[Level], folder: Path) -> dict[str, bytes]:
    routes, problems = {}, []
    for stage, level in zip(pack.stages, levels, strict=True):
        proof, faults = proof_of(stage, level, in_prose=True)
        problems += faults
        if proof:
            print(f"{stage.title}: ok; it is won in {clock_time(len(proof.controls))}")
            # Its whole path would tell a stranger the maker's name.
            named = replace(proof, level=stage.map.name)
            routes[stage.route.relative_to(folder).as_posix()] = replay_bytes(named)
    _stop_for(problems)
    return routes


def _stop_for(problems: list[str]) -> None:
    for problem in problems:
        print(f"problem: {problem}")
    if problems:
        raise CommandError("nothing was written; mend the problems above")
