"""Reuses a run for exactly as long as nothing that it depended on has changed."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from pacbook import storage
from pacbook.catalogue import Catalogue, key_of
from pacbook.problems import Problem
from pacbook.results import Run
from pacbook.run import pool
from pacbook.run.fingerprints import fingerprint, installation
from pacbook.run.job import Input, Job

log = logging.getLogger("mkdocs.pacbook")
LAST_RUN = "last-run"


@dataclass(frozen=True)
class Entry:
    run: Run
    installation: str
    inputs: dict[Input, str]
    labels: frozenset[str]
    translations: dict[str, dict[str, str | None]]

    def serves(self, job: Job, current_installation: str) -> bool:
        return (
            self.installation == current_installation
            and all(
                self.translations.get(catalogue.language) == _entries(catalogue, self.labels)
                for catalogue in job.catalogues
            )
            and all(
                fingerprint(use, str(job.root / path)) == state
                for (use, path), state in self.inputs.items()
            )
        )


def run_cached(jobs: Sequence[Job], cache: Path, timeout: float) -> dict[str, Run | Problem]:
    """The result of each job by its file, running only those that the cache cannot answer."""
    installed = installation()
    results: dict[str, Run | Problem] = {}
    for job in jobs:
        entry = storage.load(_entry_path(cache, job))
        if isinstance(entry, Entry) and entry.serves(job, installed):
            results[job.file] = entry.run
    stale = [job for job in jobs if job.file not in results]
    for count, (job, outcome) in enumerate(pool.run_all(stale, timeout), start=1):
        log.info("Ran %s (%d of %d)", job.file, count, len(stale))
        if outcome.stderr:
            log.info("%s wrote to standard error:\n%s", job.file, outcome.stderr[:2000].rstrip())
        results[job.file] = outcome.result
        if isinstance(outcome.result, Run) and outcome.inputs is not None:
            translations = {one.language: _entries(one, outcome.labels) for one in job.catalogues}
            entry = Entry(outcome.result, installed, outcome.inputs, outcome.labels, translations)
            storage.store(_entry_path(cache, job), entry)
    storage.store(cache / LAST_RUN, None)
    return results


@contextmanager
def ready_to_run(snippets: Path, cache: Path) -> Iterator[None]:
    """Starts the slow imports if a run looks likely. Times serve only for this guess."""
    with suppress(OSError):
        last_run = (cache / LAST_RUN).stat().st_mtime if (cache / LAST_RUN).exists() else 0
        if any(script.stat().st_mtime > last_run for script in snippets.rglob("*.py")):
            pool.start_early()
    try:
        yield
    finally:
        pool.dismiss_unused()


def _entry_path(cache: Path, job: Job) -> Path:
    return cache / "runs" / storage.digest(job.file)[:20]


def _entries(catalogue: Catalogue, labels: frozenset[str]) -> dict[str, str | None]:
    return {label: catalogue.entries.get(key_of(label)) for label in labels}
