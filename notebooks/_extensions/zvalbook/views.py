"""Quarto passes a notebook through this on its way to a page or to slides.

For any output in HTML it would load two scripts from the network. Views need none, so they are handed over as Markdown.
"""

import json
import sys

# Markdown would act on these, even in a raw block.
ENTITIES = str.maketrans({"`": "&#96;", "\t": "&#9;", "\r": "&#13;"})

notebook = json.load(sys.stdin.buffer)
for cell in notebook["cells"]:
    for output in cell.get("outputs", []):
        html = "".join(output.get("data", {}).get("text/html", ""))
        if html.startswith('<div class="zvalbook '):
            output["data"] = {"text/markdown": ["```{=html}\n", html.translate(ENTITIES), "\n```"]}
json.dump(notebook, sys.stdout)
