"""Sets the table for a round that begins or is resumed."""

from handheld.match.session import PERSON
from handheld.storage.state import INSTANT
from okey.native import ON_DEMAND, TYPE_CHECKING

if ON_DEMAND:
    from handheld.table.deal import Deal

if TYPE_CHECKING:
    from handheld.table.flow import RoundFlow
    from handheld.tasks import Task
    from handheld.ui.shell import Shell


def set_table(shell: "Shell", flow: "RoundFlow") -> "Task[None]":
    session = flow.session
    rack, round_, settings = session.rack, session.match.round, session.store.state.settings
    # At a deal the rack is empty, and in a save it may be wrong.
    is_new_hand = not rack.holds(round_.hands[PERSON])
    if is_new_hand:
        rack.fill(round_.hands[PERSON])
    yield session.find_chances()
    if is_new_hand:
        if session.sorts_new_hand():
            yield session.arrange(rack.by_pairs)
        if not round_.log and settings.speed != INSTANT:
            yield from shell.ask(Deal, flow.table.scene, settings.talk)
    yield flow.introduce()
    if is_new_hand:
        session.place_cursor()
    rack.settle(session.stops())
    session.store.save()
