"""The router inside a chat loop: python maps/chat.py maps/home-zh"""

import sys

from lingbot_map import InputError, Router

# With watch=True, an edit to the map goes live while you chat.
with Router.load(sys.argv[1], watch=True) as router:
    print("Say something. Ctrl-D ends the chat.")
    for message in sys.stdin:
        try:
            turn = router.route(message.strip(), session="me")
        except InputError as error:
            print(error)
            continue
        for call in turn.calls:
            print("run:", call.handler or call.skill, call.slots)
        if turn.prompt:
            print("bot:", turn.prompt.text)
