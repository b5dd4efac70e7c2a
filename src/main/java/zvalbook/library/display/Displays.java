package zvalbook.library.display;

import java.util.List;
import zvalbook.heap.PhpString;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;

/** Rich output. */
public final class Displays {
    /** With that of {@link XdebugDump}. A script may well declare these itself, so only a notebook has them. */
    public static final List<String> NAMES = List.of(
            "show_memory", "display_html", "display_markdown", "display_svg", "display_png", "xdebug_debug_zval");

    private static final String PNG_SIGNATURE = "\u0089PNG\r\n\u001a\n";

    private Displays() {}

    @Builtin("show_memory(): void")
    static void showMemory(Vm vm) {
        vm.console().showMemory();
    }

    @Builtin("display_html(string $html): void")
    static void displayHtml(Vm vm, PhpString html) {
        vm.console().display("text/html", html.toByteArray());
    }

    @Builtin("display_markdown(string $markdown): void")
    static void displayMarkdown(Vm vm, PhpString markdown) {
        vm.console().display("text/markdown", markdown.toByteArray());
    }

    @Builtin("display_svg(string $svg): void")
    static void displaySvg(Call call, PhpString svg) {
        if (!svg.toString().contains("<svg")) {
            throw call.valueError(1, "must be the text of an SVG image; use file_get_contents() for a file");
        }
        call.vm().console().display("image/svg+xml", svg.toByteArray());
    }

    @Builtin("display_png(string $bytes): void")
    static void displayPng(Call call, PhpString bytes) {
        if (!bytes.toString().startsWith(PNG_SIGNATURE)) {
            throw call.valueError(1, "must be the bytes of a PNG image; use file_get_contents() for a file");
        }
        call.vm().console().display("image/png", bytes.toByteArray());
    }
}
