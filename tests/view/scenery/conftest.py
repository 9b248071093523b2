from tests.tiled.conftest import shop

__all__ = ["shop"]
