"""From a handler's name to its function. Only the host says where functions may come from."""

import inspect
from collections.abc import Callable, Iterable, Mapping
from importlib import import_module
from types import ModuleType
from typing import Any

from lingbot_map.dispatch.declaring import declared, mark_of
from lingbot_map.dispatch.jobs import Function
from lingbot_map.errors import InputError
from lingbot_map.mapfile.specs import MapSpec
from lingbot_map.mapfile.validation import did_you_mean

# Handlers by name, a decorated function, or a package or its name.
Source = Mapping[str, Callable[..., Any]] | Callable[..., Any] | ModuleType | str


class Handlers:
    def __init__(self, sources: Source | Iterable[Source]) -> None:
        self.named: dict[str, Function] = {}
        self._skills: dict[str, dict[str, Any]] = {}  # declared with @skill
        self._given: dict[str, Any] = {}
        self._packages: list[str] = []
        alone = isinstance(sources, Mapping | str) or not isinstance(sources, Iterable)
        for source in [sources] if alone else sources:  # type: ignore[union-attr]
            self._add(source)

    def find(self, name: str) -> Function:
        if name in self.named:
            return self.named[name]
        for package in self._packages:
            if (function := _find_in(package, name)) is not None:
                return _checked(name, function)
        where = f" in {', '.join(self._packages)}" if self._packages else ""
        raise InputError(f"there is no handler {name!r}{where}{did_you_mean(name, self.named)}")

    def skills_for(self, map_spec: MapSpec) -> dict[str, dict[str, Any]]:
        """The skills that were declared in code, to add to this map."""
        for name, spec in self._skills.items():
            existing = map_spec.skills.get(name)
            # Replacing it would silently drop its confirmation and its permissions.
            if existing and existing.handler != spec["handler"]:
                raise InputError(f"the map already has a skill {name!r}; use @handler to run it")
        return self._skills

    def _add(self, source: object) -> None:
        if isinstance(source, Mapping):
            for name, function in source.items():
                self._register(name, function)
        elif isinstance(source, ModuleType | str):
            package = load_package(source) if isinstance(source, str) else source
            self._packages.append(package.__name__)
            for member in list(vars(package).values()):
                if mark := mark_of(member):
                    self._register(mark.name, member)
        elif mark := mark_of(source):
            self._register(mark.name, source)
        else:
            raise InputError(
                f"handlers: {getattr(source, '__name__', type(source).__name__)} has no name in "
                "the map; give {name: function}, or decorate it with @handler or @skill"
            )

    def _register(self, name: str, function: Any) -> None:
        if self._given.setdefault(name, function) is not function:
            raise InputError(f"handlers: two are named {name!r}")
        mark = mark_of(function)
        if mark and mark.keys is not None:
            spec, self.named[f"@{mark.name}"] = declared(function, mark)
            self._skills[mark.name] = spec | {"handler": f"@{mark.name}"}
        else:
            self.named[name] = _checked(name, function)


def load_package(name: str) -> ModuleType:
    module = _import(name) if all(name.split(".")) else None
    if module is None:
        raise InputError(f"there is no package {name!r} on Python's path")
    return module


def _import(name: str) -> ModuleType | None:
    try:
        return import_module(name)
    except Exception as error:
        if isinstance(error, ModuleNotFoundError) and f"{name}.".startswith(f"{error.name}."):
            return None
        raise InputError(f"importing {name} failed: {type(error).__name__}: {error}") from error


def _find_in(package: str, name: str) -> Callable[..., Any] | None:
    """A public function that the package itself defines, and so not one that it imports."""
    *modules, last = name.removeprefix(f"{package}.").split(".")
    if not all(part.isidentifier() and not part.startswith("_") for part in (*modules, last)):
        return None
    module = _import(".".join([package, *modules]))
    function = vars(module).get(last) if module else None
    home = getattr(function, "__module__", None)
    return function if callable(function) and f"{home}.".startswith(f"{package}.") else None


def _checked(name: str, function: Any) -> Function:
    if (mark := mark_of(function)) and mark.keys is not None:
        raise InputError(f"{name} declares a skill of its own, and is no handler for another")
    return checked_function(f"the handler {name!r}", function, "call", "context")


def checked_function(what: str, function: Any, *parameters: str) -> Function:
    if inspect.isclass(function) or not callable(function):
        raise InputError(f"{what} must be a function, or an object with __call__")
    try:
        inspect.signature(function).bind(*parameters)
    except (TypeError, ValueError):
        raise InputError(f"{what} must take ({', '.join(parameters)})") from None
    return Function.of(function)
