package zvalbook.library.streams;

import java.io.IOException;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.library.strings.Encodings;
import zvalbook.vm.files.OpenMode;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.ownership.ValueScope;

/** A {@code data:} URL, which is decoded into a temporary stream when it is opened. */
final class DataUrl {
    static final String SCHEME = "data:";

    private static final String BASE64 = "base64";

    private DataUrl() {}

    /** The stream, held by the call. */
    static Stream open(Call call, String url) throws IOException {
        int start = SCHEME.length() + (url.startsWith("//", SCHEME.length()) ? 2 : 0);
        int comma = url.indexOf(',');
        if (comma < 0) {
            throw malformed("no comma in URL");
        }
        String header = url.substring(start, comma);
        boolean isBase64 = header.endsWith(";" + BASE64);
        PhpArray parameters = call.hold(call.heap().newArray(0));
        readHeader(call.heap(), isBase64 ? header.substring(0, header.lastIndexOf(';')) : header, parameters);
        put(call.heap(), parameters, BASE64, Tag.of(isBase64));

        PhpString encoded = PhpString.permanent(url.substring(comma + 1));
        Value decoded = isBase64 ? Encodings.base64Decode(call, encoded, true) : Encodings.urldecode(call, encoded);
        if (!(decoded instanceof PhpString contents)) {
            throw malformed("unable to decode");
        }
        Stream stream;
        try (ValueScope scope = call.scope()) {
            stream = holding(call, scope.hold(contents), parameters);
        }
        stream.allocate(url.length() + 1L);
        return stream;
    }

    private static Stream holding(Call call, PhpString contents, PhpArray parameters) throws IOException {
        Streams streams = Streams.of(call.vm());
        TempDevice device = new TempDevice(streams, Long.MAX_VALUE);
        Stream stream = call.hold(new Stream(streams, device));
        device.start(new Stream(streams, new MemoryDevice(call.heap(), OpenMode.UPDATE)));
        device.write(contents.bytes(), contents.length());
        device.seek(0);
        device.seal(parameters.retain());
        return stream;
    }

    private static void readHeader(Heap heap, String header, PhpArray parameters) throws IOException {
        if (header.isEmpty()) {
            return;
        }
        String[] parts = header.split(";", -1);
        if (!parts[0].contains("/")) {
            throw malformed("illegal media type");
        }
        put(heap, parameters, "mediatype", heap.newString(parts[0]));
        for (int index = 1; index < parts.length; index++) {
            String[] pair = parts[index].split("=", 2);
            if (pair.length < 2) {
                throw malformed("illegal parameter");
            }
            put(heap, parameters, pair[0], heap.newString(pair[1]));
        }
    }

    private static void put(Heap heap, PhpArray parameters, String name, Value owned) {
        PhpString key = heap.newString(name);
        parameters.put(key, owned);
        heap.release(key);
    }

    private static IOException malformed(String problem) {
        return new IOException("rfc2397: " + problem);
    }
}
