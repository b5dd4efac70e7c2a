package zvalbook.cli;

import java.util.List;
import java.util.Optional;
import zvalbook.heap.Profile;

/** The arguments of a command that starts a VM: the profile that {@code --php} names, and the rest. */
record VmArguments(Profile profile, List<String> rest) {
    static VmArguments of(List<String> args) {
        if (args.isEmpty() || !args.get(0).equals("--php")) {
            return new VmArguments(Profile.PHP_8_5, args);
        }
        if (args.size() == 1) {
            throw new UsageException("--php needs a version, such as " + Profile.PHP_8_5.version());
        }
        Optional<Profile> profile = Profile.named(args.get(1));
        if (profile.isEmpty()) {
            throw new UsageException("PHP " + args.get(1) + " is not modelled; " + Profile.PHP_8_5.version() + " is");
        }
        return new VmArguments(profile.get(), args.subList(2, args.size()));
    }

    static boolean auditRequested() {
        return "1".equals(System.getenv("ZVALBOOK_AUDIT"));
    }
}
