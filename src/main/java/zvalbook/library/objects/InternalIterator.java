package zvalbook.library.objects;

import zvalbook.heap.Edges;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinClass;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.objects.BuiltinObject;
import zvalbook.vm.runtime.objects.ObjectIterator;
import zvalbook.vm.runtime.ownership.OwnedField;

/** What getIterator() returns for a builtin class: the engine's own walk, behind the methods of Iterator. */
@BuiltinClass(value = "#[NotSerializable] final class InternalIterator implements Iterator {}", stateBytes = 32)
public final class InternalIterator extends BuiltinObject {
    private static final PhpString WALK = PhpString.permanent("iterator");

    private final OwnedField<ObjectIterator> walk = temporaryField(WALK);
    private boolean rewound;

    InternalIterator(Vm vm, PhpClass type) {
        super(vm, type);
    }

    /** Takes an owned walk. */
    public static PhpObject over(Vm vm, ObjectIterator walk) {
        InternalIterator iterator = (InternalIterator) vm.newObject("InternalIterator");
        iterator.walk.set(walk);
        return iterator;
    }

    @Builtin("private function __construct()")
    void construct() {
        throw vm.error("Cannot manually construct InternalIterator");
    }

    @Builtin("public function current(): mixed")
    Value current() {
        return started().current().deref().retain();
    }

    @Builtin("public function key(): mixed")
    Value key() {
        return started().key();
    }

    @Builtin("public function next(): void")
    void next() {
        started().next();
    }

    @Builtin("public function valid(): bool")
    boolean valid() {
        return started().valid();
    }

    @Builtin("public function rewind(): void")
    void rewind() {
        rewound = false;
        started();
    }

    private ObjectIterator started() {
        if (walk.isEmpty()) {
            throw vm.error("The InternalIterator object has not been properly initialized");
        }
        if (!rewound) {
            rewound = true;
            walk.get().rewind();
        }
        return walk.get();
    }

    @Override
    protected void listPlainState(Edges edges) {
        edges.addState(rewound);
    }
}
