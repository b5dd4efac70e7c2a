"""What an editor asks while the user types: completion, inspection, and whether the code is complete."""

from client import SharedKernelTest


class EditingTest(SharedKernelTest):
    def setUp(self):
        super().setUp()
        self.succeed("""
            class Basket { const LIMIT = 3; public $items = []; function itemCount() {} }
            function weigh(Basket $basket, int $tare = 0): float { return 1.0; }
            $basket = new Basket; $label = strrev('lebal'); $same = $label;""")

    def completed(self, code):
        """What the code becomes with each match."""
        reply = self.kernel.reply(self.kernel.client.complete(code))
        return {code[:reply["cursor_start"]] + match + code[reply["cursor_end"]:] for match in reply["matches"]}

    def inspected(self, code):
        reply = self.kernel.reply(self.kernel.client.inspect(code))
        return reply["data"]["text/plain"] if reply["found"] else None

    def test_completion(self):
        for code, expected in {
            "echo $lab": {"echo $label"},
            "weig": {"weigh"},
            "array_key_ex": {"array_key_exists"},
            "new Bask": {"new Basket"},
            "$basket->item": {"$basket->items", "$basket->itemCount"},
            "Basket::LI": {"Basket::LIMIT"},
            "%res": {"%reset"},
            "'😀' . $lab": {"'😀' . $label"},
            "$unknown": set(),
        }.items():
            with self.subTest(code):
                self.assertEqual(self.completed(code), expected)

    def test_inspecting_a_function_shows_its_signature(self):
        self.assertIn("str_repeat(string $string, int $times): string", self.inspected("str_repeat("))
        self.assertIn("weigh(Basket $basket, int $tare = 0): float", self.inspected("weigh"))

    def test_inspecting_a_variable_shows_its_row(self):
        self.assertRegex(self.inspected("$label"), r'\$label\nzval type +STRING\nValue +"label"\nRefcount +2\nHeap bytes +32\n')

    def test_inspecting_an_unknown_name_finds_nothing(self):
        self.assertIsNone(self.inspected("no_such_function"))

    def test_is_complete(self):
        for code, status in {"$a = 1;": "complete", "if ($a) {": "incomplete", "$a = );": "invalid"}.items():
            with self.subTest(code):
                self.assertEqual(self.kernel.reply(self.kernel.client.is_complete(code))["status"], status)
