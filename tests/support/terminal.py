"""The `sobremesa` command as a process of its own, on a pseudo-terminal."""

import os
import pty
import re
import select
import subprocess
import sys
import time

PATIENCE = 60


class Terminal:
    def __init__(self, line, folder, **env):
        self._keyboard, screen = pty.openpty()
        self._unread = ""
        self.shown = ""
        env = {"TERM": "xterm-256color", "COLUMNS": "100", "LC_ALL": "C.UTF-8", **env}
        self.process = subprocess.Popen(
            [sys.executable, "-m", "sobremesa", *line.split()],
            stdin=screen,
            stdout=screen,
            stderr=screen,
            cwd=folder,
            env={**os.environ, "XDG_CACHE_HOME": str(folder), "NO_COLOR": "", **env},
            start_new_session=True,
        )
        os.close(screen)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self._keyboard)

    def type(self, keys):
        os.write(self._keyboard, keys.encode())

    def wait_for(self, pattern):
        """The next text that fits, colours aside."""
        give_up = time.monotonic() + PATIENCE
        while not (found := re.search(pattern, self._unread)):
            assert time.monotonic() < give_up, self.shown
            if select.select([self._keyboard], [], [], 0.1)[0]:
                more = os.read(self._keyboard, 65536).decode(errors="replace")
                self.shown += more
                self._unread = re.sub(r"\x1b\[[\d;?]*[a-zA-Z]", "", self._unread + more)
        self._unread = self._unread[found.end() :]
        return found
