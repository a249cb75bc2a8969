settings: {language: en, encoder: none, timezone: UTC}
entities:
  city: {values: [Paris, Oslo]}
  pin: {pattern: '[0-9]{4}'}
nodes:
  no_crypto: {text: No crypto., examples: [buy bitcoin, sell my bitcoin]}
skills:
  weather:
    title: Forecast
    aliases: [weather]
    examples: [will it rain tomorrow, what is the weather like, how hot is it outside]
    slots:
      city: {type: city, required: true}
  hourly:
    after: [weather]
    aliases: [hour by hour]
  music:
    aliases: [play music]
    examples: [play a song, put on some jazz, play my favourite album]
  unlock_card:
    aliases: [unlock my card]
    examples: [unlock the debit card, my card needs unlocking]
    slots:
      pin: {type: pin, required: true, sensitive: true}
  close_account:
    aliases: [close my account]
    examples: [shut the account for good, i want to close this account]
    confirm_text: Close it?
