# Model-written: these cases were written by a language model, not drawn from real users.
now: "2027-03-10T10:00:00+00:00"   # a Wednesday
conversations:
  - name: "match: politeness"
    turns:
      - user: "Hiya, would you kindly LOCK UP? Cheers"
        calls: [{skill: lock}]

  - name: "match: width and invisible"
    turns:
      - user: "ｖａｃ\u200bｕｕｍ"
        calls: [{skill: vacuum}]

  - name: "match: an alias in a remark"
    turns:
      - user: "my physics teacher said space is a vacuum"
        prompt: {kind: [fallback, confirm, clarify]}

  - name: "match: a negative keyword"
    turns:
      - user: "set the oven to 25 degrees"
        prompt: {kind: [fallback, confirm, clarify]}

  - name: "match: paraphrase, on"
    turns:
      - user: "pop the lounge lights on for me"
        calls: [{skill: lights_on, slots: {room: living room}}]

  - name: "match: paraphrase, off"
    turns:
      - user: "bedroom lights off pls"
        calls: [{skill: lights_off, slots: {room: bedroom}}]

  - name: "match: paraphrase, heating"
    turns:
      - user: "can we have the heating at 19.5"
        calls: [{skill: heat, slots: {degrees: 19.5}}]

  - name: "match: no examples"
    turns:
      - user: "give the floors a hoover"
        calls: [{skill: vacuum}]

  - name: "negation: to the opposite"
    turns:
      - user: "I no longer want motion alerts"
        calls: [{skill: motion_off}]

  - name: "negation: no more"
    turns:
      - user: "no more motion alerts"
        calls: [{skill: motion_off}]

  - name: "negation: a block prefix"
    turns:
      - user: "enough with the motion alerts"
        calls: [{skill: motion_off}]

  - name: "negation: an undoing verb"
    turns:
      - user: "disable motion alerts"
        calls: [{skill: motion_off}]

  - name: "negation: no opposite"
    turns:
      - user: "no need to lock the door"
        prompt: {kind: cancelled}

  - name: "negation: no apostrophe"
    turns:
      - user: "dont start the vacuum yet"
        prompt: {kind: cancelled}

  - name: "negation: own clause"
    turns:
      - user: "don't bother with the vacuum but do lock the door"
        calls: [{skill: lock}]

  - name: "negation: a complaint"
    turns:
      - user: "I can't see a thing, turn on the hall lights"
        calls: [{skill: lights_on, slots: {room: hallway}}]

  - name: "negation: a suggestion"
    turns:
      - user: "why don't you start the vacuum"
        calls: [{skill: vacuum}]

  - name: "slot: order and no"
    turns:
      - user: "start a wash"
        prompt: {kind: ask, skill: laundry, slot: temp}
      - user: "sixty"
        prompt: {kind: ask, skill: laundry, slot: dry}
      - user: "nah"
        prompt: {kind: ask, skill: laundry, slot: time}
      - user: "half past eight tonight"
        calls: [{skill: laundry, slots: {temp: 60, dry: false, time: "20:30:00"}}]

  - name: "slot: several at once"
    turns:
      - user: "start a wash"
        prompt: {kind: ask, skill: laundry, slot: temp}
      - user: "30 degrees, at noon"
        prompt: {kind: ask, skill: laundry, slot: dry}
      - user: "yeah go on then"
        calls: [{skill: laundry, slots: {temp: 30, dry: true, time: "12:00:00"}}]

  - name: "slot: rivals and a position"
    turns:
      - user: "turn on the kitchen or the study lights"
        prompt: {kind: ask, skill: lights_on, slot: room}
      - user: "the latter"
        calls: [{skill: lights_on, slots: {room: study}}]

  - name: "slot: closed entity, second wording"
    turns:
      - user: "lights on"
        prompt: {kind: ask, skill: lights_on, slot: room, text: "Which room?"}
      - user: "the dungeon"
        prompt: {kind: ask, skill: lights_on, slot: room, text: "Name a room, such as the kitchen."}
      - user: "oh, the office"
        calls: [{skill: lights_on, slots: {room: study}}]

  - name: "slot: open entity"
    turns:
      - user: "add to the shopping list"
        prompt: {kind: ask, skill: shop, slot: items}
      - user: "tahini"
        calls: [{skill: shop, slots: {items: [tahini]}}]

  - name: "slot: a filler is no text"
    turns:
      - user: "set a reminder"
        prompt: {kind: ask, skill: remind, slot: what}
      - user: "ummm"
        prompt: {kind: ask, skill: remind, slot: what}
      - user: "Renew TV licence"
        prompt: {kind: ask, skill: remind, slot: when}
      - user: "in twenty minutes"
        calls: [{skill: remind, slots: {what: Renew TV licence, when: "2027-03-10T10:20:00+00:00"}}]

  - name: "slot: a request in free text"
    turns:
      - user: "remind me to lock the door tonight at 11"
        calls: [{skill: remind, slots: {what: lock the door, when: "2027-03-10T23:00:00+00:00"}}]

  - name: "slot: a negation in free text"
    turns:
      - user: "tell Tom that I won't be home and don't wait up"
        prompt: {kind: confirm, skill: message}
      - user: "send it"
        calls: [{skill: message, slots: {to: Tom, body: "I won't be home and don't wait up"}}]

  - name: "slot: a negated answer is text"
    turns:
      - user: "message Grace"
        prompt: {kind: ask, skill: message, slot: body}
      - user: "not coming tonight, sorry"
        prompt: {kind: confirm, skill: message}
      - user: "yup"
        calls: [{skill: message, slots: {to: Grace, body: "not coming tonight, sorry"}}]

  - name: "slot: a quoted cancel"
    turns:
      - user: "play \"Never Mind\""
        calls: [{skill: play, slots: {song: Never Mind}}]

  - name: "slot: a title with a negation"
    turns:
      - user: "play Don't Stop Me Now"
        calls: [{skill: play, slots: {song: "Don't Stop Me Now"}}]

  - name: "value: a list"
    turns:
      - user: "stick zucchini, mac and cheese and eggs on the shopping list"
        calls: [{skill: shop, slots: {items: [courgettes, mac and cheese, eggs]}}]

  - name: "value: zero"
    turns:
      - user: "volume down to zero"
        calls: [{skill: volume, slots: {level: 0}}]

  - name: "value: a percent"
    turns:
      - user: "dim the lights to thirty-five per cent"
        calls: [{skill: dim, slots: {level: 35}}]

  - name: "value: durations"
    turns:
      - user: "timer for an hour and a quarter"
        calls: [{skill: timer, slots: {duration: 4500}}]
      - user: "set a timer"
        prompt: {kind: ask, skill: timer, slot: duration}
      - user: "90 secs"
        calls: [{skill: timer, slots: {duration: 90}}]

  - name: "value: out of range"
    turns:
      - user: "set the heating to 45"
        prompt: {kind: ask, skill: heat, slot: degrees}
      - user: "oops, 22"
        calls: [{skill: heat, slots: {degrees: 22}}]

  - name: "value: waking settles the half"
    turns:
      - user: "wake me up at quarter to seven"
        calls: [{skill: alarm, slots: {time: "06:45:00"}}]

  - name: "value: an unsettled half"
    turns:
      - user: "remind me to ring the vet on Friday at 8"
        prompt: {kind: ask, skill: remind, slot: when}
      - user: "in the morning"
        calls: [{skill: remind, slots: {what: ring the vet, when: "2027-03-12T08:00:00+00:00"}}]

  - name: "value: summer time"
    turns:
      - user: "remind me to post the card on 2nd April at 9am"
        calls: [{skill: remind, slots: {when: "2027-04-02T09:00:00+01:00"}}]

  - name: "value: a past weekday"
    turns:
      - user: "who rang the doorbell on Saturday"
        calls: [{skill: doorbell, slots: {date: "2027-03-06"}}]

  - name: "value: a past month"
    turns:
      - user: "how much electricity did we use in November"
        calls: [{skill: energy, slots: {period: {start: "2026-11-01", end: "2026-11-30"}}}]

  - name: "value: money"
    turns:
      - user: "put £12.50 on the meter"
        prompt: {kind: confirm, skill: meter}
      - user: "sounds good"
        calls: [{skill: meter, slots: {amount: {amount: "12.50", currency: GBP}}}]

  - name: "value: a pattern"
    turns:
      - user: "disarm"
        prompt: {kind: ask, skill: disarm, slot: pin}
      - user: "123456"
        prompt: {kind: ask, skill: disarm, slot: pin}
      - user: "it's 0071"
        calls: [{skill: disarm, slots: {pin: "0071"}}]

  - name: "confirm: a guess once"
    turns:
      - user: "go and disarm the security system now"
        prompt: {kind: confirm, skill: disarm}
      - user: "that's the one"
        prompt: {kind: ask, skill: disarm, slot: pin}
      - user: "4821"
        calls: [{skill: disarm, slots: {pin: "4821"}}]

  - name: "confirm: no, and a late yes"
    turns:
      - user: "top up the meter with £30"
        prompt: {kind: confirm, skill: meter}
      - user: "better not"
        prompt: {kind: cancelled}
      - user: "ok"
        prompt: any

  - name: "confirm: unsure"
    turns:
      - user: "top up the meter with £30"
        prompt: {kind: confirm, skill: meter}
      - user: "dunno"
        prompt: {kind: confirm, skill: meter}
      - user: "alright, do it"
        calls: [{skill: meter}]

  - name: "confirm: stale"
    turns:
      - user: "top up the meter with £30"
        prompt: {kind: confirm, skill: meter}
      - user: "sure"
        now: "2027-03-10T10:30:00+00:00"
        prompt: any

  - name: "clarify: part of a title"
    turns:
      - user: "history"
        prompt: {kind: clarify, options: [doorbell, played]}
      - user: "I meant listening"
        calls: [{skill: played}]

  - name: "clarify: yes chooses nothing"
    turns:
      - user: "history"
        prompt: {kind: clarify, options: [doorbell, played]}
      - user: "yeah"
        prompt: {kind: clarify, options: [doorbell, played]}
      - user: "doorbell please"
        calls: [{skill: doorbell}]

  - name: "correction: I meant"
    turns:
      - user: "top up the meter with £30"
        prompt: {kind: confirm, skill: meter}
      - user: "sorry, I meant £40"
        prompt: {kind: confirm, skill: meter}
      - user: "spot on"
        calls: [{skill: meter, slots: {amount: {amount: "40", currency: GBP}}}]

  - name: "correction: not this, that"
    turns:
      - user: "text Priya see you soon"
        prompt: {kind: confirm, skill: message}
      - user: "not Priya, Grace"
        prompt: {kind: confirm, skill: message, text: "Send it to Grace?"}
      - user: "correct"
        calls: [{skill: message, slots: {to: Grace, body: see you soon}}]

  - name: "correction: at a yes-or-no question"
    turns:
      - user: "run the washing machine at 40 degrees"
        prompt: {kind: ask, skill: laundry, slot: dry}
      - user: "hang on, change that to 30"
        prompt: {kind: ask, skill: laundry, slot: dry}
      - user: "please do"
        prompt: {kind: ask, skill: laundry, slot: time}
      - user: "7pm"
        calls: [{skill: laundry, slots: {temp: 30, dry: true}}]

  - name: "correction: after a call"
    turns:
      - user: "turn off the kitchen lights"
        calls: [{skill: lights_off}]
      - user: "whoops, I mean the hall"
        calls: [{skill: lights_off, slots: {room: hallway}}]

  - name: "digression: returns at no cost"
    turns:
      - user: "set a timer"
        prompt: {kind: ask, skill: timer, slot: duration}
      - user: "oh and lock the door"
        calls: [{skill: lock}]
        prompt: {kind: ask, skill: timer, slot: duration}
      - user: "vacuum"
        calls: [{skill: vacuum}]
        prompt: {kind: ask, skill: timer, slot: duration}
      - user: "12 mins"
        calls: [{skill: timer, slots: {duration: 720}}]

  - name: "digression: its own number"
    turns:
      - user: "thermostat"
        prompt: {kind: ask, skill: heat, slot: degrees}
      - user: "volume to 8"
        calls: [{skill: volume, slots: {level: 8}}]
        prompt: {kind: ask, skill: heat, slot: degrees}

  - name: "digression: nested"
    turns:
      - user: "set an alarm"
        prompt: {kind: ask, skill: alarm, slot: time}
      - user: "lights off"
        prompt: {kind: ask, skill: lights_off, slot: room}
      - user: "lounge"
        calls: [{skill: lights_off}]
        prompt: {kind: ask, skill: alarm, slot: time}
      - user: "6.30am"
        calls: [{skill: alarm, slots: {time: "06:30:00"}}]

  - name: "digression: instead"
    turns:
      - user: "set an alarm"
        prompt: {kind: ask, skill: alarm, slot: time}
      - user: "set a timer for 5 minutes instead"
        calls: [{skill: timer, slots: {duration: 300}}]

  - name: "cancel: at free text"
    turns:
      - user: "set a reminder"
        prompt: {kind: ask, skill: remind, slot: what}
      - user: "forget about it"
        prompt: {kind: cancelled}

  - name: "cancel: nested"
    turns:
      - user: "set an alarm"
        prompt: {kind: ask, skill: alarm, slot: time}
      - user: "lights on"
        prompt: {kind: ask, skill: lights_on, slot: room}
      - user: "oh just leave it"
        prompt: {kind: cancelled}
      - user: "lock up"
        calls: [{skill: lock}]

  - name: "cancel: a request"
    turns:
      - user: "cancel my timer"
        calls: [{skill: timer_cancel}]

  - name: "cancel: trailing"
    turns:
      - user: "start the vacuum... no, scratch that"
        prompt: any

  - name: "multi: three"
    turns:
      - user: "lock up, switch the hall light off, after that start the vacuum"
        calls: [{skill: lock}, {skill: lights_off, slots: {room: hallway}}, {skill: vacuum}]

  - name: "multi: held back"
    turns:
      - user: "set an alarm and also lock the door"
        prompt: {kind: ask, skill: alarm, slot: time}
      - user: "7 in the morning"
        calls: [{skill: alarm, slots: {time: "07:00:00"}}, {skill: lock}]

  - name: "multi: own numbers"
    turns:
      - user: "heating to 21 degrees plus volume to 3"
        calls: [{skill: heat, slots: {degrees: 21}}, {skill: volume, slots: {level: 3}}]

  - name: "multi: unsupported"
    turns:
      - user: "lock the door then call me a cab"
        calls: [{skill: lock}]
        prompt: {kind: fallback, text: "I cannot order taxis."}

  - name: "followup: fragments"
    turns:
      - user: "turn on the kitchen lights"
        calls: [{skill: lights_on}]
      - user: "the bedroom too"
        calls: [{skill: lights_on, slots: {room: bedroom}}]
      - user: "same for the study"
        calls: [{skill: lights_on, slots: {room: study}}]

  - name: "followup: confirmed"
    turns:
      - user: "set a timer for ten minutes"
        calls: [{skill: timer}]
      - user: "how about 15 minutes"
        prompt: {kind: confirm, skill: timer}
      - user: "yes pls"
        calls: [{skill: timer, slots: {duration: 900}}]

  - name: "followup: afresh"
    turns:
      - user: "turn on the kitchen lights"
        calls: [{skill: lights_on}]
      - user: "set a timer"
        prompt: {kind: ask, skill: timer, slot: duration}

  - name: "context: after"
    turns:
      - user: "break it down"
        prompt: {kind: [fallback, confirm, clarify]}
      - user: "energy use for last month"
        calls: [{skill: energy}]
      - user: "can you break it down"
        calls: [{skill: energy_rooms, slots: {period: {start: "2027-02-01", end: "2027-02-28"}}}]

  - name: "context: namespace"
    turns:
      - user: "play music"
        calls: [{skill: play, slots: {song: null}}]
      - user: "history"
        calls: [{skill: played}]
      - user: "lock up"
        calls: [{skill: lock}]
      - user: "history"
        calls: [{skill: doorbell}]

  - name: "fallback: unrelated"
    turns:
      - user: "who painted the Sistine Chapel"
        prompt: {kind: fallback, text: "I can run the house, play music and keep your lists."}

  - name: "fallback: progress does not reset"
    turns:
      - user: "start a wash"
        prompt: {kind: ask, skill: laundry, slot: temp}
      - user: "erm"
        prompt: {kind: ask, skill: laundry, slot: temp}
      - user: "40"
        prompt: {kind: ask, skill: laundry, slot: dry}
      - user: "no idea"
        prompt: {kind: fallback, text: "I can do lights, heating and locks."}

  - name: "fallback: the skill's node"
    turns:
      - user: "send a message"
        prompt: {kind: ask, skill: message, slot: to}
      - user: "let me think"
        prompt: {kind: ask, skill: message, slot: to}
      - user: "err"
        prompt: {kind: fallback, text: "Nothing was sent."}

  - name: "fallback: its own question"
    turns:
      - user: "timer"
        prompt: {kind: ask, skill: timer, slot: duration}
      - user: "well"
        prompt: {kind: ask, skill: timer, slot: duration}
      - user: "hm"
        prompt: {kind: fallback, text: "How long?"}

  - name: "option: allowed"
    turns:
      - user: "disarm"
        allowed: [play, volume]
        prompt: {kind: fallback}
      - user: "play music"
        allowed: []
        prompt: {kind: fallback}

  - name: "option: allowed in a pair"
    turns:
      - user: "lock up and start the vacuum"
        allowed: [lock]
        calls: [{skill: lock}]
        prompt: {kind: fallback}

  - name: "option: namespace"
    turns:
      - user: "history"
        namespace: media
        calls: [{skill: played}]
      - user: "why is the sea salty"
        namespace: media
        prompt: {kind: fallback, text: "I can play music and set the volume."}

  - name: "option: candidates"
    turns:
      - user: "history"
        candidates: [doorbell, lock]
        calls: [{skill: doorbell}]

  - name: "option: entities"
    turns:
      - user: "turn on the conservatory lights"
        entities: {room: [conservatory]}
        calls: [{skill: lights_on, slots: {room: conservatory}}]

  - name: "option: a repeated message"
    turns:
      - user: "timer"
        prompt: {kind: ask, skill: timer, slot: duration}
      - user: "erm"
        message_id: m
        prompt: {kind: ask, skill: timer, slot: duration}
      - user: "erm"
        message_id: m
        prompt: {kind: ask, skill: timer, slot: duration}
      - user: "2 hrs"
        calls: [{skill: timer, slots: {duration: 7200}}]
