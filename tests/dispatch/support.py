from lingbot_map.dispatch import SkillError

ORDER = {"order_id": {"type": "order_id", "required": True}}
PIN = {"pin": {"type": "pin", "required": True, "sensitive": True}}


def echo(call, context):
    return call.slots


async def async_echo(call, context):
    return call.slots


def crash(call, context):
    raise RuntimeError("the disk is on fire")


def refuse(call, context):
    raise SkillError("not today", code="closed")


class Recorder:
    """A handler that is an object."""

    def __init__(self, handler=echo):
        self.calls, self.contexts, self.handler = [], [], handler

    def __call__(self, call, context):
        self.calls.append(call)
        self.contexts.append(context)
        return self.handler(call, context)


def outcomes(reply):
    """Each result's error code, or its status if it has none."""
    return [result.error.code if result.error else result.status for result in reply.results]


def completion(content=None, tools=(), finish_reason=None):
    """An answer of the Chat Completions API. `tools` are (name, arguments as JSON text)."""
    message = {"role": "assistant", "content": content, "refusal": None}
    if tools:
        message["tool_calls"] = [
            {"id": f"call_{i}", "type": "function", "function": {"name": n, "arguments": a}}
            for i, (n, a) in enumerate(tools)
        ]
    finish_reason = finish_reason or ("tool_calls" if tools else "stop")
    return 200, {
        "id": "chatcmpl-1",
        "object": "chat.completion",
        "created": 1,
        "model": "stand-in",
        "choices": [{"index": 0, "message": message, "finish_reason": finish_reason}],
        "usage": {"prompt_tokens": 40, "completion_tokens": 7, "total_tokens": 47},
    }


def api_error(status, code):
    error = {"message": "details", "type": "invalid_request_error", "param": None, "code": code}
    return status, {"error": error}
