"""Whether a stream shows colours. Windows' console does so only when asked."""

import sys
from typing import TextIO

if sys.platform == "win32":
    import ctypes
    import msvcrt
    from ctypes import wintypes

    _ESCAPE_CODES = 0x1 | 0x4  # ENABLE_PROCESSED_OUTPUT, ENABLE_VIRTUAL_TERMINAL_PROCESSING

    def switch_on(stream: TextIO) -> bool:
        """False if it is no console, or one too old to know the codes."""
        try:
            console = wintypes.HANDLE(msvcrt.get_osfhandle(stream.fileno()))
        except OSError:
            return False
        kernel, mode = ctypes.windll.kernel32, wintypes.DWORD()
        return bool(
            kernel.GetConsoleMode(console, ctypes.byref(mode))
            and kernel.SetConsoleMode(console, mode.value | _ESCAPE_CODES)
        )

else:

    def switch_on(stream: TextIO) -> bool:
        return stream.isatty()
