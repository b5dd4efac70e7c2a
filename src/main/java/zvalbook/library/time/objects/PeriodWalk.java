package zvalbook.library.time.objects;

import zvalbook.heap.CycleCollector.OpaqueToCollector;
import zvalbook.heap.Edges;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.library.time.calendar.DateArithmetic;
import zvalbook.library.time.calendar.Moment;
import zvalbook.vm.runtime.objects.ObjectIterator;
import zvalbook.vm.runtime.ownership.OwnedField;

/** Walks a DatePeriod by adding its interval again and again. Each date is a new object, of a builtin class. */
final class PeriodWalk extends ObjectIterator implements OpaqueToCollector {
    private static final PhpString DATE = PhpString.permanent("current date");

    private final PeriodObject period;
    private final OwnedField<Value> date = field(DATE);
    private long index;

    PeriodWalk(PeriodObject period) {
        super(period.vm(), period, PLAIN_STATE_BYTES + 32);
        this.period = period;
    }

    @Override
    public void rewind() {
        index = 0;
        period.current.free();
        forgetElement();
        if (!period.isInitialized() || period.interval.get() == null) {
            throw DateErrors.uninitialized(vm, "DatePeriod");
        }
        period.current.copy(period.start);
        if (!period.includesStart) {
            step();
        }
    }

    @Override
    public boolean valid() {
        Moment current = period.current.get();
        if (current == null || period.end.get() == null) {
            return current != null && index < period.recurrences;
        }
        int order = Moment.BY_INSTANT.compare(current, period.end.get());
        return order < 0 || (order == 0 && period.includesEnd);
    }

    @Override
    public Value current() {
        date.set(period.dateOf(period.current, DateClassObject.builtinAncestor(period.dateClass)));
        return date.get();
    }

    @Override
    public Value key() {
        return PhpInt.of(index);
    }

    @Override
    public void next() {
        // date_period_it_move_forward asks for the period's table of properties, which builds it.
        period.properties();
        step();
        index++;
        forgetElement();
    }

    private void step() {
        if (period.current.get() != null) {
            period.current.move(DateArithmetic.shift(period.current.get(), period.interval.get()));
        }
    }

    @Override
    public void forgetElement() {
        date.free();
    }

    @Override
    protected void listPlainState(Edges edges) {
        edges.addState(index);
    }
}
