"""Makes a bundled program the spacer's process when it is asked to be.

It runs ahead of PyInstaller's own start-up hooks, one of which loads Qt.
"""

import sys

from teum_app.spacer_host import BUNDLE_ARGUMENT

if sys.argv[1:] == [BUNDLE_ARGUMENT]:
    from teum_app.spacer_host.serving import serve

    serve()
