"""A chat model behind an OpenAI-compatible endpoint."""

from collections.abc import Mapping
from typing import Any, Self, cast

from pydantic import BaseModel, Field, ValidationError

from lingbot_map.dispatch.context import Trace
from lingbot_map.dispatch.remote import is_url
from lingbot_map.dispatch.results import Tokens, fault
from lingbot_map.errors import InputError
from lingbot_map.extras import needs_extra

# The client would fill these from the environment, whatever the endpoint.
_ACCOUNT_HEADERS = ("OpenAI-Organization", "OpenAI-Project")


class _Part(BaseModel, defer_build=True):
    """The client does not check a reply, and compatible servers vary. This is what we rely on."""


class _Function(_Part):
    name: str
    arguments: str


class ToolCall(_Part):
    id: str
    type: str = "function"
    function: _Function


class Message(_Part):
    content: str | None = None
    tool_calls: list[ToolCall] | None = None


class _Choice(_Part):
    message: Message
    finish_reason: str | None = None


class _Usage(_Part):
    prompt_tokens: int = 0
    completion_tokens: int = 0


class _Completion(_Part):
    choices: list[_Choice] = Field(min_length=1)
    usage: _Usage | None = None


class LanguageModel:
    """`options` go into each request, such as temperature or max_completion_tokens."""

    def __init__(
        self,
        model: str,
        *,
        base_url: str,
        api_key: str | None = None,
        timeout: float = 5.0,
        options: Mapping[str, Any] | None = None,
    ) -> None:
        """`timeout` is a judge's, in seconds. An executor has its skill's."""
        with needs_extra("llm"):
            import openai

        # Left empty, the client would pick a public endpoint, and a key from the environment.
        if not isinstance(base_url, str) or not is_url(base_url):
            raise InputError("base_url must be the endpoint's URL, such as http://HOST:8080/v1")
        self.model = model
        self.timeout = timeout
        self._options = dict(options or {})
        self._client = openai.OpenAI(
            base_url=base_url,
            api_key=api_key or "none",
            max_retries=0,
            default_headers=dict.fromkeys(_ACCOUNT_HEADERS, cast(str, openai.omit)),
            http_client=openai.DefaultHttpxClient(follow_redirects=False),
        )

    def close(self) -> None:
        self._client.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def complete(self, trace: Trace, timeout: float, **request: Any) -> Message:
        """One request, never retried. Its tokens are added to the trace."""
        import openai

        try:
            response = self._client.chat.completions.with_raw_response.create(
                model=self.model, timeout=timeout, extra_body=self._options, **request
            )
            completion = _Completion.model_validate_json(response.content)
        except openai.APIStatusError as error:  # its text may quote the request or the key
            message = f"the language model answered with status {error.status_code}"
            raise fault("unavailable", message) from None
        except openai.APITimeoutError:
            raise fault("timeout", "the language model did not answer in time") from None
        except openai.APIConnectionError:
            raise fault("unavailable", "cannot reach the language model") from None
        except ValidationError:
            raise fault("bad_reply", "the language model's reply is no chat completion") from None
        if usage := completion.usage:
            trace.tokens.append(Tokens(usage.prompt_tokens, usage.completion_tokens))
        choice = completion.choices[0]
        if choice.finish_reason in ("length", "content_filter"):
            raise fault("bad_reply", f"the language model was cut off: {choice.finish_reason}")
        return choice.message
