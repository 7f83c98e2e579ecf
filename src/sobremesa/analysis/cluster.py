"""A Dask cluster as an executor for `simulate`."""

from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import contextmanager
from typing import Any, Final

from sobremesa.engine.errors import quoted
from sobremesa.extras import require

_PATIENCE_SECONDS: Final = 10


@contextmanager
def dask_executor(address: str) -> Iterator[tuple[Executor, int]]:
    """The executor of the scheduler at `address`, and how many threads its workers have."""
    require("distributed", "cluster")
    import distributed

    connect: Any = distributed.Client
    try:
        client = connect(address, timeout=_PATIENCE_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise OSError(f"no Dask scheduler answers at {quoted(address)}: {error}") from error
    with client:
        try:
            client.wait_for_workers(1, timeout=_PATIENCE_SECONDS)
        except TimeoutError as error:
            raise OSError(f"the Dask scheduler at {quoted(address)} has no workers") from error
        yield client.get_executor(pure=False), sum(client.nthreads().values())
