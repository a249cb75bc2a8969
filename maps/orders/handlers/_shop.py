"""Invented orders. A map cannot name anything here, since the module's name begins with _."""

from dataclasses import dataclass
from datetime import date
from decimal import Decimal

from lingbot_map.dispatch import SkillError, User


@dataclass(frozen=True)
class Order:
    id: str
    customer: str
    placed: date
    items: tuple[str, ...]
    total: Decimal
    state: str
    tracking: str | None = None


ORDERS = (
    Order("10001", "alice", date(2026, 11, 3), ("kettle",), Decimal("36.00"), "delivered", "PX417"),
    Order("10002", "alice", date(2026, 12, 28), ("lamp",), Decimal("54.60"), "shipped", "PX982"),
    Order("10003", "bob", date(2026, 12, 30), ("desk", "chair"), Decimal("312.00"), "paid"),
)


def orders_of(user: User | None) -> list[Order]:
    if user is None:
        raise SkillError("Please sign in first.", code="signed_out")
    return [order for order in ORDERS if order.customer == user.id]


def order_of(user: User | None, order_id: str) -> Order:
    """Only the user's own orders are searched, so another's is answered as one that is missing."""
    for order in orders_of(user):
        if order.id == order_id:
            return order
    raise SkillError(
        "You have no order with that number.",
        code="order_not_found",
        hint="The number is in the confirmation email.",
        slot="order_id",
    )
