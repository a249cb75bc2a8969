# Words too common to be proposed as a keyword, beside the grammar words of words.yaml.
common: [
  am, been, being, has, have, had, having, did, does, doing, done, get, gets, got, getting, go, goes,
  going, went, make, made, know, tell, told, give, show, see, let, let's, like, help, find, look,
  keep, put, set, come, may, might, must, shall, not, "no", "yes", if, so, as, than, then, too, just,
  also, still, ever, really, again, now, right, here, out, up, down, "off", over, after, before,
  until, some, any, many, more, most, other, another, each, every, own, same, such, something,
  anything, thing, things, kind, way, good, best, new, next, last, today, tomorrow, tonight, why, whom,
  whose, he, she, his, her, him, their, your, yours, mine, myself, i've, you're, you've, there's,
  don't, doesn't, didn't, isn't, can't, won't, able, possible, needed, needs, wants, wanted, long,
  ya, u, ur, im, dont, cant, whats, wanna, gonna,
]
