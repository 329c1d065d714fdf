"""One GTK 4 entry, run by the system's Python. The arguments are its title, its text and any mask."""

import sys

import gi

gi.require_version("Gtk", "4.0")
from gi.repository import GLib, Gtk  # noqa: E402

title, text, mask = sys.argv[1:]
entry = Gtk.Entry(text=text, visibility=not mask)
if len(mask) == 1:
    entry.set_invisible_char(mask)
window = Gtk.Window(title=title, child=entry)
window.present()
GLib.MainLoop().run()
