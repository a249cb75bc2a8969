"""One turn: take up the state, read the message, and move every form as far as it can go."""

from lingbot_map.dialogue import prompts
from lingbot_map.dialogue.advancing import advance, fail
from lingbot_map.dialogue.answers.reading import read_answer
from lingbot_map.dialogue.cancelling import after_cancel
from lingbot_map.dialogue.compiled import CompiledMap
from lingbot_map.dialogue.fragments import repeat_last
from lingbot_map.dialogue.opening import new_form, open_requests
from lingbot_map.dialogue.options import Options, check_text
from lingbot_map.dialogue.requests.request import Request
from lingbot_map.dialogue.resuming import resume
from lingbot_map.dialogue.scene import Scene
from lingbot_map.dialogue.secrets import shown
from lingbot_map.dialogue.state import State
from lingbot_map.dialogue.turn import Call, Clause, Turn
from lingbot_map.errors import InputError
from lingbot_map.text.folding import Text, has_han, printable
from lingbot_map.text.lexicon import language_of

_BLANK = State()
_LONGEST_STRAY_ANSWER = 30


def walk(compiled: CompiledMap, state: State | None, text: str, options: Options) -> Turn:
    check_text(text)
    text = printable(text)
    scene = _set_scene(compiled, state or _BLANK, text, options)
    whole = Text.of(text.strip())
    message = after_cancel(scene, whole)
    if scene.wants_secret and not scene.listening:
        # No form will take the secret now, but the message may hold it all the same.
        plain = compiled.ranker.whole_alias(whole, scene.scope)
        scene.all_secret = not plain and bool(compiled.cues.gist(whole.folded).rest)
    if message is None:
        pass
    elif scene.listening:
        read_answer(scene, scene.forms[0], message)
    elif not repeat_last(scene, message):
        _read_requests(scene, message)
    return _finish(scene, text)


def walk_failure(
    compiled: CompiledMap, state: State | None, call: Call, slot: str | None, options: Options
) -> Turn:
    """A call did not do its work: nothing may follow from it. With `slot`, ask for that again."""
    scene = _set_scene(compiled, state or _BLANK, "" if state else call.text, options)
    failed, scene.last = scene.last, None
    skills = compiled.skills
    # What the same turn began after the call is skipped with it. Older forms go on.
    scene.forms = [
        form
        for form in scene.forms
        if form.since < (failed.since if failed else scene.stamp) and form.parent != call.skill
    ]
    skill = skills.get(call.skill)
    if slot is not None and skill is not None:
        if slot not in skill.slots:
            raise InputError(f"the skill {call.skill} has no slot {slot!r}")
        form = new_form(scene, skill, call.confidence, "a value was rejected")
        form.text, form.waiting, form.slot = call.text, "slot", slot
        form.values = {n: f.value for n, f in call.filled.items() if n != slot and n in form.types}
        form.doubts[slot] = []
        form.failures = failed.failures if failed and failed.skill == skill.id else 0
        scene.hints[slot] = prompts.say(scene, "rejected")
        scene.forms.insert(0, form)
        fail(scene, form)
    return _finish(scene, "")


def _set_scene(compiled: CompiledMap, state: State, text: str, options: Options) -> Scene:
    scene = Scene(compiled, options)
    # "Beijing" or "OK" as an answer does not turn a Chinese conversation into an English one.
    keeps = state.forms and not has_han(text)
    scene.language = (
        compiled.settings.language
        or (state.language if keeps else language_of(text) or state.language)
        or compiled.main_language
    )
    if state is not _BLANK:
        resume(scene, state)
    return scene


def _read_requests(scene: Scene, text: Text) -> None:
    requests = scene.requests(text)
    if len(requests) == 1 and _is_stray_answer(scene, requests[0]):
        requests = [Request(text, requests[0].ranking, ())]
    if scene.notices and not any(map(scene.compiled.is_likely, requests)):
        return  # it answered a question that has gone, as the notice says
    open_requests(scene, requests)


def _is_stray_answer(scene: Scene, request: Request) -> bool:
    """A "yes" with no question open asks for nothing, whatever it resembles."""
    if request.confidence == 1 or len(request.text.folded) > _LONGEST_STRAY_ANSWER:
        return False
    gist = scene.compiled.cues.gist(request.text.folded)
    return (
        not gist.rest
        and gist.stance is not None
        and not scene.compiled.is_for_cue_words(request.skill)
    )


def _finish(scene: Scene, text: str) -> Turn:
    echo = shown(scene, text)
    clauses = [
        Clause(
            echo if request.text.typed is text else shown(scene, request.text.typed),
            request.ranking,
        )
        for request in scene.matched
    ]
    advance(scene)
    version = scene.compiled.version
    state = State(
        tuple(scene.forms), scene.last, scene.last_at, scene.stamp, version, scene.language
    )
    prompt = prompts.final_prompt(scene)
    return Turn(echo, scene.calls, prompt, state, scene.trace, version, scene.heard, clauses)
