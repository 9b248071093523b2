"""What the pointer and the right stick do to the hover and the sword."""

import pytest

from soapknights import Controls
from soapknights.devices.seat import Seat
from soapknights.storage.settings import Settings
from tests.scenes_in_text import scene
from tests.text_maps import FIELD, write_map


def beside(player, across, down=0):
    camera, (x, y) = player.play.view.camera.view, player.world.knight.shoulder
    return x - camera.x + across, y - camera.y + down


def leap(player):
    player.key("space")
    player.app.advance(24)


@pytest.mark.parametrize("pointer", [(90, 0), (-90, -20), (0, -90), (0, 0)])
def test_down_and_fire_hover_wherever_the_pointer_is(player, knight, pointer):
    leap(player)
    player.key("s")
    player.button(beside(player, *pointer))
    player.app.advance(10)
    assert knight.hovering


def test_down_and_fire_hover_wherever_the_right_stick_points(player, plug, knight):
    pad = plug()
    leap(player)
    pad.tilt(rightx=1, lefty=1, triggerright=1)
    player.app.advance(10)
    assert knight.hovering


def test_on_the_ground_the_pointer_aims_though_down_is_held(player, knight):
    player.key("s")
    player.button(beside(player, -90))
    player.app.advance(1)
    assert knight.aim == (-1, 0)


@pytest.mark.parametrize("running", [None, "a", "d"])
@pytest.mark.parametrize("side", [-1, 1])
def test_a_right_click_slashes_toward_the_pointer(player, knight, running, side):
    if running:
        player.key(running)
    player.app.advance(10)
    start, sides = knight.feet[0], set()
    player.button(beside(player, side * 200), 3)
    for _ in range(50):  # Held, it swings again and again.
        player.app.advance(1)
        if knight.blade:
            sides.add(1 if knight.blade.centerx > knight.box.centerx else -1)
    assert sides == {side}
    went = knight.feet[0] - start
    assert {None: abs(went) <= 1, "a": went < -80, "d": went > 80}[running]


def test_a_click_just_before_the_sword_is_ready_still_turns_him(player, knight):
    player.tap("x")
    while not knight.would_slash(Controls(slash=True)):
        player.app.advance(1)
    ticks = player.world.tick
    player.tap("x")
    player.app.advance(ticks - 3)
    for down in (True, False):
        player.button(beside(player, -90), 3, down)
    player.app.advance(6)
    assert (knight.clip, knight.facing) == ("slash", -1)


def test_the_right_stick_turns_a_slash_and_a_key_does_not(player, plug, knight):
    player.button(beside(player, -90), 2)
    player.tap("x")
    assert knight.facing == 1
    player.app.advance(40)
    pad = plug()
    pad.tilt(rightx=-1)
    pad.tap("x")
    assert (knight.clip, knight.facing) == ("slash", -1)


def test_down_and_a_right_click_bounce_as_high_as_the_keys_do(player, tmp_path):
    picture = FIELD.replace("..K.", ".KO.")
    player.start(write_map(tmp_path / "bubble.tmx", picture))
    by_keys = scene(picture)
    for tick in range(90):
        held = Controls(right=4 < tick < 12, jump=tick < 20, down=tick >= 20, slash=tick == 32)
        player.hold(Controls(right=held.right, jump=held.jump, down=held.down))
        player.button(beside(player, -90), 3, held.slash)
        player.app.advance(1)
    run = player.play.recorder.replay().controls
    events = [event for controls in run for event in by_keys.step(controls)]
    assert any(type(event).__name__ == "Bounced" and event.slashed for event in events)
    assert not any(controls.left for controls in run)


def test_a_slash_that_must_wait_or_is_made_on_a_line_does_not_steer_him():
    seat, knight = Seat(Settings()), scene(FIELD).knight
    seat.press((None, "mouse:3"), playing=True)
    assert [seat.controls(knight, (0, 0)).left for _ in range(3)] == [True, False, False]
    seat, knight.line = Seat(Settings()), 0
    seat.press((None, "mouse:3"), playing=True)
    assert not seat.controls(knight, (0, 0)).left
