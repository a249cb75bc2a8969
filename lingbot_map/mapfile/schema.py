"""A spec's JSON Schema, as loose about empty keys as the loader is."""

from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from lingbot_map.mapfile.base import Spec


class _ForEditors(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def str_schema(self, schema: core_schema.StringSchema) -> JsonSchemaValue:
        return super().str_schema(schema) | {"type": ["string", "number"]}

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        result = super().default_schema(schema)
        notes = {key: result.pop(key) for key in ("default",) if key in result}
        choices = result.get("anyOf", [result])
        empty = {"type": "null"}
        return {"anyOf": choices if empty in choices else [*choices, empty], **notes}

    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        result = super().model_schema(schema)
        return result if "required" in result else result | {"type": ["object", "null"]}


def json_schema(model: type[Spec]) -> dict[str, Any]:
    schema = model.model_json_schema(schema_generator=_ForEditors)
    return {"$schema": _ForEditors.schema_dialect, **schema}
