"""The proofreader catches each kind of fault, and the widgets make room for longer words."""

import pytest
from pygame import Rect

from soapknights.devices import images
from soapknights.language import _
from soapknights.ui import panels, text
from soapknights.ui.menu import Button, column, row
from soapknights.ui.notices import draw_notice
from soapknights.ui.rows import Choice
from tests.languages import pseudo
from tests.languages.proofreader import Flaw, Proofreader

BOX = Rect(100, 100, 90, 18)
LONG = "Wash behind your ears"


@pytest.fixture
def reader(monkeypatch):
    pseudo.speak_it(monkeypatch)
    return Proofreader(monkeypatch)


def say(canvas, words, x=104, y=105):
    text.BODY.draw(canvas, words, x, y)


def on_a_card(canvas, width, x):
    card = images.blank((width, 20))
    say(card, _(LONG), 0, 5)
    canvas.blit(card, (x, 50))


def two_buttons(canvas):
    for box in (BOX, BOX.move(85, 0)):
        Button(_("Go"), print, box).draw(canvas, False, 0)


FLAWED = [
    (Flaw.UNMARKED, lambda on: say(on, "Soap")),
    (Flaw.UNMARKED, lambda on: say(on, _("With {what}").format(what="soap"))),
    (Flaw.UNMARKED, lambda on: on.blit(panels.speech("Soap", {}), (9, 9))),
    (Flaw.CUT_OFF, lambda on: say(on, text.SMALL.fit(_(LONG), 50))),
    (Flaw.CUT_OFF, lambda on: say(on, text.SMALL.wrap(_(LONG), 50)[0])),
    (Flaw.CUT_OFF, lambda on: say(on, _(LONG)[:9])),
    (Flaw.CUT_OFF, lambda on: on_a_card(on, 40, 0)),
    (Flaw.OFF_SCREEN, lambda on: say(on, _(LONG), x=600)),
    (Flaw.OFF_SCREEN, lambda on: on_a_card(on, 200, 600)),
    (Flaw.OVERLAPS, lambda on: (say(on, _(LONG)), say(on, _("Rinse"), x=150))),
    (Flaw.OVERLAPS, two_buttons),
    (Flaw.OUTSIDE, lambda on: (panels.draw_panel(on, BOX), say(on, _(LONG)))),
    (Flaw.COVERED, lambda on: (say(on, _(LONG)), panels.draw_panel(on, BOX))),
]


@pytest.mark.parametrize(("flaw", "draw"), FLAWED)
def test_each_flaw_is_caught_and_no_other(reader, flaw, draw):
    assert {fault.flaw for fault in reader.faults_in(draw)} == {flaw}


def test_a_dropped_line_is_caught_in_a_real_language(monkeypatch):
    reader = Proofreader(monkeypatch, pseudo=False)
    assert reader.faults_in(lambda on: say(on, LONG)) == []
    assert reader.faults_in(lambda on: say(on, text.SMALL.wrap(LONG, 30)[0])) == [
        (Flaw.CUT_OFF, "Wash")
    ]


def test_his_own_words_and_what_is_dimmed_are_let_be(reader):
    def draw(canvas):
        say(canvas, "Behind")
        panels.dim(canvas)
        say(canvas, _("By {author}").format(author="Ada"))

    assert reader.faults_in(draw, own=["Ada"]) == []


def test_the_widgets_make_room(reader):
    def draw(canvas):
        choices = [(_(LONG), print), (_("Rinse"), print)]
        squeezed = Button(_("Rinse again"), print, Rect(9, 9, 80, 18))
        setting = Choice(_(LONG), None, Rect(9, 200, 295, 20), [0], int, print, lambda n: _("On"))
        buttons = [*column(choices, 320, 40, 60), *row(choices, Rect(9, 99, 300, 18), 150)]
        for button in (*buttons, squeezed, setting):
            button.draw(canvas, False, 0)
        panels.draw_hints(canvas, [("A", _(LONG))] * 4)
        draw_notice(canvas, _(LONG * 9), 250)

    assert reader.faults_in(draw) == []
