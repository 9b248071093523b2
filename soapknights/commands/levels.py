"""`soapknights levels`: the shipped levels, in order."""

import json

from soapknights.packs import shipped


def run(as_json: bool) -> int:
    pack = shipped()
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
    return 0
