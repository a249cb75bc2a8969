"""A map, as checked and frozen data. The descriptions are what an editor shows."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field, WithJsonSchema

from lingbot_map.mapfile.base import (
    SCALAR_SCHEMA,
    TEXTS_SCHEMA,
    FreeForm,
    Phrases,
    Spec,
    Texts,
    separated,
)
from lingbot_map.mapfile.markup import Example, parse_example
from lingbot_map.mapfile.policy import DispatchSpec

FORMAT_VERSION = 1
NODE_PREFIX = "nodes."
BUILT_IN_TYPES = (
    "string",
    "integer",
    "number",
    "percent",
    "money",
    "boolean",
    "date",
    "time",
    "datetime",
    "date_range",
    "duration",
)
DEFAULT_EXECUTE = 0.80
DEFAULT_CONFIRM = 0.65


def _node_name(name: str) -> str:
    return NODE_PREFIX + name.removeprefix(NODE_PREFIX)


def _language_code(value: Any) -> Any:
    """ZH and zh-CN are zh."""
    return value.lower().replace("_", "-").partition("-")[0] if isinstance(value, str) else value


def _as_answer(value: Any) -> Any:
    """What a user would type for a value that was given as a list or from Python."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, list | tuple):
        return ", ".join(map(str, value)) or None
    return value.isoformat() if hasattr(value, "isoformat") else value


def _with_synonyms(values: Any) -> Any:
    values = separated(values)
    if not isinstance(values, list | tuple | set | frozenset):
        return values
    merged: dict[Any, Any] = {}
    for item in sorted(values, key=str) if isinstance(values, set | frozenset) else values:
        if isinstance(item, Mapping):
            merged |= item
        elif isinstance(item, str | int | float):
            merged.setdefault(item, ())
        else:
            raise ValueError("list each value alone, or as value: [synonyms]")
    return merged


_SYNONYMS_SCHEMA = {
    "type": "object",
    "additionalProperties": {"anyOf": [TEXTS_SCHEMA, {"type": "null"}]},
}
_VALUES_SCHEMA = {
    "anyOf": [
        _SYNONYMS_SCHEMA,
        {"type": "array", "items": {"anyOf": [SCALAR_SCHEMA, _SYNONYMS_SCHEMA]}},
    ]
}

Share = Annotated[float, Field(ge=0, le=1)]
Language = Annotated[Literal["zh", "en"], BeforeValidator(_language_code)]
Attempts = Annotated[int, Field(ge=1)]
Seconds = Annotated[float, Field(gt=0, le=10**9)]
NodeName = Annotated[str, AfterValidator(_node_name)]
Answer = Annotated[str | None, BeforeValidator(_as_answer), WithJsonSchema(TEXTS_SCHEMA)]
Values = Annotated[
    dict[str, Phrases], BeforeValidator(_with_synonyms), WithJsonSchema(_VALUES_SCHEMA)
]


def _key(default: Any, description: str) -> Any:
    if default == {}:  # pydantic would deep-copy it for every skill
        return Field(default_factory=dict, description=description)
    return Field(default, description=description)


class Thresholds(Spec):
    execute: Share | None = _key(None, "From this confidence up, the skill goes ahead.")
    confirm: Share | None = _key(None, "From this confidence up, the user is asked to confirm.")


class Settings(Spec):
    name: str | None = _key(None, "Keeps maps apart in a shared store; required with Redis.")
    language: Language | None = _key(None, "Left out: both.")
    timezone: str | None = _key(None, "An IANA zone, such as Asia/Shanghai; else the machine's.")
    encoder: str = _key("auto", "auto, none (words only), a model's hub name, or a folder.")
    thresholds: Thresholds = _key(Thresholds(), "By default, execute 0.80 and confirm 0.65.")
    max_attempts: Attempts = _key(2, "Unusable answers until a form ends in its fallback.")
    session_ttl: Seconds = _key(1800, "Idle seconds until a form is forgotten.")
    context_ttl: Seconds = _key(300, "The same for confirmations, `after` and fragments.")
    words: dict[str, Phrases] = _key({}, "Additions to the built-in word lists, such as cancel.")
    fallback: NodeName | None = _key(None, "The node to say when nothing matches: nodes.<id>.")


class Tuning(Spec):
    """Thresholds that `tune` measured. They replace those of the settings."""

    encoder: str = _key(..., "The encoder that they were measured with.")
    thresholds: Thresholds = _key(..., "The measured thresholds.")


class NamespaceSpec(Spec):
    fallback: NodeName | None = _key(None, "The node for this namespace: nodes.<id>.")


class EntitySpec(Spec):
    values: Values = _key({}, "value: [synonyms], or a plain list of values.")
    file: str | None = _key(None, "More values, one a line, in a file in the map's folder.")
    pattern: str | None = _key(None, "A regular expression (RE2) that a value matches.")
    open: bool = _key(False, "When asked for, a name outside the list is taken too.")


class NodeSpec(Spec):
    text: str = _key(..., "What to say.")
    examples: Texts = _key((), "Requests known to be unsupported, which lead here.")


class SlotSpec(Spec):
    type: str = _key("string", f"An entity's name, or one of: {', '.join(BUILT_IN_TYPES)}.")
    required: bool = _key(False, "Ask for it if the request leaves it out.")
    ask_text: Texts = _key((), "The question, or one question per attempt.")
    default: Answer = _key(None, "Used if the user gives no value; read as an answer would be.")
    min: Answer = _key(None, "The lowest value allowed; read as an answer would be.")
    max: Answer = _key(None, "The highest value allowed; read as an answer would be.")
    prefer: Literal["future", "past"] = _key("future", 'Which one "Friday" means.')
    multiple: bool = _key(False, "The value is a list, in spoken order.")
    sensitive: bool = _key(False, "The value reaches the call, but no trace or log.")


class SkillSpec(Spec):
    id: str | None = _key(None, "If given, it must equal the skill's key.")
    namespace: str | None = _key(None, "The group that the skill belongs to.")
    title: str | None = _key(None, "Shown in prompts and pictures; else the first alias or the id.")
    description: str | None = _key(None, "What the skill does, in users' words. It is matched.")
    aliases: Phrases = _key((), "Whole messages that always mean this skill.")
    positive_keywords: Phrases = _key((), "Words that speak for this skill.")
    negative_keywords: Phrases = _key((), "Words that rule this skill out.")
    block_prefixes: Phrases = _key((), "Openings that turn the request into its opposite.")
    examples: Texts = _key((), "Typical requests. [text](slot) marks a slot's value.")
    slots: dict[str, SlotSpec] = _key({}, "The values that it takes, in the order of asking.")
    after: Texts = _key((), "Reachable only right after one of these skills has run.")
    negated: str | None = _key(None, "The skill that a blocked or negated request goes to.")
    confirm_text: str | None = _key(None, "Always ask this first. It may hold {slot} fields.")
    priority: int = _key(0, "The higher one wins a near-tie.")
    thresholds: Thresholds = _key(Thresholds(), "In place of the map's.")
    max_attempts: Attempts | None = _key(None, "In place of the map's.")
    repeatable: bool = _key(False, "Harmless to run again, so a fragment needs no confirmation.")
    enabled: bool = _key(True, "false switches the skill off.")
    handler: str | None = _key(None, "A name that is passed on in each call.")
    fallback: NodeName | None = _key(None, "When attempts run out: nodes.<id> or nodes.ask_<slot>.")
    dispatch: DispatchSpec | None = _key(None, "How a Dispatcher runs the handler.")
    metadata: FreeForm = _key({}, "Free for your own use.")

    def parsed_examples(self) -> list[Example]:
        return [parse_example(source) for source in self.examples]


class MapSpec(Spec):
    """A lingbot-map map, or one file of a map's folder."""

    version: int = _key(FORMAT_VERSION, "Of the map format.")
    settings: Settings = _key(Settings(), "What holds for the whole map.")
    tuning: Tuning | None = _key(None, "Written by `lingbot-map tune`.")
    namespaces: dict[str, NamespaceSpec] = _key({}, "Groups of skills, with their fallbacks.")
    entities: dict[str, EntitySpec] = _key({}, "Slot types of your own: lists and patterns.")
    nodes: dict[str, NodeSpec] = _key({}, "Things to say: the targets of fallback edges.")
    skills: dict[str, SkillSpec] = _key({}, "What the bot can do, by id.")

    def enabled_skills(self) -> dict[str, SkillSpec]:
        return {name: skill for name, skill in self.skills.items() if skill.enabled}

    def title(self, skill_id: str) -> str:
        skill = self.skills[skill_id]
        return skill.title or next(iter(skill.aliases), skill_id)

    def thresholds(self, skill_id: str | None = None) -> tuple[float, float]:
        """(execute, confirm): the skill's, else the tuned, else the map's, else the defaults."""
        levels = [self.skills[skill_id].thresholds] if skill_id else []
        levels += [self.tuning.thresholds] if self.tuning else []
        levels.append(self.settings.thresholds)
        execute = next((at.execute for at in levels if at.execute is not None), DEFAULT_EXECUTE)
        confirm = next((at.confirm for at in levels if at.confirm is not None), DEFAULT_CONFIRM)
        return execute, min(confirm, execute)
