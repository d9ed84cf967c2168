"""The window. This is the only place with widgets."""

# PySide reads the source of every module that is imported after it, so those that need no Qt come first.
import bytegloss.core.blocks
import bytegloss.core.node
import bytegloss.core.settings
import bytegloss.worker.wire  # noqa: F401
