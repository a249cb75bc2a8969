# Model-written: these cases were written by a language model, not drawn from real users.
now: "2027-01-06T10:00:00-08:00"   # a Wednesday
conversations:
- name: 'match: chat politeness'
  turns:
  - user: yo can u repeat my last order pls, thx
    calls:
    - {skill: reorder}
- name: 'match: case and emoji'
  turns:
  - user: MY POINTS!!! 🙏
    calls:
    - {skill: points}
- name: 'match: a keyword is a whole word'
  turns:
  - user: my kid drew a cartoon about a racetrack
    prompt:
      kind: [fallback]
- name: 'match: a remark about membership'
  turns:
  - user: my roommate thinks plus membership is a ripoff
    prompt:
      kind: [fallback, confirm, clarify]
- name: 'match: a price question joins nothing'
  turns:
  - user: how much does plus membership cost
    prompt:
      kind: [fallback, confirm, clarify]
- name: 'match: a complaint empties nothing'
  turns:
  - user: why did you empty my cart
    prompt:
      kind: [fallback, confirm, clarify]
- name: 'match: a past event'
  turns:
  - user: I already added milk to my cart yesterday
    prompt:
      kind: [fallback, confirm, clarify]
- name: 'match: a negative keyword'
  turns:
  - user: when does my membership expire
    prompt:
      kind: [fallback, confirm, clarify]
- name: 'match: paraphrase, lateness'
  turns:
  - user: order 48213 still hasn't shown up
    calls:
    - skill: track
      slots: {order: '48213'}
- name: 'match: paraphrase, add'
  turns:
  - user: toss some eggs in the basket
    calls:
    - skill: cart_add
      slots:
        items: [eggs]
- name: 'match: paraphrase, remove'
  turns:
  - user: get the bread out of my cart
    calls:
    - skill: cart_remove
      slots:
        items: [bread]
- name: 'match: paraphrase with no examples'
  turns:
  - user: got any supermarket coupons
    calls:
    - {skill: grocery_deals}
- name: 'negation: never asked'
  turns:
  - {user: I never asked you to reorder, prompt: any}
- name: 'negation: whatever you do'
  turns:
  - {user: 'whatever you do, do NOT empty my cart', prompt: any}
- name: 'negation: not interested'
  turns:
  - {user: not interested in plus membership, prompt: any}
- name: 'negation: undoing verbs'
  turns:
  - {user: end my plus membership, prompt: any}
  - {user: unsubscribe from plus, prompt: any}
- name: 'negation: goes to the opposite'
  turns:
  - user: no substitutions please
    calls:
    - {skill: subs_off}
- name: 'negation: a block prefix'
  turns:
  - user: quit swapping my items
    calls:
    - {skill: subs_off}
- name: 'negation: a negated removal'
  turns:
  - {user: no need to remove the milk, prompt: any}
- name: 'negation: rather than'
  turns:
  - user: rather than empty my cart, just remove the butter
    calls:
    - skill: cart_remove
      slots:
        items: [butter]
- name: 'negation: without'
  turns:
  - user: add eggs without clearing my cart
    calls:
    - skill: cart_add
      slots:
        items: [eggs]
- name: 'negation: why don''t you'
  turns:
  - user: why don't you add bread to my cart
    calls:
    - skill: cart_add
      slots:
        items: [bread]
- name: 'slot: an answer beats an alias'
  turns:
  - user: order food
    prompt: {kind: ask, slot: dish}
  - user: pizza
    prompt: {kind: ask, slot: count}
  - user: just the one
    prompt: {kind: ask, slot: cutlery}
  - user: no thank you
    calls:
    - skill: meal
      slots: {dish: pizza, count: 1, cutlery: false}
- name: 'slot: one answer for two'
  turns:
  - user: order a meal
    prompt: {kind: ask, slot: dish}
  - user: half a dozen burritos
    prompt: {kind: ask, slot: cutlery}
  - user: ya
    calls:
    - skill: meal
      slots: {dish: burrito, count: 6, cutlery: true}
- name: 'slot: and inside a value'
  turns:
  - user: order two fish and chips
    prompt: {kind: ask, slot: cutlery}
  - user: I don't need any
    calls:
    - skill: meal
      slots: {dish: fish and chips, count: 2, cutlery: false}
- name: 'slot: idk is no boolean'
  turns:
  - user: order two burritos
    prompt: {kind: ask, slot: cutlery}
  - user: I don't know
    prompt: {kind: ask, slot: cutlery}
  - user: of course
    calls:
    - skill: meal
      slots: {cutlery: true}
- name: 'slot: a closed entity'
  turns:
  - user: order food
    prompt: {kind: ask, slot: dish}
  - user: sushi
    prompt: {kind: ask, slot: dish}
  - user: fine, ramen then
    prompt: {kind: ask, slot: count}
- name: 'slot: a rejected value'
  turns:
  - user: order food
    prompt: {kind: ask, slot: dish}
  - user: anything but ramen
    prompt: {kind: ask, slot: dish}
- name: 'slot: rivals'
  turns:
  - user: tip the driver $4 or $6
    prompt: {kind: ask, slot: amount, skill: tip}
  - user: $6
    prompt: {kind: confirm, skill: tip}
  - user: yessir
    calls:
    - skill: tip
      slots:
        amount: {amount: '6', currency: USD}
- name: 'slot: an open entity'
  turns:
  - user: open restaurants
    prompt: {kind: ask, slot: area}
  - user: Walnut Creek
    calls:
    - skill: open_now
      slots: {area: Walnut Creek}
- name: 'slot: idk is no area'
  turns:
  - user: open restaurants
    prompt: {kind: ask, slot: area}
  - user: idk
    prompt: {kind: ask, slot: area}
  - user: lemme check
    prompt: {kind: ask, slot: area}
- name: 'slot: another slot first, and none'
  turns:
  - user: store pickup
    prompt: {kind: ask, slot: date}
  - user: 3ish
    prompt: {kind: ask, slot: date}
  - user: tmrw
    prompt: {kind: ask, slot: bags}
  - user: none
    calls:
    - skill: pickup
      slots: {date: '2027-01-07', time: '15:00:00', bags: 0}
- name: 'slot: a filler is no note'
  turns:
  - user: add a note
    prompt: {kind: ask, slot: text}
  - user: uhhh
    prompt: {kind: ask, slot: text}
  - user: Buzz Apt 4B
    calls:
    - skill: note
      slots: {text: Buzz Apt 4B}
- name: 'slot: free text is not negated'
  turns:
  - user: add a note saying don't knock and don't call
    calls:
    - skill: note
      slots: {text: don't knock and don't call}
- name: 'slot: quoted text'
  turns:
  - user: tell the driver "cancel my order if it's cold"
    calls:
    - skill: note
      slots: {text: cancel my order if it's cold}
- name: 'value: the longest name'
  turns:
  - user: add peanut butter and oat milk
    calls:
    - skill: cart_add
      slots:
        items: [peanut butter, oat milk]
- name: 'value: a list with odd names'
  turns:
  - user: add coriander, half and half & 7up to my cart
    calls:
    - skill: cart_add
      slots:
        items: [cilantro, half and half, 7UP]
- name: 'value: an excluded member'
  turns:
  - user: add milk and eggs to my cart, not bread
    calls:
    - skill: cart_add
      slots:
        items: [milk, eggs]
- name: 'value: a fraction in words'
  turns:
  - user: get me half a pound of salmon
    calls:
    - skill: butcher
      slots: {meat: salmon, pounds: 0.5}
- name: 'value: a fraction in digits'
  turns:
  - user: 1 1/2 pounds of mince
    calls:
    - skill: butcher
      slots: {meat: ground beef, pounds: 1.5}
- name: 'value: out of range'
  turns:
  - user: order 200 burritos
    prompt: {kind: ask, slot: count}
  - user: whoops, 2
    prompt: {kind: ask, slot: cutlery}
- name: 'value: bucks'
  turns:
  - user: tip the driver seven bucks
    prompt: {kind: confirm, skill: tip}
  - user: yeah do it
    calls:
    - skill: tip
      slots:
        amount: {amount: '7', currency: USD}
- name: 'value: cents are not dollars'
  turns:
  - user: tip the driver 50 cents
    prompt: {kind: ask, slot: amount}
- name: 'value: zero percent'
  turns:
  - user: set my default gratuity to 0%
    calls:
    - skill: default_tip
      slots: {share: 0}
- name: 'value: a short duration'
  turns:
  - user: delay my delivery by 1h 15m
    calls:
    - skill: delay
      slots: {length: 4500}
- name: 'value: half an hour'
  turns:
  - user: push it back half an hour
    calls:
    - skill: delay
      slots: {length: 1800}
- name: 'value: a range, and prefer past'
  turns:
  - user: how much did I spend in October
    calls:
    - skill: spend
      slots:
        period: {start: '2026-10-01', end: '2026-10-31'}
- name: 'value: tonight'
  turns:
  - user: deliver my groceries tonight at 8
    calls:
    - skill: slot
      slots: {when: '2027-01-06T20:00:00-08:00'}
- name: 'value: an unsettled half'
  turns:
  - user: book a slot for Saturday at 7
    prompt: {kind: ask, slot: when}
  - user: morning
    calls:
    - skill: slot
      slots: {when: '2027-01-09T07:00:00-08:00'}
- name: 'value: an ordinal day gone by'
  turns:
  - user: store pickup
    prompt: {kind: ask, slot: date}
  - user: on the 4th
    prompt: {kind: ask, slot: time}
  - user: ten thirty
    prompt: {kind: ask, slot: bags}
  - user: '2'
    calls:
    - skill: pickup
      slots: {date: '2027-02-04', time: '10:30:00', bags: 2}
- name: 'value: a longer number'
  turns:
  - user: track my order
    prompt: {kind: ask, slot: order}
  - user: '4155550123'
    prompt: {kind: ask, slot: order}
  - user: '#00912'
    calls:
    - skill: track
      slots: {order: 00912}
- name: 'confirm: once, and a secret'
  turns:
  - user: I have a gift card to use today
    prompt: {kind: confirm, skill: gift}
  - user: you got it
    prompt: {kind: ask, slot: code}
  - user: GC-0420
    calls:
    - skill: gift
      slots: {code: GC-0420}
- name: 'confirm: no cancels'
  turns:
  - user: cancel order 31337
    prompt: {kind: confirm, skill: order_cancel, text: 'Cancel order 31337?'}
  - user: no way
    prompt: {kind: cancelled}
  - {user: k, prompt: any}
- name: 'confirm: yeah no'
  turns:
  - user: cancel order 31337
    prompt: {kind: confirm, skill: order_cancel}
  - {user: 'yeah no, keep it', prompt: any}
- name: 'confirm: doubt is not yes'
  turns:
  - user: cancel order 31337
    prompt: {kind: confirm, skill: order_cancel}
  - user: ugh I can't decide
    prompt: {kind: confirm, skill: order_cancel}
  - user: for sure
    calls:
    - skill: order_cancel
      slots: {order: '31337'}
  - {user: yup, prompt: any}
- name: 'confirm: yes with the verb'
  turns:
  - user: cancel order 31337
    prompt: {kind: confirm, skill: order_cancel}
  - user: yes cancel it
    calls:
    - skill: order_cancel
      slots: {order: '31337'}
- name: 'confirm: not yet'
  turns:
  - user: tip the driver $5
    prompt: {kind: confirm, skill: tip}
  - {user: ok not right now, prompt: any}
- name: 'confirm: it expires'
  turns:
  - user: tip the driver $5
    prompt: {kind: confirm, skill: tip}
  - {user: sure, prompt: any, now: '2027-01-07T08:00:00-08:00'}
- name: 'clarify: part of a title'
  turns:
  - user: deals
    prompt:
      kind: clarify
      options: [pizza_deals, grocery_deals]
  - user: coupons I guess
    calls:
    - {skill: grocery_deals}
- name: 'clarify: by id'
  turns:
  - user: deals
    prompt:
      kind: clarify
      options: [pizza_deals, grocery_deals]
  - user: okay
    prompt:
      kind: [clarify]
  - user: pizza_deals
    calls:
    - {skill: pizza_deals}
- name: 'correction: a typo'
  turns:
  - user: cancel order 31337
    prompt: {kind: confirm, skill: order_cancel}
  - user: my bad, typo, it's 31373
    prompt: {kind: confirm, skill: order_cancel, text: 'Cancel order 31373?'}
  - user: correct
    calls:
    - skill: order_cancel
      slots: {order: '31373'}
- name: 'correction: bump it'
  turns:
  - user: tip the driver $5
    prompt: {kind: confirm, skill: tip}
  - user: sure, bump it to $8 tho
    prompt: {kind: confirm, skill: tip}
  - user: perfect
    calls:
    - skill: tip
      slots:
        amount: {amount: '8', currency: USD}
- name: 'correction: a swap'
  turns:
  - user: order two burritos
    prompt: {kind: ask, slot: cutlery}
  - user: swap the burritos for ramen
    prompt: {kind: ask, slot: cutlery}
  - user: nope
    calls:
    - skill: meal
      slots: {dish: ramen, count: 2, cutlery: false}
- name: 'correction: inside one message'
  turns:
  - user: get me 2 pounds of turkey, I mean salmon
    calls:
    - skill: butcher
      slots: {meat: salmon, pounds: 2}
- name: 'digression: its number is its own'
  turns:
  - user: get me ramen
    prompt: {kind: ask, slot: count}
  - user: btw delay my delivery by 10 minutes
    calls:
    - skill: delay
      slots: {length: 600}
    prompt: {kind: ask, slot: count}
  - user: '3'
    prompt: {kind: ask, slot: cutlery}
- name: 'digression: the order asked about is not cancelled'
  turns:
  - user: cancel my order
    prompt: {kind: ask, slot: order}
  - user: hold on, where is order 20202
    calls:
    - skill: track
      slots: {order: '20202'}
    prompt: {kind: ask, slot: order, skill: order_cancel}
- name: 'digression: replacing the form'
  turns:
  - user: book a delivery slot
    prompt: {kind: ask, slot: when}
  - user: let's do store pickup instead
    prompt: {kind: ask, slot: date, skill: pickup}
- name: 'cancel: nvm'
  turns:
  - user: add a note
    prompt: {kind: ask, slot: text}
  - user: nvm
    prompt: {kind: cancelled}
- name: 'cancel: nested forms'
  turns:
  - user: order food
    prompt: {kind: ask, slot: dish}
  - user: open restaurants
    prompt: {kind: ask, slot: area}
  - user: eh, scrap all that
    prompt: {kind: cancelled}
  - user: my points
    calls:
    - {skill: points}
- name: 'cancel: trailing'
  turns:
  - {user: 'empty my cart - wait no, don''t', prompt: any}
- name: 'multi: add and remove keep their own values'
  turns:
  - user: add butter and remove the milk
    calls:
    - skill: cart_add
      slots:
        items: [butter]
    - skill: cart_remove
      slots:
        items: [milk]
- name: 'multi: sentences'
  turns:
  - user: Clear my cart. Next add eggs. Finally, allow substitutions.
    calls:
    - {skill: cart_empty}
    - skill: cart_add
      slots:
        items: [eggs]
    - {skill: subs_on}
- name: 'multi: a confirmation holds back'
  turns:
  - user: tip the driver $3 plus show my points
    prompt: {kind: confirm, skill: tip}
  - user: yea
    calls:
    - {skill: tip}
    - {skill: points}
- name: 'multi: a shared value'
  turns:
  - user: track 60606 and then cancel my order
    calls:
    - skill: track
      slots: {order: '60606'}
    prompt: {kind: confirm, skill: order_cancel, text: 'Cancel order 60606?'}
- name: 'multi: unsupported is told'
  turns:
  - user: add bread, oh and get me a bottle of wine
    calls:
    - skill: cart_add
      slots:
        items: [bread]
    prompt: {kind: fallback, text: We do not deliver alcohol.}
- name: 'followup: fragments'
  turns:
  - user: what's open in Oakland
    calls:
    - {skill: open_now}
  - user: Berkeley?
    calls:
    - skill: open_now
      slots: {area: Berkeley}
  - user: ok now Friday
    calls:
    - skill: open_now
      slots: {area: Berkeley, date: '2027-01-08'}
- name: 'followup: not repeatable'
  turns:
  - user: 2 pounds of ground beef
    calls:
    - {skill: butcher}
  - user: turkey too
    prompt: {kind: confirm, skill: butcher}
  - user: mhm yes
    calls:
    - skill: butcher
      slots: {meat: turkey, pounds: 2}
- name: 'followup: a new request starts empty'
  turns:
  - user: 2 pounds of ground beef
    calls:
    - {skill: butcher}
  - user: weigh out some salmon
    prompt: {kind: ask, slot: pounds}
- name: 'context: after inherits, then is out of reach'
  turns:
  - user: track 55012
    calls:
    - {skill: track}
  - user: call them
    calls:
    - skill: call_driver
      slots: {order: '55012'}
  - user: my points
    calls:
    - {skill: points}
  - user: call them
    prompt:
      kind: [fallback, confirm, clarify]
- name: 'context: priority'
  turns:
  - user: status
    prompt: {kind: ask, slot: order, skill: track}
- name: 'context: namespace before priority'
  turns:
  - user: how much did I spend last month
    calls:
    - {skill: spend}
  - user: status
    calls:
    - {skill: points}
- name: 'fallback: unrelated'
  turns:
  - user: explain how black holes form
    prompt: {kind: fallback, text: I can order meals and groceries.}
- name: 'fallback: the skill''s node'
  turns:
  - user: tip the driver
    prompt: {kind: ask, slot: amount, text: 'How much?'}
  - user: hmmm
    prompt: {kind: ask, slot: amount, text: 'From 1 to 100 dollars, please.'}
  - user: $900
    prompt: {kind: ask, slot: amount}
  - user: lol
    prompt: {kind: fallback, text: No tip was sent.}
- name: 'options: allowed'
  turns:
  - user: reorder
    prompt:
      kind: [fallback, confirm, clarify]
    allowed: [points, track]
