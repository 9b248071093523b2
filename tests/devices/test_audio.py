"""Effects start on a thread of their own, once the loop has begun."""

import threading

import pygame


def test_an_effect_is_decoded_off_the_loops_thread_and_then_heard(player, monkeypatch):
    threads, load = [], player.game.audio._load

    def watched(path):
        threads.append(threading.current_thread())
        return load(path)

    monkeypatch.setattr(player.game.audio, "_load", watched)
    pygame.mixer.stop()
    player.game.sounding.begun = True
    player.game.audio.play("waterfall")
    player.game.sounding.finish()
    assert len(threads) == 1
    assert threads != [threading.current_thread()]
    assert pygame.mixer.get_busy()
