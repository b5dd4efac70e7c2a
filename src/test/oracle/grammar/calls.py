"""Turns the tables of `strings` and `arrays` into statements, and finds the builtins that they leave out."""

import random
import re
from dataclasses import dataclass
from pathlib import Path

from . import arrays, strings

LIBRARY = Path(__file__).resolve().parents[3] / "main/java/zvalbook/library"
DECLARATION = re.compile(r'@Builtin\(\s*(?:value\s*=\s*)?"(\w+)\(|aliases\s*=\s*(\{[^}]*\}|"\w+")')
# These pass on the result of memcmp, whose size can depend on where in a page the strings lie. Only the sign is PHP's.
SIGN_ONLY = {"strcmp", "strcoll", "strncmp", "substr_compare"}


@dataclass(frozen=True)
class Call:
    name: str
    arguments: str
    target: str

    def statement(self, rng: random.Random) -> str:
        groups = self.arguments.split(" ¦ ")
        arguments = ", ".join(groups[:rng.randint(1, len(groups))])
        # The compiler has opcodes of its own for many direct calls, so some calls go through the name.
        callee = f"same('{self.name}')" if rng.random() < 0.2 else self.name
        # A builtin that works in place needs a variable with something in it, shared or not.
        setup = ""
        if arguments.startswith(("<a>", "<cursor>")) and rng.random() < 0.7:
            setup = rng.choice(["$a2 = <fresh>; ", "$a2 = <a> = <fresh>; "])
            arguments = re.sub(r"<\w+>", "$a2", arguments, count=1)
        call = f"{callee}({arguments})" + (" <=> 0" if self.name in SIGN_ONLY else "")
        # A snapshot shows how keys are counted only once they are values.
        if self.target == "<a>" and rng.random() < 0.1:
            call = f"array_keys({call})"
        return f"{setup}{rng.choice([self.target, '<v>'])} = {call};"


def parse(table: list[str], target: str) -> list[Call]:
    rows = (row.split(": ", 1) for row in table)
    return [Call(name, arguments, target) for names, arguments in rows for name in names.split()]


ALL = (parse(strings.TO_STRING, "<s>") + parse(strings.TO_ARRAY + arrays.TO_ARRAY, "<a>")
       + parse(strings.TO_OTHER + arrays.TO_OTHER, "<v>"))


def left_out() -> list[str]:
    """The functions of the library's string and array packages that no call names."""
    sources = [path.read_text() for topic in ("strings", "arrays") for path in (LIBRARY / topic).rglob("*.java")]
    declared = {name for source in sources for found in DECLARATION.findall(source) for name in re.findall(r"\w+", " ".join(found))}
    if not declared:
        raise FileNotFoundError(f"no builtins under {LIBRARY}")
    called = {name for call in ALL for name in [call.name, *re.findall(r"(\w+)\(", call.arguments)]}
    return sorted(declared - called)
