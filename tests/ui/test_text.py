import pygame
import pytest

from soapknights.devices import images
from soapknights.ui import colours, panels, text

FONTS = (text.SMALL, text.BOLD, text.LARGE)


def look_of(font, words):
    canvas = images.opaque((60, 30))
    text.Style(font, colours.WHITE).draw(canvas, words, 4, 6)
    return pygame.image.tobytes(canvas, "RGB")


@pytest.mark.parametrize("font", FONTS, ids=lambda font: font.name)
def test_every_printable_character_has_a_glyph(font):
    box, nothing = look_of(font, "\U0001f986"), look_of(font, " ")
    assert box != nothing
    for code in range(33, 127):
        assert look_of(font, chr(code)) not in (box, nothing)


@pytest.mark.parametrize("letter", "łЂλø")
def test_other_alphabets_are_borrowed_rather_than_boxed(letter):
    assert look_of(text.SMALL, letter) not in (look_of(text.SMALL, each) for each in "\0 ")


@pytest.mark.parametrize("font", FONTS, ids=lambda font: font.name)
def test_the_letters_of_every_language_are_the_fonts_own_and_are_unlike(font):
    own = images.sheet(f"ui/font_{font.name}").clips
    for alphabet in ("aáàâãäcçeéèêëiíîïnñoóôõöœuúùûüyÿ", "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя"):
        letters = alphabet + alphabet.upper() + "ß¡¿«»„"
        assert set(letters) <= own.keys()
        assert len({look_of(font, letter) for letter in letters}) == len(letters)


def test_a_no_break_space_is_not_wrapped_at():
    assert text.SMALL.wrap("du savon\u00a0!", text.SMALL.width("du savon")) == [
        "du",
        "savon\u00a0!",
    ]


def test_what_no_font_has_is_a_box():
    assert look_of(text.SMALL, "石") == look_of(text.SMALL, "\0")


def test_long_text_wraps_and_is_cut_to_fit():
    lines = text.SMALL.wrap(f"wash behind the ears {'x' * 90}", 80)
    assert all(text.SMALL.width(line) <= 80 for line in lines)
    assert "".join(lines).replace(" ", "") == f"washbehindtheears{'x' * 90}"
    assert text.SMALL.fit("x" * 90, 50).endswith("…")
    assert text.SMALL.fit("soap", 50) == "soap"


@pytest.mark.parametrize(
    "message", ["{", "{0.__class__} %s {jump", "\n\n", "x" * 9999, "a\n" * 999]
)
def test_any_sign_stays_text_and_fits_the_screen(message):
    assert pygame.Rect(0, 0, 300, 200).contains(
        panels.speech(message, {"jump": "SPACE"}).get_rect()
    )


def test_a_sign_shows_the_key_that_is_bound():
    short, long = (panels.speech("Press {jump}", {"jump": key}) for key in ("A", "SPACE"))
    assert long.width - short.width == panels.key_width("SPACE") - panels.key_width("A")


@pytest.mark.parametrize(("ticks", "shown"), [(0, "0:00.00"), (90, "0:01.50"), (3661, "1:01.01")])
def test_times_are_shown_in_hundredths(ticks, shown):
    assert text.clock_time(ticks) == shown
