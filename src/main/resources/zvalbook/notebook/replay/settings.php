<?php
// Prints the php.ini for a replay on this PHP. It disables every function that is not known to keep inside the process.

// All the functions of these compute, or reach files only through streams, which confinement.php takes over.
const HARMLESS_EXTENSIONS = 'Core bcmath calendar ctype date filter gmp hash iconv json mbstring pcre random SPL tokenizer';
const EXCEPTIONS = 'mb_send_mail';

const HARMLESS_FAMILIES = '/^(array_|ob_|str_|html|mt_|random_|password_|stream_(bucket|context|filter|set)_)/';

const HARMLESS = '
    abs acos acosh asin asinh atan atan2 atanh base_convert bindec ceil cos cosh decbin dechex decoct deg2rad exp expm1
    fdiv floor fmod fpow getrandmax hexdec hypot intdiv lcg_value log log10 log1p max min number_format octdec pi pow
    rad2deg rand round sin sinh sqrt srand tan tanh

    arsort asort compact count current each end extract in_array key key_exists krsort ksort natcasesort natsort next
    pos prev range reset rsort shuffle sizeof sort uasort uksort usort

    addcslashes addslashes base64_decode base64_encode basename bin2hex chop chr chunk_split convert_uudecode
    convert_uuencode count_chars crc32 dirname explode fnmatch get_html_translation_table hex2bin http_build_query
    implode inet_ntop inet_pton ip2long join lcfirst levenshtein localeconv long2ip ltrim md5 metaphone nl2br ord pack
    parse_ini_string parse_str parse_url pathinfo printf quoted_printable_decode quoted_printable_encode quotemeta
    rawurldecode rawurlencode rtrim setlocale sha1 similar_text soundex sprintf sscanf strchr strcoll strcspn strip_tags
    stripcslashes stripos stripslashes stristr strnatcasecmp strnatcmp strpbrk strpos strrchr strrev strripos strrpos
    strspn strstr strtok strtolower strtoupper strtr substr substr_compare substr_count substr_replace trim ucfirst
    ucwords uniqid unpack urldecode urlencode utf8_decode utf8_encode version_compare vprintf vsprintf wordwrap

    boolval debug_zval_dump doubleval floatval get_debug_type gettype intval is_array is_bool is_callable is_countable
    is_double is_finite is_float is_infinite is_int is_integer is_iterable is_long is_nan is_null is_numeric is_object
    is_real is_resource is_scalar is_string print_r serialize settype strval unserialize var_dump var_export

    assert assert_options call_user_func call_user_func_array constant error_clear_last error_get_last
    flush forward_static_call forward_static_call_array get_cfg_var get_include_path getenv getmypid getrusage
    gettimeofday headers_sent hrtime ini_alter ini_get ini_get_all ini_parse_quantity ini_restore ini_set
    memory_get_peak_usage memory_get_usage memory_reset_peak_usage microtime php_sapi_name php_uname phpversion
    register_shutdown_function set_include_path set_time_limit sleep time_nanosleep usleep

    connection_aborted connection_status escapeshellarg gethostname getopt header header_remove headers_list
    http_response_code ignore_user_abort php_ini_loaded_file php_strip_whitespace putenv

    fclose feof fflush fgetc fgetcsv fgets file file_get_contents file_put_contents fopen fprintf fputcsv fputs fread
    fseek ftell ftruncate fwrite md5_file parse_ini_file readfile rewind sha1_file stream_get_contents vfprintf
    fdatasync flock fpassthru fscanf fstat fsync stream_copy_to_stream stream_get_filters stream_get_line
    stream_get_meta_data stream_is_local stream_isatty stream_supports_lock

    posix_setrlimit stream_get_wrappers stream_wrapper_register stream_wrapper_unregister
';

function words(string $text): array
{
    return preg_split('/\s+/', trim($text));
}

$allowed = array_merge(words(HARMLESS), preg_grep(HARMLESS_FAMILIES, get_extension_funcs('standard')));
foreach (words(HARMLESS_EXTENSIONS) as $extension) {
    $allowed = array_merge($allowed, array_diff(get_extension_funcs($extension) ?: [], words(EXCEPTIONS)));
}
echo 'disable_functions=', implode(',', array_diff(get_defined_functions()['internal'], $allowed)), "\n";
?>
; No file can be below this. It also keeps ini_set() from naming a log.
open_basedir=/dev/null/nothing
ffi.enable=0
opcache.enable=0
phar.readonly=1
error_reporting=-1
display_errors=1
log_errors=0
include_path=".:"
zvalbook.confined=yes
