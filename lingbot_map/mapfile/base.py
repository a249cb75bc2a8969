"""What every part of a map's schema shares."""

from pydantic import BaseModel, ConfigDict


class Spec(BaseModel):
    """Frozen, and an unknown key is an error."""

    model_config = ConfigDict(
        extra="forbid", frozen=True, coerce_numbers_to_str=True, defer_build=True
    )
