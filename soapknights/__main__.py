"""`python -m soapknights`."""

import sys

from soapknights.cli import main

sys.exit(main())
