"""The oracle's cases and the notebooks' cells run in a real kernel, and what it shows is held against real PHP."""

import json
import re
import subprocess
from pathlib import Path
from tempfile import NamedTemporaryFile

import nbformat

from client import SharedKernelTest
from table import possible_roots
from test_notebooks import NOTEBOOKS

ORACLE = Path(__file__).parents[1] / "oracle"
NOT_RUN_IN_THE_NOTEBOOK = ("%%versions", "%%opcodes", "%%compare", "%%scale")
DIAGNOSTIC = re.compile(r"\n((?:Warning|Notice|Deprecated): .* on line \d+\n)")


def real_snapshots(cells):
    with NamedTemporaryFile("w", suffix=".php", encoding="utf-8") as script:
        script.write("<?php\n" + "".join(f"// %%\n{cell}\n" for cell in cells))
        script.flush()
        printed = subprocess.run([ORACLE / "zend", "snapshots", script.name], capture_output=True, check=True).stdout
    return [json.loads(line) for line in printed.splitlines()]


def real_row(zval, heap):
    """The types, counts and bytes of a zval and, if it is a reference, of its target, and the blocks among them."""
    node = heap.get(zval.get("node"))
    facts = {"types": [zval["type"].upper()], "counts": [], "bytes": [], "blocks": []}
    if node and "refcount" in node:
        facts |= {"counts": [str(node["refcount"])], "bytes": [node["bytes"] + node.get("data_bytes", 0)]}
        facts["blocks"] = [node["id"]]
    elif node:
        facts["counts"] = ["interned" if node["kind"] == "string" else "immutable"]
    if node and "target" in node:
        target = real_row(node["target"], heap)
        return {name: facts[name] + target[name] for name in facts}
    return facts


def shown_row(row):
    return {
        "types": re.findall(r"[A-Z]{4,}", row.zval_type),
        "counts": re.findall(r"\w+", row.counts),
        "bytes": [int(n) for n in re.findall(r"(?:^|→ )(\d+)", row.heap_bytes.replace(",", "")) if n != "0"],
        "blocks": re.findall(r"#(\d+)", row.block),
    }


def with_blocks_renumbered(rows):
    """Only which rows share a block can be compared, not what the block is called."""
    numbers = {}
    return {symbol: row | {"blocks": [numbers.setdefault(block, len(numbers)) for block in row["blocks"]]}
            for symbol, row in sorted(rows.items())}


def comparable(text):
    """The kernel's cells are numbered on from those of earlier scripts."""
    return re.sub(r"In\[\d+]", "In[n]", text)


def decoded(latin1):
    return latin1.encode("latin-1").decode(errors="replace")


class OracleTest(SharedKernelTest):
    maxDiff = None

    def test_cases(self):
        cases = sorted((ORACLE / "cases").glob("*.php"))
        self.assertTrue(cases)
        for case in cases:
            self.compare(case.name, re.split(r"(?m)^// %%.*\n", case.read_text(encoding="utf-8"))[1:])

    def test_notebooks(self):
        for path in NOTEBOOKS:
            sections = [[]]
            for cell in nbformat.read(path, as_version=4).cells:
                if cell.cell_type == "code" and not cell.source.startswith(NOT_RUN_IN_THE_NOTEBOOK):
                    if "%reset" in cell.source.splitlines():
                        sections.append([])
                    sections[-1].append(re.sub(r"(?m)^%.*|\bshow_memory\(\);", "", cell.source))
            self.assertTrue(any(sections))
            for number, cells in enumerate(sections):
                self.compare(f"{path.name}, after reset {number}", cells)

    def compare(self, script, cells):
        self.succeed("%reset")
        for number, (code, real) in enumerate(zip(cells, real_snapshots(cells), strict=True), 1):
            cell = self.kernel.run(code)
            with self.subTest(script, cell=number):
                self.assert_same_output(cell, real)
                self.assert_same_memory(cell, real)

    def assert_same_output(self, cell, real):
        output = comparable(decoded(real["output"]))
        self.assertEqual(comparable(cell.stdout), DIAGNOSTIC.sub("", output))
        self.assertEqual(comparable(cell.stderr), "".join(DIAGNOSTIC.findall(output)))
        error = real.get("error", {})
        self.assertEqual(cell.reply.get("ename"), error.get("class"))
        self.assertEqual(comparable(cell.reply.get("evalue", "")), comparable(error.get("message", "")))

    def assert_same_memory(self, cell, real):
        heap = {node["id"]: node for node in real["heap"]}
        expected = {"$" + symbol["key"]: real_row(symbol, heap) for symbol in real["symbols"]}
        shown = {symbol: shown_row(row) for symbol, row in cell.rows.items()
                 if symbol.startswith("$") and row.zval_type != "UNDEF"}
        self.assertEqual(with_blocks_renumbered(shown), with_blocks_renumbered(expected))
        for symbol in real["symbols"]:
            if symbol["type"] == "long":
                self.assertEqual(cell.rows["$" + symbol["key"]].value, str(symbol["value"]), symbol["key"])
        self.assertEqual(possible_roots(cell.table["text/html"]), real["gc_roots"])
