<?php
// How names are resolved.
// %%
namespace App\Model;
const LIMIT = 10;
function helper() { return __FUNCTION__; }
function strlen($s) { return 'own strlen'; }
class User { function where() { return [__NAMESPACE__, __CLASS__, __METHOD__]; } }
interface Entity {}
// %% qualified names from the global namespace
$a = new App\Model\User; $b = $a->where(); echo \App\Model\helper(), app\model\LIMIT;
// %% functions and constants fall back to the global ones
namespace App\Model;
echo strlen('a'), \strlen('a'), strtoupper('a'), LIMIT, PHP_INT_SIZE, namespace\helper(); var_dump(true, NULL);
// %% classes do not
namespace App\Model;
new stdClass;
// %% imports
namespace Other;
use App\Model, App\Model\User as Person;
use function App\Model\helper as aid;
use const App\Model\LIMIT as MAX;
echo Person::class, Model\User::class, aid(), MAX, Local::class; $a = new Person; $b = $a instanceof Model\Entity;
// %% grouped imports
use App\Model\{User, function strlen, const LIMIT};
echo User::class, strlen(''), LIMIT;
// %% names in strings are always fully qualified
namespace App\Model;
$a = 'strlen'; $b = __NAMESPACE__ . '\helper'; echo $a('abc'), $b(), constant('App\Model\LIMIT');
$a = '\App\Model\User'; $a = new $a; var_dump(class_exists('User'), function_exists('\App\Model\HELPER'));
// %% a call site remembers the function that it found
namespace Late;
function shout() { return ucfirst('global '); }
echo shout(); if (true) { function ucfirst($s) { return 'own '; } } echo shout(), ucfirst('');
// %% by-reference arguments of a function that is found at run time
namespace App;
$a = [3, 1]; sort($a); $b = count($a);
// %% braces, and several namespaces in one cell
namespace One { const NAME = __NAMESPACE__; }
namespace Two { const NAME = __NAMESPACE__; }
namespace { echo One\NAME, Two\NAME, __NAMESPACE__; }
// %%
namespace App; missing();
// %%
namespace App; echo MISSING;
// %%
namespace App; function typed(Model\User $user) {} typed(new \stdClass);
// %%
use Exception; define('App\DEFINED', 1); echo App\DEFINED;
// %%
use App\Model\User; class User {}
