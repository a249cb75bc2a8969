# Model-written: these cases were written by a language model, not drawn from real users.
now: "2027-05-12T14:00:00-05:00"   # a Wednesday
conversations:
  - name: "match: politeness"
    turns:
      - user: "hey there, opening hours pls, thx!"
        calls: [{skill: hours}]

  - name: "match: an alias in a remark"
    turns:
      - user: "I sat in traffic for hours this morning"
        prompt: {kind: [fallback, confirm, clarify]}

  - name: "match: a negative keyword"
    turns:
      - user: "when does the cafe open"
        prompt: {kind: [fallback, confirm, clarify]}

  - name: "match: whole words"
    turns:
      - user: "my spinach went bad"
        prompt: {kind: fallback}

  - name: "match: paraphrase, crowded"
    turns:
      - user: "is the gym packed at the moment"
        calls: [{skill: busy}]

  - name: "match: paraphrase, closing"
    turns:
      - user: "how late are you guys open"
        calls: [{skill: hours}]

  - name: "match: paraphrase, timetable"
    turns:
      - user: "any classes on at Oak Park this Saturday?"
        calls: [{skill: timetable, slots: {club: Oak Park, date: "2027-05-15"}}]

  - name: "match: no examples"
    turns:
      - user: "which stretches am I meant to do for rehab"
        calls: [{skill: exercises}]

  - name: "negation: to the opposite"
    turns:
      - user: "I'd rather not get class reminders"
        calls: [{skill: alerts_off}]

  - name: "negation: an undoing verb"
    turns:
      - user: "quit sending me class reminders"
        calls: [{skill: alerts_off}]

  - name: "negation: a block prefix"
    turns:
      - user: "spare me the class reminders"
        calls: [{skill: alerts_off}]

  - name: "negation: never"
    turns:
      - user: "never text me before my classes"
        calls: [{skill: alerts_off}]

  - name: "negation: no opposite"
    turns:
      - user: "I do not wish to pause my membership"
        prompt: {kind: cancelled}

  - name: "negation: own clause"
    turns:
      - user: "I don't need the timetable, only the opening hours"
        calls: [{skill: hours}]

  - name: "negation: a symptom"
    turns:
      - user: "my shoulder won't stop hurting, I need to see a physio"
        prompt: {kind: ask, skill: physio_book, slot: when}

  - name: "negation: would you mind"
    turns:
      - user: "wouldn't mind seeing the class schedule"
        calls: [{skill: timetable}]

  - name: "slot: order and no"
    turns:
      - user: "book a class"
        prompt: {kind: ask, skill: class_book, slot: class}
      - user: "indoor cycling I guess"
        prompt: {kind: ask, skill: class_book, slot: date}
      - user: "day after tomorrow"
        prompt: {kind: ask, skill: class_book, slot: guest}
      - user: "nope, just me"
        calls: [{skill: class_book, slots: {class: spin, date: "2027-05-14", guest: false}}]

  - name: "slot: several at once"
    turns:
      - user: "book a class"
        prompt: {kind: ask, skill: class_book, slot: class}
      - user: "hiit on the 20th"
        prompt: {kind: ask, skill: class_book, slot: guest}
      - user: "I am, yeah"
        calls: [{skill: class_book, slots: {class: HIIT, date: "2027-05-20", guest: true}}]

  - name: "slot: another slot first"
    turns:
      - user: "book a class"
        prompt: {kind: ask, skill: class_book, slot: class}
      - user: "tmrw"
        prompt: {kind: ask, skill: class_book, slot: class}
      - user: "let's do boxing"
        prompt: {kind: ask, skill: class_book, slot: guest}
      - user: "not this time"
        calls: [{skill: class_book, slots: {class: boxing, date: "2027-05-13", guest: false}}]

  - name: "slot: roles by words"
    turns:
      - user: "move my membership to Northgate from Oak Park"
        calls: [{skill: move, slots: {old: Oak Park, new: Northgate}}]

  - name: "slot: one span fills one slot"
    turns:
      - user: "transfer me to Riverside"
        prompt: {kind: ask, skill: move, slot: old}
      - user: "I'm at Downtown now"
        calls: [{skill: move, slots: {old: Downtown, new: Riverside}}]

  - name: "slot: rivals"
    turns:
      - user: "sign me up for yoga or pilates tomorrow"
        prompt: {kind: ask, skill: class_book, slot: class}
      - user: "the second one"
        prompt: {kind: ask, skill: class_book, slot: guest}
      - user: "absolutely"
        calls: [{skill: class_book, slots: {class: pilates, guest: true}}]

  - name: "slot: an open entity"
    turns:
      - user: "personal training"
        prompt: {kind: ask, skill: pt, slot: trainer}
      - user: "Dmitri"
        prompt: {kind: ask, skill: pt, slot: when}
      - user: "Friday at noon"
        calls: [{skill: pt, slots: {trainer: Dmitri, when: "2027-05-14T12:00:00-05:00"}}]

  - name: "slot: a filler is no name"
    turns:
      - user: "personal training"
        prompt: {kind: ask, skill: pt, slot: trainer}
      - user: "uhh lemme see"
        prompt: {kind: ask, skill: pt, slot: trainer}

  - name: "slot: a closed entity"
    turns:
      - user: "book a class"
        prompt: {kind: ask, skill: class_book, slot: class}
      - user: "zumba"
        prompt: {kind: ask, skill: class_book, slot: class}

  - name: "slot: free text with a negation"
    turns:
      - user: "book physio for tomorrow at 4pm"
        prompt: {kind: ask, skill: physio_book, slot: issue}
      - user: "can't bend my left knee"
        calls: [{skill: physio_book, slots: {issue: "can't bend my left knee"}}]

  - name: "slot: free text with a request"
    turns:
      - user: "tell the manager that nobody can book a class and the timetable is wrong"
        calls: [{skill: feedback, slots: {text: nobody can book a class and the timetable is wrong}}]

  - name: "slot: free text that starts with no"
    turns:
      - user: "leave feedback"
        prompt: {kind: ask, skill: feedback, slot: text}
      - user: "No hot water in the showers"
        calls: [{skill: feedback, slots: {text: No hot water in the showers}}]

  - name: "slot: quoted text"
    turns:
      - user: "leave feedback saying \"don't cancel a class last minute\""
        calls: [{skill: feedback, slots: {text: "don't cancel a class last minute"}}]

  - name: "value: and inside a value"
    turns:
      - user: "sign me up for strength and conditioning on Monday"
        prompt: {kind: ask, skill: class_book, slot: guest}
      - user: "no I'm not"
        calls: [{skill: class_book, slots: {class: strength and conditioning, date: "2027-05-17", guest: false}}]

  - name: "value: a list"
    turns:
      - user: "could I borrow gloves, a towel & a padlock"
        calls: [{skill: rent, slots: {items: [gloves, towel, padlock]}}]

  - name: "value: zero"
    turns:
      - user: "my pain is a 0 today"
        calls: [{skill: pain, slots: {score: 0}}]

  - name: "value: out of range"
    turns:
      - user: "log pain level 15"
        prompt: {kind: ask, skill: pain, slot: score}
      - user: "fine, nine"
        calls: [{skill: pain, slots: {score: 9}}]

  - name: "value: a decimal and a percent"
    turns:
      - user: "weighed in at 77.3kg and my body fat is 19.5%"
        calls: [{skill: weight, slots: {kg: 77.3}}, {skill: fat, slots: {share: 19.5}}]

  - name: "value: time and duration"
    turns:
      - user: "squash court at half past five for an hour and a half"
        calls: [{skill: court, slots: {time: "17:30:00", duration: 5400}}]

  - name: "value: an unsettled half"
    turns:
      - user: "book physio for Monday at 7"
        prompt: {kind: ask, skill: physio_book, slot: when}
      - user: "pm"
        prompt: {kind: ask, skill: physio_book, slot: issue}
      - user: "tennis elbow"
        calls: [{skill: physio_book, slots: {when: "2027-05-17T19:00:00-05:00"}}]

  - name: "value: a past weekday"
    turns:
      - user: "did I visit on Friday"
        calls: [{skill: visits, slots: {date: "2027-05-07"}}]

  - name: "value: a past date"
    turns:
      - user: "was I at the gym on Dec 28th"
        calls: [{skill: visits, slots: {date: "2026-12-28"}}]

  - name: "value: a range"
    turns:
      - user: "put my membership on hold from July 3 through July 18"
        prompt: {kind: confirm, skill: pause}
      - user: "works for me"
        calls: [{skill: pause, slots: {period: {start: "2027-07-03", end: "2027-07-18"}}}]

  - name: "value: money"
    turns:
      - user: "load forty bucks onto my account"
        prompt: {kind: confirm, skill: credit}
      - user: "you bet"
        calls: [{skill: credit, slots: {amount: {amount: "40", currency: USD}}}]

  - name: "value: a pattern"
    turns:
      - user: "cancel a class"
        prompt: {kind: ask, skill: class_cancel, slot: ref}
      - user: "GX1234567"
        prompt: {kind: ask, skill: class_cancel, slot: ref}
      - user: "my bad, GX12345"
        prompt: {kind: confirm, skill: class_cancel, text: "Cancel GX12345?"}

  - name: "confirm: a guess once"
    turns:
      - user: "I think I need a new locker code"
        prompt: {kind: confirm, skill: locker}
      - user: "exactly"
        prompt: {kind: ask, skill: locker, slot: pin}
      - user: "use 0990"
        calls: [{skill: locker, slots: {pin: "0990"}}]

  - name: "confirm: no"
    turns:
      - user: "add $25 of credit"
        prompt: {kind: confirm, skill: credit}
      - user: "on second thought, no"
        prompt: {kind: cancelled}
      - user: "yeah"
        prompt: any

  - name: "confirm: unsure"
    turns:
      - user: "add $25 of credit"
        prompt: {kind: confirm, skill: credit}
      - user: "maybe, I can't decide"
        prompt: {kind: confirm, skill: credit}
      - user: "okay go for it"
        calls: [{skill: credit}]

  - name: "confirm: yes, cancel it"
    turns:
      - user: "cancel booking GX55501"
        prompt: {kind: confirm, skill: class_cancel}
      - user: "yes, cancel it"
        calls: [{skill: class_cancel, slots: {ref: GX55501}}]

  - name: "confirm: no, keep it"
    turns:
      - user: "cancel booking GX55501"
        prompt: {kind: confirm, skill: class_cancel}
      - user: "no, keep it"
        prompt: {kind: cancelled}

  - name: "confirm: stale"
    turns:
      - user: "add $25 of credit"
        prompt: {kind: confirm, skill: credit}
      - user: "confirmed"
        now: "2027-05-13T14:00:00-05:00"
        prompt: any

  - name: "clarify: part of a title"
    turns:
      - user: "book"
        prompt: {kind: clarify, options: [class_book, physio_book]}
      - user: "the appointment"
        prompt: {kind: ask, skill: physio_book, slot: when}

  - name: "clarify: yes chooses nothing"
    turns:
      - user: "book"
        prompt: {kind: clarify, options: [class_book, physio_book]}
      - user: "sure"
        prompt: {kind: clarify, options: [class_book, physio_book]}
      - user: "group one"
        prompt: {kind: ask, skill: class_book, slot: class}

  - name: "correction: should be"
    turns:
      - user: "add $25 of credit"
        prompt: {kind: confirm, skill: credit}
      - user: "that should be $52"
        prompt: {kind: confirm, skill: credit}
      - user: "perfect"
        calls: [{skill: credit, slots: {amount: {amount: "52", currency: USD}}}]

  - name: "correction: this, not that"
    turns:
      - user: "add $25 of credit"
        prompt: {kind: confirm, skill: credit}
      - user: "$30, not $25"
        prompt: {kind: confirm, skill: credit}
      - user: "that's right"
        calls: [{skill: credit, slots: {amount: {amount: "30", currency: USD}}}]

  - name: "correction: at a yes-or-no question"
    turns:
      - user: "book yoga for tomorrow"
        prompt: {kind: ask, skill: class_book, slot: guest}
      - user: "no sorry, switch it to Sunday"
        prompt: {kind: ask, skill: class_book, slot: guest}
      - user: "yea"
        calls: [{skill: class_book, slots: {class: yoga, date: "2027-05-16", guest: true}}]

  - name: "correction: rather"
    turns:
      - user: "sign me up for spin"
        prompt: {kind: ask, skill: class_book, slot: date}
      - user: "actually I'd rather do pilates"
        prompt: {kind: ask, skill: class_book, slot: date}
      - user: "Friday"
        prompt: {kind: ask, skill: class_book, slot: guest}
      - user: "nope"
        calls: [{skill: class_book, slots: {class: pilates}}]

  - name: "digression: returns"
    turns:
      - user: "book a class"
        prompt: {kind: ask, skill: class_book, slot: class}
      - user: "btw how busy is the gym"
        calls: [{skill: busy}]
        prompt: {kind: ask, skill: class_book, slot: class}
      - user: "yoga"
        prompt: {kind: ask, skill: class_book, slot: date}

  - name: "digression: a confirmation returns"
    turns:
      - user: "add $25 of credit"
        prompt: {kind: confirm, skill: credit}
      - user: "first, when does my membership expire"
        calls: [{skill: plan}]
        prompt: {kind: confirm, skill: credit}
      - user: "proceed"
        calls: [{skill: credit}]

  - name: "digression: no unlisted name"
    turns:
      - user: "personal training"
        prompt: {kind: ask, skill: pt, slot: trainer}
      - user: "opening hours"
        calls: [{skill: hours}]
        prompt: {kind: ask, skill: pt, slot: trainer}

  - name: "digression: instead"
    turns:
      - user: "book a class"
        prompt: {kind: ask, skill: class_book, slot: class}
      - user: "instead just show me the timetable"
        calls: [{skill: timetable}]

  - name: "cancel: changed my mind"
    turns:
      - user: "book physio"
        prompt: {kind: ask, skill: physio_book, slot: when}
      - user: "I've changed my mind"
        prompt: {kind: cancelled}
      - user: "hours"
        calls: [{skill: hours}]

  - name: "cancel: at free text"
    turns:
      - user: "leave feedback"
        prompt: {kind: ask, skill: feedback, slot: text}
      - user: "nvm"
        prompt: {kind: cancelled}

  - name: "cancel: the map's word"
    turns:
      - user: "book"
        prompt: {kind: clarify, options: [class_book, physio_book]}
      - user: "tap out"
        prompt: {kind: cancelled}

  - name: "cancel: a request"
    turns:
      - user: "I have to cancel my class booking"
        prompt: {kind: ask, skill: class_cancel, slot: ref}
      - user: "abort"
        prompt: {kind: cancelled}

  - name: "cancel: trailing"
    turns:
      - user: "rent a towel - wait, forget it"
        prompt: any

  - name: "multi: three"
    turns:
      - user: "opening hours; occupancy; and finally the timetable"
        calls: [{skill: hours}, {skill: busy}, {skill: timetable}]

  - name: "multi: held back"
    turns:
      - user: "log my pain and afterwards show my rehab exercises"
        prompt: {kind: ask, skill: pain, slot: score}
      - user: "about a 3"
        calls: [{skill: pain, slots: {score: 3}}, {skill: exercises}]

  - name: "multi: a shared value"
    turns:
      - user: "show the timetable for Friday and book yoga"
        calls: [{skill: timetable, slots: {date: "2027-05-14"}}]
        prompt: {kind: ask, skill: class_book, slot: guest}
      - user: "no guest"
        calls: [{skill: class_book, slots: {date: "2027-05-14", guest: false}}]

  - name: "multi: unsupported"
    turns:
      - user: "Rent a mat. Also I need a meal plan."
        calls: [{skill: rent, slots: {items: [mat]}}]
        prompt: {kind: fallback, text: "We do not offer diet plans."}

  - name: "followup: fragments"
    turns:
      - user: "timetable for Riverside on Friday"
        calls: [{skill: timetable}]
      - user: "how about Sunday then"
        calls: [{skill: timetable, slots: {club: Riverside, date: "2027-05-16"}}]
      - user: "Northgate?"
        calls: [{skill: timetable, slots: {club: Northgate, date: "2027-05-16"}}]

  - name: "followup: confirmed"
    turns:
      - user: "rent a towel"
        calls: [{skill: rent}]
      - user: "a mat as well"
        prompt: {kind: confirm, skill: rent}
      - user: "please"
        calls: [{skill: rent}]

  - name: "followup: afresh"
    turns:
      - user: "log pain level 5"
        calls: [{skill: pain}]
      - user: "log my pain"
        prompt: {kind: ask, skill: pain, slot: score}

  - name: "context: after inherits"
    turns:
      - user: "book yoga for tomorrow"
        prompt: {kind: ask, skill: class_book, slot: guest}
      - user: "no"
        calls: [{skill: class_book}]
      - user: "great, add it to my calendar"
        calls: [{skill: calendar, slots: {class: yoga, date: "2027-05-13"}}]
      - user: "hours"
        calls: [{skill: hours}]
      - user: "add it to my calendar"
        prompt: {kind: [fallback, confirm, clarify]}

  - name: "context: priority, then namespace"
    turns:
      - user: "my plan"
        calls: [{skill: plan}]
      - user: "log pain level 2"
        calls: [{skill: pain}]
      - user: "my plan"
        calls: [{skill: exercises}]

  - name: "fallback: unrelated"
    turns:
      - user: "what's the capital of Mongolia"
        prompt: {kind: fallback, text: "I can help with classes, physio and your membership."}

  - name: "fallback: wordings"
    turns:
      - user: "add credit"
        prompt: {kind: ask, skill: credit, slot: amount, text: "How much?"}
      - user: "good question"
        prompt: {kind: ask, skill: credit, slot: amount, text: "From 5 to 500, please."}
      - user: "$2"
        prompt: {kind: ask, skill: credit, slot: amount, text: "Only the number."}
      - user: "ehh"
        prompt: {kind: fallback, text: "No credit was added."}

  - name: "fallback: namespace"
    turns:
      - user: "log my pain"
        prompt: {kind: ask, skill: pain, slot: score}
      - user: "hard to say"
        prompt: {kind: ask, skill: pain, slot: score}
      - user: "meh"
        prompt: {kind: ask, skill: pain, slot: score}
      - user: "idk"
        prompt: {kind: fallback, text: "I can book physio and log your pain."}

  - name: "option: allowed"
    turns:
      - user: "my plan"
        allowed: [exercises]
        calls: [{skill: exercises}]
      - user: "add credit"
        allowed: [exercises]
        prompt: {kind: fallback}

  - name: "option: allowed covers fragments"
    turns:
      - user: "timetable for Riverside on Friday"
        calls: [{skill: timetable}]
      - user: "and Sunday?"
        allowed: [hours]
        prompt: any

  - name: "option: namespace"
    turns:
      - user: "book"
        namespace: physio
        prompt: {kind: ask, skill: physio_book, slot: when}

  - name: "option: candidates do not narrow an answer"
    turns:
      - user: "book"
        candidates: [class_book]
        prompt: {kind: ask, skill: class_book, slot: class}
      - user: "yoga"
        candidates: [hours]
        prompt: {kind: ask, skill: class_book, slot: date}

  - name: "option: entities"
    turns:
      - user: "sign me up for aqua fit"
        entities: {class: [aqua fit]}
        prompt: {kind: ask, skill: class_book, slot: date}

  - name: "option: timezone"
    turns:
      - user: "personal training with Jo tomorrow at 6pm"
        timezone: America/Denver
        calls: [{skill: pt, slots: {trainer: Jo, when: "2027-05-13T18:00:00-06:00"}}]
