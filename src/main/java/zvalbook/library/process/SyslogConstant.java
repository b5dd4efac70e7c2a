package zvalbook.library.process;

import java.util.function.IntSupplier;
import zvalbook.vm.runtime.bind.BuiltinConstant;

/** Linux's numbers for the system log. Nothing is written there, but loggers name their own levels by these. */
@BuiltinConstant
enum SyslogConstant implements IntSupplier {
    // Priorities
    LOG_EMERG(0),
    LOG_ALERT(1),
    LOG_CRIT(2),
    LOG_ERR(3),
    LOG_WARNING(4),
    LOG_NOTICE(5),
    LOG_INFO(6),
    LOG_DEBUG(7),

    // Facilities
    LOG_KERN(0),
    LOG_USER(1 << 3),
    LOG_MAIL(2 << 3),
    LOG_DAEMON(3 << 3),
    LOG_AUTH(4 << 3),
    LOG_SYSLOG(5 << 3),
    LOG_LPR(6 << 3),
    LOG_NEWS(7 << 3),
    LOG_UUCP(8 << 3),
    LOG_CRON(9 << 3),
    LOG_AUTHPRIV(10 << 3),
    LOG_LOCAL0(16 << 3),
    LOG_LOCAL1(17 << 3),
    LOG_LOCAL2(18 << 3),
    LOG_LOCAL3(19 << 3),
    LOG_LOCAL4(20 << 3),
    LOG_LOCAL5(21 << 3),
    LOG_LOCAL6(22 << 3),
    LOG_LOCAL7(23 << 3),

    // Options of openlog()
    LOG_PID(1),
    LOG_CONS(2),
    LOG_ODELAY(4),
    LOG_NDELAY(8),
    LOG_NOWAIT(16),
    LOG_PERROR(32);

    private final int number;

    SyslogConstant(int number) {
        this.number = number;
    }

    @Override
    public int getAsInt() {
        return number;
    }
}
