"""Prints the names of HTML's character entities, which Python's standard library carries."""

from html.entities import html5, name2codepoint

print(
    "# Written by src/tables/html-entities.py. The names are those of the W3C's HTML 4.01 and the WHATWG's HTML standard."
)
print("# A name, and the first version of HTML that has it.")
for name in sorted(name[:-1] for name in html5 if name.endswith(";")):
    print(name, 4 if name in name2codepoint else 5)
