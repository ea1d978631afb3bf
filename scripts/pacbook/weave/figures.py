"""The block that shows a figure."""

from html import escape

from pacbook.palette import in_light_colours
from pacbook.problems import Fault, nearest
from pacbook.results import Drawing
from pacbook.weave.context import Context
from pacbook.weave.document import Block
from pacbook.weave.elements import element, numbered
from pacbook.weave.lookup import parse_name
from pacbook.weave.page import Frame


def figure(block: Block, context: Context) -> Frame:
    name = parse_name(block.argument)
    drawings = context.scope.run(name.script).drawings
    if name.root + name.path not in drawings:
        hint = nearest(name.root, drawings)
        raise Fault(f"the snippet has no top-level matplotlib figure of this name{hint}")
    context.cite(context.scope.find(block.argument), block)
    return framed(drawings[name.root], block, context)


def framed(drawing: Drawing, block: Block, context: Context) -> Frame:
    """The plot, its caption and a link that downloads it."""
    page = context.page
    if not block.options.get("alt"):
        raise Fault("it has no alt text; add the option 'alt: what the figure shows'")
    for fault in drawing.faults.get(page.catalogue.language, ()):
        with context.at(block.line, f"{block.kind} '{block.argument}'"):
            raise Fault(fault)
    svg = drawing.svg.get(page.catalogue.language, "")
    root = element("figure", "pb-figure")
    plot = element("div", "pb-plot", context.woven.add(svg), root)
    plot.attrib |= {"role": "img", "aria-label": block.options["alt"], "data-search-exclude": "1"}
    caption = element("figcaption", parent=root)
    link = context.publish(file_url(block, context, "svg"), in_light_colours(svg), block)
    download = f'<a class="pb-download pb-screen" href="{escape(link)}" download'
    caption.tail = context.woven.add(f"{download} data-search-exclude>SVG</a>")
    return Frame(root, caption, numbered(block, context))


def file_url(block: Block, context: Context, suffix: str) -> str:
    target = context.labels.target(context.page, block)
    assert target
    return f"figures/{context.page.name}/{parse_name(block.argument).root}-{target.number}.{suffix}"
