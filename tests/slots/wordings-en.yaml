# Model-written. Each skill must find exactly the marked values of its `cases`, from its few
# examples. "slot> text" is the answer to that slot's question.
entities:
  town: {values: [Paris, Berlin, Rome, New York], open: true}
  doctor: {values: [Dr Smith, Dr Jones], open: true}
  size: {values: [small, medium, large]}
  topping: {values: [mushroom, olive, ham, pineapple]}
  acct: {values: [checking, savings]}
  shop: {values: [Tesco, Walmart, Costco], open: true}
  contact: {values: [Anna, Ben, Mom]}
  room: {values: {kitchen: [], living room: [lounge], bedroom: []}}
  ticket: {pattern: 'INC-[0-9]{5}'}
  phone: {pattern: '[0-9]{10}'}
  lang: {values: [French, German, Spanish, English]}
  drink: {values: [Latte, Espresso, Flat White]}
  station: {values: [Leeds, York, Reading, Bath], open: true}

skills:
  hotel:
    aliases: [book a hotel]
    examples:
      - "book a hotel in [Paris](city) from [March 3](check_in) to [March 6](check_out)"
      - "I need a room in [Rome](city) for [two](guests) people"
      - "find me a hotel in [Berlin](city) for [3](nights) nights"
      - "reserve a room for [tomorrow](check_in)"
      - "I need somewhere to stay"
    slots:
      city: {type: town}
      check_in: {type: date}
      check_out: {type: date}
      guests: {type: integer}
      nights: {type: integer}
    metadata:
      cases:
        - "I'd like a hotel in [Lisbon](city) for [4](guests) people for [2](nights) nights"
        - "a room for [5](nights) nights in [San Sebastian](city)"
        - "book a hotel in [porto](city)"
        - "hotel in [Rome](city) checking in [May 1](check_in) and checking out [May 4](check_out)"
        - "book a hotel in [Paris](city) between [June 2](check_in) and [June 9](check_out)"
        - "I need a room until [Friday](check_out)"
        - "book a hotel in advance"
        - "find me a hotel with a pool"
        - "I need a room in the city centre"
        - "find me a cheap hotel in [Berlin](city) please"
        - "can you reserve a double room for [3](guests) guests"
        - "city> [Lisbon](city)"
        - "city> it's in [San Sebastian](city), thanks"
        - "city> [porto](city) please"
        - "city> I'd like to stay in [new delhi](city)"
        - "city> I don't know"
        - "city> I don't want downtown"
        - "city> [Portland, ME](city) would be great"
        - "city> [South Berlin](city)"
        - "book a hotel in [new berlin](city)"
        - "book a hotel in rainy [Berlin](city)"
        - "city> what else do you offer"
        - "city> hmm let me think"
        - "city> how about [Vienna](city)?"
        - "city> [Berlni](city)"
        - "check_out> [Friday](check_out)"
        - "check_out> on [Friday](check_out)"
        - "nights> for [3](nights)"
        - "nights> [3](guests) people"
  taxi:
    aliases: [call a taxi]
    examples:
      - "get me a taxi from [the airport](pickup) to [Main Street](dropoff)"
      - "I need a cab to [the train station](dropoff)"
      - "book a taxi at [5pm](time)"
      - "pick me up at [12 Oak Road](pickup)"
      - "order a ride"
    slots:
      pickup: {}
      dropoff: {}
      time: {type: time}
    metadata:
      cases:
        - "get me a taxi to [the museum](dropoff)"
        - "I need a cab from [Union Square](pickup) to [the Hilton](dropoff) at [6pm](time)"
        - "taxi to [45 Elm Street](dropoff) from [the office](pickup)"
        - "I need to get a taxi"
        - "pickup> at [5 Oak Road](pickup) at [6pm](time)"
        - "can you order a cab for me please"
        - "book a ride to [Heathrow](dropoff) please"
        - "I want to book a taxi for [7am](time)"
        - "pickup> [the airport](pickup)"
        - "dropoff> to [the museum](dropoff)"
        - "pickup> from [Union Square](pickup) to [Soho](dropoff)"
  remind:
    aliases: [set a reminder]
    examples:
      - "remind me to [buy milk](text) [tomorrow at 9am](when)"
      - "remind me to [call the bank](text)"
      - "set a reminder for [Friday at noon](when) to [pay rent](text)"
      - "[tonight at 8pm](when) remind me to [walk the dog](text)"
      - "create a reminder"
    slots:
      text: {}
      when: {type: datetime}
    metadata:
      cases:
        - "remind me [not to eat before the test](text)"
        - "remind me to [renew the permit for me](text)"
        - "remind me to [call mom](text) [tomorrow at 5](when)"
        - "[tomorrow at 5](when) remind me to [call mom](text)"
        - "remind me [tomorrow at 5pm](when) to [lock the door and call mom](text)"
        - "remind me to [lock the door and call mom](text)"
        - "please remind me to [buy 2 apples](text) at [6pm](when)"
        - "can you remind me to [go to the gym](text) [in an hour](when)?"
        - "remind me about [the team lunch](text) on [Friday at 1pm](when)"
        - "remind me to [prepare tomorrow's talk](text) at [9pm](when)"
        - "remind me to [play some music](text)"
        - "remind me to [cancel my booking](text)"
        - "remind me at [9am](when)"
        - "I want to set a reminder"
        - "I need you to set up a reminder for me"
        - "remind me to [take out the trash](text), thanks"
        - "remind me to [call Bob](text) at [4](when)"
        - "remind me to [turn the heating on](text)"
        - "remind me to [set a timer](text)"
        - "text> [buy milk to make a cake](text)"
        - "text> [call Bob about the Q1 report](text)"
        - "text> remind me to [water the plants](text)"
        - "text> [Pick up Sam](text)."
        - "text> to [water the plants](text)"
        - "when> [tomorrow at 5pm](when) would be great"
  play:
    aliases: [play music]
    examples:
      - "play [Yesterday](song)"
      - "play [Hey Jude](song) by [the Beatles](artist)"
      - "put on something by [Adele](artist)"
      - "I want to hear [Imagine](song)"
      - "play some music"
    slots:
      song: {}
      artist: {}
    metadata:
      cases:
        - "play [let it be](song)"
        - "play it for me"
        - "play [blue moon](song) for me"
        - "play [Bohemian Rhapsody](song)"
        - "play [Hello](song) by [Lionel Richie](artist)"
        - "play something by [queen](artist)"
        - "play a song"
        - "play some relaxing music"
        - "can you play me a tune please"
        - "play \"[Stop and Stare](song)\""
        - "I'd like to listen to [Wonderwall](song)"
        - "song> [Let It Be](song)"
        - "song> [let it be](song)"
        - "song> [I Will Always Love You](song)"
  pizza:
    examples:
      - "order a [large](size) pizza with [ham](toppings) and [olives](toppings)"
      - "I want [2](count) [small](size) pizzas"
      - "get me a pizza"
    slots:
      size: {type: size}
      toppings: {type: topping, multiple: true}
      count: {type: integer}
    metadata:
      cases:
        - "[three](count) [medium](size) pizzas with [mushrooms](toppings), [ham](toppings) and [pinapple](toppings)"
        - "a [large](size) one with [olives](toppings)"
  move:
    examples:
      - "move [$50](amount) from [checking](source) to [savings](target)"
      - "put [100](amount) into [savings](target)"
      - "transfer money"
    slots:
      amount: {type: money}
      source: {type: acct}
      target: {type: acct}
    metadata:
      cases:
        - "move [20](amount) to [checking](target) from [savings](source)"
        - "take [$5](amount) out of my [savings](source)"
        - "[savings](source) to [checking](target), [40](amount)"
        - "transfer [75](amount)"
  bare:
    aliases: [book a flight]
    slots:
      origin: {type: town}
      destination: {type: town}
      date: {type: date}
    metadata:
      cases:
        - "fly to see my parents"
        - "fly to [Rome](destination) from [Paris](origin)"
        - "book a flight from [Oslo](origin) to [Santa Fe](destination) [tomorrow](date)"
        - "I want to book a flight"
        - "book a flight to [Lima](destination)"
        - "origin> I'm going to [Reno](destination) and leaving from [LA](origin)"
  shop:
    aliases: [shopping list]
    examples:
      - "add [milk](item) to my shopping list"
      - "put [eggs](item) on the shopping list"
      - "we need [bread](item)"
      - "add [orange juice](item) to the list"
    slots:
      item: {multiple: true}
    metadata:
      cases:
        - "add [peanut butter](item) to my shopping list"
        - "add [apples](item), [pears](item) and [toilet paper](item) to the shopping list"
        - "can you put [batteries](item) on my list please"
        - "add something to my shopping list"
        - "we need [coffee](item) and [tea](item)"
        - "add to my shopping list"
        - "add [rice](item)"
        - "item> [rice](item), [beans](item) and [hot sauce](item), please"
        - "item> ..."
  search:
    aliases: [search the library]
    examples:
      - "find the book [Dune](title)"
      - "do you have [Moby Dick](title)"
      - "search for books about [gardening](subject)"
      - "look for a book"
    slots:
      title: {}
      subject: {}
    metadata:
      cases:
        - "do you have [War and Peace](title)?"
        - "find the book [the old man and the sea](title)"
        - "any books about [ancient Rome](subject)"
        - "I'm looking for a book on [chess](subject)"
        - "find me a good book"
        - "search for a book called [Emma](title)"
  appt:
    examples:
      - "book an appointment with [Dr Smith](doctor)"
      - "I need to see [Dr Jones](doctor) on [Monday](date)"
      - "make an appointment for [back pain](reason)"
      - "I need a doctor"
    slots:
      doctor: {type: doctor}
      date: {type: date}
      reason: {}
      name: {}
    metadata:
      cases:
        - "book an appointment with [Dr. Patel](doctor) on [Friday](date)"
        - "I need to see a doctor [tomorrow](date)"
        - "make an appointment for [a sore throat](reason)"
        - "make an appointment for [Tuesday](date)"
        - "I need to see someone soon"
        - "make an appointment for me"
        - "name> my name is [Ada Lovelace](name)"
        - "name> it's [john smith](name)"
        - "name> [Will Young](name)"
        - "name> I'm [May](name)"
  msg:
    aliases: [send a message]
    examples:
      - "text [Anna](to) that [I am running late](body)"
      - "send [Ben](to) a message saying [see you at six](body)"
      - "tell [Mom](to) [dinner is ready](body)"
      - "message [Anna](to)"
      - "I want to text someone"
    slots:
      to: {type: contact}
      body: {}
    metadata:
      cases:
        - "tell [Mom](to) that [Anna and Ben are coming](body)"
        - "let [Ben](to) know [I got it](body)"
        - "text [Anna](to) to [bring the keys](body)"
        - "send [Ben](to) a message that says [no onions](body)"
        - "message [Ben](to) saying [don't knock and don't call](body)"
        - "text [Ben](to) when you can"
        - "send [Ben](to) a message for me"
        - "text [Ben](to) that [I can't come and I'm sorry](body)"
        - "tell [Anna](to) [I love her](body)"
        - "send a message to [Mom](to) saying [call Ben at 5](body)"
        - "text [Ben](to) [please freeze my card](body)"
        - "can you message [Ben](to) for me"
        - "send a text to [Anna](to) please"
        - "text [Anna](to) that [it is ok](body)"
        - "text [Ben](to) \"[never mind](body)\""
        - "body> [I'm on my way, see you soon](body)"
        - "body> [Thanks for everything](body)"
        - "body> [it's raining](body)"
        - "body> [please call me back](body)"
        - "body> [I don't know where the keys are](body)"
        - "body> [About to leave](body)"
        - "body> [are you coming?](body)"
  translate:
    examples:
      - "translate [good morning](phrase) into [French](target)"
      - "how do you say [thank you](phrase) in [German](target)"
      - "translate [cat](phrase) from [English](source) to [Spanish](target)"
      - "I need a translation"
    slots:
      phrase: {}
      source: {type: lang}
      target: {type: lang}
    metadata:
      cases:
        - "translate [where is the station](phrase) into [German](target)"
        - "how do you say [good night](phrase) in [Spanish](target)?"
        - "translate [dog](phrase) to [French](target)"
        - "translate from [German](source) to [English](target)"
        - "translate something into [French](target)"
        - "how do I say [I am hungry](phrase) in [French](target)"
  event:
    aliases: [add an event]
    examples:
      - "add [dentist](title) to my calendar on [Monday](date)"
      - "schedule [team lunch](title) for [Friday](date) at [1pm](time)"
      - "create an event called [Book club](title)"
      - "put something in my calendar [tomorrow](date)"
    slots:
      title: {}
      date: {type: date}
      time: {type: time}
    metadata:
      cases:
        - "add [yoga class](title) to my calendar for [Tuesday](date)"
        - "schedule [lunch with Tom](title) [tomorrow](date) at [noon](time)"
        - "create an event called [Mum's birthday](title) on [May 3](date)"
        - "schedule an event for [Friday](date)"
        - "add a new event to my calendar"
        - "title> [lunch with Tom](title)"
        - "title> [Dinner at Anna's place](title)"
        - "title> [weekly planning meeting](title)"
        - "title> call it [team sync](title)"
        - "title> [pick up the kids](title)"
        - "title> [Q3 review](title)"
        - "title> [1:1 with my manager](title)"
  inc:
    examples:
      - "status of ticket [INC-12345](id)"
      - "call me on [5551234567](phone) about ticket [INC-00001](id)"
    slots:
      id: {type: ticket}
      phone: {type: phone}
    metadata:
      cases:
        - "what about [inc-55555](id)"
        - "ticket INC-123456"
        - "phone> it's [555 123 4567](phone)"
        - "phone> [555-123-4567](phone)"
        - "id> [INC 12345](id)"
  coffee:
    examples:
      - "[two](n) [Latte](drink) please"
      - "I'd like an [Espresso](drink) for [Sam](name)"
      - "order a coffee"
    slots:
      n: {type: integer}
      drink: {type: drink}
      name: {}
      decaf: {type: boolean}
    metadata:
      cases:
        - "[3](n) [lattes](drink) for [Priya](name)"
        - "[two](n) [flat whites](drink), [no](decaf) decaf"
        - "I'd like a [Latte](drink) for here"
        - "an [Espresso](drink) for takeaway"
        - "name> [Priya](name)"
        - "name> it's for [priya](name)"
        - "name> [Mary-Jane O'Neil](name)"
        - "name> [josé garcía](name)"
        - "name> [Hope](name)"
        - "name> [mark](name)"
  table:
    examples:
      - "book a table for [4](size) at [7pm](time)"
      - "table for [two](size) [tomorrow](date)"
      - "reserve a table at [8:30 pm](time) under [Lee](name)"
    slots:
      size: {type: integer}
      time: {type: time}
      date: {type: date}
      name: {}
    metadata:
      cases:
        - "book a table at [7](time) for [5](size)"
        - "size> 2 adults and 2 kids"
        - "table for [6](size) at [8](time)"
        - "book a table at [7](time) for [3](size) under [Nakamura](name)"
        - "a table for [five](size) on [March 3](date)"
        - "book a table for [7pm](time)"
        - "time> [7](time)"
        - "size> we are [4](size)"
  stay:
    slots:
      a: {type: station, ask_text: ['Where are you leaving from?']}
      b: {type: station, ask_text: ['Where are you going to?']}
      n: {type: integer, ask_text: ['How many adults?']}
      m: {type: integer, ask_text: ['How many children?']}
    metadata:
      cases:
        - "to [York](b) from [Leeds](a), [2](m) children and [1](n) adult"
        - "from [Hull](a) to [Bath](b)"
  note:
    aliases: [leave feedback]
    examples:
      - "leave feedback that [the app is slow](comment)"
      - "I want to complain about [the late delivery](comment)"
      - "give feedback"
      - "I have some feedback"
    slots:
      comment: {}
    metadata:
      cases:
        - "leave feedback that [checkout does not work on my phone](comment)"
        - "I'd like to complain about [rude staff](comment)"
        - "I want to leave some feedback"
        - "can I give you feedback about something"
        - "I want to make a complaint"
  exp:
    examples:
      - "log [$12](amount) for [lunch](what)"
      - "I spent [40 dollars](amount) on [petrol](what) [yesterday](date)"
      - "add an expense of [9](amount) at [Tesco](shop)"
      - "record an expense"
    slots:
      amount: {type: money}
      what: {}
      date: {type: date}
      shop: {type: shop}
    metadata:
      cases:
        - "log [$8](amount) for [coffee](what)"
        - "I spent [15](amount) on [a haircut](what) [today](date)"
        - "log [30 dollars](amount) for [groceries](what) at [Aldi](shop)"
        - "add an expense for [yesterday](date)"
        - "I want to log an expense"
