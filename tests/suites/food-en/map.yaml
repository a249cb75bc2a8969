# Model-written: this map and its cases were written by a language model, not drawn from real users.
settings: {language: en, timezone: America/Los_Angeles, max_attempts: 3, fallback: nodes.help}
namespaces:
  delivery: {fallback: nodes.delivery_help}
  grocery: {fallback: nodes.grocery_help}
  account: {}
entities:
  dish:
    values:
      pad thai: []
      burrito: [burritos]
      fish and chips: []
      ramen: []
      pizza: [pizzas]
      mac and cheese: [mac n cheese]
  product:
    values:
      milk: []
      oat milk: []
      eggs: []
      bread: []
      half and half: []
      cilantro: [coriander]
      7UP: []
      butter: []
      peanut butter: []
  meat:
    values:
      ground beef: [mince]
      salmon: []
      turkey: []
  area:
    values:
      Oakland: []
      Berkeley: []
      San Jose: []
      Palo Alto: []
    open: true
  order: {pattern: '[0-9]{5}'}
  gift: {pattern: 'GC-[0-9]{4}'}
nodes:
  help: {text: I can order meals and groceries.}
  delivery_help: {text: 'I can order, track or cancel a meal.'}
  grocery_help: {text: I can fill your cart and book a delivery.}
  no_tip: {text: No tip was sent.}
  no_alcohol:
    text: We do not deliver alcohol.
    examples: [order some beer, get me a bottle of wine, deliver vodka, I want a six pack, do you sell whiskey]
skills:
  meal:
    namespace: delivery
    title: Order a meal
    description: Order a dish from a restaurant
    aliases: [order food, order a meal]
    handler: delivery.meal
    examples: ['order [two](count) [burritos](dish)', 'get me [ramen](dish)', 'I''d like [3](count) [pizzas](dish) delivered', 'I''m
        craving [pad thai](dish)', 'can I have [one](count) [mac and cheese](dish)']
    slots:
      dish: {type: dish, required: true, ask_text: 'Which dish?'}
      count: {type: integer, min: 1, max: 20, required: true, ask_text: 'How many?'}
      cutlery: {type: boolean, required: true, ask_text: 'Need cutlery?'}
  pizza_deals:
    namespace: delivery
    title: Pizza deals
    description: Show this week's pizza offers
    aliases: [pizza, deals, pizza deals]
    handler: delivery.pizza_deals
  reorder:
    namespace: delivery
    title: Reorder
    description: Place the last order again right away
    aliases: [reorder, repeat my last order]
    handler: delivery.reorder
    positive_keywords: [reorder]
    examples: [get me my usual, same order as last time, order that again, place my previous order again, redo my last order]
  track:
    namespace: delivery
    title: Track order
    description: Tell where an order is
    aliases: [track my order, status]
    handler: delivery.track
    positive_keywords: [track, eta]
    examples: ['where is order [12345](order)', 'track [55012](order)', my food hasn't arrived, how far away is my driver, 'what''s
        the eta on order [70001](order)']
    slots:
      order: {type: order, required: true, ask_text: 'Which order number?'}
    repeatable: true
    priority: 1
  call_driver:
    namespace: delivery
    title: Call the driver
    description: Phone the courier of the order just tracked
    aliases: [call them, call the driver]
    handler: delivery.call_driver
    slots:
      order: {type: order}
    after: [track]
  order_cancel:
    namespace: delivery
    title: Cancel order
    description: Cancel a placed order
    aliases: [cancel my order, cancel an order]
    handler: delivery.order_cancel
    examples: ['cancel order [12345](order)', 'call off order [55012](order)', I want to cancel the food I ordered, void my order, 'please
        cancel [70001](order)']
    slots:
      order: {type: order, required: true, ask_text: 'Which order should I cancel?'}
    confirm_text: Cancel order {order}?
  tip:
    namespace: delivery
    title: Tip the driver
    description: Send the driver a tip
    aliases: [tip the driver]
    handler: delivery.tip
    positive_keywords: [tip]
    examples: ['tip the driver [$5](amount)', 'give the courier [three dollars](amount)', 'add a [$2.50](amount) tip', leave a tip,
      'send my driver [4](amount) as a tip']
    slots:
      amount:
        type: money
        min: 1
        max: 100
        required: true
        ask_text: ['How much?', 'From 1 to 100 dollars, please.']
    confirm_text: Tip {amount}?
    fallback: nodes.no_tip
  note:
    namespace: delivery
    title: Driver note
    description: Leave instructions for the driver
    aliases: [delivery instructions, add a note]
    handler: delivery.note
    positive_keywords: [instructions]
    examples: ['tell the driver [to use the side gate](text)', 'add a note saying [ring twice](text)', 'note for the driver: [beware
        of the dog](text)', 'tell the driver "[leave it on the porch](text)"', I have instructions for the courier]
    slots:
      text: {type: string, required: true, ask_text: 'What should it say?'}
  delay:
    namespace: delivery
    title: Delay delivery
    description: Push the delivery back by some time
    aliases: [delay my delivery]
    handler: delivery.delay
    positive_keywords: [delay, postpone]
    examples: ['delay my delivery by [20 minutes](length)', 'push it back [an hour](length)', 'postpone the delivery for [two hours](length)',
      'bring it [15 minutes](length) later', delay the food]
    slots:
      length: {type: duration, required: true, ask_text: 'By how long?'}
  open_now:
    namespace: delivery
    title: Open restaurants
    description: List the restaurants open in an area
    aliases: [open restaurants]
    handler: delivery.open_now
    positive_keywords: [restaurants]
    examples: ['what''s open in [Oakland](area)', 'restaurants in [Berkeley](area) [tomorrow](date)', 'who delivers in [San Jose](area)
        on [Sunday](date)', 'places to eat around [Palo Alto](area)', which restaurants are open]
    slots:
      area: {type: area, required: true, ask_text: 'In which area?'}
      date: {type: date, default: today}
    repeatable: true
  cart_add:
    namespace: grocery
    title: Add to cart
    description: Add groceries to the cart
    aliases: [add to cart]
    handler: grocery.cart_add
    positive_keywords: [cart]
    examples: ['add [milk](items) to my cart', 'put [eggs](items) and [bread](items) in the basket', 'I need to buy [butter](items)',
      'add [cilantro](items)', 'we''re out of [eggs](items)']
    slots:
      items: {type: product, multiple: true, required: true, ask_text: 'What should I add?'}
  cart_remove:
    namespace: grocery
    title: Remove from cart
    description: Take groceries out of the cart
    aliases: [remove from cart]
    handler: grocery.cart_remove
    positive_keywords: [remove]
    examples: ['remove [milk](items) from my cart', 'take the [eggs](items) out of the basket', 'delete [bread](items) and [butter](items)',
      'drop the [cilantro](items) from the cart', 'take [butter](items) off']
    slots:
      items: {type: product, multiple: true, required: true, ask_text: 'What should I remove?'}
  cart_empty:
    namespace: grocery
    title: Empty cart
    description: Throw away everything in the cart and start over
    aliases: [empty my cart, clear my cart]
    handler: grocery.cart_empty
  butcher:
    namespace: grocery
    title: Butcher counter
    description: Order meat or fish by weight
    aliases: [butcher counter]
    handler: grocery.butcher
    positive_keywords: [butcher]
    examples: ['[2](pounds) pounds of [ground beef](meat)', 'get me [1.5](pounds) lb of [salmon](meat)', 'I need [three](pounds) pounds
        of [turkey](meat)', 'weigh out some [salmon](meat)', order meat from the butcher]
    slots:
      meat: {type: meat, required: true, ask_text: 'Which meat?'}
      pounds: {type: number, min: 0.25, max: 10, required: true, ask_text: 'How many pounds?'}
  slot:
    namespace: grocery
    title: Delivery slot
    description: Book a time for the grocery delivery
    aliases: [book a delivery slot]
    handler: grocery.slot
    positive_keywords: [slot]
    examples: ['deliver my groceries [tomorrow at 5pm](when)', 'book a slot for [Friday at 9am](when)', 'bring the shopping at [6pm](when)',
      schedule my grocery delivery, 'grocery slot on [January 20 at 11am](when)']
    slots:
      when: {type: datetime, required: true, ask_text: 'When?'}
  pickup:
    namespace: grocery
    title: Store pickup
    description: Collect the groceries at the store
    aliases: [store pickup]
    handler: grocery.pickup
    positive_keywords: [pickup, collect]
    examples: ['I''ll collect on [Friday](date) at [4pm](time)', 'pickup [tomorrow](date)', 'set up curbside pickup at [10am](time)',
      I'd like to collect my groceries, 'store pickup on [March 2](date)']
    slots:
      date: {type: date, required: true, ask_text: 'Which day?'}
      time: {type: time, min: '09:00', max: '20:00', required: true, ask_text: 'What time?'}
      bags: {type: integer, min: 0, max: 10, required: true, ask_text: 'How many bags?'}
  grocery_deals:
    namespace: grocery
    title: Grocery coupons
    description: Show supermarket coupons and discounts
    aliases: [deals, grocery coupons]
    handler: grocery.grocery_deals
    positive_keywords: [coupons]
  subs_on:
    namespace: grocery
    title: Allow substitutions
    description: Let the shopper replace sold-out items
    aliases: [substitutions, allow substitutions]
    handler: grocery.subs_on
    positive_keywords: [substitutions]
    examples: [swap anything that is sold out, replacements are fine, turn on substitutions, let the shopper pick alternatives, I want
        substitutions]
    negated: subs_off
    block_prefixes: [quit swapping]
  subs_off:
    namespace: grocery
    title: Refuse substitutions
    description: Refund sold-out items rather than replace them
    aliases: [turn off substitutions]
    handler: grocery.subs_off
  member:
    namespace: account
    title: Join Plus
    description: Start a paid Plus membership
    aliases: [join plus, plus membership]
    handler: account.member
    positive_keywords: [membership]
    examples: [sign me up for plus, I want to become a member, start my membership, subscribe to plus, get the plus plan]
    negative_keywords: [expire]
  points:
    namespace: account
    title: Points status
    description: Tell how many loyalty points have been earned
    aliases: [status, my points]
    handler: account.points
    positive_keywords: [points, loyalty]
  spend:
    namespace: account
    title: Spending
    description: Total what was spent in a period
    aliases: [my spending]
    handler: account.spend
    positive_keywords: [spend, spent]
    examples: ['how much did I spend [last month](period)', 'my spending [this week](period)', 'total for [November](period)', 'what
        have I spent [this year](period)', add up my receipts]
    slots:
      period: {type: date_range, prefer: past, required: true, ask_text: 'For which period?'}
    repeatable: true
  default_tip:
    namespace: account
    title: Default gratuity
    description: Set the default gratuity percentage
    aliases: [default gratuity]
    handler: account.default_tip
    positive_keywords: [gratuity]
    examples: ['set my default gratuity to [15%](share)', 'always add [ten percent](share) gratuity', 'make the standard gratuity [20
        percent](share)', 'gratuity at [18%](share) from now on', change my default gratuity]
    slots:
      share: {type: percent, min: 0, max: 40, required: true, ask_text: 'What percentage?'}
  gift:
    namespace: account
    title: Gift card
    description: Redeem a gift card
    aliases: [redeem a gift card]
    handler: account.gift
    positive_keywords: [gift]
    examples: [I have a gift card to use, apply my gift card, use a voucher I was given, cash in my gift certificate, load a gift card]
    slots:
      code: {type: gift, sensitive: true, required: true, ask_text: 'What is the code?'}
    thresholds: {execute: 1.0, confirm: 0.5}
