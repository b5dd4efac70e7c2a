package zvalbook.notebook.cell;

import java.util.List;

/** Why a cell failed. Clients show only the traceback, so that repeats the name and the message. */
public record Failure(String name, String message, List<String> traceback) {
    public Failure {
        traceback = List.copyOf(traceback);
    }
}
