"""The optional libraries, and how to get one that is missing."""

from importlib.util import find_spec


def require(module: str, extra: str) -> None:
    if find_spec(module) is None:
        raise ModuleNotFoundError(
            f"this needs {module}, which is not installed. In Sobremesa's own folder, install the"
            f' {extra} extra as you installed Sobremesa, for example: pip install ".[{extra}]"',
            name=module,
        )
