<?php
// A data: URL opens as a stream that cannot be written.
// %%
foreach (['data:,a%20b+c', 'data://text/plain;base64,SGk=', 'data:text/plain;charset=x,hi', 'data:;base64,SGk', 'data:,'] as $url) {
    var_dump(file_get_contents($url));
}
// %%
foreach (['data:x', 'data:foo,x', 'data:a/b;foo,x', 'data:a/b;base64;a=b,x', 'data:;base64,#', 'data:;a=b,x', 'data:a/b;,x'] as $url) {
    var_dump(file_get_contents($url));
}
// %%
$stream = fopen("data:,one\ntwo", 'r+'); var_dump(fwrite($stream, 'x'), fgets($stream), fgets($stream), feof($stream));
// %%
function bytes($url) { $before = memory_get_usage(); $stream = fopen($url, 'r'); echo memory_get_usage() - $before, ' '; }
bytes('data:,abc'); bytes('data:text/plain;a=b;base64,SGk=');
