"""The block that shows an explorer: a figure, its sliders and the frames that they select."""

import json
import zlib
from html import escape

from pacbook.problems import Fault, nearest
from pacbook.results import Explorer, Track
from pacbook.weave.context import Context
from pacbook.weave.document import Block
from pacbook.weave.elements import element, listed
from pacbook.weave.figures import file_url, framed
from pacbook.weave.lookup import Found, parse_name
from pacbook.weave.page import Frame

MOST_COMPRESSED_BYTES = 150_000


def find_explorer(block: Block, context: Context) -> tuple[Found, Explorer]:
    name = parse_name(block.argument)
    explorers = context.scope.run(name.script).explorers
    if name.root not in explorers:
        hint = nearest(name.root, explorers)
        raise Fault(f"the snippet has no explorer called '{name.root}'{hint}")
    return context.scope.find(block.argument), explorers[name.root]


def describe_frame(explorer: Explorer, frame: int) -> str:
    return " at " + ", ".join(f"{name}={explorer.values[frame][name]}" for name in explorer.grid)


def explore(block: Block, context: Context) -> Frame:
    holder, explorer = find_explorer(block, context)
    context.cite(holder, block)
    frame = framed(explorer.drawing, block, context)
    grid = explorer.grid
    formats = listed(block, "formats", len(grid), "parameters")
    names = listed(block, "controls", len(grid), "parameters")
    settings = [
        [context.citer.show(Found(value, name), name, spec).plain() for value in grid[name]]
        for name, spec in zip(grid, formats, strict=True)
    ]

    controls = element("div", "pb-controls pb-screen")
    controls.attrib |= {"hidden": "hidden", "data-search-exclude": "1"}
    sliders = zip(grid, names, settings, explorer.default_positions, strict=True)
    for parameter, name, texts, position in sliders:
        label = element("label", "pb-control", parent=controls)
        element("span", "pb-control-name", name or context.woven.add(escape(parameter)), label)
        slider = element("input", parent=label)
        slider.attrib = {"type": "range", "min": "0", "max": f"{len(texts) - 1}"}
        slider.set("value", str(position))
        element("span", "pb-setting", context.woven.add(escape(texts[position])), label)
    frame.root.insert(1, controls)

    frames = {
        "settings": settings,
        "artists": {gid: vars(track) for gid, track in explorer.artists.items()},
        "slots": [vars(Track.of(list(slot))) for slot in context.slots.get(block, [])],
    }
    data = json.dumps(frames, ensure_ascii=False, separators=(",", ":"))
    if (size := len(zlib.compress(data.encode()))) > MOST_COMPRESSED_BYTES:
        raise Fault(
            f"its data is {size:,} bytes compressed, over the limit of "
            f"{MOST_COMPRESSED_BYTES:,}; use fewer settings or fewer points"
        )
    frame.root.set("class", "pb-figure pb-explore")
    frame.root.set("data-frames", context.publish(file_url(block, context, "json"), data, block))
    return frame
