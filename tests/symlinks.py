"""Symbolic links, on the systems that make them."""

from contextlib import suppress

import pytest


def link_or_skip(path, target):
    """Windows refuses most users a link, and Wine says that it made one and does not."""
    with suppress(OSError):
        path.symlink_to(target)
    if not path.is_symlink():
        pytest.skip("this system makes no links")
