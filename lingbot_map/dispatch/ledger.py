"""The same call id never runs twice, in any process that shares the store."""

import json
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from time import time
from typing import Any

from lingbot_map.dialogue.turn import Call, Turn
from lingbot_map.dispatch.context import Trace
from lingbot_map.dispatch.results import Result, failure
from lingbot_map.dispatch.waiting import Waiter
from lingbot_map.errors import StoreError
from lingbot_map.router import Router
from lingbot_map.runtime.stores import Change

logger = logging.getLogger("lingbot_map")

_POLL_SECONDS = 0.05
_GRACE_SECONDS = 1.0

# The calls' results, and the turn as a failure left it.
Outcome = tuple[list[Result], Turn | None]


@dataclass
class Entry:
    """Calls that run as one batch, on record under the first one's id."""

    router: Router
    waiter: Waiter
    trace: Trace
    calls: list[Call]
    lifetime: float
    patience: float  # the sum of their timeouts

    async def once(self, run: Callable[[], Awaitable[Outcome]]) -> Outcome:
        """Run them, or give what came of them before. A repeat waits for a run in progress."""
        store, offload = self.router.store, self.waiter.offload
        key = self.router.store_key("calls", self.calls[0].id)
        head = {"owner": self.trace.owner, "until": time() + self.patience + _GRACE_SECONDS}
        claim = json.dumps(head)
        while not await offload(store.swap, [Change(key, None, claim, self.lifetime)]):
            held = await offload(store.get, key)
            if held is not None and (outcome := self._earlier(json.loads(held))):
                return outcome
            await self.waiter.sleep(_POLL_SECONDS)
        try:
            results, turn = await run()
        except Exception:
            if not self.trace.started:  # else a repeat would report an unknown outcome
                await self._settle(Change(key, claim, None))
            raise
        record = None  # a call that was refused, and changed nothing, may be tried again
        if self.trace.started or turn or any(result.status == "ok" for result in results):
            ending = turn and replace(turn, calls=[]).to_record()
            # A sensitive value stays in the store no longer than the router would keep it.
            hide = self.lifetime > self.router.spec.settings.context_ttl
            shown = [result.to_dict(hide_sensitive=hide) for result in results]
            record = json.dumps(head | {"results": shown, "turn": ending})
        await self._settle(Change(key, claim, record, self.lifetime))
        return results, turn

    async def _settle(self, change: Change) -> None:
        try:
            await self.waiter.offload(self.router.store.swap, [change])
        except StoreError as error:  # the claim stays, so a repeat still runs nothing
            logger.warning("results were not recorded (trace %s): %s", self.trace.id, error)

    def _earlier(self, record: dict[str, Any]) -> Outcome | None:
        if record["owner"] != self.trace.owner:
            return self._all("denied", "this message was another user's")
        if "results" in record:
            return self._recorded(record)
        if time() > record["until"]:
            return self._all("no_answer", "it was started before; the outcome is unknown")
        return None

    def _recorded(self, record: dict[str, Any]) -> Outcome:
        results = list(map(Result.from_dict, self.calls, record["results"]))
        turn = record["turn"] and replace(Turn.from_record(record["turn"], {}), calls=self.calls)
        return results, turn

    def _all(self, code: str, message: str) -> Outcome:
        return [Result(call, "error", error=failure(code, message)) for call in self.calls], None
