"""`soapknights`: the main menu."""

from soapknights.app import App
from soapknights.commands import CommandError
from soapknights.devices.window import NoDisplayError


def open_app() -> App:
    try:
        return App()
    except NoDisplayError as error:
        raise CommandError(str(error)) from None


def run(frames: int | None) -> int:
    app = open_app()
    app.game.routes.main_menu()
    return app.run(frames)
