"""The file in which a run keeps its finished shards.

    onag record 1
    CHECKSUM {"title": TEXT, "job": DIGEST, "shards": COUNT}
    CHECKSUM [INDEX, RESULT]
    ...

A checksum is the CRC-32 of the JSON after it. Lines are only ever appended, so a run that is killed
can leave nothing worse than a last line without its end.
"""
from __future__ import annotations

import builtins
import fcntl
import json
import os
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from .. import _core
from ..errors import DomainError, Error, IOError, UnsupportedError
from .digests import digest
from .jobs import Job

VERSION = 1
_HEADING = b"onag record %d\n" % VERSION


def _signed(text: bytes) -> bytes:
    return b"%08x %s\n" % (zlib.crc32(text), text)


class Record:
    def __init__(self, path: str | os.PathLike[str]) -> None:
        self._path = os.fspath(path)
        self.finished: dict[int, object] = {}
        with self._using_file():
            self._file = open(self._path, "a+b", buffering=0)

    def close(self) -> None:
        self._file.close()

    def resume(self, job: Job, count: int, is_count_fixed: bool) -> int:
        """Reads what is finished, or starts a new record. Gives the number of shards."""
        identity = digest(job.identity)
        with self._using_file():
            fcntl.flock(self._file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            lines = self._read_lines()
            if not lines:
                self._file.truncate(0)
                self._append({"title": job.title, "job": identity, "shards": count}, _HEADING)
                return count
            begun, *shards = (self._parse(line, number) for number, line in enumerate(lines, 2))
            if begun["job"] != identity:
                raise DomainError(
                    f"{self._path} is the record of another job, {begun['title']}, or of that one "
                    "with other values or definitions: name another file, or delete this one"
                )
            if is_count_fixed and begun["shards"] != count:
                raise DomainError(f"{self._path} is in {begun['shards']} shards, not {count}")
            self._file.truncate(len(_HEADING) + sum(map(len, lines)))
        self.finished = dict(shards)
        return int(begun["shards"])

    def add(self, index: int, result: object) -> None:
        with self._using_file():
            self._append([index, result])

    def _read_lines(self) -> list[bytes]:
        """The whole lines after the heading."""
        self._file.seek(0)
        start = self._file.read(2 * len(_HEADING))
        if _HEADING.startswith(start):
            return []
        heading = re.match(rb"onag record (\d+)\n", start)
        if heading is None:
            raise IOError(f"{self._path} exists, and is not the record of a run")
        if heading[0] != _HEADING:
            raise UnsupportedError(
                f"{self._path} is a record of format {int(heading[1])}, and onag {_core.version} "
                f"reads up to {VERSION}"
            )
        *whole, _ = (start[heading.end():] + self._file.read()).split(b"\n")
        return [line + b"\n" for line in whole]

    def _parse(self, line: bytes, number: int) -> Any:
        text = line[:-1].partition(b" ")[2]
        if line != _signed(text) or text.startswith(b"{") != (number == 2):
            raise IOError(f"line {number} of {self._path} is damaged: cut the file off before it")
        return json.loads(text)

    def _append(self, content: object, heading: bytes = b"") -> None:
        rest = heading + _signed(json.dumps(content).encode())
        while rest:
            rest = rest[self._file.write(rest):]
        os.fsync(self._file.fileno())

    @contextmanager
    def _using_file(self) -> Iterator[None]:
        try:
            yield
        except Error:
            raise
        except BlockingIOError:
            raise IOError(f"{self._path} is in use by another run") from None
        except builtins.OSError as error:
            raise IOError(f"cannot keep a record in {self._path}: {error.strerror}") from error
