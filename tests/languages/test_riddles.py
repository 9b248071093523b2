"""Each language has riddles of its own, and its own ways of typing an answer."""

from gettext import NullTranslations

import pytest

from languages import catalogues
from soapknights import language
from soapknights.quest import guessing
from soapknights.quest.riddles import RIDDLES


class Catalogue(NullTranslations):
    def __init__(self, words):
        super().__init__()
        self._words = words

    def gettext(self, message):
        return self._words.get(message) or message


@pytest.mark.parametrize(
    ("answers", "right", "wrong"),
    [
        ("Праска, залізко", ["ПРАСКИ", "це гаряча праска", "праскв", "залізко"], ["краска"]),
        ("М'яч", ["м\u2019яч", "м\u02bcяч", "мяч"], ["меч", "не м'яч"]),  # noqa: RUF001
        ("Чайник", ["чаиник"], ["чайка", "iron"]),
        ("Éponge, œuf", ["l'eponge", "c\u2019est l\u2019éponge", "oeuf"], ["l'", "eponte"]),
        ("Bügeleisen, Öl, Fuß", ["bugeleisen", "Oel", "ol", "FUSS"], ["Eisen"]),
        ("Botão", ["botoes", "Botões"], ["botins"]),
    ],
)
def test_answers_are_read_by_the_catalogues_rules(answers, right, wrong, monkeypatch):
    _question, english, _hint, _decoys, describers = RIDDLES["iron"].messages
    words = {
        english: answers,
        describers: "гаряча",
        guessing._FILLER: "це c'est l'",
        guessing._NEIGHBOURS: "éponte",
        guessing._PLURALS: "ки=ка ões=ão",
    }
    monkeypatch.setattr(language, "_catalogue", Catalogue(words))
    riddle = RIDDLES["iron"].translated()
    assert list(filter(riddle.is_answered_by, [*right, *wrong])) == right


@pytest.mark.slow
@pytest.mark.parametrize("path", catalogues.translations(), ids=lambda path: path.stem)
def test_a_languages_riddles_are_fair(path, monkeypatch):
    words = {message.id: message.string for message in catalogues.read(path) if not message.context}
    monkeypatch.setattr(language, "_catalogue", Catalogue(words))
    riddles = [each.translated() for each in RIDDLES.values()]
    faults = []
    for riddle in riddles:
        assert len(riddle.decoys) == 3 and all(map(riddle.is_answered_by, riddle.answers))
        others = [each.answers[0] for each in riddles if each != riddle]
        wrong = (*riddle.decoys, *others, *riddle.question.split(), *riddle.hint.split())
        faults += [(riddle.answers[0], typed) for typed in wrong if riddle.is_answered_by(typed)]
    assert faults == []
