package zvalbook.view.diagram;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;

/** What a colour is for, with its light and its dark form. */
public enum Ink {
    PAPER("#ffffff", "#111111"),
    BAND("#f3f4f7", "#1b1d21"),
    STACK_BAND("#e9eef7", "#1a2230"),
    GARBAGE_BAND("#fdf2f0", "#2a1b1a"),
    BOX("#ffffff", "#24262b"),
    HEADER("#e2e5ec", "#3a3d46"),
    CHANGED_ROW("#fff4d9", "#43381c"),
    RULE("#d9dbe1", "#41444c"),
    OUTLINE("#858a96", "#868b97"),
    ARROW("#3d424d", "#ccd0d9"),
    TEXT("#1b1d22", "#f0f1f4"),
    QUIET("#5d626e", "#adb2bd"),
    MARK("#f0a500", "#f0a500"),
    CHANGE("#8f5700", "#f7c04a"),
    GARBAGE("#b3362a", "#ff9185");

    final String light;
    private final String dark;

    Ink(String light, String dark) {
        this.light = light;
        this.dark = dark;
    }

    /** The style sheet that replaces the light colours, for the elements inside {@code scope}. */
    static String darkRules(String scope) {
        return Arrays.stream(values())
                .map(ink -> ink.rule(scope, "fill") + ink.rule(scope, "stroke"))
                .collect(Collectors.joining());
    }

    String className(String property) {
        return property + "-" + name().toLowerCase(Locale.ROOT);
    }

    private String rule(String scope, String property) {
        return scope + "." + className(property) + "{" + property + ":" + dark + "}";
    }
}
