"""What is measured of a flawless run."""

from soapknights.rating import measure
from soapknights.world.controls import IDLE, Controls
from tests.rating.maps import field

RIGHT = Controls(right=True)


def test_standing_is_time_on_his_feet_with_nothing_pressed():
    run = [RIGHT] * 10 + [IDLE] * 30 + [Controls(shoot=True)] * 10 + [IDLE] * 20
    figures = measure(field(""), 0, run)
    assert (figures.ticks, figures.standing, figures.longest_stand) == (70, 50, 30)


def test_only_enemies_on_the_screen_count():
    def seen(things):
        figures = measure(field(things), 0, [IDLE] * 10)
        return figures.with_an_enemy, figures.with_two_enemies

    assert seen("d" + "." * 40 + "b") == (0, 0)
    assert seen("b" + "." * 40 + "b") == (10, 0)
    assert seen("b..b") == (10, 10)


def test_a_checkpoint_cuts_the_run_in_two():
    run = [RIGHT] * 120
    assert measure(field("."), 0, run).between_checkpoints == 120
    assert 75 < measure(field("C"), 0, run).between_checkpoints < 95
