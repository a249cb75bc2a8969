# Model-written: this map and its cases were written by a language model, not drawn from real users.
settings: {language: en, timezone: America/New_York, max_attempts: 3, fallback: nodes.help}
namespaces:
  library: {fallback: nodes.library}
  council: {fallback: nodes.council}
  members: {}
entities:
  card: {values: {adult: [main], junior: [kids]}}
  cause: {values: [Storytime, Archives, Outreach, Makerspace]}
  currency: {values: {USD: [dollars, dollar], EUR: [euros, euro], GBP: [pounds], INR: [rupees]}}
  area: {values: {Central: [Downtown], Riverside: [the Docks], Oakwood: [], Hillcrest: [], Northgate: [], Fairview: []}, open: true}
  genre: {values: [Poetry, Travel, Crime, History, Mind and Body]}
  tuning: {values: [F, "F#", G, D]}
  permit: {pattern: 'PM[0-9]{3}'}
  pin: {pattern: '[0-9]{4}'}
nodes:
  help: {text: "I can help with the library and council services."}
  library: {text: "I can check loans or take a donation."}
  council: {text: "I can arrange vans, inspections and courts."}
  no_gift: {text: "Nothing was donated."}
  no_passport: {text: "The council does not issue passports.", examples: [get a passport, I want to apply for a passport, replace my passport, can I get a passport here, my passport has expired]}
skills:
  status:
    namespace: library
    title: Loan status
    description: Tell how many books are on loan on the adult or junior card
    aliases: [status, check my loans, loan status]
    priority: 1
    examples: ["what's on loan on my [junior](card) card", "how many books are on my [adult](card) card", how many books do I have out, "show the loans on the [junior](card) card", what is due back]
    slots: {card: {type: card, default: adult}}
  arrivals:
    namespace: library
    title: New arrivals
    description: List the newest titles in the catalogue
    aliases: [new arrivals, list new titles]
    positive_keywords: [arrivals, titles]
    examples: ["show the [5](count) newest titles", "list the [ten](count) latest arrivals", what has come in lately, let me see the new books, what was added to the catalogue]
    slots: {count: {type: integer, min: 1, max: 50}}
  donate:
    namespace: library
    title: Donate
    description: Donate money to a library programme
    aliases: [make a donation, donate money]
    positive_keywords: [donate, donation]
    examples: ["donate [$20](amount) to [Storytime](cause)", "donate [75](amount) to [Makerspace](cause)", "give [300 dollars](amount) to [Archives](cause)", "support [Outreach](cause) with [$12.75](amount)", "make a donation to [Archives](cause)", I would like to contribute, do another donation]
    slots:
      cause: {type: cause, required: true, ask_text: "For which programme?"}
      amount: {type: money, required: true, min: 1, max: 4000, ask_text: ["What amount?", "From 1 to 4000, please.", "A number, such as 15."]}
    confirm_text: "Donate {amount} to {cause}?"
    fallback: nodes.no_gift
  dim:
    namespace: library
    title: Reader dimming
    description: Dim the screen of the e-reader by a share
    aliases: [reader dimming, set up dimming]
    positive_keywords: [dim]
    block_prefixes: [no more dimming]
    examples: ["dim my reader by [10%](share)", "darken the screen [five percent](share)", "set dimming to [15%](share)", "dim the page [20 percent](share)", make my reader less bright]
    slots: {share: {type: percent, required: true, min: 0, max: 80, ask_text: "By what share?"}}
  quote:
    namespace: library
    title: Overseas quote
    description: Quote an overseas loan charge in another currency
    aliases: [overseas quote]
    positive_keywords: [quote]
    examples: ["quote [100 dollars](amount) in [euros](target)", "what is a [$40](amount) charge in [rupees](target)", "express [500 dollars](amount) as [pounds](target)", "quote [80 euros](amount) in [dollars](target)", "quote [60 pounds](amount)"]
    slots:
      amount: {type: money, required: true, ask_text: "Which charge?"}
      target: {type: currency, required: true, ask_text: "In which currency?"}
  quote_rules: {namespace: library, title: Quote rules, after: [quote], description: The terms of the quote just given, aliases: [rules, any conditions]}
  borrow_rules: {namespace: library, title: Borrowing rules, description: Explain borrowing limits and overdue fines, aliases: [rules, borrowing rules], positive_keywords: [overdue, fines]}
  librarian:
    namespace: library
    title: Meet a librarian
    description: Arrange a meeting with a librarian
    aliases: [meet a librarian, see a librarian]
    positive_keywords: [librarian]
    examples: ["meet a librarian [tomorrow at 10am](when)", "arrange a librarian for [Friday at 2pm](when)", "see a librarian on [February 2 at 11am](when) to discuss [my thesis](topic)", "have a librarian help me with [family history](topic)", "see a librarian at [4pm](when)", I would like research help in person]
    slots:
      when: {type: datetime, required: true, ask_text: "When would you like to come?"}
      topic: {type: string}
  renew: {namespace: members, title: Renew books, description: Renew all borrowed books so that they can be kept longer, aliases: [renew my books, extend my loans], positive_keywords: [renew, extend], negative_keywords: [shorten, return], examples: [I need more time with my books, let me keep my books longer, renew everything right now, remember to renew my books, push back my due dates]}
  enrol:
    namespace: members
    title: Verify membership
    description: Verify a new library membership
    aliases: [verify my membership]
    positive_keywords: [verify]
    thresholds: {execute: 1.0, confirm: 0.5}
    examples: [I need to verify my new membership, my welcome letter just arrived, how do I finish joining, get my new membership working, complete my registration]
    slots: {code: {type: pin, required: true, sensitive: true, ask_text: "What is the PIN in the letter?"}}
  whistle:
    namespace: members
    title: Borrow a harmonica
    description: Borrow a harmonica in some key from the music library
    aliases: [borrow a harmonica]
    positive_keywords: [harmonica]
    examples: ["lend me a harmonica in [G](key)", "I'd like the [D](key) harmonica", "borrow a harmonica tuned to [G](key)", can I take a mouth organ home, get me a harmonica]
    slots: {key: {type: tuning, required: true, ask_text: "In which key?"}}
  follow:
    namespace: members
    title: Reading newsletter
    description: Get the reading newsletter for some genres
    aliases: [reading newsletter]
    positive_keywords: [newsletter]
    examples: ["get the newsletter for [Poetry](genres)", "get the newsletter for [Crime](genres) and [Travel](genres)", "email me picks in [History](genres)", "keep me posted on [Crime](genres)", sign me up for reading tips]
    slots: {genres: {type: genre, required: true, multiple: true, ask_text: "Which genres?"}}
  van:
    namespace: council
    title: Community van
    description: Request a community van ride between two districts
    aliases: [request a van]
    positive_keywords: [van, ride]
    examples: ["request a van from [Oakwood](src) to [Fairview](dst) [tomorrow](date)", "request a van to [Hillcrest](dst)", "I want a ride from [Central](src) to [Riverside](dst) on [Friday](date)", "get me a van to [Oakwood](dst) from [Northgate](src)", "find a ride out of [Fairview](src) on [March 3](date)"]
    slots:
      src: {type: area, required: true, ask_text: "Where do we pick you up?"}
      dst: {type: area, required: true, ask_text: "Where are you going?"}
      date: {type: date, required: true, ask_text: "Which day?"}
      ramp: {type: boolean, required: true, ask_text: "Do you need a ramp?"}
  plumbing:
    namespace: council
    title: Plumbing inspection
    description: Arrange a plumbing inspection
    aliases: [plumbing inspection]
    positive_keywords: [plumbing, inspection]
    examples: ["inspect my plumbing in [Oakwood](area)", "arrange a plumbing inspection in [Fairview](area) at [6pm](time)", "send an inspector at [7:15 am](time) to [Central](area)", I need my plumbing inspected, "have the pipes looked at in [Hillcrest](area)"]
    slots:
      area: {type: area, required: true, ask_text: "In which district?"}
      time: {type: time, required: true, ask_text: "At what time?"}
  revoke:
    namespace: council
    title: Cancel a permit
    description: Cancel a resident permit
    aliases: [cancel a permit]
    examples: ["cancel permit [PM204](ref)", cancel my resident pass, I need to cancel my permit, "withdraw the permit [PM731](ref)", please end the permit I hold]
    slots: {ref: {type: permit, required: true, ask_text: "Which permit number?"}}
    confirm_text: "Cancel permit {ref}?"
  court:
    namespace: council
    title: Tennis court
    description: Hire a public tennis court for some time
    aliases: [hire a court]
    positive_keywords: [court, tennis]
    examples: ["hire a court for [three hours](duration)", "I need a tennis court for [2 hours](duration)", "let us play tennis for [45 minutes](duration)", "keep a court for [a day](duration)", where can I play tennis]
    slots: {duration: {type: duration, required: true, ask_text: "How long for?"}}
  dump:
    namespace: council
    title: Landfill rules
    description: Tell the rules and charges for taking rubble to the landfill
    aliases: [rules, landfill rules]
    positive_keywords: [landfill, rubble, dump]
    examples: [how much does it cost to dump rubble, "what is the landfill charge for [2](weight) tons", "my rubble weighs [3.5](weight) tons, what will it cost", do I pay to use the landfill, what may I take to the dump]
    slots: {weight: {type: number, min: 0, max: 45}}
  planning: {namespace: council, title: Planning status, description: Tell how far a planning application has got, aliases: [status, my application, track my application], positive_keywords: [planning, application]}
  bins:
    namespace: council
    repeatable: true
    title: Bin collection
    description: Tell which bins are collected in a district
    aliases: [bin collection, check the bins]
    positive_keywords: [bin, recycling, trash]
    examples: ["which bin goes out in [Oakwood](area)", "is trash collected in [Hillcrest](area) [tomorrow](date)", "bin collection for [Fairview](area) on [Saturday](date)", "is it recycling in [Central](area) [today](date)", should I put the garbage out]
    slots:
      area: {type: area, required: true, ask_text: "For which district?"}
      date: {type: date, default: today}
