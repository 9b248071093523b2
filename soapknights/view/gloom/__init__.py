"""A dark hall: what gives light in it, and how the rest of the picture is dimmed."""

from soapknights.view.gloom.gloom import Gloom

__all__ = ["Gloom"]
