# Model-written and model-labelled. Each skill's `requests` are for it; `others` are for none.
language: en
skills:
  navigate:
    description: Start driving directions to a place
    aliases: [navigate, directions]
    positive_keywords: [route]
    examples: [take me to the airport, navigate to 12 Oak Street, how do I get to the stadium, directions to work, drive me home]
    requests: [navigate to the train station, give me directions to the mall, take me to my mother's house, find a route to Seattle, how do I get to the beach from here]
  traffic:
    description: Report congestion and accidents on the road ahead
    aliases: [traffic, traffic report]
    positive_keywords: [congestion, jam]
    requests: [how's the traffic on the way to work, is there a jam ahead, any accidents on the highway, check traffic on the bridge, trafic report]
  window_open:
    description: Open the windows
    aliases: [open the window]
    examples: [roll down the windows, open the driver's window, let some air in, put my window down]
    requests: [open the rear windows, roll my window down, open all the windows, can you open the passenger window a bit]
  window_close:
    description: Close the windows
    aliases: [close the window]
    examples: [roll up the windows, close the driver's window, shut all the windows, put my window up]
    requests: [close the rear windows, roll my window up, close all the windows, shut the passenger window]
  seat_heat_on:
    description: Turn on the seat heating
    aliases: [seat heating, heat my seat]
    positive_keywords: [seat warmer]
    requests: [turn on the seat warmer, warm up my seat, switch the seat heating on, heat the passenger seat]
  lights_on:
    description: Turn on the headlights
    aliases: [lights on]
    positive_keywords: [headlights]
    examples: [turn on the headlights, switch the lights on, it's too dark to see the road, put the high beams on]
    requests: [turn the headlights on, switch on the fog lights, headlights on please, turn on the lights]
  lights_off:
    description: Turn off the headlights
    aliases: [lights off]
    positive_keywords: [headlights]
    examples: [turn off the headlights, switch the lights off, kill the lights, put the high beams off]
    requests: [turn the headlights off, switch off the fog lights, headlights off please, turn off the lights]
  temperature_set:
    description: Set the cabin temperature
    aliases: [set the temperature, temperature]
    examples: [set the temperature to 70, make it 21 degrees, cool the car to 65, change the cabin to 72 degrees]
    requests: [set the temperature to 68 degrees, make it 19 degrees in here, put the cabin temperature at 74, change the temperature to twenty]
  range:
    title: Battery range
    description: Tell the battery level and how far the car can still go
    aliases: [range, battery]
    positive_keywords: [charge left, miles left]
    requests: [how much battery do I have, how far can I still drive, what's my remaining range, how many miles left on this charge, check the battery level]
  charger_find:
    description: Find a charging station nearby
    aliases: [find a charger]
    positive_keywords: [charger, charging station]
    examples: [where can I charge, nearest fast charger, I need to plug in soon]
    requests: [find the closest charging station, is there a charger nearby, where can I plug in the car, look for a fast charger on the way]
  call:
    description: Phone a contact
    aliases: [make a call]
    examples: [call Mum, phone Daniel, ring the office, dial 555 0134, get Priya on the phone]
    requests: [call Jessica, phone my dad, ring Marco please, dial 911 2040, make a call to the garage]
  message_send:
    description: Send a text message
    aliases: [send a text]
    examples: ["text Anna that [I'm running late](body)", "tell Joe [dinner is at eight](body)", "send Mum a message saying [happy birthday](body)", "message Lee [see you soon](body)"]
    slots: {body: {type: string}}
    requests: [text Anna that, send Joe a message saying, send a text to Lee, text Mum that the meeting is over, I want to send a message]
  radio:
    description: Play a radio station
    aliases: [radio, play the radio]
    positive_keywords: [station, fm]
    examples: [tune to 101.5, put on the news station, play some talk radio]
    requests: [tune the radio to 98.7 fm, put the radio on, play a jazz station, I want to listen to the radio]
  service_book:
    description: Book a maintenance appointment at the dealer
    aliases: [book a service]
    positive_keywords: [maintenance, inspection]
    requests: [schedule a maintenance appointment, book a service for next Tuesday, I need to get the car serviced, arrange an inspection at the dealer]
others: [
  turn off the seat heating, switch the seat warmer off, turn the radio off, video killed the radio star,
  my son has a temperature, that singer has an amazing range, he was charged with assault and battery, our website gets little traffic,
  strawberry jam is the best, my ex never followed directions, grandpa built a radio during the war, it was a close call,
  she froze like a deer in the headlights, the window of opportunity has passed, I left my phone charger at the hotel,
  happy birthday, dinner is at eight, open the garage, close my account, set a timer for five minutes, book a haircut, find a pharmacy,
  play chess with me, what year did the Titanic sink, how do I bake bread, why is the sky blue, what's seven times eight, sell my shares,
  seventy, Monday, huh, left, never seen that before, this car is so comfortable,
]
