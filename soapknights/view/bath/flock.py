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


def flock_of(pack: Pack, progress: Progress) -> Iterator[Duck]:
    cast = tomllib.loads((paths.ASSETS / "ui/bath/ducks.toml").read_text(encoding="utf-8"))
    for stage in pack.stages:
        records = (progress.record(stage.name, assisted) for assisted in (False, True))
        found = {duck for record in records if record for duck in record.ducks}
        listed = dict(enumerate(cast.get(stage.land, {}).get(key_of(stage), ())))
        for number in range(stage.ducks):
            yield Duck(stage, number in found, **listed.get(number, {}))
