"""The docstrings under a model's fields, as their descriptions in the OpenAPI document.

Pydantic can read them too, but does so as each class is made, which adds seconds to every start.
"""

import ast
import inspect
import sys
from functools import cache
from itertools import pairwise

from domain.core.model import Model


def field_descriptions(model: type) -> dict[str, str]:
    source = model.described_by or model if issubclass(model, Model) else model
    found: dict[str, str] = {}
    for each in reversed(source.__mro__):
        if each.__module__.startswith(("domain.", "projections.", "service.")):
            found |= _in_module(each.__module__).get(each.__name__, {})
    return found


@cache
def _in_module(name: str) -> dict[str, dict[str, str]]:
    tree = ast.parse(inspect.getsource(sys.modules[name]))
    return {node.name: _in_class(node) for node in tree.body if isinstance(node, ast.ClassDef)}


def _in_class(node: ast.ClassDef) -> dict[str, str]:
    found = {}
    for pair in pairwise(node.body):
        match pair:
            case ast.AnnAssign(target=ast.Name(field)), ast.Expr(ast.Constant(str(text))):
                found[field] = inspect.cleandoc(text)
    return found
