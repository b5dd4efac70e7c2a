"""Arguments for builtins, in each of the forms that the heap tells apart."""

RULES = {
    "bool": ["true", "false"],
    "small": ["0", "1", "1", "2", "3"],
    "size": ["1", "1", "2", "3", "5", "9", "40"],
    "offset": ["0", "0", "0", "1", "2", "-1", "-2", "9"],
    "length": ["null", "0", "1", "2", "3", "-1", "40"],
    "scalar": ["<n>", "-3", "1.5", "2.0", "true", "false", "null", "'12'", "counted('7')", "<text>", "<text>"],
    "literal": [
        "''", "'a'", "'Z'", "'7'", "' '", "'ab'", "'abab'", "'lit'", "'UPPER'", "'Hello World'", "'a,b,,c'", "'0042'",
        "'  padded '", r'"two\nlines\r\n"', "'img12.png'", "'/usr/lib/a.tar.gz'", "'The quick brown fox jumps over the dog'",
        "'<B>\"x\" &amp; y</B>'", r"'it\'s a\\b\n'", "'a%20b+c'", "'Żółć é'", r'"\0\xff"', "'1.5e3'",
    ],
    # Interned, counted and temporary, counted and shared, or converted from another type.
    "text": [
        "<literal>", "<literal>", "<literal>", "counted(<literal>)", "counted(<literal>)", "(<s> = counted(<literal>))",
        "(<s> = counted(<literal>))", "<s>", "<s>", "<s>", "<s> . <n>", "<n>", "str_repeat(<literal>, <size>)",
    ],
    "needle": ["'a'", "'b'", "'ab'", "' '", "','", "'l'", "'L'", "'e'", "counted('a')", "counted('o')", "''", "<s>", "<text>"],
    "mask": ["'a..z'", "'ab'", "' '", "'lt'", "'0..9'", "<needle>"],
    "texts": ["[<needle>, <needle>]", "['x' => <text>, 4 => <text>]", "[<text>, &<s>, <n>]", "[]", "<flat>"],
    "element": ["<scalar>", "<scalar>", "<s>", "&<s>", "<any>", "&<v>", "<o>", "[<scalar>]"],
    # Strings and numbers, which most builtins take without a warning.
    "flat": [
        "[]", "[3, 1, 2]", "['b', 'a', 'B', 'a']", "['k' => 'v', 'M' => 2, 5 => 'five']", "[<scalar>]",
        "[<scalar>, <scalar>, <scalar>]", "[<text>, &<s>, <n>]", "['k' => <text>, <key> => <scalar>, 'm' => &<s>]",
        "[2 => <scalar>, 0 => <scalar>]", "range(1, <n>)", "holed([<text>, <text>, <n>, <s>], <small>)",
        "holed(range(0, <size>), <small>)", "holed(['k' => <text>, 'm' => <n>, 1 => <s>], <key>)", "hashed([<text>, <n>, 1])",
        "holed([<text>], 0)", "lone([<text>, <n>])",
    ],
    "nested": [
        "[<element>, <element>, <element>]", "['k' => <element>, <key> => <element>]", "holed([<element>, <element>, <element>], <small>)",
        "['k' => <flat>, 'm' => <flat>]", "[<flat>, <flat>]", "lone([<flat>, <element>])", "hashed([<element>, <element>])",
    ],
    "fresh": ["<flat>", "<flat>", "<nested>"],
    "list": ["<a>", "<a>", "<fresh>", "<fresh>", "(<a> = <fresh>)"],
    "words": ["<a>", "<flat>", "<flat>", "<flat>", "(<a> = <flat>)", "(<a> = <flat>)"],
    "rows": ["[['k' => <text>, 'm' => <n>], ['k' => <element>], ['m' => <text>, 'k' => &<s>]]", "[<t>, <o>, <flat>]", "<list>"],
    "column": ["'k'", "'m'", "0", "null", "'name'", "'left'"],
    "order": ["SORT_REGULAR", "SORT_STRING", "SORT_NUMERIC", "SORT_NATURAL", "SORT_STRING | SORT_FLAG_CASE"],
    "comparator": ["fn ($x, $y) => rank($x) <=> rank($y)", "fn ($x, $y) => rank($y) - rank($x)", "'by_rank'", "by_rank(...)", "fn () => 0"],
    "predicate": ["fn ($x) => rank($x) % 2", "fn ($x) => is_string($x)", "fn () => true", "fn () => false", "'same'", "'keep'"],
    "mapper": ["'same'", "'keep'", "fn ($x) => [$x]", "fn (...$all) => $all", "rank(...)", "<f>", "fn ($x) => rank($x) > 2 ? fail($x) : $x"],
    "walker": ["function (&$x) { $x = [$x]; }", "function (&$x, $key) { $x = $key; }", "fn ($x) => keep($x)", "function (&$x) {}"],
}

PRELUDE = """function counted(string $text) { return $text === '' ? stripslashes('\\\\') : strrev(strrev($text)); }
function holed(array $xs, $key) { unset($xs[$key]); return $xs; }
function hashed(array $xs) { $xs['gone'] = 0; unset($xs['gone']); return $xs; }
function lone(array $xs) { foreach ($xs as &$x) {} return $xs; }
function rank($x) { return is_string($x) ? strlen($x) : (is_int($x) ? $x % 7 : strlen(gettype($x))); }
function by_rank($x, $y) { return rank($x) <=> rank($y); }
mt_srand(1);"""
