package zvalbook.vm.runtime.objects;

import zvalbook.heap.Value;
import zvalbook.vm.Vm;

/** Walks a generator without calling its methods. */
final class GeneratorIterator extends ObjectIterator {
    private final Generator generator;
    private final boolean byRef;

    GeneratorIterator(Vm vm, Generator generator, boolean byRef) {
        super(vm, generator, PLAIN_STATE_BYTES);
        this.generator = generator;
        this.byRef = byRef;
    }

    @Override
    public void rewind() {
        generator.rewind();
    }

    @Override
    public boolean valid() {
        return generator.valid();
    }

    @Override
    public Value current() {
        return generator.element(byRef);
    }

    @Override
    public Value key() {
        return generator.key();
    }

    @Override
    public void next() {
        generator.next();
    }
}
