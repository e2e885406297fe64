"""These tests need a real Moodle, and exist only when one is named. See docs/moodle.md."""

import os

_SETTINGS = ("MOODLE_URL", "MOODLE_ADMIN", "MOODLE_ADMIN_PASSWORD")

collect_ignore_glob = [] if all(map(os.environ.get, _SETTINGS)) else ["test_*.py"]
