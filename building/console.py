"""The program for a terminal, and for Tiled."""

import sys

from soapknights.cli import main

if __name__ == "__main__":
    sys.exit(main())
