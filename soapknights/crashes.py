"""The report of an unexpected error."""

import platform
import sys
import tempfile
import time
import traceback
from collections.abc import Sequence
from pathlib import Path

import pygame

from soapknights import __version__
from soapknights.language import N_, _
from soapknights.scenes.stacked import Stacked
from soapknights.storage import files


def write_report(error: Exception, folder: Path, scenes: Sequence[Stacked]) -> str:
    """Write the report, with the run that led to it. Says where: in English on stderr too."""
    versions = (
        f"Soap Knights {__version__}, Python {platform.python_version()}, "
        f"pygame-ce {pygame.__version__}, {platform.platform()}"
    )
    report = f"{versions}\nScenes: {', '.join(type(scene).__name__ for scene in scenes)}\n\n"
    report += "".join(traceback.format_exception(error))
    for place in (folder / "crashes", Path(tempfile.gettempdir())):
        try:
            path = files.unused_path(place, time.strftime("soapknights-%Y-%m-%d"), ".txt")
            run = _save_run(scenes, path.with_suffix(".replay"))
            files.write_atomically(path, (report + run).encode(errors="replace"))
        except OSError:
            continue
        where, saved = N_("A report is in {path}"), str(path)
        break
    else:
        where, saved = N_("No report could be saved; it has been printed instead."), ""
        print(report, file=sys.stderr)
    print(f"soapknights: unexpected error ({error!r}). {where.format(path=saved)}", file=sys.stderr)
    return _(where).format(path=saved)


def _save_run(scenes: Sequence[Stacked], path: Path) -> str:
    from soapknights.storage.replays import save_replay

    try:
        replay = next(filter(None, (scene.replay_so_far() for scene in reversed(scenes))), None)
        if replay is None:
            return ""
        save_replay(replay, path)
    except Exception as error:  # The world may be in any state, and the report matters more.
        return f"\nThe run could not be saved: {error!r}\n"
    return f"\nThe run that led to it is in {path.name}\n"
