"""Timing inside a benchmarked process. It imports little, since start-up is timed too."""

import resource
import sys
import time


def time_messages(route, batches):
    """Seconds for each message of each batch, the first answer's moment, and peak memory."""
    route("hello there, what can you do")
    first_answer = time.time()
    seconds = {}
    for kind, messages in batches.items():
        seconds[kind] = []
        for message in messages:
            start = time.perf_counter()
            route(message)
            seconds[kind].append(time.perf_counter() - start)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    megabytes = peak / (2**20 if sys.platform == "darwin" else 2**10)
    return {"first_answer": first_answer, "seconds": seconds, "megabytes": megabytes}
