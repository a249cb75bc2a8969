"""A map, as checked and frozen data."""

from typing import Any, Literal

from lingbot_map.mapfile.base import Spec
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


class Thresholds(Spec):
    execute: float | None = None
    confirm: float | None = None


class Settings(Spec):
    name: str | None = None
    language: Literal["zh", "en"] | None = None
    timezone: str | None = None
    encoder: str = "auto"
    thresholds: Thresholds = Thresholds()
    max_attempts: int = 2
    session_ttl: float = 1800
    context_ttl: float = 300
    words: dict[str, tuple[str, ...]] = {}
    fallback: str | None = None


class Tuning(Spec):
    """Thresholds that `tune` measured. They replace those of the settings."""

    encoder: str
    thresholds: Thresholds


class NamespaceSpec(Spec):
    fallback: str | None = None


class EntitySpec(Spec):
    values: dict[str, tuple[str, ...]] = {}  # value: synonyms; the loader adds those of `file`
    file: str | None = None
    pattern: str | None = None
    open: bool = False


class NodeSpec(Spec):
    text: str
    examples: tuple[str, ...] = ()


class SlotSpec(Spec):
    type: str = "string"
    required: bool = False
    ask_text: tuple[str, ...] = ()
    # These three are read as a user's answer would be.
    default: str | None = None
    min: str | None = None
    max: str | None = None
    prefer: Literal["future", "past"] = "future"
    multiple: bool = False
    sensitive: bool = False


class SkillSpec(Spec):
    id: str | None = None
    namespace: str | None = None
    title: str | None = None
    description: str | None = None
    aliases: tuple[str, ...] = ()
    positive_keywords: tuple[str, ...] = ()
    negative_keywords: tuple[str, ...] = ()
    block_prefixes: tuple[str, ...] = ()
    examples: tuple[str, ...] = ()  # with their markup
    slots: dict[str, SlotSpec] = {}
    after: tuple[str, ...] = ()
    negated: str | None = None
    confirm_text: str | None = None
    priority: int = 0
    thresholds: Thresholds = Thresholds()
    max_attempts: int | None = None
    repeatable: bool = False
    enabled: bool = True
    handler: str | None = None
    fallback: str | None = None
    dispatch: DispatchSpec | None = None
    metadata: dict[str, Any] = {}

    def parsed_examples(self) -> list[Example]:
        return [parse_example(source) for source in self.examples]


class MapSpec(Spec):
    version: int = FORMAT_VERSION
    settings: Settings = Settings()
    tuning: Tuning | None = None
    namespaces: dict[str, NamespaceSpec] = {}
    entities: dict[str, EntitySpec] = {}
    nodes: dict[str, NodeSpec] = {}
    skills: dict[str, SkillSpec]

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
        execute = next((level.execute for level in levels if level.execute is not None), 0.80)
        confirm = next((level.confirm for level in levels if level.confirm is not None), 0.65)
        return execute, min(confirm, execute)
