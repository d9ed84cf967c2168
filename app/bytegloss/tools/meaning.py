"""Working a field's value, and an element's offset, out step by step."""

import math
import re

from bytegloss.core.elements import FLOATS
from bytegloss.core.layout import Layout
from bytegloss.core.node import Node
from bytegloss.core.tensor import Tensor
from bytegloss.core.words import counted, float_text, shape_text


def is_plain_number(node: Node) -> bool:
    """Whether it has one of Kaitai's number types, and all the bytes of one."""
    has_type = node.kind == "value" and re.fullmatch(r"[usf][1248]([lb]e)?", node.type) is not None
    return has_type and node.extent is not None and node.extent.size == int(node.type[1])


def work_out(node: Node) -> list[str]:
    span, lines = node.extent, []
    if span is not None and node.kind == "value" and node.value is not None:
        if is_plain_number(node):
            raw = span.read()
            order = "" if len(raw) == 1 else ", little-endian" if node.type.endswith("le") else ", big-endian"
            digits = raw[::-1] if node.type.endswith("le") else raw
            steps = _float(digits, node) if node.type[0] == "f" else _integer(digits, node.type[0] == "s")
            lines.append(f"{raw.hex(' ')}{order}: {steps}" + (f", which means {node.label}" if node.label else ""))
        elif re.fullmatch(r"b\d+([lb]e)?", node.type):
            bits = f"{int(node.value):0{span.bit_length}b}"
            lines.append(f"{counted(span.bit_length, 'bit')} of {span.read(8).hex(' ')}: {bits} = {int(node.value):,}")
        elif node.type in FLOATS:
            raw = span.read()
            lines.append(f"{raw.hex(' ')}{', little-endian' * (len(raw) > 1)}: {_float(raw[::-1], node)}")
    if groups := varint_groups(node):
        terms = " + ".join(f"{byte & 127}" + f" x {128**power:,}" * (power > 0) for byte, power in groups)
        total = f" = {node['value'].value:,}" * (len(groups) > 1)
        lines.append(f"{bytes(byte for byte, _ in groups).hex(' ')}, a varint with 7 bits in each byte: {terms}{total}")
    if node.tensor is not None:
        layout = node.tensor.layout
        if node.kind == "value":
            lines += _scaling(node.tensor, node)
        lines.append(f"Offset: {offset_sum(layout, node.index)}" if node.index else _size(layout))
    return lines


def varint_groups(node: Node) -> list[tuple[int, int]]:
    """Each byte with its power of 128, if the field is called a varint and these really give its value."""
    if node.kind != "struct" or not re.search("varint|vlq|leb128|base128", node.type) or "value" not in node:
        return []
    data = node.extent.read() if node.extent and node.extent.size <= 10 and node["value"].kind == "value" else b""
    if [byte >> 7 for byte in data] != [1] * (len(data) - 1) + [0]:
        return []
    orders = (list(zip(data, range(len(data))[::way], strict=True)) for way in (1, -1))
    return next((one for one in orders if sum((byte & 127) << 7 * n for byte, n in one) == node["value"].value), [])


def _scaling(tensor: Tensor, node: Node) -> list[str]:
    layout, element = tensor.layout, tensor.layout.element
    if element.count == 1:
        scaled = f"Scaled: {node.value:,} / {layout.divisor:,} = {node.value / layout.divisor:.6g}"
        return [scaled] * (layout.divisor > 1)
    offset, position = layout.block_of(node.index)
    scale, whole = element.unpack(tensor.source.read(offset, element.size), position)
    half = f"the {('low', 'high')[position // 16]} four bits, less 8" if element.code == "q4_0" else "this byte, signed"
    return [
        f"Weight {position} of the block at {offset:,}, which begins with the scale {float_text(scale, 'f4')}",
        f"The scale x {whole} ({half}) = {float_text(node.value, node.type)}",
    ]


def offset_sum(layout: Layout, index: tuple[int, ...]) -> str:
    """16 + 7 x 784 + 14 x 28 + 14 = 5,910"""
    if layout.element.count > 1:
        offset, block = layout.extent_of(index)[0], layout.number_of(index) // layout.element.count
        within = offset - layout.block_of(index)[0]
        return f"{layout.offset:,} + block {block:,} x {layout.element.size} + {within} = {offset:,}"
    terms = [
        f"{position:,}" + (f" x {stride:,}" if stride != 1 else "")
        for position, stride in zip(index, layout.strides, strict=False)
    ]
    return f"{' + '.join([f'{layout.offset:,}', *terms])} = {layout.extent_of(index)[0]:,}"


def _size(layout: Layout) -> str:
    each = counted(layout.element.size, "byte") + f" / {layout.element.count}" * (layout.element.count > 1)
    return f"Size: {shape_text(layout.declared_shape) or 1} x {each} = {counted(layout.declared_size, 'byte')}"


def _integer(digits: bytes, signed: bool) -> str:
    """`digits` are in base 256, most significant first."""
    value = int.from_bytes(digits, "big")
    if len(digits) == 1:
        places = [(value >> 4, 16), (value & 15, 1)]
    else:
        places = [(digit, 256**power) for power, digit in reversed(list(enumerate(reversed(digits))))]
    terms = " + ".join(f"{digit} x {weight:,}" if weight > 1 else str(digit) for digit, weight in places if digit)
    text = f"{terms} = {value:,}" if terms not in ("", str(value)) else str(value)
    if signed and digits[0] & 0x80:
        wrap = 256 ** len(digits)
        text += f". The top bit is set, so it is negative: {value:,} - {wrap:,} = {value - wrap:,}"
    return text


def _float(digits: bytes, node: Node) -> str:
    exponent_bits, fraction_bits, bias, _ = FLOATS.get(node.type) or FLOATS[node.type[:2]]
    word = int.from_bytes(digits, "big")
    sign = "-" if digits[0] & 0x80 else "+"
    exponent, fraction = word >> fraction_bits & ((1 << exponent_bits) - 1), word & ((1 << fraction_bits) - 1)
    parts = f"sign {sign}, exponent {exponent:,}, fraction {fraction:,}"
    if not math.isfinite(node.value):
        cause = "These bits mean" if len(digits) == 1 else "The highest exponent means"
        return f"{parts}. {cause} {'not a number' if math.isnan(node.value) else 'infinity'}"
    if not exponent and not fraction:
        return f"{parts}, which is zero"
    lead, power = (1, f"({exponent:,} - {bias:,})") if exponent else (0, str(1 - bias))
    result = float_text(node.value, node.type)
    return f"{parts}: {sign}({lead} + {fraction:,} / 2^{fraction_bits}) x 2^{power} = {result}"
