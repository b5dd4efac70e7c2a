<?php
// What compiling a file or linking a class reports reaches the error handler only afterwards.
// %% a handler that tells what exists
class Sources {
    public static array $files = [];
    public $context;
    private string $rest;
    function stream_open($path) { $this->rest = '<?php ' . self::$files[$path]; return true; }
    function stream_read($count) { [$text, $this->rest] = [$this->rest, '']; return $text; }
    function stream_eof() { return $this->rest === ''; }
    function stream_stat() { return []; }
    function stream_set_option() { return false; }
}
stream_wrapper_register('source', 'Sources');
function load(string $name, string $code) {
    Sources::$files["source://$name"] = $code;
    try { include "source://$name"; } catch (Throwable $e) { echo get_class($e), ': ', $e->getMessage(), "\n"; }
}
set_error_handler(function ($level, $message) {
    $classes = array_filter(['A', 'B', 'C', 'D', 'E', 'F', 'G', 'H', 'I'], fn ($name) => class_exists($name, false));
    echo substr($message, 0, 40), ' with ', implode($classes), function_exists('late') ? ' and late()' : '', "\n";
    if (isset($GLOBALS['strict'])) throw new Exception('strict');
});
// %% a file's declarations all exist, and it has not begun to run
load('a', 'echo "runs\n"; class A { function f(int $a = null) {} } function late() {}');
// %% eval reports at once
eval('class B { function f(int $a = null) {} }');
// %% a class that is linked at run time
load('c', 'if (true) { class C implements Countable { function count() {} } } echo "after\n";');
// %% one that is bound early in eval
eval('class D extends ArrayObject { function count() {} }');
// %% a parse error keeps the handler from running
load('bad', 'echo "\400"; (integer) 1; foo bar');
// %% an interface's own complaint
load('e', 'if (true) { class E implements Serializable { function serialize() {} function unserialize($data) {} } }');
// %% the handler throws at the first of two
$strict = true;
load('f', 'echo "runs\n"; class F { function f(int $a = null) {} function g(int $a = null) {} }');
load('g', 'if (true) { class G extends ArrayObject implements Countable { function count() {} function getFlags() {} } }');
unset($strict);
// %% a cell
class H { function f(int $a = null) {} }
// %% the handler needs the class that is being autoloaded
spl_autoload_register(fn ($class) => load($class, 'class Logger { static function log(string $text = null) { echo "logged\n"; } }'));
set_error_handler(fn ($level, $message) => Logger::log($message));
new Logger;
// %% a fatal error shows what came before it, without the handler
ini_set('fatal_error_backtraces', '0');
load('fatal', 'function early(int $a = null) {} break;');
