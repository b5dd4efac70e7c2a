package zvalbook.notebook.replay;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Base64;

/**
 * Serves a {@link Playback} to a process, which can open no channel for it: a request is a marked line of its standard
 * error, and the reply goes to its standard input.
 */
record RequestServer(Process php, String mark, Playback playback) implements Runnable {
    private static final int MAX_LINE = 1 << 14;
    private static final int FIELDS = 4;

    void start() {
        Thread thread = new Thread(this, "replay-requests");
        thread.setDaemon(true);
        thread.start();
    }

    @Override
    public void run() {
        try (InputStream requests = php.getErrorStream();
                OutputStream replies = php.getOutputStream()) {
            StringBuilder line = new StringBuilder();
            for (int next = requests.read(); next >= 0; next = requests.read()) {
                if (next == '\n') {
                    serve(line.toString().split(" ", FIELDS), replies);
                    line.setLength(0);
                } else if (line.length() < MAX_LINE) {
                    line.append((char) next);
                }
            }
        } catch (IOException ended) {
            // The process is gone, and what it printed says how far it got.
        }
    }

    private void serve(String[] fields, OutputStream replies) throws IOException {
        if (fields.length == FIELDS && fields[0].equals(mark)) {
            String name = new String(Base64.getDecoder().decode(fields[3]), ISO_8859_1);
            replies.write(
                    Messages.reply(playback.answer(fields[1], fields[2], name)).getBytes(ISO_8859_1));
            replies.flush();
        }
    }
}
