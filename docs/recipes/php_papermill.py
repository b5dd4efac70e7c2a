"""papermill, taught to write parameters as PHP. Run it with papermill's own arguments."""

import math
import re

from papermill.cli import papermill
from papermill.models import Parameter
from papermill.translators import Translator, papermill_translators


class PhpTranslator(Translator):
    @classmethod
    def translate_escaped_str(cls, value):
        """In single quotes, so that a dollar sign stays one."""
        return "'" + str(value).replace("\\", "\\\\").replace("'", "\\'") + "'"

    @classmethod
    def translate_none(cls, value):
        return "null"

    @classmethod
    def translate_float(cls, value):
        return repr(value) if math.isfinite(value) else repr(value).upper()

    @classmethod
    def translate_list(cls, values):
        return "[" + ", ".join(map(cls.translate, values)) + "]"

    @classmethod
    def translate_dict(cls, values):
        return "[" + ", ".join(f"{cls.translate(key)} => {cls.translate(value)}" for key, value in values.items()) + "]"

    @classmethod
    def comment(cls, text):
        return f"// {text}"

    @classmethod
    def assign(cls, name, value):
        return f"${name} = {value};"

    @classmethod
    def inspect(cls, parameters_cell):
        """The lines such as `$size = 10; // help`, by which papermill tells known parameters from misspelt ones."""
        found = re.findall(r"^\s*\$(\w+)\s*=\s*(.*?);?[ \t]*(?:(?<=\s)//\s*(.*))?$", parameters_cell.source, re.MULTILINE)
        return [Parameter(name, "None", default, remark) for name, default, remark in found]


papermill_translators.register("php", PhpTranslator)

if __name__ == "__main__":
    papermill()
