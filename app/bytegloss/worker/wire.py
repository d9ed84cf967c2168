"""Messages as bytes. The worker runs code from specs, so nothing that it sends is unpickled."""

import importlib
import marshal
from types import ModuleType
from typing import IO, Any

from bytegloss.core import content, elements, finding, options, output, progress, source
from bytegloss.worker import messages

_CLASSES: dict[str, Any] = {}


def _admit(*modules: ModuleType) -> None:
    for module in modules:
        members = vars(module).items()
        _CLASSES.update(
            (name, cls) for name, cls in members if isinstance(cls, type) and hasattr(cls, "__match_args__")
        )


def _class(name: str) -> Any:
    """The messages of a view that may never be shown are loaded with the first of them, to start sooner."""
    for view in ("bytes", "heatmap", "diff", "cache", "bench", "audit", "explain"):
        if name not in _CLASSES:
            _admit(importlib.import_module(f"bytegloss.worker.{view}_messages"))
    return _CLASSES[name]


_admit(content, elements, finding, options, output, progress, source, messages)


def _flatten(value: Any) -> Any:
    """An object becomes a list of its class's name and its fields. Messages hold no other lists."""
    if hasattr(value, "__match_args__"):
        return [type(value).__name__, *(_flatten(getattr(value, field)) for field in value.__match_args__)]
    if isinstance(value, tuple) and value and hasattr(value[0], "__match_args__"):
        return tuple(map(_flatten, value))
    return value


def _rebuild(value: Any) -> Any:
    if isinstance(value, list):
        return _class(value[0])(*map(_rebuild, value[1:]))
    if isinstance(value, tuple) and value and isinstance(value[0], list):
        return tuple(map(_rebuild, value))
    return value


def send(pipe: IO[bytes], message: object) -> None:
    data = marshal.dumps(_flatten(message))
    pipe.write(len(data).to_bytes(8, "little") + data)
    pipe.flush()


def receive(pipe: IO[bytes]) -> object | None:
    """The next message, or None once the other side has gone."""
    size = int.from_bytes(pipe.read(8), "little")
    data = pipe.read(size)
    message: object | None = _rebuild(marshal.loads(data)) if 0 < size == len(data) else None
    return message
