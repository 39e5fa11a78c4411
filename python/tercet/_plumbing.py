"""What the importer needs from the disk and from the standard library."""

import csv
import io
import os
import zlib
from pathlib import Path
from typing import NoReturn
from xml.parsers import expat

from . import _native
from ._errors import Problem, TercetError
from ._files import PathLike, read_file


def _refuse(message: str, line: int | None = None, column: int | None = None) -> NoReturn:
    raise TercetError(message, [Problem(message=message, line=line, column=column)])


class Plumbing:
    """The native module calls these. `folder` is where the levels will be."""

    def __init__(self, folder: PathLike = ".") -> None:
        self._folder = Path(folder).resolve()

    def path_for_extends(self, rulebook: bytes) -> bytes:
        path = os.path.relpath(Path(os.fsdecode(rulebook)).resolve(), self._folder)
        return os.fsencode(Path(path).as_posix())

    def open(self, wanted: bytes) -> bytes:
        path = Path(os.fsdecode(wanted))
        try:
            # Reading a pipe or a device might never end.
            return read_file(path) if path.is_file() else _refuse("There is no such file.")
        except OSError as error:
            _refuse(f"{error.strerror or error}.")

    def split_rows(self, sheet: bytes, separator: str) -> list[tuple[int, list[str]]]:
        rows = []
        line = 1
        try:
            lines = io.StringIO(sheet.decode("utf-8-sig"), newline="")
            reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
            for cells in reader:
                rows.append((line, cells))
                line = reader.line_num + 1
        except UnicodeDecodeError:
            _refuse("This text is not UTF-8. Save the file as UTF-8.")
        except csv.Error as error:
            _refuse(f"This row is not valid CSV: {error}.", line, 1)
        return rows

    def parse_xml(self, xml: bytes, tree: _native.XmlTree) -> None:
        parser = expat.ParserCreate()

        def open_element(name: str, attributes: dict[str, str]) -> None:
            line, column = parser.CurrentLineNumber, parser.CurrentColumnNumber + 1
            if not tree.open(name, list(attributes.items()), line, column):
                _refuse("The tree takes no more, and knows why.")

        def refuse_entity(*_: object) -> None:
            tree.refuse_entity(parser.CurrentLineNumber)
            _refuse("The tree takes no entity, and knows why.")

        parser.StartElementHandler = open_element
        parser.EndElementHandler = lambda _: tree.close()
        parser.CharacterDataHandler = tree.add_text
        parser.EntityDeclHandler = refuse_entity
        try:
            parser.Parse(xml, True)
        except expat.ExpatError as error:
            cause = expat.ErrorString(error.code)
            _refuse(f"This is not valid XML: {cause}.", error.lineno, error.offset + 1)

    def unpack(self, packed: bytes, method: str, most: int) -> bytes:
        if method == "zstd":
            _refuse("Python does not unpack zstd. Save the map with zlib, or use `tercet import`.")
        damaged = "It is damaged, or not compressed as the layer says."
        stream = zlib.decompressobj(zlib.MAX_WBITS + (16 if method == "gzip" else 0))
        try:
            unpacked = stream.decompress(packed, most)
        except zlib.error:
            _refuse(damaged)
        return unpacked if stream.eof or len(unpacked) == most else _refuse(damaged)
