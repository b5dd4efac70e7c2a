package zvalbook.profile;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import zvalbook.syntax.Construct;

/**
 * All that differs between the PHP versions that a VM can model. Other code asks for a size, a {@link Behaviour} or a
 * wording, and never for the version.
 *
 * @param version the version as users name it, such as "8.5"
 * @param patch the release whose behaviour was recorded
 * @param packedSlotBytes the size of one element of a packed array
 * @param closureBytes the size of a Closure object, which embeds its function
 * @param generatorBytes the size of a Generator object, without its frame
 * @param resourceBytes the size of a zend_resource
 * @param allErrorLevels the value of E_ALL
 * @param behaviours where it departs from the default profile
 * @param missingBuiltins the library's functions and classes that it lacks
 * @param approximate the features that are known to differ in it, and that still follow the default profile
 */
public record Profile(
        String version,
        int patch,
        int packedSlotBytes,
        int closureBytes,
        int generatorBytes,
        int resourceBytes,
        int allErrorLevels,
        Set<Behaviour> behaviours,
        Set<Construct> missingSyntax,
        List<String> missingBuiltins,
        Set<String> approximate,
        Wording wording) {
    public static final Profile PHP_8_5 = new Profile(
            "8.5",
            9,
            16,
            344,
            280,
            32,
            30719,
            EnumSet.noneOf(Behaviour.class),
            Set.of(),
            List.of(),
            Set.of(),
            Wording.UNCHANGED);

    public static final Profile PHP_7_4 = new Profile(
            "7.4",
            27,
            32,
            304,
            288,
            24,
            32767,
            EnumSet.allOf(Behaviour.class),
            EnumSet.allOf(Construct.class),
            List.of("""
                    AllowDynamicProperties Attribute BackedEnum Deprecated NoDiscard Override RoundingMode \
                    Random\\RandomException ReturnTypeWillChange SensitiveParameter UnhandledMatchError UnitEnum ValueError \
                    WeakMap array_all array_any array_find array_find_key array_first array_is_list array_last \
                    enum_exists fdiv fpow get_debug_type get_error_handler get_exception_handler get_resource_id \
                    ini_parse_quantity json_validate mb_str_pad mb_trim mb_ucfirst memory_reset_peak_usage \
                    preg_last_error_msg str_contains str_decrement str_ends_with str_increment str_starts_with""".split(" ")),
            Set.of("""
                    array_diff(), array_diff_assoc(), array_diff_key(), array_filter(), array_intersect(), \
                    array_intersect_assoc(), array_intersect_key(), array_intersect_uassoc(), \
                    array_intersect_ukey(), array_merge(), array_merge_recursive(), array_multisort(), \
                    array_replace(), array_replace_recursive(), array_splice(), array_uintersect(), array_walk(), \
                    chunk_split(), debug_print_backtrace(), decbin(), dechex(), decoct(), htmlspecialchars(), \
                    htmlspecialchars_decode(), iterator_to_array(), number_format(), quotemeta(), round(), \
                    soundex(), spl_autoload_functions(), spl_object_hash(), str_split(), strcasecmp(), strchr(), \
                    strcmp(), strcspn(), stripos(), stristr(), strncasecmp(), strncmp(), strpos(), strrchr(), \
                    strripos(), strrpos(), strspn(), strstr(), strtok(), substr_compare(), AppendIterator, \
                    CallbackFilterIterator, FilterIterator, InfiniteIterator, IteratorIterator, LimitIterator, \
                    NoRewindIterator, RecursiveIteratorIterator, SplDoublyLinkedList, SplFixedArray, SplHeap, \
                    SplObjectStorage, SplPriorityQueue, php://memory, php://temp, \
                    range() of strings, static variables""".split(", ")),
            new Wording("php-7.4.wording"));

    /** The one whose rules and messages the rest of the code spells out. */
    public static final Profile DEFAULT = PHP_8_5;

    /** From the oldest to the newest. */
    public static final List<Profile> ALL = List.of(PHP_7_4, PHP_8_5);

    /** The profile that {@code --php} names, if there is one. */
    public static Optional<Profile> named(String version) {
        for (Profile profile : ALL) {
            if (profile.version.equals(version)) {
                return Optional.of(profile);
            }
        }
        return Optional.empty();
    }

    public boolean has(Behaviour behaviour) {
        return behaviours.contains(behaviour);
    }

    /** The value of PHP_VERSION. */
    public String release() {
        return version + "." + patch;
    }
}
