"""Times SQLite's FTS5 and tantivy on the documents and queries that searchable-benchmark wrote to a folder.

Both stem, keep positions and store no text. A query asks for the best ten documents with any of its words.

It prints an empty line when it is ready, and again after each line of input, for which tantivy runs some rounds.
"""

import importlib
import importlib.util
import json
import sqlite3
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

Documents = list[tuple[str, str]]


@dataclass
class Peer:
    build: float
    size: int
    search: Callable[[str], object]
    times: list[float] | None = None

    def run(self, queries: list[str]) -> None:
        """Keeps each query's least time."""
        times = [milliseconds(self.search, query) for query in queries]
        self.times = list(map(min, times, self.times or times))


def milliseconds(work: Callable[..., object], *arguments: object) -> float:
    start = time.perf_counter()
    work(*arguments)
    return (time.perf_counter() - start) * 1000


def fts5(documents: Documents) -> Peer:
    database = sqlite3.connect(":memory:")
    database.execute("create virtual table d using fts5(title, body, tokenize=porter, content='')")

    def build() -> None:
        database.executemany("insert into d values (?, ?)", documents)
        database.commit()

    def search(query: str) -> object:
        match = " OR ".join(f'"{word}"' for word in query.split())
        select = "select rowid from d where d match ? order by bm25(d, 2, 1) limit 10"
        return database.execute(select, [match]).fetchall()

    elapsed = milliseconds(build)
    size = database.execute("select page_count * page_size from pragma_page_count, pragma_page_size").fetchone()[0]
    return Peer(elapsed, size, search)


def tantivy(documents: Documents, folder: Path) -> dict[str, Peer]:
    library = importlib.import_module("tantivy")
    schema = library.SchemaBuilder()
    for field in ("title", "body"):
        schema.add_text_field(field, tokenizer_name="en_stem")
    folder.mkdir()
    index = library.Index(schema.build(), path=str(folder))

    def build() -> None:
        writer = index.writer(heap_size=512_000_000)
        for title, body in documents:
            writer.add_document(library.Document(title=title, body=body))
        writer.commit()
        writer.wait_merging_threads()

    elapsed = milliseconds(build)
    index.reload()
    searcher = index.searcher()
    size = sum(path.stat().st_size for path in folder.iterdir())

    def peer(count: bool) -> Peer:
        def search(query: str) -> object:
            parsed = index.parse_query(query, ["title", "body"], field_boosts={"title": 2.0})
            return searcher.search(parsed, 10, count=count).hits

        return Peer(elapsed, size, search)

    # SearchIndex always counts its matches. Without a count, tantivy can pass over documents that cannot rank.
    return {"tantivy": peer(count=True), "tantivy, no count": peer(count=False)}


def main() -> None:
    folder = Path(sys.argv[1])
    lines = (folder / "documents").read_text(encoding="utf-8").split("\n")
    documents = [(title, body) for title, _, body in (line.partition("\t") for line in lines)]
    queries = (folder / "queries").read_text(encoding="utf-8").split("\n")
    sqlite = fts5(documents)
    sqlite.run(queries)
    peers = tantivy(documents, folder / "tantivy") if importlib.util.find_spec("tantivy") else {}
    print(flush=True)
    for _ in sys.stdin:
        for peer in peers.values():
            for _round in range(int(sys.argv[2])):
                peer.run(queries)
        print(flush=True)
    peers["FTS5"] = sqlite
    figures = {name: {"build": peer.build, "bytes": peer.size, "queries": peer.times} for name, peer in peers.items()}
    (folder / "figures").write_text(json.dumps(figures), encoding="utf-8")


if __name__ == "__main__":
    main()
