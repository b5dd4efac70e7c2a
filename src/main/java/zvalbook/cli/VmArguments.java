package zvalbook.cli;

import java.util.List;
import java.util.Optional;
import zvalbook.heap.Profile;

/** The arguments of a command that starts a VM: the profile that {@code --php} names, and the rest. */
record VmArguments(Profile profile, List<String> rest) {
    static VmArguments of(List<String> args) {
        if (args.isEmpty() || !args.get(0).equals("--php")) {
            return new VmArguments(Profile.DEFAULT, args);
        }
        if (args.size() == 1) {
            throw new UsageException("--php needs a version, such as " + Profile.DEFAULT.version());
        }
        Optional<Profile> profile = Profile.named(args.get(1));
        if (profile.isEmpty()) {
            List<String> versions = Profile.ALL.stream().map(Profile::version).toList();
            throw new UsageException(
                    "PHP " + args.get(1) + " is not modelled; " + String.join(" and ", versions) + " are");
        }
        return new VmArguments(profile.get(), args.subList(2, args.size()));
    }

    static boolean auditRequested() {
        return "1".equals(System.getenv("ZVALBOOK_AUDIT"));
    }
}
