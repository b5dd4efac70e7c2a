package zvalbook.vm.jit;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Writes cell scripts of loops whose variables keep their types for a while and then change them, so that compiled code
 * is specialised, meets what it did not expect, and is compiled again.
 */
final class LoopGrammar {
    private static final Pattern HOLE = Pattern.compile("<(\\w+)>");
    private static final int MAX_DEPTH = 4;

    private static final String PRELUDE = """
            class P {
                public static $all = [0, 1], $last; public static int $count = 0; public $text = 'a'; const K = 3;
                public int $n = 1; public float $f = 0.5; public ?P $next = null; public array $list = [1, 2]; public $any;
                public function __construct(public readonly int $id = 0) {}
                public function add(int $by): int { return $this->n += $by; }
                public function get() { return $this->any; }
                public static function half($x) { return $x / 2; }
                public function id(): int { return $this->id; }
                public function following() { $next = $this->next; return $next; }
                public function has($key) { return isset($this->list[$key]) || !empty($this->any); }
                public function itself(): static { return $this; }
                public static function k() { return static::K; }
                public static function make(): static { return new static(self::K); }
            }
            class Q extends P {
                const K = 4;
                public function get() { return $this->list; }
                public function has($key) { return parent::has($key) && self::k() > 3; }
            }
            trait Sized { public function size() { return count($this->list) + static::K; } }
            class R { use Sized; const K = 1; public $list = [[]]; }
            class S extends P { use Sized; }
            function first(array $x, $else = [0]) { foreach ($x as $v) if (is_array($v) || is_object($v)) return $v; return $else; }
            function pick($x, $y, $w = null, $last = 'end') { $x = $w ?? $y; return is_scalar($x) ? $last : $x; }
            function known($key, array $x) { return array_key_exists($key, $x); }
            function guarded($x) { try { if (!$x) return [$x]; } finally { P::$all[0] = 1; } return $x; }
            class D extends P { public function __destruct() { echo 'd', $this->id; if ($this->id == 7) throw new Exception; } }
            function twice(int $x): int { return 2 * $x; }
            function mean(float $x, float $y) { return ($x + $y) / 2; }
            function even($x) { return $x % 2 === 0; }
            function steps($n) { for ($k = 0; $n > 1 && $k < 9; $k++) $n = even($n) ? intdiv($n, 2) : 3 * $n + 1; return $k; }
            function down($n) { return $n < 1 || $n > 40 ? 0 : 1 + down($n - 1); }
            function same($x) { return $x; }
            function with(array $x, $v = 0) { $x[1] = $v; return $x; }
            function bump(&$x) { $x++; }
            function rest(...$x) { return count($x); }
            function pairs($x) { foreach ($x as $k => $v) yield $k => $v; }
            function counted() { static $n = 0; return ++$n; }
            """;

    private static final String START = """
            $a = 1; $b = 7; $x = 0.5; $s = strrev('ba'); $t = 'text'; $l = range(0, 3); $m = ['k' => 1, 'j' => 2.5, 't' => ''];
            $g = [[1, 2], [3, 4]]; $o = new P; $p = new Q(1); $o->next = $p; $p->next = $o; $z = null; $f = fn ($v) => $v;
            """;

    /** The first choice of each kind ends the recursion. */
    private static final Map<String, List<String>> RULES = Map.of(
            "int",
            choices("""
                    $i | $a | $b | 3 | -2 | 0 | P::K | PHP_INT_SIZE | (<int> + <int>) | (<int> - <int>) | (<int> * <int>)
                    (<int> % 5) | (<int> % <int>) | (<int> & 3) | (<int> << <int>) | (<int> >> 1) | (<int> ^ <int>)
                    (<int> <=> <int>) | $l[$i & 3] | $l[<int>] | $m['k'] | $g[$i & 1][1] | <object>->n | $o->list[0]
                    P::$all[1] | strlen(<string>) | count(<array>) | twice(<int>) | steps(<int>) | down(<int>) | $o->add(1)
                    (<bool> ? <int> : <int>) | ($m[<string>] ?? 0) | (int) <float> | abs(<int>) | min(<int>, <int>)
                    max(<int>, 2) | intdiv(<int>, <int>) | ord(<string>) | $a++ | --$b | $o->n++ | ($a = <int>) | counted()
                    <object>->id() | <object>::k() | Q::k() | (($i & 1) ? new R : new S)->size() | $f(<int>)
                    rest(<any>, <any>) | match ($i & 3) { 0 => 5, 1, 2 => <int>, default => 1 }
                    """),
            "float",
            choices("""
                    $x | 1.5 | $m['j'] | $o->f | (<float> + <int>) | (<float> * <float>) | (<int> / <int>) | (<float> / <int>)
                    (float) <int> | sqrt(<float>) | floor(<float>) | abs(<float>) | mean(<float>, <float>) | P::half(<int>)
                    """),
            "bool",
            choices("""
                    ($i & 1) | (<int> < <int>) | (<float> <= <int>) | (<int> == <float>) | (<any> === <any>) | (<any> !== null)
                    (<string> === <string>) | (<bool> && <bool>) | (<bool> || <bool>) | !<any> | isset($l[<int>]) | even(<int>)
                    <object>->has(<int>) | known(<string>, <array>) | isset($z) | empty($z) | empty($m[<string>]) | isset($o->next)
                    (<any> instanceof Absent) | defined('LATE') | array_key_exists(<int>, <array>)
                    isset($m[<string>]) | is_int(<any>) | (<object> instanceof Q) | (bool) <string> | ($z === true)
                    """),
            "string",
            choices("""
                    $s | $t | 'k' | '1' | "v$i" | (<string> . <int>) | substr(<string>, 1, 2) | $t[$i & 3] | $s[<int>]
                    strtoupper(<string>) | chr(<int> & 127) | same(<string>) | trim(<string>)
                    (<string> . <string>) | (<string> . '') | ($o->text . <string> . <int>) | "$s-{$o->text}$t{$m['t']}"
                    """),
            "array",
            choices("""
                    $l | $m | $g[0] | $o->list | [] | [1, 2] | [<int>, <any>] | ['k' => <int>, 'j' => <any>, 'k' => <any>]
                    with(<array>, <any>) | with($l) | $p->get() | array_reverse(<array>) | P::$all
                    """),
            "object",
            choices(
                    "$o | $p | $o->next | $p->next | same(new P) | same(new D($i)) | Q::make() | same($o) | same(($i & 1) ? $o : $p) | <object>->itself()"),
            "any",
            choices("""
                    $z | null | <int> | <int> | <float> | <bool> | <string> | <array> | <object> | <object>->get()
                    <object>->following() | first(<array>) | pick(<any>, <any>) | pick($l, $o, <any>, <any>) | guarded(<any>)
                    """),
            "step",
            choices("""
                    $a++; | $a = <int>; | $b = <int> % 100; | $a += <int>; | $b *= 3; | $x = <float>; | $x *= <float>; | $x -= <int>;
                    $s = <string>; | $s .= <string>; | $z = <any>; | $l[] = <any>; | $l[$i & 3] = <int>; | $l[$i & 3] += <int>;
                    $l[2]++; | $l = <array>; | $l[0] = $l; | $m[<string>] = <any>; | $m['j'] += <float>; | $g[$i & 1][1] = <int>;
                    $g[0][1] = $g[0]; | $g[1][] = <any>; | $g[0] = $l; | $o->n = <int>; | $o->n += <int>; | $o->f = <int>;
                    $o->f *= 1.5; | $o->any = <any>; | $p->any = <object>; | $o->list[] = <any>; | $o->list[0] += 1;
                    $o->next->list[1] = <any>; | $o->list[1] = $o->list; | <object>->next = <object>; | P::$all[1] = <int>;
                    echo <int>, ' '; | echo <float>, ' '; | echo <string>; | bump($a); | bump($l[1]); | same(<any>); | <any>;
                    [$a, $z] = <array>; | foreach (<array> as $k => $z) { <step> } | foreach ($g as [$a, $z]) { <step> }
                    foreach ($l as &$r) { $r = <int>; } unset($r); | foreach (pairs(<array>) as $z) { <step> }
                    if (<bool>) { <step> } else { <step> } | if (<bool>) continue; | for ($j = 0; $j < 3; $j++) { $b += <int>; }
                    switch ($i & 3) { case 0: <step> case 1: <step> break; default: $a--; } | $z = array_map($f, <array>);
                    usort($l, fn ($v, $w) => $w <=> $v); | $z = array_map('twice', $l); | $s = "n$b" . strlen($t) * 50;
                    $z = array_map(fn ($v) => is_int($v) ? $l : $v, <array>, $g); | unset($m[<string>]); | gc_collect_cycles();
                    $z = array_filter(<array>, function ($v) use (&$a, $o) { return $a > $o->n; });
                    $o->text .= <string>; | $m['t'] .= <string>; | $m[<string>] .= <string>; | $o->text = <string>; | $m['t'] = $s;
                    foreach ($m as $k => $z) { $z = $m[$k] ?? 0; <step> } | P::$last = <any>; | P::$count = <int>; | $z = P::$count = <any>; | $z = array_pop($o->list);
                    try { <step> } finally { $b++; } | if ($i == <round>) { <upset> } | if ($i == <round>) { <upset> }
                    """),
            "upset",
            choices("""
                    $a = 1.5; | $a = PHP_INT_MAX; | $b = PHP_INT_MIN; | $b = '5'; | $x = 2; | $x = NAN; | unset($a); | unset($l[1]);
                    $r1 = &$a; | $r2 = &$l; | $r3 = &$l[1]; | $r4 = &$o->n; | $a = &$o->n; | $z = &$o->next; | $r5 = &$s;
                    $copy = $l; | $copy = $g; | $copy = $s; | $o = new Q; $o->next = $p; | $o = null; | unset($o->n); | $l = null;
                    $l['x'] = 1; | $s = ''; | $o->next = null; | $m['k'] = 'x'; | $l[PHP_INT_MAX] = 1; | gc_collect_cycles();
                    defined('LATE') || define('LATE', 1); | $r6 = &P::$count; | $r7 = &$o->text; | $copy = $o->text;
                    """),
            "round",
            choices("2 | 3 | 4 | 5 | 6"));

    private final Random random;

    LoopGrammar(long seed) {
        random = new Random(seed);
    }

    private static List<String> choices(String text) {
        return List.of(text.strip().split("\\s\\|\\s|\n"));
    }

    String script() {
        StringBuilder script = new StringBuilder("<?php\n// %%\n" + PRELUDE);
        for (int cell = 0; cell < 6; cell++) {
            String loop = START + loop();
            script.append("// %%\n")
                    .append(
                            cell % 2 == 0
                                    ? loop
                                    : "function run" + cell + "() {\n" + loop + "return get_defined_vars(); }\n"
                                            + "$kept = run" + cell + "();\n")
                    .append("echo ' ', memory_get_usage(), ' ', memory_get_peak_usage(), ' ', gc_status()['roots'];\n");
        }
        return script.toString();
    }

    private String loop() {
        StringBuilder body = new StringBuilder();
        for (int step = 2 + random.nextInt(5); step > 0; step--) {
            body.append(expand("<step>", 0)).append('\n');
        }
        return "for ($i = 0; $i < 10; $i++) try {\n" + body
                + "} catch (Throwable $e) { echo $e->getMessage(), $e->getLine(), $e->getTraceAsString(); }\n";
    }

    private String expand(String text, int depth) {
        return HOLE.matcher(text).replaceAll(hole -> {
            List<String> choices = RULES.get(hole.group(1));
            int choice = random.nextInt(choices.size());
            // Deeper down, the simple choices at the start of each list grow likelier.
            for (int level = 1; level < depth && !hole.group(1).equals("upset"); level++) {
                choice = depth > MAX_DEPTH ? 0 : Math.min(choice, random.nextInt(choices.size()));
            }
            return Matcher.quoteReplacement(expand(choices.get(choice), depth + 1));
        });
    }
}
