import sys

from fiveofakind_ui.app.launch import main

sys.exit(main())
