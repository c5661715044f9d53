package java.util.zip;

import java.util.Calendar;
import java.util.GregorianCalendar;
import java.util.TimeZone;

/** The times of an entry that its extra field gives, in milliseconds since 1970; and MS-DOS's local times. */
final class Times {
    static final long NONE = Long.MIN_VALUE;
    /** The first of January 1980, which stands for any earlier time. */
    static final long FIRST_DOS_TIME = 1 << 21 | 1 << 16;

    private static final int FIRST_YEAR = 1980;
    private static final long NTFS_EPOCH = -11_644_473_600_000L;
    private static final long NTFS_TICKS = 10_000;
    private static final int NTFS_SIZE = 32;
    private static final int NTFS_TIMES_SIZE = 24;

    /** Of the last change, of the last access and of creation, which is the order of both kinds of block. */
    private final long[] values = {NONE, NONE, NONE};

    long modified() {
        return values[0];
    }

    /** A copy of some times, which may be null, with another time of the last change. */
    static Times withModified(Times others, long modified) {
        Times times = new Times();
        if (others != null) {
            System.arraycopy(others.values, 0, times.values, 0, times.values.length);
        }
        times.values[0] = modified;
        return times;
    }

    /** Lays what an extra field says over the earlier times, which may be null. */
    static Times read(Times earlier, byte[] extra) {
        int ntfs = Extras.find(extra, 0, extra.length, Extras.NTFS_TIMES);
        int unix = Extras.find(extra, 0, extra.length, Extras.UNIX_TIMES);
        if (ntfs < 0 && unix < 0) {
            return earlier;
        }
        Times times = withModified(earlier, earlier == null ? NONE : earlier.modified());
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
                values[i] = (int) Header.u32(extra, at) * 1000L;
                at += 4;
            }
        }
    }

    private void readNtfs(byte[] extra, int start) {
        if (Extras.dataLength(extra, start) >= NTFS_SIZE && Header.u32(extra, start + 4) == (NTFS_TIMES_SIZE << 16 | 1)) {
            for (int i = 0; i < values.length; i++) {
                long ticks = Header.u64(extra, start + 8 + 8 * i);
                values[i] = ticks == NONE ? values[i] : ticks / NTFS_TICKS + NTFS_EPOCH;
            }
        }
    }

    /** Adds a block to an extra field. Of Unix times, the central directory has the first only. */
    void write(Header extra, boolean isCentral) {
        int flags = 0;
        boolean fitsUnix = true;
        for (int i = 0; i < values.length; i++) {
            flags |= values[i] == NONE ? 0 : 1 << i;
            fitsUnix &= values[i] / 1000 <= Integer.MAX_VALUE;
        }
        if (!fitsUnix) {
            extra.u16(Extras.NTFS_TIMES).u16(NTFS_SIZE).u32(0).u16(1).u16(NTFS_TIMES_SIZE);
            for (long value : values) {
                extra.u64(value == NONE ? NONE : (value - NTFS_EPOCH) * NTFS_TICKS);
            }
        } else if (flags != 0) {
            int written = isCentral ? flags & 1 : flags;
            extra.u16(Extras.UNIX_TIMES).u16(1 + 4 * Integer.bitCount(written)).u8(flags);
            for (int i = 0; i < values.length; i++) {
                if ((written & 1 << i) != 0) {
                    extra.u32(values[i] / 1000);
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
                | time.get(Calendar.HOUR_OF_DAY) << 11 | time.get(Calendar.MINUTE) << 5 | time.get(Calendar.SECOND) >> 1;
        return millis % 2000 << 32 | fields & Format.MAX_32;
    }

    static long fromDos(long dosTime) {
        int fields = (int) dosTime;
        Calendar time = new GregorianCalendar(FIRST_YEAR + (fields >>> 25), (fields >> 21 & 0xF) - 1,
                fields >> 16 & 0x1F, fields >> 11 & 0x1F, fields >> 5 & 0x3F, fields << 1 & 0x3E);
        long millis = time.getTimeInMillis();
        // Of the two moments that a repeated local time can mean, a calendar takes the later and an archive the earlier.
        TimeZone zone = time.getTimeZone();
        int saving = zone.getDSTSavings();
        boolean isRepeated = zone.getOffset(millis - saving) - zone.getOffset(millis) == saving;
        return (isRepeated ? millis - saving : millis) + (dosTime >> 32);
    }
}
