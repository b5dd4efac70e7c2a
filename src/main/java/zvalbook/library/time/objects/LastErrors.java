package zvalbook.library.time.objects;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Edges;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.heap.alloc.Allocator;
import zvalbook.library.time.DateStrings;
import zvalbook.library.time.ResultArray;
import zvalbook.library.time.parse.ParsedDate;
import zvalbook.vm.LibraryState;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;

/** The warnings and errors of the last string from which a date object was made or changed. They stay on the heap. */
final class LastErrors implements LibraryState {
    /** The size of a timelib_error_message. Their array doubles as it fills. */
    private static final int MESSAGE_BYTES = 24;

    private @Nullable ParsedDate last;
    private final List<Integer> addresses = new ArrayList<>();

    private LastErrors() {}

    private static LastErrors of(Vm vm) {
        return vm.state(LastErrors.class, LastErrors::new);
    }

    static ParsedDate keep(Vm vm, ParsedDate date) {
        LastErrors errors = of(vm);
        Allocator allocator = vm.heap().allocator();
        errors.addresses.forEach(allocator::free);
        errors.addresses.clear();
        errors.last = date.warnings.isEmpty() && date.errors.isEmpty() ? null : date;
        if (errors.last != null) {
            errors.addresses.add(allocator.allocate(DateStrings.COMPLAINTS_BYTES));
            errors.copy(allocator, date.warnings);
            errors.copy(allocator, date.errors);
        }
        return date;
    }

    private void copy(Allocator allocator, List<ParsedDate.Complaint> complaints) {
        if (!complaints.isEmpty()) {
            addresses.add(allocator.allocate(Long.highestOneBit(2L * complaints.size() - 1) * MESSAGE_BYTES));
        }
        complaints.forEach(complaint ->
                addresses.add(allocator.allocate(complaint.message().length() + 1L)));
    }

    @Builtin("date_get_last_errors(): array|false")
    static Value get(Call call) {
        ParsedDate last = of(call.vm()).last;
        if (last == null) {
            return Tag.FALSE;
        }
        ResultArray result = ResultArray.in(call);
        DateStrings.addComplaints(result, last);
        return result.owned();
    }

    @Override
    public String purpose() {
        return "last date errors";
    }

    @Override
    public void listEdges(Edges edges) {
        addresses.forEach(edges::addAllocation);
    }
}
