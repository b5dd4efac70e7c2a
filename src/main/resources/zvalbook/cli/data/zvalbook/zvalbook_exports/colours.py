"""Pygments' PHP, for code that has no opening tag and may have magics."""

from collections.abc import Iterator
from typing import ClassVar

from pygments import highlight
from pygments.formatters import HtmlFormatter, LatexFormatter
from pygments.lexer import default, inherit, words
from pygments.lexers.php import PhpLexer
from pygments.token import Comment, Error, Keyword, Name, Number, Operator, String, Text

NEWER_KEYWORDS = ("callable", "enum", "fn", "goto", "instanceof", "insteadof", "isset", "self", "unset")


class CellLexer(PhpLexer):
    tokens: ClassVar = {
        "php": [
            (r"<\?php\b", Comment.Preproc),
            # Any name will do, but `%SIZE;` is the last line of a remainder.
            (r"^[ \t]*%%?[a-z]\w*\b(?![ \t]*;)", Keyword.Pseudo, "magic"),
            (r"[^\S\n]+|\n", Text),
            (words(NEWER_KEYWORDS, suffix=r"\b"), Keyword),
            (r"0[xob][\da-f_]+|\d+(_\d+)+(\.[\d_]+)?", Number),
            inherit,
        ],
        # An argument may be prose, so nothing in it reaches past its line, and an apostrophe opens no string.
        "magic": [
            (r"\$\w+", Name.Variable),
            (r"\d[\d_.]*", Number),
            (r"""(["'])(\\[^\n]|(?!\1)[^\\\n])*\1""", String),
            (r"(//|#(?!\d))[^\n]*", Comment.Single),
            (r"[-=!<>?]+", Operator),
            (r"\w[\w']*|[^\n]", Text),
            default("#pop"),
        ],
    }

    def __init__(self, **options: object) -> None:
        super().__init__(**{**options, "startinline": True})

    def get_tokens_unprocessed(self, text: str) -> Iterator[tuple[int, object, str]]:
        """What Pygments does not know is not therefore wrong, so it gets no red box."""
        for index, token, value in super().get_tokens_unprocessed(text):
            yield index, Text if token is Error else token, value


def highlight_html(source: str, language: object = None, metadata: object = None) -> str:
    return str(highlight(source or " ", CellLexer(), HtmlFormatter(cssclass="highlight hl-php")))


def highlight_latex(source: str, language: object = None, metadata: object = None, strip_verbatim: bool = False) -> str:
    latex: str = highlight(source, CellLexer(), LatexFormatter(nowrap=strip_verbatim))
    return latex.removesuffix("\n") if strip_verbatim else latex
