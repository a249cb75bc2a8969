"""The router inside a chat loop: python maps/chat.py maps/home-zh"""

import sys

from lingbot_map import LingbotError, Router

try:
    # With watch=True, an edit to the map goes live while you chat.
    router = Router.load(sys.argv[1] if sys.argv[1:] else "maps/bank-en", watch=True)
except LingbotError as error:
    sys.exit(str(error))

with router:
    print("Say something. Ctrl-D ends the chat.")
    for message in sys.stdin:
        try:
            turn = router.route(message.strip(), session="me")
        except LingbotError as error:  # such as a message that is too long
            print(error)
            continue
        for call in turn.calls:
            print("run:", call.handler or call.skill, call.slots)
        if turn.prompt:
            print("bot:", turn.prompt.text)
