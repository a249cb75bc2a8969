# How English gives numbers, amounts, dates and times. Figures and signs are here too, and serve
# every language. slots/types/grammar.py explains the notation of the rules, and
# slots/types/lexing.py makes the kinds that they start from, such as NUMERAL and HOUR.

numerals:
  cardinals: >
    zero=0 nought=0 one=1 two=2 three=3 four=4 five=5 six=6 seven=7 eight=8 nine=9 ten=10 eleven=11
    twelve=12 thirteen=13 fourteen=14 fifteen=15 sixteen=16 seventeen=17 eighteen=18 nineteen=19
    twenty=20 thirty=30 forty=40 fourty=40 fifty=50 sixty=60 seventy=70 eighty=80 ninety=90
    hundred=100 thousand=1000 million=1000000 billion=1000000000 trillion=1000000000000
  ordinals: >
    first=1 second=2 third=3 fourth=4 fifth=5 sixth=6 seventh=7 eighth=8 ninth=9 tenth=10
    eleventh=11 twelfth=12 thirteenth=13 fourteenth=14 fifteenth=15 sixteenth=16 seventeenth=17
    eighteenth=18 nineteenth=19 twentieth=20 thirtieth=30 fortieth=40 fiftieth=50 sixtieth=60
    seventieth=70 eightieth=80 ninetieth=90 hundredth=100 thousandth=1000
  joiners: and
  articles: a
  point: point
  fractions: half halves thirds quarter quarters
  zeros: oh o

words:
  # What a number measures. These may touch it: 5kg.
  units: >
    % ° percent pct degree degrees deg c f kg kgs kilo kilos kilogram kilograms g gram grams mg lb
    lbs pound pounds oz ounce ounces ton tons km kms kilometer kilometers kilometre kilometres mi
    mile miles m meter meters metre metres cm mm ft foot feet inch inches l ml liter liters litre
    litres gal gallon gallons mph kph kmh kb mb gb tb w kw kwh v hz db kcal cal calories px pc pcs
    x s sec secs second seconds min mins minute minutes h hr hrs hour hours d day days wk wks week
    weeks mo mos month months y yr yrs year years dollar dollars buck bucks euro euros cent cents
    usd eur gbp cny rmb jpy cad aud hkd inr chf yuan yen
  # "A" before one of these is a full 1, and "half a" is 0.5.
  weights: kilo kilogram kg gram pound lb ounce ton liter litre gallon pint cup mile kilometer
  # What else a number counts or names. Any plural counts too.
  counted: >
    people person ppl pax guest adult child children kid men women night star room bedroom seat
    ticket item piece cup tsp tbsp floor street avenue ave road main place grade time more
    hundred thousand million billion dozen k per full done empty one option row century birthday
    anniversary edition episode season chapter page attempt try level amendment hole
  # Words of grammar, before which a number stands by itself.
  followers: >
    please pls plz thanks thank thx then instead rather not and or but so if is was will would
    should works sounds suits seems looks to till until til through for from on in at by with into
    onto ok okay maybe actually too again sharp ish exactly i i'm i'll i'd we we'll it it's that
    that's this next today tomorrow tonight now only total each back because since when as yes no
    monday tuesday wednesday thursday friday saturday sunday every over
    toward towards via using off out up
    could can might must about around after before here there you he she they we're
    either though anyway yeah like best fine good great perfect possible unless while
  # Before "tonight", these count people. An underscore joins two words.
  head_counts: are re of for_1 for_2 for_3 for_4 for_one for_two for_three for_four
  # These bring in a clock time.
  at: at @ around
  determiners: a an the this that my your his her our their another any which
  # Letters that may touch the front or the back of a figure without making it a code.
  prefixes: >
    usd eur gbp cny rmb jpy cad aud hkd inr chf rs x at jan feb mar apr may jun jul aug sep sept
    oct nov dec january february march april june july august september october november december
    utc gmt
  suffixes: >
    st nd rd th am pm a p k b bn t z ish ppl pax people oclock noon jan feb mar apr may jun jul aug
    sep sept oct nov dec
  # Left out of a value's span.
  roles: to through - at @ around about by from between for on before after till until
  # A day after one of these, or before a mark, dates what is spoken of.
  topics: for about of
  topic_marks: "'s"
  # What a message that is only a value may hold besides.
  padding: >
    please pls thanks thank you ok okay um uh oh well just maybe about around make it it's its is
    say let's lets do in on at for the i mean meant said no sorry actually instead then how what and

booleans:
  "yes": ["yes", "true", y, yeah, yep, sure, i think so, "on", i do, i am, i have, we do, it is, i would, i did]
  "no": ["false", n, nope, "off", none, i am not, i'm not, i haven't, it isn't, i didn't]
  # Answers whatever follows them.
  firm: ["yes", yeah, yep, yup, sure, absolutely, definitely, of course, certainly, nope, nah]
  # After one of the others, these make the clause a request.
  request: [to know, to see, to check, to book, to send, to change]
  wanted: [
    with, include, including, add it, want it, need it, take it, want one, need one, i do want,
    i do need, enable, enabled,
  ]
  unwanted: [
    without, "no", skip, exclude, excluding, don't, do not, don't want, do not want, don't need,
    do not need, don't want it, don't need it, no need, i don't, i do not, we don't, won't need,
    leave it out, leave it off, disable, disabled, rather not,
  ]
  negator: [
    not, don't, do not, never, i don't, i do not, we don't, definitely not, absolutely not,
    of course not, certainly not,
  ]
  unsure: [
    not sure, don't know, do not know, i don't know, i do not know, no idea, no clue, maybe,
    don't care, i don't care, don't mind, i don't mind, with or without, yes or no, yes and no,
    don't understand, i don't understand, i'm not sure, i am not sure, i don't remember,
  ]
  question: [what, how, why, which, do i, should i, is it, does it]
  # Read past, so that an answer may follow them.
  neutral: [oh, right now, um, uh, hmm, well, actually, i think, i guess, i said, i mean, that's a, make it]

shown:
  "yes": "yes"
  "no": "no"
  amount: ",f"
  cents: ",.2f"
  currencies: {USD: "${}", EUR: "€{}", GBP: "£{}", CNY: "¥{}", INR: "₹{}"}
  gap: " "
  days: ["{} day", "{} days"]
  hours: ["{} hour", "{} hours"]
  minutes: ["{} minute", "{} minutes"]
  seconds: ["{} second", "{} seconds"]
  near_days: {-1: yesterday, 0: today, 1: tomorrow}
  months: [
    January, February, March, April, May, June, July, August, September, October, November,
    December,
  ]
  weekdays: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
  date: "{weekday}, {month} {day}"
  short_date: "{month} {day}"
  with_year: "{0}, {1}"
  range: "{} to {}"
  day_parts: {0: am, 12: pm}
  midnight_hour: 12
  times:
    0: "{hour} {part}"
    minute: "{hour}:{minute:02} {part}"
    second: "{hour}:{minute:02}:{second:02} {part}"
  datetime: "{} at {}"

rules:
  # Numbers
  SCALE: |
    hundred => times=100
    thousand|grand => times=1000
    lakh|lakhs => times=100000
    million|mil|mn => times=1000000
    crore|crores => times=10000000
    billion|bn|b => times=1000000000
    trillion => times=1000000000000
    dozen|dozens => times=12
  DENOMINATOR: |
    half|halves => over=2
    third|thirds => over=3
    quarter|quarters|fourth|fourths => over=4
    fifth|fifths => over=5
    sixth|sixths => over=6
    seventh|sevenths => over=7
    eighth|eighths => over=8
    ninth|ninths => over=9
    tenth|tenths => over=10
    hundredths => over=100
    twelfths => over=12
    sixteenths => over=16
    twentieths => over=20
    thousandths => over=1000
  FRACTION: |
    SMALL [-] DENOMINATOR
    a half => number=0.5
    a quarter => number=0.25
    FIGURE (/|⁄) FIGURE:over
    a DENOMINATOR ?last => number=1
  # A number of several words, which needs no context.
  COMPOUND: |
    NUMERAL SCALE
    NUMERAL SCALE and FRACTION:plus
    a SCALE and FRACTION:plus => number=1
    NUMERAL [-] (and|&) [-] FRACTION:plus [SCALE]
    NUMERAL [-] and [-] (a - half|half) [SCALE] => plus=0.5
    FIGURE FRACTION:plus
    FRACTION
    FRACTION [of] a SCALE
    a dozen => number=12
    half [a] SCALE => number=0.5
    [a] couple [of] SCALE => number=2
    MODEST k => times=1000
  AMOUNT: |
    NUMERAL|COMPOUND
  NEGATIVE: |
    (MINUS|minus|negative) AMOUNT => negative=1
    AMOUNT [degrees] below zero => negative=1
  NUMBER: |
    AMOUNT|NEGATIVE
  PLAIN_NUMBER: |
    FIGURE|SPELLED|COMPOUND|NEGATIVE
  QUANTITY: |
    PLAIN_NUMBER
    a couple [of]|a pair of|couple of => number=2
    a single|(just|only) the one => number=1
    a|an ?weighed => number=1
    half [of] (a|an) ?weighed => number=0.5
    [a] quarter of (a|an) ?weighed => number=0.25
    (a|an|one) (kilo|pound|ton|liter|litre|gallon|pint|cup|mile) and FRACTION:plus => number=1
    (me|myself) (and|plus) NUMERAL (friends|others|colleagues|mates|other people) => plus=1
    a|an|once ?short => number=1 weak=1
    (just|only) (me|myself) => number=1 weak=1
    both|twice|couple|a pair => number=2 weak=1
    none ?whole => number=0 weak=1
    half ?whole => number=0.5 weak=1
    dozen => number=12
    ORDINAL => weak=1
    the ORDINAL ?whole => weak=1
  BARE: |
    PLAIN_NUMBER ?bare
  MEASURE: |
    (table|party|room|reservation|seats|tickets|group|family) (for|of) NUMERAL ?bare
    (ratio|score|scale|rating) [of|is|was] NUMERAL (/|-) NUMERAL
    (number|no .|#|room|gate|seat|floor|level|page|channel|line|flight|size|age|aged) NUMERAL
    NUMERAL (to|or|-) NUMERAL ?counting
    NUMERAL [-] (year|years|month|months) [-] old
    (we are|we're) NUMERAL ?bare

  PERCENT: |
    NUMBER (%|percent|per [-] cent|pct|percents|percentage|percentage points)
    half|halfway ?bare => number=50 weak=1
    FRACTION ?bare => times=100
    half [of] a percent => number=0.5
    NUMBER ‰ => times=0.1

  # Money
  CURRENCY_SIGN: |
    $|us $|usd => currency=USD
    €|eur => currency=EUR
    £|gbp => currency=GBP
    ¥|cny|rmb => currency=CNY
    jpy|jp ¥ => currency=JPY
    ₹|inr|rs [.] => currency=INR
    ₩|krw => currency=KRW
    c $|ca $|cad => currency=CAD
    au $|aud => currency=AUD
    hk $|hkd => currency=HKD
    nt $|twd => currency=TWD
    nz $|nzd => currency=NZD
    s $|sgd => currency=SGD
    chf => currency=CHF
    mxn => currency=MXN
  CURRENCY: |
    CURRENCY_SIGN
    [us|u . s .|american] (dollar|dollars)|buck|bucks => currency=USD
    euro|euros => currency=EUR
    [british] (pound|pounds) [sterling]|quid => currency=GBP
    [chinese] yuan|renminbi|kuai => currency=CNY
    [japanese] yen => currency=JPY
    [indian] (rupee|rupees) => currency=INR
    korean won => currency=KRW
    canadian [dollar|dollars] => currency=CAD
    (australian|aussie) (dollar|dollars) => currency=AUD
    (hong kong|hk) (dollar|dollars) => currency=HKD
    new zealand (dollar|dollars) => currency=NZD
    singapore (dollar|dollars) => currency=SGD
    [swiss] (franc|francs) => currency=CHF
    [mexican] (peso|pesos) => currency=MXN
  CENTS: |
    NUMERAL:cents (cent|cents|pence|p|¢)
  MONEY: |
    CURRENCY_SIGN NUMBER [dollars|bucks]
    CURRENCY_SIGN NUMERAL m => times=1000000
    (MINUS|minus) CURRENCY_SIGN AMOUNT => negative=1
    $ NUMBER CURRENCY
    NUMBER [-] CURRENCY
    NUMBER CURRENCY [and] CENTS
    NUMBER CURRENCY TWO_DIGITS:cents ?bare
    NUMBER CURRENCY and a half => plus=0.5
    a (dollar|buck) [[and] CENTS] => number=1 currency=USD
    a (dollar|buck) TWO_DIGITS:cents ?bare => number=1 currency=USD
    a (dollar|buck) and a half => number=1.5 currency=USD
    half a (dollar|buck) => number=0.5 currency=USD
    a euro => number=1 currency=EUR
    a (pound|quid) ?bare => number=1 currency=GBP
    [a] couple [of] CURRENCY => number=2
    NUMERAL:cents (cent|cents|¢) => currency=USD
    NUMERAL:cents (pence|p) => currency=GBP
    NUMERAL grand => times=1000
    a grand ?bare => number=1000
    a fiver => number=5
    a tenner => number=10
    TWO_DIGITS:cents c ?bare => currency=USD weak=1

  # Lengths of time
  UNIT: |
    second|seconds|sec|secs => unit=seconds
    minute|minutes|min|mins => unit=minutes
    hour|hours|hr|hrs => unit=hours
    day|days|night|nights => unit=days
    week|weeks|wk|wks => unit=weeks
    fortnight|fortnights => unit=weeks times=2
    month|months|mo|mos => unit=months
    year|years|yr|yrs => unit=years
    decade|decades => unit=years times=10
    (business|working|work) (day|days)|workday|workdays|weekdays => unit=workdays
    millisecond|milliseconds|ms => unit=seconds times=0.001
  UNIT_LETTER: |
    s => unit=seconds
    m => unit=minutes
    h => unit=hours
    d => unit=days
    w => unit=weeks
  ONE_LENGTH: |
    AMOUNT [-|more|full|whole|extra|calendar|consecutive|straight|additional] UNIT
    FIGURE UNIT_LETTER
    AMOUNT UNIT and FRACTION:plus
    (a|an|another) [full|whole|extra] UNIT ?unrated => number=1
    (a|an) UNIT and FRACTION:plus => number=1
    AMOUNT UNIT and half => plus=0.5
    (a|an) UNIT and half => number=1 plus=0.5
    hour and FRACTION:plus => number=1 unit=hours
    (all|[the] (whole|entire)) (day|night) => number=1 unit=days
    (all|[the] (whole|entire)) week => number=1 unit=weeks
    (all|[the] (whole|entire)) month => number=1 unit=months
    (all|[the] (whole|entire)) year => number=1 unit=years
    [a] half [-] [a|an|of an|of a] UNIT => number=0.5
    quarter [of] [an] hour => number=15 unit=minutes
    FRACTION [of] (a|an) UNIT
    [a] couple [of|more] UNIT => number=2
  LENGTH: |
    ONE_LENGTH
    ONE_LENGTH [,] [and] LENGTH
    AMOUNT:hours (h|hr|hrs|hour|hours) [and] TWO_DIGITS:minutes ?bare
    an hour [and] TWO_DIGITS:minutes ?bare => hours=1
    AMOUNT:minutes (m|min|mins|minute|minutes) TWO_DIGITS:seconds ?bare
  DURATION: |
    LENGTH
    [in] UNIT ?whole => weak=1
    STOPWATCH => weak=1

  # Days
  MONTH: |
    january|jan [.] => month=1
    february|feb [.]|febuary => month=2
    march|mar [.] => month=3
    april|apr [.] => month=4
    may => month=5
    june|jun [.] => month=6
    july|jul [.] => month=7
    august|aug [.] => month=8
    september|sep [.]|sept [.] => month=9
    october|oct [.] => month=10
    november|nov [.] => month=11
    december|dec [.] => month=12
  WEEKDAY: |
    monday|mondays|monday's|mon => weekday=1
    tuesday|tuesdays|tuesday's|tue|tues => weekday=2
    wednesday|wednesdays|wednesday's|weds|wensday|wednsday => weekday=3
    thursday|thursdays|thursday's|thu|thur|thurs => weekday=4
    friday|fridays|friday's|fri => weekday=5
    saturday|saturdays|saturday's => weekday=6
    sunday|sundays|sunday's => weekday=7
  ANY_WEEKDAY: |
    WEEKDAY
    wed => weekday=3
    sat => weekday=6
    sun => weekday=7
  WEEK: |
    (this|the current|current) (week|week's) => week_shift=0
    ([the] next|the following|following|[the|this] (coming|upcoming)) (week|week's) => week_shift=1
    (last|[the] previous) (week|week's) => week_shift=-1
    [the] week after next => week_shift=2
    [the] week before last => week_shift=-2
  NEAR_MONTH: |
    (this|the current|current) (month|month's) => month_shift=0
    ([the] next|the following|following|[the|this] (coming|upcoming)) (month|month's) => month_shift=1
    (last|[the] previous) (month|month's) => month_shift=-1
    [the] month after next => month_shift=2
    [the] month before last => month_shift=-2
  NEAR_YEAR: |
    (this|the current|current) (year|year's) => year_shift=0
    ([the] next|the following|[the] coming) (year|year's) => year_shift=1
    (last|[the] previous) (year|year's) => year_shift=-1
    [the] year before last => year_shift=-2
  SPOKEN_YEAR: |
    nineteen [-] (TWO_DIGITS|(oh|o) SMALL) => plus=1900
    twenty [-] (TWO_DIGITS|(oh|o) SMALL) => plus=2000
  ANY_YEAR: |
    YEAR ?free
    NEAR_YEAR
    ' SHORT_YEAR
    SPOKEN_YEAR:year
  ANY_MONTH: |
    MONTH [[,|of] ANY_YEAR]
    NEAR_MONTH
    next MONTH => seek=ahead
    last MONTH => seek=back
    this MONTH
  DATE_NUMBER: |
    NTH_DAY|DAY_NUMBER
  MONTH_DAY: |
    MONTH [the|-|/] DATE_NUMBER ?uncounted
    MONTH [the] NTH_DAY
    [the] DATE_NUMBER [of|day of|-|/] MONTH
    christmas|xmas|christmas day => month=12 day=25
    (christmas|xmas) eve => month=12 day=24
    boxing day => month=12 day=26
    new (year's|years|year) eve|nye => month=12 day=31
    new (year's|years) [day]|new year day => month=1 day=1
    (valentine's|valentines) [day] => month=2 day=14
    (st [.]|saint) (patrick's|patricks) day => month=3 day=17
    april (fools [']|fool's) [day] => month=4 day=1
    independence day => month=7 day=4
    halloween => month=10 day=31
    thanksgiving [day] => month=11 weekday=4 nth=4
    black friday => month=11 weekday=4 nth=4 add_days=1
    (mother's|mothers) day => month=5 weekday=7 nth=2
    (father's|fathers) day => month=6 weekday=7 nth=3
    memorial day => month=5 weekday=1 nth=-1
    labor day => month=9 weekday=1 nth=1
    veterans day => month=11 day=11
    juneteenth => month=6 day=19
    (mlk|martin luther king) day => month=1 weekday=1 nth=3
    (presidents [']|president's) day => month=2 weekday=1 nth=3
    columbus day => month=10 weekday=1 nth=2
    cyber monday => month=11 weekday=4 nth=4 add_days=4
  SEPARATOR: |
    /|-|\
  SLASHED_DAY: |
    MONTH_NUMBER / DAY_NUMBER => either_order=1
    DAY_NUMBER / MONTH_NUMBER => either_order=1
  DASHED_DAY: |
    MONTH_NUMBER SEPARATOR DAY_NUMBER => either_order=1
    DAY_NUMBER SEPARATOR MONTH_NUMBER => either_order=1
  CALENDAR_DAY: |
    MONTH_DAY [[,|of|-|/|in] ANY_YEAR]
    DAY_NUMBER (-|/) MONTH (-|/) SHORT_YEAR
    MONTH (-|/) DAY_NUMBER (-|/) SHORT_YEAR
    YEAR [,|-|/] MONTH [-|/] DATE_NUMBER
    NEAR_YEAR [,|on] MONTH_DAY
    DIGITAL_DAY
    SLASHED_DAY ?free
    [the] NTH_DAY [day] [of|in] NEAR_MONTH
    [the] DAY_NUMBER of NEAR_MONTH
    [the] NTH_DAY [day] of the month
    NEAR_MONTH [on] [the] NTH_DAY
    [the] ORDINAL:nth WEEKDAY (of|in) ANY_MONTH
    [the] last WEEKDAY (of|in) ANY_MONTH => nth=-1
    [the] (end|last day) of ANY_MONTH => day=-1
    [the] (end|last day) of [the] month|month [-] end => day=-1 month_shift=0
    [the] (end|last day) of [the|this] year => day=31 month=12 year_shift=0
    [the] (start|beginning|first day) of ANY_MONTH => day=1
    YEAR SEPARATOR MONTH_NUMBER SEPARATOR DAY_NUMBER
    DASHED_DAY (SEPARATOR|,) YEAR ?free
    (MONTH_NUMBER DAY_NUMBER|DAY_NUMBER MONTH_NUMBER) YEAR ?bare => either_order=1
    YEAR [,] [the] DATE_NUMBER [of] MONTH
    DATE_NUMBER MONTH LATE_YEAR ?bare
    NEAR_MONTH DAY_NUMBER ?bare
    next MONTH_DAY => seek=ahead
    last MONTH_DAY => seek=back
    this MONTH_DAY
  NEAR_DAY: |
    today|today's|todays|tdy|later today|earlier today => day_shift=0
    tomorrow|tomorrow's|tomorrows|tmr|tmrw|tmw|tomorow|tommorow|tommorrow|tomoz|2 morrow => day_shift=1
    yesterday|yesterday's|yesterdays => day_shift=-1
    [the] day after (tomorrow|tmr|tmrw|tomorow|tommorow)|overmorrow => day_shift=2
    [the] day before yesterday => day_shift=-2
    the day (after|after that) ?last => day_shift=1
    the day before ?last => day_shift=-1
    [the] (next|following) day => day_shift=1
    [the] previous day => day_shift=-1
    tonight|tonight's|tonite|this night => day_shift=0 day_part=17
    this evening => day_shift=0 day_part=13
    this morning => day_shift=0 day_part=0
    this afternoon => day_shift=0 day_part=12
    last (night|night's|evening) => day_shift=-1 day_part=17
    the day after next => day_shift=2
    this day|the current day ?last => day_shift=0
  NAMED_DAY: |
    NEAR_DAY|WEEKDAY|CALENDAR_DAY
    NEAR_DAY:_ , CALENDAR_DAY
    [this|next] ANY_WEEKDAY [.] [,] CALENDAR_DAY
    CALENDAR_DAY [,] WEEKDAY
    ANY_WEEKDAY [,] [the] NTH_DAY ?free
    WEEKDAY the DAY_NUMBER ?bare
    WEEKDAY LATE_DAY ?bare
    this ANY_WEEKDAY
    [this|the] (coming|upcoming) ANY_WEEKDAY|this next ANY_WEEKDAY => seek=ahead
    [this|the] past ANY_WEEKDAY => seek=back
    (next|nxt|[the] following) ANY_WEEKDAY => week_shift=1
    (last|[the] previous) ANY_WEEKDAY => week_shift=-1
    [the] ANY_WEEKDAY after next => week_shift=2
    [the] ANY_WEEKDAY before last => week_shift=-2
    ANY_WEEKDAY [,|of|in] WEEK
    WEEK [,|-|on] ANY_WEEKDAY
    the NTH_DAY ?bare
    [the] NTH_DAY [,] WEEKDAY
    (this|the same|same) day [of] (NEAR_YEAR|NEAR_MONTH|WEEK) => day_shift=0
    NEAR_DAY (NEAR_YEAR|NEAR_MONTH)
    (NEAR_DAY|WEEKDAY) week ?last => add_days=7
    the LATE_NTH_DAY ?free
  OFFSET: |
    (in|after) [about|around|another|exactly|like] LENGTH:offset [time|' time|from now]
    LENGTH:offset (from now|later|hence)
    LENGTH:offset (ago|earlier|back|before now) => direction=-1
  DAY: |
    [on] NAMED_DAY
    on ANY_WEEKDAY
    on (NTH_DAY|DOTTED_DAY|DASHED_DAY) ?bare
    OFFSET
    ANY_WEEKDAY [,] OFFSET => week_shift=0 keep_weekday=1
    OFFSET [,] [on] WEEKDAY => week_shift=0 keep_weekday=1
    [in] LENGTH:offset (from|after) NAMED_DAY
    a week on WEEKDAY => add_days=7
    LENGTH:offset before NAMED_DAY => direction=-1
    the day after (WEEKDAY|CALENDAR_DAY) => add_days=1
    the day before (WEEKDAY|CALENDAR_DAY) => add_days=-1
    OFFSET [from] today
    (in SMALL:skip WEEKDAY|SMALL:skip WEEKDAY from now) => seek=ahead

  # Times of day. A part of the day is the first of the twelve hours in which it puts a time.
  PART: |
    [early|late] (morning|mornings|morn) => part=0
    [early|late] (afternoon|afternoons) => part=12
    [early|late] (evening|evenings) => part=13
    [late] (night|nite) => part=17
    lunchtime|lunch time => part=10
  HALF: |
    am|a . m [.]|a m => half=0
    pm|p . m [.]|p m => half=12
  ZONE: |
    utc|gmt|z => zone=0
    est|edt|et|eastern [standard|daylight] [time] => zone=America/New_York
    cdt|ct|central [standard|daylight] time => zone=America/Chicago
    mst|mdt|mountain [standard|daylight] time => zone=America/Denver
    pst|pdt|pt|pacific [standard|daylight] [time] => zone=America/Los_Angeles
    bst|(uk|london) time => zone=Europe/London
    cet|cest => zone=Europe/Paris
    jst|(tokyo|japan) time => zone=Asia/Tokyo
    (beijing|china) time => zone=Asia/Shanghai
    (utc|gmt) UTC_OFFSET:zone
  UTC_OFFSET: |
    + (HOUR|DIGITAL_CLOCK|PACKED_CLOCK)
    - (HOUR|DIGITAL_CLOCK|PACKED_CLOCK) => direction=-1
  MINUTES_OFF: |
    [a] quarter => minute=15
    MINUTE (minute|minutes|min|mins)
    five => minute=5
    ten => minute=10
    twenty => minute=20
    twenty [-] five => minute=25
    three quarters => minute=45
  NOON: |
    [HOUR:_] [o'clock] (noon|noonish|midday|mid [-] day) => hour=12 exact=1
    [HOUR:_] [o'clock] (midnight|mid [-] night) => hour=24
  # A time only with more to say so.
  LOOSE_CLOCK: |
    HOUR|PACKED_CLOCK|DOTTED_CLOCK
    HOUR [-] TWO_DIGITS:minute
    HOUR (oh|o|zero) MINUTE
    half HOUR => minute=30
  PLAIN_CLOCK: |
    DIGITAL_CLOCK|NOON
    HOUR (o'clock|oclock|o clock|o ("|') clock)
    half [-] past [-] (HOUR|NOON) => minute=30
    (MINUTES_OFF|MINUTE) past (HOUR|NOON)
    MINUTES_OFF after (HOUR|NOON) ?free
    MINUTES_OFF (to|till|til|before) (HOUR|NOON) ?free => before=1
    [a] quarter of HOUR ?free => minute=15 before=1
    LOOSE_CLOCK (sharp|[-] ish)
    HOUR : TWO_DIGITS:minute
  HALF_CLOCK: |
    PLAIN_CLOCK
    (PLAIN_CLOCK|LOOSE_CLOCK) HALF
    (DIGITAL_CLOCK|HOUR) a ?bare => half=0
    (DIGITAL_CLOCK|HOUR) p ?bare => half=12
  CLOCK: |
    HALF_CLOCK [ZONE]
    (HALF_CLOCK|LOOSE_CLOCK) (in [the]|of the|at) PART [ZONE]
    HALF_CLOCK PART
    DIGITAL_CLOCK noon => part=10
    [in the] PART [,] [AT] HALF_CLOCK
    [in the] PART [,] AT LOOSE_CLOCK ?free
    LOOSE_CLOCK ZONE
    PART LOOSE_CLOCK ?bare
    LENGTH:offset after CLOCK
    LENGTH:offset before CLOCK => direction=-1
  AT: |
    at [about|around|like|exactly]|@
  NEAR: |
    around|about|by|before|after|till|until|for|from
  AT_CLOCK: |
    [AT] CLOCK
    AT LOOSE_CLOCK ?free
    AT HOUR h [TWO_DIGITS:minute] => exact=1
    AT (PACKED_CLOCK|DIGITAL_CLOCK) (h|hrs|hours) => exact=1
  DAY_AND_PART: |
    DAY
    DAY [,] [in the|at] PART
    [the] PART (of|on) DAY
    [in the] PART NEAR_DAY
  MOMENT: |
    DAY_AND_PART|AT_CLOCK
    DAY_AND_PART [,|-] AT_CLOCK
    DAY_AND_PART [,] NEAR CLOCK
    DAY_AND_PART [,] [around|about|by] LOOSE_CLOCK ?bare
    ANY_WEEKDAY [,] AT_CLOCK
    AT_CLOCK [,] [on|for|of] DAY_AND_PART
    LOOSE_CLOCK DAY [in the] PART ?timely
    LOOSE_CLOCK tonight ?timely => day_shift=0 day_part=17
    LOOSE_CLOCK this evening ?timely => day_shift=0 day_part=13
    LOOSE_CLOCK this morning => day_shift=0 day_part=0
    LOOSE_CLOCK this afternoon => day_shift=0 day_part=12
    [ANY_WEEKDAY] MONTH_DAY DIGITAL_CLOCK YEAR => exact=1
    within LENGTH:offset => weak=1
    DIGITAL_DAY t DIGITAL_CLOCK [ZONE] => exact=1
    DIGITAL_DAY [t] DIGITAL_CLOCK + DIGITAL_CLOCK:zone => exact=1
    DIGITAL_DAY t DIGITAL_CLOCK UTC_OFFSET:zone => exact=1
    LOOSE_CLOCK ?bare => weak=1
    [in the|at] PART|HALF ?bare => weak=1
    [right] now|right away|immediately|asap|as soon as possible => now=1 weak=1
    NTH_DAY ?whole => weak=1
    ANY_WEEKDAY ?whole => weak=1
    [at] (this|[the] same) time [on] DAY|DAY [,] [at] (this|[the] same) time => now=1
    LATE_NTH_DAY ?bare => weak=1
  # Days that cannot be worked out here.
  UNKNOWN_DAY: |
    [WEEKDAY (before|after)] easter [WEEKDAY]|good friday|ash wednesday|passover|diwali|ramadan|eid
    (chinese|lunar) new year|(my|his|her) birthday|payday|in a few (days|weeks)|some (day|other day)
  # Beside one of these, a time is not simply the next such time.
  SOME_DAY: |
    WEEK|NEAR_MONTH|NEAR_YEAR|UNKNOWN_DAY|[in] MONTH|weekend
  BARE_DAY: |
    DAY_NUMBER|DOTTED_DAY|DASHED_DAY|PACKED_DAY ?whole
  RANGE_END: |
    THROUGH DAY_NUMBER ?bare
  # Phrases whose figures are no numbers of their own.
  NUMBERED: |
    CALENDAR_DAY|CLOCK|DIGITAL_CLOCK|MONTH YEAR
    [on] the NTH_DAY ?bare
    DAY_AND_PART [,] AT LOOSE_CLOCK ?free
    AT LOOSE_CLOCK [on] NAMED_DAY
    DAY DOTTED_CLOCK ?bare
  HINT: |
    wake|waking|wakeup|get up|get me up|breakfast|sunrise => hint=4
    lunch|brunch => hint=9
    dinner|supper|drinks|sunset|after work => hint=16
    bed|bedtime|go to sleep => hint=19

  # Ranges of days
  QUARTER: |
    q 1|[the] (first|1 st) quarter => month=1
    q 2|[the] (second|2 nd) quarter => month=4
    q 3|[the] (third|3 rd) quarter => month=7
    q 4|[the] (fourth|4 th) quarter => month=10
  STRETCH: |
    NAMED_DAY [PART:_]
    LENGTH:offset (from|after) NAMED_DAY
    WEEK => stretch=week
    the week of NAMED_DAY => stretch=week
    (this|the|this coming|the coming) weekend|weekend => stretch=week first=6
    next weekend => stretch=week first=6 week_shift=1
    (last|this past) weekend => stretch=week first=6 week_shift=-1
    [the month of] ANY_MONTH => stretch=month
    NEAR_YEAR|(the year|year) YEAR => stretch=year
    (this|the current) quarter => stretch=quarter
    next quarter => stretch=quarter month_shift=1
    (last|[the] previous) quarter => stretch=quarter month_shift=-1
    QUARTER [[of] ANY_YEAR] => stretch=quarter
    ANY_YEAR QUARTER => stretch=quarter
    [the] first half of ANY_YEAR => stretch=half month=1
    [the] second half of ANY_YEAR => stretch=half month=7
    [the] first half of the year => stretch=half month=1 year_shift=0
    [the] second half of the year => stretch=half month=7 year_shift=0
    [the] first week (of|in) ANY_MONTH => stretch=month last=7
    [the] first half of ANY_MONTH => stretch=month last=15
    [the] second half of ANY_MONTH => stretch=month first=16
  EDGE: |
    STRETCH|OFFSET
    ANY_WEEKDAY|[the] DATE_NUMBER
    now => day_shift=0
    YEAR => stretch=year
  THROUGH: |
    to|till|til|until|through|thru|up to|-|–|—|~
  PERIOD: |
    STRETCH:start
    OFFSET:start
    STRETCH:start THROUGH EDGE:end ?free
    EDGE:start THROUGH STRETCH:end
    [from] the NTH_START:start THROUGH EDGE:end ?free
    between EDGE:start and STRETCH:end
    between STRETCH:start and EDGE:end ?free
    MONTH_DAY:start THROUGH DATE_AND_YEAR:end
    since EDGE:start ?free => open=1 seek=past
    (until|till|through|ending [on]) STRETCH:end => only=end
    (starting|beginning) [on|from] STRETCH:start => only=start
    [the] (last|past|previous) LENGTH:length => direction=-1
    [the] (next|coming|following) LENGTH:length
    within [the next] LENGTH:length
    ([the|this] past|the last) WHOLE_UNIT:length => direction=-1
    LENGTH:length (starting [on|from]|beginning) NAMED_DAY:start
    NAMED_DAY:start for LENGTH:length
    TO_DATE:start => open=1
    [the] rest of REST:end
    (in|for|during|of) YEAR_ALONE:start
    YEAR_ALONE:start => weak=1
    DOTTED_DAY:start THROUGH DOTTED_DAY:end ?bare => weak=1
    NAMED_DAY:start (and|&) NAMED_DAY:end => two_days=1
  # These have no second end, or no clear one.
  OPEN_PERIOD: |
    (before|after|early|late|mid [-]) STRETCH
  NTH_START: |
    NTH_DAY
  DATE_AND_YEAR: |
    DATE_NUMBER [,] YEAR
  WHOLE_UNIT: |
    week => weeks=1
    fortnight => weeks=2
    month => months=1
    quarter => months=3
    year => years=1
  YEAR_ALONE: |
    YEAR ?bare => stretch=year
  TO_DATE: |
    year [-] to [-] date|ytd|so far this year|this year so far => stretch=year year_shift=0
    month [-] to [-] date|mtd|so far this month|this month so far => stretch=month month_shift=0
  REST: |
    (the|this) week => stretch=week week_shift=0
    (the|this) month => stretch=month month_shift=0
    (the|this) year => stretch=year year_shift=0

  # No values
  VAGUE: |
    SPELLED SPELLED [SPELLED]
    (a few|few|several|some|many) (SCALE|SPELLED) [UNIT|CURRENCY]
    SPELLED [-] (something|odd)
    NUMERAL (or|-) NUMERAL UNIT
    between NUMERAL and NUMERAL UNIT
    UNKNOWN_DAY
    [on] [the] ORDINAL WEEKDAY ?free
    [on] NAMED_DAY [,|of|in] (WEEK|NEAR_MONTH|NEAR_YEAR) ?last
    FIGURE (e|^) [+|-] FIGURE
    (a|an) UNIT or (two|three)
  IDIOM: |
    (which|this|that|the|any|some|every|each|another|other|either|neither|last|next) one ?free
    (first|second|third|new|old|big|small|right|wrong|same|cheap|cheaper|different|latest) one ?free
    one ?pronoun
    no [-] one
    one (of|another|moment|more thing|more time|more question|by one|on one|[-] way|[-] time|[-] off)
    (wait|just|hold on|hang on|give me|gimme|got|have) (a|one) (sec|second|moment)
    (wait|hold on|hang on|just) a minute|(hold on|hang on) one minute|one sec [please]
    a second (one|time|card|opinion|chance|ticket|account|thought|bag|room|look|person)
    a (lot|bit|little|few|while|moment)|at (once|first)|first of all|once (again|more)|high five
    [have a] (good|nice|great) (morning|afternoon|evening|night|day|weekend|one)
    (twice|once|times|per|what) (a|an) UNIT
    one day (i|i'll|we|we'll|you|maybe)|a day trip|a night (out|light|owl)
    (the|his|her|my|their|early|late|mid) (YEAR|TWO_DIGITS) ['] s
    the (first|second|third) ?bare
    the ORDINAL (in line|in a row|on the|of them|of these|of those)
    first (,|i|let|things|thing)|at one with
    may (i|we|you|be|have|not|need|want|as well)|(i|you|we|he|she|they) may
    (formula|capital|xbox|square|air force) one
    (saturday night (live|fever)|usa today|the today show|the tonight show)
    (have|got|ask) a (question|problem|look)
    24 / 7|50 / 50|9 [-] to [-] 5 job
    at one (of|time|point)
    may|march ?inner
    i am|am i
