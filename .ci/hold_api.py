"""Fails if a release's public API has lost or changed anything: `hold_api.py RELEASED.json CURRENT.json`.

Both files are rustdoc's JSON. Each is flattened to a set of facts, by public path, so items may move inside the crate.
"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Json = Any

# Keys that hold only ids, which differ from build to build.
ID_KEYS = {"id", "impls", "implementations", "items", "variants", "fields", "tuple"}
# The compiler's own marker traits, which no stable program can name.
UNSTABLE_TRAITS = {"Freeze", "UnsafeUnpin", "StructuralPartialEq"}
# The old name of each of these is still exported, as an alias of the new one.
RENAMED = {"Described": "Documented"}


def shape(value: Json) -> Json:
    """A signature without ids, the names of arguments, or the modules that its types were imported from."""
    if isinstance(value, list):
        return [shape(item) for item in value]
    if not isinstance(value, dict):
        return value
    kept = {key: item for key, item in value.items() if not holds_ids(key, item)}
    if "path" in kept:
        name = kept["path"].rsplit("::", 1)[-1]
        kept["path"] = RENAMED.get(name, name)
    if "is_c_variadic" in kept:
        kept["inputs"] = [kind for _, kind in kept["inputs"]]
    return {key: shape(item) for key, item in kept.items()}


def holds_ids(key: str, value: Json) -> bool:
    values = value if isinstance(value, list) else [value]
    return key in ID_KEYS and all(isinstance(item, int | None) for item in values)


class Crate:
    def __init__(self, path: str) -> None:
        described = json.loads(Path(path).read_text(encoding="utf-8"))
        self.index: dict[str, Json] = described["index"]
        self.facts = set(self.describe(described["root"], "gridstep"))

    def describe(self, item_id: int, path: str) -> Iterator[str]:
        item = self.index[str(item_id)]
        [(kind, inner)] = item["inner"].items()
        if kind == "function" and inner["header"]["is_const"]:
            # A function may become `const`, so that is a fact of its own.
            yield f"{path}: is const"
            inner = inner | {"header": inner["header"] | {"is_const": False}}
        if kind == "struct" and is_opaque(inner["kind"]):
            # No program can tell whether private fields have names.
            inner = inner | {"kind": "opaque"}
        elif (
            kind == "struct"
            and "non_exhaustive" in item["attrs"]
            and "plain" in inner["kind"]
        ):
            # No program can build it or list all its fields, so none can tell whether it also has private ones.
            inner = inner | {"kind": "open"}
        signature = "" if kind in ("module", "macro") else json.dumps(shape(inner))
        yield f"{path}: {kind} {signature}"
        if kind == "module":
            yield from self.describe_all(inner["items"], path)
        elif kind == "trait":
            yield from self.describe_all(inner["items"], path)
            if not is_sealed(inner):
                required = filter(self.is_required, inner["items"])
                yield f"{path}: requires {self.names(list(required))}"
        elif kind in ("struct", "enum"):
            yield from self.describe_type(item, inner, path)
        elif kind == "variant":
            yield from self.describe_all(fields(inner["kind"]), path)

    def describe_all(self, ids: list[int], parent: str) -> Iterator[str]:
        for item_id in ids:
            item = self.index[str(item_id)]
            named = item["inner"].get("use", item)
            yield from self.describe(named["id"], f"{parent}::{named['name']}")

    def describe_type(self, item: Json, inner: Json, path: str) -> Iterator[str]:
        parts = inner["variants"] if "variants" in inner else fields(inner["kind"])
        yield from self.describe_all(parts, path)
        if "non_exhaustive" not in item["attrs"]:
            yield f"{path}: is exactly {self.names(parts)}"
        for block in (self.index[str(at)]["inner"]["impl"] for at in inner["impls"]):
            trait = shape(block["trait"])
            if trait is None:
                yield from self.describe_all(block["items"], path)
            elif is_promise(block) and trait["path"] not in UNSTABLE_TRAITS:
                yield f"{path}: implements {json.dumps(trait)}"

    def is_required(self, item_id: int) -> bool:
        [inner] = self.index[str(item_id)]["inner"].values()
        return not (inner.get("has_body") or inner.get("value"))

    def names(self, ids: list[int]) -> list[str]:
        return sorted(self.index[str(item_id)]["name"] for item_id in ids)


def fields(kind: Json) -> list[int]:
    """The public fields of a struct or a variant."""
    if isinstance(kind, str):
        return []
    [parts] = kind.values()
    ids = parts["fields"] if isinstance(parts, dict) else parts
    return [item_id for item_id in ids if item_id is not None]


def is_opaque(kind: Json) -> bool:
    """Whether a struct has fields, and all of them are private."""
    if isinstance(kind, str):
        return False
    [parts] = kind.values()
    is_named = isinstance(parts, dict)
    has_private = parts["has_stripped_fields"] if is_named else None in parts
    return bool(has_private) and not fields(kind)


def is_sealed(trait: Json) -> bool:
    """Whether only the crate itself can implement it, so that a new method breaks no program."""
    supertraits = [
        bound["trait_bound"]["trait"]
        for bound in trait["bounds"]
        if "trait_bound" in bound
    ]
    return any(shape(supertrait)["path"] == "Sealed" for supertrait in supertraits)


def is_promise(block: Json) -> bool:
    return not block["is_negative"] and block["blanket_impl"] is None


def main() -> None:
    released, current = Crate(sys.argv[1]).facts, Crate(sys.argv[2]).facts
    for fact in sorted(current - released):
        print(f"new: {fact[:100]}")
    # What fails the check comes last, where a reader of the log looks.
    broken = sorted(released - current)
    for fact in broken:
        print(f"no longer true: {fact}")
    print(f"{len(released) - len(broken)} of {len(released)} released facts hold")
    sys.exit(bool(broken))


main()
