package zvalbook.view;

import org.jspecify.annotations.Nullable;

/** One output in both forms. What has no richer form than its text has no HTML. */
public record Display(String text, @Nullable String html) {
    public static Display plain(String text) {
        return new Display(text, null);
    }
}
