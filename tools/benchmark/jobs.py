"""Running one side of a comparison in a process of its own."""

import json
import subprocess
import tempfile
import time
from pathlib import Path

from lingbot_map.encoders.loading import encoder_name
from tools.benchmark.datasets import DataSet

_ROOT = Path(__file__).parents[2]


def run_job(python: str, module: str, task: str, job: dict) -> dict:
    """The job's result, and the moment when its process was started."""
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "job.json")
        file.write_text(json.dumps(job), encoding="utf-8")
        command = [python, "-m", f"tools.benchmark.{module}", task, str(file)]
        started = time.time()
        done = subprocess.run(command, cwd=_ROOT, capture_output=True, text=True, check=False)
    if done.returncode:
        raise SystemExit(f"{module} failed:\n{done.stderr[-2000:]}")
    return {"started": started, "result": json.loads(done.stdout.splitlines()[-1])}


def peer_job(data: DataSet, messages: list[str]) -> dict:
    return {
        "language": data.language,
        "model": encoder_name("auto", data.language),
        "skills": {skill: texts[: data.standard_shots] for skill, texts in data.examples.items()},
        "messages": messages,
    }
