PIECES = [b"", b"null", b"-1", b"9" * 30, b"[]", b"{}", b'"', b"\\ud800", b"\xff", b"1e999", b"0"]


def mutated(data, chance):
    at = chance.randrange(len(data))
    piece = chance.choice([*PIECES, chance.randbytes(1), data[chance.randrange(len(data)) :][:9]])
    return data[:at] + piece + data[at + chance.choice([0, 1, 1, 4]) :]
