import threading

from lingbot_map.runtime.background import Ticker
from tools.local_servers import wait_until


def test_a_ticker_outlives_a_fault_and_can_stop_itself(caplog):
    class Job:
        runs = 0

        def run(self):
            self.runs += 1
            if self.runs == 1:
                raise OSError("once")
            ticker.stop()

    job = Job()
    ticker = Ticker(job.run, 0.05, "job")
    wait_until(lambda: all(thread.name != "job" for thread in threading.enumerate()))
    assert job.runs == 2
    assert "job failed" in caplog.text
