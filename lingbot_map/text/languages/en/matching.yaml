# A request with a phrase from one side does not run a skill that only ever has the other side.
# Endings do not count, and $ is the end of the text.
opposites:
  - [[turn on, switch on, power on, back on, on $, on please, on in, on for, on at, enable, activate],
     [off, disable, deactivate, shut down]]
  - [[open, reopen], [close, shut]]
  - [[lock], [unlock]]
  - [[freeze], [unfreeze]]
  - [[block], [unblock]]
  - [[mute], [unmute]]
  - [[arm], [disarm]]
  - [[subscribe], [unsubscribe]]
  - [[install, reinstall], [uninstall]]
  - [[connect, pair], [disconnect, unpair]]
  - [[increase, raise, louder, brighter, brighten, warmer, higher, faster, turn up, volume up, it up],
     [decrease, reduce, lower, quieter, softer, dimmer, dim, cooler, slower, turn down, volume down, it down]]
  - [[add, create], [remove, delete, erase]]
  - [[start, resume, unpause, continue], [stop, pause, halt]]
  - [[log in, login, sign in, log me in, sign me in], [log out, logout, sign out, log me out, sign me out]]
  - [[check in, clock in, opt in], [check out, clock out, opt out]]
  - [[accept, approve], [reject, deny]]
  - [[buy], [sell]]
  - [[deposit], [withdraw]]
  - [[upgrade], [downgrade]]
  - [[upload], [download]]
  - [[next song, next track, next page, next episode], [previous]]
# These hold one of those phrases without its meaning.
not_opposites: [close to, close by, day off, time off, pay off, call off, drop off, going on, bus stop]

# Like the courtesies and fillers, these can stand around an alias and add nothing to it.
padding: [my, the, me, wait, hold on, hang on, one sec, by the way, first, quickly, look at]

# Signs that a clause asks for something, or reports a need.
asking: '\?|^(\w+ )?(what|whats|when|where|wheres|which|who|why|how|hows|is|are|am|do|does|did|can|could|will|would|should|may|have|has|any)\b|\b(please|pls|plz|can you|could you|help|tell me|show me|give me|let me|lets|id like|(i|we) (\w+ )?(want|wanna|need|would like|have to|must|wish)|looking for|how (to|do|can|much|many))\b'
# Signs that it asks what state something is in, and for no change.
checking: '^(is|are|was|were)\b(?! (it possible|there an?y? way|you able))|^(did|have|has) (i|we|the|my|anyone|someone)\b|^(which|what|how many) (\w+ ){1,3}(is|are)\b|\b(whether|(check|see|know|tell me) if)\b'
# Signs that it only tells of someone else, of the past, or of an opinion.
telling: '^(my|our|his|her|their) (\w+ ){1,2}(says?|said|thinks?|thought|loves?|hates?|likes?|works?|used to|told|always|never|once|is an?|was an?)\b|^(he|she|they|people|everyone|everybody|nobody|some people)\b|\b(used to|years ago|as a (kid|child)|i (really |just |once |absolutely )?(love|loved|hate|hated|enjoy|enjoyed|dreamt|dreamed|read|watched|heard))\b|\b(is|are|was|were|has been|such an?|what an?) (so |really |very |pretty |quite |always |just |a |an )*(great|nice|lovely|awful|terrible|boring|fun|funny|beautiful|amazing|overrated|wonderful|weird|ugly|important|depressing|interesting|joke)\b'

# Model-written messages that ask nothing of any bot in particular. They stand for "none of these
# skills". One that is close to a map's own texts is left out for that map.
background: [
  ok, hmm, lol, "yes", "no", what, really, whatever, nice, wow, oh well, i see, test, asdf, "123",
  one, this, the other thing, something else, not sure, maybe later, just looking, wait a second,
  hello, thanks a lot, goodbye, good night, how are you doing, who are you, are you a real person,
  what is your favourite colour, do you ever get tired, you are not very clever, i am bored,
  i feel a bit sad today, that makes no sense, tell me something funny, do you like me,
  can you help me, i have a question, i need something, i want to know more, can you do that,
  please do it, show me, tell me about it, how does it work, what about it, i have a problem,
  why is the sea salty, how far away is the moon, who painted the ceiling of that chapel,
  what is the capital of peru, when did the roman empire fall, how many legs does a spider have,
  what do pandas eat, how do volcanoes form, who won the match last night,
  what is the tallest building in the world, how old is the universe, explain photosynthesis to me,
  what is the best way to learn the violin, how do i get a stain out of a shirt,
  how long do tortoises live, where do penguins come from, is coffee bad for the heart,
  which laptop is best for students, how can i grow tomatoes on a balcony,
  what are the rules of cricket, who is the richest man alive, how do i fix a leaking tap,
  can dogs eat grapes, give me a name for my goldfish, write a poem about autumn,
  draw a picture of a horse, solve this riddle for me, find me a good lawyer,
  teach me how to juggle, i want to adopt a rabbit, i need a new pair of boots,
  help me with my chemistry homework, get me a ladder, make me a sandwich, paint the fence green,
  check my horoscope, show me pictures of castles, open the pod bay, set the table for dinner,
  look up the history of jazz, how much does an elephant weigh, are there any aliens,
  what time does the zoo close, where is the nearest volcano, should i dye my hair,
  my sister is getting married in june, my neighbour has three cats, my boss is always late,
  my grandmother used to tell me about that, my friend says it is overrated,
  my brother works in that business, my teacher thinks i am hopeless at it,
  our kids love that sort of thing, she told me a long story about it, he never listens to anyone,
  they were talking about it on the radio, people complain about everything these days,
  everyone in my family hates it, i read an article about that yesterday,
  i saw a documentary about it once, i had a strange dream last night,
  i used to do that when i was young, i already took care of it last week, i did that yesterday,
  we had a lovely time at the weekend, it was much better in the old days,
  that was a great movie, this is really nice, that is such a funny word, what a beautiful day,
  the view from here is wonderful, the food at that place was terrible, it has been a long week,
  life is full of surprises, that sounds expensive, the new one looks ugly, i love this song,
  i hate mondays, i think it is an interesting idea, it is an important part of life,
  the cat is asleep on the sofa, there is a bird outside my window, i am on my way home,
  please, how much, how many, what is it, what should i do, i just had lunch,
  purple monkey dishwasher, the quick brown fox, banana,
]
