"""Makes nbconvert colour zvalbook's cells as PHP, and keep its pages readable when it sanitizes them."""

from nbconvert.exporters import HTMLExporter, LatexExporter
from nbconvert.preprocessors import Preprocessor
from traitlets import Bool

from .colours import highlight_html, highlight_latex
from .sanitizer import sanitize


class PhpExports(Preprocessor):
    """Changes no notebook. It gives the exporter other filters for a notebook of zvalbook's, and for no other."""

    enabled = Bool(True).tag(config=True)

    # Those that the exporter was configured with.
    lexer_options = None

    def preprocess(self, nb, resources):
        exporter = self.parent
        is_ours = nb.metadata.get("kernelspec", {}).get("name", "").startswith("zvalbook")
        if isinstance(exporter, HTMLExporter):
            self.prepare_html(exporter, is_ours)
        elif isinstance(exporter, LatexExporter) and is_ours:
            replace_filter(exporter, "highlight_code", highlight_latex)
        return nb, resources

    def prepare_html(self, exporter, is_ours):
        if is_ours:
            replace_filter(exporter, "highlight_code", highlight_html)
        # One exporter may convert several notebooks, and it sets only its highlighter anew for each.
        stock = dict(exporter.default_filters())["clean_html"]
        replace_filter(exporter, "clean_html", sanitize if is_ours else stock)
        if self.lexer_options is None:
            self.lexer_options = exporter.lexer_options
        # For the fenced PHP in Markdown cells, which has no opening tag either.
        exporter.lexer_options = ({"startinline": True} if is_ours else {}) | self.lexer_options


def replace_filter(exporter, name, function):
    """A filter that the user has configured stays."""
    if name not in exporter.filters:
        exporter.register_filter(name, function)
