"""`soapknights preview`: a map as Tiled draws it."""

from pathlib import Path

from soapknights.commands import CommandError
from soapknights.commands.common import save_picture
from soapknights.packs import shipped
from soapknights.tiled import MapError, read_map
from soapknights.view.scenery import preview


def run(source: str, picture: Path) -> int:
    stage = shipped().stage(source)
    try:
        save_picture(preview(read_map(stage.map if stage else Path(source))), picture)
    except MapError as error:
        raise CommandError(str(error)) from None
    return 0
