"""Makes nbconvert colour zvalbook's cells as PHP, and keep its pages readable when it sanitizes them."""

from nbconvert.exporters import HTMLExporter, LatexExporter
from nbconvert.preprocessors import Preprocessor
from traitlets import Bool


class PhpExports(Preprocessor):
    """Changes no notebook. It gives the exporter other filters for a notebook of zvalbook's, and for no other.

    Every export on this machine runs it, so it imports those filters only when they are needed.
    """

    enabled = Bool(True).tag(config=True)

    # One exporter may convert several notebooks, and it sets only its highlighter anew for each.
    replaced = None

    def preprocess(self, nb, resources):
        exporter = self.parent
        if self.replaced:
            exporter.environment.filters["clean_html"], exporter.lexer_options = self.replaced
        if nb.metadata.get("kernelspec", {}).get("name", "").startswith("zvalbook"):
            if isinstance(exporter, HTMLExporter):
                self.prepare_html(exporter)
            elif isinstance(exporter, LatexExporter):
                self.prepare_latex(exporter)
        return nb, resources

    def prepare_html(self, exporter):
        from .colours import highlight_html
        from .sanitizer import sanitize

        self.replaced = exporter.environment.filters["clean_html"], exporter.lexer_options
        replace_filter(exporter, "highlight_code", highlight_html)
        replace_filter(exporter, "clean_html", sanitize)
        # For the fenced PHP in Markdown cells, which has no opening tag either.
        exporter.lexer_options = {"startinline": True, **exporter.lexer_options}

    def prepare_latex(self, exporter):
        from .colours import highlight_latex

        replace_filter(exporter, "highlight_code", highlight_latex)


def replace_filter(exporter, name, function):
    """A filter that the user has configured stays."""
    if name not in exporter.filters:
        exporter.register_filter(name, function)
