package zvalbook.notebook;

import zvalbook.view.HelpTable;

/** {@code %reset}: starts a fresh VM. */
final class ResetMagic implements Magic {
    @Override
    public String name() {
        return "%reset";
    }

    @Override
    public HelpTable.Topic help() {
        return new HelpTable.Topic(
                "%reset", "Starts a fresh VM, without variables, functions or classes. No destructor runs.", "%reset");
    }

    @Override
    public Runnable prepare(String argument, Session session, Frontend frontend) {
        requireNoArgument(argument);
        return session::reset;
    }
}
