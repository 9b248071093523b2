"""What PyInstaller is to make: two programs that share one set of libraries."""

import re
import sys
from pathlib import Path
from typing import Any

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis

from building import CONSOLE, HERE, ROOT, WINDOWED, contents, icons, notices
from soapknights import __version__

_SCRIPTS = {CONSOLE: HERE / "console.py", WINDOWED: HERE / "windowed.py"}
# The player's graphics driver may need newer ones than the builder's, and every system has them.
_THE_SYSTEMS_OWN = re.compile(r"(libstdc\+\+|libgcc_s|api-ms-win-|ucrtbase).*", re.IGNORECASE)


def freeze(workpath: str) -> None:
    work = Path(workpath)
    found = Analysis(
        [str(script) for script in _SCRIPTS.values()],
        pathex=[str(ROOT)],
        datas=[*contents.data(), *contents.catalogues()],
        hiddenimports=contents.modules(),
        excludes=list(contents.LEFT_OUT),
    )
    if missing := set(contents.modules()) - {name for name, *_ in found.pure}:
        raise SystemExit(f"PyInstaller did not collect {', '.join(sorted(missing))}")
    binaries = [each for each in found.binaries if not _THE_SYSTEMS_OWN.fullmatch(each[0])]
    libraries = [Path(name).name for name, _source, kind in binaries if kind == "BINARY"]
    if lacking := notices.write(work / "licences", libraries):
        print(f"Named with no licence text: {', '.join(lacking)}")
    for suffix, icon in (("png", icons.png(256)), ("ico", icons.ico()), ("icns", icons.icns())):
        (work / f"icon.{suffix}").write_bytes(icon)

    archive = PYZ(found.pure)
    programs = [_program(name, archive, found.scripts, work) for name in _SCRIPTS]
    folder = COLLECT(*programs, binaries, found.datas, name=CONSOLE)
    if sys.platform == "darwin":
        from PyInstaller.building.osx import BUNDLE

        BUNDLE(
            folder,
            name=f"{WINDOWED}.app",
            icon=str(work / "icon.icns"),
            version=__version__,
            bundle_identifier=CONSOLE,
            info_plist={"CFBundleExecutable": WINDOWED, "LSBackgroundOnly": False},
        )


def _program(name: str, archive: Any, scripts: list[tuple[str, str, str]], work: Path) -> Any:
    others = {script.stem for program, script in _SCRIPTS.items() if program != name}
    dress: dict[str, Any] = {}
    if sys.platform == "win32":
        dress = {"icon": str(work / "icon.ico"), "version": _version_resource(name)}
    return EXE(
        archive,
        [each for each in scripts if each[0] not in others],
        name=name,
        console=name == CONSOLE,
        exclude_binaries=True,
        **dress,
    )


def _version_resource(name: str) -> Any:
    """What Explorer shows under Properties, and the Task Manager as its name."""
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, re.findall(r"\d+", __version__)[:3]), 0)
    fields = {
        "FileDescription": WINDOWED,
        "FileVersion": __version__,
        "OriginalFilename": f"{name}.exe",
        "ProductName": WINDOWED,
        "ProductVersion": __version__,
    }
    english = info.StringTable("040904B0", [info.StringStruct(*each) for each in fields.items()])
    translations = info.VarFileInfo([info.VarStruct("Translation", [0x0409, 0x04B0])])
    return info.VSVersionInfo(
        info.FixedFileInfo(numbers, numbers), [info.StringFileInfo([english]), translations]
    )
