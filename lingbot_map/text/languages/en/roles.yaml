# The words around slot values. Words of one kind stand in for each other, so an example with
# "from" also teaches "out of". A phrase belongs to the first kind that lists it.
kinds:
  # These end in "to" or "for", and point nowhere.
  change: [
    change to, change it to, change that to, change this to, changed to, switch to, switch it to,
    switch that to, make it, make that, update it to, update that to, correct it to,
    correct that to, instead, instead of, rather, i meant, i mean, actually, how about, what about,
  ]
  source: [
    from, out of, leaving, leave, leaves, departing, depart, departs, departure, starting, start,
    starts, beginning, begins, originating, origin, since, check in, checking in, check-in, pick up,
    pickup, pick-up, pick me up, setting off, setting out, outbound, between,
  ]
  target: [
    to, into, onto, toward, towards, until, till, til, through, thru, leaving for, leave for,
    departing for, depart for, bound for, headed for, heading for, arriving, arrive, arrives,
    arrival, landing, destination, visiting, visit, reach, ending, end, ends, returning, return,
    coming back, come back, back on, check out, checking out, check-out, checkout, drop off,
    dropoff, drop-off, drop me, drop me off,
  ]
  naming: [called, named, titled, entitled, labeled, labelled, known as, name, title, call it]
  topic: [
    about, regarding, concerning, re, related to, relating to, with regard to, in regard to,
    to discuss, to talk about, to go over, on the subject of, on the topic of, subject,
  ]
  saying: [
    saying, that says, which says, says, say, to say, reading, that reads, that, because, due to,
  ]
  place: [in, at, near, around, inside, within, close to, next to, outside, over in]
  preposition: [
    "on", for, of, by, with, without, as, after, before, during, over, under, per, via, than,
    using, across, along, behind, against, among,
  ]
  determiner: [the, a, an, this, these, those, some, any, another, every, each, all, both, other]
  possessive: [my, our, your, his, her, their, its]
  pronoun: [
    i, me, we, us, you, u, he, him, she, it, they, them, i'm, im, i'd, i'll, i've, we're, we'd,
    we'll, we've, you're, it'll, myself, mine, there, here, one, ones, someone, somebody, everyone,
  ]
  auxiliary: [
    is, are, am, was, were, be, been, being, "'s", do, does, did, have, has, had, will, would, can,
    could, shall, should, may, might, must, gonna, let, lets, whats, thats,
  ]
  conjunction: [and, or, "&", plus, as well as, and also]
  linker: [then, and then, but, so, if, while, also, too, though, however, otherwise, as well]
  question: [what, which, who, whom, whose, where, when, why, how, whether, how much, how many]
  negation: [
    "no", not, don't, dont, doesn't, didn't, isn't, aren't, can't, cant, won't, never, nope,
    none, neither, nor,
  ]
  courtesy: [
    please, pls, plz, kindly, thanks, thank you, thx, hi, hello, hey, ok, okay, "yes", yeah, yep,
    sure, well, oh, um, uh, hmm, er, sorry, just, maybe, perhaps, probably, preferably, really,
    right now, now, asap, again, quickly, possible, alright, cheers, definitely, only, very,
  ]
  wish: [
    want, wants, wanna, wanted, need, needs, like, love, prefer, wish, hope, hoping, think,
    thinking, guess, plan, planning, trying, try, looking, interested, going, help, forget,
  ]
  particle: [up, down, "off", out, away, back]
  # Words that stand where a value would, and name none.
  generic: [
    something, anything, everything, nothing, whatever, somewhere, anywhere, everywhere, wherever,
    anyone, anybody, stuff, thing, things, general, random, else, usual, same, more, different,
    area, town, place, location, current, local, nearby, few, bit, little, lot, couple, kind, sort,
    type, style,
    music, song, songs, tune, tunes, track, tracks, movie, movies, film, films, video, item, items,
  ]
  praise: [
    good, great, fine, nice, best, perfect, wonderful, ideal, lovely, better, cheap, cheapest,
    new, next, last, latest, favorite, favourite, quick, easy, fun, relaxing, cool, awesome,
  ]
  verb: [
    add, book, bring, buy, call, cancel, change, check, choose, create, delete, eat, find, fly, get,
    give, go, hear, know, listen, look, make, move, open, order, pay, pick, play, put, read,
    remember, remind, remove, reserve, run, save, schedule, search, see, send, set, show, sound,
    sounds, stay, take, tell, text, transfer, travel, turn, use, watch, work, works, write,
    flying, traveling, travelling, heading, headed, staying, watching, located, live,
  ]
  time: [
    today, tomorrow, tonight, yesterday, morning, afternoon, evening, night, noon, midnight,
    weekend, later, soon, second, seconds, minute, minutes, hour, hours, day, days, week, weeks,
    month, months, year, years, monday, tuesday, wednesday, thursday, friday, saturday, sunday,
    january, february, march, april, june, july, august, september, october, november, december,
    jan, feb, mar, apr, jun, jul, aug, sep, sept, oct, nov, dec, pm, a.m., p.m., o'clock,
    spring, summer, autumn, fall, winter, sunrise, sunset, dawn, dusk, breakfast, lunch, dinner,
    christmas, easter, from now,
  ]
  number: [
    zero, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen,
    fifteen, sixteen, seventeen, eighteen, nineteen, twenty, thirty, forty, fifty, sixty, seventy,
    eighty, ninety, hundred, thousand, half, quarter, first, third, fourth, fifth, sixth, seventh,
    eighth, ninth, tenth,
  ]

# A cue reaches its value across these: "leaving on the 3rd", "the destination is Denver".
glue: [the, a, an, my, our, your, "on", at, in, is, "'s", will, would, should, be, ":", "=", "#"]

# Words right after a value that give its direction.
source_after: [departure, onwards, onward]
target_after: [bound, arrival]

# Parts of slot names that tell the slot's role before any example does.
slot_names:
  source: [
    origin, from, source, src, departure, depart, leaving, start, begin, pickup, checkin, in,
    outbound, sender, old,
  ]
  target: [
    destination, dest, dst, to, target, arrival, arrive, end, return, dropoff, checkout, out,
    recipient, receiver, payee, until, new,
  ]
  naming: [name, title, label]
  place: [city, town, location, place, address, area, region, country, venue]
  topic: [topic, subject]
  saying: [message, text, body, note, reason, comment]

# An answer wraps its value in these. They come off even a message that will be sent word for word.
text_before: [
  it should say, it says, just say, saying, tell them, tell him, tell her, the message is,
  um, uh, hmm, er,
]
text_after: [", please", ", thanks", ", thank you"]
# These come off any other text as well.
answer_before: [
  it's, it is, its, that's, that is, that would be, that'd be, it would be, it'd be, it will be,
  it'll be, it should be, make it, let's say, lets say, let's do, let's go with, go with,
  i'll go with, i'll take, how about, what about, my name is, my name's, the name is, name is,
  name's, it's called, it is called, call it, name it, under the name, it's about, it is about,
  it's for, about, regarding, i said, please, ok, okay, sure, yeah, oh, maybe, probably, just,
]
answer_after: [
  please, pls, plz, thanks, thank you, thx, i think, i guess, i suppose, if possible, if you can,
  would be great, would be good, would be fine, would be nice, would be best, would be perfect,
  sounds good, sounds great, sounds fine, will do, works for me, will you, would you,
]
# These come off a name too, but may belong to a message or a note.
name_before: [this is, i am, i'm, im, call me, under, use]
name_after: [is fine, is good, is great, is ok, is okay, works, it is, for me, then]
# These come off the end of a request's name or query.
request_after: [for me, for us, instead]
# These lead into a value and never begin one: "let Tom know I'm late".
links: [know]
# Words of the kind `saying` that may as well explain the request.
causes: [because, due]
# Before a listed name, these make it another one.
name_prefixes: [north, south, east, west, new, upper, lower, port, fort, lake, mount, saint, san]
# Small words inside names: Isle of Man, Rio de Janeiro.
name_links: [of, the, de, del, la, le, da, di, du, van, von, al, el, upon, "&", "-", "'s", "'"]
# Between a label and its value: the password is X.
copulas: [is, was]
# A full stop after one of these ends no sentence.
abbreviations: [mr, mrs, ms, dr, st, jr, sr, mt, ft, prof, vs, vol]
# An answer that gives no value.
no_answer: [
  don't know, dont know, do not know, dunno, idk, no idea, not sure, no clue, don't care,
  doesn't matter, don't remember, can't remember, i forgot, haven't decided, not yet, hold on,
  hang on, wait, one moment, one sec, let me think, let me see, let me check, up to you, you choose,
  you pick, huh, pardon,
]

# What every value of a type becomes for the matcher.
typical:
  integer: "5"
  number: "5"
  percent: 20%
  money: $20
  date: tomorrow
  time: 5pm
  datetime: tomorrow
  date_range: next week
  duration: 5 minutes

# Parts of the names of string slots that hold a name, not a sentence.
name_slots: [
  name, title, label, city, town, country, state, location, place, address, street, station,
  airport, venue, hotel, restaurant, cuisine, dish, genre, category,
  artist, singer, author, director, directed, actor, song, album, playlist, movie, film, book,
  person, contact, recipient, payee, doctor, guest, customer, company, brand, product, color, colour,
]

# Names of one family are likely to fill the same slot, so one example speaks for all of them.
families:
  city: [
    amsterdam, athens, atlanta, auckland, austin, baltimore, bangalore, bangkok, barcelona,
    beijing, berlin, bogota, boston, brisbane, brussels, budapest, buenos aires, cairo, calgary,
    cape town, charlotte, chicago, cleveland, copenhagen, dallas, delhi, denver, detroit, dubai,
    dublin, edinburgh, florence, frankfurt, geneva, hamburg, helsinki, hong kong, honolulu,
    houston, istanbul, jakarta, johannesburg, kuala lumpur, kyoto, lagos, las vegas, lisbon,
    london, los angeles, madrid, manchester, manila, melbourne, memphis, mexico city, miami, milan,
    minneapolis, montreal, moscow, mumbai, munich, nairobi, nashville, new delhi, new orleans,
    new york city, orlando, osaka, oslo, ottawa, paris, philadelphia, phoenix, pittsburgh,
    portland, prague, rome, sacramento, salt lake city, san antonio, san diego, san francisco,
    san jose, santiago, sao paulo, seattle, seoul, shanghai, stockholm, sydney, taipei, tampa,
    tokyo, toronto, vancouver, venice, vienna, warsaw, zurich,
  ]
  country: [
    afghanistan, albania, algeria, andorra, angola, antigua and barbuda, argentina, armenia, aruba,
    australia, austria, azerbaijan, bahamas, bahrain, bangladesh, barbados, belarus, belgium,
    belize, benin, bermuda, bhutan, bolivia, bosnia and herzegovina, botswana, brazil, britain,
    brunei, bulgaria, burkina faso, burundi, cambodia, cameroon, canada, cape verde,
    cayman islands, central african republic, chad, chile, china, colombia, comoros, congo,
    costa rica, cote d'ivoire, croatia, cuba, curacao, cyprus, czech republic, czechia, denmark,
    djibouti, dominica, dominican republic, east timor, ecuador, egypt, el salvador, england,
    equatorial guinea, eritrea, estonia, eswatini, ethiopia, faroe islands, fiji, finland, france,
    french polynesia, gabon, gambia, germany, ghana, gibraltar, greece, greenland, grenada,
    guadeloupe, guatemala, guinea, guinea-bissau, guyana, haiti, honduras, hungary, iceland, india,
    indonesia, iran, iraq, ireland, isle of man, israel, italy, ivory coast, jamaica, japan, jordan,
    kazakhstan, kenya, kiribati, korea, kosovo, kuwait, kyrgyzstan, laos, latvia, lebanon, lesotho,
    liberia, libya, liechtenstein, lithuania, luxembourg, madagascar, malawi, malaysia, maldives,
    mali, malta, marshall islands, martinique, mauritania, mauritius, mexico, micronesia, moldova,
    monaco, mongolia, montenegro, morocco, mozambique, myanmar, namibia, nauru, nepal, netherlands,
    new caledonia, new zealand, nicaragua, niger, nigeria, north korea, north macedonia, norway,
    oman, pakistan, palau, palestine, panama, papua new guinea, paraguay, peru, philippines, poland,
    portugal, qatar, romania, russia, rwanda, saint kitts and nevis, saint lucia,
    saint vincent and the grenadines, samoa, san marino, sao tome and principe, saudi arabia,
    scotland, senegal, serbia, seychelles, sierra leone, singapore, slovakia, slovenia,
    solomon islands, somalia, south africa, south korea, south sudan, spain, sri lanka, sudan,
    suriname, sweden, switzerland, syria, tajikistan, tanzania, thailand, togo, tonga,
    trinidad and tobago, tunisia, turkey, turkmenistan, tuvalu, uganda, uk, ukraine,
    united arab emirates, united kingdom, united states, uruguay, usa, uzbekistan, vanuatu,
    vatican, venezuela, vietnam, wales, yemen, zambia, zimbabwe,
  ]
  region: [
    alabama, alaska, arizona, arkansas, california, colorado, connecticut, delaware,
    district of columbia, florida, georgia, guam, hawaii, idaho, illinois, indiana, iowa, kansas,
    kentucky, louisiana, maine, maryland, massachusetts, michigan, minnesota, mississippi, missouri,
    montana, nebraska, nevada, new hampshire, new jersey, new mexico, new york, north carolina,
    north dakota, ohio, oklahoma, oregon, pennsylvania, puerto rico, rhode island, south carolina,
    south dakota, tennessee, texas, utah, vermont, virginia, washington, west virginia, wisconsin,
    wyoming, alberta, british columbia, manitoba, nova scotia, ontario, quebec, saskatchewan,
    new south wales, queensland, tasmania,
  ]
  nationality: [
    african, american, arabic, asian, australian, brazilian, british, cajun, canadian, cantonese,
    caribbean, chinese, creole, cuban, czech, danish, dutch, egyptian, english, ethiopian, european,
    filipino, finnish, french, german, greek, hawaiian, hebrew, hindi, hungarian, indian,
    indonesian, irish, italian, jamaican, japanese, korean, latin, lebanese, malaysian, mandarin,
    mediterranean, mexican, middle eastern, moroccan, norwegian, persian, peruvian, polish,
    portuguese, russian, scottish, spanish, swedish, swiss, thai, turkish, vietnamese,
  ]
  colour: [
    beige, black, blue, brown, cyan, gold, gray, green, grey, orange, pink, purple, red, silver,
    violet, white, yellow,
  ]
  weather: [
    blizzard, cloud, clouds, cloudy, drizzle, fog, foggy, hail, humid, humidity, mist, overcast,
    rain, rainfall, raining, rainy, sleet, snow, snowfall, snowing, snowstorm, snowy, storm, stormy,
    sun, sunny, thunder, thunderstorm, wind, windy,
  ]
  warmth: [
    chillier, chilly, cold, colder, cooler, freezing, hot, hotter, mild, temperate, warm, warmer,
  ]
  decade: [twenties, thirties, forties, fifties, sixties, seventies, eighties, nineties]
  relative: [
    aunt, boyfriend, brother, child, children, colleague, cousin, dad, daughter, father, friend,
    friends, girlfriend, grandfather, grandma, grandmother, grandpa, husband, kids, mom, mother, mum,
    nephew, niece, parents, sister, son, uncle, wife,
  ]
  venue: [
    airport, bakery, bank, bar, bistro, cafe, cafeteria, cinema, cinemas, clinic, diner, gym,
    hospital, hotel, library, mall, museum, pharmacy, pizzeria, pub, restaurant, school, shop,
    stadium, station, store, supermarket, tavern, theater, theaters, theatre, theatres,
  ]

# Everyday words that the kinds leave out. An unlisted proper name is not made of these.
everyday: [
  able, above, abroad, access, account, action, activity, address, adult, advance, advice, afford,
  ahead, air, allow, almost, alone, already, always, amount, answer, anymore, anyway, app, apply,
  appointment, arrange, article, ask, attend, available, average, avoid, awhile, baby, bad, bag,
  balance, base, basic, beach, bed, begin, below, big, bike, bill, birthday, board, boat, body,
  booking, boss, bottom, box, break, brief, budget, building, bulk, bus, business, busy, cab,
  capital, car, card, care, case, cash, catch, cause, celsius, center, centre, certain, chance,
  charge, chat, child, choice, city, class, clean, clear, client, close, closest, coach, coast,
  cold, come, comfort, common, company, compare, complete, conference, confirm, connect, contact,
  continue, copy, corner, correct, cost, country, countryside, course, cover, credit, customer,
  daily, danger, dark, date, deal, decide, degree, delay, deliver, delivery, demand, desk, detail,
  direct, direction, distance, doctor, dollar, door, double, downtown, drink, drive, driver, early,
  economy, edit, effect, either, email, emergency, empty, enjoy, enough, enter, entire, estimate,
  euro, even, event, ever, exact, exactly, exam, example, exchange, expect, expensive, explain,
  extra, fact, fahrenheit, fair, family, far, fare, fast, fastest, fee, feel, field, figure, file,
  fill, final, finish, fit, fix, flight, floor, follow, food, foot, forecast, form, forward, free,
  fresh, friend, front, full, future, game, garden, gift, group, guest, hand, happen, happy, hard,
  head, health, heavy, high, hill, history, hold, holiday, home, hometown, house, huge, hurry,
  idea, important, include, indoors, info, information, interview, island, issue, job, join,
  journey, keep, kid, lake, large, late, lately, learn, least, left, less, level, life, light,
  limit, line, link, list, load, long, low, luck, luggage, lunch, machine, mail, main, manage,
  manager, many, market, match, matter, meal, mean, meet, meeting, member, menu, message, method,
  middle, mile, mind, mode, moment, money, morning, most, mountain, much, nearest, neighborhood,
  neighbourhood, news, normal, note, notice, number, offer, office, often, old, online, option,
  outdoors, overseas, own, page, pair, park, part, particular, party, pass, passenger, past,
  payment, peace, people, percent, period, person, personal, phone, picture, piece, plane, point,
  pool, position, practice, present, price, print, private, problem, process, product, program,
  progress, project, proper, public, purpose, question, quiet, rail, range, rate, ready, real,
  reason, receive, recent, recently, recommend, record, refund, region, regular, relax, rent,
  repeat, reply, report, request, reservation, rest, result, review, ride, right, river, road,
  room, round, route, rush, safe, safety, sale, sea, season, seat, secret, select, sell, service,
  session, several, share, shopping, short, side, sign, simple, single, site, situation, size,
  sleep, slow, small, space, speak, special, speed, spend, spot, standard, status, step, still,
  stock, stop, store, street, student, study, style, suburb, suggest, summary, sunshine, support,
  suppose, system, table, talk, task, taxi, team, temperature, term, test, theory, ticket, time,
  together, top, total, touch, tour, traffic, train, trip, trouble, truth, type, understand, unit,
  update, urgent, usually, vacation, value, view, village, visit, voice, wait, walk, wall, water,
  way, weather, wedding, whole, window, word, world, worry, wrong, yet, young,
  # Opposites tell requests apart, so the matcher must see them even where an entity lists them.
  increase, decrease, raise, lower, reduce, extend, shorten, brighten, dim, louder, quieter, higher,
  faster, slower, upgrade, downgrade, enable, disable, activate, deactivate, pause, resume, lock,
  unlock, locked, unlocked, closed, mute, unmute, freeze, unfreeze, block, unblock, subscribe,
  unsubscribe, deposit, withdraw, accept, approve, reject, decline,
]
