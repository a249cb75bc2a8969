"""The working state of one turn, which the walker's parts share."""

from collections.abc import Sequence
from datetime import datetime
from time import time
from typing import Any

from lingbot_map.dialogue.compiled import CompiledMap
from lingbot_map.dialogue.options import Options, check_known, check_now, skill_ids, zone_named
from lingbot_map.dialogue.requests.request import Request, Scope
from lingbot_map.dialogue.skill import Skill
from lingbot_map.dialogue.state import Form
from lingbot_map.dialogue.turn import Call, Edge, Heard, Prompt, Step
from lingbot_map.dialogue.values import context_for
from lingbot_map.errors import InputError
from lingbot_map.slots.base import Context, SlotType
from lingbot_map.text.folding import Text


class Scene:
    # The options' values when a host gives none.
    allowed: frozenset[str] | None = None
    candidates: frozenset[str] | None = None
    namespace: str | None = None
    _now: datetime | None = None

    # What the conversation remembers, besides its forms.
    last: Form | None = None
    last_at = 0.0
    language = "en"

    # What this turn has found out.
    listening = False  # the message can answer the first form's question
    approved: Form | None = None  # the user has just said yes to its `confirm_text`
    changed: Form | None = None  # a reload changed it since its question was asked
    question: Prompt | None = None
    wants_secret = False  # the last question was for a sensitive slot
    all_secret = False  # the message was an attempt at a sensitive value

    def __init__(self, compiled: CompiledMap, options: Options) -> None:
        self.compiled = compiled
        self.options = options
        self.filler = compiled.filler
        self.forms: list[Form] = []
        self.calls: list[Call] = []
        self.notices: list[Prompt] = []
        self.trace: list[Step] = []
        self.heard: list[Heard] = []
        self.matched: list[Request] = []
        # Folded words that went to a slot, and whether it was a sensitive one.
        self.spoken: dict[str, bool] = {}
        self.hints: dict[str, str] = {}  # slot -> why it has to be asked for again
        self.stamp = time()
        if options:
            self._read_options()

    def _read_options(self) -> None:
        options = self.options
        self.allowed = skill_ids("allowed", options.get("allowed"))
        self.candidates = skill_ids("candidates", options.get("candidates"))
        self.namespace = namespace = options.get("namespace")
        if namespace is not None and str(namespace) not in self.compiled.namespaces:
            raise InputError(f"namespace: the map has no namespace {namespace!r}")
        if known := options.get("known"):
            check_known(known)
        if entities := options.get("entities"):
            self.filler = self.filler.with_entities(entities)
        now, zone_name = options.get("now"), options.get("timezone")
        if now is None and zone_name is None:
            return
        zone = self.compiled.zone if zone_name is None else zone_named(zone_name)
        if now is not None:
            check_now(now)
            self.stamp = (now if now.tzinfo else now.replace(tzinfo=self.compiled.zone)).timestamp()
        self._now = datetime.fromtimestamp(self.stamp, zone)

    @property
    def now(self) -> datetime:
        if self._now is None:
            self._now = datetime.fromtimestamp(self.stamp, self.compiled.zone)
        return self._now

    @property
    def excluded(self) -> frozenset[str]:
        last = (
            self.last.skill
            if self.last and self.last.skill in self.compiled.ranker.followers
            else None
        )
        return self.compiled.out_of_reach(last, self.namespace, self.candidates)

    @property
    def scope(self) -> Scope:
        return Scope(self.excluded, self.filler, self.filler is not self.compiled.filler)

    def requests(self, text: Text) -> Sequence[Request]:
        scope = self.scope
        read = self.compiled.reader.read if scope.has_own_entities else self.compiled.requests
        requests = read(text, scope)
        self.matched += [new for new in requests if all(new is not old for old in self.matched)]
        return requests

    def permits(self, skill: str) -> bool:
        return self.allowed is None or skill in self.allowed

    def skill(self, form: Form) -> Skill:
        return self.compiled.skills[form.skill]

    def kind(self, form: Form, slot: str) -> SlotType:
        return self.filler.types[form.types[slot]]

    def context(self, form: Form, slot: str, memo: Any = None) -> Context:
        return context_for(self.kind(form, slot), self.skill(form).slots[slot], self.now, memo)

    def step(self, edge: Edge, source: str, target: str, why: str) -> None:
        self.trace.append(Step(edge, source, target, why))

    def drop(self, form: Form) -> None:
        self.forms = [other for other in self.forms if other is not form]
