package zvalbook.cli;

import java.util.List;
import java.util.Optional;
import zvalbook.profile.Profile;
import zvalbook.vm.TierPolicy;

/** The arguments of a command that starts a VM: what {@code --php} and {@code --tier} name, and the rest. */
record VmArguments(Profile profile, TierPolicy tier, List<String> rest) {
    static VmArguments of(List<String> args) {
        Profile profile = Profile.DEFAULT;
        TierPolicy tier = tierNamed(System.getenv().getOrDefault("ZVALBOOK_TIER", "hot"));
        int at = 0;
        for (; at < args.size() && isOption(args.get(at)); at += 2) {
            String value = at + 1 < args.size() ? args.get(at + 1) : "";
            if (args.get(at).equals("--php")) {
                profile = profileNamed(value);
            } else {
                tier = tierNamed(value);
            }
        }
        return new VmArguments(profile, tier, args.subList(at, args.size()));
    }

    static boolean isOption(String argument) {
        return argument.equals("--php") || argument.equals("--tier");
    }

    private static Profile profileNamed(String version) {
        if (version.isEmpty()) {
            throw new UsageException("--php needs a version, such as " + Profile.DEFAULT.version());
        }
        Optional<Profile> profile = Profile.named(version);
        if (profile.isEmpty()) {
            List<String> versions = Profile.ALL.stream().map(Profile::version).toList();
            throw new UsageException("PHP " + version + " is not modelled; " + String.join(" and ", versions) + " are");
        }
        return profile.get();
    }

    private static TierPolicy tierNamed(String name) {
        TierPolicy policy = TierPolicy.named(name);
        if (policy == null) {
            throw new UsageException("--tier and ZVALBOOK_TIER take hot, off or eager, not '" + name + "'");
        }
        return policy;
    }

    static boolean auditRequested() {
        return "1".equals(System.getenv("ZVALBOOK_AUDIT"));
    }
}
