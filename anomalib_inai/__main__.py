"""``python -m anomalib_inai`` is the ``anomalib-inai`` command."""

import sys

from anomalib_inai.cli import main

sys.exit(main())
