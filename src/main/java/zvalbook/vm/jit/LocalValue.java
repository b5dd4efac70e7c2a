package zvalbook.vm.jit;

import zvalbook.compiler.code.Instruction;
import zvalbook.heap.Container;
import zvalbook.heap.Slots.ZvalRow;
import zvalbook.heap.Tag;

/** A value that generated code has in its locals rather than in a slot of the frame. It holds no count. */
sealed interface LocalValue {
    Term LONG_TAG = Term.of(Tag.LONG);
    Term DOUBLE_TAG = Term.of(Tag.DOUBLE);

    /** The first half of its zval; see {@link Slots}. */
    Term raw();

    Term bits();

    /** Whether a temporary in the frame has a count on it. */
    default boolean isOwned() {
        return this instanceof Zval zval && zval.ownedSlot() != Instruction.NO_SLOT;
    }

    /** An integer. */
    record Int(Term bits) implements LocalValue {
        @Override
        public Term raw() {
            return LONG_TAG;
        }
    }

    /** A float. */
    record Real(Term value) implements LocalValue {
        @Override
        public Term raw() {
            return DOUBLE_TAG;
        }

        @Override
        public Term bits() {
            return DoubleTerms.doubleToRawLongBits(value);
        }
    }

    /** A boolean. */
    record Truth(Term condition) implements LocalValue {
        @Override
        public Term raw() {
            return TagTerms.of(condition);
        }

        @Override
        public Term bits() {
            return Term.of(0L);
        }
    }

    /**
     * A value of any type.
     *
     * @param isPlain whether it is known to be neither UNDEF nor a reference
     * @param ownedSlot the temporary that has a count on it, which whoever stores it takes over; else NO_SLOT
     */
    record Zval(Term raw, Term bits, boolean isPlain, int ownedSlot) implements LocalValue {
        Zval(Term raw, Term bits) {
            this(raw, bits, true, Instruction.NO_SLOT);
        }
    }

    /**
     * A zval that is to be written: a variable, an element or a property. The owner is some kind of {@link Slots}. The
     * halves are read anew at each use.
     */
    record Place(Term owner, Term index, Term raw, Term bits) implements LocalValue {
        static Place in(Term owner, Term index) {
            if (Container.class.isAssignableFrom(owner.type())) {
                return new Place(
                        owner,
                        index,
                        ContainerTerms.values(owner).at(index),
                        ContainerTerms.numbers(owner).at(index));
            }
            if (ZvalRow.class.isAssignableFrom(owner.type())) {
                return new Place(
                        owner,
                        index,
                        ZvalRowTerms.values(owner).at(index),
                        ZvalRowTerms.numbers(owner).at(index));
            }
            return new Place(owner, index, SlotsTerms.rawAt(owner, index), SlotsTerms.bitsAt(owner, index));
        }
    }
}
