package zvalbook.notebook.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Download;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** The extension's colours and indentation, and the export of the File menu. */
@ExtendWith(SharedLab.class)
class EditorIT {
    private static final String CODE = """
            %%exercise Don't look
            # don't
            final class Account {
                public private(set) int $cents = 1_000 { set => max(0, $value); }
            }
            foreach ([new Account] as $item) {
                echo "has {$item->cents}\\n", <<<TEXT
                    it's %expect
                    TEXT;
            }
            $rest = 7
            %PHP_INT_SIZE;
            %expect refcount($item) == 1 // one holder
            %future 'word'""";

    /** Each piece of that code, with the name of its colour in JupyterLab's themes. */
    private static final Map<String, String> COLOURS = Map.ofEntries(
            Map.entry("%%exercise", "string-2"),
            Map.entry("# don't", "comment"),
            Map.entry("final", "keyword"),
            Map.entry("Account", "def"),
            Map.entry("set", "keyword"),
            Map.entry("int", "builtin"),
            Map.entry("1_000", "number"),
            Map.entry("foreach", "keyword"),
            Map.entry("echo", "keyword"),
            Map.entry("$item", "variable-2"),
            Map.entry("cents", "property"),
            Map.entry("it's %expect", "string"),
            Map.entry("%", "operator"),
            Map.entry("%expect", "string-2"),
            Map.entry("// one holder", "comment"),
            Map.entry("%future", "string-2"));

    /** Typed line by line without their margins, these must come out as they stand here. */
    private static final List<String> INDENTED = List.of("""
            %%trace
            # don't
            class A
            {
                #[Attribute]
                public private(set) int $x {
                    get => 1;
                }
                function f(
                    int $a,
                ): array {
                    return [
                        'k' => match ($a) {
                            1 => "{$a} {",
                        },
                    ];
                }
            }""", """
            switch ($a) {
                case $b ? 1 : 2:
                    f();
                    break;
                default:
                    if ($a)
                        g();
                    else
                        h();
            }""", """
            foreach ($a as $b):
                if ($b):
                    f();
                elseif ($c):
                    g();
                else:
                    h();
                endif;
            endforeach;
            $a = $b
                ->map(function () {
                    return 1;
                })
                ->all();
            $a
            %why $a""");

    @Test
    void phpAndMagicsAreColouredInBothThemesAndInNotebook7(Lab lab) throws Exception {
        try (LabNotebook notebook = lab.create("colours", CODE)) {
            for (LabNotebook.Theme theme : List.of(LabNotebook.Theme.DARK, LabNotebook.Theme.LIGHT)) {
                notebook.choose(theme);
                assertColours(notebook.page());
                Lab.screenshot(
                        notebook.page().locator("#main"),
                        "editor-" + theme.name().toLowerCase(Locale.ROOT));
            }
            notebook.command("docmanager:save");
            try (Page page = lab.openInNotebook7("colours")) {
                assertColours(page);
                Lab.screenshot(page.locator("#main"), "editor-notebook-7");
            }
        }
    }

    private static void assertColours(Page page) throws Exception {
        Locator editor = page.locator(".jp-Notebook .cm-content");
        editor.locator("span:text-is('%future')").waitFor();
        for (Map.Entry<String, String> piece : COLOURS.entrySet()) {
            Locator token =
                    editor.locator("span").getByText(piece.getKey(), new Locator.GetByTextOptions().setExact(true));
            assertThat(token.first().evaluate(Lab.script("has-colour.js"), piece.getValue()))
                    .as("%s has the colour %s", piece.getKey(), piece.getValue())
                    .isEqualTo(true);
        }
    }

    @Test
    void typedCodeIsIndentedAndCommented(Lab lab) throws Exception {
        try (LabNotebook notebook = lab.create("typing", "")) {
            Page page = notebook.page();
            page.waitForSelector(".jp-Notebook .cm-content[data-language=zvalbook]");
            notebook.cell(0).locator(".cm-content").click();
            for (String code : INDENTED) {
                type(page, code.replaceAll("(?m)^ +", ""));
                assertThat(source(page)).isEqualTo(code);
            }
            type(page, "$a = 1;\n%why $a");
            page.keyboard().press("Control+a");
            page.keyboard().press("Control+/");
            assertThat(source(page)).isEqualTo("// $a = 1;\n// %why $a");
        }
    }

    @Test
    void tabFollowsAChainAndShiftTabShowsItsDocComment(Lab lab) throws Exception {
        try (LabNotebook notebook = lab.create("tab", "")) {
            Page page = notebook.page();
            notebook.cell(0).locator(".cm-content").click();
            type(page, "class A { /** Goes <b>on</b>. */ function next(): A {} function stop() {} } (new A)->next()->");
            page.keyboard().press("Tab");
            page.click(".jp-Completer-item:has-text('next')");
            page.keyboard().type("(");
            assertThat(source(page).toString()).endsWith("(new A)->next()->next(");
            page.keyboard().press("Shift+Tab");
            assertThat(page.innerText(".jp-Tooltip")).contains("next(): A", "Goes <b>on</b>.");
        }
    }

    private static void type(Page page, String code) {
        page.keyboard().press("Control+a");
        page.keyboard().press("Delete");
        page.keyboard().type(code);
    }

    private static Object source(Page page) {
        return page.evaluate("jupyterapp.shell.currentWidget.content.activeCell.model.sharedModel.getSource()");
    }

    @Test
    void theFileMenuExportsAReadablePageByDefault(Lab lab) throws Exception {
        String code = "$list = [strrev('olleh'), 2];\nforeach ($list as $item);";
        try (LabNotebook notebook = lab.create("exported", code, "%graph");
                Page exported = lab.newPage()) {
            notebook.runAll();
            Page page = notebook.page();
            page.bringToFront();
            page.click(".lm-MenuBar-itemLabel:text-is('File')");
            page.click(".lm-Menu-itemLabel:text-is('Save and Export Notebook As')");
            page.click(".lm-Menu-itemLabel:text-is('HTML')");
            assertThat(page.isChecked(".jp-Dialog input[type=checkbox]")).isTrue();

            // The file comes in a tab of its own, which the browser closes at once.
            CompletableFuture<Download> download = new CompletableFuture<>();
            page.onDownload(download::complete);
            page.context().onPage(tab -> tab.onDownload(download::complete));
            page.click(".jp-Dialog .jp-mod-accept");
            page.waitForCondition(download::isDone);
            Path file = lab.jupyter().home().resolve("exported.html");
            download.get().saveAs(file);

            exported.navigate(file.toUri().toString());
            assertThat(exported.innerText("main")).doesNotContain("</", "<th", "<img");
            assertThat(exported.locator("th").allInnerTexts()).contains("Refcount");
            assertThat(exported.locator(".highlight .k").allInnerTexts()).containsExactly("foreach", "as");
            assertThat(exported.locator(".zvalbook img").first().evaluate("image => image.naturalWidth > 0"))
                    .isEqualTo(true);
            Lab.screenshot(exported.locator("body"), "editor-export");
        }
    }
}
