"""How points are written, wherever they are listed."""


def score_text(score: int) -> str:
    return str(score).replace("-", "−")


def change_text(won: bool, loss: int) -> str:
    """A round's outcome for one player. Its winner can still lose a point to a shown indicator."""
    return "★" * won + (score_text(-loss) if loss else "") or "0"
