# Courtesies that can stand before or after a request without changing it.
polite_before: [
  please, pls, plz, kindly, hi, hello, hey, hi there, hey there, hello there, good morning,
  good afternoon, good evening, excuse me, sorry, ok, okay, so, well, now, just, um, uh, thanks,
  thank you, can you, could you, would you, will you, can u, could u, can i, could i, may i,
  can we, would you mind, i want to, i wanna, i need to, i would like to, i'd like to, i want,
  i need, i would like, i'd like, i want you to, i need you to, i'd like you to, help me,
  let's, let me, go ahead and, be so kind as to, if you could, i was wondering if you could,
]
polite_after: [
  please, pls, plz, thanks, thank you, thx, ty, thanks a lot, thanks so much, thank you so much,
  thank you very much, many thanks, cheers, for me, for us, now, right now, right away, asap,
  if you can, if you could, if possible, if you don't mind, would you, will you, ok, okay,
]
