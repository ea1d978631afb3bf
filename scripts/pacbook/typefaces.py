"""The typefaces that pages, figures and handouts share, found in their installed packages."""

from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path


@dataclass(frozen=True)
class Typeface:
    family: str
    package: str
    file: str

    @property
    def folder(self) -> Path:
        # Found without importing the package: ziamath is slow to import, and only its font is used.
        spec = find_spec(self.package)
        assert spec and spec.origin, f"{self.package} is not installed"
        return Path(spec.origin).parent

    @property
    def path(self) -> Path:
        return self.folder / self.file


TEXT = Typeface("Noto Sans", "fontpkg_noto_sans", "files/NotoSans[wdth,wght].ttf")
ITALIC = Typeface("Noto Sans", "fontpkg_noto_sans", "files/NotoSans-Italic[wdth,wght].ttf")
THAI = Typeface("Noto Sans Thai", "fontpkg_noto_sans_thai", "files/NotoSansThai[wdth,wght].ttf")
CODE = Typeface("JetBrains Mono", "fontpkg_jetbrains_mono", "files/JetBrainsMono[wght].ttf")
MATHS = Typeface("STIX Two Math", "ziamath", "fonts/STIXTwoMath-Regular.ttf")
ALL = (TEXT, ITALIC, THAI, CODE, MATHS)
