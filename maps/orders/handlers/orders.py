from lingbot_map import Call
from lingbot_map.dispatch import Context, SkillError

from ._shop import order_of, orders_of


def status(call: Call, context: Context) -> dict:
    order = order_of(context.user, call.slots["order_id"])
    return {"order_id": order.id, "state": order.state, "items": order.items, "total": order.total}


def latest(call: Call, context: Context) -> dict:
    order = max(orders_of(context.user), key=lambda order: order.placed, default=None)
    if order is None:
        raise SkillError("You have not ordered anything yet.", code="no_orders")
    return context.call("order_status", {"order_id": order.id}).unwrap()
