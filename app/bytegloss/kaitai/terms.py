"""Kaitai's expressions as trees, so that an explanation can put the real numbers in. The engine does not use these."""

from __future__ import annotations

import functools
import re
from typing import NamedTuple

_TOKEN = re.compile(
    r"""\s*(\.as<[\w:\[\] ]+>|\d+\.\d+(?!\w)|\w+(?:::\w+)*|"[^"\\]*"|'[^']*'|<<|>>|[<>=!]=|[-+*/%&|^~<>?:.()\[\]])"""
)
_LEVELS = [level.split() for level in ("or", "and", "not", "== != < <= > >=", "|", "^", "&", "<< >>", "+ -", "* / %")]
_LONGEST = 200


class Beyond(Exception):
    """The expression has something that is not worked out here."""


class Term(NamedTuple):
    sign: str
    """An operator, or one of "word", ".", "[]", "()" and "?"."""
    parts: tuple[Term, ...] = ()
    word: str = ""


@functools.lru_cache(1024)
def parse(expression: str) -> Term:
    tokens = _TOKEN.findall(expression)
    if len(tokens) > _LONGEST or "".join("".join(tokens).split()) != "".join(expression.split()):
        raise Beyond
    stack = ["", *(token for token in reversed(tokens) if not token.startswith(".as<"))]
    try:
        term = _choice(stack)
    except (IndexError, RecursionError):
        raise Beyond from None
    if stack != [""]:
        raise Beyond
    return term


def _expect(stack: list[str], token: str) -> None:
    if stack.pop() != token:
        raise Beyond


def _choice(stack: list[str]) -> Term:
    condition = _operation(stack, 0)
    if stack[-1] != "?":
        return condition
    stack.pop()
    then = _choice(stack)
    _expect(stack, ":")
    return Term("?", (condition, then, _choice(stack)))


def _operation(stack: list[str], level: int) -> Term:
    if level == len(_LEVELS):
        return Term(stack.pop(), (_operation(stack, level),)) if stack[-1] in ("-", "~") else _atom(stack)
    if _LEVELS[level] == ["not"]:
        return Term(stack.pop(), (_operation(stack, level),)) if stack[-1] == "not" else _operation(stack, level + 1)
    term = _operation(stack, level + 1)
    while stack[-1] in _LEVELS[level]:
        term = Term(stack.pop(), (term, _operation(stack, level + 1)))
    return term


def _atom(stack: list[str]) -> Term:
    if (token := stack.pop()) == "(":
        term = Term("()", (_choice(stack),))
        _expect(stack, ")")
    elif re.match(r"""[\w"']""", token):
        term = Term("word", word=token)
    else:
        raise Beyond
    while stack[-1] in (".", "["):
        if stack.pop() == ".":
            term = Term(".", (term,), stack.pop())
        else:
            term = Term("[]", (term, _choice(stack)))
            _expect(stack, "]")
    return term
