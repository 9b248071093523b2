"""`soapknights preview`: a map as Tiled draws it."""

from pathlib import Path

from soapknights.commands import CommandError
from soapknights.commands.common import save_picture
from soapknights.loading import CAMPAIGN, load_level, source_files
from soapknights.tiled import MapError, read_map
from soapknights.view.scenery import preview


def run(source: str, picture: Path) -> int:
    try:
        path = source_files(load_level(source))[0] if source in CAMPAIGN else Path(source)
        save_picture(preview(read_map(path)), picture)
    except MapError as error:
        raise CommandError(str(error)) from None
    return 0
