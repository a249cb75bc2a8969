"""Runs one command, and gives its time and peak memory.

It is a small process between the benchmark and the command, because on Linux a child's peak
memory starts from that of its parent.
"""

import json
import resource
import subprocess
import sys
from pathlib import Path
from time import perf_counter

_PROGRAMS = {
    "import": "import lingbot_map",
    "lingbot-map": "from lingbot_map.cli.main import main; main()",
    "map-trace": "from lingbot_map.cli.trace import command; command()",
}


def peak_megabytes(whose: int = resource.RUSAGE_SELF) -> float:
    return resource.getrusage(whose).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def measure(program: str, arguments: list[str]) -> dict[str, float]:
    command = [sys.executable, "-c", _PROGRAMS[program], *arguments]
    start = perf_counter()
    done = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)
    seconds = perf_counter() - start
    # 1 is for findings, but also for a crash.
    if done.returncode not in (0, 1) or "Traceback" in done.stderr:
        raise SystemExit(f"{arguments} ended with {done.returncode}:\n{done.stderr}")
    return {"ms": 1000 * seconds, "peak MB": peak_megabytes(resource.RUSAGE_CHILDREN)}


if __name__ == "__main__":
    job = json.loads(Path(sys.argv[2]).read_bytes())
    print(json.dumps(measure(sys.argv[1], job["arguments"])))
