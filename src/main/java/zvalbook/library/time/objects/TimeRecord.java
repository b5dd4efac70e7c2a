package zvalbook.library.time.objects;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.Edges;
import zvalbook.heap.alloc.Allocator;
import zvalbook.library.time.DateLetters;
import zvalbook.library.time.Dates;
import zvalbook.library.time.calendar.Moment;
import zvalbook.library.time.calendar.ZoneSetting;
import zvalbook.vm.runtime.ownership.OwnedMemory;
import zvalbook.vm.runtime.ownership.StatePart;

/** A {@code timelib_time} that an object points to: a moment, and the memory that PHP keeps it in. It starts empty. */
final class TimeRecord implements StatePart {
    private final OwnedMemory struct;
    private final OwnedMemory abbreviation;
    private @Nullable Moment moment;
    private boolean hasAbbreviation;

    TimeRecord(Allocator allocator) {
        struct = new OwnedMemory(allocator);
        abbreviation = new OwnedMemory(allocator);
    }

    @Nullable
    Moment get() {
        return moment;
    }

    /** A date at an offset has no abbreviation, unless it has kept one from the present moment that it was made at. */
    void set(Moment value, boolean keepsAbbreviation) {
        if (moment == null) {
            struct.resize(Dates.TIME_BYTES);
        }
        moment = value;
        hasAbbreviation = keepsAbbreviation || !(value.zone() instanceof ZoneSetting.Offset);
        if (hasAbbreviation) {
            abbreviation.resize(Dates.ABBREVIATION_BYTES);
        } else {
            abbreviation.free();
        }
    }

    /** Replaces the moment by another in the same zone. */
    void move(Moment value) {
        set(value, hasAbbreviation);
    }

    void copy(TimeRecord source) {
        if (source.moment == null) {
            free();
        } else {
            set(source.moment, source.hasAbbreviation);
        }
    }

    @Nullable
    String summary() {
        return moment == null
                ? null
                : new DateLetters(moment).describe(moment.micros() == 0 ? "x-m-d H:i:s e" : "x-m-d H:i:s.u e");
    }

    @Override
    public void listEdges(Edges edges) {
        struct.listEdges(edges);
        abbreviation.listEdges(edges);
        if (moment != null) {
            edges.addState(moment.instant());
            edges.addState(moment.localSeconds());
            edges.addState(moment.micros());
            edges.addState(moment.zone().name().hashCode());
        }
    }

    @Override
    public void free() {
        moment = null;
        abbreviation.free();
        struct.free();
    }
}
