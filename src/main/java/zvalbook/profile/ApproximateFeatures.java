package zvalbook.profile;

import java.util.Set;

/** The features that differed before the default version, and are modelled only as that has them. */
final class ApproximateFeatures {
    static final Set<String> NAMES = Set.of("""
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
            SplObjectStorage, SplPriorityQueue, php://filter, php://memory, php://temp, \
            DateInterval, DatePeriod, DateTime, DateTimeImmutable, DateTimeZone, date_parse(), \
            date_get_last_errors(), date_parse_from_format(), idate(), strtotime(), \
            ReflectionClass, ReflectionClassConstant, ReflectionFunction, ReflectionMethod, \
            ReflectionObject, ReflectionParameter, ReflectionProperty, ReflectionGenerator, \
            CachingIterator, RecursiveCachingIterator, RecursiveTreeIterator, RegexIterator, MultipleIterator, \
            SplFileInfo, SplFileObject, DirectoryIterator, FilesystemIterator, RecursiveDirectoryIterator, \
            GlobIterator, dir(), opendir(), stream_context_create(), stream_filter_append(), \
            stream_filter_prepend(), stream_filter_register(), stream_wrapper_register(), \
            stream_register_wrapper(), \
            filter_var(), filter_var_array(), parse_ini_file(), parse_ini_string(), \
            get_html_translation_table(), html_entity_decode(), htmlentities(), iconv(), iconv_strlen(), \
            iconv_strpos(), iconv_strrpos(), iconv_substr(), mb_convert_case(), mb_convert_encoding(), \
            mb_convert_variables(), mb_decode_numericentity(), mb_detect_encoding(), mb_list_encodings(), \
            mb_strimwidth(), \
            range() of strings, static variables""".split(", "));

    private ApproximateFeatures() {}
}
