# Model-written: this map and its cases were written by a language model, not drawn from real users.
settings: {language: en, timezone: America/New_York, max_attempts: 3, fallback: nodes.help}
namespaces:
  wallet: {fallback: nodes.wallet}
  shipping: {fallback: nodes.shipping}
  plans: {}
entities:
  purse: {values: {personal: [own], business: [company]}}
  friend: {values: [Maya, Omar, Priya, Liam]}
  currency: {values: {USD: [dollars, dollar], EUR: [euros, euro], GBP: [pounds], MXN: [pesos]}}
  town: {values: {Los Angeles: [LA], Las Vegas: [Vegas], Seattle: [], Austin: [], Portland: [], Miami: []}, open: true}
  dept: {values: [Toys, Books, Shoes, Garden, Health and Beauty]}
  grade: {values: [A, "A+", "A++", B]}
  order: {pattern: 'SO[0-9]{5}'}
  pin: {pattern: '[0-9]{4}'}
nodes:
  help: {text: "I can help with orders, gifts and subscriptions."}
  wallet: {text: "I can check credit or send a gift card."}
  shipping: {text: "I can ship parcels and hold lockers."}
  no_gift: {text: "No gift card was sent."}
  no_alcohol: {text: "We do not sell alcohol.", examples: [order some wine, I want to buy beer, get me a bottle of whiskey, do you sell vodka, add champagne to my basket]}
skills:
  credit:
    namespace: wallet
    title: Store credit
    description: Tell how much store credit is in the personal or business wallet
    aliases: [credit, check my credit, store credit]
    priority: 1
    examples: ["what's my [business](purse) credit", "how much is in my [personal](purse) wallet", how much store credit do I have, "show the credit in my [business](purse) wallet", what can I spend from my wallet]
    slots: {purse: {type: purse, default: personal}}
  orders:
    namespace: wallet
    title: Order history
    description: List the latest orders
    aliases: [order history, list my orders]
    positive_keywords: [orders]
    examples: ["show my last [5](count) orders", "list the [ten](count) latest orders", what did I order lately, let me see my past orders, what have I bought here]
    slots: {count: {type: integer, min: 1, max: 50}}
  gift:
    namespace: wallet
    title: Gift card
    description: Give a gift card to a saved friend
    aliases: [send a gift card, give a gift card]
    positive_keywords: [gift]
    examples: ["gift [$20](amount) to [Maya](friend)", "gift [75](amount) to [Liam](friend)", "give [Omar](friend) a [30 dollar](amount) gift card", "treat [Priya](friend) to [$12.75](amount)", "send a gift card to [Omar](friend)", I need to buy a gift card, do another gift card]
    slots:
      friend: {type: friend, required: true, ask_text: "Who is it for?"}
      amount: {type: money, required: true, min: 1, max: 3000, ask_text: ["What value?", "Any value from 1 to 3000.", "A number, such as 25."]}
    confirm_text: "Gift {amount} to {friend}?"
    fallback: nodes.no_gift
  tip:
    namespace: wallet
    title: Driver tip
    description: Tip the driver a share of every delivery
    aliases: [driver tip, set a default tip]
    positive_keywords: [tip]
    block_prefixes: [quit tipping]
    examples: ["tip [10%](share) on every delivery", "give drivers [five percent](share)", "set my tip to [15%](share)", "add a [20 percent](share) tip each time", always tip the driver]
    slots: {share: {type: percent, required: true, min: 0, max: 50, ask_text: "What share?"}}
  reprice:
    namespace: wallet
    title: Foreign price
    description: Show a price in another currency
    aliases: [foreign price]
    positive_keywords: [reprice]
    examples: ["reprice [100 dollars](amount) in [euros](target)", "what is a [$40](amount) item in [pesos](target)", "show [500 dollars](amount) as [pounds](target)", "price [80 euros](amount) in [dollars](target)", "reprice [60 pounds](amount)"]
    slots:
      amount: {type: money, required: true, ask_text: "Which price?"}
      target: {type: currency, required: true, ask_text: "In which currency?"}
  fx_policy: {namespace: wallet, title: Exchange policy, after: [reprice], description: The terms of the foreign price just quoted, aliases: [policy, small print]}
  privacy_policy: {namespace: wallet, title: Privacy policy, description: Explain how personal data and cookies are used, aliases: [policy, privacy policy], positive_keywords: [privacy, cookies]}
  stylist:
    namespace: wallet
    title: Stylist chat
    description: Arrange a video chat with a stylist
    aliases: [book a stylist, stylist chat]
    positive_keywords: [stylist]
    examples: ["book a stylist [tomorrow at 10am](when)", "set up a stylist chat for [Friday at 2pm](when)", "book a stylist for [February 2 at 11am](when) regarding [a wedding suit](topic)", "have a stylist advise me about [winter coats](topic)", "book a stylist at [4pm](when)", I would like fashion advice from a person]
    slots:
      when: {type: datetime, required: true, ask_text: "When suits you?"}
      topic: {type: string}
  pause: {namespace: plans, title: Pause subscription, description: Pause the subscription so that no boxes are sent, aliases: [pause my subscription, suspend my plan], positive_keywords: [pause, suspend], negative_keywords: [unpause, resume], examples: [I need a break from the boxes, put my subscription on hold, suspend my deliveries right now, remember to pause my subscription, I have too many boxes piling up]}
  redeem:
    namespace: plans
    title: Redeem voucher
    description: Redeem a paper voucher
    aliases: [redeem my voucher]
    positive_keywords: [redeem]
    thresholds: {execute: 1.0, confirm: 0.5}
    examples: [I need to redeem my new voucher, I was given a voucher, how do I use this voucher, cash in my coupon, apply the voucher that came in the mail]
    slots: {code: {type: pin, required: true, sensitive: true, ask_text: "What is the PIN on it?"}}
  energy:
    namespace: plans
    title: Energy filter
    description: Show only appliances with an energy rating
    aliases: [energy filter]
    positive_keywords: [rating]
    examples: ["filter by energy rating [B](grade)", "only appliances rated [A++](grade)", "show fridges with rating [B](grade)", filter by efficiency, narrow it down by energy label]
    slots: {grade: {type: grade, required: true, ask_text: "Which rating?"}}
  deals:
    namespace: plans
    title: Deal alerts
    description: Get alerts for deals in some departments
    aliases: [deal alerts, set up deal alerts]
    positive_keywords: [deals]
    examples: ["set up deal alerts for [Toys](depts)", "set up deal alerts for [Books](depts) and [Shoes](depts)", "tell me about deals in [Garden](depts)", "watch for discounts on [Shoes](depts)", let me know about sales]
    slots: {depts: {type: dept, required: true, multiple: true, ask_text: "Which departments?"}}
  ship:
    namespace: shipping
    title: Ship a parcel
    description: Ship a parcel between two towns
    aliases: [ship a parcel]
    positive_keywords: [ship, parcel]
    examples: ["ship a parcel from [Seattle](src) to [Austin](dst) [tomorrow](date)", "ship a parcel to [Miami](dst)", "I want to mail a box from [Portland](src) to [Los Angeles](dst) on [Friday](date)", "get a package to [Seattle](dst) from [Miami](src)", "ship something out of [Austin](src) on [March 3](date)"]
    slots:
      src: {type: town, required: true, ask_text: "Where does it start?"}
      dst: {type: town, required: true, ask_text: "Where is it going?"}
      date: {type: date, required: true, ask_text: "Which day?"}
      wrap: {type: boolean, required: true, ask_text: "Should we wrap it?"}
  restock:
    namespace: shipping
    title: Restock pickup
    description: Arrange to collect a restock of supplies at a store
    aliases: [restock pickup]
    positive_keywords: [restock]
    examples: ["arrange a restock in [Seattle](store)", "arrange a restock in [Austin](store) at [6pm](time)", "I'll collect my restock at [7:15 am](time) in [Miami](store)", I need to arrange a restock, "collect my supplies in [Portland](store)"]
    slots:
      store: {type: town, required: true, ask_text: "At which store?"}
      time: {type: time, required: true, ask_text: "At what time?"}
  void:
    namespace: shipping
    title: Cancel an order
    description: Cancel an order that is already placed
    aliases: [cancel an order]
    examples: ["cancel order [SO20401](ref)", cancel my purchase, I need to cancel my order, "scrap the order [SO73110](ref)", please stop the order I placed]
    slots: {ref: {type: order, required: true, ask_text: "Which order number?"}}
    confirm_text: "Cancel order {ref}?"
  locker:
    namespace: shipping
    title: Locker
    description: Hold a pickup locker for some time
    aliases: [hold a locker]
    positive_keywords: [locker]
    examples: ["hold a locker for [three hours](duration)", "I need a locker for [2 days](duration)", "keep my locker for [45 minutes](duration)", "reserve a locker for [a week](duration)", can I get a locker]
    slots: {duration: {type: duration, required: true, ask_text: "How long for?"}}
  returns:
    namespace: shipping
    title: Returns policy
    description: Tell the rules and the cost of returning an item
    aliases: [policy, returns policy]
    positive_keywords: [return, returning]
    examples: [how much does it cost to return an item, "what is the return cost for a [5](weight) kg box", "my return weighs [3.5](weight) kilos, what will it cost", do I pay to send things back, are returns free]
    slots: {weight: {type: number, min: 0, max: 45}}
  postage: {namespace: shipping, title: Postage credit, description: Tell how many prepaid postage stamps are left, aliases: [credit, my stamps, count my stamps], positive_keywords: [stamps, postage]}
  stock:
    namespace: shipping
    repeatable: true
    title: Store stock
    description: Tell whether the saved item is in stock at a store
    aliases: [availability, check availability]
    positive_keywords: [stock, available]
    examples: ["is it in stock in [Seattle](store)", "will it be available in [Miami](store) [tomorrow](date)", "availability for [Austin](store) on [Saturday](date)", "does the [Portland](store) store have it [today](date)", is it on the shelf]
    slots:
      store: {type: town, required: true, ask_text: "In which store?"}
      date: {type: date, default: today}
