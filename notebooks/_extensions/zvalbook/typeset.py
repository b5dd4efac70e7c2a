"""Sets a view in Typst, from its HTML.

Views keep to a few elements and inline styles, so that JupyterLab's sanitizer passes them. Those are all that this knows.
"""

import base64
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from html.parser import HTMLParser
from xml.etree import ElementTree

# A view is laid out for 828 pixels, and the page has 18 cm.
POINTS_PER_PIXEL = 0.616
SIDES = ("top", "right", "bottom", "left")
BLOCKS = ("div", "details", "summary", "table")
STEPPER = re.compile(r'(<form class="zv-steps".*?</form>)(.*</table>)', re.DOTALL)


@dataclass(eq=False)
class Element:
    tag: str
    attributes: dict[str, str]
    style: dict[str, str]
    children: "list[Element | str]" = field(default_factory=list)

    def all(self, *tags: str) -> "Iterator[Element]":
        """The outermost elements of these kinds."""
        for child in self.children:
            if isinstance(child, Element):
                yield from [child] if child.tag in tags else child.all(*tags)


class Reader(HTMLParser):
    def __init__(self, html: str) -> None:
        super().__init__()
        self.root = Element("span", {}, {})
        self.open = [self.root]
        self.feed(html)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = {name: value or "" for name, value in attrs}
        element = Element(tag, attributes, dict(re.findall(r"([\w-]+):([^;]*)", attributes.get("style", ""))))
        self.open[-1].children.append(element)
        if tag not in ("br", "img", "wbr"):
            self.open.append(element)

    def handle_endtag(self, tag: str) -> None:
        if self.open[-1].tag == tag:
            self.open.pop()

    def handle_data(self, data: str) -> None:
        self.open[-1].children.append(data)


def string(text: str) -> str:
    """Braces and backticks mean something to Quarto, even here."""
    return '"' + re.sub(r'["\\`{\x00-\x1f]', lambda found: f"\\u{{{ord(found[0]):x}}}", text) + '"'


def length(css: str) -> str:
    return css if css.endswith("%") else f"{float(css.removesuffix('px')) * POINTS_PER_PIXEL:.2f}pt"


def colour(css: str) -> str:
    found = re.search(r"rgba?\((\d+,\d+,\d+)(?:,([\d.]+))?\)", css)
    return f"rgb({found[1]},{float(found[2] or 1) * 100:.0f}%)" if found else "none"


def stroke(css: str) -> str:
    return "none" if colour(css) == "none" else f"{length(css.split()[0])} + {colour(css)}"


def sides(style: dict[str, str], name: str) -> str:
    """CSS gives up to four values, clockwise, and a side that is left out takes the opposite one's."""
    values = style.get(name, "0").split()
    values = (values * 4)[:4] if len(values) != 3 else [*values, values[1]]
    return ", ".join(f"{side}: {length(style.get(f'{name}-{side}', value))}" for side, value in zip(SIDES, values))


def paint(style: dict[str, str]) -> str:
    borders = ", ".join(f"{side}: {stroke(style.get(f'border-{side}', style.get('border', '')))}" for side in SIDES)
    return f"inset: ({sides(style, 'padding')}), fill: {colour(style.get('background-color', ''))}, stroke: ({borders})"


def lettering(element: Element) -> str:
    """The element's contents, with what it says about their letters."""
    style = element.style
    floats = [child for child in element.children if isinstance(child, Element) and child.style.get("float") == "left"]
    parts = [typeset(child) for child in element.children if child not in floats]
    if floats:
        blocks = [f"zv-float({length(child.style['width'])}, {lettering(child)})" for child in floats]
        parts.append(f"stack(dir: ltr, {', '.join(blocks)})")
    content = "[" + "".join(f"#{part};" for part in parts) + "]"
    if style.get("text-overflow"):
        content = f"zv-cut({content})"
    settings = []
    if element.tag == "code" or "font-family" in style:
        content = f"zv-monospace({content})"
    if (size := style.get("font-size", "100%")) != "100%":
        settings.append(f"size: {size} * 1em" if size.endswith("%") else f"size: {length(size)} * zv-scale")
    if "font-weight" in style:
        settings.append('weight: "bold"')
    if "opacity" in style:
        settings.append("fill: luma(35%)")
    if style.get("text-decoration") == "line-through":
        content = f"strike({content})"
    return f"text({', '.join(settings)}, {content})" if settings else content


def typeset(node: Element | str) -> str:
    """An expression of Typst's."""
    if isinstance(node, str):
        # A long word may break anywhere, as it may in a browser.
        return string(re.sub(r"[!-~]{25,}", lambda word: "\u200b".join(word[0]), node))
    style = node.style
    if node.tag == "style" or "hidden" in node.attributes or style.get("float") == "right":
        return "[]"
    if node.tag == "br":
        return "linebreak()"
    if node.tag == "img":
        svg = base64.b64decode(node.attributes["src"].partition(",")[2]).decode()
        svg = svg.replace("sans-serif", "DejaVu Sans", 1)  # Typst knows fonts only by name.
        return f"zv-picture({string(svg)}, {length(node.attributes['width'])})"
    if node.tag == "table":
        return table(node)
    size = "".join(f"{name}: {length(style[name])}, " for name in ("width", "height") if name in style)
    if node.tag in BLOCKS or style.get("display") == "block":
        sticky = "sticky: true, " if node.tag == "summary" or "font-weight" in style or "border-bottom" in style else ""
        return (
            f"pad({sides(style, 'margin')}, block({size or 'width: 100%, '}{sticky}{paint(style)}, {lettering(node)}))"
        )
    if style.get("display") == "inline-block":
        return f"box(inset: ({sides(style, 'margin')}), box({size}{paint(style)}, {lettering(node)}))"
    if "border" in style:
        return f"zv-chip({colour(style.get('background-color', ''))}, {stroke(style['border'])}, {lettering(node)})"
    if colour(style.get("background-color", "")) != "none":
        return f"highlight(fill: {colour(style['background-color'])}, {lettering(node)})"
    return lettering(node)


def table(element: Element) -> str:
    rows = list(element.all("tr"))
    width = min(float(element.style.get("max-width", "828px").removesuffix("px")), 828)
    columns = [column_width(cell, width) for cell in rows[0].all("th", "td")]
    lines = [table_row(row) for row in rows]
    if any(rows[0].all("th")):
        lines[0] = f"table.header({lines[0]})"
    # Columns that overfill the table give way together.
    rest = max(width - sum(column or 0 for column in columns), 0) / max(columns.count(None), 1)
    shares = "".join(f"{column or rest:.1f}fr, " for column in columns)
    return f"zv-table({length(str(width))}, ({shares}), {', '.join(lines)})"


def column_width(cell: Element, table_width: float) -> float | None:
    width = cell.style.get("width", "")
    if width.endswith("%"):
        return float(width[:-1]) * table_width / 100
    padding = 0 if cell.style.get("box-sizing") == "border-box" else 18
    return float(width.removesuffix("px")) + padding if width.endswith("px") else None


def table_row(row: Element) -> str:
    """A row stays on one page, unless it may be too tall for one."""
    cells = [table_cell(cell, row) for cell in row.all("th", "td")]
    breakable = any(len(cell) > 3000 or string("\n").strip('"') in cell for cell in cells)
    return ", ".join(f"table.cell(breakable: {str(breakable).lower()}, {cell})" for cell in cells)


def table_cell(cell: Element, row: Element) -> str:
    """What is folded in a row stays so, or one array would fill the page. Folds between tables are printed open."""
    for fold in cell.all("details"):
        fold.children = fold.children[:1]
    span = cell.attributes.get("colspan", "1")
    align = cell.style.get("text-align", "left")
    return f"colspan: {span}, align: {align}, {paint(row.style | cell.style)}, {lettering(cell)}"


def last_picture(stepper: str) -> str:
    """Paper has no buttons, so %%step becomes its list, and the diagram of its end."""
    last = "zv-" + re.findall(r'name="step" value="(\d+)"', stepper)[-1]
    picture = ElementTree.fromstring(stepper[stepper.index("<svg") : stepper.rindex("</svg>")] + "</svg>")
    for layer in picture:
        layer[:] = [
            part for part in layer if "zv-some" not in (names := part.get("class", "").split()) or last in names
        ]
    data = base64.b64encode(ElementTree.tostring(picture)).decode()
    return f'<img src="data:image/svg+xml;base64,{data}" width="{picture.get("width")}">'


def typeset_view(html: str) -> str:
    html = STEPPER.sub(lambda found: found[2] + last_picture(found[1]), html)
    return f"#zv-view({typeset(Reader(html).root)})"
