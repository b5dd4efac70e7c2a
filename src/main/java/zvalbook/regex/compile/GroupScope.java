package zvalbook.regex.compile;

import zvalbook.regex.match.Step;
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
record GroupScope(Step accept, int verbRegister, int thenRegister, boolean repeats, boolean isPlain) {
    GroupScope acceptingWith(Step newAccept) {
        return new GroupScope(newAccept, verbRegister, thenRegister, repeats, isPlain);
    }

    GroupScope confiningThen(int register) {
        return new GroupScope(accept, verbRegister, register, repeats, isPlain);
    }

    GroupScope confiningVerbs(int register) {
        return new GroupScope(accept, register, register, repeats, isPlain);
    }

    GroupScope repeating() {
        return new GroupScope(accept, verbRegister, thenRegister, true, false);
    }

    GroupScope usingNoStack() {
        return new GroupScope(accept, verbRegister, thenRegister, false, isPlain);
    }

    /** Inside a group whose end depends on where it began, such as an atomic one. */
    GroupScope enclosed() {
        return new GroupScope(accept, verbRegister, thenRegister, repeats, false);
    }
}
