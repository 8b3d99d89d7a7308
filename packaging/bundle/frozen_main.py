"""Where the bundle starts."""

import os
import sys

if __name__ == "__main__":
    if sys.platform == "linux":
        # This process has already read the path to our libraries. A browser or a file manager
        # that it opens must not load them, while another copy of ourselves must look again.
        os.environ.pop("LD_LIBRARY_PATH", None)
        if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
            os.environ["LD_LIBRARY_PATH"] = original
        os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"

    from gmscreen.__main__ import main

    sys.exit(main())
