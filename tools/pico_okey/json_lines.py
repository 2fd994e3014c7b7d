"""Answers a stream line by line, each at once, with one JSON object a line."""

import json
from collections.abc import Callable, Iterator
from typing import BinaryIO

from pico_okey.errors import UserError
from pico_okey.textfiles import decoded

LONGEST_LINE = 65_536
_BLANK = " \t\n,;\ufeff\u00a0\u200b\x1a"  # spreadsheets save an empty row as separators


def answer_lines(stream: BinaryIO, answer: Callable[[str], dict]) -> None:
    """A line that `answer` refuses with ValueError gets an error object, and the run goes on."""
    bad_lines = 0
    first_error = ""
    for number, line in enumerate(_lines(stream), 1):
        try:
            if len(line) > LONGEST_LINE:
                raise ValueError(f"the line is longer than {LONGEST_LINE} characters")
            line = line.strip(_BLANK)
            if not line:
                continue
            result = answer(line)
        except ValueError as error:
            result = {"error": str(error), "line": number}
            bad_lines += 1
            first_error = first_error or f"line {number}: {error}"
        print(json.dumps(result, sort_keys=True), flush=True)
    if bad_lines:
        raise UserError(first_error + (f" ({bad_lines} bad lines in all)" if bad_lines > 1 else ""))


def _lines(stream: BinaryIO) -> Iterator[str]:
    """Each line, but of an overlong one only its start."""
    text = decoded(stream)
    while line := text.readline(LONGEST_LINE + 1):
        yield line
        while line and not line.endswith("\n"):
            line = text.readline(LONGEST_LINE)
