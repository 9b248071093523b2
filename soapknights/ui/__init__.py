"""Fonts, panels and menus: one widget set for keyboard, mouse and gamepad."""
