"""Someone at the keyboard: drives the real App through window events alone."""

import math
from functools import cache

import pygame

from soapknights import Controls, load_level
from soapknights.app import App
from soapknights.autopilot import solve
from soapknights.storage.routes import stored_route

KEYS = {
    "left": "a",
    "right": "d",
    "up": "w",
    "down": "s",
    "jump": "space",
    "slide": "c",
    "slash": "x",
    "interact": "e",
}


@cache
def solved(name):
    """A shipped level and its stored route, or the autopilot's run if it has none yet."""
    level = load_level(name)
    return level, stored_route(name) or solve(level)


class Player:
    def __init__(self):
        self.app = App()
        self.game = self.app.game
        self._down = set()
        pygame.event.clear()
        self.game.routes.main_menu()
        self.app.frame()

    @property
    def scene(self):
        return self.game.scenes.top

    @property
    def sees(self):
        return type(self.scene).__name__

    @property
    def menu(self):
        return self.scene.orders.menus[-1] if self.sees == "BattleScene" else self.scene.menu

    @property
    def choices(self):
        return [item.label for item in self.menu.items]

    @property
    def play(self):
        return next(scene for scene in self.game.scenes.stack if scene.playing)

    @property
    def world(self):
        return self.play.world

    def post(self, kind, **details):
        pygame.event.post(pygame.Event(kind, **details))

    def key(self, name, down=True, mod=0):
        scancode = getattr(pygame, f"KSCAN_{name.upper()}")
        self.post(pygame.KEYDOWN if down else pygame.KEYUP, scancode=scancode, key=0, mod=mod)

    def tap(self, *names, mod=0):
        for name in names:
            self.key(name, mod=mod)
            self.key(name, down=False, mod=mod)
            self.app.frame()

    def in_window(self, point):
        area = self.game.window.picture_area
        scale = area.width / 640
        return area.x + math.ceil(point[0] * scale), area.y + math.ceil(point[1] * scale)

    def button(self, point, number=1, down=True):
        kind = pygame.MOUSEBUTTONDOWN if down else pygame.MOUSEBUTTONUP
        self.post(kind, pos=self.in_window(point), button=number)

    def click(self, label):
        centre = self.menu.items[self.choices.index(label)].box.center
        self.button(centre)
        self.button(centre, down=False)
        self.app.frame()

    def choose(self, label):
        """By the keyboard, in a menu that is one column."""
        assert label in self.choices
        while self.menu.chosen.label != label:
            self.tap("down")
        self.tap("return")

    def wait(self, ticks):
        self.app.frame(ticks)

    def wait_for(self, scene, limit=2000):
        for _ in range(limit // 10):
            if self.sees == scene:
                return
            self.wait(10)
        raise AssertionError(f"{self.sees} never gave way to {scene}")

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)
        self.wait(1)

    def await_orders(self):
        """Let a battle's turn play out, and return how many ticks it took."""
        ticks = 0
        while self.sees == "BattleScene" and not self.scene.orders:
            self.app.frame(20) if ticks % 100 == 40 else self.app.advance(20)
            ticks += 20
        return ticks

    def order(self, choice):
        """Click through a battle's menus to one of its choices."""
        self.click(choice.verb.title())
        while self.sees == "BattleScene" and self.scene.orders:
            self.click(choice.target_name if self.scene.orders.aimed_at else choice.label)

    def start(self, level):
        self.game.routes.play(level)
        self.app.frame(0)

    def perform(self, run, draw_every=30):
        """Press the keys and move the mouse so as to give each tick these Controls."""
        for controls in run:
            while self.play.view.reactions.hit_stop:
                self.app.advance(1)
            self.hold(controls)
            self.app.advance(1)
            if self.world.tick % draw_every == 0:
                self.app.draw()
        self.let_go()

    def let_go(self):
        self.hold(Controls())

    def hold(self, controls):
        wanted = {key for action, key in KEYS.items() if getattr(controls, action)}
        pointer = (0, 0)
        if controls.shoot:
            wanted.add("mouse" if controls.aim else "z")
        if controls.aim:
            camera = self.play.view.camera.view
            pointer = controls.aim[0] - camera.x, controls.aim[1] - camera.y
            self.post(pygame.MOUSEMOTION, pos=self.in_window(pointer))
        for name in sorted(wanted ^ self._down):
            if name == "mouse":
                self.button(pointer, down=name in wanted)
            else:
                self.key(name, down=name in wanted)
        self._down = wanted
