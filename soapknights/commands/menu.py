"""`soapknights`: the main menu."""

from soapknights.app import App
from soapknights.commands import CommandError
from soapknights.devices.window import NoDisplayError
from soapknights.scenes import flow


def open_app() -> App:
    try:
        return App()
    except NoDisplayError as error:
        raise CommandError(str(error)) from None


def run(frames: int | None) -> int:
    app = open_app()
    flow.main_menu(app.game)
    return app.run(frames)
