import sys

from fiveofakind_ui.launch import main

sys.exit(main())
