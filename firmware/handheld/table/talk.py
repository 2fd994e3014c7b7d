"""Table talk. A list of remarks has one for each of the cast, and then a second for each."""

from handheld.match.session import YOU


def remark(remarks: int, person: int, variety: int) -> int:
    """The word of one of a person's two remarks. Any varying number can choose which."""
    return remarks + person + variety % 2 * YOU
