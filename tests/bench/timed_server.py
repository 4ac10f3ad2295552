"""What the benchmarks of the server share."""

import os
import re
import statistics
import subprocess
import tempfile
from collections.abc import Callable

Times = dict[str, list[float]]  # of each game's moves, in milliseconds


def time_server(flags: list[str], measure: Callable[[str], Times]) -> tuple[float, float]:
    """`measure` gets the server's first line. Prints the figures, and returns the 99th percentile and the megabytes."""
    with tempfile.TemporaryDirectory() as state:
        command = [os.environ["PARLOR"], "serve", "--port", "0", *flags]
        environment = {**os.environ, "XDG_STATE_HOME": state, "XDG_CACHE_HOME": state}
        with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as server:
            try:
                times = measure(server.stdout.readline())
                with open(f"/proc/{server.pid}/status") as status:
                    memory = int(re.search(r"VmHWM:\s*(\d+)", status.read())[1]) / 1024
            finally:
                server.terminate()
    times["all"] = sum(times.values(), [])
    print(f"{'milliseconds':22}{'moves':>8}{'median':>8}{'99%':>8}{'worst':>8}")
    for game, taken in times.items():
        figures = statistics.median(taken), statistics.quantiles(taken, n=100)[98], max(taken)
        print(f"{game:22}{len(taken):8}" + "".join(f"{figure:8.1f}" for figure in figures))
    print(f"The server's peak memory is {memory:.0f} MB.")
    return statistics.quantiles(times["all"], n=100)[98], memory
