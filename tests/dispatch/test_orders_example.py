import pytest

from lingbot_map import Router
from lingbot_map.dispatch import Dispatcher, User

ALICE = User("alice", ["billing"])


@pytest.fixture(scope="module")
def shop(maps):
    with Router.load(maps / "orders") as router:
        yield Dispatcher(router, "maps.orders.handlers")


def test_an_order_its_parcel_and_its_invoice(shop):
    def say(text):
        return shop.handle(text, session="a", user=ALICE)

    assert say("show my latest order").results[0].data["order_id"] == "10002"
    assert say("where is it").results[0].data["tracking"] == "PX982"
    assert say("send me the invoice").prompt.text == "Shall I issue the invoice for order 10002?"
    invoice = say("yes").to_dict()["results"][0]["data"]
    assert invoice == {"invoice": "INV-10002", "total": "54.60", "vat": "9.10"}


@pytest.mark.parametrize(
    "messages", [["check order {}"], ["track my parcel", "{}"], ["invoice", "{}", "yes"]]
)
def test_another_users_order_gets_the_same_answer_as_a_missing_one(shop, messages):
    answers = []
    for number in ("10003", "99999"):
        shop.end_session("b")
        for text in messages:
            reply = shop.handle(text.format(number), session="b", user=ALICE)
        answers.append((reply.results[0].data, reply.results[0].error, reply.prompt))
    assert answers[0] == answers[1]
    assert (answers[0][1].code, answers[0][2].slot) == ("order_not_found", "order_id")


def test_the_owner_sees_the_order_and_needs_the_label_for_its_invoice(shop):
    assert shop.handle("check order 10003", user="bob").results[0].data["state"] == "paid"
    assert shop.handle("send me the invoice", user="bob").prompt.reason == "denied"
    assert shop.handle("check order 10003").results[0].error.code == "signed_out"
    assert shop.call("latest_order", user="carol").error.code == "no_orders"
