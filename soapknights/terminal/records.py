"""The same stored results that the window keeps."""

from soapknights import paths
from soapknights.storage.arena import ArenaBests
from soapknights.storage.progress import Progress
from soapknights.terminal.console import Console


def arena_bests(console: Console) -> ArenaBests:
    return Progress(paths.user_folder(), console.say).arena
