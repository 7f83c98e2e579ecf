"""Slow work, done in other processes: compiled search holds the interpreter's lock."""

from __future__ import annotations

import asyncio
import faulthandler
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from typing import Any, Final, TypeVar

from sobremesa.server import jobs
from sobremesa.server.refusal import Refusal, report

THINKING_LEVEL: Final = "experto"
QUICK_LEVEL: Final = "normal"

BOT_PATIENCE: Final = 4.0
PATIENCE: Final = 45.0
JOBS_A_WORKER: Final = 8

T = TypeVar("T")


class Thinkers:
    def __init__(self) -> None:
        # One core is left to the tables, and two workers keep a review from stalling the bots.
        self._workers = min(max(2, (os.cpu_count() or 1) - 1), 8)
        self._pool: ProcessPoolExecutor | None = None
        self._jobs: set[Future[Any]] = set()

    async def choose(self, record: str, seat: int) -> str | None:
        """The thinking bot's move, or None if it failed or took too long."""
        try:
            return await self.run(jobs.choose, record, seat, THINKING_LEVEL, patience=BOT_PATIENCE)
        except Refusal:
            return None

    async def run(self, job: Callable[..., T], *arguments: Any, patience: float = PATIENCE) -> T:
        self._jobs = {future for future in self._jobs if not future.done()}
        if len(self._jobs) >= JOBS_A_WORKER * self._workers:
            raise Refusal("busy")
        if self._pool is None:
            spawn = multiprocessing.get_context("spawn")
            self._pool = ProcessPoolExecutor(self._workers, spawn, _start_worker)
        pool = self._pool
        try:
            future = pool.submit(_work, job, *arguments)
            self._jobs.add(future)
            return await asyncio.wait_for(asyncio.wrap_future(future), patience)
        except TimeoutError:
            raise Refusal("busy") from None
        except Exception as error:
            if isinstance(error, BrokenExecutor) and self._pool is pool:
                self.close()
            report(f"running {job.__name__} in the pool", error)
            raise Refusal("fault") from None

    def close(self) -> None:
        if self._pool is not None:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    threading.Thread(target=_exit_with_server, daemon=True).start()


def _exit_with_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)


def _work(job: Callable[..., T], *arguments: Any) -> T:
    # This watchdog needs no interpreter lock, so it ends even a worker stuck in compiled code.
    faulthandler.dump_traceback_later(PATIENCE, exit=True)
    try:
        return job(*arguments)
    finally:
        faulthandler.cancel_dump_traceback_later()
