<?php
// %%
$context = stream_context_create(['vault' => ['owner' => str_repeat('me', 2)]], ['notification' => fn () => 1]);
$before = stream_context_get_options($context);
stream_context_set_option($context, 'vault', 'depth', [1]);
$after = stream_context_get_params($context);
// %%
class Vault
{
    public static $files = [];
    public $context;
    private $name;
    private $at = 0;

    public function stream_open($name, $mode, $options, &$opened)
    {
        echo "open $name $mode $options ", get_debug_type($this->context), "\n";
        $this->name = $name;
        if ($mode[0] === 'w') {
            self::$files[$name] = '';
        }
        return isset(self::$files[$name]);
    }

    public function stream_read($length)
    {
        $part = substr(self::$files[$this->name], $this->at, $length);
        $this->at += strlen($part);
        return $part;
    }

    public function stream_write($data)
    {
        self::$files[$this->name] .= $data;
        return strlen($data);
    }

    public function stream_eof()
    {
        return $this->at >= strlen(self::$files[$this->name]);
    }

    public function stream_stat()
    {
        return $this->url_stat($this->name, 0);
    }

    public function url_stat($name, $flags)
    {
        echo "stat $name $flags\n";
        return isset(self::$files[$name]) ? ['size' => strlen(self::$files[$name]), 'mode' => 0100444] : false;
    }

    public function dir_opendir()
    {
        return true;
    }

    public function dir_readdir()
    {
        $name = array_keys(self::$files)[$this->at++] ?? false;
        return $name ? basename($name) : false;
    }

    public function __call($method, $arguments)
    {
        echo $method, json_encode($arguments), "\n";
        return true;
    }
}
var_dump(stream_wrapper_register('vault', 'Vault'), stream_wrapper_register('vault', 'Vault'));
// %%
$name = 'vault://' . str_repeat('a', 3);
var_dump(file_put_contents($name, ["one\n", 'two'], 0, $context));
// %%
var_dump(is_file($name), filesize($name), is_writable($name), is_link($name), file_exists('vault://none'));
// %%
clearstatcache();
$file = fopen($name, 'r', false, $context);
$line = fgets($file);
// %%
$meta = stream_get_meta_data($file);
var_dump(flock($file, LOCK_SH | LOCK_NB), ftruncate($file, 1), stream_set_blocking($file, false), fseek($file, 0), stream_is_local($file));
// %%
unset($meta);
stream_wrapper_unregister('vault');
// %%
fclose($file);
stream_register_wrapper('vault', 'Vault');
var_dump(fopen('vault://none', 'r'), copy($name, 'vault://b'), scandir('vault://', SCANDIR_SORT_DESCENDING));
// %%
var_dump(unlink($name), rename($name, 'vault://c'), mkdir($name, 0700, true), rmdir($name), touch($name, 5), chmod($name, 0600));
var_dump(rename($name, 'php://memory'));
// %%
foreach (new FilesystemIterator('vault://x/', FilesystemIterator::CURRENT_AS_PATHNAME) as $path) {
    echo $path, "\n";
}
// %%
class Bare
{
    public $context;

    public function stream_open()
    {
        return true;
    }
}
stream_wrapper_register('bare', 'Bare', STREAM_IS_URL);
$bare = fopen('bare://', 'r+');
var_dump(fwrite($bare, 'a'), fread($bare, 1), fseek($bare, 1), fstat($bare), feof($bare), unlink('bare://'), opendir('bare://'));
var_dump(stream_is_local('bare://'), stream_wrapper_restore('bare'), stream_wrapper_restore('php'));
// %%
$records = fopen('data:text/plain;charset=x,a--bc--1 2', 'r');
$fields = [stream_get_line($records, 0, '--'), stream_get_line($records, 1), stream_get_line($records, 9, '--'), fscanf($records, '%d %d')];
$about = stream_get_meta_data($records);
$status = fstat($records);
