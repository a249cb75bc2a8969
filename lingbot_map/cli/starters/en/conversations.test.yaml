# `lingbot-map test` runs these, and `map-trace --record` adds to them.
now: "2027-01-06T10:00:00"
conversations:
  - name: a whole request runs at once
    turns:
      - user: will it rain in Paris tomorrow
        calls: [{skill: weather, slots: {city: Paris, date: "2027-01-07"}}]

  - name: a missing value is asked for
    turns:
      - user: set a timer
        prompt: {kind: ask, slot: duration}
      - user: two minutes
        calls: [{skill: timer, slots: {duration: 120}}]

  - name: an order is cancelled only after a yes
    turns:
      - user: cancel my order
        prompt: {kind: ask, slot: order_id}
      - user: "1234"
        prompt: {kind: confirm}
      - user: "yes"
        calls: [{skill: cancel_order, slots: {order_id: "1234"}}]

  - name: anything else falls back
    turns:
      - user: who wrote Hamlet
        prompt: {kind: fallback}
