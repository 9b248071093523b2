"""Every sign, spoken line and boss's hint fits, in every language."""

from functools import cache, partial
from itertools import product

import pytest
from pygame import Rect

from languages.template import gather, signs
from soapknights.language import _
from soapknights.loading.template import words_of
from soapknights.packs import Kind, shipped
from soapknights.packs.exchanges import name_of, speakers
from soapknights.scenes.ending.order import show_ending, show_great_duck
from soapknights.scenes.talk import TalkScene
from soapknights.view.hud import draw_speech
from soapknights.view.speech import Speech
from soapknights.world.bosses.boss import Boss
from tests.languages.test_window import win_everything

proofreads = pytest.mark.proofreads
template = cache(gather)
SAMPLED = pytest.mark.parametrize("step", [20, pytest.param(1, marks=pytest.mark.slow)])


@SAMPLED
def test_every_sign_is_read_whole_on_one_page(player, proofreader, step):
    view, keys, faults = Rect(0, 0, 640, 360), player.game.input.labels, []
    post = Rect(0, 0, 9, 9)
    for _file, words in list(signs())[::step]:
        draw = partial(draw_speech, message=_(words), speaker=post, view=view, keys=keys)
        faults += proofreader.faults_in(draw)
        assert not {"{", "}"} & set("".join(proofreader.words)), words
    assert faults == []


@proofreads("TalkScene")
@SAMPLED
def test_every_exchange(player, read, step):
    said = (each for stage in shipped().stages for each in stage.exchanges.values())
    lines = sorted((line for each in said for line in each), key=lambda line: -len(line.words))
    player.game.scenes.top.draw = lambda canvas: None
    for number, line in enumerate(lines[::step]):
        talk = TalkScene(player.game, (line.translated(_),))
        talk.high = number % 2
        talk.speech.finish()
        read(talk)


@proofreads("FilmScene")
@pytest.mark.slow
@pytest.mark.parametrize(
    ("show", "ducks"), [(show_ending, False), (show_ending, True), (show_great_duck, True)]
)
def test_the_films(player, read, show, ducks):
    win_everything(player, ducks)
    show(player.game)
    read(ticks=250)
    film, reel = player.scene, player.scene.reel
    for cue in (*reel.cues, None):
        film.tick = film._touched = cue.ticks.start + 60 if cue else reel.length - 2
        while not reel.ready_for(film.tick):
            reel.load_ahead(film.tick)
        film.speech = cue and Speech(cue.line, len(reel.speech_span))
        if cue:
            film.speech.finish()
        read()


@pytest.mark.slow
@pytest.mark.parametrize("level", [e.id for e in shipped().stages if e.kind is Kind.BOSS])
def test_every_boss(player, read, level, monkeypatch):
    player.start(level)
    if player.sees == "TalkScene":
        player.tap("escape")
    read(ticks=20)
    view = player.play.view
    view.announce("")
    boss = next(each for each in player.world.grime if isinstance(each, Boss))
    monkeypatch.setattr(type(view), "boss", boss)
    stem = type(boss).__module__.replace(".", "/")
    for message, timer in product(template(), (False, True)):
        if any(file.startswith(stem) for file, _line in message.locations):
            monkeypatch.setattr(type(boss), "hint", message.id)
            player.game.set(timer=timer)
            read()


@pytest.mark.slow
def test_the_template_has_the_story_exactly_as_the_game_looks_it_up():
    wanted = [*(words for words, _note in words_of(shipped())), *map(name_of, speakers())]
    assert [words for words in wanted if words not in template()] == []
