"""How points are written, wherever they are listed."""


def signed(points: int) -> str:
    return str(points).replace("-", "−")


def outcome(won: bool, change: int) -> str:
    """A round for one player: a star for its winner, and the change in their score."""
    if not won:
        return signed(change)
    return "★" + signed(change) if change else "★"
