# What logs and labelled data call their columns. Case, spaces and punctuation do not count.
# If a file has several names of one list, the earliest in the list is taken.
text: [
  text, utterance, user message, user input, user text, user query, user says, message, query,
  question, sentence, training phrase, phrase, example, input, request, content, msg,
]
intent: [
  intent, expected intent, expected skill, true intent, intent name, label text, label name, label,
  skill, skill id, expected, category, class, tag,
]
session: [
  session, session id, conversation id, conversation, dialogue id, dialog id, chat id, sender id,
  user id,
]
now: [now, timestamp, datetime, created at, time, ts]
timezone: [timezone, tz]
