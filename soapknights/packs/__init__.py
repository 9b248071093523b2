"""Levels in order, as a `pack.toml` lists them: the shipped ones and players' alike."""

from soapknights.packs.finding import pack_at, shipped, stage_of, translator_of
from soapknights.packs.pack import Kind, Land, Pack, Stage
from soapknights.packs.tables import PackError
from soapknights.paths import PACK_FILE

__all__ = [
    "PACK_FILE",
    "Kind",
    "Land",
    "Pack",
    "PackError",
    "Stage",
    "pack_at",
    "shipped",
    "stage_of",
    "translator_of",
]
