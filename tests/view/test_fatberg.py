"""What the Fatberg's pictures tell the player."""

from itertools import combinations

import pygame
import pytest

from soapknights.devices import images
from soapknights.view.camera import Camera
from soapknights.view.fatberg import parts
from soapknights.view.fatberg.pose import pose_of
from soapknights.view.world_view import WorldView, scenery_of
from soapknights.world.bosses import fatberg_attacks as attacks
from soapknights.world.bosses.fatberg import SPAT_OUT, SUCKING
from tests.scenes_in_text import hold, until
from tests.world.bots import SAFE
from tests.world.test_fatberg import PHASE_OF, fight, winding_up


@pytest.mark.parametrize("phase", [1, 2, 3])
def test_each_wind_up_has_a_face_of_its_own_and_outside_hands_of_its_own(phase):
    poses = []
    for attack in (each for each, first in PHASE_OF.items() if first == phase):
        world, berg = winding_up(attack)
        berg.frame = attack.windup_ticks - 30
        poses.append(pose_of(berg, world, 0))
    for one, other in combinations(poses, 2):
        assert one.look[:2] != other.look[:2]
        assert phase == 3 or [h.at for h in one.hands] != [h.at for h in other.hands]


@pytest.mark.parametrize("attack", [attacks.SLAM, attacks.SWEEP, attacks.SWAT, attacks.PROD])
def test_a_hand_is_drawn_where_it_hurts(attack):
    world, berg = winding_up(attack)
    until(world, lambda: berg.clip == attack.clip and berg.frame == 5, assists=SAFE)
    [hand] = [each for each in pose_of(berg, world, 0).hands if each.busy]
    image, at = parts.hand_of(hand, 0)
    assert image.get_rect(topleft=at).inflate(8, 8).contains(attack.hand(berg))


@pytest.mark.parametrize("phase", [1, 3])
def test_the_camera_never_shows_its_outside_and_its_inside_together(phase):
    world, berg = fight(phase)
    camera, room = Camera(world), berg.anatomy.belly if phase == 3 else berg.room
    for way in ("left", "right"):
        for _ in range(90):
            hold(world, 1, **{way: True}, assists=SAFE)
            camera.follow(world, berg)
            assert room.left <= camera.view.left < camera.view.right <= room.right


@pytest.mark.slow
@pytest.mark.parametrize(("clip", "frame"), [("gape", SUCKING.stop), ("death", SPAT_OUT)])
def test_a_curtain_hides_each_cut(clip, frame):
    world, berg = fight(3)
    berg.clip, berg.frame = clip, frame
    canvas = images.blank((640, 360))
    WorldView(world, scenery_of(world.level))._bergs[0].draw_curtains(canvas)
    assert pygame.mask.from_surface(canvas).count() > 0.98 * 640 * 360
