# Model-written: this map and its cases were written by a language model, not drawn from real users.
settings: {language: en, timezone: Europe/London, max_attempts: 3, fallback: nodes.help}
namespaces:
  hr: {fallback: nodes.hr_help}
  office: {fallback: nodes.office_help}
  it: {}
entities:
  person: {values: [Priya, Tom, Mei, Omar]}
  site:
    values: {London: [HQ, head office], Leeds: [], Bristol: [], Dublin: [], Edinburgh: []}
    open: true
  room: {values: {Atlas: [the boardroom], Orion: [], Vega: []}}
  software: {values: {Photoshop: [], Slack: [], Notepad: [], "Notepad++": [], Visual Studio Code: [VS Code]}}
  supply: {values: {pens: [biros], staples: [], sticky notes: [post-its], envelopes: [], salt and pepper: []}}
  ticket: {pattern: 'INC[0-9]{4}'}
  pin: {pattern: '[0-9]{4}'}
nodes:
  help: {text: "I can help with HR, IT and the office."}
  hr_help: {text: "I can handle leave, pay and expenses."}
  office_help: {text: "I can book rooms, shuttles and supplies."}
  no_gift: {text: "No voucher was sent."}
  no_raise:
    text: "Please discuss pay rises with your manager."
    examples: [I want a raise, give me a pay rise, increase my salary, how do I ask for a raise, request a promotion]
skills:
  leave_left:
    namespace: hr
    title: Holiday allowance
    description: Tell how many days of annual leave remain
    aliases: [allowance, holiday allowance, check my holiday allowance]
    priority: 1
    examples: [how many days off do I have left, what is my remaining annual leave, how much vacation have I got, show my unused holiday]
  leave_book:
    namespace: hr
    title: Book leave
    description: Request time off for some days
    aliases: [book leave, request time off]
    examples: ["book leave for [next week](period)", "I want [March 1 to March 5](period) off", "request time off [next month](period)", put in a holiday request]
    slots:
      period: {type: date_range, required: true, ask_text: "For which days?"}
  payslip: {namespace: hr, title: Payslip, description: Show the latest payslip, aliases: [show my payslip, payslip], examples: [download my pay stub, I need my latest wage slip, what was I paid last time, send me my salary statement]}
  voucher:
    namespace: hr
    title: Gift voucher
    description: Give a colleague a thank-you voucher
    aliases: [give a voucher, gift voucher]
    positive_keywords: [voucher]
    examples: ["give [Tom](person) a [£20](amount) voucher", "give a voucher to [Mei](person)", "award [50 pounds](amount) to [Priya](person)", "gift [£15](amount) to [Omar](person)", reward a colleague with a voucher]
    slots:
      person: {type: person, required: true, ask_text: "Who is it for?"}
      amount: {type: money, required: true, min: 5, max: 500, ask_text: ["Worth how much?", "Please give 5 to 500.", "Just a number."]}
    confirm_text: "Give {person} a voucher worth {amount}?"
    fallback: nodes.no_gift
  pension:
    namespace: hr
    title: Pension contribution
    description: Set the share of salary paid into the pension
    aliases: [change my pension contribution]
    positive_keywords: [pension]
    examples: ["set my pension contribution to [5%](share)", "pay [eight percent](share) into my pension", "put [10%](share) in the pension", adjust what goes into my pension]
    slots:
      share: {type: percent, required: true, min: 0, max: 40, ask_text: "What percentage?"}
  overtime:
    namespace: hr
    title: Log overtime
    description: Record extra hours worked
    aliases: [log overtime]
    positive_keywords: [overtime]
    examples: ["log [two hours](duration) of overtime", "I worked [45 minutes](duration) extra", "record [3 hours](duration) overtime", add some overtime to my timesheet]
    slots:
      duration: {type: duration, required: true, ask_text: "How long?"}
  hr_chat:
    namespace: hr
    title: Meeting with HR
    description: Arrange a meeting with an HR adviser
    aliases: [meet HR, arrange an HR meeting]
    examples: ["arrange an HR meeting [tomorrow at 11am](when)", "meet HR on [Friday at 3pm](when) about [parental leave](topic)", "I want to talk to HR about [my contract](topic)", "book me in with HR at [2pm](when)"]
    slots:
      when: {type: datetime, required: true, ask_text: "When?"}
      topic: {type: string, required: true, ask_text: "What is it about?"}
  hr_policy: {namespace: hr, title: Staff handbook, description: The rules on conduct and dress code and sickness, aliases: [policy, staff handbook], positive_keywords: [handbook, dress code]}
  digest_on:
    namespace: hr
    title: Newsletter
    description: Subscribe to the weekly staff newsletter
    aliases: [send me the newsletter, newsletter]
    negated: digest_off
    block_prefixes: [no more]
    examples: [sign me up for the newsletter, I want the weekly newsletter, add me to the staff mailing list, subscribe to company news]
  digest_off: {namespace: hr, title: Leave the newsletter, description: Unsubscribe from the staff newsletter, aliases: [unsubscribe from the newsletter]}
  it_policy: {namespace: it, title: Security rules, description: The rules on devices and data security, aliases: [policy, security rules]}
  password:
    namespace: it
    title: Reset password
    description: Reset a forgotten login password
    aliases: [reset my password]
    positive_keywords: [password]
    negative_keywords: [wifi]
    examples: [I forgot my password, "I can't log in", I need a new password, my login has expired, remember to reset my password]
  wipe: {namespace: it, title: Wipe laptop, description: Remotely erase a lost laptop, aliases: [wipe my laptop], examples: [erase my laptop remotely, my laptop was stolen, delete everything on my computer, I lost my work laptop]}
  install:
    namespace: it
    title: Install software
    description: Install an application on the work computer
    aliases: [install software]
    positive_keywords: [install, app]
    examples: ["install [Slack](name)", "I need [Photoshop](name) on my machine", "put [VS Code](name) on my computer", get me a new app]
    slots:
      name: {type: software, required: true, ask_text: "Which application?"}
  ticket_status:
    namespace: it
    title: Ticket status
    repeatable: true
    description: Tell how a support ticket is progressing
    aliases: [ticket status, check my ticket]
    examples: ["what's the status of [INC1000](ref)", "any update on [INC2040](ref)", has anyone looked at my ticket, "check ticket [INC3111](ref)"]
    slots:
      ref: {type: ticket, required: true, ask_text: "Which ticket number?"}
  ticket_escalate:
    namespace: it
    title: Escalate
    after: [ticket_status]
    aliases: [escalate it, chase it up]
    slots:
      ref: {type: ticket, required: true, ask_text: "Which ticket?"}
  ticket_cancel:
    namespace: it
    title: Cancel a ticket
    description: Withdraw a support ticket
    aliases: [cancel a ticket]
    examples: ["cancel ticket [INC1000](ref)", withdraw my support request, I need to cancel my ticket, "withdraw [INC5050](ref)"]
    slots:
      ref: {type: ticket, required: true, ask_text: "Which ticket should I cancel?"}
    confirm_text: "Cancel ticket {ref}?"
  badge:
    namespace: it
    title: Badge PIN
    description: Set a new PIN for the door badge
    aliases: [set my badge pin]
    thresholds: {execute: 1.0, confirm: 0.5}
    examples: [I need a new pin for my badge, change the code on my door pass, update my badge pin, pick another pin for my access card]
    slots:
      pin: {type: pin, required: true, sensitive: true, ask_text: "Which four digits?"}
  room_book:
    namespace: office
    title: Book a room
    description: Reserve a meeting room
    aliases: [book a room]
    examples: ["book [Atlas](room) for [tomorrow](date)", "reserve [Orion](room) on [Friday](date) for [6](people) people", "I need a meeting room for [four](people) people", "book the [Vega](room) room"]
    slots:
      room: {type: room, required: true, ask_text: "Which room?"}
      date: {type: date, required: true, ask_text: "Which day?"}
      people: {type: integer, required: true, min: 1, max: 30, ask_text: "How many people?"}
      catering: {type: boolean, required: true, ask_text: "Do you want catering?"}
  shuttle:
    namespace: office
    title: Staff shuttle
    description: Reserve a seat on the shuttle between offices
    aliases: [book the shuttle]
    positive_keywords: [shuttle]
    examples: ["book the shuttle from [London](origin) to [Leeds](destination) at [8am](time)", "shuttle to [Bristol](destination)", "I need a shuttle seat to [London](destination) from [Bristol](origin)", "get me on the [5pm](time) shuttle out of [Leeds](origin)"]
    slots:
      origin: {type: site, required: true, ask_text: "From where?"}
      destination: {type: site, required: true, ask_text: "To where?"}
      time: {type: time, required: true, ask_text: "At what time?"}
  menu:
    namespace: office
    title: Canteen menu
    repeatable: true
    description: Tell what the canteen at a site is serving
    aliases: [menu, canteen menu]
    positive_keywords: [canteen, lunch]
    examples: ["what's on the menu in [Leeds](site)", "what's for lunch in [London](site) [tomorrow](date)", "canteen menu for [Dublin](site) on [Friday](date)", what is the cafeteria serving]
    slots:
      site: {type: site, required: true, ask_text: "At which site?"}
      date: {type: date, default: today}
  supplies:
    namespace: office
    title: Order supplies
    description: Order stationery and kitchen supplies
    aliases: [order supplies]
    examples: ["order [pens](items)", "order some [staples](items) and [envelopes](items)", "we've run out of [sticky notes](items)", restock the stationery cupboard]
    slots:
      items: {type: supply, required: true, multiple: true, ask_text: "What do you need?"}
  print_quota: {namespace: office, title: Printing quota, description: Tell how many pages can still be printed this month, aliases: [allowance, printing quota], positive_keywords: [print, pages]}
