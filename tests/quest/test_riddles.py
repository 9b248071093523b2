"""The sphinx's riddles, and what counts as an answer."""

import pytest

from soapknights.battle.choices import Refused
from soapknights.quest import challenges
from soapknights.quest.castle import ROOMS
from soapknights.quest.events import Missed, Solved
from soapknights.quest.riddles import RIDDLES
from soapknights.quest.state import Doing
from tests.quest.shortcuts import do, in_room, told

every_riddle = pytest.mark.parametrize("riddle", RIDDLES.values(), ids=RIDDLES)


def asked(key="soap"):
    quest = in_room("library", riddles={"library": key})
    do(quest, "riddle")
    return quest


def test_there_are_at_least_twelve_riddles():
    assert len({riddle.question for riddle in RIDDLES.values()}) >= 12


@every_riddle
def test_case_spacing_articles_and_plurals_do_not_matter_in_any_synonym(riddle):
    for answer in riddle.answers:
        one = answer.removesuffix("s")
        many = f"{one}es" if one.endswith("sh") else f"{one}s"
        spacings = f"  {answer}\t", answer.replace(" ", ""), " ".join(answer)
        for typed in (answer.upper(), *spacings, f"a {one}", f"An {one}", f"the  {many}!"):
            assert riddle.is_answered_by(typed), typed


@pytest.mark.parametrize(
    ("key", "typed"),
    [
        ("soap", "bars of soap"),
        ("soap", "It's soap."),
        ("soap", "it\u2019s a SO\u00c1P"),
        ("peg", "clothes-pin"),
        ("duck", "You're rubber duckies?"),
        ("sock", "a sock"),
        ("kettle", "I am a tea pot"),
    ],
)
def test_an_answer_may_be_put_naturally(key, typed):
    assert RIDDLES[key].is_answered_by(typed)


@every_riddle
def test_no_decoy_and_no_other_riddles_answer_is_accepted(riddle):
    others = [answer for each in RIDDLES.values() if each != riddle for answer in each.answers]
    right = riddle.answers[0]
    near = right[:3] + "x", right[1:], f"not {right}", f"{right} or {riddle.decoys[0]}"
    for typed in (*riddle.decoys, *others, *near, "", "the", "s", "?", "\x00\U0001f9fc" * 500):
        assert not riddle.is_answered_by(typed), typed


@every_riddle
def test_neither_question_nor_hint_gives_the_answer_away(riddle):
    for word in f"{riddle.question} {riddle.hint}".split():
        assert not riddle.is_answered_by(word)


def test_the_third_miss_brings_a_hint_and_stepping_back_forgets_nothing():
    quest, hint = asked(), RIDDLES["soap"].hint
    for _ in range(2):
        (missed,) = quest.answer("ice")
        assert isinstance(missed, Missed) and hint not in told([missed])
        do(quest, "leave")
        do(quest, "riddle")
    assert hint in told(quest.answer("ice"))
    assert quest.challenge


def test_a_blank_answer_is_no_miss():
    quest = asked()
    assert isinstance(quest.answer("  ")[0], Refused)
    assert not quest.state.misses


def test_the_right_answer_lifts_the_bars_and_wins_the_prize_once():
    quest = asked()
    solved, prize = quest.answer("Soap")
    assert isinstance(solved, Solved) and "Whetstone" in told([prize])
    assert quest.state.doing is Doing.EXPLORING and not quest.obstacle(ROOMS["library"].bars[1])
    assert isinstance(quest.answer("Soap")[0], Refused)


@pytest.mark.parametrize("key", RIDDLES)
def test_a_gamepad_gets_four_choices_of_which_one_is_right(key):
    guesses = [choice for choice in asked(key).choices() if choice.verb == "guess"]
    results = [type(asked(key).take(guess)[0]) for guess in guesses]
    assert (results.count(Solved), results.count(Missed)) == (1, 3)


def test_each_sphinx_asks_another_riddle_and_the_seed_settles_which():
    sphinxes = [
        room.id for room in ROOMS.values() if room.challenge and room.challenge.kind == "riddle"
    ]
    heard, places = set(), set()
    for seed in range(30):
        state = in_room("library", seed=seed).state
        for state.place in sphinxes:
            challenges.pose_riddle(state)
        assert len(set(state.riddles.values())) == len(sphinxes)
        heard.update(state.riddles.values())
        guesses = [guess.label for guess in challenges.guesses(state)]
        places.add(guesses.index(challenges.riddle_of(state).answers[0]))
    assert heard == set(RIDDLES)
    assert places == {0, 1, 2, 3}


@pytest.mark.parametrize(
    ("key", "typed"),
    [
        ("bucket", "water bucket"),
        ("bucket", "a big wooden bucket"),
        ("duck", "yellow rubber duck"),
        ("duck", "ruber duck"),
        ("dust", "the answer is dust"),
        ("dust", "Dust, I think?"),
        ("kettle", "kettel"),
        ("kettle", "is it a ketle"),
        ("chimney", "chimny"),
        ("soap", "saop"),
    ],
)
def test_what_people_type_is_accepted(key, typed):
    assert RIDDLES[key].is_answered_by(typed)


@pytest.mark.parametrize(
    ("key", "typed"),
    [
        ("bucket", "soap bubble duck bucket"),
        ("bucket", "bucket or net"),
        ("bucket", "towel, bucket"),
        ("bucket", "basket"),
        ("dust", "not dust"),
        ("dust", "snow dust cat"),
        ("kettle", "cattle"),
        ("sock", "sack"),
        ("steam", "stream"),
        ("puddle", "water"),
    ],
)
def test_a_list_of_guesses_or_another_word_is_not(key, typed):
    assert not RIDDLES[key].is_answered_by(typed)
