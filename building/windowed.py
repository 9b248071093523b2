"""The program to double-click. It has no console, so what it has to say goes in a message box."""

import io
import sys
import textwrap
import traceback
from contextlib import redirect_stderr, redirect_stdout

from soapknights import cli

_LINES, _COLUMNS = 24, 100  # as many as fit on any screen


def main() -> int:
    output, errors = io.StringIO(), io.StringIO()
    with redirect_stdout(output), redirect_stderr(errors):
        try:
            status = cli.main()
        except SystemExit as leaving:  # argparse's way
            status = 2 if leaving.code else 0
        except Exception:
            status = 1
            print("Soap Knights cannot go on, because of an unexpected error.\n", file=errors)
            traceback.print_exc(limit=-4, chain=False)
    if said := output.getvalue() + (errors.getvalue() if status else ""):
        lines = said.splitlines()[-_LINES:]
        if sys.platform == "linux":  # The other systems' boxes wrap by themselves.
            lines = [textwrap.fill(line, _COLUMNS) for line in lines]
        _tell("\n".join(lines), failed=status != 0)
    return status


def _tell(words: str, failed: bool) -> None:
    words = words.encode(errors="replace").decode()  # A path may not be Unicode.
    try:
        import pygame

        pygame.display.message_box("Soap Knights", words, "error" if failed else "info")
    except Exception:
        # On Windows and macOS, PyInstaller shows this in a box of its own.
        raise RuntimeError(words) from None


if __name__ == "__main__":
    sys.exit(main())
