"""The template is current, and every language is whole. `python -m languages` mends the first."""

import pytest
from babel.messages.catalog import Catalog

from languages import TEMPLATE, catalogues
from languages.faults import faults
from languages.template import gather
from soapknights import language, letters


def strings(catalogue):
    return {(message.context, message.id) for message in catalogue if message.id}


def test_the_template_is_not_stale():
    assert strings(catalogues.read(TEMPLATE)) == strings(gather())


def test_every_catalogue_is_offered():
    assert language.codes() == ["en", *(path.stem for path in catalogues.translations())]
    assert {"de", "es", "fr", "pt_BR", "uk"} <= set(language.codes())


@pytest.mark.parametrize("path", catalogues.translations(), ids=lambda path: path.stem)
def test_a_language_has_every_string_and_placeholder_and_can_be_drawn(path):
    translation = catalogues.read(path)
    assert list(faults(translation, catalogues.read(TEMPLATE))) == []
    assert letters.undrawable("".join("".join(each.string) for each in translation)) == ""


@pytest.mark.parametrize(
    ("english", "given", "fault"),
    [
        ("Hello, {name}.", "", "is not translated"),
        ("Hello, {name}.", "Hallo, {Name}.", "other placeholders"),
        ("Hello, {name}.", "Hallo, {name}. {", "other placeholders"),
        ("Hello, {name}.", "Hallo.", "other placeholders"),
        (("{n} duck", "{n} ducks"), ("{n} Ente", ""), "is not translated"),
        (("{n} duck", "{n} ducks"), ("eine Ente", "{n} Enten"), "other placeholders"),
        (("{n} duck", "{n} ducks"), ("{n} Ente",), "needs 2 plural forms"),
    ],
)
def test_a_fault_is_found(english, given, fault):
    template, translation = Catalog(), Catalog(locale="de")
    template.add(english)
    translation.add(english, given)
    (found,) = faults(translation, template)
    assert fault in found
