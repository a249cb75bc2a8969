# Model-written: these cases were written by a language model, not drawn from real users.
now: "2027-01-06T10:00:00+00:00"   # a Wednesday
conversations:
- name: 'match: politeness around an alias'
  turns:
  - user: Hiya, would you kindly OPEN THE CURTAINS? Cheers!
    calls:
    - {skill: curtains}
- name: 'match: width and an invisible character'
  turns:
  - user: ｌｉｇｈｔｓ o​ff
    calls:
    - {skill: lights_off}
- name: 'match: a keyword is a whole word'
  turns:
  - user: is there multiple vegetable soup in the cabinet
    prompt:
      kind: [fallback]
- name: 'match: check out in another sense'
  turns:
  - user: you should check out my sister's podcast
    prompt:
      kind: [fallback, confirm, clarify]
- name: 'match: a question about checkout ends no stay'
  turns:
  - user: what time do I have to check out
    prompt:
      kind: [fallback, confirm, clarify]
- name: 'match: a remark about housekeeping'
  turns:
  - user: housekeeping did a lovely job yesterday
    prompt:
      kind: [fallback, confirm, clarify]
- name: 'match: a hypothetical'
  turns:
  - user: what happens if I check out early
    prompt:
      kind: [fallback, confirm, clarify]
- name: 'match: a negative keyword'
  turns:
  - user: shut the curtains
    prompt:
      kind: [fallback, confirm, clarify]
- name: 'match: paraphrase, off'
  turns:
  - user: all the lamps can go off now
    calls:
    - {skill: lights_off}
- name: 'match: paraphrase, cleaning'
  turns:
  - user: any chance somebody could tidy the room
    calls:
    - {skill: clean}
- name: 'match: paraphrase with no examples'
  turns:
  - user: which museums are worth seeing nearby
    calls:
    - {skill: city_guide}
- name: 'match: a device with no verb'
  turns:
  - user: the lights
    prompt:
      kind: [fallback, confirm, clarify]
- name: 'negation: no need'
  turns:
  - {user: no need to open the curtains, prompt: any}
- name: 'negation: not ready'
  turns:
  - {user: I'm not ready to check out, prompt: any}
- name: 'negation: rather not'
  turns:
  - {user: I'd rather you didn't turn off the lights, prompt: any}
- name: 'negation: without the apostrophe'
  turns:
  - {user: dont check me out yet, prompt: any}
- name: 'negation: goes to the opposite'
  turns:
  - user: we won't be needing housekeeping
    calls:
    - {skill: clean_skip}
- name: 'negation: a block prefix'
  turns:
  - user: hold off on cleaning the room
    calls:
    - {skill: clean_skip}
- name: 'negation: an undoing verb'
  turns:
  - {user: remove my 7am wake-up call, prompt: any}
- name: 'negation: its own clause'
  turns:
  - user: never turn off the lights, only open the curtains
    calls:
    - {skill: curtains}
- name: 'negation: an alias with not in it'
  turns:
  - user: do not disturb for ninety minutes
    calls:
    - skill: dnd
      slots: {length: 5400}
- name: 'negation: a complaint negates nothing'
  turns:
  - user: I can't see a thing, turn on the lights
    calls:
    - {skill: lights_on}
- name: 'negation: would you mind'
  turns:
  - user: would you mind switching the lights off
    calls:
    - {skill: lights_off}
- name: 'slot: an answer beats an alias'
  turns:
  - user: opening hours
    prompt: {kind: ask, slot: venue}
  - user: spa
    calls:
    - skill: hours
      slots: {venue: spa, date: '2027-01-06'}
- name: 'slot: the map''s order, and nope'
  turns:
  - user: book a table
    prompt: {kind: ask, slot: guests}
  - user: there'll be five of us
    prompt: {kind: ask, slot: date}
  - user: day after tomorrow
    prompt: {kind: ask, slot: time}
  - user: quarter to eight
    prompt: {kind: ask, slot: terrace}
  - user: nah
    calls:
    - skill: table
      slots: {guests: 5, date: '2027-01-08', time: '19:45:00', terrace: false}
- name: 'slot: one answer for three'
  turns:
  - user: reserve a table
    prompt: {kind: ask, slot: guests}
  - user: Saturday at 7 for 3 people
    prompt: {kind: ask, slot: terrace}
  - user: absolutely
    calls:
    - skill: table
      slots: {guests: 3, date: '2027-01-09', time: '19:00:00', terrace: true}
- name: 'slot: why not is a yes'
  turns:
  - user: table for two tomorrow at 7pm
    prompt: {kind: ask, slot: terrace}
  - user: sure, why not
    calls:
    - skill: table
      slots: {terrace: true}
- name: 'slot: no idea is not a no'
  turns:
  - user: table for two tomorrow at 7pm
    prompt: {kind: ask, slot: terrace}
  - user: no idea
    prompt: {kind: ask, slot: terrace}
  - user: definitely not
    calls:
    - skill: table
      slots: {terrace: false}
- name: 'slot: roles by marker'
  turns:
  - user: taxi
    prompt: {kind: ask, slot: origin}
  - user: heading to Gatwick, leaving from Soho
    prompt: {kind: ask, slot: when}
  - user: in 40 minutes
    calls:
    - skill: taxi
      slots: {origin: Soho, dest: Gatwick, when: '2027-01-06T10:40:00+00:00'}
- name: 'slot: an open entity'
  turns:
  - user: get me a cab to LHR
    prompt: {kind: ask, slot: origin}
  - user: Covent Garden
    prompt: {kind: ask, slot: when}
  - user: noon tomorrow
    calls:
    - skill: taxi
      slots: {origin: Covent Garden, dest: Heathrow, when: '2027-01-07T12:00:00+00:00'}
- name: 'slot: stalling is not a place'
  turns:
  - user: book a taxi
    prompt: {kind: ask, slot: origin}
  - user: hang on a sec
    prompt: {kind: ask, slot: origin}
- name: 'slot: rivals'
  turns:
  - user: when does the gym or the pool open
    prompt: {kind: ask, slot: venue, skill: hours}
  - user: the latter
    calls:
    - skill: hours
      slots: {venue: pool}
- name: 'slot: a filler is no message'
  turns:
  - user: leave a message
    prompt: {kind: ask, slot: text}
  - user: erm...
    prompt: {kind: ask, slot: text}
  - user: Mr O'Neil arrives at 6
    calls:
    - skill: note
      slots: {text: Mr O'Neil arrives at 6}
- name: 'slot: free text is not matched'
  turns:
  - user: tell reception I will check out late and need a taxi
    calls:
    - skill: note
      slots: {text: I will check out late and need a taxi}
- name: 'slot: quoted text'
  turns:
  - user: tell reception "never mind, don't clean my room"
    calls:
    - skill: note
      slots: {text: 'never mind, don''t clean my room'}
- name: 'value: a spoken decimal'
  turns:
  - user: set the temperature to twenty one and a half
    calls:
    - skill: thermostat
      slots: {degrees: 21.5}
- name: 'value: from one value to another'
  turns:
  - user: take the thermostat from 24 down to 18
    calls:
    - skill: thermostat
      slots: {degrees: 18}
- name: 'value: a step is no target'
  turns:
  - {user: turn the brightness down by 20%, prompt: any}
- name: 'value: out of range'
  turns:
  - user: make the room 72 degrees
    prompt: {kind: ask, slot: degrees}
  - user: oops, 22
    calls:
    - skill: thermostat
      slots: {degrees: 22}
- name: 'value: zero'
  turns:
  - user: set the brightness
    prompt: {kind: ask, slot: level}
  - user: '0'
    calls:
    - skill: dimmer
      slots: {level: 0}
- name: 'value: waking settles the half'
  turns:
  - user: wake me up at half past six
    calls:
    - skill: wake
      slots: {time: '06:30:00'}
- name: 'value: an hour and a quarter'
  turns:
  - user: privacy mode for an hour and a quarter
    calls:
    - skill: dnd
      slots: {length: 4500}
- name: 'value: a range'
  turns:
  - user: show my charges for December
    calls:
    - skill: charges
      slots:
        period: {start: '2026-12-01', end: '2026-12-31'}
- name: 'value: an unsettled half'
  turns:
  - user: taxi from Soho to Camden on Friday at 8
    prompt: {kind: ask, slot: when}
  - user: in the evening
    calls:
    - skill: taxi
      slots: {when: '2027-01-08T20:00:00+00:00'}
- name: 'value: summer time'
  turns:
  - user: taxi from Camden to Gatwick on the 2nd of April at 6.15am
    calls:
    - skill: taxi
      slots: {when: '2027-04-02T06:15:00+01:00'}
- name: 'value: a list with and in a value'
  turns:
  - user: send up a dressing gown, needle and thread plus slippers
    calls:
    - skill: supplies
      slots:
        items: [bathrobe, needle and thread, slippers]
- name: 'value: an excluded member'
  turns:
  - user: bring me towels but no pillows
    calls:
    - skill: supplies
      slots:
        items: [towels]
- name: 'value: quid, and a longer number'
  turns:
  - user: leave a tip
    prompt: {kind: ask, slot: amount}
  - user: fifteen quid
    prompt: {kind: ask, slot: room}
  - user: '41207'
    prompt: {kind: ask, slot: room}
  - user: it's 412
    prompt: {kind: confirm, skill: tip}
  - user: that's right
    calls:
    - skill: tip
      slots:
        amount: {amount: '15', currency: GBP}
        room: '412'
- name: 'confirm: once, and a secret'
  turns:
  - user: I need to get into the safe again
    prompt: {kind: confirm, skill: safe}
  - user: indeed
    prompt: {kind: ask, slot: pin}
  - user: '0071'
    calls:
    - skill: safe
      slots: {pin: '0071'}
- name: 'confirm: no cancels'
  turns:
  - user: add a £10 tip to room 204
    prompt: {kind: confirm, skill: tip}
  - user: better not
    prompt: {kind: cancelled}
  - {user: alright, prompt: any}
- name: 'confirm: maybe is not yes'
  turns:
  - user: cancel my taxi
    prompt: {kind: confirm, skill: taxi_cancel}
  - user: possibly, let me think
    prompt: {kind: confirm, skill: taxi_cancel}
  - user: go for it
    calls:
    - {skill: taxi_cancel}
- name: 'confirm: keep it is not yes'
  turns:
  - user: cancel my taxi
    prompt: {kind: confirm, skill: taxi_cancel}
  - user: please don't
    prompt: {kind: cancelled}
- name: 'confirm: a question is not yes'
  turns:
  - user: cancel my taxi
    prompt: {kind: confirm, skill: taxi_cancel}
  - {user: 'ok but is there a fee?', prompt: any}
- name: 'confirm: it expires'
  turns:
  - user: cancel my taxi
    prompt: {kind: confirm, skill: taxi_cancel}
  - {user: yeah, prompt: any, now: '2027-01-06T11:00:00+00:00'}
- name: 'clarify: part of a title'
  turns:
  - user: guide
    prompt:
      kind: clarify
      options: [tv_guide, city_guide]
  - user: I meant the TV
    calls:
    - {skill: tv_guide}
- name: 'clarify: neither'
  turns:
  - user: guide
    prompt:
      kind: clarify
      options: [tv_guide, city_guide]
  - user: neither of those
    prompt:
      kind: [cancelled, fallback]
- name: 'correction: old and new named'
  turns:
  - user: add a £10 tip to room 204
    prompt: {kind: confirm, skill: tip}
  - user: 240, not 204
    prompt: {kind: confirm, skill: tip}
  - user: spot on
    calls:
    - skill: tip
      slots:
        room: '240'
        amount: {amount: '10', currency: GBP}
- name: 'correction: a yes with a new value'
  turns:
  - user: add a £10 tip to room 204
    prompt: {kind: confirm, skill: tip}
  - user: yeah although let's say £12.50
    prompt: {kind: confirm, skill: tip}
  - user: sounds good
    calls:
    - skill: tip
      slots:
        amount: {amount: '12.50', currency: GBP}
- name: 'correction: not the boolean''s answer'
  turns:
  - user: table for two tomorrow at 7pm
    prompt: {kind: ask, slot: terrace}
  - user: nope sorry, I meant Sunday
    prompt: {kind: ask, slot: terrace}
  - user: yup
    calls:
    - skill: table
      slots: {date: '2027-01-10', terrace: true}
- name: 'correction: inside one message'
  turns:
  - user: wake me up at 7am, scratch that, 8am
    calls:
    - skill: wake
      slots: {time: '08:00:00'}
- name: 'digression: its number is its own'
  turns:
  - user: book a table
    prompt: {kind: ask, slot: guests}
  - user: oh and dim to 10%
    calls:
    - skill: dimmer
      slots: {level: 10}
    prompt: {kind: ask, slot: guests}
- name: 'digression: not an unlisted place'
  turns:
  - user: taxi
    prompt: {kind: ask, slot: origin}
  - user: first kill the lights
    calls:
    - {skill: lights_off}
    prompt: {kind: ask, slot: origin}
- name: 'digression: nested forms'
  turns:
  - user: thermostat
    prompt: {kind: ask, slot: degrees}
  - user: privacy mode
    prompt: {kind: ask, slot: length}
  - user: a couple of hours
    calls:
    - skill: dnd
      slots: {length: 7200}
    prompt: {kind: ask, slot: degrees}
  - user: '20'
    calls:
    - skill: thermostat
      slots: {degrees: 20}
- name: 'digression: replacing the form'
  turns:
  - user: book a taxi
    prompt: {kind: ask, slot: origin}
  - user: I'll have a wake-up call instead
    prompt: {kind: ask, slot: time, skill: wake}
  - user: 9am
    calls:
    - skill: wake
      slots: {time: '09:00:00'}
- name: 'cancel: not a place'
  turns:
  - user: taxi
    prompt: {kind: ask, slot: origin}
  - user: don't bother
    prompt: {kind: cancelled}
- name: 'cancel: not a message'
  turns:
  - user: leave a message
    prompt: {kind: ask, slot: text}
  - user: I've changed my mind
    prompt: {kind: cancelled}
- name: 'cancel: drops the queue'
  turns:
  - user: wake-up call, after that lights off
    prompt: {kind: ask, slot: time}
  - user: forget the whole thing
    prompt: {kind: cancelled}
  - user: open the curtains
    calls:
    - {skill: curtains}
- name: 'cancel: trailing'
  turns:
  - {user: 'check me out... on second thoughts, leave it', prompt: any}
- name: 'multi: three in order'
  turns:
  - user: lights on; open the curtains, also set the temperature to 20
    calls:
    - {skill: lights_on}
    - {skill: curtains}
    - skill: thermostat
      slots: {degrees: 20}
- name: 'multi: as well as'
  turns:
  - user: clean my room as well as send up some shampoo
    calls:
    - {skill: clean}
    - skill: supplies
      slots:
        items: [shampoo]
- name: 'multi: a question holds back'
  turns:
  - user: set a wake-up call and afterwards turn off the lights
    prompt: {kind: ask, slot: time}
  - user: 6:45 am
    calls:
    - skill: wake
      slots: {time: '06:45:00'}
    - {skill: lights_off}
- name: 'multi: a shared value'
  turns:
  - user: is the bar open on Friday and book a table for 4 people
    calls:
    - skill: hours
      slots: {venue: bar, date: '2027-01-08'}
    prompt: {kind: ask, slot: time, skill: table}
- name: 'multi: unsupported is told'
  turns:
  - user: open the curtains, then change my flight
    calls:
    - {skill: curtains}
    prompt: {kind: fallback, text: We cannot change flights.}
- name: 'followup: fragments'
  turns:
  - user: when does the gym open
    calls:
    - skill: hours
      slots: {venue: gym}
  - user: how about the pool
    calls:
    - skill: hours
      slots: {venue: pool}
  - user: same for Sunday
    calls:
    - skill: hours
      slots: {venue: pool, date: '2027-01-10'}
- name: 'followup: not repeatable'
  turns:
  - user: wake me up at 7am
    calls:
    - {skill: wake}
  - user: 7:30am rather
    prompt: {kind: confirm, skill: wake}
  - user: please do
    calls:
    - skill: wake
      slots: {time: '07:30:00'}
- name: 'followup: a remark is no fragment'
  turns:
  - user: set the temperature to 21
    calls:
    - {skill: thermostat}
  - user: my daughter just turned 18
    prompt:
      kind: [fallback, confirm, clarify]
- name: 'context: after inherits'
  turns:
  - user: where is it
    prompt:
      kind: [fallback, confirm, clarify]
  - user: what time does the bar close
    calls:
    - {skill: hours}
  - user: where is it
    calls:
    - skill: directions
      slots: {venue: bar}
- name: 'context: priority, then namespace'
  turns:
  - user: prices
    calls:
    - {skill: charges}
  - user: spa treatments
    calls:
    - {skill: spa_menu}
  - user: prices
    calls:
    - {skill: spa_menu}
- name: 'fallback: unrelated'
  turns:
  - user: who painted the Mona Lisa
    prompt:
      kind: [fallback]
- name: 'fallback: the namespace''s node'
  turns:
  - user: thermostat
    prompt: {kind: ask, slot: degrees, text: 'What temperature?'}
  - user: ummm
    prompt: {kind: ask, slot: degrees, text: Pick 16 to 28 degrees.}
  - user: dunno
    prompt: {kind: fallback, text: 'I can set the lights, curtains and temperature.'}
- name: 'fallback: progress does not reset'
  turns:
  - user: leave a tip
    prompt: {kind: ask, slot: amount}
  - user: er
    prompt: {kind: ask, slot: amount}
  - user: £5
    prompt: {kind: ask, slot: room}
  - user: can't remember
    prompt: {kind: fallback, text: No tip was added.}
- name: 'fallback: the skill''s own question'
  turns:
  - user: wake-up call
    prompt: {kind: ask, slot: time}
  - user: well
    prompt: {kind: ask, slot: time}
  - user: beats me
    prompt:
      kind: [fallback]
