package zvalbook.jupyter.requests;

import java.util.UUID;
import org.jspecify.annotations.Nullable;
import zvalbook.jupyter.language.MimeBundle;
import zvalbook.jupyter.wire.Content;
import zvalbook.jupyter.wire.Outbox;

/**
 * A line that is shown while a cell works, and is not in the saved notebook. The protocol can take back only all of a cell's
 * outputs at once, so after other outputs the line is emptied instead. Results never come as updates, which consoles ignore.
 */
final class ProgressLine {
    private final Outbox outbox;
    private @Nullable String displayId;
    private boolean followsOutput;

    ProgressLine(Outbox outbox) {
        this.outbox = outbox;
    }

    void show(String line) {
        String type = displayId == null ? "display_data" : "update_display_data";
        displayId = displayId == null ? UUID.randomUUID().toString() : displayId;
        send(type, line);
    }

    /** Before any other output. */
    void giveWay() {
        remove();
        followsOutput = true;
    }

    void remove() {
        if (displayId == null) {
            return;
        }
        if (followsOutput) {
            send("update_display_data", "");
        } else {
            outbox.add("clear_output", new Content().with("wait", false));
        }
        displayId = null;
    }

    private void send(String type, String line) {
        Content id = new Content().with("display_id", displayId);
        outbox.add(type, MimeBundle.text(line).toContent().with("transient", id));
    }
}
