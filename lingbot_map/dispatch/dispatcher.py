"""The way in: route a message, then run its calls."""

import asyncio
import hashlib
import inspect
import logging
import os
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, Self, Unpack, cast

from lingbot_map.dialogue.options import Options, skill_ids
from lingbot_map.dialogue.scene import Scene
from lingbot_map.dialogue.turn import Call, Turn
from lingbot_map.dispatch.arguments import with_slots
from lingbot_map.dispatch.context import Slots, Trace, User, check_list, current
from lingbot_map.dispatch.handlers import Handlers, Source, load_package
from lingbot_map.dispatch.jobs import spawn
from lingbot_map.dispatch.judge import Judge
from lingbot_map.dispatch.ledger import Entry, Outcome
from lingbot_map.dispatch.llm import LanguageModel
from lingbot_map.dispatch.plan import Planner
from lingbot_map.dispatch.remote import Services
from lingbot_map.dispatch.results import Reply, Result, SkillError, Tokens, failure
from lingbot_map.dispatch.runner import Middleware, Runner
from lingbot_map.dispatch.waiting import Awaiting, Blocking, Waiter
from lingbot_map.errors import InputError, LingbotError
from lingbot_map.router import Router, refuse_unknown
from lingbot_map.runtime.sessions import Id, checked_id

logger = logging.getLogger("lingbot_map")

KEY_SECONDS = 86_400


class Caller(Options, total=False):
    """What a host can say about a message or a call, besides the router's options."""

    session: Id | None
    user: User | Id | None
    data: Any  # for handlers, as `context.data`
    versions: Mapping[str, str] | None  # skill -> the version to pin
    trace_id: Id | None


_CALLER_KEYS = frozenset(Caller.__annotations__)


class Dispatcher:
    """Runs what a router chooses. Safe to share between threads and event loops."""

    def __init__(
        self,
        router: Router,
        handlers: Source | Iterable[Source] = (),
        *,
        middleware: Sequence[Middleware] = (),
        env: Collection[str] | Mapping[str, str] = (),
        urls: Collection[str] = (),
        judge: LanguageModel | None = None,
        executor: LanguageModel | None = None,
    ) -> None:
        """`env` and `urls` list all the variables and services that the map may use."""
        for name, given in (("middleware", middleware), ("env", env), ("urls", urls)):
            check_list(name, given)
        if not all(isinstance(model, LanguageModel | None) for model in (judge, executor)):
            raise InputError("`judge` and `executor` take a LanguageModel")
        variables = {n: env[n] if isinstance(env, Mapping) else os.environ.get(n) for n in env}
        registry = Handlers(handlers)
        declared = registry.skills_for(router.spec)
        self.router = router
        self._services = Services(urls)
        self._judge = judge and Judge(judge)
        planner = Planner(registry, self._services, variables, executor)
        self._runner = Runner(router, planner, middleware)
        try:
            if declared:  # last, so that a failure leaves the router as it was
                router.add_skills(declared)
        except BaseException:
            self.close()
            raise

    @classmethod
    def from_package(cls, router: Router, name: str) -> Self:
        """As the commands do: with the keywords in the package's `DISPATCH` dict, if it has one."""
        package = load_package(name)
        setup = getattr(package, "DISPATCH", {})
        try:
            inspect.signature(cls).bind(router, package, **setup)
        except TypeError as error:
            raise InputError(f"{name}.DISPATCH: {error}") from None
        return cls(router, package, **setup)

    def close(self) -> None:
        """Stop vetting new maps, and close connections. The router stays the host's to close."""
        self._runner.release()
        self._services.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def handle(self, text: str, *, message_id: Id | None = None, **caller: Unpack[Caller]) -> Reply:
        """Take a turn and run its calls in order. A call that fails raises nothing."""
        waiter = Blocking()
        return waiter.drive(self._handle(waiter, text, message_id, caller))

    async def ahandle(
        self, text: str, *, message_id: Id | None = None, **caller: Unpack[Caller]
    ) -> Reply:
        """If the caller is cancelled the turn still ends, so its state and its calls agree."""
        return await asyncio.shield(spawn(self._handle(Awaiting(), text, message_id, caller)))

    def call(
        self,
        skill: str,
        slots: Slots | None = None,
        *,
        key: Id | None = None,
        **caller: Unpack[Caller],
    ) -> Result:
        """Run a skill by name. A repeat of `key`, by this user for this skill, runs nothing."""
        waiter = Blocking()
        return waiter.drive(self._call(waiter, skill, slots, key, caller))

    async def acall(
        self,
        skill: str,
        slots: Slots | None = None,
        *,
        key: Id | None = None,
        **caller: Unpack[Caller],
    ) -> Result:
        return await asyncio.shield(spawn(self._call(Awaiting(), skill, slots, key, caller)))

    def end_session(self, session: Id) -> bool:
        """Forget a conversation and its blackboard. True if there was a conversation."""
        self._runner.blackboard.erase(checked_id("session", session))
        return self.router.end_session(session)

    def _trace(self, waiter: Waiter, caller: Caller) -> Trace:
        refuse_unknown(caller, _CALLER_KEYS)
        options = cast(dict[str, Any], caller)  # what is left of it is the router's
        user, session = options.pop("user", None), options.pop("session", None)
        pins, trace_id = options.pop("versions", None), options.pop("trace_id", None)
        if pins:
            self._runner.live()[1].check_pins(pins)
        for name in options.keys() & ("allowed", "candidates"):  # they are read many times
            options[name] = skill_ids(name, options[name])
        trace = Trace(
            os.urandom(16).hex() if trace_id is None else checked_id("trace_id", trace_id),
            user if user is None or isinstance(user, User) else User(user),
            None if session is None else checked_id("session", session),
            options.pop("data", None),
            pins or {},
            caller,
            waiter.loop,
        )
        if parent := current.get():  # a handler that calls the dispatcher cannot escape the limit
            trace.id = parent.trace_id if trace_id is None else trace.id
            trace.depth = parent.depth + 1
            trace.variables, trace.sensitive = parent.trace.variables, parent.trace.sensitive
        return trace

    async def _call(
        self, waiter: Waiter, skill: str, slots: Slots | None, key: Id | None, caller: Caller
    ) -> Result:
        trace = self._trace(waiter, caller)
        call_id = None
        if key is not None:
            seed = ascii((trace.owner, skill, checked_id("key", key)))
            call_id = hashlib.blake2b(seed.encode(), digest_size=12).hexdigest()

        async def run() -> Outcome:
            result = await self._runner.run_by_name(waiter, trace, skill, slots, call_id=call_id)
            result.tokens = Tokens.total(trace.tokens)
            return [result], None

        if call_id is None:
            return (await run())[0][0]
        calls = [Call(call_id, skill, None, {}, 1.0, "")]
        return (await self._entry(waiter, trace, calls, KEY_SECONDS).once(run))[0][0]

    async def _handle(
        self, waiter: Waiter, text: str, message_id: Id | None, caller: Caller
    ) -> Reply:
        trace = self._trace(waiter, caller)
        turn = await waiter.offload(self._route, trace, text, message_id)
        results: list[Result] = []
        after = None
        if turn.calls and message_id is None:  # then its call ids can never come again
            results, after = await self._run_calls(waiter, trace, turn)
        elif turn.calls:
            # As long as the router keeps the turn, and so in a full store it is dropped later.
            entry = self._entry(waiter, trace, turn.calls, self.router.spec.settings.context_ttl)
            results, after = await entry.once(partial(self._run_calls, waiter, trace, turn))
        return Reply(after or turn, results, trace.id, Tokens.total(trace.tokens))

    def _entry(self, waiter: Waiter, trace: Trace, calls: list[Call], lifetime: float) -> Entry:
        skills = self._runner.live()[1].skills
        patience = sum(skills[call.skill].policy.timeout for call in calls if call.skill in skills)
        return Entry(self.router, waiter, trace, calls, lifetime, patience)

    def _route(self, trace: Trace, text: str, message_id: Id | None) -> Turn:
        options = self._route_options(trace)
        return self.router.route(text, session=trace.session, message_id=message_id, **options)

    def _route_options(self, trace: Trace) -> Options:
        compiled, plan = self._runner.live()
        options = trace.options.copy()
        if (allowed := plan.allowed(trace)) is not None:
            options["allowed"] = allowed
        if plan.recalls and (values := self._runner.blackboard.values(trace)):
            known = options["known"] = dict(options.get("known") or {})
            for skill, names in plan.recalls.items():
                recalled = {name: values[name] for name in names if name in values}
                known[skill] = {**known.get(skill, {}), **recalled}
        if self._judge and "judge" not in options:
            options["judge"] = self._judge.for_turn(compiled.spec, trace)
        return options

    async def _run_calls(self, waiter: Waiter, trace: Trace, turn: Turn) -> Outcome:
        results: list[Result] = []
        for call in turn.calls:
            result = await self._run_call(waiter, trace, turn, call)
            results.append(result)
            if result.status == "error":
                reason = failure("earlier_failure", f"{call.skill} failed before it")
                results += [Result(c, "skipped", error=reason) for c in turn.calls[len(results) :]]
                return results, await waiter.offload(self._after_failure, trace, turn, result)
        return results, None

    async def _run_call(self, waiter: Waiter, trace: Trace, turn: Turn, call: Call) -> Result:
        counted = len(trace.tokens)
        try:
            call = self._refreshed(trace, turn, call) if trace.posted else call
        except SkillError as error:
            return Result(call, "error", error=error.failure)
        result = await self._runner.run(waiter, trace, call, trace.depth)
        result.tokens = Tokens.total(trace.tokens[counted:])
        return result

    def _refreshed(self, trace: Trace, turn: Turn, call: Call) -> Call:
        """The turn was routed before its earlier calls wrote to the blackboard."""
        compiled, plan = self._runner.live()
        unsaid = {
            heard.slot
            for heard in turn.heard
            if heard.skill == call.skill and heard.words in ("known", "default")
        }
        stale = {
            name
            for name in plan.recalls.get(call.skill, ())
            if name in trace.posted and (name in unsaid or name not in call.filled)
        }
        if not stale or compiled.skills[call.skill].spec.confirm_text:
            return call
        kept = {name: slot for name, slot in call.filled.items() if name not in stale}
        known = {name: trace.posted[name] for name in stale if trace.posted[name] is not None}
        return with_slots(Scene(compiled, trace.options), replace(call, filled=kept), {}, known)

    def _after_failure(self, trace: Trace, turn: Turn, result: Result) -> Turn:
        slot = result.error.slot if result.error else None
        try:
            after = self.router.report_failure(
                result.call, session=trace.session, slot=slot, **self._route_options(trace)
            )
        except LingbotError as error:  # the results must reach the host all the same
            logger.warning("a failure was not saved in its session (trace %s): %s", trace.id, error)
            return replace(turn, prompt=None)
        # A notice about another part of the message still holds. A question may not.
        notice = turn.prompt if turn.prompt and not turn.state.forms else None
        return replace(
            turn, prompt=after.prompt or notice, state=after.state, trace=turn.trace + after.trace
        )
