"""Sharing, separation, references and cycles, in the PHP that 7.4 and 8.5 have in common."""

PRELUDE = """class Node { public $left; public $right; public $items = []; }
class Loud { public $left; public $right; public $items = []; function __destruct() { echo "~"; } }
function same($x) { return $x; }
function grown(array $x) { $x[] = 1; return $x; }
function push(array &$x, $v) { $x[] = $v; }
function &first(array &$x) { return $x[0]; }
function keep($x) { static $kept; $old = $kept; $kept = $x; return $old; }
function fail($x) { $held = [$x]; throw new RuntimeException('no'); }
$s0 = $s1 = $s2 = 'seed'; $a0 = $a1 = $a2 = $a3 = []; $o0 = new Node; $o1 = new Node; $o2 = new stdClass;
$v0 = $v1 = $v2 = null;"""

# <s>, <a>, <o> and <v> name variables that hold a string, an array, an object and anything.
RULES = {
    "s": ["$s0", "$s1", "$s2"],
    "a": ["$a0", "$a1", "$a2", "$a3"],
    "o": ["$o0", "$o1", "$o2"],
    "v": ["$v0", "$v1", "$v2"],
    "n": ["0", "1", "2", "3", "7", "8", "9", "17", "40"],
    "key": ["0", "1", "2", "5", "20", "-1", "'k'", "'m'", "'3'", "<s>"],
    "prop": ["left", "right"],
    "string": ["'lit'", "''", "<s>", "<s>", "str_repeat('ab', <n>)", "<s> . <n>", '"x{<s>}y"',
               "substr(<s>, 1, <n>)", "strtoupper(<s>)", "(string) count(<a>)"],
    "array": ["[]", "[1, 2, 3]", "['k' => 'v']", "<a>", "<a>", "[<any>, <any>]", "['k' => <any>]", "range(0, <n>)",
              "[&<v>]", "<a> + <a>", "grown(<a>)", "same(<a>)", "array_values(<a>)", "array_merge(<a>, <a>)",
              "array_slice(<a>, 1)", "array_keys(<a>)"],
    "object": ["new Node", "new Loud", "new stdClass", "<o>", "<o>", "clone <o>"],
    "any": ["<n>", "1.5", "true", "null", "<string>", "<array>", "<object>", "<s>", "<a>", "<o>", "<v>", "<v>"],
    "statement": [
        "<s> = <string>;", "<s> .= <string>;", "<s> = &<s>;", "<s>[0] = 'z';", "unset($s1); $s1 = <string without s1>;",
        "<a> = <array>;", "<a> = <array>;", "<a> = &<a>;", "<a>[] = <any>;", "<a>[<key>] = <any>;",
        "<a>[] = &<v>;", "<a>['self'] = &<a>;", "<a>['in'][] = <any>;", "unset(<a>[<key>]);",
        "unset($a0); $a0 = [];", "unset($a1); $a1 = $a2;", "push(<a>, <any>);", "<v> = array_pop(<a>);",
        "<v> = array_shift(<a>);", "<v> = <a>[<key>] ?? null;", "<v> = &<a>['slot'];", "<v> = &first(<a>);",
        "foreach (<a> as $item) {}", "foreach (<a> as &$alias) {} unset($alias);", "[<v>, <v>] = [<any>, <any>];",
        "<o> = <object>;", "<o>-><prop> = <any>;", "<o>-><prop> = <o>;", "<o>->items[] = <any>;",
        "<o>-><prop> = &<v>;", "unset(<o>-><prop>);", "<v> = <o>-><prop> ?? null;",
        "<v> = <any>;", "<v> = <any>;", "<v> = &<v>;", "unset($v0); $v0 = null;", "<v> = keep(<any>);",
        "<v> = function () use (<a>, &<s>) {};", "try { fail(<any>); } catch (Exception $e) { unset($e); }",
        "echo gc_collect_cycles(), ';';",
    ],
    "string without s1": ["'lit'", "$s0", "$s2 . 'x'"],
}
