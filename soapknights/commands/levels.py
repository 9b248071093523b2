"""`soapknights levels`: the shipped levels, or a pack's, in order."""

import json
from pathlib import Path

from soapknights.commands import CommandError
from soapknights.commands.common import pack_named
from soapknights.packs import Pack, PackError, shipped


def run(path: Path | None, as_json: bool) -> int:
    if path is None:
        _list(shipped(), as_json)
        return 0
    try:
        with pack_named(path) as pack:
            _list(pack, as_json)
    except PackError as error:
        raise CommandError(str(error)) from None
    return 0


def _list(pack: Pack, as_json: bool) -> None:
    width = max(len(stage.id) for stage in pack.stages)
    for land in pack.lands:
        if not as_json:
            print(land.title)
        for stage in land.stages:
            if as_json:
                keys = ("pack", "land", "id", "title", "kind")
                print(json.dumps({key: getattr(stage, key) for key in keys}))
            else:
                print(f"  {stage.id:{width}}  {stage.kind:6}  {stage.title}")
