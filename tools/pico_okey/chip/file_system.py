"""The littlefs in the emulated flash, as the host sees it."""

from pathlib import PurePosixPath

from littlefs import LittleFS, LittleFSError, UserContext

from pico_okey.dev.toolchain.rp2 import FILE_SYSTEM_SIZE
from pico_okey.errors import UserError

_BLOCK = 4096


def _open(image: bytes) -> tuple[LittleFS, UserContext]:
    context = UserContext(len(image))
    context.buffer[:] = image
    # The cache's size is MicroPython's: it decides which files are small enough to be inline.
    volume = LittleFS(
        context,
        mount=False,
        block_size=_BLOCK,
        block_count=len(image) // _BLOCK,
        read_size=32,
        prog_size=256,
        cache_size=1024,
    )
    return volume, context


def pack(files: dict[str, bytes], size: int = FILE_SYSTEM_SIZE) -> bytes:
    """An image that holds these files, given by their paths from the root."""
    volume, context = _open(b"\xff" * size)
    volume.format()
    volume.mount()
    try:
        for path, content in files.items():
            if (folder := str(PurePosixPath(path).parent)) != "/":
                volume.makedirs(folder, exist_ok=True)
            with volume.open(path, "wb") as file:
                file.write(content)
    except LittleFSError as error:
        raise UserError(f"{path} does not fit in the emulated flash ({error})") from error
    volume.unmount()
    return bytes(context.buffer)


def unpack(image: bytes) -> dict[str, bytes]:
    volume, _ = _open(image)
    volume.mount()
    files = {}
    for folder, _, names in volume.walk("/"):
        for name in names:
            path = str(PurePosixPath(folder, name))
            with volume.open(path, "rb") as file:
                files[path] = file.read()
    return files
