"""A small map with no encoder, and the means to race on it."""

import multiprocessing
import shutil
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from tools.local_servers import Redis

SHOP = """\
settings: {name: shop, language: en, encoder: none, timezone: UTC}
entities:
  city: {values: [Paris, Oslo]}
  pin: {pattern: 'P[0-9]{6}'}
skills:
  hours: {aliases: [opening hours], handler: shop.hours}
  ship:
    aliases: [ship a parcel]
    slots:
      city: {type: city, required: true}
      day: {type: date, required: true}
  pay:
    aliases: [pay a bill]
    slots:
      amount: {type: integer, required: true}
    confirm_text: Pay {amount}?
  unlock:
    aliases: [unlock my card]
    slots:
      pin: {type: pin, required: true, sensitive: true}
      city: {type: city, required: true}
"""
PIN = "P918273"

forks = pytest.mark.filterwarnings("ignore:.*multi-threaded.*fork:DeprecationWarning")


def with_skill(name):
    return SHOP + f"  {name}: {{aliases: [{name}]}}\n"


def skills_of(turn):
    return [call.skill for call in turn.calls]


def new_redis(folder):
    pytest.importorskip("redis")
    if not shutil.which("redis-server"):
        pytest.skip("redis-server is not installed")
    return Redis(folder)


def in_threads(*jobs):
    """Run the jobs at the same moment, and give their results."""
    barrier = threading.Barrier(len(jobs))

    def run(job):
        barrier.wait()
        return job()

    with ThreadPoolExecutor(len(jobs)) as pool:
        return list(pool.map(run, jobs))


def in_processes(*jobs):
    """The same, in forked children."""
    context = multiprocessing.get_context("fork")
    barrier, results = context.Barrier(len(jobs)), context.Queue()

    def run(job):
        barrier.wait()
        try:
            results.put(job())
        except Exception as error:
            results.put(error)

    children = [context.Process(target=run, args=(job,)) for job in jobs]
    for child in children:
        child.start()
    try:
        found = [results.get(timeout=60) for _ in jobs]
    finally:
        for child in children:
            child.kill()
            child.join()
    for result in found:
        if isinstance(result, Exception):
            raise result
    return found
