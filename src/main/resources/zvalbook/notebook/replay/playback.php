<?php
// A call that would reach out of the process asks Playback.java, and gives what it gave in the notebook.
namespace Zvalbook\Replay;

final class StandIns
{
    /** The notebook's name for each stream that stands for one of its files. */
    public static $files = [];
    /** The names that the notebook's cache of stat() holds. */
    public static $statNames = [null, null];
    public static $absent;
    public static $lastError;
}

/** Sends a request to RequestServer.java, and returns the messages of its reply. */
function ask(string $request, string $key, string $name): array
{
    fwrite(STDERR, "\n@MARK@ $request $key " . base64_encode(substr($name, 0, PHP_MAXPATHLEN)) . "\n");
    $reply = unserialize(stream_get_contents(STDIN, (int) fgets(STDIN)));
    if (!is_array($reply)) {
        stop('closed or read its standard streams');
    }
    return $reply;
}

/**
 * CallSites.java sends calls to the stand-ins. From PHP 8 they can also take the place of a disabled function, unless
 * the notebook's code has declared that itself, as a polyfill does.
 */
function declareStandIns(array $taped, array $displays, array $declared)
{
    $disabled = explode(',', ini_get('disable_functions'));
    StandIns::$absent = array_flip(array_merge($disabled, $displays));
    $free = array_merge(PHP_MAJOR_VERSION >= 8 ? preg_grep('/^\w+$/', array_diff($disabled, $declared)) : [], $displays);
    $standIn = 'function $0(...$arguments) { return \Zvalbook\Replay\play("$0", $arguments); }';
    eval(implode(preg_replace('/.+/', $standIn, $free)));
    eval('namespace Zvalbook\Replay\Taped;' . implode(preg_replace('/.+/', $standIn, $taped)));
}

function play(string $function, array $arguments)
{
    try {
        return playOrRun($function, $arguments);
    } catch (\Throwable $thrown) {
        disown($thrown, $function);
        throw $thrown;
    }
}

/** Takes this script out of an exception's place and trace, where its calls would also hold the arguments once more. */
function disown(\Throwable $thrown, string $function)
{
    $trace = [];
    $place = $thrown->getFile() === __FILE__ ? null : [];
    foreach ($thrown->getTrace() as $frame) {
        $isFromHere = ($frame['file'] ?? '') === __FILE__;
        if (!$isFromHere && in_array($frame['function'], [$function, __NAMESPACE__ . "\\Taped\\$function"], true)) {
            $trace[] = array_replace($frame, ['function' => $function]);
            $place = $place ?? array_intersect_key($frame, ['file' => 0, 'line' => 0]);
        } elseif (strpos($frame['function'], __NAMESPACE__ . '\\') !== 0 && $frame['function'] !== $function) {
            $trace[] = $isFromHere && $frame['function'] !== 'eval' ? array_diff_key($frame, ['file' => 0, 'line' => 0]) : $frame;
        }
    }
    foreach (['trace' => $trace] + (array) $place as $name => $value) {
        $property = new \ReflectionProperty($thrown instanceof \Error ? 'Error' : 'Exception', $name);
        if (PHP_VERSION_ID < 80100) {
            $property->setAccessible(true);
        }
        $property->setValue($thrown, $value);
    }
}

function playOrRun(string $function, array $arguments)
{
    $first = $arguments ? array_keys($arguments)[0] : 0;
    $subject = $arguments[$first] ?? '';
    if (isStringable($subject)) {
        $arguments[$first] = $subject = (string) $subject;
    }
    $key = keyOf($subject);
    $events = $key === '?' && is_resource($subject) && $function !== 'get_resource_id'
        ? []
        : ask($function, $key, is_string($subject) ? $subject : '');
    if ($events) {
        return playCall($function, $arguments, $events);
    }
    if (isset(StandIns::$absent[$function]) || $key[0] === '#') {
        stopUnlikeNotebook("called $function(" . (is_string($subject) && $subject !== '' ? "'$subject'" : '') . ')');
    }
    return $function(...$arguments);
}

function keyOf($argument): string
{
    if (is_scalar($argument)) {
        return hash('crc32b', (string) $argument);
    }
    return is_array($argument) || is_object($argument) ? '?' : StandIns::$files[(int) $argument] ?? '?';
}

function isStringable($value): bool
{
    return is_object($value) && method_exists($value, '__toString');
}

function playCall(string $function, array $arguments, array $events)
{
    $end = array_pop($events);
    $thrown = null;
    try {
        useUp($function, $arguments);
    } catch (\Throwable $thrown) {
    }
    foreach ($events as $event) {
        if ($event[0] === 'cache') {
            holdStatNames($event[1], $arguments);
        } elseif ($event[0] === 'echo') {
            echo $event[1];
        } elseif ($event[0] === 'print') {
            fwrite(STDOUT, $event[1]);
        } elseif ($thrown === null) {
            try {
                warn(...array_slice($event, 1));
            } catch (\Throwable $thrown) {
            }
        }
    }
    if ($thrown !== null || $end[0] === 'throw') {
        throw $thrown ?? new $end[1]($end[2]);
    }
    return decode($end[1]);
}

function holdStatNames(array $slots, array $arguments)
{
    foreach ($slots as $slot => $action) {
        if ($action !== 'keep') {
            StandIns::$statNames[$slot] = $action === 'take' ? reset($arguments) : null;
        }
    }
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
        if (is_resource($argument) && ($function === 'fclose' || $function === 'closedir')) {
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
        case 'table':
            $table = [];
            foreach ($value[1] as list($key, $item)) {
                $table[decode($key)] = decode($item);
            }
            return $table;
        default:
            $stream = fopen('php://memory', 'r');
            StandIns::$files[(int) $stream] = $value[1];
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
        StandIns::$lastError = serialize(['type' => $level, 'message' => $message, 'file' => $file, 'line' => $line]);
        if (error_reporting() & $level && !in_array(strtolower(ini_get('display_errors')), ['', '0', 'off', 'no', 'false'])) {
            echo $text;
        }
    } finally {
        restore_error_handler();
    }
}

/** After each cell. PHP may have met the confinement under an @, or left out something that the notebook did. */
function checkCell()
{
    $error = error_get_last();
    if ($error !== null) {
        say('error ' . base64_encode($error['message']));
    }
    foreach (ask('end', '-', '') as list($kind, $omitted)) {
        if ($kind !== 'cleared') {
            stop("did not call $omitted() where the notebook did");
        }
        StandIns::$statNames = [null, null];
    }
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
    return $error !== null && $error['file'] === __FILE__ ? unserialize(Replay\StandIns::$lastError) : $error;
}

function posix_setrlimit()
{
    Replay\stopUnlikeNotebook('called posix_setrlimit()');
}
