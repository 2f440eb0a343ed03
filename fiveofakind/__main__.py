import sys

from fiveofakind.cli.main import main

sys.exit(main())
