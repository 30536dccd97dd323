"""Reading a text file however it was last saved."""

import io
import json


def decode(data: bytes) -> str:
    """The text of a file, without its byte order mark and with `\\n` line ends.

    Bytes that are not text become U+FFFD, so that the parser can say where they are.
    """
    return io.TextIOWrapper(io.BytesIO(data), json.detect_encoding(data), "replace").read()
