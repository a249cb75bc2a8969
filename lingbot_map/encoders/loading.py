"""From a map's `encoder` setting, or a host's own object, to an encoder."""

import json
import os
import threading
from contextlib import suppress
from pathlib import Path
from typing import Any

from lingbot_map.encoders.base import Encoder, FunctionEncoder
from lingbot_map.encoders.cache import cache_folder, digest, is_intact, publish
from lingbot_map.errors import EncoderError
from lingbot_map.extras import needs_extra

ENGLISH_MODEL = "sentence-transformers/all-MiniLM-L6-v2"
MULTILINGUAL_MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"

_COMPILED_FORMAT = 3
_HUB_SECONDS = 15
_LAYOUT_FILES = ("config.json", "modules.json", "1_Pooling/config.json")
_WEIGHT_FILES = ("tokenizer.json", "model.safetensors")
_WAYS_OUT = (
    "Set `settings.encoder` to a local folder that holds a sentence-transformers model, "
    "or write `encoder: none` to match on words alone."
)

_loaded: dict[str, Encoder] = {}
_loading = threading.Lock()


def _renew_lock() -> None:
    global _loading
    _loading = threading.Lock()


if hasattr(os, "register_at_fork"):  # a thread that holds the lock does not live on in the child
    os.register_at_fork(after_in_child=_renew_lock)


def encoder_name(setting: str, language: str | None) -> str:
    """The setting, with `auto` resolved."""
    if setting != "auto":
        return setting
    return ENGLISH_MODEL if language == "en" else MULTILINGUAL_MODEL


def load_encoder(setting: str, language: str | None, base: Path | None = None) -> Encoder | None:
    """`auto`, `none`, a hub name, or a folder relative to `base`. A process loads each once."""
    name = encoder_name(setting, language)
    if name == "none":
        return None
    folder = (base or Path()) / Path(name).expanduser()
    local = folder.resolve() if folder.is_dir() else None
    if not local and (name.startswith((".", "~")) or Path(name).is_absolute()):
        raise EncoderError(f"The encoder's folder {folder} does not exist. {_WAYS_OUT}")
    identity = _folder_identity(local) if local else _hub_name(name)
    with _loading:
        if identity not in _loaded:
            _loaded[identity] = _load(name, local, identity)
        return _loaded[identity]


def adopt_encoder(model: Any) -> Encoder:
    """Take an object with `encode(texts)`, or a function, that gives a vector for each text."""
    if isinstance(model, Encoder):
        return model
    function = getattr(model, "encode", model)
    if isinstance(model, str) or not callable(function):
        raise EncoderError(
            "An encoder is a function from a list of texts to their vectors, or has one as its "
            f"`encode` method. This is a {type(model).__name__}."
        )
    return FunctionEncoder(function, getattr(model, "__name__", type(model).__name__))


def _hub_name(name: str) -> str:
    return name if "/" in name else f"sentence-transformers/{name}"


def _folder_identity(folder: Path) -> str:
    files = sorted(file for file in folder.iterdir() if file.is_file())
    return repr([(str(file), file.stat().st_size, file.stat().st_mtime_ns) for file in files])


def _load(name: str, local: Path | None, identity: str) -> Encoder:
    from lingbot_map.encoders import bert

    signed = bert.signed_products_are_exact()
    compiled = cache_folder() / "models" / digest(f"{identity} {signed} {_COMPILED_FORMAT}")
    if not is_intact(compiled):
        source = local or _download(_hub_name(name), _LAYOUT_FILES)
        if _is_plain_bert(source) and not local:
            source = _download(_hub_name(name), _WEIGHT_FILES)
        if not (_is_plain_bert(source) and all((source / f).is_file() for f in _WEIGHT_FILES)):
            return _with_sentence_transformers(name, str(local or name), identity)
        _compile(source, compiled, signed)
    return bert.BertEncoder(name, compiled)


def _compile(source: Path, compiled: Path, signed: bool) -> None:
    from lingbot_map.encoders.compiling import compile_bert

    try:
        publish(compiled, lambda scratch: compile_bert(source, scratch, signed=signed))
    except OSError as error:
        raise EncoderError(
            f"Cannot write the compiled model to {compiled}: {error.strerror}. "
            "Set LINGBOT_MAP_CACHE to a folder that can be written."
        ) from error
    except Exception as error:  # tokenizers and safetensors raise nothing narrower
        raise EncoderError(f"The model in {source} is damaged: {error}. {_WAYS_OUT}") from error


def _download(name: str, files: tuple[str, ...]) -> Path:
    """The folder that holds those of these files that the model has."""
    import huggingface_hub as hub
    from huggingface_hub.errors import RemoteEntryNotFoundError

    folder = None
    try:
        for file in files:
            path = hub.try_to_load_from_cache(name, file)
            with suppress(RemoteEntryNotFoundError):
                if path is None:
                    # This fails at once, where the download would go on retrying.
                    hub.get_hf_file_metadata(hub.hf_hub_url(name, file), timeout=_HUB_SECONDS)
                    path = hub.hf_hub_download(name, file)
            if isinstance(path, str):
                folder = Path(path).parents[file.count("/")]
    except Exception as error:  # the client's own errors, and those of its HTTP library
        reason = str(error).strip().partition("\n")[0].partition(". ")[0].rstrip(".")
        raise EncoderError(f"Cannot download the model {name}: {reason}. {_WAYS_OUT}") from error
    if folder is None:
        raise EncoderError(f"{name} is not a sentence-transformers model. {_WAYS_OUT}")
    return folder


def _is_plain_bert(source: Path) -> bool:
    """Whether the model is a BERT with mean pooling, and no further layer."""
    try:
        config, modules, pooling = (json.loads((source / f).read_bytes()) for f in _LAYOUT_FILES)
    except (OSError, ValueError):
        return False
    modes = {key for key, value in pooling.items() if key.startswith("pooling_mode_") and value}
    return bool(
        (config.get("model_type"), config.get("hidden_act")) == ("bert", "gelu")
        and config.get("position_embedding_type", "absolute") == "absolute"
        and config["num_hidden_layers"] > 1
        and all(m["type"].endswith(("Transformer", "Pooling", "Normalize")) for m in modules)
        and (modes == {"pooling_mode_mean_tokens"} or pooling.get("pooling_mode") == "mean")
    )


def _with_sentence_transformers(name: str, place: str, identity: str) -> Encoder:
    with needs_extra("sentence-transformers"):
        from sentence_transformers import SentenceTransformer
    try:
        model = SentenceTransformer(place)
    except Exception as error:  # each kind of model fails in its own way
        raise EncoderError(f"Cannot load the model {name}: {error} {_WAYS_OUT}") from error
    return FunctionEncoder(
        lambda texts: model.encode(texts, show_progress_bar=False), name, f"torch {identity}"
    )
