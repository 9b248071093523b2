"""Plainly easy and plainly hard maps."""

from soapknights.autopilot import solve
from soapknights.rating import rate
from tests.scenes_in_text import open_air


def gaps(*widths, between=10):
    floor = "#" * 10 + "".join("." * width + "#" * between for width in widths) + "####"
    return open_air(".K".ljust(len(floor) - 2, ".") + "E.\n" + floor)


def field(enemies):
    row = ".K" + "." * 14 + enemies + "." * 8 + "E."
    return open_air("\n".join(["." * len(row)] * 8 + [row, "#" * len(row)]))


def rated(scene, tries=1):
    return rate(scene, solve(scene).controls, tries=tries)
