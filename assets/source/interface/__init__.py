"""Fonts, widgets and the window icon."""

from assets.source.interface import fonts, frames, icons, pointers, portraits
from assets.source.kit.output import save, save_sheet


def build() -> None:
    for name, glyphs in fonts.fonts().items():
        save_sheet(f"ui/font_{name}", glyphs)
    save_sheet("ui/widgets", frames.clips() | pointers.clips() | icons.clips() | portraits.clips())
    save(portraits.window_icon(), "ui/icon")
