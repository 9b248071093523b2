"""Sprite sheets, as the game cuts and tints them."""

import pygame
import pytest

from soapknights.devices.images import Tint, sprites


def outline(frame):
    mask = pygame.mask.from_surface(frame.image)
    width, height = mask.get_size()
    return [mask.get_at((x, y)) for x in range(width) for y in range(height)]


@pytest.mark.parametrize("tint", [Tint.PALE, Tint.WHITE, Tint.GHOST])
def test_a_tint_changes_a_sprites_colours_and_not_its_shape(tint):
    clip = sprites("Leaper")["death"]
    plain, tinted = clip.frame(), clip.frame(tint=tint)
    assert not all(outline(plain))
    assert outline(tinted) == outline(plain)
    middle = plain.image.get_rect().center
    assert tinted.image.get_at(middle) != plain.image.get_at(middle)
