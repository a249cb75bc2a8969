# Courtesies that can stand before or after a request without changing it.
polite_before: [
  please, pls, plz, kindly, hi, hello, hey, hi there, hey there, hello there, good morning,
  good afternoon, good evening, excuse me, sorry, ok, okay, so, well, now, just, um, uh, thanks,
  thank you, can you, could you, would you, will you, can u, could u, can i, could i, may i, can we,
  would you mind, i want to, i wanna, i need to, i would like to, i'd like to, i want, i need,
  i would like, i'd like, i want you to, i need you to, i'd like you to, help me, let's, let me,
  go ahead and, be so kind as to, if you could, i was wondering if you could, don't forget to,
  do not forget to, remember to, be sure to, make sure to, make sure you, also, actually, quickly,
  real quick, can you also, are you able to, is it possible to, i'm looking to, i'm trying to,
  i have to, i'd love to, we need to, we want to, we'd like to, next, first, first of all, finally,
  lastly, wouldn't mind, i wouldn't mind, do you mind, mind, only, but, right, alright, all right,
  do not fail to, don't fail to, don't neglect to, do not neglect to, don't hesitate to,
  do not hesitate to,
]
polite_after: [
  please, pls, plz, thanks, thank you, thx, ty, thanks a lot, thanks so much, thank you so much,
  thank you very much, many thanks, cheers, for me, for us, now, right now, right away, asap,
  if you can, if you could, if possible, if you don't mind, would you, will you, ok, okay,
  too, as well, instead, first, real quick, quickly,
]
# These soften a verb from inside a request: 查一下天气.
polite_inside: []

"yes": [
  "yes", "y", yeah, yea, yeh, yah, ya, yep, yup, yess, aye, yessir, ok, okay, okey, k, kk, okie,
  okey dokey, alright, all right, alrighty, sure, sure thing, for sure, of course, certainly,
  definitely, absolutely, indeed, exactly, precisely, totally, correct, right, "true", affirmative,
  agreed, agree, i agree, confirm, confirmed, i confirm, approve, approved, accept, i accept, fine,
  good, great, perfect, cool, excellent, lovely, awesome, sounds good, sounds great, sounds right,
  sounds fine, looks good, looks right, looks fine, all good, that works, works for me,
  that will do, that'll do, that's it, that's the one, spot on, you got it, you bet, by all means,
  why not, no problem, no doubt, no objection, gladly, please do, yes please, uh huh, uh-huh, mhm,
  mm-hmm, roger, roger that, 👍, 👌, ✅, please and thank you, nice, wonderful, brilliant,
  fantastic, super, splendid, grand, ideal, yes sir, yes ma'am, yeh yeh, yeppers, yas, yupp, ye,
  righto, right on, bingo, sure do, sure is, naturally, obviously, most definitely, hell yes,
  hell yeah, heck yes, 100%, no doubt about it, without a doubt, i'd love that, i would love that,
  i'd like that, i would like that, love to, i'd love to, happy to, count me in, i'm in,
  may as well, might as well, sounds like a plan, deal, it's a deal, good to go, lgtm, fine by me,
  suits me, checks out, that's correct, you're right, you are right, that is so, i think so,
  i believe so, no changes, no change, authorize, authorise, authorized, consent, granted,
]
# These approve a confirmation, but are no answer to a yes-or-no slot.
assent: [
  go ahead, go on, go for it, go, do it, do that, do so, just do it, let's do it, let's do this,
  let's go, proceed, continue, carry on, make it so, make it happen, that's what i want,
  that's what i meant, that's what i said, i do, i am, it is, i'm sure, go right ahead, fire away,
  ship it, send it off, get it done, get on with it, pull the trigger, knock yourself out,
  be my guest, let's roll, submit, submit it, carry it out, keep going, go through with it,
  put it through, green light, ready, i'm ready, i did, i'm certain, i'm positive, positive, please,
]
"no": [
  "no", "n", nope, nah, naw, nay, negative, not, never, no way, no thanks, no thank you, not really,
  not now, not yet, not today, not this time, not at all, not quite, not exactly, not that,
  not right, not correct, not ok, not okay, not good, not interested, not necessary, not needed,
  no need, no good, absolutely not, definitely not, certainly not, of course not, wrong, incorrect,
  "false", don't, do not, i don't, i do not, please don't, don't do it, don't do that,
  i'd rather not, i would rather not, rather not, better not, let's not, i don't think so,
  don't think so, i'm good, i'm fine, i'll pass, pass, decline, deny, reject, disagree, isn't,
  neither, none, none of them, none of those, none of these, neither of them, neither one, uh-uh,
  nuh-uh, 👎, ❌, noo, nooo, nop, nopes, nay nay, no sir, hell no, heck no, no chance, not a chance,
  by no means, not for me, not for now, not right now, not at the moment, not this one,
  not that one, not what i meant, not what i want, not what i wanted, not what i said,
  not what i asked, we're good, we are good, we're fine, all set, i'm all set, we're all set,
  i'm ok, i'm okay, i'm alright, hard pass, i'll skip it, i'd prefer not, prefer not,
  i'd better not, afraid not, i'm afraid not, i think not, i guess not, no can do, no go,
  don't need it, don't want it, won't be necessary, not required, unnecessary, hold off, wrong one,
  neither of those, neither of these, none of the above, something else,
]
unsure: [
  not sure, unsure, i'm not sure, i am not sure, not certain, not so sure, not really sure,
  not quite sure, don't know, do not know, i don't know, i do not know, dunno, idk, no idea,
  no clue, i have no idea, maybe, perhaps, possibly, probably, i guess, i suppose, it depends,
  depends, can't remember, don't remember, i don't remember, i forgot, i forget, can't decide,
  can't say, hard to say, haven't decided, undecided, let me think, let me see, let me check,
  i'll think, think about it, give me a second, give me a sec, give me a minute, give me a moment,
  one second, one sec, one moment, one minute, just a second, just a sec, just a moment,
  just a minute, pardon, come again, say again, what do you mean, huh, who knows, good question,
  a sec, a second, a moment, a minute, a min, two secs, bear with me, brb, let me look, let me ask,
  let me find it, lemme think, lemme see, lemme check, still thinking, thinking, beats me,
  search me, not a clue, no earthly idea, couldn't say, couldn't tell you, can't recall,
  don't recall, can't tell, not too sure, not entirely sure, not totally sure, uncertain,
  on the fence, torn, might be, could be, possibly not, we'll see, i'd have to check,
  i need to check, i need to think, i'm confused, i don't understand, i don't get it, say what,
  what was that, repeat that, can you repeat,
]
# Of all the above, only these say enough to be a free-text answer.
opinion: [
  good, great, fine, perfect, excellent, lovely, awesome, cool, nice, wonderful, brilliant,
  fantastic, super, splendid, all good, not good, no good, none, wrong, anything, any,
]
# Leaves an optional slot empty.
skip: [
  skip, skip it, skip that, any, anything, whatever, whichever, either, doesn't matter,
  does not matter, don't care, i don't care, i don't mind, no preference, up to you, leave it blank,
  leave it empty, default,
]
# A whole message of these drops what is pending.
cancel: [
  cancel, cancel it, cancel that, cancel this, cancel everything, cancel all, stop, stop it,
  stop that, abort, quit, exit, call it off, drop it, leave it, let it go, start over, start again,
  enough, that's enough, not anymore, not any more, maybe later, another time, some other time,
  i'm done, get me out of here, abandon, abandon it, bail, bail out, back out, scrap, nix it,
  nix that, kill it, end this, stop this, stop everything, drop that, drop this,
  skip the whole thing, call the whole thing off, leave it for now, leave it be, let's stop,
  let's not bother, i'm out, i'll do it later, next time, reset everything,
]
# These cancel too, and also take back a request that comes before them in the same message.
retraction: [
  never mind, nevermind, never mind that, nvm, forget it, forget that, forget about it,
  forget about that, forget the whole thing, forget i asked, forget i said that,
  forget i said anything, scratch that, scrap that, scrap it, strike that, ignore that,
  disregard that, disregard, don't bother, do not bother, don't worry about it, i changed my mind,
  i've changed my mind, i have changed my mind, changed my mind, i take that back, i take it back,
  i give up, neverminded, nm, nevermind that, forget all that, forget this, forget i mentioned it,
  forget what i said, ignore me, ignore this, ignore what i said, belay that, scratch it,
  scrub that, scrap the whole thing, don't worry, no matter, it doesn't matter anymore,
  change of plan, change of plans, change of heart, had a change of heart,
]
# With one of these, saying no to a form drops the others too.
everything: [all, everything, anything, any of it, any of them, either, both]
# Something said before was wrong.
correction: [
  actually, wait, no wait, wait no, hold on, hang on, sorry, oops, whoops, my bad, my mistake,
  i misspoke, typo, on second thought, on second thoughts, second thoughts, come to think of it,
  that's wrong, that is wrong, i was wrong, i made a mistake, oh wait, wait a sec, wait a second,
  wait a minute, hold up, oop, woops, whoopsie, ugh, argh, darn, my fault, my error, apologies,
  pardon me, silly me, i mistyped, mistyped, slip of the tongue, i got that wrong, got that wrong,
  got it wrong, i messed up, mixed up, i mixed that up, in fact, thinking about it,
  now that i think about it,
]
# A new value or request takes the place of the old one.
change: [
  instead, rather, or rather, i'd rather, i would rather, i'd prefer, make it, make that,
  let's make it, let's make that, better make it, change, change to, change it to, change that to,
  change this to, switch, switch to, switch it to, switch that to, swap it for, update it to,
  move it to, push it to, correct it to, correction, i meant, i mean, i meant to say, meant to say,
  i said, should be, it should be, that should be, should have been, supposed to be, meant,
  i actually meant, what i meant was, make this, let's do, go with, let's go with, switch over to,
  swap to, swap that for, replace it with, replace that with, amend it to, revise it to, bump it to,
  bump it up to, bump that to, raise it to, lower it to, drop it to, reduce it to, increase it to,
  up it to, shift it to, move that to, set it to, needs to be, ought to be, should read, should say,
  better yet, in place of that, i'd sooner, swap, replace, exchange, trade, substitute,
]
# The value after one of these is the one that the user does not want.
rejection: [
  not, not to, not from, not on, not at, not for, not in, not the, instead of, rather than, except,
  except for, but not, isn't, without, but no, and no, with no, anything but, everything but,
  all but, other than, apart from, besides, excluding, hold the, skip the, leave out, leave out the,
  drop the, not a, in place of,
]
# So is the value before one of these, where it ends the clause.
rejection_after: [
  is wrong, was wrong, is out, is no good, won't work, doesn't work, does not work, won't do,
  isn't right, is not right, isn't good,
]
# A number after one of these is a step, and not the value to set.
step: [by, up another, down another]
# A fragment asks for the last skill again with another value.
fragment: [
  what about, how about, and, what if, same for, same with, the same for, same thing for, same but,
  do the same for, now for, now do, again, try, then, what abt, how abt, how bout, what bout,
  and for, and in, and at, and on, likewise, ditto, same, same again, same thing, same goes for,
  repeat for, once more, one more for, another for, now,
]
# After these of them, even a name that is in no list can be the value.
what_about: [
  what about, how about, what abt, how abt, how bout, what bout, same for, do the same for,
]
addition: [also, too, as well, plus, add, and also, in addition]
hesitation: [but, however, although, though, unless, only if, if, before, first, later, until]
filler: [
  hmm, hm, hmmm, hmmmm, mm, mmm, um, umm, ummm, uh, uhh, uhm, er, erm, err, eh, ah, ahh, oh, ooh,
  well, like, you know, let's see, lol, haha, anyway, no rush, no worries, sir, madam, man, mate,
]
# Words that carry an answer and add nothing to it.
carrier: [
  a, an, the, it, it's, its, is, are, was, be, will be, would be, that, that's, this, one, ones, i,
  i'm, i'll, i'd, we, we're, me, us, my, our, you, to, for, from, in, on, at, of, by, with, into,
  about, around, say, let's say, go with, use, take, pick, choose, want, need, would, will, do, can,
  could, should, guess, think, very, much, all, option, number, choice, or, there, what, that'd,
  that'll, it'd, it'll, we'd, we'll, i've, you're, am, has, have, stuff, thing, things, kind, type,
  really, quite, then, going, gonna, prefer, works, suits, some,
]

# A request follows one of these, and is not to be dropped in silence.
sequence: [
  then, and then, and after that, after that, afterwards, and afterwards, and also, also,
  and finally, finally, and lastly, lastly, and next, by the way, btw, while you're at it,
  while you are at it, in addition, additionally, one more thing, oh and, followed by,
  and subsequently, subsequently, following that, and following that, once that's done,
  once that is done, when that's done, when you're done, after which, and after, thereafter,
  on top of that, besides that, and while you're at it, while i'm here, as well as that,
  not only that, oh also, and later, secondly, thirdly, next up,
]
# These join requests, or only the things that one request is about.
conjunction: [and, "&", plus, as well as, along with]
condition: [if, unless, in case, as soon as, once, whenever, provided, assuming, suppose]
alternative: [or, or maybe, or else, vs, versus]
contrast: [but, but just, so]
# These open a clause for what is not wanted.
exclusion: [instead of, rather than, as opposed to]
# A clause with one of these leans on the clause before it.
anaphor: [it, them, this, that, these, those, they, its, one, ones]
request_verb: [
  activate, add, adjust, apply, arrange, ask, block, book, bring, buy, calculate, call, cancel,
  change, charge, check, clean, clear, close, compare, connect, convert, create, decrease, delete,
  deliver, dim, disable, display, download, email, enable, enroll, explain, extend, fetch, find,
  freeze, get, get me, give, give me, increase, list, lock, log, look up, look for, lower, mail,
  make, message, move, mute, notify, open, order, pause, pay, phone, pick up, place, play, print,
  pull up, put, put on, raise, read, record, redeem, refill, register, remind, remind me, remove,
  renew, rent, replace, report, request, reschedule, reserve, reset, restart, resume, return, ring,
  run, save, schedule, search, see, sell, send, send me, set, set up, share, show, show me, shut,
  shut off, shut down, sign up, sign me up, skip, start, stop, submit, subscribe, switch, switch on,
  switch off, take, tell, tell me, text, top up, track, transfer, translate, turn, turn on,
  turn off, turn up, turn down, unlock, unsubscribe, update, upgrade, view, wake, wake me, wire,
  write, check out, check in, check me out, check me in, join, empty, wipe, install, hold, park,
  wash, refund, invite, post, upload, restock, reorder, summon, hail, dispatch, launch, unmute,
  lend, loan,
]
# Nouns that hold a request verb.
noun: [check engine, order number, order status, phone number, text message, return date]
# These lead up to a request verb without making the request a question about it.
lead_in: [
  how do i, how can i, how to, how would i, how do you, where do i, where can i, is it possible to,
  is there a way to, am i able to, trying to, have to, want to, need to, like to, going to, time to,
  wish to, i'll, i will, i must, i should, you can, you should, remember to, be sure to, only,
  first, what about, how about, why don't you, why not, do, just,
]
question: [
  what, what's, when, when's, where, where's, who, who's, which, how, how's, is, are, do i, does,
  did, will, has, have i, am i, should i,
]
# These ask for information. Said of a skill that only acts, they get a confirmation.
inquiry: [
  why, who, who's, when, when's, what, what's, what time, which, where, where's, how much, how many,
  how long, how often, how come, how does, did you, did i, did we, did someone, did anyone,
  have you, have i, has, was, were,
]
# These tell of what has happened already, with the same effect.
report: [
  already, yesterday, last night, last week, last month, last year, last time, ago, earlier,
  used to, the other day,
]
# A skill with one of these in its phrases informs, and does not only act.
inform_verb: [
  check, show, show me, tell, tell me, list, find, see, view, look up, look for, search, display,
  explain, give, read, track, compare, calculate, convert, translate, report,
  pull up, fetch, know, work out, recommend, suggest, describe, answer, provide, estimate, quote,
  status, info, information,
]

# These negate the request that they stand before.
negator: [
  don't want, do not want, don't wanna, don't need, do not need, don't wish, do not wish,
  don't have to, do not have to, no longer want, no longer need, no longer wish, won't need,
  won't be needing, will not need, no need to, no need for, needn't, need not, rather not,
  prefer not, let's not, better not, you shouldn't, you should not, you mustn't, you must not,
  not interested in, never want, didn't ask for, didn't ask you to, did not ask for, didn't want,
  did not want, decided not to, want you not to, told you not to, said not to, make sure not to,
  be sure not to, remember not to, make sure you don't, don't feel like, not going to, not gonna,
  not trying to, not looking to, under no circumstances, on no account, by no means, in no case,
  whatever you do don't, never asked for, never asked you to, never said to, never told you to,
  didn't say to, didn't tell you to, did not ask you to, didn't mean to, did not mean to,
  not asking for, not asking you to, no reason to, no point, no point in, no sense in, no use,
  no desire to, no intention of, no plans to, not planning to, not planning on, not ready to,
  don't care for, don't care to, don't intend to, don't plan to, don't feel the need to,
  don't think i need, don't think i want, don't require, do not require, no longer require,
  wouldn't want, would not like, wouldn't like, refuse to, can do without, could do without,
  not necessary to, unnecessary to, needless to, ought not, better off not, not supposed to,
  ask you not to, try not to,
]
# These do so only as the first words of a clause.
negator_first: [
  don't, do not, never, not, no more, don't ever, don't bother, hold off on, refrain from, avoid,
  forget about, forget the, never mind the, never mind about, instead of, rather than,
  as opposed to, no way, hold off, skip the, scratch the, leave out, stay away from, enough with,
  enough of, quit it with,
]
# These do so only right before a request verb. English has none: "I did not order it" is a request.
negator_before_verb: []
# An alias after one of these, in a wording that no list above has, is confirmed first.
negative: [not, never, no, don't, didn't, won't, wouldn't, shouldn't, nobody, no one, without]
# Phrases that hold a negator or an undoing verb, and are neither.
not_negation: [
  don't forget, do not forget, never forget, don't let me forget, do not let me forget,
  don't want to forget, don't want to miss, do not want to forget, do not want to miss,
  don't want to be late, don't hesitate, do not hesitate, don't you, don't know, do not know,
  don't understand, do not understand, don't see, do not see, don't have, do not have, don't think,
  don't remember, don't recognize, don't recognise, do not recognize, do not disturb, don't worry,
  not sure, not able, not working, not getting, not seeing, not showing, not happy, not only,
  never got, never received, never mind, stop by, stop at, stop over, close to, close by, end of,
  display, discover, discount, delay, depart, detail, design, default, deliver, depress, uncle,
  don't know how to, not sure how to, why not, can not, could not, not yet able, no idea how to,
  if not, or not, not too late, do not fail, don't fail, don't neglect, do not neglect, don't omit,
  don't miss, don't mind, do not mind, don't delay, don't wait,
]
undo: [
  stop, cancel, quit, end, terminate, discontinue, unsubscribe, opt out, opt me out, disable,
  deactivate, turn off, switch off, shut off, shut down, power off, delete, remove, erase, clear,
  undo, revoke, reverse, abort, call off, get rid of, take off, take me off, kill, halt, suspend,
  pause, close, dismiss, scrap, abandon, withdraw, retract, rescind, void, nix, ditch, mute,
  silence, unenroll, deregister, cease, power down, put a stop to, do away with, back out of,
  pull out of,
]
# After a verb and its object, these undo too: "turn the alarm off".
undo_last: ["off", cancelled, canceled, deleted, removed, stopped, disabled]
# Put before one of a skill's own verbs, these make its opposite: unfreeze.
undo_prefix: [un, de, dis]

first: [first, 1st, former, "1", top]
second: [second, 2nd, "2", two, middle]
third: [third, 3rd, "3", three]
last: [last, latter, final, bottom]
