"""A map with all of its indexes built. It never changes: a reload makes a new one."""

from collections.abc import Iterator, Mapping
from datetime import UTC, datetime, tzinfo
from functools import cached_property, lru_cache, partial
from types import MappingProxyType
from zoneinfo import ZoneInfo

from lingbot_map.dialogue.requests.parts import Parter
from lingbot_map.dialogue.requests.ranker import Ranker
from lingbot_map.dialogue.requests.reader import RequestReader
from lingbot_map.dialogue.requests.request import Request
from lingbot_map.dialogue.requests.rules import Rules
from lingbot_map.dialogue.skill import Skill, digest
from lingbot_map.dialogue.values import check_slot
from lingbot_map.encoders.loading import adopt_encoder, encoder_name, load_encoder
from lingbot_map.errors import MapError, Problem
from lingbot_map.mapfile.loader import LoadedMap
from lingbot_map.matching.matcher import Matcher
from lingbot_map.matching.ranking import Layer
from lingbot_map.slots.base import SlotType
from lingbot_map.slots.filler import Filler
from lingbot_map.text.cues import Cues
from lingbot_map.text.folding import has_han
from lingbot_map.text.grammar import Grammar
from lingbot_map.text.lexicon import Lexicon

_REMEMBERED_MESSAGES = 2048
_REMEMBERED_SCOPES = 256


class CompiledMap:
    def __init__(
        self,
        loaded: LoadedMap,
        *,
        encoder: object | None = None,
        slot_types: Mapping[str, SlotType] = MappingProxyType({}),
        layers: Mapping[str, Layer] = MappingProxyType({}),
        previous: "CompiledMap | None" = None,
    ) -> None:
        self.loaded = loaded
        self.spec = spec = loaded.spec
        self.version = loaded.version
        self.settings = settings = spec.settings
        self.execute, self.confirm = spec.thresholds()
        digests = {
            name: digest([entity.pattern or "", str(entity.open), *entity.values])
            for name, entity in spec.entities.items()
        }
        self.skills = {name: Skill(name, spec, digests) for name in spec.enabled_skills()}
        self.namespaces = {*spec.namespaces, *(skill.namespace for skill in spec.skills.values())}
        self.secretive = [skill for skill in self.skills.values() if skill.secrets]

        lexicon = Lexicon(settings.language, settings.words)
        self.cues = Cues(lexicon)
        self.grammar = Grammar(lexicon)
        self.filler: Filler = Filler(
            spec, lexicon, slot_types, previous=previous.filler if previous else None
        )
        self.types = self.filler.types
        # Before the model is loaded, which is the slow part.
        if problems := [*self._slot_problems(), *self._tuning_problems(encoder)]:
            raise MapError(problems)

        self.matcher: Matcher = Matcher(
            spec,
            lexicon,
            load_encoder(settings.encoder, settings.language, loaded.base)
            if encoder is None
            else adopt_encoder(encoder),
            layers=layers,
            generalise=self.filler.generalise,
            previous=previous.matcher if previous else None,
        )
        self.ranker = Ranker(self.skills, self.matcher, self.cues, self.confirm)
        self.rules = Rules(self.ranker, self.grammar, lexicon)
        self.parter = Parter(self.skills.values(), self.grammar, self.cues, lexicon)
        self.reader = RequestReader(
            self.parter, self.ranker, self.rules, self.grammar, self.execute
        )
        self.requests = lru_cache(_REMEMBERED_MESSAGES)(self.reader.read)
        self.out_of_reach = lru_cache(_REMEMBERED_SCOPES)(partial(_out_of_reach, self.skills))

    @cached_property
    def zone(self) -> tzinfo:
        if self.settings.timezone:
            return ZoneInfo(self.settings.timezone)
        from tzlocal import get_localzone

        return get_localzone()

    @cached_property
    def main_language(self) -> str:
        """For prompts, until a message shows its language."""
        titles = [skill.title for skill in self.skills.values()]
        return "zh" if 2 * sum(map(has_han, titles)) > len(titles) else "en"

    def is_likely(self, request: Request) -> bool:
        """Whether it would at least be confirmed."""
        skill = self.skills.get(request.skill)
        return request.confidence >= (skill.confirm if skill else self.confirm)

    def is_clear(self, request: Request) -> bool:
        """Whether it is sure enough to interrupt a form, even if it then needs a confirmation."""
        skill = self.skills.get(request.skill)
        execute = min(self.execute, skill.execute) if skill else self.execute
        return request.confidence >= execute and self.is_likely(request)

    def is_for_cue_words(self, name: str) -> bool:
        """Whether the skill is itself for words such as "yes" or "stop"."""
        gists = map(self.cues.gist, self.skills[name].phrases if name in self.skills else ())
        return any(gist.kinds and not gist.rest for gist in gists)

    def _slot_problems(self) -> Iterator[Problem]:
        now = datetime.now(UTC)
        for skill in self.skills.values():
            for name, slot in skill.slots.items():
                kind, is_open = self.types[slot.type], skill.takes_free_text(name)
                for key, message in check_slot(kind, slot, now, is_open):
                    yield self.loaded.problem(("skills", skill.id, "slots", name, key), message)

    def _tuning_problems(self, hosts_encoder: object | None) -> Iterator[Problem]:
        tuning = self.spec.tuning
        if tuning is None or hosts_encoder is not None:
            return
        in_use = encoder_name(self.settings.encoder, self.settings.language)
        if tuning.encoder != in_use:
            yield self.loaded.problem(
                ("tuning", "encoder"),
                f"these thresholds were tuned for the encoder {tuning.encoder}, and the map uses "
                f"{in_use}; run `lingbot-map tune` again, or delete them",
            )


def _out_of_reach(
    skills: Mapping[str, Skill],
    last: str | None,
    namespace: str | None,
    candidates: frozenset[str] | None,
) -> frozenset[str]:
    """The skills that a new request cannot match."""
    return frozenset(
        name
        for name, skill in skills.items()
        if (skill.spec.after and last not in skill.spec.after)
        or (namespace is not None and skill.spec.namespace != namespace)
        or (candidates is not None and name not in candidates)
    )
