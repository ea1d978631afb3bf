"""The PDFs of an edition's last build, each under the key of all that went into it."""

import contextlib
import os
from collections.abc import Collection
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from uuid import uuid4


@dataclass(frozen=True)
class Store:
    folder: Path

    def get(self, key: str) -> bytes | None:
        try:
            seal, _, pdf = (self.folder / key).read_bytes().partition(b"\n")
        except OSError:
            return None
        return pdf if seal == _seal(key, pdf) else None

    def put(self, key: str, pdf: bytes) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        draft = self.folder / uuid4().hex
        draft.write_bytes(_seal(key, pdf) + b"\n" + pdf)
        # Another build may have swept the draft away, which costs only a miss.
        with contextlib.suppress(FileNotFoundError):
            os.replace(draft, self.folder / key)

    def keep_only(self, keys: Collection[str]) -> None:
        for entry in self.folder.glob("*"):
            if entry.name not in keys:
                entry.unlink(missing_ok=True)


def _seal(key: str, pdf: bytes) -> bytes:
    return sha256(key.encode() + pdf).hexdigest().encode()
