package zvalbook.library.streams.wrappers;

import java.io.IOException;
import java.util.List;
import zvalbook.library.streams.core.Stream;
import zvalbook.library.streams.devices.NameList;

/** glob://, whose directory is the matches of a pattern. */
final class GlobWrapper implements Wrapper {
    @Override
    public String label() {
        return "glob";
    }

    @Override
    public Stream open(Opening request) throws IOException {
        throw new IOException("wrapper does not support stream open");
    }

    @Override
    public Stream openDirectory(Opening request) {
        String pattern = request.name().substring("glob://".length());
        List<String> paths = Glob.matches(request.streams().vm(), pattern, 0);
        Stream stream = new Stream(request.streams(), NameList.ofMatches(pattern, paths), "r");
        stream.allocate(pattern.length() - (long) pattern.lastIndexOf('/'));
        stream.allocate(Math.max(pattern.lastIndexOf('/'), 0) + 1L);
        return stream;
    }
}
