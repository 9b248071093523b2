"""Figures with their units, each in its colour, to be put into sentences."""

from soapknights.battle.choices import Run, Tone
from soapknights.language import _, ngettext


def damage(count: int) -> Run:
    # Translators: goes into sentences as {damage}, as what is dealt or taken.
    return ngettext("{count} damage", "{count} damage", count).format(count=count), Tone.DAMAGE


def health(count: int) -> Run:
    # Translators: health points, in two letters. It goes into sentences as {health}.
    return _("{count} HP").format(count=count), Tone.HEALING


def mana(count: int | str) -> Run:
    # Translators: mana points, in two letters. It goes into sentences as {mana}.
    return _("{count} MP").format(count=count), Tone.MANA


def coins(count: int) -> Run:
    # Translators: goes into sentences as {coins}, always as the object: what is found or paid.
    return ngettext("{count} coin", "{count} coins", count).format(count=count), Tone.TREASURE


def percent(share: float) -> int:
    """Without its sign, which each language spaces in its own way."""
    return round(100 * share)
