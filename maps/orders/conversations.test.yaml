# Model-written. These check the routing alone: `lingbot-map test` runs no handler.
conversations:
  - name: the number comes with the request
    turns:
      - user: what is the status of order 10002
        calls: [{skill: order_status, slots: {order_id: "10002"}}]

  - name: the latest order needs no number
    turns:
      - user: show me my latest order
        calls: [{skill: latest_order}]

  - name: the number is asked for
    turns:
      - user: track my parcel
        prompt: {kind: ask, slot: order_id}
      - user: it's 10001
        calls: [{skill: shipping, slots: {order_id: "10001"}}]

  - name: an invoice is confirmed, with the corrected number
    turns:
      - user: send the invoice for order 10001
        prompt: {kind: confirm, skill: invoice}
      - user: no, 10002
        prompt: {kind: confirm, skill: invoice}
      - user: "yes"
        calls: [{skill: invoice, slots: {order_id: "10002"}}]

  - name: an invoice can be declined
    turns:
      - user: send the invoice for order 10001
        prompt: {kind: confirm, skill: invoice}
      - user: "no"
        prompt: {kind: cancelled}

  - name: a user without the label gets no invoice
    turns:
      - user: send me the invoice
        allowed: [latest_order, order_status, shipping]
        prompt: {kind: fallback, reason: denied}

  - name: anything else falls back
    turns:
      - user: tell me a joke about penguins
        prompt: {kind: fallback, node: nodes.help}
