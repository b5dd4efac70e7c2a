"""The filters that `install` gives nbconvert, through its command, which loads them from Jupyter's configuration."""

import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest import TestCase

import nbformat
from bs4 import BeautifulSoup
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

CODE = """%%exercise Don't look
# don't
foreach ([1_000] as $item) { echo fn () => "a $item {$item->b}"; }
$rest = 7
%SIZE;
%expect refcount($item) == ?"""

MARKUP = """<style>p { color: red }</style><script>alert(1)</script><form style="display:none">Next</form>
<table><tr><th style="padding:4px;position:fixed" onclick="alert(1)">Refcount</th></tr></table>
<details><summary>More</summary><span hidden></span>&lt;b&gt;<br><img src="data:image/svg+xml;base64,AAAA" onerror="alert(1)"></details>
<a href="javascript:alert(1)">a</a><a href=" data:text/html,x">b</a><a href="#top">c</a><iframe src="x"></iframe>"""


def notebook_of(kernel, language):
    output = new_output("display_data", {"text/html": MARKUP, "text/plain": "Refcount"})
    return new_notebook(
        metadata={"kernelspec": {"name": kernel, "display_name": kernel}, "language_info": {"name": language}},
        cells=[new_markdown_cell("# Title\n\n```php\nforeach ($a as $b);\n```"), new_code_cell(CODE, outputs=[output])],
    )


def export(*options):
    """Converts a notebook of zvalbook's and then one of Python's, with one exporter."""
    with TemporaryDirectory() as folder:
        nbformat.write(notebook_of("zvalbook-7.4", "php"), Path(folder, "a.ipynb"))
        nbformat.write(notebook_of("python3", "python"), Path(folder, "b.ipynb"))
        subprocess.run(
            ["jupyter-nbconvert", "a.ipynb", "b.ipynb", "--output-dir=out", *options], cwd=folder, check=True
        )
        return [path.read_text(encoding="utf-8") for path in sorted(Path(folder, "out").iterdir())]


def texts(page, selector):
    return [element.text for element in page.select(selector)]


class ExportsTest(TestCase):
    def test_pages_and_slides_colour_php_and_magics(self):
        for kind in "html", "slides":
            with self.subTest(kind):
                php, python = (BeautifulSoup(text, "html.parser") for text in export("--to", kind))
                self.assertEqual(texts(php, ".hl-php .k"), ["foreach", "as", "echo", "fn"])
                self.assertEqual(texts(php, ".hl-php .kp"), ["%%exercise", "%expect"])
                self.assertEqual(texts(php, ".hl-php .c1"), ["# don't"])
                self.assertEqual(texts(php, ".hl-php pre"), [CODE + "\n"])
                self.assertEqual(texts(php, ".jp-RenderedMarkdown .k"), ["foreach", "as"])
                self.assertEqual(len(python.select(".hl-python")), 1)

    def test_latex_colours_php(self):
        php, python = export("--to", "latex")
        self.assertIn(r"\PY{k}{foreach}", php)
        self.assertIn(r"\PY{k+kp}{\PYZpc{}expect}", php)
        self.assertEqual(php.count(r"\begin{Verbatim}"), python.count(r"\begin{Verbatim}"))
        self.assertNotIn(r"\PY{k}{foreach}", python)

    def test_a_sanitized_page_keeps_its_markup_and_loses_what_could_run(self):
        php, python = (BeautifulSoup(text, "html.parser") for text in export("--to", "html", "--sanitize-html"))
        self.assertEqual(texts(php, "h1"), ["Title¶"])
        output = php.select_one(".jp-OutputArea-output")
        self.assertEqual(output.text.split(), ["Refcount", "More<b>", "abc"])
        self.assertEqual(output.th.attrs, {"style": "padding:4px;"})
        self.assertIn("hidden", output.span.attrs)
        self.assertEqual(output.img["src"], "data:image/svg+xml;base64,AAAA")
        self.assertEqual([link.get("href") for link in output("a")], [None, None, "#top"])
        self.assertNotRegex(str(output), "alert|<style|<iframe")
        self.assertEqual(python.select("h1"), [], "other notebooks are left to nbconvert")
