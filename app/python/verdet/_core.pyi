from typing import Any

version: str

class Memory: ...

def options(command: str) -> list[tuple[str, str, str]]: ...
def run(
    arguments: list[bytes], spectra: dict[str, Any]
) -> tuple[int, list[str], str, list[tuple[str, str, str, tuple[int, ...], Any]]]: ...
