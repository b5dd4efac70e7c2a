package zvalbook.library.streams.wrappers;

import java.io.IOException;
import zvalbook.library.streams.core.Stream;

/** One of PHP's wrappers for the network or for archives. A script can still put its own in its place. */
record UnsupportedWrapper(String label) implements Wrapper {
    @Override
    public boolean isUrl() {
        return label.startsWith("http") || label.startsWith("ftp");
    }

    @Override
    public Stream open(Opening request) throws IOException {
        throw new IOException("zvalbook does not support " + label + ":// streams");
    }

    @Override
    public Stream openDirectory(Opening request) throws IOException {
        return open(request);
    }
}
