"""One message, with its features listed by name."""

from typing import Any

from bytegloss.core.layout import Layout
from bytegloss.core.node import Listed, Node, join_path
from bytegloss.core.tensor import Tensor
from bytegloss.core.words import byte_size, counted, shape_text, shortened
from bytegloss.kaitai.spec import bundled
from bytegloss.readers.base import Context, Reader
from bytegloss.readers.pictures import kind_of
from bytegloss.readers.protobuf.features import TITLES, Feature, features_of, presets, schema_of
from bytegloss.readers.protobuf.scan import Malformed

_SHOWN = 8


def feature_text(feature: Feature) -> str:
    if not feature.is_numbers:
        if len(feature.values) != 1:
            return counted(len(feature.values), "string")
        head, size = feature.values[0].read(60), feature.values[0].size
        text = head.decode("utf-8", "replace")
        if kind := kind_of(head):
            return f"{kind.upper()}, {byte_size(size)}"
        return f'"{text}{"…" * (size > 60)}"' if text.isprintable() and "\ufffd" not in text else byte_size(size)
    try:
        values = feature.numbers()
        keys = feature.positions(len(values))
    except Malformed as error:
        return str(error)
    texts = [f"{value:g}" if isinstance(value, float) else str(value) for value in values[:_SHOWN].tolist()]
    if keys is not None:
        texts = [f"[{key}] {text}" for key, text in zip(keys.tolist(), texts, strict=False)] or ["all zeros"]
    return ", ".join(texts + ["…"] * (len(values) > _SHOWN))


def features_node(features: list[Feature], parent: str) -> Node:
    path = join_path(parent, "features")
    node = Node("features", path, "array", "feature[]", None)
    node.doc = "The message's features by name. Each leads to the bytes of its values."
    node.summary = shortened(", ".join(feature.name for feature in features[:20]), 200)
    node.children = Listed([_feature_node(feature, f"{path}[{index}]") for index, feature in enumerate(features)])
    return node


def _feature_node(feature: Feature, path: str) -> Node:
    span = feature.values[0] if feature.values else None
    shape = f"[{shape_text(feature.shape)}]" if feature.shape else ""
    name = shortened(feature.name, 200) + " (label)" * feature.is_label
    node = Node(name, path, "bytes", f"{'sparse ' * bool(feature.keys)}{feature.kind}{shape}", span, span)
    node.summary, node.is_instance = feature_text(feature), True
    if span is not None and feature.element is not None and len(feature.values) == 1:
        count = span.size // feature.element.size
        node.tensor = Tensor(
            span.source, Layout(feature.name, span.offset, span.size, feature.element, (count,), path=node.path)
        )
    return node


class MessageReader(Reader):
    def __init__(self, context: Context) -> None:
        super().__init__(context, bundled("protobuf"))

    def parse(self) -> None:
        self._schema = schema_of(self.whole)
        self._features = features_of(self.whole, self._schema) if self._schema else []
        self.root = bundled("protobuf").parse(self.whole, presets(self._schema))
        self.tensors = {}
        if self._features:
            self.root.children = Listed([*self.root.children, features_node(self._features, "")])

    def summary(self) -> dict[str, Any]:
        return {"items": len(self._features) if self._schema else None}

    def headline(self) -> str:
        if self._schema is None:
            return "a message of an unknown schema"
        return f"a {TITLES[self._schema]} with {counted(len(self._features), 'feature')}"
