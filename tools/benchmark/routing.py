"""lingbot-map's side of the speed benchmark: `python -m tools.benchmark.routing speed JOB.json`."""

import json
import sys
from pathlib import Path

from lingbot_map import Router
from tools.benchmark.stopwatch import time_messages


def speed(job: dict) -> dict:
    with Router.load(job["map"]) as router:
        result = time_messages(router.route, job["batches"])
        asked = router.step(None, job["form"]).state if job["form"] else None
        answers = time_messages(lambda text: router.step(asked, text), {"answer": job["answers"]})
    return result | {"seconds": result["seconds"] | answers["seconds"]}


if __name__ == "__main__":
    print(json.dumps(speed(json.loads(Path(sys.argv[2]).read_bytes()))))
