from lingbot_map import Call
from lingbot_map.dispatch import Context

from ._shop import order_of


async def track(call: Call, context: Context) -> dict:
    """Async, as a call to a carrier would be."""
    order = order_of(context.user, call.slots["order_id"])
    return {"order_id": order.id, "state": order.state, "tracking": order.tracking}
