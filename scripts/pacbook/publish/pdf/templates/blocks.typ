// Boxes, code and figures.
#import "theme.typ": colours
#import "text.typ": *

#let tint(colour) = colour.lighten(94%)
#let stated = (colour: accent, fill: tint(accent), bar: 2pt + accent)
#let argued = (colour: muted, fill: none, bar: 0.6pt + luma(190))
#let looks = (
  theorem: stated,
  lemma: stated,
  corollary: stated,
  definition: (colour: colours.c2, fill: tint(colours.c2), bar: 2pt + colours.c2),
  example: (colour: colours.c1.darken(30%), fill: none, bar: 2pt + colours.c1.lighten(30%)),
  exercise: (colour: colours.c4, fill: none, bar: 2pt + colours.c4.lighten(40%)),
  warning: (colour: colours.c3, fill: tint(colours.c3), bar: 2pt + colours.c3),
  proof: argued,
  solution: argued,
)
#let aside = (colour: muted, fill: luma(246), bar: 2pt + luma(170))

#let panel(kinds, name, title, body) = {
  let look = looks.at(kinds.find(kind => kind in looks) + "", default: aside)
  let frame = block.with(width: 100%, fill: look.fill, stroke: (left: look.bar))
  let head = if name != none or title != [] {
    block(sticky: true, below: 1em, {
      set par(justify: false)
      if name != none { text(weight: 700, fill: look.colour, name) + " " + h(0.3em) }
      text(weight: 600, title)
    })
  }
  if look.fill == none { return frame(spacing: 1.5em, inset: (left: 10pt, y: 3pt), head + body) }
  // A short statement is read as one thing, so it stays on one page.
  block(spacing: 1.5em, layout(region => {
    let statement = frame.with(inset: 10pt, head + body)
    statement(breakable: measure(statement(), width: region.width).height > 55mm)
  }))
}

#let notice(body) = block(width: 100%, stroke: 0.6pt + colours.c1, inset: 8pt, text(0.9em, body))
#let quotation(body) = quote(block: true, body)
#let rule() = line(length: 100%, stroke: hairline)
#let endnotes(body) = text(0.9em, body)

#let token-styles = (
  keyword: (fill: accent, weight: 700),
  definition: (fill: colours.c4.darken(20%), weight: 700),
  builtin: (fill: accent),
  comment: (fill: muted, style: "italic"),
  string: (fill: colours.c2),
  number: (fill: colours.c3),
)
#let token(kind, body) = text(..token-styles.at(kind), body)

#let code-lines(lines, ..look) = block(
  width: 100%,
  inset: 8pt,
  breakable: lines.len() > 12,
  ..look,
  {
    set text(8.2pt)
    set par(justify: false, leading: 0.7em, spacing: 0.7em, hanging-indent: 2.4em)
    monospaced(for line in lines { par(if line == [] { "\u{a0}" } else { line }) })
  },
)
#let listing(lines) = code-lines(lines, fill: luma(246), stroke: 0.4pt + luma(215))
#let output(lines) = code-lines(lines, above: 0pt, stroke: 0.4pt + luma(215))
#let cell(body) = block(width: 100%, spacing: 1.3em, body)

// An image at its own or the given size, but no wider than the line nor taller than most of a page.
#let picture(data, alt, width: auto, height: auto) = layout(region => {
  let size = measure(image(data))
  let wanted = if type(width) == ratio { width * region.width } else if width != auto {
    width
  } else if type(height) == length { height / size.height * size.width } else { size.width }
  let fitted = image(
    data,
    alt: alt,
    width: calc.min(wanted, region.width, 180mm / size.height * size.width),
  )
  if alt == none { pdf.artifact(fitted) } else { fitted }
})

#let captioned(body) = if body != none { align(left, text(0.9em, body)) }

#let plot-figure(anchor, caption, body, floats: false) = figure(
  anchor + body,
  caption: captioned(caption),
  kind: image,
  placement: if floats { auto },
)
