# Model-written: this map and its cases were written by a language model, not drawn from real users.
settings: {language: en, timezone: America/Chicago, max_attempts: 3, fallback: nodes.help, words: {cancel: [tap out]}}
namespaces:
  classes: {fallback: nodes.classes_help}
  physio: {fallback: nodes.physio_help}
  member: {}
entities:
  class: {values: {yoga: [], spin: [indoor cycling], pilates: [], HIIT: [], boxing: [], strength and conditioning: []}}
  club: {values: {Downtown: [], Riverside: [], Oak Park: [], Northgate: []}}
  trainer: {values: [Marcus, Elena, Jo], open: true}
  gear: {values: {towel: [], mat: [], padlock: [], gloves: []}}
  booking: {pattern: 'GX[0-9]{5}'}
  pin: {pattern: '[0-9]{4}'}
nodes:
  help: {text: "I can help with classes, physio and your membership."}
  classes_help: {text: "I can book classes and show the timetable."}
  physio_help: {text: "I can book physio and log your pain."}
  not_paid: {text: "No credit was added."}
  no_diet: {text: "We do not offer diet plans.", examples: [make me a meal plan, I need a diet plan, what should I eat to lose weight, nutrition advice]}
skills:
  timetable:
    namespace: classes
    title: Timetable
    aliases: [timetable, class schedule]
    repeatable: true
    examples: ["what classes are on [tomorrow](date)", "timetable for [Riverside](club) on [Friday](date)", "what's on at [Downtown](club)", show me the class schedule]
    slots: {date: {type: date, default: today}, club: {type: club}}
  class_book:
    namespace: classes
    title: Group class
    aliases: [book, book a class]
    examples: ["book [yoga](class) for [tomorrow](date)", "sign me up for [spin](class)", "save me a spot in [pilates](class) on [Monday](date)", "I want to join the [boxing](class) class"]
    slots:
      class: {type: class, required: true, ask_text: "Which class?"}
      date: {type: date, required: true, ask_text: "Which day?"}
      guest: {type: boolean, required: true, ask_text: "Bringing a guest?"}
  calendar:
    namespace: classes
    title: Add to calendar
    after: [class_book]
    aliases: [add it to my calendar]
    slots: {class: {type: class}, date: {type: date}}
  class_cancel:
    namespace: classes
    title: Cancel a class
    aliases: [cancel a class]
    examples: ["cancel booking [GX10001](ref)", cancel my class booking, "drop my reservation [GX20555](ref)"]
    slots: {ref: {type: booking, required: true, ask_text: "Which reference?"}}
    confirm_text: "Cancel {ref}?"
  pt:
    namespace: classes
    title: Personal training
    aliases: [personal training]
    examples: ["personal training with [Marcus](trainer) [Friday at 6pm](when)", "I want a session with [Elena](trainer)", get me a personal trainer]
    slots:
      trainer: {type: trainer, required: true, ask_text: "With whom?"}
      when: {type: datetime, required: true, ask_text: "When?"}
  court:
    namespace: classes
    title: Squash court
    aliases: [squash court]
    positive_keywords: [squash]
    examples: ["reserve a squash court at [5pm](time) for [an hour](duration)", "squash court for [45 minutes](duration)", I want to play squash]
    slots:
      time: {type: time, required: true, ask_text: "What time?"}
      duration: {type: duration, required: true, ask_text: "How long?"}
  rent:
    namespace: classes
    title: Equipment rental
    aliases: [rent equipment]
    examples: ["rent a [towel](items)", "can I borrow a [mat](items) and [gloves](items)", "I need to hire a [padlock](items)"]
    slots: {items: {type: gear, required: true, multiple: true, ask_text: "What do you need?"}}
  alerts_on:
    namespace: classes
    title: Class reminders
    aliases: [class reminders]
    block_prefixes: [spare me, opt me out of]
    negated: alerts_off
    examples: [send me class reminders, text me before my classes, I want reminders for classes]
  alerts_off: {namespace: classes, title: Silence class reminders, aliases: [silence class reminders]}
  physio_book:
    namespace: physio
    title: Physio appointment
    aliases: [book, book physio]
    positive_keywords: [physio, physiotherapist]
    examples: ["book physio for [tomorrow at 3pm](when)", "I need to see a physiotherapist about [my knee](issue)", "physio appointment on [Monday at 9am](when) about [back pain](issue)"]
    slots:
      when: {type: datetime, required: true, ask_text: "When suits you?"}
      issue: {type: string, required: true, ask_text: "What is the trouble?"}
  pain:
    namespace: physio
    title: Pain log
    aliases: [log my pain]
    examples: ["my pain is a [4](score) today", "log pain level [six](score)", "record a pain score of [2](score)"]
    slots: {score: {type: integer, required: true, min: 0, max: 10, ask_text: "From 0 to 10?"}}
  exercises: {namespace: physio, title: Rehab exercises, description: Show the prescribed rehab exercises and stretches, aliases: [my plan, rehab exercises], positive_keywords: [rehab, stretches]}
  weight:
    namespace: physio
    title: Weight log
    aliases: [log my weight]
    examples: ["I weigh [80.5](kg) kg", "log my weight as [72](kg)", "weighed in at [91](kg) kilos"]
    slots: {kg: {type: number, required: true, min: 30, max: 250, ask_text: "How many kilos?"}}
  fat:
    namespace: physio
    title: Body fat log
    aliases: [log body fat]
    examples: ["my body fat is [22%](share)", "record [18 percent](share) body fat"]
    slots: {share: {type: percent, required: true, ask_text: "What percentage?"}}
  plan: {namespace: member, title: Membership details, aliases: [my plan, membership details], priority: 1, examples: [what membership am I on, when does my membership expire, show my contract]}
  pause:
    namespace: member
    title: Pause membership
    aliases: [pause my membership]
    examples: ["pause my membership [next week](period)", "put my membership on hold for [next month](period)", "suspend my membership from [June 1 to June 10](period)"]
    slots: {period: {type: date_range, required: true, ask_text: "For which dates?"}}
    confirm_text: "Pause the membership?"
  move:
    namespace: member
    title: Change club
    aliases: [change my home club]
    examples: ["move my membership from [Downtown](old) to [Riverside](new)", "transfer me to [Oak Park](new)", "switch clubs to [Northgate](new) from [Riverside](old)"]
    slots:
      old: {type: club, required: true, ask_text: "From which club?"}
      new: {type: club, required: true, ask_text: "To which club?"}
  credit:
    namespace: member
    title: Add credit
    aliases: [add credit]
    examples: ["add [$20](amount) of credit", "load [fifty dollars](amount) onto my account", "top up my account with [$35](amount)"]
    slots: {amount: {type: money, required: true, min: 5, max: 500, ask_text: ["How much?", "From 5 to 500, please.", "Only the number."]}}
    confirm_text: "Add {amount}?"
    fallback: nodes.not_paid
  visits:
    namespace: member
    title: Visit log
    aliases: [visit log]
    repeatable: true
    examples: ["did I visit on [Monday](date)", "show my visit log for [yesterday](date)", "was I at the gym on [May 3](date)"]
    slots: {date: {type: date, prefer: past, required: true, ask_text: "Which day?"}}
  hours: {namespace: member, title: Opening hours, aliases: [hours, opening hours], negative_keywords: [cafe], examples: [when do you open, what time does the gym close, are you open late]}
  busy: {namespace: member, title: How busy, aliases: [occupancy], examples: [how busy is the gym, is it crowded right now, how many people are in]}
  locker:
    namespace: member
    title: Reset locker
    aliases: [reset my locker]
    thresholds: {execute: 1.0, confirm: 0.5}
    examples: [I need a new locker code, change my locker combination, reset the code on my locker]
    slots: {pin: {type: pin, required: true, sensitive: true, ask_text: "Which four digits?"}}
  feedback:
    namespace: member
    title: Feedback
    aliases: [leave feedback]
    examples: ["tell the manager that [the showers are cold](text)", "leave feedback saying [great staff](text)", I have a complaint]
    slots: {text: {type: string, required: true, ask_text: "What would you like to say?"}}
