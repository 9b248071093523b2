"""Every duck in the game, and who it is."""

import tomllib
from collections.abc import Iterator
from dataclasses import dataclass

from soapknights import paths
from soapknights.language import N_
from soapknights.packs import Pack, Stage
from soapknights.storage.progress import Progress
from soapknights.view.river.chart import key_of


@dataclass(frozen=True)
class Duck:
    """One that ui/bath/ducks.toml does not list is plain and yellow."""

    stage: Stage
    found: bool
    name: str = N_("Duck")
    rubber: str = "yellow"
    outfit: str = ""
    says: str = N_("A duck of few words.")
    hint: str = ""
    id: int | None = None  # its object's, in the map


def flock_of(pack: Pack, progress: Progress) -> Iterator[Duck]:
    cast = tomllib.loads((paths.ASSETS / "ui/bath/ducks.toml").read_text(encoding="utf-8"))
    for stage in pack.stages:
        found = {duck for record in progress.records(stage.name).values() for duck in record.ducks}
        listed = dict(enumerate(cast.get(stage.land, {}).get(key_of(stage), ())))
        # Those with no id stand for whichever others have been found.
        others = list(found - {duck.get("id") for duck in listed.values()})
        for duck in (listed.get(number, {}) for number in range(stage.ducks)):
            duck_id = duck["id"] if "id" in duck else others.pop() if others else None
            yield Duck(stage, duck_id in found, **duck)
