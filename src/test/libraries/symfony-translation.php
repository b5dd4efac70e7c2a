<?php
// Debian package: php-symfony-translation
// %% load
error_reporting(E_ALL & ~E_DEPRECATED & ~E_USER_DEPRECATED);
set_include_path('/usr/share/php');
require 'Symfony/Component/Translation/autoload.php';
// %% translate
$translator = new Symfony\Component\Translation\Translator('fr'); $translator->addLoader('array', new Symfony\Component\Translation\Loader\ArrayLoader);
$translator->addResource('array', ['hello' => ['you' => 'Bonjour %name% !'], 'apples' => '{0} Aucune pomme|{1} Une pomme|]1,Inf[ %count% pommes'], 'fr');
$said = [$translator->trans('hello.you', ['%name%' => 'Zoé']), $translator->trans('apples', ['%count%' => 3]), $translator->trans('missing')]; echo implode("\n", $said), "\n";
// %% as a gettext catalogue
echo (new Symfony\Component\Translation\Dumper\PoFileDumper)->formatCatalogue($translator->getCatalogue('fr'), 'messages');
