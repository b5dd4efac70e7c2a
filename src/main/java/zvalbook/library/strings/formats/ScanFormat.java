package zvalbook.library.strings.formats;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import zvalbook.library.support.Ascii;
import zvalbook.vm.runtime.bind.Call;

/** The format of sscanf(), as a list of steps. */
final class ScanFormat {
    /** The target of a step whose result is not kept. */
    static final int DISCARD = -1;

    private static final int MAX_POSITION = 255;

    /**
     * @param letter the conversion, ' ' for any white space, or '=' for one byte that must be there
     * @param width the most bytes to read, or 0 for no limit
     * @param accepted the bytes that '=' and '[' accept
     * @param written what stands between the brackets of a '['
     */
    record Step(char letter, int width, int target, BitSet accepted, String written) {}

    private final Call call;
    private final String format;
    private final List<Step> steps = new ArrayList<>();
    private final BitSet assigned = new BitSet();
    private boolean numbered;
    private boolean assignsTwice;
    private int sequential;
    private int at;

    ScanFormat(Call call, String format, int variables) {
        this.call = call;
        this.format = format;
        while (at < format.length()) {
            call.pollInterrupt();
            char c = format.charAt(at++);
            if (c == '%' && !accept('%')) {
                conversion(variables);
            } else {
                BitSet itself = new BitSet();
                itself.set(c);
                steps.add(new Step(Ascii.isSpace(c) ? ' ' : '=', 0, DISCARD, itself, ""));
            }
        }
        if (assignsTwice) {
            throw invalid("Variable is assigned by multiple \"%n$\" conversion specifiers");
        }
        if (assigned.cardinality() < variables) {
            throw invalid("Variable is not assigned by any conversion specifiers");
        }
    }

    List<Step> steps() {
        return steps;
    }

    int targets() {
        return assigned.length();
    }

    private void conversion(int variables) {
        int target = accept('*') ? DISCARD : target(variables);
        int width = number();
        if (at < format.length() && "lLh".indexOf(format.charAt(at)) >= 0) {
            at++;
        }
        char letter = at < format.length() ? format.charAt(at++) : 0;
        if ("ndDioxXufeEgsc[".indexOf(letter) < 0) {
            throw invalid("Bad scan conversion character \"" + (letter == 0 ? "" : letter + "\""));
        }
        int start = at;
        BitSet accepted = letter == '[' ? set() : new BitSet();
        steps.add(new Step(letter, width, target, accepted, format.substring(start, Math.max(start, at - 1))));
    }

    private int target(int variables) {
        int start = at;
        int position = number();
        boolean hasPosition = at > start && accept('$');
        if (hasPosition ? sequential > 0 : numbered) {
            throw invalid("cannot mix \"%\" and \"%n$\" conversion specifiers");
        }
        if (hasPosition) {
            numbered = true;
            if (position < 1 || position > (variables > 0 ? variables : MAX_POSITION)) {
                throw invalid("\"%n$\" argument index out of range");
            }
        } else {
            at = start;
            position = ++sequential;
            if (variables > 0 && position > variables) {
                throw invalid("Different numbers of variable names and field specifiers");
            }
        }
        assignsTwice |= assigned.get(position - 1);
        assigned.set(position - 1);
        return position - 1;
    }

    private BitSet set() {
        boolean negated = accept('^');
        int end = format.indexOf(']', at + 1);
        if (end < 0) {
            throw invalid("Unmatched [ in format string");
        }
        BitSet members = new BitSet();
        for (; at < end; at++) {
            char first = format.charAt(at);
            at += at + 2 < end && format.charAt(at + 1) == '-' ? 2 : 0;
            members.set(Math.min(first, format.charAt(at)), Math.max(first, format.charAt(at)) + 1);
        }
        at++;
        members.flip(0, negated ? 256 : 0);
        return members;
    }

    private int number() {
        long number = 0;
        while (at < format.length() && Ascii.isDigit(format.charAt(at))) {
            number = Math.min(number * 10 + format.charAt(at++) - '0', Integer.MAX_VALUE);
        }
        return (int) number;
    }

    private boolean accept(char expected) {
        boolean found = at < format.length() && format.charAt(at) == expected;
        at += found ? 1 : 0;
        return found;
    }

    private RuntimeException invalid(String message) {
        return call.valueError(message);
    }
}
