from lingbot_map import Call
from lingbot_map.dispatch import Context


def issue(call: Call, context: Context) -> dict:
    # If the order is not found, `unwrap` passes that on, and the number is asked for again.
    order = context.call("order_status", {"order_id": call.slots["order_id"]}).unwrap()
    percent = context.params["vat_percent"]
    vat = round(order["total"] * percent / (100 + percent), 2)
    return {"invoice": f"INV-{order['order_id']}", "total": order["total"], "vat": vat}
