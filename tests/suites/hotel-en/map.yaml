# Model-written: this map and its cases were written by a language model, not drawn from real users.
settings: {language: en, timezone: Europe/London, max_attempts: 2, fallback: nodes.help}
namespaces:
  room: {fallback: nodes.room_help}
  desk: {fallback: nodes.desk_help}
  leisure: {}
entities:
  place:
    values:
      Heathrow: [LHR]
      Gatwick: []
      Soho: []
      Camden: []
      King's Cross: [Kings Cross]
      Greenwich: []
    open: true
  item:
    values:
      towels: [towel]
      pillows: [pillow]
      slippers: []
      shampoo: []
      bathrobe: [dressing gown]
      needle and thread: [sewing kit]
  venue:
    values:
      spa: []
      gym: [fitness centre]
      pool: [swimming pool]
      bar: []
  room_no: {pattern: '[0-9]{3}'}
  pin: {pattern: '[0-9]{4}'}
nodes:
  help: {text: I can control the room and reach the front desk.}
  room_help: {text: 'I can set the lights, curtains and temperature.'}
  desk_help: {text: 'I can arrange taxis, wake-up calls and supplies.'}
  no_tip: {text: No tip was added.}
  no_flights:
    text: We cannot change flights.
    examples: [change my flight, rebook my plane ticket, check me in for my flight, upgrade my airline seat, book me a flight]
skills:
  lights_on:
    namespace: room
    title: Lights on
    description: Switch the room lights on
    aliases: [lights on, turn on the lights]
    handler: room.lights_on
    positive_keywords: [lights]
    examples: [switch the lights on, it's too dark in here, put the lamps on, I need some light, turn the bedroom light on]
  lights_off:
    namespace: room
    title: Lights off
    description: Switch the room lights off
    aliases: [lights off, turn off the lights]
    handler: room.lights_off
    positive_keywords: [lights]
    examples: [switch the lights off, kill the lights, put the lamps out, make the room dark, turn the bedroom light off]
  curtains:
    namespace: room
    title: Curtains
    description: Open the curtains or blinds to let daylight in
    aliases: [open the curtains]
    handler: room.curtains
    positive_keywords: [curtains, blinds]
    negative_keywords: [close, shut]
  thermostat:
    namespace: room
    title: Thermostat
    description: Set the room temperature
    aliases: [set the temperature, thermostat]
    handler: room.thermostat
    positive_keywords: [temperature, thermostat]
    examples: ['set the temperature to [21](degrees)', 'make the room [19.5](degrees) degrees', 'thermostat to [twenty](degrees) degrees',
      'I want it [23](degrees) degrees in here', adjust the heating]
    slots:
      degrees:
        type: number
        min: 16
        max: 28
        required: true
        ask_text: ['What temperature?', Pick 16 to 28 degrees.]
    repeatable: true
  dimmer:
    namespace: room
    title: Dimmer
    description: Dim the lamps to a level
    aliases: [dimmer, set the brightness]
    handler: room.dimmer
    positive_keywords: [dim, brightness]
    examples: ['dim to [40%](level)', 'brightness [seventy percent](level)', 'set the dimmer at [10 percent](level)', 'dim the lamps
        to [25%](level)', change the brightness]
    slots:
      level: {type: percent, min: 0, max: 100, required: true, ask_text: 'How bright?'}
  dnd:
    namespace: room
    title: Do not disturb
    description: Show the do not disturb sign for a while
    aliases: [do not disturb, privacy mode]
    handler: room.dnd
    positive_keywords: [privacy]
    examples: ['do not disturb for [two hours](length)', 'privacy mode for [45 minutes](length)', 'put the privacy sign up for [an hour](length)',
      'I''d like privacy for [3 hours](length)', hang the privacy sign]
    slots:
      length: {type: duration, required: true, ask_text: 'For how long?'}
  tv_guide:
    namespace: room
    title: TV channels
    description: List the television channels
    aliases: [guide, tv channels]
    handler: room.tv_guide
    positive_keywords: [television, channels]
  safe:
    namespace: room
    title: Unlock safe
    description: Unlock the room safe
    aliases: [unlock the safe]
    handler: room.safe
    positive_keywords: [safe]
    examples: [I need to get into the safe, open my safe, the safe is locked, reset the room safe, my passport is stuck in the safe]
    slots:
      pin: {type: pin, sensitive: true, required: true, ask_text: 'What is your PIN?'}
    thresholds: {execute: 1.0, confirm: 0.5}
  clean:
    namespace: desk
    title: Housekeeping
    description: Have housekeeping clean the room
    aliases: [housekeeping, clean my room]
    handler: desk.clean
    positive_keywords: [clean, housekeeping]
    examples: [please make up the room, send someone to tidy up, the room needs cleaning, can the maid come by, have my room serviced]
    negated: clean_skip
    block_prefixes: [hold off on]
  clean_skip:
    namespace: desk
    title: Skip housekeeping
    description: Leave the room uncleaned today
    aliases: [skip housekeeping]
    handler: desk.clean_skip
  supplies:
    namespace: desk
    title: Supplies
    description: Bring supplies to the room
    aliases: [room supplies]
    handler: desk.supplies
    examples: ['send up some [towels](items)', 'bring me [pillows](items) and [slippers](items)', 'I need more [shampoo](items)', 'could
        we get a [bathrobe](items)', 'we''re out of [towels](items)']
    slots:
      items: {type: item, multiple: true, required: true, ask_text: 'What should we bring?'}
  wake:
    namespace: desk
    title: Wake-up call
    description: Ring the room to wake the guest up
    aliases: [wake-up call]
    handler: desk.wake
    positive_keywords: [wake]
    examples: ['wake me up at [7am](time)', 'wake-up call at [6:30 am](time)', 'ring me at [8am](time) so I get up', 'I need waking
        at [5am](time)', set a wake-up call]
    slots:
      time: {type: time, required: true, ask_text: 'At what time?'}
    fallback: nodes.ask_time
  taxi:
    namespace: desk
    title: Taxi
    description: Book a taxi between two places
    aliases: [book a taxi, taxi]
    handler: desk.taxi
    positive_keywords: [taxi, cab]
    examples: ['get me a cab to [Heathrow](dest)', 'taxi from [Soho](origin) to [Camden](dest) [tomorrow at 9am](when)', 'I need a car
        to [Gatwick](dest) at [4pm](when)', 'have a taxi collect me from [Greenwich](origin)', order a cab]
    slots:
      origin: {type: place, required: true, ask_text: 'Pick up where?'}
      dest: {type: place, required: true, ask_text: 'Going where?'}
      when: {type: datetime, required: true, ask_text: 'When?'}
  taxi_cancel:
    namespace: desk
    title: Cancel taxi
    description: Cancel a booked taxi
    aliases: [cancel my taxi]
    handler: desk.taxi_cancel
    examples: [cancel the cab, call off my taxi, cancel the car I booked, scrap the taxi booking, please cancel the taxi]
    confirm_text: Cancel your taxi?
  tip:
    namespace: desk
    title: Tip
    description: Add a tip for the staff to a room's bill
    aliases: [leave a tip]
    handler: desk.tip
    positive_keywords: [tip, gratuity]
    examples: ['add a [£10](amount) tip to room [204](room)', 'tip the staff [five pounds](amount)', 'put a [£20](amount) gratuity on
        room [310](room)', I'd like to tip, 'leave a [£5](amount) tip']
    slots:
      amount: {type: money, min: 1, max: 200, required: true, ask_text: 'How much?'}
      room: {type: room_no, required: true, ask_text: 'Which room?'}
    confirm_text: Add {amount} to room {room}?
    fallback: nodes.no_tip
  charges:
    namespace: desk
    title: Room charges
    description: Show what was charged to the room in a period
    aliases: [my charges, prices]
    handler: desk.charges
    positive_keywords: [charges]
    examples: ['show my charges for [last week](period)', 'what was I billed [this week](period)', what's on my bill, 'room charges
        from [last month](period)', let me see my bill]
    slots:
      period: {type: date_range, prefer: past}
    priority: 1
    repeatable: true
  checkout:
    namespace: desk
    title: Check out
    description: Check the guest out and end the stay
    aliases: [check out, check me out]
    handler: desk.checkout
    positive_keywords: [checkout]
    examples: [I'm ready to check out, we are leaving now, I'd like to check out of my room, close my stay, do an express checkout]
  note:
    namespace: desk
    title: Message
    description: Leave a message for reception
    aliases: [leave a message]
    handler: desk.note
    positive_keywords: [reception]
    examples: ['tell reception [the lift is noisy](text)', 'leave a message saying [I will be late](text)', 'let reception know [my
        guest arrives soon](text)', message the front desk, 'tell reception "[thanks for the flowers](text)"']
    slots:
      text: {type: string, required: true, ask_text: 'What is the message?'}
  table:
    namespace: leisure
    title: Restaurant table
    description: Reserve a table in the restaurant
    aliases: [book a table, reserve a table]
    handler: leisure.table
    positive_keywords: [table, restaurant]
    examples: ['table for [two](guests) [tomorrow](date) at [7pm](time)', 'book a table for [4](guests) people', 'reserve dinner on
        [Friday](date)', 'can you fit [six](guests) of us in the restaurant', 'a table at [8pm](time) please']
    slots:
      guests: {type: integer, min: 1, max: 12, required: true, ask_text: 'How many people?'}
      date: {type: date, required: true, ask_text: 'Which day?'}
      time: {type: time, min: '12:00', max: '22:30', required: true, ask_text: 'What time?'}
      terrace: {type: boolean, required: true, ask_text: 'On the terrace?'}
  hours:
    namespace: leisure
    title: Opening hours
    description: Tell when a facility is open
    aliases: [opening hours]
    handler: leisure.hours
    positive_keywords: [hours]
    examples: ['when does the [gym](venue) open', 'is the [pool](venue) open [tomorrow](date)', 'what time does the [bar](venue) close',
      '[spa](venue) hours on [Sunday](date)', 'how late is the [gym](venue) open']
    slots:
      venue: {type: venue, required: true, ask_text: 'For which facility?'}
      date: {type: date, default: today}
    repeatable: true
  directions:
    namespace: leisure
    title: Directions
    description: Say how to reach the facility just asked about
    aliases: [where is it, how do I get there]
    handler: leisure.directions
    slots:
      venue: {type: venue}
    after: [hours]
  spa_menu:
    namespace: leisure
    title: Spa treatments
    description: List the massages and facials and what they cost
    aliases: [spa, prices, spa treatments]
    handler: leisure.spa_menu
    positive_keywords: [massage, facial]
  city_guide:
    namespace: leisure
    title: City sights
    description: Recommend sights and museums nearby
    aliases: [guide, city sights]
    handler: leisure.city_guide
    positive_keywords: [museums, sightseeing]
