package zvalbook.vm.errors;

import java.util.List;
import java.util.stream.Stream;
import zvalbook.compiler.code.Instruction;
import zvalbook.vm.runtime.frames.Frame;

/** Those who see each instruction before it runs. While there is any, all code is interpreted. Any thread may add or remove one. */
public final class Observers {
    private final Pending pending;
    /** Replaced at each change, so that an observer may leave while it is being told. */
    private volatile List<Observer> all = List.of();

    private volatile boolean recording;

    Observers(Pending pending) {
        this.pending = pending;
    }

    public synchronized void add(Observer observer) {
        all = Stream.concat(all.stream(), Stream.of(observer)).toList();
        pending.demandAttention();
    }

    public synchronized void remove(Observer observer) {
        all = all.stream().filter(each -> each != observer).toList();
    }

    public boolean isEmpty() {
        return all.isEmpty();
    }

    /** Says whether allocations are being recorded, for which each call needs its frame and each frame its line. */
    public void setRecording(boolean isOn) {
        recording = isOn;
    }

    public boolean allowCompiledCode() {
        return !recording && all.isEmpty();
    }

    public void announceThrow(Frame frame) {
        for (Observer observer : all) {
            observer.thrown(frame);
        }
    }

    public void announce(Frame frame, Instruction next) {
        List<Observer> told = all;
        for (int i = 0; i < told.size(); i++) {
            told.get(i).before(frame, next);
        }
    }
}
