"""Decides which files MkDocs is given."""

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel

from pacbook.publish.listings import listing_uri
from pacbook.publish.project import Project
from pacbook.publish.sources import with_front_matter
from pacbook.publish.theme import asset_files

VALUES = "values.json"


class LabFile(File):
    def is_documentation_page(self) -> bool:
        return True


def arrange(files: Files, project: Project, config: MkDocsConfig) -> None:
    manuscript = project.manuscript
    for uri in (manuscript.withheld | set(project.labs)) & files.src_uris.keys():
        files.remove(files.src_uris[uri])
    for uri in manuscript.unreadable & files.src_uris.keys():
        files.src_uris[uri].content_string = ""
    for uri in project.labs:
        files.append(LabFile(uri, config.docs_dir, config.site_dir, config.use_directory_urls))
    for script in project.runs:
        meta = {"title": script.removeprefix("snippets/"), "search": {"exclude": True}}
        page = with_front_matter(meta | {"hide": ["toc"]}, "")
        hidden = InclusionLevel.NOT_IN_NAV
        files.append(File.generated(config, listing_uri(script), content=page, inclusion=hidden))
    for file in [File.generated(config, VALUES, content="{}"), *asset_files(config)]:
        if file.src_uri not in files.src_uris:  # the author's own copy wins
            files.append(file)
