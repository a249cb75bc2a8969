# Model-written sentences from which the tagger's weights are fitted. A few of a skill's sentences
# serve as its examples, and the tagger must find the values of the rest.
# A slot is a string, unless it is listed as `open` or `typed`; `lists` take several values.
# `like` names the values that may stand in for a slot's own.
values:
  deeds: [
    go to bed, turn the lights on, get up, call him back, do my homework, take it easy,
    set the table, watch a movie, play with the kids, make a reservation, check in online,
    go for a run, send a message to the landlord, look for a new flat, buy 3 stamps,
    put the washing in, book a table and order a cake, say thank you to Mia, move the car, read,
    add salt to the soup, get something for dinner, ask what time it starts, pay for parking,
    log off, have a break, start the dishwasher, "bring the keys, the map and some cash",
  ]
  remarks: [
    I am on my way, it is not working, we will be there soon, the door is open, you can go now,
    please call me, "no, I can't make it", there is no hot water, I love you,
    what do you want for dinner, the app crashes when I open it, see you later, "ok",
    the light in room 4 is out, "sorry, I forgot", it's all done and I'm going home,
  ]
  titles: [
    Here and Now, you and me, What If, It Was Always You, one more time, The Way We Were,
    call me later, Up, No Such Thing, to the moon and back, Don't Look Down, all of us, Top 40,
    a day in the life, Made in Space, Love on the Line,
  ]
  subjects: [
    the new contract, my account, a refund, sales and marketing, the trip to Spain,
    what went wrong, tax, our plans for the summer, an open claim,
  ]
  things: [
    a first aid kit, green beans, ice, hot chocolate, baby wipes, a phone case, six eggs,
    sweet potato fries, water,
  ]
  places: [
    Ghent, El Paso, Port Elizabeth, Little Rock, Tartu, Kansas City, Sao Luis, Wagga Wagga, Bury,
    Paris, Tokyo, Long Beach,
  ]
  venues: [
    the Grand Hall, City Arena, Joe's Place, the north campus, Studio 9, the Park Centre,
  ]

skills:
  - like: {what: deeds}
    typed: [when]
    aliases: [set a reminder, new reminder]
    examples:
      - remind me to [water the plants](what)
      - remind me to [pay the rent](what) [tomorrow](when)
      - remind me to [pick up the kids from school](what) at [3pm](when)
      - "[tonight](when) remind me to [take my pills](what)"
      - remind me [on Friday](when) to [send the invoice to Greg](what)
      - set a reminder to [feed the cat and empty the bins](what)
      - set a reminder for [9am](when) to [join the standup](what)
      - could you remind me to [turn off the oven](what) [in ten minutes](when), please
      - please remind me about [the dentist](what) on [Monday](when)
      - don't let me forget to [renew my passport](what)
      - at [6pm](when) remind me to [check the weather and book a taxi](what)
      - remind me that [the rent is due](what) [next Tuesday](when)
      - I need a reminder to [cancel my gym membership](what)
      - remind me at [noon](when)
      - could you put a reminder in for me
      - remind me [tomorrow morning](when) please
      - I'd like to add a reminder for [Sunday](when)
      - remind me to [put the bins out](what) [this evening](when) thanks
      - Remind me to [ask Nina if she can drive](what).
      - remind me to [not eat after dinner](what)
      - remind me to [stretch](what)
      - remind me of something later
  - like: {task: deeds}
    typed: [due]
    aliases: [add a task]
    examples:
      - add a task to [review the budget](task)
      - add [fix the fence](task) to my to-do list
      - put [call the plumber](task) on my to-do list for [Saturday](due)
      - new task [write the quarterly report](task) due [Friday](due)
      - create a task called [update the slides](task)
      - "add a task: [order more toner and paper](task)"
      - I have to [clean the gutters](task) by [tomorrow](due), add it to my tasks
      - add a new task for [Monday](due)
      - I want to add something to my to-do list
      - please add [book flights for the trip](task) to my tasks
      - create a task to [email Sam about the lease](task) by [June 3](due)
      - add [laundry](task) to the to-do list please
      - make a task
  - like: {message: remarks}
    open: [to]
    aliases: [send a message, send a text]
    examples:
      - text [Maya](to) saying [I'll be late](message)
      - send a message to [Tom](to) saying [dinner is at eight](message)
      - tell [Priya](to) that [the meeting is cancelled](message)
      - message [dad](to) that [I landed and I'm on my way](message)
      - send [Luis](to) a text that says [happy birthday](message)
      - send a text to [Anna Berg](to)
      - let [Chris](to) know that [we are out of milk, so don't wait](message)
      - can you text [my sister](to) please
      - send a quick message
      - "write to [Omar](to): [can you call me back?](message)"
      - I want to send a message to [Kate](to) saying [thanks for the lift](message)
      - text [Ben](to) [running five minutes behind](message)
      - I need to text someone
      - send a message saying [all good here](message) to [Joy](to)
  - like: {origin: places, destination: places}
    open: [origin, destination]
    typed: [day, seats]
    aliases: [book a coach]
    examples:
      - book a coach from [Leeds](origin) to [York](destination)
      - I need a coach to [Milton Keynes](destination) [tomorrow](day)
      - get me [two](seats) tickets to [Bath](destination) from [Bristol](origin)
      - any coaches out of [Cardiff](origin) on [Friday](day)?
      - "[Oxford](origin) to [London](destination) [today](day) please"
      - I want to go to [St Albans](destination) by coach
      - I need to take a coach
      - I'd like to book a seat for my mother
      - find a coach leaving [Derby](origin) for [Hull](destination)
      - I have to travel to [Stoke on Trent](destination) for work
      - I want to reserve a coach to get home
      - is there a coach from [Newport](origin) in the morning
      - book a coach to somewhere warm
      - coach from [Exeter](origin) to [Truro](destination) with wifi
      - I'm trying to organise a trip to [Glasgow](destination) next month
      - how much is a ticket from here to [Perth](destination)
      - need to catch a coach [tonight](day)
  - like: {city: places}
    open: [city]
    typed: [day]
    aliases: [air quality]
    examples:
      - what's the air quality in [Lima](city)
      - how is the air in [Cape Town](city) [today](day)
      - is it smoggy in [New Delhi](city) right now
      - pollution forecast for [Oslo](city) on [Monday](day)
      - "[Madrid](city) air quality"
      - how bad is the pollen in the morning
      - is the air safe for running
      - air quality in my area
      - check the smog for [tomorrow](day)
      - tell me the air quality in [Rio de Janeiro](city) please
      - will the air be clean in [Accra](city) this weekend
      - give me the pollution levels in detail
      - what is the air like outside
      - do I need a mask in [Hanoi](city)?
      - show the pollen count for the week
  - like: {show: titles}
    aliases: [play a podcast]
    examples:
      - play the podcast [Hidden Rivers](show)
      - play [Tales from the Deep](show)
      - I want to listen to [Money and Me](show)
      - put on [The Morning Brief](show) please
      - play the latest episode of [Slow Science](show)
      - play some podcast
      - put on something funny
      - can you play [history hour](show) for me
      - start a podcast for me
      - I'd like to hear [Night Shift](show) now
      - play any good podcast
      - resume [Kitchen Table](show) on the speaker
      - I feel like listening to a podcast
  - like: {topic: subjects}
    typed: [when]
    aliases: [book a meeting]
    open: [person]
    examples:
      - book a meeting with [Dana](person) about [the launch plan](topic)
      - set up a meeting [tomorrow at 2](when) about [hiring](topic)
      - schedule a meeting with [Raj Patel](person) for [Friday](when)
      - I need to meet [Lena](person) to discuss [next year's budget](topic)
      - arrange a meeting regarding [the office move](topic) on [Monday at 10](when)
      - book a meeting at [4pm](when)
      - schedule a meeting for the team
      - can I get a meeting with [Mr Okafor](person) about [my contract and pay](topic) please
      - put a meeting in for [Thursday](when) with [Jo](person)
      - set up a meeting as soon as possible
      - book a meeting about [pricing](topic) with [Wei](person) at [noon](when)
      - meeting concerning [a late delivery](topic) [today](when)
      - I would like to have a meeting with someone
  - like: {items: things}
    lists: [items]
    aliases: [packing list]
    examples:
      - add [socks](items) to my packing list
      - add [a towel](items) and [sun cream](items) to the packing list
      - put [boots](items), [gloves](items) and [a wool hat](items) on my packing list
      - I need to pack [my charger](items)
      - add [passport](items), [tickets](items)
      - please put [insect spray](items) on the list
      - add something to my packing list
      - remember to pack [goggles](items) and [flippers](items) please
      - can you add [two shirts](items) and [jeans](items) to the list for me
      - update my packing list
      - stick [earplugs](items) on the packing list
  - typed: [length]
    aliases: [start a stopwatch]
    examples:
      - start a countdown called [pasta](label) for [ten minutes](length)
      - set a [5 minute](length) countdown named [green tea](label)
      - start a [laundry](label) countdown for [an hour](length)
      - countdown for [20 minutes](length)
      - start a new countdown
      - set a countdown for [half an hour](length) please
      - give me a [three minute](length) [egg](label) countdown
      - start a countdown for [45 seconds](length) and call it [plank](label)
      - could you run a quick countdown for [a minute](length)
      - create a countdown titled [Bread Proof](label)
  - like: {problem: remarks}
    typed: [level]
    aliases: [report a problem, open a ticket]
    examples:
      - open a ticket about [the broken printer on floor two](problem)
      - report that [my laptop won't start](problem)
      - file a [high](level) priority ticket saying [the VPN keeps dropping](problem)
      - I want to report [a leak in the kitchen](problem)
      - raise a ticket because [I can't log in and my password is locked](problem)
      - open an [urgent](level) ticket
      - I need to report an issue
      - log a ticket for [slow wifi](problem) with [low](level) priority
      - please create a ticket about [missing invoices](problem), thanks
      - can you open a support ticket for me
      - "new ticket: [screen flickers when docked](problem)"
  - like: {venue: venues}
    typed: [size, time]
    aliases: [reserve a court]
    examples:
      - reserve a court under the name [Hannah Cole](name)
      - book a court for [four](size) at [6pm](time) under [Diaz](name)
      - I'd like a court at [Riverside Club](venue) at [noon](time)
      - get us a court at [Elm Park](venue) for [2](size), my name is [Ivan](name)
      - reserve a court for [7pm](time)
      - book a tennis court for me and my friend
      - is there a court free at [The Dome](venue) later
      - reserve a court at [King's Sports Hall](venue) in the name of [Ito](name)
      - I want to play at [8](time) if possible
      - book a court at the usual place
  - like: {dish: things}
    aliases: [search recipes]
    examples:
      - find a recipe for [lentil soup](dish)
      - how do I make [mac and cheese](dish)
      - show me a [banana bread](dish) recipe
      - I want to cook [chicken curry](dish) tonight
      - search for [vegan pancakes](dish)
      - find me a good recipe
      - what should I cook
      - any recipes for [risotto](dish)?
      - look up how to bake [sourdough](dish) please
      - give me an easy recipe for [fish pie](dish)
      - I need a recipe for something quick
  - like: {text: remarks}
    aliases: [take a note]
    examples:
      - take a note [the spare key is under the mat](text)
      - note that [Ali owes me 20 dollars](text)
      - write down [gate code 4471](text)
      - make a note saying [order flowers, then call the florist](text)
      - "jot this down: [ideas for the garden](text)"
      - take a quick note for me
      - save a note that says [parked on level 3](text)
      - I want to write a note
      - add [try the new bakery](text) to my notes
      - please note down [the boiler was serviced in May](text)
  - typed: [amount]
    open: [recipient]
    aliases: [send a gift card]
    examples:
      - send a [$25](amount) gift card to [Noor](recipient)
      - give [Peter](recipient) a gift card for [50 dollars](amount)
      - buy a gift card for [Aunt May](recipient) with the message [get well soon](note)
      - I want to buy a gift card
      - gift [30](amount) to [Sofia Rossi](recipient) for [her birthday](note)
      - send a gift card to a friend
      - I'd like to purchase a gift card for [$10](amount)
      - get [Eli](recipient) a voucher saying [well done on the exam](note)
      - send [Grace](recipient) [$40](amount) as a gift card please
      - how do I go about sending a gift card
