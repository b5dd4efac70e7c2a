<?php
// Debian package: php-league-commonmark
// %% load
error_reporting(E_ALL & ~E_DEPRECATED & ~E_USER_DEPRECATED);
set_include_path('/usr/share/php');
require 'League/CommonMark/autoload.php';
// %% convert
$converter = new League\CommonMark\CommonMarkConverter(['html_input' => 'strip', 'allow_unsafe_links' => false]);
$html = $converter->convert("# Hello *Wörld*!\n\n> a &copy; [link](/a%20b?é \"t\") `x<y`\n\n1. one\n2. **two**\n\n```php\necho 1;\n```\n")->getContent();
echo $html;
// %% GitHub's flavour
unset($converter);
echo (new League\CommonMark\GithubFlavoredMarkdownConverter)->convert("| a | b |\n|:--|--:|\n| ~~1~~ | www.example.org |\n\n- [x] done\n");
// %% extensions, and the tree
$env = new League\CommonMark\Environment\Environment;
$env->addExtension(new League\CommonMark\Extension\CommonMark\CommonMarkCoreExtension);
$env->addExtension(new League\CommonMark\Extension\Footnote\FootnoteExtension);
$env->addExtension(new League\CommonMark\Extension\SmartPunct\SmartPunctExtension);
$env->addExtension(new League\CommonMark\Extension\HeadingPermalink\HeadingPermalinkExtension);
$document = (new League\CommonMark\Parser\MarkdownParser($env))->parse("## Déjà vu\n\"So\" -- it's[^1]...\n\n[^1]: A note.\n");
echo (new League\CommonMark\Renderer\HtmlRenderer($env))->renderDocument($document);
// %% the tree is a cycle
unset($env, $document);
echo gc_collect_cycles(), "\n";
