<?php
// Heredoc and nowdoc strings.
// %%
$name = 'world'; $list = ['k' => 'v', 3];
// %% without variables it is a literal
$a = <<<TEXT
plain "quoted" \x41\t\$
TEXT;
$b = <<<'TEXT'
raw $name \t \\ {$list}
TEXT;
// %% with them it is built at run time
$a = <<<"TEXT"
Hello $name, $list[k] {$list[0]} \{$name}
TEXT;
// %% a lone variable is shared
$name = str_repeat('n', 2);
$a = <<<TEXT
$name
TEXT;
// %% the closing marker's indentation is taken off every line
$a = <<<TEXT
      deeper
    $name at the start

    TEXTUAL is no end
    TEXT;
echo $a;
// %% empty, and one empty line
$a = <<<TEXT
TEXT;
$b = <<<TEXT


TEXT;
// %% inside other expressions
$a = [<<<A
  one
  A, strtoupper(<<<B
  two {$list[<<<C
    k
    C]}
  B) . '!'];
// %% in constant expressions
class Page { const TITLE = <<<T
    title
    T; public $body = <<<'T'
    body
    T; }
$a = Page::TITLE; $b = new Page;
// %% warnings name the line inside it
echo <<<TEXT
    one
    $none
    $list
    TEXT;
// %%
echo <<<TEXT
  too shallow
    TEXT;
