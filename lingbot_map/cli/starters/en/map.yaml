# Every .yaml file in this folder is part of the map, except *.test.yaml.
settings:
  language: en
  fallback: nodes.help

entities:
  city:
    values: {London: [], New York: [NYC], Paris: [], Tokyo: []}   # value: [synonyms]
    open: true   # when asked for, a city outside the list is taken too
  order_id: {pattern: "[0-9]{4,12}"}

nodes:
  help: {text: "I can tell you the weather, set a timer or cancel an order."}

skills:
  weather:
    description: Tell the weather forecast for a city
    aliases: [weather, weather forecast]   # whole messages that always mean this skill
    examples:   # [text](slot) marks a slot's value
      - "what's the weather in [Paris](city)"
      - "will it rain in [London](city) [tomorrow](date)"
      - "how hot is it in [Tokyo](city)"
      - do I need an umbrella
      - is it cold outside
    slots:
      city: {type: city, required: true, ask_text: "Which city?"}
      date: {type: date, default: today}
    repeatable: true   # "and Tokyo?" runs it again without asking
    handler: functions.weather

  timer:
    description: Start a countdown timer
    aliases: [timer, set a timer]
    examples:
      - "set a timer for [ten minutes](duration)"
      - "count down [30 seconds](duration)"
      - "start a timer for [an hour](duration)"
      - "ring the bell in [5 minutes](duration)"
    slots:
      duration: {type: duration, required: true, ask_text: "For how long?"}
    handler: functions.timer

  cancel_order:
    description: Cancel an order that was placed
    aliases: [cancel an order, cancel my order]
    examples:
      - "cancel order [2046](order_id)"
      - "please call off order [3388](order_id)"
      - I ordered the wrong thing
      - I want to cancel my purchase
    slots:
      order_id: {type: order_id, required: true, ask_text: "What is the order number?"}
    confirm_text: "Cancel order {order_id}?"   # always asked first
    handler: functions.cancel_order
