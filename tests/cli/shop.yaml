settings: {encoder: none, timezone: Asia/Shanghai, fallback: help}
entities:
  city: {values: [北京, 上海]}
  pin: {pattern: "[0-9]{4}"}
nodes:
  help: {text: I know the weather.}
skills:
  weather:
    aliases: [weather, 查天气]
    negative_keywords: [history]
    slots:
      city: {type: city, required: true, ask_text: Which city?}
      date: {type: date, default: today}
    handler: functions.weather
  water:
    aliases: [order water]
    slots:
      count: {type: integer, required: true}
      invoice: {type: boolean, required: true}
  unlock:
    aliases: [unlock]
    slots:
      pin: {type: pin, required: true, sensitive: true}
  hall_light: {namespace: hall, aliases: [light]}
  oven_light: {namespace: oven, aliases: [light]}
  tip:
    aliases: [tip]
    slots: {sum: {type: money, required: true}}
