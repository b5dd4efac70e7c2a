<?php
// The last part of the script that %verify gives to PHP, but for a few lines for each cell. The script needs PHP 7.1
// and no extension. It keeps no global, object or stream, and no user's value: each would show in a count, a handle or
// the collector's roots.
namespace Zvalbook\Replay;

/** Reports past any output buffer that a cell has left open. */
function say(string $report)
{
    fwrite(STDOUT, "@MARK@ $report\n");
}

/** Ends the replay. The reason follows "because it". */
function stop(string $reason)
{
    say('stopped ' . base64_encode($reason));
    skipShutdown();
}

function threw(\Throwable $thrown)
{
    say('threw ' . base64_encode(get_class($thrown) . ': ' . $thrown->getMessage()));
}

function look(string $name, bool $counted, bool $reference)
{
    $type = typeOf($name);
    $holdsOthers = $type === 'array' || $type === 'object';
    $safe = !$holdsOthers || !dumpMayRunCode();
    $count = $counted && $safe && $type !== 'undef' ? valueCount($name, $type) : '-';
    $askReference = $reference && $type !== 'undef' && $safe && ($counted || !$holdsOthers);
    say("saw $type $count " . ($askReference ? referenceCount($name) : '-'));
}

function typeOf(string $name): string
{
    if (!isset($GLOBALS[$name])) {
        return exists($name) ? 'null' : 'undef';
    }
    $type = strtolower(explode(' ', gettype($GLOBALS[$name]))[0]);
    if ($type === 'boolean') {
        return $GLOBALS[$name] ? 'true' : 'false';
    }
    return $type === 'integer' ? 'long' : $type;
}

/** Only the warning tells null from nothing; array_key_exists() would copy every global. */
function exists(string $name): bool
{
    set_error_handler(__NAMESPACE__ . '\noteWarning');
    Notes::$warned = false;
    gettype($GLOBALS[$name]);
    restore_error_handler();
    return !Notes::$warned;
}

function noteWarning(): bool
{
    return Notes::$warned = true;
}

function dumpMayRunCode(): bool
{
    foreach (array_slice(get_declared_classes(), Notes::$builtinClasses) as $class) {
        if (method_exists($class, '__debugInfo')) {
            return true;
        }
    }
    return false;
}

/** The dump's own argument is one holder. Before PHP 8.1, a value without a count is said to have a count of one. */
function valueCount(string $name, string $type): string
{
    beginDump();
    debug_zval_dump($GLOBALS[$name]);
    ob_end_flush();
    $line = $type === 'string' ? Notes::$tail : explode("\n", Notes::$head)[0];
    if (!preg_match('/ (?:interned|refcount\((\d+)\)) ?\{?$/', $line, $match)) {
        return '-';
    }
    return ($match[1] ?? 1) > 1 ? (string) ($match[1] - 1) : 'uncounted';
}

/** Shown from PHP 8.1. A variable that was no reference gives 1. */
function referenceCount(string $name): string
{
    beginDump();
    debug_zval_dump([&$GLOBALS[$name]]);
    ob_end_flush();
    return preg_match('/^.*\n.*\n *reference refcount\((\d+)\)/', Notes::$head, $match) ? (string) ($match[1] - 1) : '-';
}

function beginDump()
{
    Notes::$head = Notes::$tail = '';
    ob_start(__NAMESPACE__ . '\keepEnds', 4096);
}

function keepEnds(string $chunk): string
{
    Notes::$head = substr(Notes::$head . $chunk, 0, 1024);
    Notes::$tail = substr(Notes::$tail . $chunk, -64);
    return '';
}

/** The notebook has not ended, so no destructor or shutdown function is to run. After a fatal error in the first, none does. */
function skipShutdown()
{
    ini_set('display_errors', '0');
    eval('class stdClass {}');
}

final class Notes
{
    public static $builtinClasses;
    public static $warned;
    public static $head;
    public static $tail;
}

Notes::$builtinClasses = count(get_declared_classes());
register_shutdown_function(__NAMESPACE__ . '\skipShutdown');
say('version ' . PHP_VERSION);
confine();
declareStandIns(explode(' ', '@TAPED@'), explode(' ', '@DISPLAYS@'), explode(' ', base64_decode('@DECLARED@')));
