package zvalbook.inspect.structs;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.ArrayStorage;
import zvalbook.heap.Block;
import zvalbook.heap.Container;
import zvalbook.heap.Heap;
import zvalbook.heap.ObjectLayout;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpResource;
import zvalbook.heap.PhpString;
import zvalbook.heap.Ref;
import zvalbook.heap.Value;
import zvalbook.heap.alloc.Allocator;
import zvalbook.inspect.graph.ValuePath;
import zvalbook.inspect.snapshot.BlockNumbers;
import zvalbook.inspect.snapshot.Blocks;
import zvalbook.inspect.snapshot.Capture;
import zvalbook.inspect.snapshot.Limits;
import zvalbook.inspect.snapshot.SnapshotGraph;
import zvalbook.inspect.snapshot.Zval;
import zvalbook.inspect.structs.Struct.Doubt;
import zvalbook.inspect.structs.Struct.Field;
import zvalbook.profile.Profile;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.frames.UnsetGlobals.OldWord;
import zvalbook.vm.runtime.objects.LazyObject;

/** The zvals at some paths, each followed by the structs that it points at. A block is listed once. */
public record Structs(List<Struct> structs, SnapshotGraph graph, String phpVersion) {
    public static Structs of(Vm vm, BlockNumbers numbers, List<String> paths) {
        Reader reader = new Reader(vm.heap(), numbers);
        for (String path : paths) {
            ValuePath.Stop end = ValuePath.end(vm, numbers, path);
            if (end == null) {
                reader.addUnsetZval(path, oldWordAt(vm, path).orElseThrow());
            } else if (end.isZval()) {
                reader.addZval(path, end.value());
            } else {
                reader.follow(end.value());
            }
        }
        return new Structs(
                List.copyOf(reader.structs),
                reader.capture.finish(),
                vm.heap().profile().version());
    }

    /** What unset() last left at a path in Latin-1, if that is a global variable. */
    public static Optional<OldWord> oldWordAt(Vm vm, String path) {
        return path.matches("\\$" + ValuePath.NAME)
                ? vm.symbolTables().unsetGlobals().find(path.substring(1))
                : Optional.empty();
    }

    private static final class Reader {
        private static final int MAX_ELEMENTS = 16;
        private static final int STREAM_TYPE = 2;
        private static final int CLOSED_TYPE = -1;

        private final Heap heap;
        private final EngineHeaders headers;
        private final Capture capture;
        private final ZvalFields zvals;
        private final List<Struct> structs = new ArrayList<>();
        private final Set<Block> listed = Blocks.newSet();

        Reader(Heap heap, BlockNumbers numbers) {
            this.heap = heap;
            headers = EngineHeaders.of(heap.profile());
            capture = new Capture(heap, Limits.HEADERS, numbers);
            zvals = new ZvalFields(headers, capture);
        }

        void addZval(String path, Value value) {
            structs.add(new Struct(
                    "zval", capture.add(value), path, "", zvals.of("", value), List.of(), Struct.Elements.NONE));
            follow(value);
        }

        void addUnsetZval(String path, OldWord word) {
            Block survivor = word.survivor() == null ? null : word.survivor().get();
            // A string that has grown since may have moved.
            Block block = survivor == null || Blocks.isFreed(survivor) || survivor.address() != word.address()
                    ? null
                    : survivor;
            structs.add(new Struct(
                    "zval", Zval.UNDEF, path, "", zvals.ofUnset(word, block), List.of(), Struct.Elements.NONE));
            follow(block);
        }

        void follow(@Nullable Value value) {
            if (!(value instanceof Block block) || !listed.add(block)) {
                return;
            }
            if (block instanceof PhpString string) {
                addString(string);
            } else if (block instanceof PhpArray array) {
                addArray(array);
            } else if (block instanceof PhpObject object) {
                addObject(object);
                follow(object.propertyTable());
            } else if (block instanceof Ref reference) {
                addReference(reference);
                follow(reference.get());
            } else {
                addResource((PhpResource) block);
            }
        }

        private void addString(PhpString string) {
            List<Field> fields = List.of(
                    Field.of("h", Long.toUnsignedString(ZvalFields.hash(string)))
                            .doubted(string.isInterned() ? Doubt.NONE : Doubt.LAZY_HASH),
                    Field.of("len", string.length()),
                    new Field("val", "", List.of(), capture.add(string), Doubt.NONE));
            add("zend_string", string, fields, allocation(string.address(), string.askedBytes()), Struct.Elements.NONE);
        }

        private void addArray(PhpArray array) {
            ArrayFields fields = new ArrayFields(array, heap.profile(), zvals);
            List<Struct.Allocation> allocations = new ArrayList<>(allocation(array.address(), PhpArray.HEADER_BYTES));
            allocations.addAll(allocation(array.dataAddress(), ArrayStorage.askedBytes(array)));
            add("zend_array", array, fields.fields(), allocations, fields.elements(MAX_ELEMENTS));
        }

        private void addObject(PhpObject object) {
            ObjectLayout layout = object.layout();
            List<Field> fields = new ArrayList<>(List.of(Field.of("handle", object.handle())));
            if (headers.hasExtraFlags()) {
                fields.add(Field.of("extra_flags", LazyObject.extraFlagsOf(object)));
            }
            int ownFields = layout.objectBytes() - PhpObject.HEADER_BYTES - layout.zvalCount() * Zval.BYTES;
            String rest =
                    ownFields > 0 ? ", whose own " + ownFields + " bytes of fields in this block are not shown" : "";
            fields.add(Field.unknown("ce", "class " + layout.displayName() + rest));
            fields.add(Field.unknown("handlers"));
            PhpArray table = object.propertyTable();
            fields.add(table == null ? Field.of("properties", ZvalFields.NULL) : zvals.value("properties", table));
            List<List<Field>> slots = new ArrayList<>();
            for (int slot = 0; slot < Math.min(layout.slotCount(), MAX_ELEMENTS); slot++) {
                List<Field> row = new ArrayList<>(zvals.brief("", object.valueAt(slot)));
                row.add(Field.of(
                        "property", "$" + PhpClass.of(object).propertyAt(slot).name()));
                slots.add(row);
            }
            Struct.Elements elements =
                    new Struct.Elements("properties_table", slots, layout.slotCount() - slots.size());
            add("zend_object", object, fields, allocation(object.address(), layout.objectBytes()), elements);
        }

        private void addReference(Ref reference) {
            List<Field> fields = new ArrayList<>(zvals.of("val.", reference.get()));
            fields.add(reference.isTyped() ? Field.unknown("sources.ptr") : Field.of("sources.ptr", ZvalFields.NULL));
            add("zend_reference", reference, fields, wholeAllocation(reference), Struct.Elements.NONE);
        }

        private void addResource(PhpResource resource) {
            Field open = resource.typeName().equals("stream")
                    ? Field.of("type", STREAM_TYPE, "stream")
                    : Field.unknown("type", resource.typeName());
            List<Field> fields = List.of(
                    Field.of("handle", resource.id()),
                    resource.isClosed() ? Field.of("type", CLOSED_TYPE, "closed") : open,
                    resource.isClosed() ? Field.of("ptr", ZvalFields.NULL) : Field.unknown("ptr"));
            add("zend_resource", resource, fields, wholeAllocation(resource), Struct.Elements.NONE);
        }

        private void add(
                String type,
                Block block,
                List<Field> own,
                List<Struct.Allocation> allocations,
                Struct.Elements elements) {
            // What is not counted still has the field, which the engine sets once.
            Field refcount = block.isCounted()
                    ? Field.of("gc.refcount", block.refcount())
                    : Field.of("gc.refcount", block instanceof PhpArray ? 2 : 1, "never counted");
            Field typeInfo = headers.gcTypeInfo(block).as("gc.u.type_info");
            if (block instanceof PhpString string && (string.isCounted() || string.length() > 1)) {
                typeInfo = typeInfo.doubted(string.isCounted() ? Doubt.CHECKED_AS_UTF8 : Doubt.KNOWN_AT_START);
                refcount = string.isCounted() ? refcount : refcount.doubted(Doubt.KNOWN_AT_START);
            } else if (block instanceof Container root && root.isPossibleRoot() && heap.profile() != Profile.DEFAULT) {
                typeInfo = typeInfo.doubted(Doubt.ROOT_OF_ANOTHER_VERSION);
            }
            List<Field> fields =
                    Stream.concat(Stream.of(refcount, typeInfo), own.stream()).toList();
            String address = ZvalFields.pointer(block.address(), 0);
            structs.add(new Struct(type, capture.add(block), "", address, fields, allocations, elements));
        }

        private List<Struct.Allocation> allocation(int address, long asked) {
            return Allocator.isOnHeap(address)
                    ? List.of(new Struct.Allocation(asked, Blocks.bytesAt(heap, address)))
                    : List.of();
        }

        /** For a struct whose size is that of a bin. */
        private List<Struct.Allocation> wholeAllocation(Block block) {
            return allocation(block.address(), Blocks.bytesAt(heap, block.address()));
        }
    }
}
