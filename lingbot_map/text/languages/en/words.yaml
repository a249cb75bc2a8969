# Courtesies that can stand before or after a request without changing it.
polite_before: [
  please, pls, plz, kindly, hi, hello, hey, hi there, hey there, hello there, good morning,
  good afternoon, good evening, excuse me, sorry, ok, okay, so, well, now, just, um, uh, thanks,
  thank you, can you, could you, would you, will you, can u, could u, can i, could i, may i,
  can we, would you mind, i want to, i wanna, i need to, i would like to, i'd like to, i want,
  i need, i would like, i'd like, i want you to, i need you to, i'd like you to, help me,
  let's, let me, go ahead and, be so kind as to, if you could, i was wondering if you could,
  don't forget to, do not forget to, remember to, be sure to, make sure to, make sure you, also,
  actually, quickly, real quick, can you also, are you able to, is it possible to, i'm looking to,
  i'm trying to, i have to, i'd love to, we need to, we want to, we'd like to,
]
polite_after: [
  please, pls, plz, thanks, thank you, thx, ty, thanks a lot, thanks so much, thank you so much,
  thank you very much, many thanks, cheers, for me, for us, now, right now, right away, asap,
  if you can, if you could, if possible, if you don't mind, would you, will you, ok, okay,
]

"yes": [
  "yes", "y", yeah, yea, yeh, yah, ya, yep, yup, yess, aye, yessir, ok, okay, okey, k, kk, okie,
  okey dokey, alright, all right, alrighty, sure, sure thing, for sure, of course, certainly,
  definitely, absolutely, indeed, exactly, precisely, totally, correct, right, "true", affirmative,
  agreed, agree, i agree, confirm, confirmed, i confirm, approve, approved, accept, i accept,
  fine, good, great, perfect, cool, excellent, lovely, awesome, sounds good, sounds great,
  sounds right, sounds fine, looks good, looks right, looks fine, all good, that works, works for me,
  that will do, that'll do, that's it, that's the one, spot on, you got it, you bet, by all means,
  why not, no problem, no doubt, no objection, gladly, please do, yes please, uh huh, uh-huh, mhm,
  mm-hmm, roger, roger that, 👍, 👌, ✅,
]
# These approve a confirmation, but are no answer to a yes-or-no slot.
assent: [
  go ahead, go on, go for it, go, do it, do that, do so, just do it, let's do it, let's do this,
  let's go, proceed, continue, carry on, make it so, make it happen, that's what i want,
  that's what i meant, that's what i said, i do, i am, it is, i'm sure,
]
"no": [
  "no", "n", nope, nah, naw, nay, negative, not, never, no way, no thanks, no thank you, not really,
  not now, not yet, not today, not this time, not at all, not quite, not exactly, not that,
  not right, not correct, not ok, not okay, not good, not interested, not necessary, not needed,
  no need, no good, absolutely not, definitely not, certainly not, of course not, wrong, incorrect,
  "false", don't, do not, i don't, i do not, please don't, don't do it, don't do that, i'd rather not,
  i would rather not, rather not, better not, let's not, i don't think so, don't think so,
  i'm good, i'm fine, i'll pass, pass, decline, deny, reject, disagree, isn't, neither, none,
  none of them, none of those, none of these, neither of them, neither one, uh-uh, nuh-uh, 👎, ❌,
]
unsure: [
  not sure, unsure, i'm not sure, i am not sure, not certain, not so sure, not really sure,
  not quite sure, don't know, do not know, i don't know, i do not know, dunno, idk, no idea, no clue,
  i have no idea, maybe, perhaps, possibly, probably, i guess, i suppose, it depends, depends,
  can't remember, don't remember, i don't remember, i forgot, i forget, can't decide, can't say,
  hard to say, haven't decided, undecided, let me think, let me see, let me check, i'll think,
  think about it, give me a second, give me a sec, give me a minute, give me a moment, one second,
  one sec, one moment, one minute, just a second, just a sec, just a moment, just a minute, pardon,
  come again, say again, what do you mean, huh, who knows, good question,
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
  i'm done, get me out of here,
]
# These cancel too, and also take back a request that comes before them in the same message.
retraction: [
  never mind, nevermind, never mind that, nvm, forget it, forget that, forget about it,
  forget about that, forget the whole thing, forget i asked, forget i said that,
  forget i said anything, scratch that, scrap that, scrap it, strike that, ignore that,
  disregard that, disregard, don't bother, do not bother, don't worry about it, i changed my mind,
  i've changed my mind, i have changed my mind, changed my mind, i take that back, i take it back,
  i give up,
]
# Something said before was wrong.
correction: [
  actually, wait, no wait, wait no, hold on, hang on, sorry, oops, whoops, my bad, my mistake,
  i misspoke, typo, on second thought, on second thoughts, second thoughts, come to think of it,
  that's wrong, that is wrong, i was wrong, i made a mistake,
]
# A new value or request takes the place of the old one.
change: [
  instead, rather, or rather, i'd rather, i would rather, i'd prefer, make it, make that,
  let's make it, let's make that, better make it, change, change to, change it to, change that to,
  change this to, switch, switch to, switch it to, switch that to, swap it for, update it to,
  move it to, push it to, correct it to, correction, i meant, i mean, i meant to say, meant to say,
  i said, should be, it should be, that should be, should have been, supposed to be,
]
# The value after one of these is the one that the user does not want.
rejection: [
  not, not to, not from, not on, not at, not for, not in, not the, instead of, rather than, except,
  except for, but not, isn't, without,
]
# A fragment asks for the last skill again with another value.
fragment: [
  what about, how about, and, what if, same for, same with, the same for, same thing for, same but,
  do the same for, now for, now do, again, try, then,
]
addition: [also, too, as well, plus, add, and also, in addition]
hesitation: [but, however, although, though, unless, only if, if, before, first, later, until]
filler: [
  hmm, hm, hmmm, hmmmm, mm, mmm, um, umm, ummm, uh, uhh, uhm, er, erm, err, eh, ah, ahh, oh, ooh,
  well, like, you know, let's see, lol, haha, anyway, no rush, no worries, sir, madam, man, mate,
]
# Words that carry an answer and add nothing to it.
carrier: [
  a, an, the, it, it's, its, is, are, was, be, will be, would be, that, that's, this, one, ones,
  i, i'm, i'll, i'd, we, we're, me, us, my, our, you, to, for, from, in, on, at, of, by, with, into,
  about, around, say, let's say, go with, use, take, pick, choose, want, need, would, will, do,
  can, could, should, guess, think, very, much, all, option, number, choice, or, there, what,
]

# A request follows one of these, and is not to be dropped in silence.
sequence: [
  then, and then, and after that, after that, afterwards, and afterwards, and also, also,
  and finally, finally, and lastly, lastly, and next, plus, by the way, btw, while you're at it,
  while you are at it, in addition, additionally, one more thing, oh and, followed by,
]
# These join requests, or only the things that one request is about.
conjunction: [and, "&", as well as, along with]
condition: [if, unless, in case, as soon as, once, whenever, provided, assuming, suppose]
alternative: [or, or maybe, or else, vs, versus]
contrast: [but, but just, so]
# A clause with one of these leans on the clause before it.
anaphor: [it, them, this, that, these, those, they, its, one, ones]
request_verb: [
  activate, add, adjust, apply, arrange, ask, block, book, bring, buy, calculate, call, cancel,
  change, charge, check, clean, clear, close, compare, connect, convert, create, decrease, delete,
  deliver, dim, disable, display, download, email, enable, enroll, explain, extend, fetch, find,
  freeze, get, get me, give, give me, increase, list, lock, log, look up, look for, lower, mail, make,
  message, move, mute, notify, open, order, pause, pay, phone, pick up, place, play, print, pull up,
  put, put on, raise, read, record, redeem, refill, register, remind, remind me, remove, renew,
  rent, replace, report, request, reschedule, reserve, reset, restart, resume, return, ring, run,
  save, schedule, search, see, sell, send, send me, set, set up, share, show, show me, shut,
  shut off, shut down, sign up, sign me up, skip, start, stop, submit, subscribe, switch, switch on,
  switch off, take, tell, tell me, text, top up, track, transfer, translate, turn, turn on,
  turn off, turn up, turn down, unlock, unsubscribe, update, upgrade, view, wake, wake me, wire, write,
]
# These lead up to a request verb without making the request a question about it.
lead_in: [
  how do i, how can i, how to, how would i, how do you, where do i, where can i, is it possible to,
  is there a way to, am i able to, trying to, have to, want to, need to, like to, going to, time to,
  wish to, i'll, i will, i must, i should, you can, you should, remember to, be sure to, only, first,
]
question: [
  what, what's, when, when's, where, where's, who, who's, which, how, how's, is, are, do i, does,
  did, will, has, have i, am i, should i,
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
  not trying to, not looking to,
]
# These do so only as the first words of a clause.
negator_first: [
  don't, do not, never, not, no more, don't ever, don't bother, hold off on, refrain from, avoid,
  forget about, forget the, never mind the, never mind about,
]
# These do so only right before a request verb. English has none: "I did not order it" is a request.
negator_before_verb: []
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
]
undo: [
  stop, cancel, quit, end, terminate, discontinue, unsubscribe, opt out, opt me out, disable,
  deactivate, turn off, switch off, shut off, shut down, power off, delete, remove, erase, clear,
  undo, revoke, reverse, abort, call off, get rid of, take off, take me off, kill, halt, suspend,
  pause, close, dismiss, scrap,
]
# After a verb and its object, these undo too: "turn the alarm off".
undo_last: ["off", cancelled, canceled, deleted, removed, stopped, disabled]
# Put before one of a skill's own verbs, these make its opposite: unfreeze.
undo_prefix: [un, de, dis]

first: [first, 1st, former, "1", top]
second: [second, 2nd, "2", two, middle]
third: [third, 3rd, "3", three]
last: [last, latter, final, bottom]
