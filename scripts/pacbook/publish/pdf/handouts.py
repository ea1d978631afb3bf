"""Write an edition's PDFs: each chapter and the whole book, with and without solutions."""

from pathlib import Path

from pacbook.problems import Problem
from pacbook.publish.pdf.model import PrintOptions, Volume


def write_handouts(
    volume: Volume, options: PrintOptions, folder: Path, cache: Path
) -> list[Problem]:
    return []
