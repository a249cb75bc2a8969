# Model-written: this map and its cases were written by a language model, not drawn from real users.
settings: {language: en, timezone: Europe/London, max_attempts: 2, fallback: nodes.help}
namespaces:
  home: {fallback: nodes.home_help}
  media: {fallback: nodes.media_help}
  planner: {}
entities:
  room: {values: {kitchen: [], living room: [lounge], bedroom: [], hallway: [hall], study: [office]}}
  contact: {values: {Mum: [my mother], Priya: [], Tom: [Tommy], Grace: []}}
  item: {values: {milk: [], eggs: [], bread: [], courgettes: [zucchini], mac and cheese: [], coffee: []}, open: true}
  pin: {pattern: '[0-9]{4}'}
nodes:
  help: {text: "I can run the house, play music and keep your lists."}
  home_help: {text: "I can do lights, heating and locks."}
  media_help: {text: "I can play music and set the volume."}
  not_sent: {text: "Nothing was sent."}
  no_taxi: {text: "I cannot order taxis.", examples: [get me a taxi, order a cab, book an uber, I need a taxi to the station]}
skills:
  lights_on:
    namespace: home
    title: Lights on
    aliases: [lights on, turn on the lights]
    repeatable: true
    examples: ["turn on the [kitchen](room) lights", "switch the [bedroom](room) light on", "it's too dark in the [study](room)", "lights on in the [hall](room)"]
    slots: {room: {type: room, required: true, ask_text: ["Which room?", "Name a room, such as the kitchen."]}}
  lights_off:
    namespace: home
    title: Lights off
    aliases: [lights off, turn off the lights]
    repeatable: true
    examples: ["turn off the [kitchen](room) lights", "switch the [bedroom](room) light off", "kill the lights in the [study](room)", "lights out in the [hall](room)"]
    slots: {room: {type: room, required: true, ask_text: "Which room?"}}
  dim:
    namespace: home
    title: Brightness
    aliases: [dim the lights]
    examples: ["dim the lights to [40%](level)", "set brightness to [ten percent](level)", "lamps at [70%](level) brightness"]
    slots: {level: {type: percent, required: true, min: 0, max: 100, ask_text: "How bright?"}}
  heat:
    namespace: home
    title: Thermostat
    aliases: [thermostat, set the thermostat]
    negative_keywords: [oven]
    examples: ["set the heating to [20](degrees) degrees", "thermostat to [18.5](degrees)", "warm the house to [21](degrees)", change the temperature]
    slots: {degrees: {type: number, required: true, min: 5, max: 28, ask_text: "What temperature?"}}
  lock: {namespace: home, title: Lock the door, aliases: [lock the door, lock up], negative_keywords: [unlock], examples: [lock the front door, make sure the door is locked, bolt the door]}
  disarm:
    namespace: home
    title: Disarm security
    aliases: [disarm]
    thresholds: {execute: 1.0, confirm: 0.5}
    examples: [disarm the security system, deactivate the burglar system, disarm the house]
    slots: {pin: {type: pin, required: true, sensitive: true, ask_text: "What is the PIN?"}}
  vacuum: {namespace: home, title: Robot vacuum, description: Have the robot vacuum clean the floors, aliases: [start the vacuum, vacuum], positive_keywords: [vacuum, hoover]}
  laundry:
    namespace: home
    title: Washing machine
    aliases: [start a wash]
    examples: ["run the washing machine at [40](temp) degrees", "start a wash at [9pm](time)", do the laundry]
    slots:
      temp: {type: integer, required: true, min: 20, max: 90, ask_text: "How hot?"}
      dry: {type: boolean, required: true, ask_text: "Tumble dry afterwards?"}
      time: {type: time, required: true, ask_text: "Starting when?"}
  motion_on:
    namespace: home
    title: Motion alerts
    aliases: [motion alerts, enable motion alerts]
    block_prefixes: [enough with, I'm sick of]
    negated: motion_off
    examples: [send me motion alerts, notify me when the camera sees movement, I want motion alerts]
  motion_off: {namespace: home, title: Mute motion alerts, aliases: [mute motion alerts]}
  energy:
    namespace: home
    title: Energy use
    aliases: [energy use]
    repeatable: true
    examples: ["how much electricity did we use [last week](period)", "energy use for [this month](period)", "show power consumption in [January](period)"]
    slots: {period: {type: date_range, prefer: past, required: true, ask_text: "For which period?"}}
  energy_rooms:
    namespace: home
    title: Energy breakdown
    after: [energy]
    aliases: [break it down]
    slots: {period: {type: date_range}}
  doorbell:
    namespace: home
    title: Doorbell history
    aliases: [history, doorbell history]
    examples: ["who rang the doorbell [yesterday](date)", "doorbell footage from [Monday](date)", "who came to the door on [March 2](date)"]
    slots: {date: {type: date, prefer: past, default: today}}
  meter:
    namespace: home
    title: Meter top-up
    aliases: [top up the meter]
    examples: ["top up the meter with [£20](amount)", "put [ten pounds](amount) on the meter", "add [£15](amount) of meter credit"]
    slots: {amount: {type: money, required: true, min: 5, max: 200, ask_text: "How much?"}}
    confirm_text: "Top up {amount}?"
  played: {namespace: media, title: Listening history, aliases: [history, listening history]}
  play:
    namespace: media
    title: Play music
    aliases: [play music]
    examples: ["play [Hey Jude](song)", "put on [Wonderwall](song)", "I want to hear [Jolene](song)", play some tunes]
    slots: {song: {type: string}}
  volume:
    namespace: media
    title: Volume
    aliases: [set the volume]
    examples: ["volume to [4](level)", "set the speaker volume at [seven](level)", "turn the sound to [2](level)"]
    slots: {level: {type: integer, required: true, min: 0, max: 10, ask_text: "What level?"}}
  timer:
    namespace: planner
    title: Timer
    aliases: [timer, set a timer]
    examples: ["set a timer for [ten minutes](duration)", "[5 minute](duration) timer", "count down [30 seconds](duration)"]
    slots: {duration: {type: duration, required: true, ask_text: "How long?"}}
    fallback: nodes.ask_duration
  timer_cancel: {namespace: planner, title: Cancel the timer, aliases: [cancel the timer], examples: [stop the timer, delete my timer, cancel the countdown]}
  alarm:
    namespace: planner
    title: Alarm
    aliases: [set an alarm]
    examples: ["wake me up at [7am](time)", "alarm for [6:15 am](time)", "set an alarm at [3pm](time)"]
    slots: {time: {type: time, required: true, ask_text: "For what time?"}}
  remind:
    namespace: planner
    title: Reminder
    aliases: [set a reminder]
    examples: ["remind me to [feed the cat](what) [tomorrow at 8am](when)", "[on Friday at 5pm](when) remind me to [pay rent](what)", "remind me to [water the plants](what)"]
    slots:
      what: {type: string, required: true, ask_text: "About what?"}
      when: {type: datetime, required: true, ask_text: "When?"}
  message:
    namespace: planner
    title: Send a message
    aliases: [send a message]
    examples: ["text [Priya](to) [I'm running late](body)", "tell [Tom](to) that [dinner is ready](body)", "send a message to [Mum](to) saying [happy birthday](body)", "message [Grace](to)"]
    slots:
      to: {type: contact, required: true, ask_text: "To whom?"}
      body: {type: string, required: true, ask_text: "What should it say?"}
    confirm_text: "Send it to {to}?"
    fallback: nodes.not_sent
  shop:
    namespace: planner
    title: Shopping list
    aliases: [add to the shopping list]
    examples: ["add [milk](items) to the shopping list", "put [eggs](items) and [bread](items) on my list", "we're out of [coffee](items)"]
    slots: {items: {type: item, required: true, multiple: true, ask_text: "What shall I add?"}}
