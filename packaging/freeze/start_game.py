"""The frozen game's first lines."""

import os
import sys

from fiveofakind_ui.app.launch import main

# A file manager or browser that the game opens must not find the game's own Qt.
os.environ.pop("QT_PLUGIN_PATH", None)
if sys.platform == "linux":
    del os.environ["LD_LIBRARY_PATH"]
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = original

sys.exit(main())
