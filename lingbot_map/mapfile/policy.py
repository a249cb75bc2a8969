"""A skill's `dispatch:` block. The router ignores it."""

from lingbot_map.mapfile.base import Spec


class DispatchSpec(Spec):
    timeout: float = 30.0
