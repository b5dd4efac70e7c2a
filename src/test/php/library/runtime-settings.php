<?php
// %% precision
$old = ini_set('precision', 5);
echo M_PI, "\n";
$five = ini_get('precision');
ini_set('serialize_precision', 17);
$seventeen = ini_get('serialize_precision');
var_dump(0.1, ini_set('precision', -2), ini_get('no.such'), ini_set('no.such', 1));
ini_restore('precision');
ini_restore('serialize_precision');
var_dump(0.1);
// %% levels
var_dump(error_reporting(E_ALL & ~E_WARNING), $missing, ini_get('error_reporting'), @error_reporting());
ini_set('error_reporting', '-1');
ini_set('display_errors', 'off');
echo $missing;
ini_set('display_errors', true);
echo $missing;
// %% paths and limits
$path = set_include_path('/a:/b');
$now = get_include_path();
var_dump(set_include_path(''), set_time_limit(100), ini_get('max_execution_time'));
// %% quantities
foreach (['', ' 12 ', '1k', '-2M', '+3 g', '0x1F', '0o17', '017', '0b11k', '0', '0k', '08', 'k', '1x', '1 xk', '0z',
    '0x', '0x-1', '0xg', "1\0", '1.5K', ' 7 y ', '9223372036854775807', '9223372036854775808', '-9223372036854775808',
    '-9223372036854775809', '99999999999999999999', '9999999999g', '-9999999999g', '0 k'] as $shorthand) {
    var_dump(ini_parse_quantity($shorthand));
}
// %% the platform
var_dump(PHP_INT_MAX, PHP_INT_MIN, PHP_INT_SIZE, PHP_FLOAT_DIG, PHP_FLOAT_EPSILON, PHP_FLOAT_MAX, PHP_FLOAT_MIN, INF, NAN);
var_dump(PHP_MAJOR_VERSION, PHP_MINOR_VERSION, intdiv(PHP_VERSION_ID, 100), phpversion() === PHP_VERSION, PHP_OS);
var_dump(substr(zend_version(), 0, 4), phpversion('none'), extension_loaded('JSON'), extension_loaded('none'));
var_dump(getenv('ZVALBOOK_NO_SUCH_VARIABLE'), PHP_ZTS, PHP_DEBUG, DIRECTORY_SEPARATOR, PATH_SEPARATOR);
$sapi = php_sapi_name();
$eol = PHP_EOL;
$family = PHP_OS_FAMILY;
// %% settings of other topics
ini_set('bcmath.scale', 2);
var_dump(bcdiv('1', '3'), bcscale(3), ini_get('bcmath.scale'), ini_set('bcmath.scale', -1));
ini_set('unserialize_max_depth', 1);
var_dump(unserialize('a:1:{i:0;a:1:{i:0;N;}}'));
function declareLate($name) { if ($name === 'Late') { class Late {} } }
ini_set('unserialize_callback_func', 'declareLate');
var_dump(unserialize('O:4:"Late":0:{}'), unserialize('O:5:"Never":0:{}'));
var_dump(str_getcsv('a;b', enclosure: "'"), str_getcsv('a,b', escape: ''));
