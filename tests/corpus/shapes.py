"""Types as text, for the records of what is stored."""

from msgspec import inspect


def told(kind, struct):
    """`struct` words a struct, given its type information."""

    def each(kinds):
        return [told(one, struct) for one in kinds]

    match kind:
        case inspect.StructType():
            return struct(kind)
        case inspect.UnionType(types=types):
            return " | ".join(sorted(each(types)))
        case inspect.LiteralType(values=values):
            return " | ".join(sorted(map(repr, values)))
        case inspect.EnumType(cls=cls):
            return " | ".join(sorted(repr(member.value) for member in cls))
        case inspect.CollectionType(item_type=item):
            return f"[{told(item, struct)}]"
        case inspect.TupleType(item_types=items):
            return f"({', '.join(each(items))})"
        case inspect.DictType(key_type=key, value_type=value):
            return f"{{{told(key, struct)}: {told(value, struct)}}}"
    return type(kind).__name__.removesuffix("Type").lower()
