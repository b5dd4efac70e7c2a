<?php
// Plays the tape that Recorder.java has made, which is on standard input: a call that would reach out of the process
// gives what it gave in the notebook.
namespace Zvalbook\Replay;

final class Tape
{
    /** The notebook's name for each stream that stands for one of its files. */
    public static $files = [];
    public static $absent;
    public static $lastError;
    private static $next;

    public static function peek(): array
    {
        if (self::$next === null) {
            $length = (int) fgets(STDIN);
            self::$next = $length > 0 ? unserialize(fread(STDIN, $length)) : ['none'];
        }
        return self::$next;
    }

    public static function take(): array
    {
        $event = self::peek();
        self::$next = null;
        return $event;
    }
}

/** CallSites.java sends calls to the stand-ins. From PHP 8, they can also take the place of a disabled function. */
function declareStandIns(array $taped, array $notebooksOwn)
{
    $disabled = explode(',', ini_get('disable_functions'));
    Tape::$absent = array_flip(array_merge($disabled, $notebooksOwn));
    $free = array_merge(PHP_MAJOR_VERSION >= 8 ? preg_grep('/^\w+$/', $disabled) : [], $notebooksOwn);
    $standIn = 'function $0(...$arguments) { return \Zvalbook\Replay\play("$0", $arguments); }';
    eval(implode(preg_replace('/.+/', $standIn, $free)));
    eval('namespace Zvalbook\Replay\Taped;' . implode(preg_replace('/.+/', $standIn, $taped)));
}

function play(string $function, array $arguments)
{
    $first = $arguments ? array_keys($arguments)[0] : 0;
    $subject = $arguments[$first] ?? '';
    $next = Tape::peek();
    $isNext = $next[0] === 'call' && $next[1] === $function;
    if (isStringable($subject) && !($isNext && $next[2] === null)) {
        $arguments[$first] = $subject = (string) $subject;
        $next = Tape::peek();
        $isNext = $next[0] === 'call' && $next[1] === $function;
    }
    $key = keyOf($subject);
    if ($isNext && ($next[2] === null || $next[2] === $key)) {
        return playCall($function, $next[2] === null ? [] : $arguments);
    }
    if (isset(Tape::$absent[$function]) || $key[0] === '#') {
        stopUnlikeNotebook("called $function(" . (is_string($subject) && $subject !== '' ? "'$subject'" : '') . ')');
    }
    return $function(...$arguments);
}

function keyOf($argument): string
{
    if (is_scalar($argument)) {
        return hash('crc32b', (string) $argument);
    }
    return is_array($argument) || is_object($argument) ? '?' : Tape::$files[(int) $argument] ?? '?';
}

function isStringable($value): bool
{
    return is_object($value) && method_exists($value, '__toString');
}

function playCall(string $function, array $arguments)
{
    Tape::take();
    $thrown = null;
    try {
        useUp($function, $arguments);
    } catch (\Throwable $thrown) {
    }
    for ($event = Tape::take(); $event[0] !== 'return' && $event[0] !== 'throw'; $event = Tape::take()) {
        if ($event[0] === 'echo') {
            echo $event[1];
        } elseif ($event[0] === 'print') {
            fwrite(STDOUT, $event[1]);
        } elseif ($event[0] !== 'warn') {
            stopAtOmission($event);
        } elseif ($thrown === null) {
            try {
                warn(...array_slice($event, 1));
            } catch (\Throwable $thrown) {
            }
        }
    }
    if ($thrown !== null || $event[0] === 'throw') {
        throw $thrown ?? new $event[1]($event[2]);
    }
    return decode($event[1]);
}

/** Does to the arguments what the real function does. */
function useUp(string $function, array $arguments)
{
    foreach ($arguments as $argument) {
        foreach (is_array($argument) ? $argument : [$argument] as $part) {
            if (isStringable($part)) {
                strval($part);
            }
        }
        if (is_resource($argument) && $function === 'fclose') {
            fclose($argument);
        } elseif (is_resource($argument) && $function === 'file_put_contents') {
            stream_get_contents($argument);
        }
    }
}

function decode($value)
{
    if (!is_array($value)) {
        return $value;
    }
    switch ($value[0]) {
        case 'short':
            // Its result always has a count.
            return strrev($value[1]);
        case 'empty':
            return [];
        case 'list':
            $list = [null];
            array_pop($list);
            foreach ($value[1] as $item) {
                $list[] = decode($item);
            }
            return $list;
        case 'stream':
            return fopen($value[1], $value[2]);
        default:
            $stream = fopen('php://memory', 'r');
            Tape::$files[(int) $stream] = $value[1];
            return $stream;
    }
}

/** trigger_error() could give it neither its level nor its place. */
function warn(int $level, string $message, string $file, int $line, bool $handled, string $text)
{
    $handler = set_error_handler(null);
    try {
        if ($handled && !is_callable($handler)) {
            stop('could not pass a warning to the error handler');
        }
        if ($handled && $handler($level, $message, $file, $line) !== false) {
            return;
        }
        @trigger_error($message);
        Tape::$lastError = serialize(['type' => $level, 'message' => $message, 'file' => $file, 'line' => $line]);
        if (error_reporting() & $level && !in_array(strtolower(ini_get('display_errors')), ['', '0', 'off', 'no', 'false'])) {
            echo $text;
        }
    } finally {
        restore_error_handler();
    }
}

/** After each cell. PHP may have met the confinement under an @, or left out something that the notebook did. */
function checkTape()
{
    $error = error_get_last();
    if ($error !== null) {
        say('error ' . base64_encode($error['message']));
    }
    do {
        $event = Tape::take();
    } while ($event[0] === 'missing');
    if ($event[0] !== 'end') {
        stopAtOmission($event);
    }
}

function stopAtOmission(array $event)
{
    if ($event[0] === 'call' || $event[0] === 'include') {
        stop('did not ' . $event[0] . ' ' . $event[1] . ($event[0] === 'call' ? '()' : '') . ' where the notebook did');
    }
    stop('lost its place among the calls that the notebook made');
}

function stopUnlikeNotebook(string $deed)
{
    stop(substr($deed, 0, 200) . ', which the notebook did not do at that point');
}

namespace Zvalbook\Replay\Taped;

use Zvalbook\Replay;

function error_get_last()
{
    $error = \error_get_last();
    return $error !== null && $error['file'] === __FILE__ ? unserialize(Replay\Tape::$lastError) : $error;
}

function posix_setrlimit()
{
    Replay\stopUnlikeNotebook('called posix_setrlimit()');
}
