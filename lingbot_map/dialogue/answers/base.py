"""The interface that every kind of question shares."""

from abc import ABC, abstractmethod

from lingbot_map.dialogue.requests.request import Request
from lingbot_map.dialogue.scene import Scene
from lingbot_map.dialogue.state import Form
from lingbot_map.text.folding import Text


class Answer(ABC):
    """One message, as an answer to one form's question.

    `plainly` and `loosely` give None if the message cannot be read that way, and then change
    nothing. Otherwise they act on it, and say whether it was usable.
    """

    def __init__(self, scene: Scene, form: Form, text: Text) -> None:
        self.scene = scene
        self.form = form
        self.text = text

    @abstractmethod
    def plainly(self) -> bool | None:
        """The message is an answer and nothing else, so it need not be matched."""

    @abstractmethod
    def loosely(self) -> bool | None:
        """The message has other words too, but is no new request."""

    def yields_to(self, request: Request) -> bool:
        """Whether this clear request is what the message means."""
        return request.skill != self.form.skill or request.negation is not None
