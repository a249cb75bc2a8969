# Model-written: these cases were written by a language model, not drawn from real users.
# Each case has the name of its counterpart in the example maps.
now: "2027-01-06T10:00:00-05:00"   # a Wednesday
conversations:
  - name: "match: case, politeness and punctuation around an alias"
    turns:
      - user: "Hi there, would you kindly PAUSE my Subscription... cheers!"
        calls: [{"skill": "pause"}]

  - name: "match: the keyword rain is not found inside train"
    turns:
      - user: "arrange a restock"
        prompt: {"kind": "ask", "skill": "restock", "slot": "store"}

  - name: "match: an alias inside a remark runs nothing"
    turns:
      - user: "my sister always takes the credit for my cooking"
        prompt: {"kind": ["fallback", "confirm", "clarify"]}

  - name: "match: a negative keyword keeps the opposite request from running"
    turns:
      - user: "unpause my subscription"
        prompt: {"kind": ["fallback", "confirm", "clarify"]}

  - name: "match: paraphrase, balance"
    turns:
      - user: "how much credit remains in my business wallet"
        calls: [{"skill": "credit", "slots": {"purse": "business"}}]

  - name: "match: paraphrase, stolen card"
    turns:
      - user: "I'd like my subscription put on pause for a while"
        calls: [{"skill": "pause"}]

  - name: "match: paraphrase, purchases"
    turns:
      - user: "pull up my four newest orders"
        calls: [{"skill": "orders", "slots": {"count": 4}}]

  - name: "match: paraphrase, snow"
    turns:
      - user: "will the Austin store have it in stock this Saturday"
        calls: [{"skill": "stock", "slots": {"store": "Austin", "date": "2027-01-09"}}]

  - name: "match: paraphrase, luggage"
    turns:
      - user: "what would returning something set me back"
        calls: [{"skill": "returns", "slots": {"weight": null}}]

  - name: "match: paraphrase of a skill that has no examples"
    turns:
      - user: "how many prepaid stamps have I got left"
        calls: [{"skill": "postage"}]

  - name: "negation: a negated request runs nothing, with either apostrophe"
    turns:
      - user: "I don't want you to pause my subscription"
        prompt: "any"
      - user: "please don’t ever suspend my plan"
        prompt: "any"

  - name: "negation: don't forget to negates nothing"
    turns:
      - user: "do not fail to pause my subscription"
        calls: [{"skill": "pause"}]

  - name: "negation: it stays in its own clause"
    turns:
      - user: "no need to pause my subscription, only list my orders"
        calls: [{"skill": "orders"}]

  - name: "negation: a block prefix with no opposite runs nothing"
    turns:
      - user: "quit tipping 15% on every delivery"
        prompt: "any"

  - name: "slot: questions follow the map's order, and no is a value"
    turns:
      - user: "ship a parcel"
        prompt: {"kind": "ask", "skill": "ship", "slot": "src", "text": "Where does it start?"}
      - user: "vegas"
        prompt: {"kind": "ask", "slot": "dst"}
      - user: "Palm Springs"
        prompt: {"kind": "ask", "slot": "date"}
      - user: "this Sunday"
        prompt: {"kind": "ask", "slot": "wrap"}
      - user: "nah"
        calls: [{"skill": "ship", "slots": {"src": "Las Vegas", "dst": "Palm Springs", "date": "2027-01-10", "wrap": false}}]

  - name: "slot: one answer fills several slots, by to and from rather than by position"
    turns:
      - user: "ship a parcel"
        prompt: {"kind": "ask", "slot": "src"}
      - user: "going to Miami, leaving from Seattle, the day after tomorrow"
        prompt: {"kind": "ask", "slot": "wrap"}
      - user: "sure thing"
        calls: [{"skill": "ship", "slots": {"src": "Seattle", "dst": "Miami", "date": "2027-01-08", "wrap": true}}]

  - name: "slot: the currency of the amount is not also the target"
    turns:
      - user: "reprice 350 pounds"
        prompt: {"kind": "ask", "skill": "reprice", "slot": "target"}
      - user: "in pesos"
        calls: [{"skill": "reprice", "slots": {"amount": {"amount": "350", "currency": "GBP"}, "target": "MXN"}}]

  - name: "slot: two values for one slot get a question"
    turns:
      - user: "is it in stock in either Austin or Miami"
        prompt: {"kind": "ask", "skill": "stock", "slot": "store"}
      - user: "let's go with Miami"
        calls: [{"skill": "stock", "slots": {"store": "Miami", "date": "2027-01-06"}}]

  - name: "slot: a closed entity refuses an unlisted name"
    turns:
      - user: "send a gift card"
        prompt: {"kind": "ask", "slot": "friend"}
      - user: "Winston"
        prompt: {"kind": "ask", "slot": "friend"}
      - user: "it's for priya"
        prompt: {"kind": "ask", "slot": "amount"}

  - name: "slot: an unparseable answer keeps the form"
    turns:
      - user: "arrange a restock in Vegas"
        prompt: {"kind": "ask", "skill": "restock", "slot": "time"}
      - user: "let me think"
        prompt: {"kind": "ask", "skill": "restock", "slot": "time"}
      - user: "quarter past five"
        calls: [{"skill": "restock", "slots": {"store": "Las Vegas", "time": "17:15:00"}}]

  - name: "value: money with a thousands comma and cents"
    turns:
      - user: "gift 2,150.75 dollars to Maya"
        prompt: {"kind": "confirm", "skill": "gift"}
      - user: "absolutely"
        calls: [{"skill": "gift", "slots": {"friend": "Maya", "amount": {"amount": "2150.75", "currency": "USD"}}}]

  - name: "value: money out of range is asked for again, and the payee stays"
    turns:
      - user: "gift $7500 to Omar"
        prompt: {"kind": "ask", "skill": "gift", "slot": "amount"}
      - user: "seventy-five bucks"
        prompt: {"kind": "confirm", "skill": "gift"}
      - user: "that's right"
        calls: [{"skill": "gift", "slots": {"friend": "Omar", "amount": {"amount": "75", "currency": "USD"}}}]

  - name: "value: percents, and zero is one of them"
    turns:
      - user: "tip 7.5 per cent on every delivery"
        calls: [{"skill": "tip", "slots": {"share": 7.5}}]
      - user: "set a default tip"
        prompt: {"kind": "ask", "slot": "share"}
      - user: "0%"
        calls: [{"skill": "tip", "slots": {"share": 0}}]

  - name: "value: a decimal number"
    turns:
      - user: "what is the return cost for a 0.75 kg box"
        calls: [{"skill": "returns", "slots": {"weight": 0.75}}]

  - name: "value: the and inside a duration splits nothing"
    turns:
      - user: "hold a locker for an hour and a quarter"
        calls: [{"skill": "locker", "slots": {"duration": 4500}}]

  - name: "value: an hour already past means tomorrow"
    turns:
      - user: "book a stylist at 8:30 a.m."
        calls: [{"skill": "stylist", "slots": {"when": "2027-01-07T08:30:00-05:00", "topic": null}}]

  - name: "value: a datetime in daylight saving time, and a string as typed"
    turns:
      - user: "book a stylist for the 12th of April at noon regarding my NYU gala"
        calls: [{"skill": "stylist", "slots": {"when": "2027-04-12T12:00:00-04:00", "topic": "my NYU gala"}}]

  - name: "value: a date already past means next year"
    turns:
      - user: "ship a parcel from Austin to Miami on Jan 2nd"
        prompt: {"kind": "ask", "slot": "wrap"}
      - user: "I'll pass"
        calls: [{"skill": "ship", "slots": {"src": "Austin", "dst": "Miami", "date": "2028-01-02", "wrap": false}}]

  - name: "value: C# is neither lost nor taken for C"
    turns:
      - user: "filter by energy rating A+"
        calls: [{"skill": "energy", "slots": {"grade": "A+"}}]
      - user: "filter by energy rating A"
        calls: [{"skill": "energy", "slots": {"grade": "A"}}]

  - name: "value: a list, with and inside one of its values"
    turns:
      - user: "set up deal alerts for Toys as well as Health and Beauty"
        calls: [{"skill": "deals", "slots": {"depts": ["Toys", "Health and Beauty"]}}]
      - user: "set up deal alerts for Garden"
        calls: [{"skill": "deals", "slots": {"depts": ["Garden"]}}]

  - name: "confirm: a guess is confirmed once, and a sensitive value reaches the call"
    turns:
      - user: "I'm hoping to redeem my new voucher today"
        prompt: {"kind": "confirm", "skill": "redeem"}
      - user: "you got it"
        prompt: {"kind": "ask", "skill": "redeem", "slot": "code"}
      - user: "it's 0731"
        calls: [{"skill": "redeem", "slots": {"code": "0731"}}]

  - name: "confirm: no to a confirm_text cancels, and a late yes sends nothing"
    turns:
      - user: "gift $25 to Maya"
        prompt: {"kind": "confirm", "skill": "gift"}
      - user: "I'd rather not"
        prompt: {"kind": "cancelled"}
      - user: "sure"
        prompt: "any"

  - name: "confirm: an unsure answer is not a yes, and a second yes sends nothing more"
    turns:
      - user: "gift $25 to Maya"
        prompt: {"kind": "confirm", "skill": "gift"}
      - user: "maybe, I dunno"
        prompt: {"kind": "confirm", "skill": "gift"}
      - user: "sounds good"
        calls: [{"skill": "gift", "slots": {"friend": "Maya", "amount": {"amount": "25", "currency": "USD"}}}]
      - user: "sure"
        prompt: "any"

  - name: "clarify: a shared alias offers only the skills in reach"
    turns:
      - user: "policy"
        prompt: {"kind": "clarify", "options": ["privacy_policy", "returns"]}
      - user: "I mean returns"
        calls: [{"skill": "returns"}]

  - name: "clarify: yes does not choose between two skills"
    turns:
      - user: "policy"
        prompt: {"kind": "clarify", "options": ["privacy_policy", "returns"]}
      - user: "yeah"
        prompt: {"kind": "clarify", "options": ["privacy_policy", "returns"]}
      - user: "privacy policy"
        calls: [{"skill": "privacy_policy"}]

  - name: "correction: make it 50 is confirmed again"
    turns:
      - user: "gift 30 to Liam"
        prompt: {"kind": "confirm", "skill": "gift"}
      - user: "change that to 45"
        prompt: {"kind": "confirm", "skill": "gift"}
      - user: "correct"
        calls: [{"skill": "gift", "slots": {"friend": "Liam", "amount": {"amount": "45", "currency": null}}}]

  - name: "correction: a yes or a no that carries a new value is a correction"
    turns:
      - user: "gift $25 to Maya"
        prompt: {"kind": "confirm", "skill": "gift"}
      - user: "nope, it's for Omar"
        prompt: {"kind": "confirm", "skill": "gift"}
      - user: "okay, though let's do $40"
        prompt: {"kind": "confirm", "skill": "gift"}
      - user: "do it"
        calls: [{"skill": "gift", "slots": {"friend": "Omar", "amount": {"amount": "40", "currency": "USD"}}}]

  - name: "correction: its no does not answer the open yes-or-no question"
    turns:
      - user: "ship a parcel from Seattle to Austin on Friday"
        prompt: {"kind": "ask", "slot": "wrap"}
      - user: "oh no, sorry, I meant Saturday"
        prompt: {"kind": "ask", "slot": "wrap"}
      - user: "of course"
        calls: [{"skill": "ship", "slots": {"src": "Seattle", "dst": "Austin", "date": "2027-01-09", "wrap": true}}]

  - name: "digression: a balance check in the middle of a transfer"
    turns:
      - user: "send a gift card to Omar"
        prompt: {"kind": "ask", "skill": "gift", "slot": "amount"}
      - user: "hang on, what's my business credit"
        calls: [{"skill": "credit", "slots": {"purse": "business"}}]
        prompt: {"kind": "ask", "skill": "gift", "slot": "amount"}
      - user: "55 dollars"
        prompt: {"kind": "confirm", "skill": "gift"}
      - user: "alright"
        calls: [{"skill": "gift", "slots": {"friend": "Omar", "amount": {"amount": "55", "currency": "USD"}}}]

  - name: "digression: a confirmation comes back too"
    turns:
      - user: "cancel order SO55102"
        prompt: {"kind": "confirm", "skill": "void", "text": "Cancel order SO55102?"}
      - user: "first count my stamps"
        calls: [{"skill": "postage"}]
        prompt: {"kind": "confirm", "skill": "void"}
      - user: "confirmed"
        calls: [{"skill": "void", "slots": {"ref": "SO55102"}}]

  - name: "digression: declining the interruption resumes the first form"
    turns:
      - user: "hold a locker"
        prompt: {"kind": "ask", "skill": "locker", "slot": "duration"}
      - user: "gift $25 to Maya"
        prompt: {"kind": "confirm", "skill": "gift"}
      - user: "nope"
        prompt: {"kind": ["ask", "cancelled"]}
      - user: "a couple of days"
        calls: [{"skill": "locker", "slots": {"duration": 172800}}]

  - name: "cancel: never mind drops the form and its values"
    turns:
      - user: "send a gift card to Omar"
        prompt: {"kind": "ask", "slot": "amount"}
      - user: "forget about it"
        prompt: {"kind": "cancelled"}
      - user: "send a gift card"
        prompt: {"kind": "ask", "skill": "gift", "slot": "friend"}

  - name: "cancel: cancel my booking is a request, and a bare cancel leaves it"
    turns:
      - user: "cancel my order"
        prompt: {"kind": "ask", "skill": "void", "slot": "ref"}
      - user: "abort"
        prompt: {"kind": "cancelled"}

  - name: "cancel: a trailing retraction runs nothing"
    turns:
      - user: "pause my subscription, on second thought don't bother"
        prompt: "any"

  - name: "multi: three requests run in order"
    turns:
      - user: "pause my subscription, next check my credit, and finally list my orders"
        calls: [{"skill": "pause"}, {"skill": "credit", "slots": {"purse": "personal"}}, {"skill": "orders"}]

  - name: "multi: a confirmation holds back the request after it"
    turns:
      - user: "gift $25 to Maya and after that check my credit"
        prompt: {"kind": "confirm", "skill": "gift"}
      - user: "please do"
        calls: [{"skill": "gift", "slots": {"friend": "Maya", "amount": {"amount": "25", "currency": "USD"}}}, {"skill": "credit"}]

  - name: "multi: an unsupported second request is not dropped in silence"
    turns:
      - user: "check my credit, plus order some wine"
        calls: [{"skill": "credit"}]
        prompt: {"kind": "fallback", "text": "We do not sell alcohol."}

  - name: "followup: fragments change one slot at a time"
    turns:
      - user: "is it in stock in Seattle"
        calls: [{"skill": "stock", "slots": {"store": "Seattle", "date": "2027-01-06"}}]
      - user: "how about Friday?"
        calls: [{"skill": "stock", "slots": {"store": "Seattle", "date": "2027-01-08"}}]
      - user: "same for Miami"
        calls: [{"skill": "stock", "slots": {"store": "Miami", "date": "2027-01-08"}}]

  - name: "followup: a fragment never sends money without a confirmation"
    turns:
      - user: "gift $25 to Maya"
        prompt: {"kind": "confirm", "skill": "gift"}
      - user: "yup"
        calls: [{"skill": "gift", "slots": {"friend": "Maya"}}]
      - user: "Omar too"
        prompt: {"kind": "confirm", "skill": "gift"}
      - user: "yup"
        calls: [{"skill": "gift", "slots": {"friend": "Omar", "amount": {"amount": "25", "currency": "USD"}}}]

  - name: "followup: a second transfer asks every question afresh"
    turns:
      - user: "gift $25 to Maya"
        prompt: {"kind": "confirm", "skill": "gift"}
      - user: "ok"
        calls: [{"skill": "gift"}]
      - user: "send one more gift card"
        prompt: {"kind": "ask", "skill": "gift", "slot": "friend"}
      - user: "Priya"
        prompt: {"kind": "ask", "skill": "gift", "slot": "amount"}

  - name: "fallback: unrelated text gets the map's node"
    turns:
      - user: "who painted the Sistine Chapel"
        prompt: {"kind": "fallback", "text": "I can help with orders, gifts and subscriptions."}

  - name: "fallback: a request known to be unsupported"
    turns:
      - user: "I'd like to order a case of wine"
        prompt: {"kind": "fallback", "text": "We do not sell alcohol."}

  - name: "fallback: one wording per attempt, then the skill's node"
    turns:
      - user: "send a gift card to Omar"
        prompt: {"kind": "ask", "slot": "amount", "text": "What value?"}
      - user: "erm"
        prompt: {"kind": "ask", "slot": "amount", "text": "Any value from 1 to 3000."}
      - user: "banana"
        prompt: {"kind": "ask", "slot": "amount", "text": "A number, such as 25."}
      - user: "no idea"
        prompt: {"kind": "fallback", "text": "No gift card was sent."}
      - user: "check my credit"
        calls: [{"skill": "credit"}]

  - name: "fallback: with no node for the skill or its namespace, the map's"
    turns:
      - user: "redeem my voucher"
        prompt: {"kind": "ask", "skill": "redeem", "slot": "code"}
      - user: "umm"
        prompt: {"kind": "ask", "slot": "code"}
      - user: "9876543"
        prompt: {"kind": "ask", "slot": "code"}
      - user: "er"
        prompt: {"kind": "fallback", "text": "I can help with orders, gifts and subscriptions."}

  - name: "context: priority decides a shared alias when there is no history"
    turns:
      - user: "credit"
        calls: [{"skill": "credit", "slots": {"purse": "personal"}}]

  - name: "context: the last skill's namespace comes before priority"
    turns:
      - user: "returns policy"
        calls: [{"skill": "returns"}]
      - user: "credit"
        calls: [{"skill": "postage"}]

  - name: "context: after comes before the namespace, but only right after"
    turns:
      - user: "reprice 90 euros in pounds"
        calls: [{"skill": "reprice", "slots": {"amount": {"amount": "90", "currency": "EUR"}, "target": "GBP"}}]
      - user: "policy"
        calls: [{"skill": "fx_policy"}]
      - user: "order history"
        calls: [{"skill": "orders"}]
      - user: "policy"
        calls: [{"skill": "privacy_policy"}]
