import random

from soapknights.storage.bindings import DEFAULTS, SLOTS, Action, cleared, is_row, rebound


def test_taking_another_actions_key_swaps_the_two():
    bindings, loser = rebound(DEFAULTS, Action.JUMP, 0, "key:e")
    assert (bindings[Action.JUMP][0], bindings[Action.INTERACT][0]) == ("key:e", "key:space")
    assert loser is Action.INTERACT


def test_the_last_key_cannot_be_cleared_but_a_mouse_button_can():
    assert cleared(DEFAULTS, Action.JUMP, 0) is None
    assert cleared(DEFAULTS, Action.SHOOT, 2)[Action.SHOOT][2] is None


def test_no_series_of_changes_shares_a_control_or_strands_an_action():
    dice, bindings = random.Random(0), DEFAULTS
    pool = sorted({each for row in DEFAULTS.values() for each in row if each})
    for _ in range(2000):
        action, slot = dice.choice(list(Action)), dice.randrange(len(SLOTS))
        control = dice.choice([each for each in pool if each.startswith(SLOTS[slot])])
        if dice.random() < 0.3:
            bindings = cleared(bindings, action, slot) or bindings
        else:
            bindings, _ = rebound(bindings, action, slot, control)
            assert bindings[action][slot] == control
        used = [each for row in bindings.values() for each in row if each]
        assert len(used) == len(set(used))
        assert all(any(row[:2]) and any(row[3:]) and is_row([*row]) for row in bindings.values())


def test_an_action_with_nothing_to_give_cannot_take_anothers_last_control():
    bindings = DEFAULTS | {Action.SLIDE: ("key:c", None, None, None, None)}
    assert rebound(bindings, Action.SLIDE, 3, "pad:y") == (None, Action.INTERACT)
    assert rebound(bindings, Action.SLIDE, 3, "pad:b")[0][Action.SLIDE][3] == "pad:b"
