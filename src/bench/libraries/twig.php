<?php
error_reporting(E_ALL & ~E_DEPRECATED & ~E_USER_DEPRECATED);
set_include_path('/usr/share/php');
require 'Twig/autoload.php';
$rounds = 350 * (int) ($argv[1] ?? 1); $sum = 0; mt_srand(1);
final class Product {
    public function __construct(private string $name, private int $cents, public array $tags) {}
    public function getName(): string { return $this->name; }
    public function getPrice(): float { return $this->cents / 100; }
    public function isCheap(): bool { return $this->cents < 2000; }
}
$twig = new Twig\Environment(new Twig\Loader\ArrayLoader([
    'base' => '<title>{% block title %}Shop{% endblock %}</title><main>{% block body %}{% endblock %}</main>',
    'macros' => '{% macro badge(text, kind = "plain") %}<span class="{{ kind|e("html_attr") }}">{{ text|title }}</span>{% endmacro %}',
    'row' => '{% import "macros" as ui %}<td>{{ p.name|upper }}</td><td>{{ p.price|number_format(2) }}</td>'
        . '<td>{% for tag in p.tags|sort %}{{ ui.badge(tag, p.cheap ? "on sale" : "full") }}{% if not loop.last %}, {% endif %}{% endfor %}</td>',
    'list' => '{% extends "base" %}{% block title %}{{ parent() }}: page {{ page }}{% endblock %}{% block body %}'
        . '{% for p in products|filter(p => p.price > page % 7) %}<tr class="{{ cycle(["odd", "even"], loop.index0) }}">{% include "row" %}</tr>{% endfor %}'
        . '{{ products|map(p => p.name)|slice(0, 5)|join(" & ") }}{% endblock %}',
]));
$products = [];
for ($i = 0; $i < 100; $i++) $products[] = new Product("item <$i>", mt_rand(100, 9999), ['tag ' . mt_rand(1, 9), 'new', 'kind ' . $i % 4]);
for ($r = 0; $r < $rounds; $r++) $sum = crc32($sum . $twig->render('list', ['products' => $products, 'page' => $r]));
echo $sum, "\n";
