package zvalbook.library.time.objects;

import zvalbook.vm.runtime.bind.BuiltinClass;

/** What DateTime and DateTimeImmutable have in common. Only they may implement it. */
@BuiltinClass("""
        interface DateTimeInterface {
            const string ATOM = 'Y-m-d\\TH:i:sP';
            const string COOKIE = 'l, d-M-Y H:i:s T';
            const string ISO8601 = 'Y-m-d\\TH:i:sO';
            const string ISO8601_EXPANDED = 'X-m-d\\TH:i:sP';
            const string RFC822 = 'D, d M y H:i:s O';
            const string RFC850 = 'l, d-M-y H:i:s T';
            const string RFC1036 = 'D, d M y H:i:s O';
            const string RFC1123 = 'D, d M Y H:i:s O';
            #[Deprecated(since: '8.5', message: 'as this format ignores the associated timezone and always uses GMT')]
            const string RFC7231 = 'D, d M Y H:i:s \\G\\M\\T';
            const string RFC2822 = 'D, d M Y H:i:s O';
            const string RFC3339 = 'Y-m-d\\TH:i:sP';
            const string RFC3339_EXTENDED = 'Y-m-d\\TH:i:s.vP';
            const string RSS = 'D, d M Y H:i:s O';
            const string W3C = 'Y-m-d\\TH:i:sP';
            #[Tentative] public function format(string $format): string;
            #[Tentative] public function getTimezone(): DateTimeZone|false;
            #[Tentative] public function getOffset(): int;
            #[Tentative] public function getTimestamp(): int;
            public function getMicrosecond(): int;
            #[Tentative] public function diff(DateTimeInterface $targetObject, bool $absolute = false): DateInterval;
            #[Deprecated(since: '8.5', message:
                'this method is obsolete, as serialization hooks are provided by __unserialize() and __serialize()')]
            #[Tentative] public function __wakeup(): void;
            public function __serialize(): array;
            public function __unserialize(array $data): void;
        }""")
final class DateInterface {
    private DateInterface() {}
}
