# Model-written and model-labelled. Each skill's `requests` are for it; `others` are for none.
language: en
skills:
  order_status:
    title: Track an order
    description: Tell where a parcel is and when it will arrive
    aliases: [track my order, order status, delivery]
    positive_keywords: [tracking, parcel]
    examples: [where is order 4471, has my package shipped, when will my stuff arrive, track order 90210, my parcel still hasn't come]
    requests: [where's my package right now, track order 55123, what's the status of order 1002, when is my delivery coming, has order 77 been shipped yet, I'm still waiting for my parcel, trak my order, any tracking update]
  order_cancel:
    description: Cancel an order that has not shipped
    aliases: [cancel my order]
    examples: [cancel order 4471, I ordered by mistake, call off my last purchase, I don't want that order any more, stop order 1234 from shipping]
    requests: [cancel order 88231, please cancel the order I placed this morning, I need to cancel a purchase, I bought it by mistake so cancel it]
  return_start:
    title: Return an item
    description: Send an item back for a refund
    aliases: [return an item, returns]
    positive_keywords: [refund, return]
    examples: [I want to return these shoes, the jacket doesn't fit and I want my money back, how do I send this back, start a return for order 4471, get me a return label]
    requests: [I'd like to return a sweater, start a return for order 300, can I get a refund for this lamp, I need to send back the headphones, how do returns work]
  store_hours:
    description: Tell when the store opens and closes
    aliases: [opening hours, hours]
    positive_keywords: [open, close]
    requests: [what time do you close today, are you open on Sunday, what are your opening hours on Saturday, when does the store open, how late is the shop open]
  store_find:
    description: Find the nearest store and its address
    aliases: [find a store, store locator]
    positive_keywords: [nearest, branch]
    requests: [where is your nearest store, is there a branch in Austin, find a store near me, what's the address of the closest shop]
  cart_add:
    description: Add a product to the shopping cart
    aliases: [add to cart]
    examples: [add two bottles of milk to my cart, put apples in the basket, I'll take a dozen eggs, add bread and butter to the cart, throw in some rice]
    requests: [add coffee to my cart, put three lemons in my basket, "add pasta, cheese and olives to the cart", can you add some tea to the basket]
  cart_show:
    description: List what is in the shopping cart
    aliases: [cart, show my cart]
    examples: [what's in my basket, let me see the cart, read out my cart, what have I added so far]
    requests: [what do I have in my cart, show me my basket, list everything in the cart, can I look at my shopping cart]
  points:
    title: Loyalty points
    description: Tell how many loyalty points the customer has earned
    aliases: [points, my rewards]
    positive_keywords: [loyalty, rewards]
    requests: [how many loyalty points do I have, check my rewards balance, what's my points total, show my reward points, have I earned any points]
  coupon:
    description: Apply a discount code
    aliases: [apply a coupon, promo code]
    positive_keywords: [coupon, voucher, discount]
    examples: [use code SAVE10, I have a voucher, apply my 20% discount]
    requests: [apply coupon SPRING25, I'd like to use a promo code, can I redeem this voucher, use my discount code, apply a cupon]
  newsletter_on:
    description: Subscribe to the weekly newsletter
    aliases: [subscribe, newsletter]
    examples: [sign me up for the newsletter, send me your weekly offers, add me to the mailing list, I want your emails]
    requests: [subscribe me to the newsletter, I'd like to get the weekly newsletter, put me on your mailing list, sign up for offer emails]
  address_change:
    description: Change the delivery address
    aliases: [change my address]
    examples: [I have moved, ship it to a different address, update my shipping address, deliver to my office instead, my address is wrong]
    requests: [I need to update my delivery address, change the shipping address on my account, I moved to a new flat, can you send it to another address]
  agent:
    title: Talk to a person
    description: Hand the conversation to a human support agent
    aliases: [agent, talk to a human]
    positive_keywords: [representative, operator]
    requests: [let me speak to a real person, connect me with an agent, I want a customer service representative, get me a human, transfer me to an operator]
  gift_card:
    description: Buy a gift card for an amount
    aliases: [gift card, buy a gift card]
    examples: [buy a $50 gift card, I want a gift certificate for my mum, send a 25 dollar gift card to Ann, get a gift voucher]
    requests: [buy a gift card for $120, I'd like a 30 dollar gift card, send Tom a gift card, can I purchase a gift certificate]
others: [
  unsubscribe me from the newsletter, unsubscribe, remove the milk from my cart, delete eggs from the basket,
  my cousin is a secret agent, the comedian had perfect delivery, she made some good points in the debate, I slept for ten hours,
  don't put the cart before the horse, the law of diminishing returns is harsh, my aunt writes a church newsletter,
  a gift card is such a lazy present, loyalty is rare these days, a branch fell on our car, we were very close as children,
  the return of the king is my favourite film, grandma kept every coupon she ever saw, he is a smooth operator,
  track my run, cancel my dentist appointment, change my password, find a plumber, buy a house, show my photos, are you hiring,
  how do bees make honey, what is the speed of light, translate cat into German, set an alarm, who is the president of France,
  Tuesday, "12345", err, green, that one, I like turtles, it's raining here,
]
