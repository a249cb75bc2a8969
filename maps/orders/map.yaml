# An order assistant that runs its own skills. The shop and its data are invented.
#
#   map-trace maps/orders --run --handlers maps.orders.handlers --user alice --label billing
settings:
  name: orders
  language: en
  max_attempts: 3
  fallback: nodes.help

entities:
  order_id: {pattern: '[0-9]{5,8}'}

nodes:
  help: {text: "I can look up an order, track its parcel or send its invoice."}
  no_order: {text: "I could not find that order. The number is in your confirmation email."}

skills:
  latest_order:
    title: Latest order
    aliases: [my latest order, my last order]
    examples:
      - show my latest order
      - what did I buy last time
      - what was my most recent purchase
      - look up the last thing I ordered
    repeatable: true
    handler: orders.latest
    dispatch:
      remember: [order_id]

  order_status:
    title: Order details
    aliases: [order status, check my order, order details]
    examples:
      - "check order [10001](order_id)"
      - "what is the status of order [20417](order_id)"
      - "show me order [33210](order_id)"
      - "has order [10452](order_id) been paid"
      - look up an order
    slots:
      order_id: {type: order_id, required: true, ask_text: "What is the order number?"}
    repeatable: true
    handler: orders.status
    fallback: nodes.no_order
    dispatch:
      remember: [order_id]
      output:
        type: object
        required: [order_id, state, total]
        properties:
          order_id: {type: string}
          state: {enum: [paid, shipped, delivered]}

  shipping:
    title: Parcel tracking
    aliases: [track my parcel, where is my parcel, where is it]
    examples:
      - "track the parcel for order [10001](order_id)"
      - "when will order [20417](order_id) arrive"
      - has my package shipped yet
      - when will it be delivered
      - what is the tracking number
    slots:
      order_id: {type: order_id, required: true, ask_text: "What is the order number?"}
    repeatable: true
    handler: shipping.track
    fallback: nodes.no_order
    dispatch:
      timeout: 5
      remember: [order_id]
      recall: [order_id]

  invoice:
    title: Invoice
    aliases: [invoice, send me the invoice]
    examples:
      - "send the invoice for order [10001](order_id)"
      - "I need a receipt for order [20417](order_id)"
      - email me the invoice
      - can I get a VAT invoice
    slots:
      order_id: {type: order_id, required: true, ask_text: "Which order is the invoice for?"}
    confirm_text: "Shall I issue the invoice for order {order_id}?"
    handler: invoices.issue
    fallback: nodes.no_order
    dispatch:
      permissions: [billing]
      recall: [order_id]
      params: {vat_percent: 20}
