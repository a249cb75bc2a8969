"""One call, from its checks through the middleware to its handler and back."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from os import urandom
from time import monotonic
from typing import Any
from weakref import WeakKeyDictionary, finalize

from lingbot_map.dialogue.compiled import CompiledMap
from lingbot_map.dialogue.scene import Scene
from lingbot_map.dialogue.turn import Call
from lingbot_map.dispatch.arguments import with_slots
from lingbot_map.dispatch.blackboard import Blackboard
from lingbot_map.dispatch.context import Context, Slots, Trace, current
from lingbot_map.dispatch.handlers import checked_function
from lingbot_map.dispatch.jobs import Function, Job
from lingbot_map.dispatch.plan import Plan, Planner, SkillPlan, Way
from lingbot_map.dispatch.results import Failure, Result, SkillError, as_json, failure
from lingbot_map.dispatch.secrets import log_exception, scrubbed, sensitive_values
from lingbot_map.dispatch.waiting import Awaiting, Blocking, Waiter
from lingbot_map.errors import InputError, StoreError
from lingbot_map.mapfile.loader import LoadedMap
from lingbot_map.router import Router

MAX_DEPTH = 8

# (call, context, proceed) -> Result. An async one awaits `proceed()`.
Middleware = Callable[[Call, Context, Callable[[], Any]], Any]


class Runner:
    def __init__(self, router: Router, planner: Planner, middleware: Sequence[Middleware]) -> None:
        self.router = router
        self.blackboard = Blackboard(router)
        self._middleware = [
            checked_function("middleware", layer, "call", "context", "proceed")
            for layer in middleware
        ]
        # A map that passes this check may fail a later one, so each version has its own plan.
        plans: WeakKeyDictionary[LoadedMap, Plan] = WeakKeyDictionary()
        self._plans = plans
        remove = router.add_check(lambda loaded: plans.__setitem__(loaded, planner.plan(loaded)))
        # Once it is closed or dropped, its handlers have no say in which maps go live.
        self.release = finalize(self, remove)

    def live(self) -> tuple[CompiledMap, Plan]:
        compiled = self.router.compiled
        if (plan := self._plans.get(compiled.loaded)) is None:
            raise InputError("the dispatcher was closed, and the map has changed since")
        return compiled, plan

    async def run_by_name(
        self,
        waiter: Waiter,
        trace: Trace,
        name: str,
        slots: Slots | None,
        *,
        parent: Context | None = None,
        call_id: str | None = None,
    ) -> Result:
        if not isinstance(name, str) or not isinstance(slots, Mapping | None):
            raise InputError("a call takes a skill's id, and its slots as a mapping")
        compiled, plan = self.live()
        skill = plan.skills.get(name)
        call = Call(call_id or urandom(12).hex(), name, None, {}, 1.0, "")
        if parent and not parent.time_left:
            return Result(call, "skipped", error=failure("timeout", "its caller has timed out"))
        if skill and skill.permits(trace):
            known = await self.blackboard.read(waiter, trace) if skill.policy.recall else {}
            known = {key: known[key] for key in skill.policy.recall if key in known}
            try:
                call = with_slots(Scene(compiled, trace.options), call, slots or {}, known)
            except SkillError as error:
                return Result(call, "error", error=error.failure)
        return await self.run(waiter, trace, call, parent.depth + 1 if parent else trace.depth)

    async def run(self, waiter: Waiter, trace: Trace, call: Call, depth: int) -> Result:
        # By the newest map: a permission may have been withdrawn since the turn was routed.
        skill = self.live()[1].skills.get(call.skill)
        if skill is None:
            return _failed(call, "unknown_skill", f"there is no skill {call.skill!r:.60}")
        if not skill.permits(trace):
            return _failed(call, "denied", f"this user may not run {call.skill}")
        if depth > MAX_DEPTH:
            return _failed(call, "too_deep", f"calls are nested more than {MAX_DEPTH} deep")
        way = skill.way_for(trace)
        if way is None:
            return Result(call, "skipped", error=failure("no_handler", "the skill has no handler"))
        if way.name != call.handler:
            call = replace(call, handler=way.name)
        trace.variables += skill.variables
        trace.sensitive += sensitive_values(call)
        run = _Run(call, Context(self, trace, way, depth), skill, way)
        result = await run.through(waiter, self._middleware)
        try:
            # A new one, since middleware may hand the same result to many calls.
            shown = scrubbed(as_json(result.data), trace.variables)
            result = Result(call, result.status, result.data, result.error, way.version, json=shown)
        except SkillError as error:
            result = Result(call, "error", None, error.failure, way.version)
        if skill.policy.remember:
            await self.blackboard.post(waiter, trace, skill.policy, result)
        return result


def _failed(call: Call, code: str, message: str) -> Result:
    return Result(call, "error", error=failure(code, message))


@dataclass(slots=True)
class _Run:
    call: Call
    context: Context
    skill: SkillPlan
    way: Way
    result: Result | None = None  # of the handler, from the moment that it starts

    async def through(self, waiter: Waiter, layers: Sequence[Function]) -> Result:
        if not layers:
            return await self._once(waiter)
        layer, rest = layers[0], layers[1:]

        def proceed() -> Any:
            if layer.is_async:
                return self.through(Awaiting(), rest)
            inner = Blocking(waiter.loop)
            return inner.drive(self.through(inner, rest))

        job = Job(layer, self.call, self.context, proceed)
        await waiter.finish(job)
        result = job.value
        if job.error or not isinstance(result, Result):
            error = job.error or InputError("middleware must return a Result")
            return Result(self.call, "error", error=self._explain(error, "middleware"))
        return replace(result, error=self._vetted(result.error)) if result.error else result

    async def _once(self, waiter: Waiter) -> Result:
        """Middleware that proceeds twice gets the first result again."""
        if self.result is None:
            self.result = _failed(self.call, "no_answer", "the call is still running")
            self.result = await self._isolated(waiter)
        return self.result

    async def _isolated(self, waiter: Waiter) -> Result:
        call, skill, way, timeout = self.call, self.skill, self.way, self.skill.policy.timeout
        if way.breaker.is_open:
            return _failed(call, "circuit_open", f"{skill.id} keeps failing, and was not run")
        if not skill.seats.take():
            return _failed(call, "busy", f"{skill.id} has too many calls running")
        self.context.trace.started = True
        self.context.deadline = monotonic() + timeout
        # A handler that outlives its timeout keeps its seat, so hung threads cannot pile up.
        job = Job(way.function, call, self.context, timeout=timeout, on_end=skill.seats.give_back)
        job.variables.run(current.set, self.context)
        await waiter.finish(job)
        error: Failure | None
        if not job.done:
            error = failure("timeout", f"no answer within {timeout:g} s; the outcome is unknown")
        elif job.error:
            error = self._explain(job.error, "the handler")
        else:
            error = self._output_failure(job.value)
        way.breaker.record(failed=error is not None and error.kind != "input")
        return Result(call, "error", error=error) if error else Result(call, "ok", job.value)

    def _explain(self, error: BaseException, who: str) -> Failure:
        if isinstance(error, SkillError):
            return self._vetted(error.failure)
        heading = f"{self.skill.id}: {who} failed (trace {self.context.trace_id})"
        log_exception(heading, error, self.context.trace.secrets)
        message = f"{who} raised {type(error).__name__}"
        if isinstance(error, TimeoutError):
            return failure("timeout", f"{message}; the outcome is unknown")
        is_outage = isinstance(error, OSError | StoreError)
        return failure("unavailable" if is_outage else "crashed", message)

    def _vetted(self, error: Failure) -> Failure:
        """A failure that other code wrote may quote a secret, or name another skill's slot."""
        slot = error.slot if error.slot in self.skill.spec.slots else None
        return replace(error, slot=slot).without(self.context.trace.secrets)

    def _output_failure(self, value: Any) -> Failure | None:
        try:
            flaw = self.skill.output and next(self.skill.output.iter_errors(as_json(value)), None)
        except SkillError as error:
            return error.failure
        except ValueError:  # such as half of a surrogate pair
            return failure("bad_output", "the data cannot be checked against its schema")
        if not flaw:
            return None
        place = ".".join(map(str, ["data", *flaw.instance_path]))
        return self._vetted(failure("bad_output", f"{place}: {flaw.message}"))
