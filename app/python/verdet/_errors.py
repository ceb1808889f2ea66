from typing import Any


class Error(Exception):
    """The base of Verdet's exceptions."""


class UsageError(Error, ValueError):
    """An array or an option is wrong."""


class FileError(Error, OSError):
    """A file could not be read or written. `partial` is the result for the other inputs, if there is one."""

    partial: Any = None


class Note(UserWarning):
    """Something was assumed or passed over."""
