package zvalbook.vm.jit;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Block;
import zvalbook.heap.Container;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.vm.runtime.frames.Frame;

/** Where a function's variables and temporaries are: in its frame, or for {@link PureCode} in the JVM's locals. */
final class Storage {
    private final Assembler code;
    private final @Nullable Term values;
    private final @Nullable Term numbers;
    private final List<LocalValue.Place> locals = new ArrayList<>();
    private Term function = FrameTerms.function(Assembler.FRAME);

    private Storage(Assembler code, @Nullable Term values, @Nullable Term numbers) {
        this.code = code;
        this.values = values;
        this.numbers = numbers;
    }

    /** The slots of a sole frame are constants, for which HotSpot needs no register and tests no bounds. */
    static Storage inFrame(Assembler code, @Nullable Frame sole) {
        if (sole != null) {
            return new Storage(code, Term.of(sole.values), Term.of(sole.numbers));
        }
        return new Storage(
                code,
                code.keep(ZvalRowTerms.values(Assembler.FRAME)),
                code.keep(ZvalRowTerms.numbers(Assembler.FRAME)));
    }

    static Storage inLocals(Assembler code, int slots, PureFunction pure) {
        Storage storage = new Storage(code, null, null);
        if (!pure.called.hasOneScope()) {
            storage.function = code.keep(PureFunctionTerms.called(Term.of(pure)));
        }
        for (int slot = 0; slot < slots; slot++) {
            LocalValue.Place place = new LocalValue.Place(
                    Assembler.FRAME, Term.of(slot), code.newLocal(Value.class), code.newLocal(long.class));
            code.assign(place.raw(), Assembler.NULL);
            code.assign(place.bits(), Term.of(0L));
            storage.locals.add(place);
        }
        return storage;
    }

    boolean hasFrame() {
        return values != null;
    }

    /** The running function. Only code that has more than one scope needs to ask. */
    Term function() {
        return function;
    }

    Term self() {
        return hasFrame() ? FrameTerms.self(Assembler.FRAME) : PureCodeTerms.self(PureCode.CONTEXT);
    }

    Term staticClass() {
        return hasFrame() ? FrameTerms.staticClass(Assembler.FRAME) : PureCodeTerms.staticClass(PureCode.CONTEXT);
    }

    LocalValue.Place at(int slot) {
        return hasFrame()
                ? new LocalValue.Place(
                        Assembler.FRAME, Term.of(slot), values.at(Term.of(slot)), numbers.at(Term.of(slot)))
                : locals.get(slot);
    }

    /** Stores both halves in any place. It counts and releases nothing. */
    void set(LocalValue.Place place, LocalValue value) {
        boolean isBlock = Block.class.isAssignableFrom(value.raw().type());
        // A container makes its array of second halves only when it first needs one.
        if (place.raw() instanceof Term.Invoke
                || (!isBlock && Container.class.isAssignableFrom(place.owner().type()))) {
            code.run(SlotsTerms.setRawAt(place.owner(), place.index(), value.raw(), value.bits()));
            return;
        }
        if (isBlock) {
            code.assign(place.raw(), value.raw());
            return;
        }
        Term raw = code.keep(value.raw());
        if (!(raw instanceof Term.Constant constant) || Tag.marksNumber((Value) constant.value())) {
            code.assign(place.bits(), value.bits());
        }
        code.assign(place.raw(), raw);
    }

    /** Changes the number in a place that holds one of the same type. */
    void setBits(LocalValue.Place place, Term bits) {
        if (place.bits() instanceof Term.Invoke) {
            code.run(SlotsTerms.setBitsAt(place.owner(), place.index(), bits));
        } else {
            code.assign(place.bits(), bits);
        }
    }
}
