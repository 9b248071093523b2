"""A level keeps time with its tune. The clock and the music are make-believe, and the rest real."""

import os
from dataclasses import replace
from functools import cache
from pathlib import Path

import pygame
import pytest

from soapknights import load_level
from soapknights.scenes.play import Attempt, PlayScene
from soapknights.world.thing import Thing


class Music:
    """Stands in for `pygame.mixer.music`, on a clock that the test moves."""

    def __init__(self):
        self.now = self.since = self.volume = 0.0
        self.rate = 1.0
        self.plays = []  # the tune, the second that it began at, and the volume that it cut off

    def load(self, path):
        self.tune = Path(os.fsdecode(path)).stem

    def play(self, loops, start):
        self.since = self.now
        self.plays.append((self.tune, start, self.volume))

    def stop(self):
        self.tune = None

    def set_volume(self, volume):
        self.volume = volume

    def get_busy(self):
        return bool(self.plays)

    def get_pos(self):
        return int((self.now - self.since) * self.rate * 1000)

    @property
    def seconds(self):
        return self.plays[-1][1] + self.get_pos() / 1000


@cache
def first_level():
    return load_level("level1")


class Listener:
    def __init__(self, player, music):
        self.player, self.music = player, music

    def start(self, tune="works"):
        game = self.player.game
        game.scenes.go(PlayScene(game, Attempt(replace(first_level(), music=tune))))
        self.wait(30)

    def wait(self, ticks):
        for _ in range(ticks):
            self.music.now += 1 / (60 * self.player.scene.speed)
            self.player.app.advance(1)

    def hit(self, ticks):
        self.player.play.view.reactions.hit_stop = ticks

    @property
    def off(self):
        """Ticks between the world's place in a bar of two seconds, and the tune's."""
        return abs((self.music.seconds * 60 - self.player.world.tick + 60) % 120 - 60)


@pytest.fixture
def ear(player, monkeypatch):
    monkeypatch.setattr(pygame.mixer, "music", Music())
    monkeypatch.setattr(Thing, "on_the_beat", True)
    return Listener(player, pygame.mixer.music)


def test_hit_stop_is_given_back_and_the_tune_is_left_alone(ear):
    ear.start()
    assert ear.off < 0.1
    ear.hit(4)
    ear.wait(4)
    assert ear.off > 3.5
    assert 1 < ear.player.scene.speed <= 1.08
    ear.wait(90)
    assert ear.off < 1
    for _ in range(10):  # Far more than can be given back.
        ear.hit(12)
        ear.wait(12)
        assert ear.off < 8
    assert len(ear.music.plays) == 1


def test_after_a_pause_the_tune_dips_and_comes_back_in_time_near_where_it_was(ear):
    ear.start()
    ear.player.scene.interrupt()
    ear.music.now += 60  # Past the tune's end.
    ear.wait(50)
    reached = ear.music.seconds - 56
    ear.player.game.scenes.pop()
    ear.wait(30)
    _, (_, start, cut_off) = ear.music.plays
    assert ear.off < 0.1
    assert abs(start - reached) < 1.25
    assert cut_off == 0
    assert ear.music.volume == ear.player.game.audio.music_volume


def test_a_tune_that_begins_in_mid_level_joins_in_its_first_bar(ear):
    ear.start()
    ear.wait(130)
    ear.player.world.level = replace(first_level(), music="boiler")
    ear.wait(20)
    tune, start, _ = ear.music.plays[-1]
    assert tune == "boiler"
    assert 0 < start < 2
    assert ear.off < 0.1


@pytest.mark.parametrize("rate", [0.99, 1.01])
def test_the_game_follows_a_sound_card_whose_clock_is_wrong(ear, rate):
    ear.music.rate = rate
    ear.start()
    ear.wait(300)
    assert ear.off < 1.5
    assert len(ear.music.plays) == 1


def test_a_machine_that_keeps_stalling_does_not_chop_the_tune_up(ear):
    ear.start()
    for _ in range(20):
        ear.music.now += 0.3
        ear.wait(20)
    assert len(ear.music.plays) == 3


@pytest.mark.parametrize(
    ("on_the_beat", "tune", "percent"),
    [(False, "works", 100), (True, "marsh", 100), (True, "works", 70)],
)
def test_otherwise_neither_heeds_the_other(ear, monkeypatch, on_the_beat, tune, percent):
    monkeypatch.setattr(Thing, "on_the_beat", on_the_beat)
    ear.player.game.set(game_speed=percent)
    ear.start(tune)
    ear.hit(20)
    ear.wait(40)
    assert ear.player.world.tick == 50
    assert ear.player.scene.speed == percent / 100
    assert [play[:2] for play in ear.music.plays] == [(tune, 0)]
