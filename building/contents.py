"""What of the game goes into a build."""

import tomllib

from building import CONSOLE, ROOT, WINDOWED
from languages.catalogues import compile_all
from soapknights import __version__, language

# Reached only by imports that are optional, or that the game never runs.
LEFT_OUT = (
    *("assets", "numpy", "PIL", "soundfile"),
    *("pkg_resources", "setuptools", "tkinter", "unittest", "pydoc", "pdb"),
    *("_hashlib", "_ssl", "ssl", "_sqlite3", "sqlite3", "_uuid", "_wmi", "readline", "curses"),
)


def modules() -> list[str]:
    """All of them, as no import names the commands, classes, painters and terminal modes."""
    files = (path.relative_to(ROOT) for path in (ROOT / "soapknights").rglob("*.py"))
    names = (".".join(path.with_suffix("").parts) for path in files if path.stem != "__main__")
    return sorted(name.removesuffix(".__init__") for name in names)


def data() -> list[tuple[str, str]]:
    """Each folder, and its place in the build: the same as in the wheel."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    folders = project["tool"]["hatch"]["build"]["targets"]["wheel"]["force-include"]
    return [(str(ROOT / source), place) for source, place in folders.items()]


def catalogues() -> list[tuple[str, str]]:
    """Each one, freshly compiled, and its folder in the build."""
    compile_all()
    place = language.CATALOGUES.relative_to(ROOT).as_posix()
    return [(str(path), place) for path in sorted(language.CATALOGUES.glob("*.mo"))]


def readme() -> str:
    return f"""\
Soap Knights {__version__}

Unpack this whole folder, then open "{WINDOWED}" to play.

To make levels, or to play in a terminal, open one in this folder and run:

    ./{CONSOLE} --help    (in Windows' Command Prompt: {CONSOLE} --help)

Your progress is kept outside this folder, so a newer version can replace it.
The libraries' licences are in the folder "licences".
"""
