"""Passing over the elements of a long array without making them.

A structure that depends on nothing but its own bytes gets a second `_read`, with locals for fields and no marks.
It fails wherever the real one would, and the real one then runs to say why.
"""

import ast
import copy
from ast import Assign, Attribute, Call, Expr, Name


def skimmer(read: ast.FunctionDef) -> ast.stmt | None:
    """`_skim(_io)`, from the compiler's own `_read`. None if that needs its parent, an instance or a structure."""
    body = _kept(copy.deepcopy(read.body))
    module = _Locals().visit(ast.Module(body or [ast.Pass()], []))
    nodes = list(ast.walk(module))
    stored, loaded = (
        {n.id for n in nodes if isinstance(n, Name) and isinstance(n.ctx, kind)} for kind in (ast.Store, ast.Load)
    )
    is_own = all(name in stored or not name.startswith("_field") for name in loaded) and "self" not in loaded
    # What is left of a structure in the same stream is a call of its `_read`.
    if (
        not is_own
        or any(getattr(node, "attr", "") == "_read" for node in nodes)
        or any(isinstance(node, ast.For | ast.While | ast.Try) for node in nodes)
    ):
        return None
    for node in nodes:
        match node:
            case Assign([Name(id=name)], Call(Attribute(attr="read_bytes") as method)) if name not in loaded:
                method.attr = "skip"
    (function,) = ast.parse("def _skim(_io): pass").body
    assert isinstance(function, ast.FunctionDef)
    function.body = module.body
    return function


def element_class(loop: ast.For | ast.While) -> str | None:
    """That of a loop which does nothing but read one type after another from its own stream."""
    if isinstance(loop, ast.While) and not isinstance(loop.test, ast.UnaryOp):
        return None
    match [statement for statement in _kept(loop.body[:]) if not isinstance(statement, ast.AugAssign)]:
        case [Assign(value=Call(func=Attribute() as cls, args=[stream, *rest])), ast.Try()] if len(rest) in (0, 2):
            return ast.unparse(cls) if ast.unparse(stream) in ("self._io", "io") else None
    return None


def _kept(statements: list[ast.stmt]) -> list[ast.stmt]:
    """Without the marks, and without structures that have a stream of their own and so are read later."""
    kept, deferred = list[ast.stmt](), ""
    for statement in statements:
        match statement:
            case Assign(targets=[target]) | Expr(Call(func=target)) if _is_mark(target):
                pass
            case Assign([Name(id=name)]) if name.startswith("_io__raw"):
                pass
            case Assign([target], Call(args=[Name(id=name), *rest])) if name.startswith("_io__raw") and len(rest) in (
                0,
                2,
            ):
                deferred = f"{ast.unparse(target)}._read()"
            case Expr() if ast.unparse(statement) == deferred:
                pass
            case ast.If():
                kept.append(ast.If(statement.test, _kept(statement.body) or [ast.Pass()], _kept(statement.orelse)))
            case _:
                kept.append(statement)
    return kept


def _is_mark(node: ast.expr) -> bool:
    return any(isinstance(part, Attribute) and part.attr == "_debug" for part in ast.walk(node))


class _Locals(ast.NodeTransformer):
    def visit_Attribute(self, node: Attribute) -> ast.AST:
        if not isinstance(node.value, Name) or node.value.id != "self":
            return self.generic_visit(node)
        return Name("_io" if node.attr == "_io" else f"_field{node.attr}", node.ctx)
