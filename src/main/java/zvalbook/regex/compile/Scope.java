package zvalbook.regex.compile;

import zvalbook.regex.match.Instruction;
import zvalbook.regex.match.Verbs;

/**
 * What the groups around a node mean for its code.
 *
 * @param accept what {@code (*ACCEPT)} goes on with: it closes each group on the way out
 * @param verbRegister has the height to which COMMIT, PRUNE and SKIP cut back, or is {@link Verbs#WHOLE_ATTEMPT}
 * @param thenRegister the same for THEN
 * @param repeats whether the node can match many times in one attempt, and so use up PCRE2's stack
 * @param isPlain whether all that can follow the node depends on the position alone
 */
record Scope(Instruction accept, int verbRegister, int thenRegister, boolean repeats, boolean isPlain) {
    Scope acceptingWith(Instruction newAccept) {
        return new Scope(newAccept, verbRegister, thenRegister, repeats, isPlain);
    }

    Scope confiningThen(int register) {
        return new Scope(accept, verbRegister, register, repeats, isPlain);
    }

    Scope confiningVerbs(int register) {
        return new Scope(accept, register, register, repeats, isPlain);
    }

    Scope repeating() {
        return new Scope(accept, verbRegister, thenRegister, true, false);
    }

    Scope usingNoStack() {
        return new Scope(accept, verbRegister, thenRegister, false, isPlain);
    }

    /** Inside a group whose end depends on where it began, such as an atomic one. */
    Scope enclosed() {
        return new Scope(accept, verbRegister, thenRegister, repeats, false);
    }
}
