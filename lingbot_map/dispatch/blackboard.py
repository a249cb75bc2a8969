"""Values that one skill's output leaves, for a while, for later skills of the same session."""

import json
import logging
from datetime import tzinfo
from time import time
from typing import Any

from lingbot_map.dialogue.options import check_now
from lingbot_map.dialogue.turn import HIDDEN
from lingbot_map.dispatch.context import Trace
from lingbot_map.dispatch.results import Result
from lingbot_map.dispatch.secrets import scrubbed
from lingbot_map.dispatch.waiting import Waiter
from lingbot_map.errors import StoreError
from lingbot_map.mapfile.policy import DispatchSpec
from lingbot_map.router import Router
from lingbot_map.runtime.stores import Change, delete

logger = logging.getLogger("lingbot_map")

Entries = dict[str, tuple[Any, float]]  # name -> the value, and when it expires


class Blackboard:
    def __init__(self, router: Router) -> None:
        self._router = router

    async def read(self, waiter: Waiter, trace: Trace) -> dict[str, Any]:
        return await waiter.offload(self.values, trace)

    def values(self, trace: Trace) -> dict[str, Any]:
        if trace.session is None:
            return {}
        entries = self._entries(self._router.store.get(self._key(trace.session)), trace)
        return {name: value for name, (value, _) in entries.items()}

    async def post(
        self, waiter: Waiter, trace: Trace, policy: DispatchSpec, result: Result
    ) -> None:
        """A key that this call did not give is erased, so that an older value cannot stand in."""
        data = result.json if result.status == "ok" else None
        values = {name: data.get(name) if type(data) is dict else None for name in policy.remember}
        for name, value in values.items():
            if HIDDEN in str(scrubbed(value, trace.sensitive)):
                values[name] = None
        trace.posted |= values
        if trace.session is None:
            return
        lifetime = policy.remember_for or self._router.spec.settings.context_ttl
        try:
            await waiter.offload(self._write, self._key(trace.session), trace, values, lifetime)
        except StoreError as error:  # the call has run, and its result must not be lost
            logger.warning("the blackboard was not written (trace %s): %s", trace.id, error)

    def erase(self, session: str) -> None:
        delete(self._router.store, self._key(session))

    def _write(self, key: str, trace: Trace, values: dict[str, Any], lifetime: float) -> None:
        store, now = self._router.store, self._stamp(trace)
        while True:  # each failed swap is another writer's success
            held = store.get(key)
            entries = self._entries(held, trace)
            entries |= {name: (value, now + lifetime) for name, value in values.items()}
            entries = {name: entry for name, entry in entries.items() if entry[0] is not None}
            ttl = max([lifetime, *(round(until - now) + 1 for _, until in entries.values())])
            text = json.dumps([trace.owner, entries]) if entries else None
            if store.swap([Change(key, held, text, ttl)]):
                return

    def _entries(self, held: str | None, trace: Trace) -> Entries:
        if held is None:
            return {}
        owner, entries = json.loads(held)
        now = self._stamp(trace)
        return {n: e for n, e in entries.items() if owner == trace.owner and e[1] >= now}

    def _stamp(self, trace: Trace) -> float:
        """Values expire by the turn's clock, as the rest of a conversation does."""
        now = trace.options.get("now")
        if now is None:
            return time()
        check_now(now)
        zone: tzinfo = now.tzinfo or self._router.compiled.zone
        return now.replace(tzinfo=zone).timestamp()

    def _key(self, session: str) -> str:
        return self._router.store_key("blackboard", session)
