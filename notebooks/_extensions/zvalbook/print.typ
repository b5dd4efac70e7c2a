// What pages.lua and typeset.py build the cells and the views from.
#let zv-code(body) = block(width: 100%, fill: luma(96%), radius: 2pt, sticky: true, below: 0.5em, {
  set text(size: 0.92em, cjk-latin-spacing: none)
  body
})

// A book's letters are smaller than a screen's, but code's are not.
#let zv-scale = 1.12
#let zv-monospace(body) = context if text.font == "dejavu sans mono" { body } else {
  text(font: "DejaVu Sans Mono", size: 1em / zv-scale, body)
}

#let zv-view(body) = block(width: 100%, above: 0.4em, below: 1.2em, {
  set block(spacing: 0pt)
  set par(justify: false, leading: 0.2em, spacing: 0pt)
  set text(hyphenate: false, cjk-latin-spacing: none, top-edge: 0.9em, bottom-edge: -0.25em)
  body
})

#let zv-table(width, columns, ..cells) = layout(page => block(
  width: calc.min(width, page.width),
  inset: (bottom: 4pt),
  table(columns: columns, stroke: none, ..cells),
))

#let zv-chip(fill, stroke, body) = box(fill: fill, stroke: stroke, radius: 2.5pt, inset: (x: 3pt), baseline: 0.25em, body)

// A picture shrinks until it fits one page.
#let zv-picture(svg, width) = layout(page => {
  let picture = image.with(bytes(svg), format: "svg")
  let tallness = measure(picture(width: width)).height / width
  picture(width: calc.min(width, page.width, 0.95 * page.height / tallness))
})

// One line, of which as much shows as has room.
#let zv-cut(body) = block(width: 100%, height: 100%, clip: true, align(horizon, box(width: 100cm, body)))

#let zv-float(width, body) = block(width: width, inset: (right: 0.5pt, top: 0.3pt), body)
