"""The child process that holds the spacer, so that a fault in native code cannot take the app down.

It imports neither Qt nor the flow. `teum_app.flow.spacer_process` is the app's side.
"""

BUNDLE_ARGUMENT = "--spacer-host"
"""A bundle has no `python -m`, so its own program becomes the child when it is given this."""
