"""Keeps about what JupyterLab shows of an untrusted notebook. nbconvert's own list lacks even headings."""

import re

import bleach
from bleach.css_sanitizer import ALLOWED_CSS_PROPERTIES, CSSSanitizer
from bs4 import BeautifulSoup

TAGS = """
    a abbr b blockquote br caption cite code col colgroup dd del details div dl dt em figcaption figure h1 h2 h3 h4 h5
    h6 hr i img ins kbd li mark ol p pre q s samp small span strong sub summary sup table tbody td tfoot th thead tr u
    ul var wbr"""

# What these hold means nothing without them, so it goes too.
DROPPED_WHOLE = ["form", "script", "style", "svg", "template"]

ATTRIBUTES = "align alt class colspan height hidden id open rowspan span start title width"

STYLES = """
    align-items border border-bottom border-left border-radius border-right border-spacing border-top box-sizing
    column-gap flex flex-direction flex-wrap gap justify-content list-style-position list-style-type margin
    margin-bottom margin-left margin-right margin-top max-height max-width min-height min-width opacity
    overflow-wrap overflow-x overflow-y padding padding-bottom padding-left padding-right padding-top row-gap
    table-layout text-overflow word-break word-wrap"""

LINK = re.compile(r"(?i)https?:|mailto:|#|[^:&]*\Z")
PICTURE = re.compile(r"(?i)https?:|data:image/|[^:&]*\Z")


def is_allowed(tag: str, attribute: str, value: str) -> bool:
    if (tag, attribute) == ("a", "href"):
        return LINK.match(value) is not None
    if (tag, attribute) == ("img", "src"):
        return PICTURE.match(value) is not None
    return attribute == "style" or attribute in ATTRIBUTES.split()


def sanitize(html: object) -> str:
    soup = BeautifulSoup(html.decode() if isinstance(html, bytes) else str(html), "html.parser")
    for element in soup(DROPPED_WHOLE):
        element.extract()
    clean: str = bleach.clean(
        str(soup),
        tags=TAGS.split(),
        attributes=is_allowed,
        protocols=[*bleach.ALLOWED_PROTOCOLS, "data"],
        strip=True,
        css_sanitizer=CSSSanitizer([*ALLOWED_CSS_PROPERTIES, *STYLES.split()]),
    )
    return clean
