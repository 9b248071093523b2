"""A build's `licences` folder: the texts, and an index of which covers each native library."""

import re
import shutil
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

from building import HERE

# PyInstaller is among them because it supplies the programs' first few instructions.
PACKAGES = ("pygame-ce", "PyTMX", "filelock", "polib", "backports.zstd", "pyinstaller")
# pygame-ce's wheel has no texts for the libraries inside it, so they are kept here.
KEPT = HERE / "licences"

_LICENCE = re.compile(r"(LICEN[CS]E|COPYING|LGPL).*")
_LIBRARY = re.compile(r"(?:lib)?([a-z][a-z0-9_]*).*\.(?:dll|dylib|so)(?:\.[\d.]+)?")
# The libraries whose names do not begin with that of their text.
_OTHERWISE = {
    "asound": "alsa",
    "bz2": "bzip2",
    "ogg": "ogg-vorbis",
    "sharpyuv": "webp",
    "vorbis": "ogg-vorbis",
    "z": "zlib",
}
_PREFACE = """\
This folder has the licences of what Soap Knights is built with.

pygame-ce, PyTMX and some of the libraries below are under the GNU LGPL, whose texts are
pygame-ce-LGPL.txt (2.1) and PyTMX-LICENSE.txt (3). None is changed. pygame's font, freesansbold,
is under the GNU GPL. Each package's source is at https://pypi.org under the name and version
below, and pygame-ce's says where its libraries' sources are.
"""


def write(folder: Path, binaries: Iterable[str], packages: Iterable[str] = PACKAGES) -> list[str]:
    """Returns the native libraries that it has no text for. The index names those too."""
    shutil.copytree(KEPT, folder)
    shutil.copyfile(_pythons_licence(), folder / "python.txt")
    lines = [_PREFACE, f"Python {sys.version.split()[0]}: python.txt"]
    for package in _installed(packages):
        lines.append(f"{package.name} {package.version}: {', '.join(_copy(package, folder))}")
    texts = [path.stem for path in folder.iterdir()]
    libraries = sorted({name for each in binaries if _LIBRARY.fullmatch(name := each.lower())})
    found = {name: _text_for(name, texts) for name in libraries}
    lines += ["", *(f"{name}: {text}.txt" for name, text in found.items() if text)]
    if lacking := [name for name, text in found.items() if not text]:
        lines += ["", "These came with the system or with Python, and have no text here:", *lacking]
    (folder / "README.txt").write_text("\n".join(lines) + "\n", "utf-8")
    return lacking


def _text_for(library: str, texts: list[str]) -> str | None:
    name = _LIBRARY.sub(r"\1", library)
    beginnings = {text: text for text in texts} | _OTHERWISE
    # One letter begins too many names, so it must be the whole of one.
    fitting = [each for each in beginnings if name == each or (each[1:] and name.startswith(each))]
    return beginnings[max(fitting, key=len)] if fitting else None


def _installed(packages: Iterable[str]) -> Iterator[metadata.Distribution]:
    for name in packages:
        if name != "backports.zstd" or sys.version_info < (3, 14):
            yield metadata.distribution(name)


def _copy(package: metadata.Distribution, folder: Path) -> list[str]:
    texts = {
        f"{package.name}-{file.name.removesuffix('.txt')}.txt": file
        for file in package.files or ()
        if _LICENCE.fullmatch(file.name)
    }
    if not texts:
        raise SystemExit(f"{package.name} is installed without its licence")
    for name, file in texts.items():
        (folder / name).write_bytes(file.read_binary())
    return list(texts)


def _pythons_licence() -> Path:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for name in ("LICENSE.txt", "LICENSE_PYTHON.txt"):
            if (path := Path(folder, name)).is_file():
                return path
    raise SystemExit("this Python is installed without its licence")
