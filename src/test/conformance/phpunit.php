<?php
// Runs a library's PHPUnit 9 tests without PHPUnit's command line, which needs XML, and writes a line of JSON for each.
// `suite` starts it, with the settings as JSON in its one argument.

namespace Zvalbook\Conformance;

use PHPUnit\Framework\{Test, TestCase, TestListener, TestListenerDefaultImplementation, TestResult, TestSuite};
use PHPUnit\Framework\{AssertionFailedError, Warning};
use PHPUnit\Runner\Filter\Factory;
use PHPUnit\Util\Test as Annotations;
use RecursiveFilterIterator;
use RecursiveIterator;
use ReflectionClass;
use Throwable;

$settings = json_decode($argv[1], flags: JSON_THROW_ON_ERROR);
error_reporting(E_ALL & ~E_DEPRECATED & ~E_USER_DEPRECATED);
ini_set('memory_limit', '1G');
set_include_path('/usr/share/php');
if (!function_exists('libxml_clear_errors')) {
    eval('function libxml_clear_errors() {}'); // PHPUnit calls it after each test
}
require 'PHPUnit/Autoload.php';

final class Recorder implements TestListener
{
    use TestListenerDefaultImplementation;

    private array $outcome = [];

    public function __construct(private $results) {}

    public function startTest(Test $test): void { $this->outcome = ['passed', '']; }

    public function addError(Test $test, Throwable $t, float $time): void { $this->note('error', $t); }

    public function addFailure(Test $test, AssertionFailedError $e, float $time): void { $this->note('failed', $e); }

    public function addWarning(Test $test, Warning $e, float $time): void { $this->note('warning', $e); }

    public function addIncompleteTest(Test $test, Throwable $t, float $time): void { $this->note('incomplete', $t); }

    public function addRiskyTest(Test $test, Throwable $t, float $time): void { $this->note('risky', $t); }

    public function addSkippedTest(Test $test, Throwable $t, float $time): void { $this->note('skipped', $t); }

    public function endTest(Test $test, float $time): void
    {
        $assertions = $test instanceof TestCase ? $test->getNumAssertions() : 0;
        $line = json_encode([nameOf($test), ...$this->outcome, $assertions], JSON_INVALID_UTF8_SUBSTITUTE);
        fwrite($this->results, $line . "\n");
    }

    private function note(string $status, Throwable $cause): void
    {
        $this->outcome = [$status, $cause->getMessage()];
    }
}

/** Leaves out the tests that `--skip` names, and those that PHPUnit would start another PHP for. */
final class Selection extends RecursiveFilterIterator
{
    public function __construct(RecursiveIterator $tests, private ?string $skip = null)
    {
        parent::__construct($tests);
    }

    public function accept(): bool
    {
        $test = $this->current();
        return !$test instanceof TestCase
            || !(Annotations::getProcessIsolationSettings($test::class, $test->getName(false))
                || $this->skip !== null && preg_match("\1$this->skip\1", nameOf($test)));
    }
}

function nameOf(Test $test): string
{
    return $test::class . '::' . $test->getName();
}

/** Loads classes as the PSR-4 and `files` rules of composer.json say, ahead of Debian's copy of the same library. */
function autoload(array $rules): void
{
    spl_autoload_register(static function (string $class) use ($rules): void {
        foreach ($rules['psr-4'] ?? [] as $prefix => $folders) {
            foreach (str_starts_with($class, $prefix) ? (array) $folders : [] as $folder) {
                $file = "./$folder/" . strtr(substr($class, strlen($prefix)), '\\', '/') . '.php';
                if (is_file($file)) {
                    require_once $file;
                    return;
                }
            }
        }
    }, prepend: true);
    foreach ($rules['files'] ?? [] as $file) {
        require_once "./$file";
    }
}

$package = json_decode(file_get_contents('composer.json'), true);
autoload(array_merge_recursive($package['autoload'], $package['autoload-dev'] ?? []));
foreach ($settings->require as $file) {
    require_once $file;
}

$suite = new TestSuite();
$suite->addTestFiles($settings->files);
$filter = new Factory();
$filter->addFilter(new ReflectionClass(Selection::class), $settings->skip);
$suite->injectFilter($filter);
$result = new TestResult();
$result->addListener(new Recorder(fopen($settings->results, 'w')));
$suite->run($result);
