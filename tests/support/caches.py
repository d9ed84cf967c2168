"""Writing kernel caches, with the hash as a plain loop."""

import struct


def plain_hash(*pieces):
    state, multiplier = 0, 500321
    for (byte,) in struct.iter_unpack("b", b"".join(pieces)):
        state, multiplier = (state * multiplier + byte) % 2**32, multiplier * 72701 % 2**32
    return state


def entry_bytes(request, binary, hashed=plain_hash):
    def sized(data):
        return struct.pack("<IB", len(data), 0x7F) + data

    fields = [*request.sources, request.options + b"\0", request.kernel + b"\0"]
    head = struct.pack("<3sIBIB", b"AMD", hashed(binary, *request[1:]), 0x7F, len(request.sources), 0x7F)
    return head + b"".join(sized(field) + b"\x7f" for field in fields) + sized(binary)


def write_cache(root, entries, hashed=plain_hash):
    """Of layout 1, from pairs of a request and a binary. Gives their paths."""
    paths, total = [], 0
    for request, binary in entries:
        key = f"{hashed(*request.sources, *request[1:]):08x}"
        paths.append(root / key[0] / key[1] / key[2:])
        paths[-1].parent.mkdir(parents=True, exist_ok=True)
        total += paths[-1].write_bytes(entry_bytes(request, binary, hashed))
    (root / "cacheDir").write_bytes(struct.pack("<II", 1800, total))
    return paths


def flipped(data, offset, bit=0):
    changed = bytearray(data)
    changed[offset] ^= 1 << bit
    return bytes(changed)
