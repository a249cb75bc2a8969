"""How each skill of one map version is run. It is worked out before that version goes live."""

import hashlib
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TYPE_CHECKING, Any, TypeVar

from lingbot_map.dispatch.context import Trace, User
from lingbot_map.dispatch.executor import Executor
from lingbot_map.dispatch.handlers import Handlers
from lingbot_map.dispatch.isolation import Breaker, Seats
from lingbot_map.dispatch.jobs import Function
from lingbot_map.dispatch.llm import LanguageModel
from lingbot_map.dispatch.remote import Services, is_url
from lingbot_map.dispatch.secrets import Params, filled_in
from lingbot_map.errors import InputError, MapError, MissingExtraError, Problem
from lingbot_map.mapfile.loader import LoadedMap
from lingbot_map.mapfile.policy import DispatchSpec, schema_validator
from lingbot_map.mapfile.specs import SkillSpec

if TYPE_CHECKING:
    from jsonschema_rs import Validator

T = TypeVar("T")

_REMEMBERED_LABEL_SETS = 256


@dataclass(slots=True, repr=False)
class Way:
    """One version of a skill."""

    function: Function
    breaker: Breaker
    params: Params
    name: str | None
    version: str | None = None
    share: float = 100


@dataclass(slots=True, repr=False)
class SkillPlan:
    id: str
    spec: SkillSpec
    policy: DispatchSpec
    seats: Seats
    labels: frozenset[str]
    output: "Validator | None"
    variables: list[str] = field(default_factory=list)  # the environment's values that it uses
    ways: list[Way] = field(default_factory=list)  # none, if the host runs this skill itself

    def permits(self, trace: Trace) -> bool:
        allowed = trace.options.get("allowed")
        return self.labels <= _labels(trace.user) and (allowed is None or self.id in allowed)

    def way_for(self, trace: Trace) -> Way | None:
        if self.id in trace.pins:
            return next((way for way in self.ways if way.version == trace.pins[self.id]), None)
        who = trace.owner or trace.session
        if len(self.ways) < 2 or who is None:
            return max(self.ways, key=lambda way: way.share, default=None)
        # With the skill in the hash, the same users are not first to try every new version.
        digest = hashlib.blake2b(f"{self.id}\n{who}".encode(errors="replace"), digest_size=4)
        point = 100 * int.from_bytes(digest.digest()) / 2**32
        for way in self.ways:
            point -= way.share
            if point < 0:
                break
        return way


def _labels(user: User | None) -> frozenset[str]:
    return user.labels if user else frozenset()


class Plan:
    def __init__(self, skills: dict[str, SkillPlan]) -> None:
        self.skills = skills
        self.recalls = {name: s.policy.recall for name, s in skills.items() if s.policy.recall}
        self._guarded = any(skill.labels for skill in skills.values())
        self._open_to = lru_cache(_REMEMBERED_LABEL_SETS)(
            lambda labels: frozenset(name for name, s in skills.items() if s.labels <= labels)
        )

    def allowed(self, trace: Trace) -> Collection[str] | None:
        """The router's option of that name, for this user."""
        given = trace.options.get("allowed")
        if not self._guarded:
            return given
        permitted = self._open_to(_labels(trace.user))
        return permitted if given is None else permitted.intersection(given)

    def check_pins(self, pins: Mapping[str, str]) -> None:
        if not isinstance(pins, Mapping):
            raise InputError("versions must map each skill's id to a version")
        for name, version in pins.items():
            if name not in self.skills or version not in self.skills[name].policy.versions:
                raise InputError(f"versions: the map has no version {version!r} of {name!r}")


@dataclass(repr=False)
class Planner:
    """Holds all that the host allows. A map can only choose among it."""

    handlers: Handlers
    services: Services
    env: Mapping[str, str | None]
    executor: LanguageModel | None
    # Breakers and seats outlast a reload that leaves their settings alone.
    _kept: dict[object, Any] = field(default_factory=dict)

    def plan(self, loaded: LoadedMap) -> Plan:
        problems: list[Problem] = []
        default = DispatchSpec()
        skills = {
            name: self._skill(_Place(loaded, name, problems), spec, spec.dispatch or default)
            for name, spec in loaded.spec.enabled_skills().items()
        }
        if problems:
            raise MapError(problems)
        return Plan(skills)

    def _skill(self, place: "_Place", spec: SkillSpec, policy: DispatchSpec) -> SkillPlan:
        name, count = place.skill, policy.max_concurrent
        seats = self._keep((name, count), lambda: Seats(count))
        output = None if policy.output is None else schema_validator(policy.output)
        skill = SkillPlan(name, spec, policy, seats, frozenset(policy.permissions), output)
        params, headers = Params(), Params()
        with place.at("dispatch", "params"):
            params = filled_in(policy.params, self.env, skill.variables)
        with place.at("dispatch", "headers"):
            headers = filled_in(policy.headers, self.env, skill.variables)

        def add(function: Function, handler: str | None, *version: Any) -> None:
            key = (name, handler, policy.breaker, *version[:1])
            breaker = self._keep(key, lambda: Breaker(policy.breaker))
            skill.ways.append(Way(function, breaker, params, handler, *version))

        for label, version in policy.versions.items():
            with place.at("dispatch", "versions", label, "handler"):
                add(self._function(version.handler, headers), version.handler, label, version.share)
        if policy.instructions is not None:
            with place.at("dispatch", "instructions"):
                if self.executor is None:
                    raise InputError("needs a language model; give the Dispatcher an `executor`")
                add(Function(Executor(self.executor, place.loaded.base, policy)), None)
        elif spec.handler is not None:
            with place.at("handler"):
                add(self._function(spec.handler, headers), spec.handler)
        elif not policy.versions and name in self.handlers.named:
            add(self.handlers.named[name], None)
        return skill

    def _function(self, name: str, headers: Mapping[str, str]) -> Function:
        if is_url(name) and name not in self.handlers.named:
            return Function(self.services.handler(name, headers))
        return self.handlers.find(name)

    def _keep(self, key: object, make: Callable[[], T]) -> T:
        if key not in self._kept:
            self._kept[key] = make()
        kept: T = self._kept[key]
        return kept


@dataclass
class _Place:
    """A skill in the map's files, so that all problems are told at once with their lines."""

    loaded: LoadedMap
    skill: str
    problems: list[Problem]

    @contextmanager
    def at(self, *keys: str) -> Iterator[None]:
        try:
            yield
        except (InputError, MissingExtraError) as error:
            self.problems.append(self.loaded.problem(("skills", self.skill, *keys), str(error)))
