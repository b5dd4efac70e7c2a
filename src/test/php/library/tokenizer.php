<?php
// %%
$code = "<p>\n<?php\r\n/** doc */ \$list = \$list . b\"a\$b[0] {\$c}\"; # note ?>\n<?= A\\B::class;";
$tokens = token_get_all($code);
foreach ($tokens as $token) {
    echo is_array($token) ? token_name($token[0]) . ":$token[2]" : $token, ' ';
}
unset($token);
// %%
$parsed = token_get_all('<?php A::list($one, $one); class B { const new = 1; function for() {} } f(array: 1);', TOKEN_PARSE);
echo implode(' ', array_map(fn ($token) => is_array($token) ? token_name($token[0]) : $token, $parsed));
// %%
unset($tokens, $parsed);
try {
    token_get_all("<?php\n\nfunction (", TOKEN_PARSE);
} catch (ParseError $error) {
    echo $error->getMessage(), " in '", $error->getFile(), "' on line ", $error->getLine();
}
unset($error);
// %%
$halted = token_get_all("<?php __halt_compiler /* c */ ( )\n; ?> data\n<?php more");
$unfinished = token_get_all("#!/bin/php\n<?php 08 \0 <<<END\n  text \$a->b");
// %%
var_dump(token_name(0), token_name(T_PAAMAYIM_NEKUDOTAYIM), T_DOUBLE_COLON, T_BAD_CHARACTER, token_get_all(''));
// %%
class Word extends PhpToken
{
    public array $notes = ['none'];
}
$words = Word::tokenize('<?php $aa = $aa;');
$name = $words[1]->getTokenName();
$sign = $words[3]->getTokenName();
var_dump($words[1]->is(T_VARIABLE), $words[1]->is(['$b', '$aa']), $words[0]->isIgnorable(), "$words[1]", $words[3]);
// %%
$made = new PhpToken(100000, strrev('txet'));
var_dump($made->getTokenName());
unset($made->text);
foreach ([1.5, [null], 'text'] as $kind) {
    try {
        $made->is($kind);
    } catch (Error $error) {
        echo $error->getMessage(), "\n";
    }
}
unset($error);
// %%
abstract class Vague extends PhpToken
{
}
Vague::tokenize('');
// %%
$long = '<?php ' . str_repeat('$total = price($item) + 12345; ', 200);
memory_reset_peak_usage();
$before = memory_get_usage();
$size = count(token_get_all($long));
echo memory_get_peak_usage() - $before;
unset($before);
