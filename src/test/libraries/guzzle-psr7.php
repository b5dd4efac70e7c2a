<?php
// Debian package: php-guzzlehttp-psr7
// %% load
error_reporting(E_ALL & ~E_DEPRECATED & ~E_USER_DEPRECATED);
set_include_path('/usr/share/php');
require 'GuzzleHttp/Psr7/autoload.php';
// %% messages
$request = (new GuzzleHttp\Psr7\Request('POST', 'https://Example.org:443/a b?q=é#top', ['Accept' => ['text/html', '*/*']], 'hello'))->withAddedHeader('X-Id', '7');
$text = GuzzleHttp\Psr7\Message::toString($request); echo $text, "\n";
$response = GuzzleHttp\Psr7\Message::parseResponse("HTTP/1.1 404 Not Found\r\nLink: <a>; rel=\"x\", <b>\r\n\r\ngone");
echo $response->getStatusCode(), $response->getBody(), json_encode(GuzzleHttp\Psr7\Header::parse($response->getHeader('link'))), "\n";
// %% addresses
$uri = GuzzleHttp\Psr7\UriNormalizer::normalize(GuzzleHttp\Psr7\UriResolver::resolve(new GuzzleHttp\Psr7\Uri('http://example.org/b/c/d?x'), new GuzzleHttp\Psr7\Uri('../%7eg?a=1&a=2')));
echo $uri, json_encode(GuzzleHttp\Psr7\Query::parse($uri->getQuery())), "\n";
// %% streams
$all = new GuzzleHttp\Psr7\AppendStream([GuzzleHttp\Psr7\Utils::streamFor('abc, '), new GuzzleHttp\Psr7\LimitStream(GuzzleHttp\Psr7\Utils::streamFor('0123456'), 3, 2)]);
$cached = new GuzzleHttp\Psr7\CachingStream(GuzzleHttp\Psr7\Utils::streamFor((function () { yield 'one'; yield 'two'; })()));
echo $all, ' ', $all->getSize(), ' ', $cached->read(4), ' ', GuzzleHttp\Psr7\Utils::hash($cached, 'md5'), "\n";
echo new GuzzleHttp\Psr7\MultipartStream([['name' => 'f', 'contents' => 'x', 'filename' => 'a.png']], 'edge');
// %% a stream as a resource
$resource = GuzzleHttp\Psr7\StreamWrapper::getResource(GuzzleHttp\Psr7\Utils::streamFor("a,b\nc\n"));
echo fgets($resource), fstat($resource)['size'], "\n"; fclose($resource);
