"""The commands of docs/publishing.md, on the folder that `zvalbook course` writes."""

import re
import shutil
import subprocess
from base64 import b64decode
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest import TestCase, addModuleCleanup
from urllib.parse import unquote, urlsplit
from xml.etree import ElementTree

import nbformat
from bs4 import BeautifulSoup
from nbclient import NotebookClient
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook
from pypdf import PdfReader

ROOT = Path(__file__).parents[3]
FOLDER = TemporaryDirectory()
COURSE = Path(FOLDER.name, "my course")


def run(*command, cwd=None):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, check=False)
    if done.returncode or "WARN:" in done.stderr:
        raise AssertionError(f"{command} printed:\n{done.stdout}{done.stderr}")


def setUpModule():
    addModuleCleanup(FOLDER.cleanup)
    run("java", "-jar", ROOT / "target/zvalbook.jar", "course", COURSE)


@cache
def page_at(path):
    return BeautifulSoup(path.read_text(encoding="utf-8"), "html.parser")


@cache
def anchors_in(path):
    return {element["id"] for element in page_at(path).select("[id]")}


def views_in(notebook):
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    return [output.data["text/html"] for output in outputs if "text/html" in output.get("data", {})]


def texts(page, selector):
    return [element.text for element in page.select(selector)]


class SiteTest(TestCase):
    @classmethod
    def setUpClass(cls):
        run("quarto", "render", COURSE)
        cls.site = COURSE / "_site"
        cls.notebooks = [*COURSE.glob("*.ipynb"), *COURSE.glob("course/*.ipynb")]

    def page_of(self, source):
        return self.site / source.relative_to(COURSE).with_suffix(".html")

    def test_no_link_or_anchor_is_dead(self):
        links = [
            (path, element.get("href") or element["src"])
            for path in self.site.rglob("*.html")
            for element in page_at(path).select("[href]:not([href='']), [src]")
        ]
        self.assertGreater(len(links), 1000)
        dead = [f"{path.name}: {link}" for path, link in links if not self.leads_somewhere(path, link)]
        self.assertFalse(dead)

    def leads_somewhere(self, page, link):
        url = urlsplit(link)
        if url.scheme:
            return True
        target = (page.parent / unquote(url.path)).resolve() if url.path else page
        if target.is_dir():
            target /= "index.html"
        if target.suffix in (".md", ".ipynb") or not target.is_file() or self.site.resolve() not in target.parents:
            return False
        return not url.fragment or unquote(url.fragment) in anchors_in(target)

    def test_the_sidebar_has_every_page_and_the_lessons_in_order(self):
        links = [
            self.site / link["href"]
            for link in page_at(self.site / "index.html").select("#quarto-sidebar a.sidebar-link[href]")
        ]
        sources = [COURSE / "index.qmd", *self.notebooks, *COURSE.glob("docs/*.md")]
        self.assertEqual(set(links), {self.page_of(source) for source in sources})
        lessons = [link.name for link in links if link.name[0].isdigit()]
        self.assertEqual(lessons, sorted(lessons))
        self.assertIn(
            "./docs/magics.html", [link["href"] for link in page_at(self.site / "index.html").select("main a")]
        )

    def test_every_view_is_there_as_it_was_saved(self):
        self.assertGreater(len(self.notebooks), 20)
        for path in self.notebooks:
            with self.subTest(path.name):
                saved = [BeautifulSoup(view, "html.parser") for view in views_in(nbformat.read(path, as_version=4))]
                shown = page_at(self.page_of(path)).select(".cell-output .zvalbook")
                self.assertEqual([view.text for view in shown], [view.text for view in saved])
                self.assertEqual([len(view()) + 1 for view in shown], [len(view()) for view in saved])

    def test_php_and_magics_are_coloured(self):
        page = page_at(self.site / "course/03-copy-on-write.html")
        self.assertIn("function", texts(page, ".cell-code .kw"))
        self.assertIn("$scores", texts(page, ".cell-code .va"))
        self.assertLessEqual({"%%trace", "%expect"}, set(texts(page, ".cell-code .pp")))

    def test_nothing_is_mathematics_here_or_in_jupyterlab(self):
        for path in self.notebooks:
            with self.subTest(path.name):
                self.assertEqual(page_at(self.page_of(path)).select("math, .math"), [])
                for cell in nbformat.read(path, as_version=4).cells:
                    if cell.cell_type == "markdown":
                        self.assertNotIn("$", re.sub(r"(?s:```.*?```)|`[^`\n]*`", "", cell.source))


TITLE = "写时复制：$a=$b"
PROSE = "赋值之后，$a和$b共享一个字符串，$a[$i]也是。"


def without_spaces(text):
    return re.sub(r"[\s\u200b]", "", text)


def cells_of(scenes):
    for scene in re.split(r"(?m)^== .*\n", scenes)[1:]:
        yield "%reset\n%memory off"
        yield from scene.strip().split("\n--\n")


class OwnNotesTest(TestCase):
    """Notes in Chinese, with a scene of each view."""

    @classmethod
    def setUpClass(cls):
        cls.folder = Path(FOLDER.name, "讲义")
        cls.folder.mkdir()
        scenes = (ROOT / "src/test/browser/scenes.txt").read_text(encoding="utf-8")
        cls.notes = new_notebook(
            metadata={"kernelspec": {"name": "zvalbook", "display_name": "PHP", "language": "php"}},
            cells=[
                new_markdown_cell(f"# {TITLE}\n\n{PROSE}\n\n代价是 \\\\(n^2\\\\)。"),
                new_code_cell("$名字 = strrev('cba') . '你好 `{{< x >}}` #[\"';\n$b = [$名字];\n%graph"),
                *(new_code_cell(cell) for cell in cells_of(scenes)),
            ],
        )
        NotebookClient(cls.notes, allow_errors=True, resources={"metadata": {"path": FOLDER.name}}).execute()
        nbformat.write(cls.notes, cls.folder / "notes.ipynb")
        run("quarto", "add", COURSE, "--no-prompt", cwd=cls.folder)
        (cls.folder / "_quarto.yml").write_text("project:\n  type: zvalbook\nlang: zh\n")
        (cls.folder / "index.md").write_text("# 目录\n\n[笔记](notes.ipynb)\n", encoding="utf-8")
        shutil.copytree(COURSE / "grading/source", cls.folder / "source")
        run("quarto", "render", cwd=cls.folder)

    def render(self, kind, result):
        run("quarto", "render", "notes.ipynb", "--to", f"zvalbook-{kind}", cwd=self.folder)
        return self.folder / "_site" / result

    def check_prose_and_views(self, page):
        self.assertIn(TITLE, texts(page, "h1"))
        self.assertIn(PROSE, texts(page, "p"))
        self.assertEqual(len(page.select("math")), 1)
        self.assertEqual(len(page.select(".zvalbook")), len(views_in(self.notes)))
        self.assertEqual(page.select("script[src^=http], link[href^=http]"), [])

    def test_site(self):
        self.check_prose_and_views(page_at(self.folder / "_site/notes.html"))
        self.assertIn(TITLE, texts(page_at(self.folder / "_site/index.html"), "#quarto-sidebar .menu-text"))
        self.assertFalse((self.folder / "_site/source").exists())

    def test_slides(self):
        slides = page_at(self.render("revealjs", "notes.slides.html"))
        self.check_prose_and_views(slides)
        self.assertEqual(max(len(slide.select(".cell:has(.cell-output)")) for slide in slides.select("section")), 1)

    def test_slides_follow_the_authors_types(self):
        kinds = ["slide", "fragment", "notes", "skip", "subslide", "-"]
        cells = [new_markdown_cell(f"A {kind}", metadata={"slideshow": {"slide_type": kind}}) for kind in kinds]
        nbformat.write(new_notebook(cells=cells, metadata=self.notes.metadata), self.folder / "talk.ipynb")
        run("quarto", "render", "talk.ipynb", "--to", "zvalbook-revealjs", cwd=self.folder)
        slides = page_at(self.folder / "_site/talk.slides.html")
        self.assertEqual(
            [texts(slide, "p") for slide in slides.select("section.slide")],
            [["A slide", "A fragment", "A notes"], ["A subslide", "A -"]],
        )
        self.assertEqual(texts(slides, ".fragment > p") + texts(slides, ".notes > p"), ["A fragment", "A notes"])

    def test_the_pdf_has_the_prose_and_every_heading_and_label(self):
        pages = PdfReader(self.render("typst", "notes.pdf")).pages
        printed = "".join(page.extract_text() for page in pages)
        self.assertNotIn("\x1b", printed)
        printed = without_spaces(printed)
        self.assertIn(TITLE + PROSE, printed)
        for view in (BeautifulSoup(view, "html.parser") for view in views_in(self.notes)):
            words = texts(view, "th")
            for picture in view.select("img"):
                svg = ElementTree.fromstring(b64decode(picture["src"].partition(",")[2]))
                words += [text.text for text in svg.findall(".//{*}text")]
            self.assertEqual([word for word in words if without_spaces(word) not in printed], [])
