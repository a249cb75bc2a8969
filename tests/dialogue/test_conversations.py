"""Conversations with the example maps, one to a line: messages -> what the last turn does."""

import pytest

TRANSFER = "send $20 to Alice"
FLIGHT = "book a flight from Boston to Denver tomorrow"
SENT = "transfer(payee=Alice, amount=20 USD)"

ENGLISH = [
    # Only a plain yes approves.
    ([TRANSFER, "yes, send it"], SENT),
    ([TRANSFER, "send it"], SENT),
    ([TRANSFER, "that's correct, thanks"], SENT),
    ([TRANSFER, "yes $20"], SENT),
    ([TRANSFER, "ok what's the fee"], "confirm transfer"),
    ([TRANSFER, "yes but wait"], "confirm transfer"),
    ([TRANSFER, "yes?"], "confirm transfer"),
    ([TRANSFER, "hold on"], "confirm transfer"),
    ([TRANSFER, "yeah no"], "cancelled transfer"),
    ([TRANSFER, "that is not correct"], "cancelled transfer"),
    ([TRANSFER, "don't send it"], "cancelled transfer"),
    ([TRANSFER, "no, my rent is due"], "cancelled transfer"),
    ([TRANSFER, "no, not $20", "$25", "yes"], "transfer(payee=Alice, amount=25 USD)"),
    ([TRANSFER, "yes and check my balance"], f"{SENT} account_balance(account=checking)"),
    ([TRANSFER, "no, check my balance instead"], "account_balance(account=checking)"),
    (["cancel booking BK1234", "yes, cancel it"], "booking_cancel(reference=BK1234)"),
    (["cancel booking BK1234", "no, don't cancel"], "cancelled booking_cancel"),
    (["cancel booking BK1234", "ok, never mind"], "cancelled booking_cancel"),
    (["I need to activate my new card now", "activate my card"], "ask card_activate code"),
    # Corrections
    ([TRANSFER, "not Alice, Bob", "yes"], "transfer(payee=Bob, amount=20 USD)"),
    ([TRANSFER, "Bob not Alice", "yes"], "transfer(payee=Bob, amount=20 USD)"),
    ([TRANSFER, "change the amount to 75", "yes"], "transfer(payee=Alice, amount=75 USD)"),
    ([TRANSFER, "send $30 to Bob instead", "yes"], "transfer(payee=Bob, amount=30 USD)"),
    ([f"{TRANSFER}, no wait, Bob", "yes"], "transfer(payee=Bob, amount=20 USD)"),
    *(
        (
            [FLIGHT, correction, "no"],
            "flight_book(origin=Chicago, destination=Denver, date=2027-01-07, insurance=False)",
        )
        for correction in (
            "actually from Chicago",
            "change the origin to Chicago",
            "change Boston to Chicago",
            "Chicago instead of Boston",
        )
    ),
    *(
        (
            [FLIGHT, correction, "yes"],
            "flight_book(origin=Boston, destination=Denver, date=2027-01-08, insurance=True)",
        )
        for correction in ("no, Friday", "never mind, make it Friday", "blimey, Friday")
    ),
    (
        ["book a flight", "Boston", "I meant Santa Fe", "Denver", "Friday", "no need"],
        "flight_book(origin=Santa Fe, destination=Denver, date=2027-01-08, insurance=False)",
    ),
    (["send money to Bob", "my neighbour Carol knows"], "ask transfer payee"),
    (["freeze my card, no wait, check my balance"], "account_balance(account=checking)"),
    # Answers
    (["book a flight", "I don't know"], "ask flight_book origin"),
    (["book a flight", "how tall do giraffes grow"], "ask flight_book origin"),
    (["book a flight", "I don't want to book a flight anymore"], "cancelled flight_book"),
    (["book a flight", "book a train instead", "never mind", "Boston"], "fallback"),
    (["book a flight", "never mind, check my balance"], "account_balance(account=checking)"),
    (["book a flight", "never mind, it is too dear"], "cancelled flight_book"),
    (
        ["book a flight", "Boston, and check my balance"],
        "account_balance(account=checking) ask flight_book destination",
    ),
    (
        ["book a flight", "what's the weather in Boston"],
        "weather(city=Boston, date=2027-01-06) ask flight_book origin",
    ),
    (
        [FLIGHT, "that'd be great"],
        "flight_book(origin=Boston, destination=Denver, date=2027-01-07, insurance=True)",
    ),
    (["weather in Boston or Chicago", "the second one"], "weather(city=Chicago, date=2027-01-06)"),
    (["schedule a call", "tomorrow", "3pm"], "callback(when=2027-01-07T15:00:00-05:00)"),
    (["schedule a call", "tomorrow at 3", "pm"], "callback(when=2027-01-07T15:00:00-05:00)"),
    (["show my last 900 transactions", "whatever"], "transactions()"),
    # Choices
    (["fees", "second"], "baggage_fees()"),
    (["fees", "baggage_fees"], "baggage_fees()"),
    (["fees", "the one about luggage"], "baggage_fees()"),
    (["fees", "the baggage bit"], "baggage_fees()"),
    (["fees", "what is the fee for a 20 kg bag"], "baggage_fees(weight=20)"),
    (["fees", "not the baggage one"], "confirm account_fees"),
    (["fees", "neither"], "cancelled"),
    (["fees", "check my balance"], "account_balance(account=checking) clarify"),
    (["fees", "hmm", "purple", "uh"], "fallback"),
    # Negation
    (["I don't want to freeze my card"], "cancelled card_freeze"),
    (["under no circumstances freeze my card"], "cancelled card_freeze"),
    (["nobody said freeze my card"], "confirm card_freeze"),
    (["turn off automatic saving"], "cancelled auto_save"),
    (["how do I remove a travel notice"], "cancelled travel_notice"),
    (["freeze my card. Actually, don't."], "cancelled card_freeze"),
    (["check my balance rather than freeze my card"], "account_balance(account=checking)"),
    (["check my balance never mind"], "cancelled"),
    (["I booked the wrong day, cancel it"], "ask booking_cancel reference"),
    (["why did you freeze my card"], "confirm card_freeze"),
    (["anything but Bob", "send money", "anything but Bob"], "ask transfer payee"),
    (["add a travel notice for Spain but not Italy"], "travel_notice(countries=['Spain'])"),
    (
        ["book a train to Boston at 6pm, scratch that, 7pm"],
        "train_book(destination=Boston, time=19:00:00)",
    ),
    ([TRANSFER, "ok, check my miles"], "miles_balance() confirm transfer"),
    ([TRANSFER, "ok, and then check my miles"], f"{SENT} miles_balance()"),
    ([TRANSFER, "nooooo"], "cancelled transfer"),
    # Several requests
    (["check my balance and my miles"], "account_balance(account=checking) miles_balance()"),
    (["check my balance and order a pizza"], "account_balance(account=checking) fallback"),
    (["my card was stolen, check my balance"], "card_freeze() account_balance(account=checking)"),
    (["it's freezing outside, what's my balance?"], "account_balance(account=checking)"),
    (["if it rains, book a train to Boston at 6pm"], "confirm train_book"),
    ([f"{TRANSFER} and send $30 to Bob", "yes"], f"{SENT} confirm transfer"),
    (
        ["book a train to Denver at 6pm and check the weather"],
        "train_book(destination=Denver, time=18:00:00) weather(city=Denver, date=2027-01-06)",
    ),
    (
        ["schedule a call for 2pm about how to freeze my card and check my balance"],
        "callback(when=2027-01-06T14:00:00-05:00, "
        "topic=how to freeze my card and check my balance)",
    ),
    # Fragments
    (
        ["reserve parking", "weather in Boston", "and Denver?"],
        "weather(city=Denver, date=2027-01-06) ask parking duration",
    ),
    (["weather in Boston", "no I meant Denver"], "weather(city=Denver, date=2027-01-06)"),
    (["weather in Boston", "and in Denver on Friday?"], "weather(city=Denver, date=2027-01-08)"),
    (["weather in Boston", "how about Santa Fe?"], "confirm weather"),
    (["weather in Boston", "and check my balance"], "account_balance(account=checking)"),
    (["yes"], "fallback"),
    (["cancel"], "cancelled"),
]

TICKET = ["订火车票", "南京", "上海"]
CHINESE = [
    (["关掉灯和空调"], "living_light_off() ac_off()"),
    (["把空调和暖气打开"], "ac_on() heater_on()"),
    (["先关灯再开空调"], "living_light_off() ac_on()"),
    (["别开空调和暖气"], "cancelled ac_on"),
    (["空调别开"], "cancelled ac_on"),
    (["不开空调了"], "cancelled ac_on"),
    (["开暖气就免了"], "cancelled heater_on"),
    (["把暖气关了"], "cancelled heater_on"),
    (["取消闹钟"], "cancelled alarm_set"),
    (["不要关闭下雨提醒"], "cancelled rain_alert_off"),
    (["下雨提醒不要了"], "rain_alert_off()"),
    (["取消下雨提醒"], "rain_alert_off()"),
    (["取消提醒"], "rain_alert_off()"),
    (["开空调，算了，开暖气"], "heater_on()"),
    (["开空调，不对，开暖气"], "heater_on()"),
    (["要下雨了，把灯关掉"], "living_light_off()"),
    (["帮我关灯然后叫个外卖"], "living_light_off() fallback"),
    (["定闹钟然后我要退款"], "ask alarm_set time"),
    (["定闹钟然后我要退款", "早上七点"], "alarm_set(time=07:00:00) fallback"),
    (
        ["查一下北京的天气然后详细点"],
        "weather_query(city=北京, date=2027-01-06) weather_hourly()",
    ),
    (["取消订单1001", "对了，顺便关灯"], "living_light_off() confirm order_cancel"),
    (["取消订单1001", "这回对了"], "order_cancel(order_id=1001)"),
    (["可别忘了开一下暖气"], "heater_on()"),
    (["空调开到26度 音量调到20"], "ac_on(temperature=26) volume_set(volume=20)"),
    (["不要 开暖气"], "cancelled heater_on"),
    (["查物流", "查天气", "都不查了"], "cancelled weather_query"),
    (["查物流", "查天气", "不查了"], "ask order_track order_id"),
    (["查天气", "北京，看后天"], "weather_query(city=北京, date=2027-01-08)"),
    (["订水", "音量调成5"], "volume_set(volume=5) ask water_order quantity"),
    (["暖气先不用开"], "cancelled heater_on"),
    (["北京还是上海明天会不会下雨"], "ask weather_query city"),
    (["音量调高20"], "ask volume_set volume"),
    (["记购物清单", "鸡蛋，牛奶不要了"], "shopping_add(items=['鸡蛋'])"),
    (["查物流", "查天气", "都不弄了"], "cancelled weather_query"),
    (["设提醒", "不错", "明早八点"], "reminder_add(content=不错, when=2027-01-07T08:00:00+08:00)"),
    (["设提醒", "好的"], "ask reminder_add content"),
    (["订火车票", "不订了"], "cancelled train_ticket"),
    (["订火车票", "还是查天气吧", "北京"], "weather_query(city=北京, date=2027-01-06)"),
    (["订火车票", "北京，顺便把灯关了"], "living_light_off() ask train_ticket destination"),
    *(
        ([*TICKET, words, "明天"], "train_ticket(origin=杭州, destination=上海, date=2027-01-07)")
        for words in ("出发地改成杭州", "把南京改成杭州", "不是南京，是杭州")
    ),
    (
        ["订明天从上海到南京的火车票，不对，后天"],
        "train_ticket(origin=上海, destination=南京, date=2027-01-08)",
    ),
    (["订水", "2", "不用了，明天送"], "water_order(quantity=2, invoice=False, date=2027-01-07)"),
    (["订水", "2", "要发票", "明天"], "water_order(quantity=2, invoice=True, date=2027-01-07)"),
    (
        ["订水", "2", "不对，三桶", "不用了", "明天"],
        "water_order(quantity=3, invoice=False, date=2027-01-07)",
    ),
    (["取消订单1001", "好的，取消吧"], "order_cancel(order_id=1001)"),
    (["取消订单1001", "先别取消"], "cancelled order_cancel"),
    (["取消订单1001", "嗯"], "confirm order_cancel"),
    (["取消订单1001", "可以吗"], "confirm order_cancel"),
    (["查询1001和1002的物流", "第一个"], "order_track(order_id=1001)"),
    (
        ["设提醒", "明天下午三点交房租"],
        "reminder_add(content=交房租, when=2027-01-07T15:00:00+08:00)",
    ),
    (
        ["设提醒", "开会", "不对，改成交房租", "明早八点"],
        "reminder_add(content=交房租, when=2027-01-07T08:00:00+08:00)",
    ),
    (
        ["明天下午三点提醒我关灯和开空调"],
        "reminder_add(content=关灯和开空调, when=2027-01-07T15:00:00+08:00)",
    ),
    (
        ["明天下午三点提醒我别关灯，然后开空调"],
        "reminder_add(content=别关灯, when=2027-01-07T15:00:00+08:00) ac_on()",
    ),
    (["播放小星星然后关灯"], "music_play(song=小星星) living_light_off()"),
    (["播放新闻"], "news_play()"),
    (["开灯", "第二个"], "oven_light_on()"),
    (["开灯", "哪个都不是"], "cancelled"),
    (["明天上海会不会下雨", "那景德镇呢", "对"], "weather_query(city=景德镇, date=2027-01-07)"),
    (["把牛奶加到购物清单", "还有鸡蛋", "对"], "shopping_add(items=['鸡蛋'])"),
]


def outcome(turn):
    def show(value):
        return " ".join(map(str, value.values())) if isinstance(value, dict) else value

    calls = [
        f"{call['skill']}({', '.join(f'{k}={show(v)}' for k, v in call['slots'].items())})"
        for call in turn.to_dict()["calls"]
    ]
    prompt = (turn.prompt.kind, turn.prompt.skill, turn.prompt.slot) if turn.prompt else ()
    return " ".join([*calls, *filter(None, prompt)])


@pytest.mark.parametrize(("messages", "expected"), ENGLISH, ids=lambda case: str(case)[-40:])
def test_english(bank, messages, expected):
    assert outcome(bank.say(*messages)) == expected


@pytest.mark.parametrize(("messages", "expected"), CHINESE, ids=range(len(CHINESE)))
def test_chinese(home, messages, expected):
    assert outcome(home.say(*messages)) == expected
