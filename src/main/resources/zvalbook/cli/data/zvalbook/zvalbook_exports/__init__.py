"""Makes nbconvert colour zvalbook's cells as PHP, and keep its pages readable when it sanitizes them."""

from collections.abc import Callable
from typing import Any

from nbconvert.exporters import HTMLExporter, LatexExporter, TemplateExporter
from nbconvert.preprocessors import Preprocessor
from nbformat import NotebookNode
from traitlets import Bool


class PhpExports(Preprocessor):
    """Changes no notebook. It gives the exporter other filters for a notebook of zvalbook's, and for no other.

    Every export on this machine runs it, so it imports those filters only when they are needed.
    """

    enabled = Bool(True).tag(config=True)

    # One exporter may convert several notebooks, and it sets only its highlighter anew for each.
    replaced: "tuple[Any, dict[str, Any]] | None" = None

    def preprocess(self, nb: NotebookNode, resources: dict[str, Any]) -> tuple[NotebookNode, dict[str, Any]]:
        exporter = self.parent
        if self.replaced and isinstance(exporter, HTMLExporter):
            exporter.environment.filters["clean_html"], exporter.lexer_options = self.replaced
        if nb.metadata.get("kernelspec", {}).get("name", "").startswith("zvalbook"):
            if isinstance(exporter, HTMLExporter):
                self.prepare_html(exporter)
            elif isinstance(exporter, LatexExporter):
                self.prepare_latex(exporter)
        return nb, resources

    def prepare_html(self, exporter: HTMLExporter) -> None:
        from .colours import highlight_html
        from .sanitizer import sanitize

        if exporter.environment.filters["clean_html"] is sanitize:
            return  # Where both a package and `install` have configured this class, it runs twice.
        self.replaced = exporter.environment.filters["clean_html"], exporter.lexer_options
        replace_filter(exporter, "highlight_code", highlight_html)
        replace_filter(exporter, "clean_html", sanitize)
        # For the fenced PHP in Markdown cells, which has no opening tag either.
        exporter.lexer_options = {"startinline": True, **exporter.lexer_options}

    def prepare_latex(self, exporter: LatexExporter) -> None:
        from .colours import highlight_latex

        replace_filter(exporter, "highlight_code", highlight_latex)


def replace_filter(exporter: TemplateExporter, name: str, function: Callable[..., str]) -> None:
    """A filter that the user has configured stays."""
    if name not in exporter.filters:
        exporter.register_filter(name, function)
