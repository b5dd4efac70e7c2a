"""Prints the names of HTML's character entities, which Python's standard library carries."""

from html.entities import html5

print("\n".join(sorted(name[:-1] for name in html5 if name.endswith(";"))))
