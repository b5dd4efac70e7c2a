package zvalbook.vm.errors;

import zvalbook.profile.Severity;

/** A warning or an error that is no exception. Its strings are in Latin-1. */
public record Diagnostic(Severity severity, String message, String file, int line) {
    /** As php-cli prints it. */
    public String text() {
        return "\n" + severity.label() + ": " + message + " in " + file + " on line " + line + "\n";
    }
}
