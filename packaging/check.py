"""Run one of the scripts in checks/, as in: python packaging/check.py try_wheel"""

import runpy
import sys

if len(sys.argv) < 2:
    sys.exit(__doc__)
runpy.run_module(f"checks.{sys.argv.pop(1)}", run_name="__main__")
