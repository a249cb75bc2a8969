# Model-written: these cases were written by a language model, not drawn from real users.
now: "2027-01-06T10:00:00+00:00"   # a Wednesday
conversations:

  - name: "match: politeness"
    turns:
      - user: "Hiya, would you kindly RESET MY PASSWORD? Cheers"
        calls: [{"skill": "password"}]

  - name: "match: app is not in happy"
    turns:
      - user: "happy apples to you"
        prompt: {"kind": "fallback"}

  - name: "match: an alias in a remark"
    turns:
      - user: "the menu at my cousin's wedding was dreadful"
        prompt: {"kind": ["fallback", "confirm", "clarify"]}

  - name: "match: a negative keyword"
    turns:
      - user: "what's the wifi password"
        prompt: {"kind": ["fallback", "confirm", "clarify"]}

  - name: "match: paraphrase, leave"
    turns:
      - user: "how many vacation days have I still got"
        calls: [{"skill": "leave_left"}]

  - name: "match: paraphrase, password"
    turns:
      - user: "I've forgotten my login password again"
        calls: [{"skill": "password"}]

  - name: "match: paraphrase, lunch"
    turns:
      - user: "what's the canteen serving in Bristol on Friday"
        calls: [{"skill": "menu", "slots": {"site": "Bristol", "date": "2027-01-08"}}]

  - name: "match: paraphrase, payslip"
    turns:
      - user: "can I get a copy of my last pay stub"
        calls: [{"skill": "payslip"}]

  - name: "match: no examples"
    turns:
      - user: "how many more pages can I print"
        calls: [{"skill": "print_quota"}]

  - name: "match: a typo"
    turns:
      - user: "reset my pasword pls"
        calls: [{"skill": "password"}]

  - name: "negation: nothing runs"
    turns:
      - user: "no need to wipe my laptop"
        prompt: "any"
      - user: "I'd rather you didn't wipe my laptop"
        prompt: "any"
      - user: "dont wipe my laptop"
        prompt: "any"

  - name: "negation: never"
    turns:
      - user: "under no circumstances wipe my laptop"
        prompt: "any"
      - user: "I never asked you to reset my password"
        prompt: "any"

  - name: "negation: hold off"
    turns:
      - user: "hold off on wiping my laptop"
        prompt: "any"

  - name: "negation: to the opposite"
    turns:
      - user: "I no longer want the newsletter"
        calls: [{"skill": "digest_off"}]

  - name: "negation: an undoing verb"
    turns:
      - user: "quit sending me the newsletter"
        calls: [{"skill": "digest_off"}]

  - name: "negation: a block prefix"
    turns:
      - user: "no more newsletter please"
        calls: [{"skill": "digest_off"}]

  - name: "negation: a complaint negates nothing"
    turns:
      - user: "I can't remember my password"
        calls: [{"skill": "password"}]

  - name: "negation: why don't you"
    turns:
      - user: "why don't you reset my password"
        calls: [{"skill": "password"}]

  - name: "negation: its own clause"
    turns:
      - user: "don't bother wiping my laptop, only reset my password"
        calls: [{"skill": "password"}]

  - name: "negation: rather than"
    turns:
      - user: "reset my password rather than wipe my laptop"
        calls: [{"skill": "password"}]

  - name: "slot: in order"
    turns:
      - user: "book a room"
        prompt: {"kind": "ask", "skill": "room_book", "slot": "room"}
      - user: "the boardroom"
        prompt: {"kind": "ask", "skill": "room_book", "slot": "date"}
      - user: "next Tues"
        prompt: {"kind": "ask", "skill": "room_book", "slot": "people"}
      - user: "a dozen"
        prompt: {"kind": "ask", "skill": "room_book", "slot": "catering"}
      - user: "nah"
        calls: [{"skill": "room_book", "slots": {"room": "Atlas", "date": "2027-01-12", "people": 12, "catering": false}}]

  - name: "slot: several by role"
    turns:
      - user: "book the shuttle"
        prompt: {"kind": "ask", "skill": "shuttle", "slot": "origin"}
      - user: "to Leeds from HQ at quarter past eight in the morning"
        calls: [{"skill": "shuttle", "slots": {"origin": "London", "destination": "Leeds", "time": "08:15:00"}}]

  - name: "slot: another empty slot"
    turns:
      - user: "book a room"
        prompt: {"kind": "ask", "skill": "room_book", "slot": "room"}
      - user: "day after tomorrow"
        prompt: {"kind": "ask", "skill": "room_book", "slot": "room"}
      - user: "let's go with Orion"
        prompt: {"kind": "ask", "skill": "room_book", "slot": "people"}

  - name: "slot: rivals"
    turns:
      - user: "what's on the menu in Leeds or Dublin"
        prompt: {"kind": "ask", "skill": "menu", "slot": "site"}
      - user: "the latter"
        calls: [{"skill": "menu", "slots": {"site": "Dublin"}}]

  - name: "slot: a closed entity"
    turns:
      - user: "give a voucher"
        prompt: {"kind": "ask", "skill": "voucher", "slot": "person"}
      - user: "Gandalf"
        prompt: {"kind": "ask", "skill": "voucher", "slot": "person"}
      - user: "it's for mei"
        prompt: {"kind": "ask", "skill": "voucher", "slot": "amount"}

  - name: "slot: an open entity"
    turns:
      - user: "canteen menu"
        prompt: {"kind": "ask", "skill": "menu", "slot": "site"}
      - user: "Milton Keynes"
        calls: [{"skill": "menu", "slots": {"site": "Milton Keynes"}}]

  - name: "slot: not knowing is no name"
    turns:
      - user: "canteen menu"
        prompt: {"kind": "ask", "skill": "menu", "slot": "site"}
      - user: "no clue"
        prompt: {"kind": "ask", "skill": "menu", "slot": "site"}

  - name: "slot: a filler"
    turns:
      - user: "shuttle from Leeds to Bristol"
        prompt: {"kind": "ask", "skill": "shuttle", "slot": "time"}
      - user: "erm"
        prompt: {"kind": "ask", "skill": "shuttle", "slot": "time"}
      - user: "half past two"
        calls: [{"skill": "shuttle", "slots": {"time": "14:30:00"}}]

  - name: "slot: a filler is no string"
    turns:
      - user: "arrange an HR meeting tomorrow at 9am"
        prompt: {"kind": "ask", "skill": "hr_chat", "slot": "topic"}
      - user: "hang on a sec"
        prompt: {"kind": "ask", "skill": "hr_chat", "slot": "topic"}
      - user: "My Q3 review"
        calls: [{"skill": "hr_chat", "slots": {"topic": "My Q3 review"}}]

  - name: "value: yes"
    turns:
      - user: "reserve Vega tomorrow for 5 people"
        prompt: {"kind": "ask", "skill": "room_book", "slot": "catering"}
      - user: "that'd be great"
        calls: [{"skill": "room_book", "slots": {"catering": true}}]

  - name: "value: no"
    turns:
      - user: "reserve Vega tomorrow for 5 people"
        prompt: {"kind": "ask", "skill": "room_book", "slot": "catering"}
      - user: "we're good, thanks"
        calls: [{"skill": "room_book", "slots": {"catering": false}}]

  - name: "value: money"
    turns:
      - user: "give Priya a £49.99 voucher"
        prompt: {"kind": "confirm", "skill": "voucher"}
      - user: "yup, do it"
        calls: [{"skill": "voucher", "slots": {"person": "Priya", "amount": {"amount": "49.99", "currency": "GBP"}}}]

  - name: "value: out of range"
    turns:
      - user: "give Omar a £2,000 voucher"
        prompt: {"kind": "ask", "skill": "voucher", "slot": "amount"}
      - user: "two hundred quid"
        prompt: {"kind": "confirm", "skill": "voucher"}
      - user: "sounds good"
        calls: [{"skill": "voucher", "slots": {"person": "Omar", "amount": {"amount": "200", "currency": "GBP"}}}]

  - name: "value: percents"
    turns:
      - user: "set my pension contribution to 7.5 per cent"
        calls: [{"skill": "pension", "slots": {"share": 7.5}}]
      - user: "change my pension contribution"
        prompt: {"kind": "ask", "skill": "pension", "slot": "share"}
      - user: "0"
        calls: [{"skill": "pension", "slots": {"share": 0}}]

  - name: "value: a duration"
    turns:
      - user: "log an hour and a quarter of overtime"
        calls: [{"skill": "overtime", "slots": {"duration": 4500}}]

  - name: "value: a short duration"
    turns:
      - user: "log overtime"
        prompt: {"kind": "ask", "skill": "overtime", "slot": "duration"}
      - user: "2h30m"
        calls: [{"skill": "overtime", "slots": {"duration": 9000}}]

  - name: "value: a range"
    turns:
      - user: "book leave from Feb 8th through Feb 12th"
        calls: [{"skill": "leave_book", "slots": {"period": {"start": "2027-02-08", "end": "2027-02-12"}}}]

  - name: "value: summer time and a string"
    turns:
      - user: "meet HR on the 6th of April at noon about my visa"
        calls: [{"skill": "hr_chat", "slots": {"when": "2027-04-06T12:00:00+01:00", "topic": "my visa"}}]

  - name: "value: half of the day"
    turns:
      - user: "meet HR on Friday at 8 about my visa"
        prompt: {"kind": "ask", "skill": "hr_chat", "slot": "when"}
      - user: "in the morning"
        calls: [{"skill": "hr_chat", "slots": {"when": "2027-01-08T08:00:00+00:00"}}]

  - name: "value: a past date is next year"
    turns:
      - user: "reserve Vega on 2 Jan for 3 people"
        prompt: {"kind": "ask", "skill": "room_book", "slot": "catering"}
      - user: "not this time"
        calls: [{"skill": "room_book", "slots": {"date": "2028-01-02", "catering": false}}]

  - name: "value: plus signs"
    turns:
      - user: "install Notepad++"
        calls: [{"skill": "install", "slots": {"name": "Notepad++"}}]
      - user: "install Notepad"
        calls: [{"skill": "install", "slots": {"name": "Notepad"}}]

  - name: "value: a list"
    turns:
      - user: "order biros, post-its plus salt and pepper"
        calls: [{"skill": "supplies", "slots": {"items": ["pens", "sticky notes", "salt and pepper"]}}]

  - name: "value: a request in free text"
    turns:
      - user: "meet HR tomorrow at 3pm about my payslip"
        calls: [{"skill": "hr_chat", "slots": {"topic": "my payslip"}}]

  - name: "confirm: a guess, once"
    turns:
      - user: "I'd like a different pin for my badge"
        prompt: {"kind": "confirm", "skill": "badge"}
      - user: "that's the one"
        prompt: {"kind": "ask", "skill": "badge", "slot": "pin"}
      - user: "0071"
        calls: [{"skill": "badge", "slots": {"pin": "0071"}}]

  - name: "confirm: a denied guess"
    turns:
      - user: "I'd like a different pin for my badge"
        prompt: {"kind": "confirm", "skill": "badge"}
      - user: "that's not what I meant"
        prompt: {"kind": ["fallback", "cancelled", "clarify"]}

  - name: "confirm: no, and a late yes"
    turns:
      - user: "give Tom a £25 voucher"
        prompt: {"kind": "confirm", "skill": "voucher"}
      - user: "absolutely not"
        prompt: {"kind": "cancelled"}
      - user: "yeah"
        prompt: "any"

  - name: "confirm: unsure"
    turns:
      - user: "give Tom a £25 voucher"
        prompt: {"kind": "confirm", "skill": "voucher"}
      - user: "dunno"
        prompt: {"kind": "confirm", "skill": "voucher"}
      - user: "go for it"
        calls: [{"skill": "voucher"}]
      - user: "sure thing"
        prompt: "any"

  - name: "confirm: a condition is no yes"
    turns:
      - user: "give Tom a £25 voucher"
        prompt: {"kind": "confirm", "skill": "voucher"}
      - user: "ok but only if my manager agrees"
        prompt: "any"

  - name: "confirm: no problem is a yes"
    turns:
      - user: "give Tom a £25 voucher"
        prompt: {"kind": "confirm", "skill": "voucher"}
      - user: "yeah, no problem"
        calls: [{"skill": "voucher"}]

  - name: "confirm: stale"
    turns:
      - user: "give Tom a £25 voucher"
        prompt: {"kind": "confirm", "skill": "voucher"}
      - user: "confirmed"
        now: "2027-01-08T10:00:00+00:00"
        prompt: "any"

  - name: "clarify: part of a title"
    turns:
      - user: "policy"
        prompt: {"kind": "clarify", "options": ["hr_policy", "it_policy"]}
      - user: "I mean the security stuff"
        calls: [{"skill": "it_policy"}]

  - name: "clarify: yes chooses nothing"
    turns:
      - user: "policy"
        prompt: {"kind": "clarify"}
      - user: "yeah"
        prompt: {"kind": "clarify"}
      - user: "handbook pls"
        calls: [{"skill": "hr_policy"}]

  - name: "clarify: neither"
    turns:
      - user: "policy"
        prompt: {"kind": "clarify"}
      - user: "neither of those"
        prompt: {"kind": ["fallback", "cancelled"]}

  - name: "correction: an amount"
    turns:
      - user: "give Tom a £25 voucher"
        prompt: {"kind": "confirm", "skill": "voucher"}
      - user: "bump it up to £40"
        prompt: {"kind": "confirm", "skill": "voucher"}
      - user: "perfect"
        calls: [{"skill": "voucher", "slots": {"amount": {"amount": "40", "currency": "GBP"}}}]

  - name: "correction: I meant"
    turns:
      - user: "give Tom a £25 voucher"
        prompt: {"kind": "confirm", "skill": "voucher"}
      - user: "oops, I meant Omar"
        prompt: {"kind": "confirm", "skill": "voucher"}
      - user: "spot on"
        calls: [{"skill": "voucher", "slots": {"person": "Omar"}}]

  - name: "correction: this not that"
    turns:
      - user: "give Tom a £25 voucher"
        prompt: {"kind": "confirm", "skill": "voucher"}
      - user: "Mei, not Tom"
        prompt: {"kind": "confirm", "skill": "voucher"}
      - user: "correct"
        calls: [{"skill": "voucher", "slots": {"person": "Mei"}}]

  - name: "correction: scratch that with a value"
    turns:
      - user: "give Tom a £25 voucher"
        prompt: {"kind": "confirm", "skill": "voucher"}
      - user: "scratch that, £30"
        prompt: {"kind": "confirm", "skill": "voucher"}
      - user: "okey dokey"
        calls: [{"skill": "voucher", "slots": {"person": "Tom", "amount": {"amount": "30", "currency": "GBP"}}}]

  - name: "correction: its no is no answer"
    turns:
      - user: "reserve Vega tomorrow for 5 people"
        prompt: {"kind": "ask", "skill": "room_book", "slot": "catering"}
      - user: "nope sorry, switch it to Orion"
        prompt: {"kind": "ask", "skill": "room_book", "slot": "catering"}
      - user: "please do"
        calls: [{"skill": "room_book", "slots": {"room": "Orion", "catering": true}}]

  - name: "correction: after a call"
    turns:
      - user: "what's on the menu in Leeds tomorrow"
        calls: [{"skill": "menu"}]
      - user: "my bad, Dublin"
        calls: [{"skill": "menu", "slots": {"site": "Dublin", "date": "2027-01-07"}}]

  - name: "digression: the question returns"
    turns:
      - user: "give a voucher to Mei"
        prompt: {"kind": "ask", "skill": "voucher", "slot": "amount"}
      - user: "btw how many days off do I have left"
        calls: [{"skill": "leave_left"}]
        prompt: {"kind": "ask", "skill": "voucher", "slot": "amount"}
      - user: "£10"
        prompt: {"kind": "confirm", "skill": "voucher"}

  - name: "digression: a confirmation returns"
    turns:
      - user: "cancel ticket INC7788"
        prompt: {"kind": "confirm", "skill": "ticket_cancel"}
      - user: "first show my payslip"
        calls: [{"skill": "payslip"}]
        prompt: {"kind": "confirm", "skill": "ticket_cancel"}
      - user: "yes, cancel it"
        calls: [{"skill": "ticket_cancel", "slots": {"ref": "INC7788"}}]

  - name: "digression: its number is its own"
    turns:
      - user: "reserve Vega tomorrow"
        prompt: {"kind": "ask", "skill": "room_book", "slot": "people"}
      - user: "log 2 hours of overtime"
        calls: [{"skill": "overtime", "slots": {"duration": 7200}}]
        prompt: {"kind": "ask", "skill": "room_book", "slot": "people"}

  - name: "digression: replaced"
    turns:
      - user: "book a room"
        prompt: {"kind": "ask", "skill": "room_book", "slot": "room"}
      - user: "show my payslip instead"
        calls: [{"skill": "payslip"}]

  - name: "cancel: values go too"
    turns:
      - user: "give a voucher to Mei"
        prompt: {"kind": "ask", "skill": "voucher", "slot": "amount"}
      - user: "ah, forget about it"
        prompt: {"kind": "cancelled"}
      - user: "give a voucher"
        prompt: {"kind": "ask", "skill": "voucher", "slot": "person"}

  - name: "cancel: changed my mind"
    turns:
      - user: "book a room"
        prompt: {"kind": "ask", "skill": "room_book", "slot": "room"}
      - user: "I've changed my mind"
        prompt: {"kind": "cancelled"}

  - name: "cancel: not free text"
    turns:
      - user: "arrange an HR meeting tomorrow at 9am"
        prompt: {"kind": "ask", "skill": "hr_chat", "slot": "topic"}
      - user: "nvm"
        prompt: {"kind": "cancelled"}

  - name: "cancel: a request"
    turns:
      - user: "cancel my ticket"
        prompt: {"kind": "ask", "skill": "ticket_cancel", "slot": "ref"}
      - user: "let's just leave it"
        prompt: {"kind": "cancelled"}

  - name: "cancel: trailing"
    turns:
      - user: "wipe my laptop... on second thought, don't"
        prompt: "any"

  - name: "multi: in order"
    turns:
      - user: "reset my password, also show my payslip, and after that install Slack"
        calls: [{"skill": "password"}, {"skill": "payslip"}, {"skill": "install", "slots": {"name": "Slack"}}]

  - name: "multi: as well as"
    turns:
      - user: "show my payslip as well as my holiday allowance"
        calls: [{"skill": "payslip"}, {"skill": "leave_left"}]

  - name: "multi: held back"
    turns:
      - user: "log overtime & show my payslip"
        prompt: {"kind": "ask", "skill": "overtime", "slot": "duration"}
      - user: "90 mins"
        calls: [{"skill": "overtime", "slots": {"duration": 5400}}, {"skill": "payslip"}]

  - name: "multi: unsupported"
    turns:
      - user: "show my payslip, plus I want a raise"
        calls: [{"skill": "payslip"}]
        prompt: {"kind": "fallback", "text": "Please discuss pay rises with your manager."}

  - name: "followup: fragments"
    turns:
      - user: "what's on the menu in Leeds"
        calls: [{"skill": "menu"}]
      - user: "how about Friday then"
        calls: [{"skill": "menu", "slots": {"site": "Leeds", "date": "2027-01-08"}}]
      - user: "same for Dublin"
        calls: [{"skill": "menu", "slots": {"site": "Dublin", "date": "2027-01-08"}}]

  - name: "followup: not repeatable"
    turns:
      - user: "install Slack"
        calls: [{"skill": "install"}]
      - user: "Photoshop too"
        prompt: {"kind": "confirm", "skill": "install"}
      - user: "of course"
        calls: [{"skill": "install", "slots": {"name": "Photoshop"}}]

  - name: "followup: afresh"
    turns:
      - user: "give Tom a £25 voucher"
        prompt: {"kind": "confirm", "skill": "voucher"}
      - user: "alright"
        calls: [{"skill": "voucher"}]
      - user: "give another voucher"
        prompt: {"kind": "ask", "skill": "voucher", "slot": "person"}

  - name: "fallback: unrelated"
    turns:
      - user: "who painted the Sistine Chapel"
        prompt: {"kind": "fallback", "text": "I can help with HR, IT and the office."}

  - name: "fallback: wordings, then the node"
    turns:
      - user: "give a voucher to Mei"
        prompt: {"kind": "ask", "skill": "voucher", "slot": "amount"}
      - user: "ummm"
        prompt: {"kind": "ask", "skill": "voucher", "slot": "amount", "text": "Please give 5 to 500."}
      - user: "banana"
        prompt: {"kind": "ask", "skill": "voucher", "slot": "amount", "text": "Just a number."}
      - user: "err"
        prompt: {"kind": "fallback", "text": "No voucher was sent."}

  - name: "context: priority"
    turns:
      - user: "allowance"
        calls: [{"skill": "leave_left"}]

  - name: "context: namespace"
    turns:
      - user: "order pens"
        calls: [{"skill": "supplies"}]
      - user: "allowance"
        calls: [{"skill": "print_quota"}]

  - name: "context: after"
    turns:
      - user: "chase it up"
        prompt: {"kind": ["fallback", "confirm", "clarify"]}
      - user: "any news on INC4242"
        calls: [{"skill": "ticket_status", "slots": {"ref": "INC4242"}}]
      - user: "chase it up"
        calls: [{"skill": "ticket_escalate", "slots": {"ref": "INC4242"}}]
