"""The replay viewer. Python works out every frame, and the browser only draws them.

`offline_html(replay)` is the whole viewer as one file. A site mounts the same files:

1. Serve `STATIC_FOLDER`. Every page can use `theme.css`, and `logo.svg` as its icon.
2. Add a route that answers `URL?game=G` (from 1) with `game_data(replay, G - 1, notes)` as JSON.
   `notes` is private: give it only the bots that the reader owns, as
   `{bot's index: notes_of(report, G - 1)}`. A fourth argument adds the game's review.
3. Under the page's own `<h1>`, and at least 75rem wide where there is room:

       <link rel="stylesheet" href=".../theme.css">
       <link rel="stylesheet" href=".../viewer.css">
       <script type="module" src=".../viewer.js"></script>
       <div {{ mount_attributes(replay, URL) | xmlattr }}>Shown when there is no JavaScript.</div>

The policy `default-src 'self'` is enough. `turn_link` gives the fragment that opens a turn.
"""

from nimmt_runner.viewer.frames import Note, game_data, notes_of
from nimmt_runner.viewer.page import STATIC_FOLDER, mount_attributes, offline_html, turn_link

__all__ = [
    "STATIC_FOLDER",
    "Note",
    "game_data",
    "mount_attributes",
    "notes_of",
    "offline_html",
    "turn_link",
]
