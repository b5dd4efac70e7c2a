package zvalbook.library.streams.wrappers;

import java.io.IOException;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.library.streams.core.Metadata;
import zvalbook.library.streams.core.Stream;
import zvalbook.library.streams.core.Whence;
import zvalbook.library.streams.devices.MemoryDevice;
import zvalbook.library.streams.devices.TempDevice;
import zvalbook.library.strings.Encodings;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.ownership.ValueScope;

/** A {@code data:} URL, which is decoded into a temporary stream when it is opened. */
final class DataUrl implements Wrapper {
    private static final String SCHEME = "data:";
    private static final String BASE64 = "base64";

    @Override
    public String label() {
        return "RFC2397";
    }

    @Override
    public boolean isUrl() {
        return true;
    }

    @Override
    public Stream open(Opening request) throws IOException {
        String url = request.name();
        Vm vm = request.streams().vm();
        Heap heap = vm.heap();
        int start = SCHEME.length() + (url.startsWith("//", SCHEME.length()) ? 2 : 0);
        int comma = url.indexOf(',');
        if (comma < 0) {
            throw malformed("no comma in URL");
        }
        String header = url.substring(start, comma);
        boolean isBase64 = header.endsWith(";" + BASE64);
        try (ValueScope scope = new ValueScope(vm)) {
            Metadata parameters = new Metadata(heap, scope.hold(heap.newArray(0)));
            readHeader(isBase64 ? header.substring(0, header.lastIndexOf(';')) : header, parameters);
            parameters.put(BASE64, Tag.of(isBase64));
            PhpString encoded = PhpString.permanent(url.substring(comma + 1));
            Value decoded =
                    isBase64 ? Encodings.decodeBase64(vm, encoded, true) : Encodings.percentDecode(vm, encoded, false);
            if (!(scope.hold(decoded) instanceof PhpString contents)) {
                throw malformed("unable to decode");
            }
            Stream stream = TempDevice.open(
                    request.streams(),
                    new MemoryDevice(heap, "w"),
                    request.mode().text(),
                    Long.MAX_VALUE);
            stream.device().write(stream, contents.bytes(), 0, contents.length());
            stream.seek(0, Whence.START);
            ((TempDevice) stream.device()).seal(parameters.array().retain());
            return stream;
        }
    }

    static String percentDecoded(Vm vm, String encoded) {
        try (ValueScope scope = new ValueScope(vm)) {
            return scope.hold(Encodings.percentDecode(vm, PhpString.permanent(encoded), false))
                    .toString();
        }
    }

    private static void readHeader(String header, Metadata parameters) throws IOException {
        if (header.isEmpty()) {
            return;
        }
        String[] parts = header.split(";", -1);
        if (!parts[0].contains("/")) {
            throw malformed("illegal media type");
        }
        parameters.put("mediatype", parts[0]);
        for (int index = 1; index < parts.length; index++) {
            String[] pair = parts[index].split("=", 2);
            if (pair.length < 2) {
                throw malformed("illegal parameter");
            }
            parameters.put(pair[0], pair[1]);
        }
    }

    private static IOException malformed(String problem) {
        return new IOException("rfc2397: " + problem);
    }
}
