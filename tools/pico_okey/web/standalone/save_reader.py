"""Reads saves for the page, with the firmware's own reader."""

from handheld.storage import record, recovery
from handheld.storage.store import FOLDER, LOST, RESTORED_OLDER, Store


def read(flash: str, target: str) -> str:
    """The verdict on a flash's saves. Whatever can be read goes whole into the file `target`."""
    store = Store(flash + "/" + FOLDER)
    recovery.load(store)
    if store.path:
        with open(target, "wb") as file:
            file.write(record.seal(1, record.encode(store.state)))
    if store.newer:
        return "newer"
    if not store.path or LOST in store.notices or RESTORED_OLDER in store.notices:
        return "damaged"
    return "good"
