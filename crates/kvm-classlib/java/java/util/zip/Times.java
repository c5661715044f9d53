package java.util.zip;

import java.nio.file.attribute.FileTime;
import java.time.LocalDateTime;
import java.util.Calendar;
import java.util.GregorianCalendar;
import java.util.TimeZone;
import java.util.concurrent.TimeUnit;

/** The times of an entry that its extra field gives, and MS-DOS's local times. */
final class Times {
    // The places of the times, which is their order in both kinds of block.
    static final int MODIFIED = 0;
    static final int ACCESSED = 1;
    static final int CREATED = 2;

    /** The first of January 1980, which stands for any earlier time. */
    static final long FIRST_DOS_TIME = 1 << 21 | 1 << 16;

    private static final long NTFS_NONE = Long.MIN_VALUE;
    private static final int FIRST_YEAR = 1980;
    /** In microseconds, as are the ticks. */
    private static final long NTFS_EPOCH = -11_644_473_600_000_000L;
    private static final long NTFS_TICKS = 10;
    private static final int NTFS_SIZE = 32;
    private static final int NTFS_TIMES_SIZE = 24;

    private final FileTime[] values = new FileTime[3];

    /** Null if there are no times, or not this one. */
    static FileTime get(Times times, int place) {
        return times == null ? null : times.values[place];
    }

    /** A copy of some times, which may be null, with one changed. */
    static Times with(Times others, int place, FileTime time) {
        Times times = new Times();
        if (others != null) {
            System.arraycopy(others.values, 0, times.values, 0, times.values.length);
        }
        times.values[place] = time;
        return times;
    }

    /** Lays what an extra field says over the earlier times, which may be null. */
    static Times read(Times earlier, byte[] extra) {
        int ntfs = Extras.find(extra, 0, extra.length, Extras.NTFS_TIMES);
        int unix = Extras.find(extra, 0, extra.length, Extras.UNIX_TIMES);
        if (ntfs < 0 && unix < 0) {
            return earlier;
        }
        Times times = with(earlier, MODIFIED, get(earlier, MODIFIED));
        if (unix >= 0 && unix < ntfs) {
            times.readUnix(extra, unix);
        }
        if (ntfs >= 0) {
            times.readNtfs(extra, ntfs);
        }
        if (unix > ntfs) {
            times.readUnix(extra, unix);
        }
        return times;
    }

    private void readUnix(byte[] extra, int start) {
        int end = start + Extras.dataLength(extra, start);
        for (int i = 0, at = start + 1; i < values.length && at + 4 <= end; i++) {
            if ((extra[start] & 1 << i) != 0) {
                values[i] = FileTime.fromMillis((int) Header.u32(extra, at) * 1000L);
                at += 4;
            }
        }
    }

    private void readNtfs(byte[] extra, int start) {
        if (Extras.dataLength(extra, start) >= NTFS_SIZE
                && Header.u32(extra, start + 4) == (NTFS_TIMES_SIZE << 16 | 1)) {
            for (int i = 0; i < values.length; i++) {
                long ticks = Header.u64(extra, start + 8 + 8 * i);
                values[i] = ticks == NTFS_NONE ? values[i]
                        : FileTime.from(ticks / NTFS_TICKS + NTFS_EPOCH, TimeUnit.MICROSECONDS);
            }
        }
    }

    /** Adds a block to an extra field. Of Unix times, the central directory has the first only. */
    void write(Header extra, boolean isCentral) {
        int flags = 0;
        boolean fitsUnix = true;
        for (int i = 0; i < values.length; i++) {
            flags |= values[i] == null ? 0 : 1 << i;
            fitsUnix &= values[i] == null || values[i].to(TimeUnit.SECONDS) <= Integer.MAX_VALUE;
        }
        if (!fitsUnix) {
            extra.u16(Extras.NTFS_TIMES).u16(NTFS_SIZE).u32(0).u16(1).u16(NTFS_TIMES_SIZE);
            for (FileTime value : values) {
                extra.u64(value == null ? NTFS_NONE : (value.to(TimeUnit.MICROSECONDS) - NTFS_EPOCH) * NTFS_TICKS);
            }
        } else if (flags != 0) {
            int written = isCentral ? flags & 1 : flags;
            extra.u16(Extras.UNIX_TIMES).u16(1 + 4 * Integer.bitCount(written)).u8(flags);
            for (int i = 0; i < values.length; i++) {
                if ((written & 1 << i) != 0) {
                    extra.u32(values[i].to(TimeUnit.SECONDS));
                }
            }
        }
    }

    /** The fields of MS-DOS in the low word, and the milliseconds that they drop in the high one. */
    static long toDos(long millis) {
        Calendar time = new GregorianCalendar();
        time.setTimeInMillis(millis);
        int year = time.get(Calendar.YEAR) - FIRST_YEAR;
        if (year < 0 || millis < 0) {
            return FIRST_DOS_TIME;
        }
        int fields = year << 25 | time.get(Calendar.MONTH) + 1 << 21 | time.get(Calendar.DAY_OF_MONTH) << 16
                | time.get(Calendar.HOUR_OF_DAY) << 11 | time.get(Calendar.MINUTE) << 5 | time.get(
                Calendar.SECOND) >> 1;
        return millis % 2000 << 32 | fields & Format.MAX_32;
    }

    static long toDos(LocalDateTime time) {
        int year = time.getYear() - FIRST_YEAR;
        int fields = year << 25 | time.getMonthValue() << 21 | time.getDayOfMonth() << 16 | time.getHour() << 11
                | time.getMinute() << 5 | time.getSecond() >> 1;
        long dropped = time.getSecond() % 2 * 1000 + time.getNano() / 1_000_000;
        return year < 0 ? FIRST_DOS_TIME : dropped << 32 | fields & Format.MAX_32;
    }

    static LocalDateTime localFromDos(long dosTime) {
        int fields = (int) dosTime;
        int millis = (int) (dosTime >> 32);
        return LocalDateTime.of(FIRST_YEAR + (fields >>> 25), fields >> 21 & 0xF, fields >> 16 & 0x1F,
                fields >> 11 & 0x1F,
                fields >> 5 & 0x3F, (fields << 1 & 0x3E) + millis / 1000, millis % 1000 * 1_000_000);
    }

    static long fromDos(long dosTime) {
        int fields = (int) dosTime;
        Calendar time = new GregorianCalendar(FIRST_YEAR + (fields >>> 25), (fields >> 21 & 0xF) - 1,
                fields >> 16 & 0x1F, fields >> 11 & 0x1F, fields >> 5 & 0x3F, fields << 1 & 0x3E);
        long millis = time.getTimeInMillis();
        // Of the two moments that a repeated local time can mean, a calendar takes the later and an archive the
        // earlier.
        TimeZone zone = time.getTimeZone();
        int saving = zone.getDSTSavings();
        boolean isRepeated = zone.getOffset(millis - saving) - zone.getOffset(millis) == saving;
        return (isRepeated ? millis - saving : millis) + (dosTime >> 32);
    }
}
