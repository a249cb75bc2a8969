# Model-written: these cases were written by a language model, not drawn from real users.
# Each case has the name of its counterpart in the example maps.
now: "2027-01-06T10:00:00-05:00"   # a Wednesday
conversations:
  - name: "match: case, politeness and punctuation around an alias"
    turns:
      - user: "Hello! Can you just RENEW MY BOOKS, pls. Much appreciated"
        calls: [{"skill": "renew"}]

  - name: "match: the keyword rain is not found inside train"
    turns:
      - user: "inspect my plumbing"
        prompt: {"kind": "ask", "skill": "plumbing", "slot": "area"}

  - name: "match: an alias inside a remark runs nothing"
    turns:
      - user: "that sports car is just a status symbol"
        prompt: {"kind": ["fallback", "confirm", "clarify"]}

  - name: "match: a negative keyword keeps the opposite request from running"
    turns:
      - user: "shorten my loans"
        prompt: {"kind": ["fallback", "confirm", "clarify"]}

  - name: "match: paraphrase, balance"
    turns:
      - user: "how many books are still out on the junior card"
        calls: [{"skill": "status", "slots": {"card": "junior"}}]

  - name: "match: paraphrase, stolen card"
    turns:
      - user: "could I hang on to my books a bit longer"
        calls: [{"skill": "renew"}]

  - name: "match: paraphrase, purchases"
    turns:
      - user: "give me half a dozen of the newest titles"
        calls: [{"skill": "arrivals", "slots": {"count": 6}}]

  - name: "match: paraphrase, snow"
    turns:
      - user: "are they picking up recycling in Fairview on Thursday"
        calls: [{"skill": "bins", "slots": {"area": "Fairview", "date": "2027-01-07"}}]

  - name: "match: paraphrase, luggage"
    turns:
      - user: "what do you charge for dropping off rubble"
        calls: [{"skill": "dump", "slots": {"weight": null}}]

  - name: "match: paraphrase of a skill that has no examples"
    turns:
      - user: "how far along is my planning application"
        calls: [{"skill": "planning"}]

  - name: "negation: a negated request runs nothing, with either apostrophe"
    turns:
      - user: "you shouldn't renew my books"
        prompt: "any"
      - user: "you mustn’t extend my loans"
        prompt: "any"

  - name: "negation: don't forget to negates nothing"
    turns:
      - user: "don't hesitate to renew my books"
        calls: [{"skill": "renew"}]

  - name: "negation: it stays in its own clause"
    turns:
      - user: "I'm not asking you to renew my books; list new titles"
        calls: [{"skill": "arrivals"}]

  - name: "negation: a block prefix with no opposite runs nothing"
    turns:
      - user: "no more dimming my reader by 10%"
        prompt: "any"

  - name: "slot: questions follow the map's order, and no is a value"
    turns:
      - user: "request a van"
        prompt: {"kind": "ask", "skill": "van", "slot": "src", "text": "Where do we pick you up?"}
      - user: "downtown"
        prompt: {"kind": "ask", "slot": "dst"}
      - user: "Maple Heights"
        prompt: {"kind": "ask", "slot": "date"}
      - user: "on Tues"
        prompt: {"kind": "ask", "slot": "ramp"}
      - user: "not really"
        calls: [{"skill": "van", "slots": {"src": "Central", "dst": "Maple Heights", "date": "2027-01-12", "ramp": false}}]

  - name: "slot: one answer fills several slots, by to and from rather than by position"
    turns:
      - user: "request a van"
        prompt: {"kind": "ask", "slot": "src"}
      - user: "in three days, over to Fairview from Oakwood"
        prompt: {"kind": "ask", "slot": "ramp"}
      - user: "I do"
        calls: [{"skill": "van", "slots": {"src": "Oakwood", "dst": "Fairview", "date": "2027-01-09", "ramp": true}}]

  - name: "slot: the currency of the amount is not also the target"
    turns:
      - user: "quote 45 pounds"
        prompt: {"kind": "ask", "skill": "quote", "slot": "target"}
      - user: "rupees, please"
        calls: [{"skill": "quote", "slots": {"amount": {"amount": "45", "currency": "GBP"}, "target": "INR"}}]

  - name: "slot: two values for one slot get a question"
    turns:
      - user: "which bin goes out in Oakwood or maybe Hillcrest"
        prompt: {"kind": "ask", "skill": "bins", "slot": "area"}
      - user: "the latter"
        calls: [{"skill": "bins", "slots": {"area": "Hillcrest", "date": "2027-01-06"}}]

  - name: "slot: a closed entity refuses an unlisted name"
    turns:
      - user: "make a donation"
        prompt: {"kind": "ask", "slot": "cause"}
      - user: "Greenpeace"
        prompt: {"kind": "ask", "slot": "cause"}
      - user: "OUTREACH I guess"
        prompt: {"kind": "ask", "slot": "amount"}

  - name: "slot: an unparseable answer keeps the form"
    turns:
      - user: "inspect my plumbing in the Docks"
        prompt: {"kind": "ask", "skill": "plumbing", "slot": "time"}
      - user: "one sec"
        prompt: {"kind": "ask", "skill": "plumbing", "slot": "time"}
      - user: "half past two"
        calls: [{"skill": "plumbing", "slots": {"area": "Riverside", "time": "14:30:00"}}]

  - name: "value: money with a thousands comma and cents"
    turns:
      - user: "donate USD 1,050.25 to Storytime"
        prompt: {"kind": "confirm", "skill": "donate"}
      - user: "certainly"
        calls: [{"skill": "donate", "slots": {"cause": "Storytime", "amount": {"amount": "1050.25", "currency": "USD"}}}]

  - name: "value: money out of range is asked for again, and the payee stays"
    turns:
      - user: "donate $12,000 to Archives"
        prompt: {"kind": "ask", "skill": "donate", "slot": "amount"}
      - user: "a hundred and twenty dollars"
        prompt: {"kind": "confirm", "skill": "donate"}
      - user: "that works"
        calls: [{"skill": "donate", "slots": {"cause": "Archives", "amount": {"amount": "120", "currency": "USD"}}}]

  - name: "value: percents, and zero is one of them"
    turns:
      - user: "dim my reader by 22.5 percent"
        calls: [{"skill": "dim", "slots": {"share": 22.5}}]
      - user: "set up dimming"
        prompt: {"kind": "ask", "slot": "share"}
      - user: "just zero"
        calls: [{"skill": "dim", "slots": {"share": 0}}]

  - name: "value: a decimal number"
    turns:
      - user: "what is the landfill charge for one point five tons"
        calls: [{"skill": "dump", "slots": {"weight": 1.5}}]

  - name: "value: the and inside a duration splits nothing"
    turns:
      - user: "hire a court for 1 hour and 20 mins"
        calls: [{"skill": "court", "slots": {"duration": 4800}}]

  - name: "value: an hour already past means tomorrow"
    turns:
      - user: "see a librarian at eight in the morning"
        calls: [{"skill": "librarian", "slots": {"when": "2027-01-07T08:00:00-05:00", "topic": null}}]

  - name: "value: a datetime in daylight saving time, and a string as typed"
    turns:
      - user: "see a librarian on 5 May at 3 p.m. to discuss my PhD"
        calls: [{"skill": "librarian", "slots": {"when": "2027-05-05T15:00:00-04:00", "topic": "my PhD"}}]

  - name: "value: a date already past means next year"
    turns:
      - user: "request a van from Oakwood to Northgate on the fourth of January"
        prompt: {"kind": "ask", "slot": "ramp"}
      - user: "that won't be necessary"
        calls: [{"skill": "van", "slots": {"src": "Oakwood", "dst": "Northgate", "date": "2028-01-04", "ramp": false}}]

  - name: "value: C# is neither lost nor taken for C"
    turns:
      - user: "lend me a harmonica in F#"
        calls: [{"skill": "whistle", "slots": {"key": "F#"}}]
      - user: "lend me a harmonica in F"
        calls: [{"skill": "whistle", "slots": {"key": "F"}}]

  - name: "value: a list, with and inside one of its values"
    turns:
      - user: "get the newsletter for Poetry plus Mind and Body"
        calls: [{"skill": "follow", "slots": {"genres": ["Poetry", "Mind and Body"]}}]
      - user: "get the newsletter for History"
        calls: [{"skill": "follow", "slots": {"genres": ["History"]}}]

  - name: "confirm: a guess is confirmed once, and a sensitive value reaches the call"
    turns:
      - user: "I'm trying to verify my new membership here"
        prompt: {"kind": "confirm", "skill": "enrol"}
      - user: "exactly"
        prompt: {"kind": "ask", "skill": "enrol", "slot": "code"}
      - user: "the PIN is 0058"
        calls: [{"skill": "enrol", "slots": {"code": "0058"}}]

  - name: "confirm: no to a confirm_text cancels, and a late yes sends nothing"
    turns:
      - user: "donate $15 to Storytime"
        prompt: {"kind": "confirm", "skill": "donate"}
      - user: "definitely not"
        prompt: {"kind": "cancelled"}
      - user: "okay"
        prompt: "any"

  - name: "confirm: an unsure answer is not a yes, and a second yes sends nothing more"
    turns:
      - user: "donate $15 to Storytime"
        prompt: {"kind": "confirm", "skill": "donate"}
      - user: "I can't decide"
        prompt: {"kind": "confirm", "skill": "donate"}
      - user: "go for it"
        calls: [{"skill": "donate", "slots": {"cause": "Storytime", "amount": {"amount": "15", "currency": "USD"}}}]
      - user: "okay"
        prompt: "any"

  - name: "clarify: a shared alias offers only the skills in reach"
    turns:
      - user: "rules"
        prompt: {"kind": "clarify", "options": ["borrow_rules", "dump"]}
      - user: "the ones for the landfill"
        calls: [{"skill": "dump"}]

  - name: "clarify: yes does not choose between two skills"
    turns:
      - user: "rules"
        prompt: {"kind": "clarify", "options": ["borrow_rules", "dump"]}
      - user: "sure"
        prompt: {"kind": "clarify", "options": ["borrow_rules", "dump"]}
      - user: "borrowing rules"
        calls: [{"skill": "borrow_rules"}]

  - name: "correction: make it 50 is confirmed again"
    turns:
      - user: "donate 60 to Makerspace"
        prompt: {"kind": "confirm", "skill": "donate"}
      - user: "scratch that, 80"
        prompt: {"kind": "confirm", "skill": "donate"}
      - user: "fine by me"
        calls: [{"skill": "donate", "slots": {"cause": "Makerspace", "amount": {"amount": "80", "currency": null}}}]

  - name: "correction: a yes or a no that carries a new value is a correction"
    turns:
      - user: "donate $15 to Storytime"
        prompt: {"kind": "confirm", "skill": "donate"}
      - user: "not Storytime, Archives"
        prompt: {"kind": "confirm", "skill": "donate"}
      - user: "yeah, only bump it up to $30"
        prompt: {"kind": "confirm", "skill": "donate"}
      - user: "perfect"
        calls: [{"skill": "donate", "slots": {"cause": "Archives", "amount": {"amount": "30", "currency": "USD"}}}]

  - name: "correction: its no does not answer the open yes-or-no question"
    turns:
      - user: "request a van from Oakwood to Fairview on Friday"
        prompt: {"kind": "ask", "slot": "ramp"}
      - user: "no, hold on, switch it to Sunday"
        prompt: {"kind": "ask", "slot": "ramp"}
      - user: "definitely"
        calls: [{"skill": "van", "slots": {"src": "Oakwood", "dst": "Fairview", "date": "2027-01-10", "ramp": true}}]

  - name: "digression: a balance check in the middle of a transfer"
    turns:
      - user: "make a donation to Archives"
        prompt: {"kind": "ask", "skill": "donate", "slot": "amount"}
      - user: "by the way, what's on loan on my junior card"
        calls: [{"skill": "status", "slots": {"card": "junior"}}]
        prompt: {"kind": "ask", "skill": "donate", "slot": "amount"}
      - user: "forty dollars"
        prompt: {"kind": "confirm", "skill": "donate"}
      - user: "proceed"
        calls: [{"skill": "donate", "slots": {"cause": "Archives", "amount": {"amount": "40", "currency": "USD"}}}]

  - name: "digression: a confirmation comes back too"
    turns:
      - user: "cancel permit PM482"
        prompt: {"kind": "confirm", "skill": "revoke", "text": "Cancel permit PM482?"}
      - user: "before that, track my application"
        calls: [{"skill": "planning"}]
        prompt: {"kind": "confirm", "skill": "revoke"}
      - user: "yes, I'm sure"
        calls: [{"skill": "revoke", "slots": {"ref": "PM482"}}]

  - name: "digression: declining the interruption resumes the first form"
    turns:
      - user: "hire a court"
        prompt: {"kind": "ask", "skill": "court", "slot": "duration"}
      - user: "donate $15 to Storytime"
        prompt: {"kind": "confirm", "skill": "donate"}
      - user: "no way"
        prompt: {"kind": ["ask", "cancelled"]}
      - user: "half an hour"
        calls: [{"skill": "court", "slots": {"duration": 1800}}]

  - name: "cancel: never mind drops the form and its values"
    turns:
      - user: "make a donation to Archives"
        prompt: {"kind": "ask", "slot": "amount"}
      - user: "I've changed my mind"
        prompt: {"kind": "cancelled"}
      - user: "make a donation"
        prompt: {"kind": "ask", "skill": "donate", "slot": "cause"}

  - name: "cancel: cancel my booking is a request, and a bare cancel leaves it"
    turns:
      - user: "cancel my permit"
        prompt: {"kind": "ask", "skill": "revoke", "slot": "ref"}
      - user: "just leave it"
        prompt: {"kind": "cancelled"}

  - name: "cancel: a trailing retraction runs nothing"
    turns:
      - user: "renew my books - wait, scratch that"
        prompt: "any"

  - name: "multi: three requests run in order"
    turns:
      - user: "renew my books; also check my loans; lastly list new titles"
        calls: [{"skill": "renew"}, {"skill": "status", "slots": {"card": "adult"}}, {"skill": "arrivals"}]

  - name: "multi: a confirmation holds back the request after it"
    turns:
      - user: "donate $15 to Storytime, and once that's done check my loans"
        prompt: {"kind": "confirm", "skill": "donate"}
      - user: "all good"
        calls: [{"skill": "donate", "slots": {"cause": "Storytime", "amount": {"amount": "15", "currency": "USD"}}}, {"skill": "status"}]

  - name: "multi: an unsupported second request is not dropped in silence"
    turns:
      - user: "check my loans and while you're at it replace my passport"
        calls: [{"skill": "status"}]
        prompt: {"kind": "fallback", "text": "The council does not issue passports."}

  - name: "followup: fragments change one slot at a time"
    turns:
      - user: "which bin goes out in Oakwood"
        calls: [{"skill": "bins", "slots": {"area": "Oakwood", "date": "2027-01-06"}}]
      - user: "and on Saturday then?"
        calls: [{"skill": "bins", "slots": {"area": "Oakwood", "date": "2027-01-09"}}]
      - user: "now Fairview"
        calls: [{"skill": "bins", "slots": {"area": "Fairview", "date": "2027-01-09"}}]

  - name: "followup: a fragment never sends money without a confirmation"
    turns:
      - user: "donate $15 to Storytime"
        prompt: {"kind": "confirm", "skill": "donate"}
      - user: "yes indeed"
        calls: [{"skill": "donate", "slots": {"cause": "Storytime"}}]
      - user: "the same to Archives as well"
        prompt: {"kind": "confirm", "skill": "donate"}
      - user: "uh-huh"
        calls: [{"skill": "donate", "slots": {"cause": "Archives", "amount": {"amount": "15", "currency": "USD"}}}]

  - name: "followup: a second transfer asks every question afresh"
    turns:
      - user: "donate $15 to Storytime"
        prompt: {"kind": "confirm", "skill": "donate"}
      - user: "y"
        calls: [{"skill": "donate"}]
      - user: "I'd like to donate again"
        prompt: {"kind": "ask", "skill": "donate", "slot": "cause"}
      - user: "Outreach"
        prompt: {"kind": "ask", "skill": "donate", "slot": "amount"}

  - name: "fallback: unrelated text gets the map's node"
    turns:
      - user: "why do cats purr"
        prompt: {"kind": "fallback", "text": "I can help with the library and council services."}

  - name: "fallback: a request known to be unsupported"
    turns:
      - user: "I need to apply for a new passport"
        prompt: {"kind": "fallback", "text": "The council does not issue passports."}

  - name: "fallback: one wording per attempt, then the skill's node"
    turns:
      - user: "make a donation to Archives"
        prompt: {"kind": "ask", "slot": "amount", "text": "What amount?"}
      - user: "well..."
        prompt: {"kind": "ask", "slot": "amount", "text": "From 1 to 4000, please."}
      - user: "teapot"
        prompt: {"kind": "ask", "slot": "amount", "text": "A number, such as 15."}
      - user: "beats me"
        prompt: {"kind": "fallback", "text": "Nothing was donated."}
      - user: "check my loans"
        calls: [{"skill": "status"}]

  - name: "fallback: with no node for the skill or its namespace, the map's"
    turns:
      - user: "verify my membership"
        prompt: {"kind": "ask", "skill": "enrol", "slot": "code"}
      - user: "let's see"
        prompt: {"kind": "ask", "slot": "code"}
      - user: "246810"
        prompt: {"kind": "ask", "slot": "code"}
      - user: "ehh"
        prompt: {"kind": "fallback", "text": "I can help with the library and council services."}

  - name: "context: priority decides a shared alias when there is no history"
    turns:
      - user: "status"
        calls: [{"skill": "status", "slots": {"card": "adult"}}]

  - name: "context: the last skill's namespace comes before priority"
    turns:
      - user: "landfill rules"
        calls: [{"skill": "dump"}]
      - user: "status"
        calls: [{"skill": "planning"}]

  - name: "context: after comes before the namespace, but only right after"
    turns:
      - user: "quote 70 euros in rupees"
        calls: [{"skill": "quote", "slots": {"amount": {"amount": "70", "currency": "EUR"}, "target": "INR"}}]
      - user: "rules"
        calls: [{"skill": "quote_rules"}]
      - user: "new arrivals"
        calls: [{"skill": "arrivals"}]
      - user: "rules"
        calls: [{"skill": "borrow_rules"}]
