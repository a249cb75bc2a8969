# How other projects name things. A word counts if it is a whole word of the name.
# Intents that only answer a question. These count as the first word.
answer_intents: [affirm, deny, inform, enter, provide, supply]
# These count as the whole name.
yes_intents: [affirm, affirmative, affirmation, "yes", agree, accept, confirm]
no_intents: [deny, denial, negative, "no", disagree, reject, decline]
out_of_scope: [out of scope, outofscope, oos, off topic, nlu fallback, fallback]

confirming: [confirm, confirmation, confirmed]
tidying: [clear, reset, restart]
stopping: [stop, cancel, quit, exit, abort, nevermind, never mind]
continuing: [continue, resume]
secret: [password, passwd, passphrase, secret, pin, cvv, cvc, otp, ssn, api key, access token]
date_range: [timeframe, time frame, period, date range]
date: [date, day, birthday, dob]
time: [time, hour, clock]

# Verbs in a tool's name.
destructive: [
  delete, remove, drop, destroy, erase, wipe, purge, truncate, clear, reset, revoke, cancel, kill,
  terminate, shutdown, overwrite, write, uninstall, unsubscribe, deactivate, disable, ban, rm, del,
  transfer, pay, refund, charge, withdraw, purchase, buy, sell, send, execute, exec, deploy, merge,
]
reading: [
  get, list, read, search, find, fetch, query, show, view, describe, check, lookup, look, count,
  calculate, convert, translate, browse, inspect,
]

# A question that opens with one of these asks for yes or no.
polar_opening: [do, does, did, is, are, was, would, will, shall, should, can, could, have, has, want]
# English texts are full of these, and a pattern for codes takes none of them.
common: [
  the, what, how, my, you, your, with, for, and, please, want, this, that, where, when, can, of, i,
  hello, thanks, is, to, it,
]
