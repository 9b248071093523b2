import itertools

import pygame
import pytest

from soapknights.devices.audio import Audio


@pytest.fixture
def audio():
    yield Audio()
    pygame.mixer.quit()


def playing():
    return [pygame.Channel(n).get_sound() for n in range(pygame.mixer.get_num_channels())]


def test_a_stream_of_water_never_takes_another_sounds_channel(audio):
    audio.play("queen_enter")
    (roar,) = filter(None, playing())
    pygame.mixer.pause()
    for _ in range(100):
        for name in ("shoot", "splash", "hit_water"):
            audio.play(name)
        audio.update()
    assert roar in playing()
    assert playing().count(None) >= 12


def test_a_repeated_sound_never_has_the_same_pitch_twice_running(audio):
    heard = []
    for _ in range(12):
        pygame.mixer.stop()
        audio.play("jump")
        heard += filter(None, playing())
        audio.update()
    assert len(set(heard)) == 3
    assert all(one is not other for one, other in itertools.pairwise(heard))


def test_a_misspelt_sound_is_an_error_even_with_no_sound_device(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    pygame.mixer.quit()
    audio = Audio()
    audio.play("jump")
    audio.play_music("title")
    audio.update()
    assert not audio.available
    with pytest.raises(KeyError):
        audio.play("jmup")


@pytest.mark.parametrize("speakers", [1, 2, 6, 8])
def test_the_effects_volume_holds_on_any_number_of_speakers(monkeypatch, speakers):
    opened = pygame.mixer.init

    def on_such_a_device(*wishes, allowedchanges=-1, **more):
        """The dummy driver has whatever is asked for. A real one changes all that it may."""
        imposed = allowedchanges & pygame.AUDIO_ALLOW_CHANNELS_CHANGE
        opened(*wishes, channels=speakers if imposed else 2, **more)

    pygame.mixer.quit()
    monkeypatch.setattr(pygame.mixer, "init", on_such_a_device)
    Audio()
    assert pygame.mixer.get_init()[2] == 2  # the only mix in which two volumes are obeyed
    pygame.mixer.quit()


def test_a_tune_is_wound_to_a_place_but_the_next_starts_at_its_beginning(audio, monkeypatch):
    starts = []
    monkeypatch.setattr(pygame.mixer.music, "play", lambda *played: starts.append(played))
    audio.play_music("voyage")
    audio.update()
    audio.wind_to(32)
    audio.update()
    audio.wind_to(48)
    audio.play_music("river")
    audio.update()
    assert starts == [(0, 0), (0, 32), (-1, 0)]
