"""A small ELF file of either width and byte order, with a note, code and a symbol."""

import struct


def elf_bytes(bits=64, order="<", symbol=b"main", machine=224):
    is_64, word = bits == 64, "Q" if bits == 64 else "I"

    def packed(form, *values):
        return struct.pack(order + form.replace("W", word), *values)

    def symbol_entry(name, info, section, address, size):
        if is_64:
            return packed("IBBHWW", name, info, 0, section, address, size)
        return packed("IWWBBH", name, address, size, info, 0, section)

    names = b"\0.note\0.text\0.symtab\0.strtab\0"
    symbols = symbol_entry(0, 0, 0, 0, 0) + symbol_entry(len(names), 0x12, 2, 0x1000, 32)
    bodies = [
        (1, 7, packed("III", 5, 3, 1) + b"Demo\0\0\0\0abc\0", 0, 0),
        (7, 1, bytes(range(32)), 0, 0),
        (13, 2, symbols, 4, len(symbols) // 2),
        (21, 3, names + symbol + b"\0", 0, 0),
    ]
    len_header, len_segment, len_section = (64, 56, 64) if is_64 else (52, 32, 40)
    start, data, table = len_header + len_segment, b"", bytes(len_section)
    for name, kind, body, link, each in bodies:
        table += packed("IIWWWWIIWW", name, kind, 0, 0, start + len(data), len(body), link, bool(link), 4, each)
        data += body + bytes(-len(body) % 8)
    size = len(bodies[0][2])
    segment = (
        packed("IIWWWWWW", 4, 4, start, 0, 0, size, size, 4)
        if is_64
        else packed("8I", 4, start, 0, 0, size, size, 4, 4)
    )
    ident = b"\x7fELF" + bytes([bits // 32, 1 + (order == ">"), 1]) + bytes(9)
    counts = (len_header, len_segment, 1, len_section, len(bodies) + 1, len(bodies))
    return (
        ident
        + packed("HHIWWWI6H", 3, machine, 1, 0, len_header, start + len(data), 0, *counts)
        + segment
        + data
        + table
    )
