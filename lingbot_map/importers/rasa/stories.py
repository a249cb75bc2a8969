"""Rules and stories, cut into turns: what the user said, after what, and what the bot did."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from typing import Any

from lingbot_map.importers.naming import mentions
from lingbot_map.importers.shapes import as_dicts, as_text, as_texts

DEACTIVATIONS = frozenset({"action_deactivate_loop", "action_deactivate_form"})


def does_work(action: str) -> bool:
    """A custom action, other than one that only tidies up."""
    return not (
        action.startswith("utter_") or action in DEACTIVATIONS or mentions(action, "tidying")
    )


@dataclass(eq=False)
class Turn:
    """One without intents is the start of a story: whatever comes before its first message."""

    intents: list[str] = field(default_factory=list)
    form: str | None = None  # that was waiting for an answer
    previous: list["Turn"] = field(default_factory=list)
    actions: list[str] = field(default_factory=list)
    opening: bool = False  # nothing has to come before it


class Stories:
    def __init__(self, stories: list[dict[str, Any]], forms: Collection[str]) -> None:
        self._forms = forms
        self.turns: list[Turn] = []
        self._starts: list[tuple[Turn, list[str]]] = []
        self._ends: dict[str, list[tuple[Turn, str | None]]] = {}  # by checkpoint, with the form
        for story in stories:
            self._read(story)
        self._link_checkpoints()
        self._by_intent: dict[str, list[Turn]] = {}
        self._submissions: dict[str, list[str]] = {}
        for turn in self.turns:
            for intent in turn.intents:
                self._by_intent.setdefault(intent, []).append(turn)
            self._add_submissions(turn)
        self._link_actions()

    def of(self, intent: str) -> list[Turn]:
        """A retrieval intent, such as faq/prices, also has the turns of faq."""
        names = dict.fromkeys((intent, intent.partition("/")[0]))
        return [turn for name in names for turn in self._by_intent.get(name, ())]

    def before(self, turn: Turn) -> list[Turn]:
        """The requests that can come right before it, a form's answers aside."""
        found, seen, waiting = [], set(), list(turn.previous)
        for earlier in waiting:
            if earlier not in seen:
                seen.add(earlier)
                if earlier.intents and not earlier.form:
                    found.append(earlier)
                elif not earlier.intents or earlier.actions[:1] == [earlier.form]:
                    waiting += earlier.previous
        return found

    def reply(self, turn: Turn) -> tuple[str, ...]:
        """Its actions, and after a form those that follow once the form is complete."""
        return tuple(self._through_forms(turn.actions, set()))

    def submission(self, form: str) -> tuple[str, ...]:
        return tuple(self._through_forms([form], set()))

    def _through_forms(self, actions: list[str], seen: set[str]) -> Iterator[str]:
        """A skill has one handler, so a form that comes after the work is done is no part of it."""
        done = False
        for action in actions:
            if action in seen or (done and action in self._forms):
                return
            done |= bool(seen) and does_work(action)
            yield action
            if action in self._forms:
                yield from self._through_forms(self._submissions.get(action, []), {*seen, action})
                return

    def _add_submissions(self, turn: Turn) -> None:
        for place, action in enumerate(turn.actions):
            if action in self._forms:
                rest = [other for other in turn.actions[place + 1 :] if other != action]
                if rest and DEACTIVATIONS.isdisjoint(rest):
                    self._submissions.setdefault(action, rest)

    def _read(self, story: dict[str, Any]) -> None:
        start = turn = Turn()
        checkpoints: list[str] = []
        form = None
        self.turns.append(start)
        self._starts.append((start, checkpoints))
        for step in as_dicts(story.get("condition")) + as_dicts(story.get("steps")):
            intents = as_texts([each.get("intent") for each in (step, *as_dicts(step.get("or")))])
            begun = bool(turn.intents or turn.actions)
            if intents or "user" in step:
                turn = Turn(intents, form, [turn], opening=not (begun or checkpoints or form))
                self.turns.append(turn)
            elif "active_loop" in step:
                form = as_text(step["active_loop"]) or None
            elif "checkpoint" in step and begun:
                self._ends.setdefault(as_text(step["checkpoint"]), []).append((turn, form))
            elif "checkpoint" in step:
                checkpoints.append(as_text(step["checkpoint"]))
            elif (action := as_text(step.get("action"))) not in ("", "action_listen", "..."):
                turn.actions.append(action)
                form = None if action in DEACTIVATIONS else form

    def _link_checkpoints(self) -> None:
        """A story that opens with a checkpoint goes on from those that end with it."""
        waiting: dict[Turn, str | None] = {}
        for start, checkpoints in self._starts:
            for turn, form in (end for name in checkpoints for end in self._ends.get(name, ())):
                start.previous.append(turn)
                turn.actions = turn.actions or start.actions
                waiting.setdefault(start, form)
        for turn in self.turns:
            if turn.intents and not turn.form:
                turn.form = waiting.get(turn.previous[0])

    def _link_actions(self) -> None:
        """One that opens with an action goes on from the turns that end with it, or have it."""
        ending: dict[str, list[Turn]] = {}
        having: dict[str, list[Turn]] = {}
        for turn in self.turns:
            if reply := self.reply(turn) if turn.intents else ():
                ending.setdefault(reply[-1], []).append(turn)
                for action in reply:
                    having.setdefault(action, []).append(turn)
        for start, checkpoints in self._starts:
            if start.actions and not checkpoints:
                start.previous = ending.get(start.actions[0]) or having.get(start.actions[0], [])
