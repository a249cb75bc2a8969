"""The built-in slot types: small classes over one grammar, whose words and rules are data."""

from collections.abc import Mapping

from lingbot_map.slots.base import SlotType
from lingbot_map.slots.types.booleans import BooleanType
from lingbot_map.slots.types.durations import DurationType
from lingbot_map.slots.types.moments import DatetimeType, DateType, TimeType
from lingbot_map.slots.types.periods import DateRangeType
from lingbot_map.slots.types.quantities import IntegerType, MoneyType, NumberType, PercentType
from lingbot_map.text.lexicon import Lexicon


def built_in_types(lexicon: Lexicon) -> Mapping[str, SlotType]:
    """Cheap to call: no grammar is read until a message needs it."""
    chinese = lexicon.languages == ("zh",)
    return {
        "integer": IntegerType(chinese),
        "number": NumberType(chinese),
        "percent": PercentType(chinese),
        "money": MoneyType(chinese),
        "boolean": BooleanType(lexicon),
        "date": DateType(chinese),
        "time": TimeType(chinese),
        "datetime": DatetimeType(chinese),
        "date_range": DateRangeType(chinese),
        "duration": DurationType(chinese),
    }
