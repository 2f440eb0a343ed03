"""The record's documents. Backups, recovery, export and renaming carry them as they do games."""

import json
import sqlite3
from collections.abc import Iterable

from fiveofakind.formats.documents import REVISIONS, Document
from fiveofakind.formats.values import JsonObject, one_line
from fiveofakind.game.seats import person_key
from fiveofakind.storage.errors import Damaged
from fiveofakind.storage.sqlite.database import Database
from fiveofakind.storage.sqlite.soundness import checksum

COLUMNS = "kind, person, key, value, revision, checksum"


class Documents:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[Document]:
        return self._where("1")

    def of_kind(self, kind: str, person: str | None = None) -> list[Document]:
        """Everyone's, or one person's."""
        if person is None:
            return self._where("kind = ?", kind)
        return self._where("kind = ? AND person = ?", kind, person_key(person))

    def put(self, kind: str, value: JsonObject, *, person: str = "", key: str = "") -> None:
        document = Document(kind, person_key(person), key, value)
        with self._database.writing() as db:
            write(db, document._replace(revision=min(_revision(db, document) + 1, REVISIONS[-1])))

    def _where(self, condition: str, *values: str) -> list[Document]:
        with self._database.reading() as db:
            rows = db.execute(f"SELECT {COLUMNS} FROM documents WHERE {condition}", values)
            documents = [unpack_document(*row) for row in rows]
        if None in documents:
            raise Damaged(self._database.path, "a document does not match its checksum")
        return [document for document in documents if document]


def unpack_document(
    kind: str, person: str, key: str, value: object, revision: int, expected: int
) -> Document | None:
    """Read a document from its COLUMNS, or return None if it is damaged."""
    if not isinstance(value, str) or checksum(kind, person, key, value, revision) != expected:
        return None
    return Document(kind, person_key(person), key, json.loads(value), revision)


def merge(db: sqlite3.Connection, documents: Iterable[Document]) -> None:
    for document in documents:
        if document.revision > _revision(db, document):
            write(db, document)


def rename(db: sqlite3.Connection, old_key: str, new_key: str) -> None:
    """Move a person's documents to another name. Where both have one, the other's is kept."""
    if old_key != new_key:
        query = f"SELECT {COLUMNS} FROM documents WHERE person = ?"
        for row in db.execute(query, (old_key,)).fetchall():
            if not (document := unpack_document(*row)):
                raise sqlite3.DatabaseError("malformed document")
            if _revision(db, document := document._replace(person=new_key)) < 0:
                write(db, document)
        db.execute("DELETE FROM documents WHERE person = ?", (old_key,))


def write(db: sqlite3.Connection, document: Document) -> None:
    kind, person, key, value, revision = document
    row = (kind, person, key, one_line(value), revision)
    query = f"INSERT OR REPLACE INTO documents ({COLUMNS}) VALUES (?, ?, ?, ?, ?, ?)"
    db.execute(query, (*row, checksum(*row)))


def _revision(db: sqlite3.Connection, document: Document) -> int:
    """That of the stored copy, or -1."""
    query = "SELECT revision FROM documents WHERE kind = ? AND person = ? AND key = ?"
    row = db.execute(query, document[:3]).fetchone()
    return int(row[0]) if row else -1
