"""Times SQLite's FTS5 and tantivy on the documents and queries that searchable-benchmark wrote to a folder.

Both stem, keep positions and store no text. A query asks for the best ten documents with any of its words.
"""

import importlib
import importlib.util
import json
import sqlite3
import sys
import time
from collections.abc import Callable
from pathlib import Path

Figures = dict[str, float | list[float]]
Documents = list[tuple[str, str]]


def milliseconds(work: Callable[..., object], *arguments: object) -> float:
    start = time.perf_counter()
    work(*arguments)
    return (time.perf_counter() - start) * 1000


def time_queries(search: Callable[[str], object], queries: list[str], rounds: int) -> list[float]:
    times = [[milliseconds(search, query) for query in queries] for _ in range(rounds)]
    return [min(column) for column in zip(*times, strict=True)]


def fts5(documents: Documents, queries: list[str]) -> Figures:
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
    return {"build": elapsed, "bytes": size, "queries": time_queries(search, queries, rounds=1)}


def tantivy(documents: Documents, queries: list[str], folder: Path) -> dict[str, Figures]:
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

    def figures(count: bool) -> Figures:
        def search(query: str) -> object:
            parsed = index.parse_query(query, ["title", "body"], field_boosts={"title": 2.0})
            return searcher.search(parsed, 10, count=count).hits

        return {"build": elapsed, "bytes": size, "queries": time_queries(search, queries, rounds=9)}

    # SearchIndex always counts its matches. Without a count, tantivy can pass over documents that cannot rank.
    return {"tantivy": figures(count=True), "tantivy, no count": figures(count=False)}


def main() -> None:
    folder = Path(sys.argv[1])
    lines = (folder / "documents").read_text(encoding="utf-8").split("\n")
    documents = [(title, body) for title, _, body in (line.partition("\t") for line in lines)]
    queries = (folder / "queries").read_text(encoding="utf-8").split("\n")
    figures = tantivy(documents, queries, folder / "tantivy") if importlib.util.find_spec("tantivy") else {}
    figures["FTS5"] = fts5(documents, queries)
    (folder / "figures").write_text(json.dumps(figures), encoding="utf-8")


if __name__ == "__main__":
    main()
