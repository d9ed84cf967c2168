import collections
import importlib
from pathlib import Path

from bytegloss.worker import wire


def test_no_two_messages_share_a_name():
    """They travel by name, so one would arrive as the other."""
    views = [f"bytegloss.worker.{path.stem}" for path in Path(wire.__file__).parent.glob("*_messages.py")]
    named = collections.defaultdict(set)
    for module in (wire.messages, wire.content, *map(importlib.import_module, views)):
        for name, kind in vars(module).items():
            if isinstance(kind, type) and hasattr(kind, "__match_args__"):
                named[name] |= {kind, wire._class(name)}
    assert len(named) > 80 and [name for name, kinds in named.items() if len(kinds) > 1] == []
