"""`python -m building`: a folder and its archive, for the system that this runs on."""

import argparse
import platform
import shutil
import sys
import tempfile
from pathlib import Path

import PyInstaller.__main__

from building import CONSOLE, HERE, ROOT, WINDOWED, contents
from soapknights import __version__

_SYSTEMS = {"win32": "windows", "darwin": "macos"}
_MACHINES = {"amd64": "x86_64", "aarch64": "arm64"}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m building", description=__doc__)
    parser.add_argument("output", nargs="?", type=Path, default=ROOT / "dist", metavar="FOLDER")
    folder = parser.parse_args().output.resolve() / _name()
    if folder.exists():
        shutil.rmtree(folder)
    with tempfile.TemporaryDirectory() as scratch:
        _build(folder, Path(scratch))
    # A zip would lose the links and the permissions that the other systems need.
    kind = "zip" if sys.platform == "win32" else "gztar"
    print(shutil.make_archive(str(folder), kind, folder.parent, folder.name))


def _name() -> str:
    system, machine = _SYSTEMS.get(sys.platform, sys.platform), platform.machine().lower()
    return f"soapknights-{__version__}-{system}-{_MACHINES.get(machine, machine)}"


def _build(folder: Path, scratch: Path) -> None:
    made, work = scratch / "made", scratch / "work"
    options = ["--distpath", str(made), "--workpath", str(work), "--log-level", "WARN"]
    PyInstaller.__main__.run([str(HERE / "soapknights.spec"), *options])
    if sys.platform == "darwin":
        folder.mkdir(parents=True)
        shutil.move(made / f"{WINDOWED}.app", folder)
        (folder / CONSOLE).symlink_to(f"{WINDOWED}.app/Contents/MacOS/{CONSOLE}")
    else:
        folder.parent.mkdir(parents=True, exist_ok=True)
        shutil.move(made / CONSOLE, folder)
    shutil.move(work / "soapknights" / "licences", folder)
    shutil.copy(work / "soapknights" / "icon.png", folder)
    (folder / "README.txt").write_text(contents.readme(), "utf-8")


if __name__ == "__main__":
    main()
