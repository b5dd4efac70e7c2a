package zvalbook.cli;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.view.export.Destination;

/**
 * The options that only {@code run} has. They may stand in any order with those of {@link VmArguments}.
 *
 * @param dump the name of the file for the heap, if one is wanted
 * @param profile the same for the allocation profile
 * @param rest the other arguments
 */
record RunOptions(@Nullable String dump, @Nullable String profile, boolean force, List<String> rest) {
    static RunOptions of(List<String> args) {
        String dump = null;
        String profile = null;
        boolean force = false;
        List<String> rest = new ArrayList<>();
        int at = 0;
        for (; at < args.size(); at++) {
            String option = args.get(at);
            if (option.equals("--dump")) {
                dump = fileAfter(args, at++);
            } else if (option.equals("--profile")) {
                profile = fileAfter(args, at++);
            } else if (option.equals(Destination.FORCE)) {
                force = true;
            } else if (VmArguments.isOption(option) && at + 1 < args.size()) {
                rest.add(option);
                rest.add(args.get(++at));
            } else {
                break;
            }
        }
        rest.addAll(args.subList(at, args.size()));
        return new RunOptions(dump, profile, force, rest);
    }

    boolean wantsFiles() {
        return dump != null || profile != null;
    }

    private static String fileAfter(List<String> args, int option) {
        String file = option + 1 < args.size() ? args.get(option + 1) : "";
        if (file.isEmpty() || file.startsWith("--")) {
            throw new UsageException(args.get(option) + " needs the name of a file to write");
        }
        return file;
    }
}
