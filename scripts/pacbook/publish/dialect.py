"""The Markdown of woven pages: the site's own extensions and those that pacbook needs."""

from dataclasses import dataclass
from typing import Any, cast

from markdown import Markdown
from mkdocs.config.defaults import MkDocsConfig
from pymdownx.blocks import BlocksProcessor

from pacbook.weave.extension import NEEDED, WeaveExtension
from pacbook.weave.page import Woven


@dataclass(frozen=True)
class Dialect:
    extensions: list[Any]
    settings: dict[str, Any]

    @classmethod
    def of_site(cls, config: MkDocsConfig) -> "Dialect":
        return cls(config.markdown_extensions, config.mdx_configs)

    def extended(self, *woven: Woven) -> "Dialect":
        missing = [name for name in NEEDED if name not in self.extensions]
        settings = {name: NEEDED[name] for name in missing} | self.settings
        return Dialect([*self.extensions, *missing, *map(WeaveExtension, woven)], settings)

    def apply(self, config: MkDocsConfig) -> None:
        config.markdown_extensions, config.mdx_configs = self.extensions, self.settings

    def block_names(self) -> set[str]:
        parser = Markdown(extensions=self.extensions, extension_configs=self.settings).parser
        return set(cast(BlocksProcessor, parser.blockprocessors["blocks"]).blocks)
