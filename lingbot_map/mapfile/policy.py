"""A skill's `dispatch:` block: how a Dispatcher runs it. The router ignores it."""

import math
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from pydantic import AfterValidator, Field

from lingbot_map.errors import InputError
from lingbot_map.mapfile.base import FreeForm, Phrases, Spec
from lingbot_map.mapfile.validation import Flaw, did_you_mean

if TYPE_CHECKING:
    from jsonschema_rs import Validator

    from lingbot_map.mapfile.specs import MapSpec, SkillSpec

MAX_INSTRUCTIONS_BYTES = 100_000

_Seconds = Annotated[float, Field(gt=0, le=86_400)]


def schema_validator(schema: dict[str, Any]) -> "Validator":
    """A schema cannot make it read a file or a URL, and its errors quote no data."""
    import jsonschema_rs

    return jsonschema_rs.validator_for(schema, offline=True, mask="the value")


def _sound_schema(schema: dict[str, Any]) -> dict[str, Any]:
    try:
        schema_validator(schema)
    except ValueError as error:
        place = ".".join(map(str, getattr(error, "instance_path", ())))
        reason = str(error).partition("\n")[0]
        raise ValueError(f"bad JSON Schema{f' at {place}' if place else ''}: {reason}") from None
    return schema


class VersionSpec(Spec):
    handler: str = Field(description="This version's handler.")
    share: float = Field(
        default=0, ge=0, le=100, description="Percent of users; 0: only when pinned."
    )


def _whole(versions: dict[str, VersionSpec]) -> dict[str, VersionSpec]:
    total = sum(version.share for version in versions.values())
    if versions and not math.isclose(total, 100):
        raise ValueError(f"the shares are percentages and must add up to 100, not {total:g}")
    return versions


class BreakerSpec(Spec):
    failures: int = Field(default=5, ge=1, description="Failures in a row that open the circuit.")
    recovery: _Seconds = Field(default=30, description="Seconds until calls are tried again.")


class DispatchSpec(Spec):
    timeout: _Seconds = Field(
        default=30, description="Seconds until the outcome is reported as unknown."
    )
    max_concurrent: int = Field(
        default=256, ge=1, le=10_000, description="Calls at once, per process."
    )
    breaker: BreakerSpec = Field(default_factory=BreakerSpec, description="The circuit breaker.")
    permissions: Phrases = Field(
        default=(), description="Labels that the user must have, all of them."
    )
    params: FreeForm = Field(
        default_factory=dict, repr=False, description="For the handler; ${NAME} is filled in."
    )
    headers: dict[str, str] = Field(
        default_factory=dict, repr=False, description="For a remote handler; ${NAME} is filled in."
    )
    output: Annotated[FreeForm, AfterValidator(_sound_schema)] | None = Field(
        default=None, description="A JSON Schema for the handler's data."
    )
    versions: Annotated[dict[str, VersionSpec], AfterValidator(_whole)] = Field(
        default_factory=dict, description="Handlers by version, in place of `handler`."
    )
    remember: Phrases = Field(default=(), description="Keys of the data to put on the blackboard.")
    remember_for: _Seconds | None = Field(
        default=None, description="Seconds; by default, context_ttl."
    )
    recall: Phrases = Field(
        default=(), description="Slots that the blackboard fills if the user does not."
    )
    instructions: str | None = Field(
        default=None,
        description="A SKILL.md in the map's folder, which a language model carries out.",
    )
    tools: Phrases = Field(default=(), description="The skills that this model may call.")
    max_rounds: int = Field(
        default=5, ge=1, le=50, description="Requests to this model, for one call."
    )


def instructions_file(base: Path | None, name: str) -> Path:
    """Its text goes to a language model, so it can only be Markdown from the map's own folder."""
    if base is None:
        raise InputError("a map that is not on disk has no folder to read instructions from")
    try:
        file = (base / name).resolve()
        size = file.stat().st_size if file.is_file() else None
    except (OSError, ValueError, RuntimeError):  # RuntimeError: a loop of links
        raise InputError(f"cannot read {name}") from None
    if not file.is_relative_to(base.resolve()):
        raise InputError(f"{name} is outside the map's folder")
    if size is None or file.suffix.lower() != ".md":
        raise InputError(f"there is no Markdown file {name}")
    if size > MAX_INSTRUCTIONS_BYTES:
        raise InputError(f"{name} is past the limit of {MAX_INSTRUCTIONS_BYTES:,} bytes")
    return file


def check_policies(spec: "MapSpec", base: Path | None) -> Iterator[Flaw]:
    """What a block's own schema cannot say. `base` is the map's folder."""
    blocks = {name: skill.dispatch for name, skill in spec.skills.items() if skill.dispatch}
    remembered = {key for policy in blocks.values() for key in policy.remember}
    for name, policy in blocks.items():
        skill = spec.skills[name]
        for path, message in (
            *_way_to_run(skill, policy, base),
            *_blackboard(skill, policy, remembered),
            *_tools(spec, name, policy),
        ):
            yield Flaw(("skills", name, "dispatch", *path), message)


_Faults = Iterator[tuple[tuple[str | int, ...], str]]


def _way_to_run(skill: "SkillSpec", policy: DispatchSpec, base: Path | None) -> _Faults:
    ways = {
        "handler": skill.handler,
        "versions": policy.versions,
        "instructions": policy.instructions,
    }
    given = [key for key, way in ways.items() if way]
    if len(given) > 1:
        yield (given[-1],), f"the skill also has `{given[0]}`; keep one of the two"
    if policy.instructions is not None:
        try:
            instructions_file(base, policy.instructions)
        except InputError as error:
            yield ("instructions",), str(error)
    elif policy.tools:
        yield ("tools",), "tools are for a language model, and need `instructions`"


def _blackboard(skill: "SkillSpec", policy: DispatchSpec, remembered: set[str]) -> _Faults:
    for key, names in (("remember", policy.remember), ("recall", policy.recall)):
        for index, name in enumerate(names):
            slot = skill.slots.get(name)
            if slot and slot.sensitive:
                yield (key, index), f"{name} is sensitive, so it cannot be on the blackboard"
            elif key == "recall" and slot is None:
                yield (key, index), f"there is no slot {name!r}{did_you_mean(name, skill.slots)}"
            elif name not in remembered:
                yield (key, index), f"no skill lists {name} under `remember`"


def _tools(spec: "MapSpec", owner: str, policy: DispatchSpec) -> _Faults:
    for index, name in enumerate(policy.tools):
        tool = spec.skills.get(name)
        if tool is None:
            reason = f"there is no skill {name!r}{did_you_mean(name, spec.skills)}"
        elif name == owner:
            reason = "a skill cannot be its own tool"
        elif tool.confirm_text:
            reason = f"{name} has a confirm_text, which only the user can answer"
        elif any(slot.sensitive for slot in tool.slots.values()):
            reason = f"{name} has a sensitive slot, which a language model must not see"
        else:
            continue
        yield ("tools", index), reason
