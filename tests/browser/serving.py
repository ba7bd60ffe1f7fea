"""The real server in a process of its own, with its clock stopped at `NOW`."""

import contextlib
import datetime
import json
import os
import subprocess
import sys

# It is already 11 March in Kiritimati, and still 9 March in Pago Pago.
NOW = datetime.datetime(2026, 3, 10, 10, 30, tzinfo=datetime.UTC)
TODAY = NOW.date()


@contextlib.contextmanager
def serving(home, feed, **settings):
    """Yields the server's address. It takes connections from then on."""
    environment = {**os.environ, **feed.environment, "TARSE_HOME": str(home)}
    command = [sys.executable, __file__, json.dumps(settings)]
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as process:
        try:
            address = process.stdout.readline().strip()
            assert address, "the server did not start"
            yield address
        finally:
            process.kill()


def main():
    from tarse.server import service
    from tarse.server.app import create_app
    from tarse.server.listen import Server, address_of, listen
    from tarse.settings import Settings

    service._DAILY_TIME = 0  # so that a day's openers come at once, and then stay the same
    settings = {"time_limit": 0.1, "threads": 1, **json.loads(sys.argv[1])}
    app = create_app(Settings(**settings), now=lambda: NOW)
    listener = listen("127.0.0.1", 0)
    print(address_of(listener), flush=True)
    Server(app).run([listener])


if __name__ == "__main__":
    main()
