"""Keys by position, and what is printed on them in the player's layout."""

from functools import cache

import pygame

from soapknights.language import N_, _

_NAMES = {
    code: name.removeprefix("KSCAN_").lower()
    for name, code in sorted(vars(pygame).items(), key=lambda item: len(item[0]))
    if name.startswith("KSCAN_")
}
_CODES = {name: code for code, name in _NAMES.items()}
_SCANCODES = 512
_UNPRINTED = 1 << 30  # SDL's key code for a key with no letter is its scancode plus this
# Latin with its accents, Greek, Cyrillic, Hebrew, Arabic and Thai.
_LETTERS = (*range(8, 0x180), *range(0x370, 0x700), *range(0xE00, 0xE80))
_SHORT = {
    "left": "←", "right": "→", "up": "↑", "down": "↓",
    # Translators: these are keys. Write what your keyboards have on them, in 12 letters or fewer.
    "return": N_("ENTER"), "escape": N_("ESC"), "delete": N_("DEL"), "space": N_("SPACE"),
    "lshift": N_("LEFT SHIFT"), "rshift": N_("RIGHT SHIFT"), "tab": N_("TAB"),
    "lctrl": N_("LEFT CTRL"), "rctrl": N_("RIGHT CTRL"), "lalt": N_("LEFT ALT"),
    "ralt": N_("RIGHT ALT"), "backspace": N_("BACKSPACE"), "capslock": N_("CAPS LOCK"),
    "pageup": N_("PAGE UP"), "pagedown": N_("PAGE DOWN"), "insert": N_("INSERT"),
    # Translators: a key.
    "home": N_("HOME"),
    # Translators: a key.
    "end": N_("END"),
}  # fmt: skip
_SPECKS = {",": N_("COMMA"), ".": N_("DOT")}  # a pixel or two would pass for an empty slot
# Shift makes no chord, and nor does an AltGr that SDL knows for one.
_MODIFIERS = {
    "lctrl": pygame.KMOD_LCTRL, "lalt": pygame.KMOD_LALT, "lgui": pygame.KMOD_LGUI,
    "rctrl": pygame.KMOD_RCTRL, "ralt": pygame.KMOD_RALT, "rgui": pygame.KMOD_RGUI,
}  # fmt: skip


def key_name(event: pygame.Event) -> str:
    # An event posted by a program may carry only its key code.
    code = getattr(event, "scancode", 0) or _scancode_of(getattr(event, "key", 0))
    return _NAMES.get(code, f"code{code}")


def chorded_with(event: pygame.Event) -> set[str]:
    """The Alt, Ctrl and system keys that were held as some other key went down, as controls."""
    if event.type != pygame.KEYDOWN or key_name(event) in _MODIFIERS:
        return set()
    return {f"key:{name}" for name, bit in _MODIFIERS.items() if getattr(event, "mod", 0) & bit}


def key_label(name: str) -> str:
    if name in _SHORT:
        return _(_SHORT[name])
    code = _CODES.get(name, 0) if pygame.display.get_init() else 0  # No display, no layout.
    label = pygame.key.name(layout().get(code, code | _UNPRINTED), use_compat=False) if code else ""
    if (on_keypad := label.removeprefix("Keypad ")) != label:
        # Translators: a key of the number pad, such as 0.
        return _("KEYPAD {key}").format(key=_("ENTER") if name == "kp_enter" else on_keypad)
    label = _(_SPECKS[label]) if label in _SPECKS else label or name
    return label.upper() if len(label.upper()) == len(label) else label  # ß has no capital


@cache
def layout() -> dict[int, int]:
    """The key code at each scancode. Clear its cache when the layout changes."""
    return {_scancode_of(key): key for key in reversed(_LETTERS)}


def _scancode_of(key: int) -> int:
    # pygame offers no such function, but this wrapper looks up its items that way.
    return int(_identity()[key])


@cache
def _identity() -> pygame.key.ScancodeWrapper:
    return pygame.key.ScancodeWrapper(range(_SCANCODES))  # type: ignore[arg-type]
