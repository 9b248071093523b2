import pytest

from soapknights.packs import PackError
from soapknights.packs.exchanges import Line, Moment
from tests.packs.test_reading import HEAD, LEVEL, read


def test_a_line_needs_only_a_speaker_and_words(tmp_path):
    text = """after = []
    [[levels.before]]
    speaker = "queen_of_mud"
    words = '''100% {mud},
        été'''
    [[levels.before]]
    speaker = "baker"
    name = "Uncle Bob"
    mood = "cross"
    words = "No."
    """
    (stage,) = read(tmp_path, HEAD + LEVEL + text).stages
    assert stage.exchanges == {
        Moment.BEFORE: (
            Line("queen_of_mud", "smug", "100% {mud}, été", "queen of mud"),
            Line("baker", "cross", "No.", "Uncle Bob"),
        )
    }


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('before = "Hello"', "its before must be a list"),
        ('before = ["Hello"]', "before line 1: write it as"),
        ('after = [{words = "Hi"}]', "after line 1: it has no speaker"),
        ('after = [{speaker = "../wall", words = "Hi"}]', "no speaker '../wall'; use.* duck"),
        (
            'after = [{speaker = "duck", words = "Hi"}, {speaker = "duck"}]',
            "line 2: it has no words",
        ),
        ('after = [{speaker = "duck", mood = "plain_talk", words = "Hi"}]', "no mood.* stern"),
        ('after = [{speaker = "duck", word = "Hi"}]', "did you mean words"),
        ('after = [{speaker = "duck", words = " "}]', "its words are empty"),
        (f'after = [{{speaker = "duck", words = "{"a" * 121}"}}]', "over 120 characters"),
        (f'after = [{{speaker = "duck", words = "Hi", name = "{"a" * 25}"}}]', "name is over 24"),
        ('entrance = [{speaker = "duck", words = "Hi"}]', "only a boss has entrance"),
    ],
)
def test_a_mistake_is_named_with_its_place(tmp_path, text, words):
    with pytest.raises(PackError, match=rf"^[^\n]*pack\.toml: level 'one': [^\n]*{words}[^\n]*$"):
        read(tmp_path, HEAD + LEVEL + text)
