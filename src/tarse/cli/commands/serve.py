"""`tarse serve`: the page and the API.

The options are the defaults of requests. Here --threads is the suggestions searched at once
(default: the cores, up to 4), and --memory is for all search tables together (default: 80).
"""

import contextlib
import sys
from typing import Any

import tarse
from tarse.cli import output
from tarse.cli.parser import argument, options
from tarse.server.app import create_app
from tarse.server.listen import Server, address_of, listen
from tarse.server.page import NOT_BUILT, is_built

ARGUMENTS = [
    argument("--host", "HOST", "default: 127.0.0.1"),
    argument("--port", "N", "default: 8000; 0 takes any free one", type=int),
    *(each for each in options() if not each.name.endswith(("polite", "opener"))),
]


def run(form: str, host: str = "127.0.0.1", port: int = 8000, **given: Any) -> None:
    tarse.Option("whole", "", lowest=0, highest=65535).checked("port", port)
    app = create_app(tarse.Settings(**given))
    with listen(host, port) as listener:
        print(f"Serving on {address_of(listener)} (Ctrl-C stops)", flush=True)
        if not is_built():
            output.notice(NOT_BUILT)
        output.announce(app.state.service.solver.notices)
        # The event loop gives up the GIL at every socket call, and waits this long to get it back.
        sys.setswitchinterval(0.001)
        with contextlib.suppress(KeyboardInterrupt):
            Server(app).run([listener])
