package java.kvm.serial;

import static java.time.temporal.ChronoField.DAY_OF_MONTH;
import static java.time.temporal.ChronoField.MONTH_OF_YEAR;
import static java.time.temporal.ChronoField.NANO_OF_DAY;
import static java.time.temporal.ChronoField.OFFSET_SECONDS;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.io.StreamCorruptedException;
import java.kvm.Members;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.MonthDay;
import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.time.Period;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.zone.ZoneRulesException;

/** The bytes of the values of the package {@code java.time}. */
final class TemporalData {
    private static final int DURATION = 1;
    private static final int INSTANT = 2;
    private static final int DATE = 3;
    private static final int TIME = 4;
    private static final int DATE_TIME = 5;
    private static final int ZONED = 6;
    private static final int REGION = 7;
    private static final int OFFSET = 8;
    private static final int OFFSET_TIME = 9;
    private static final int OFFSET_DATE_TIME = 10;
    private static final int YEAR = 11;
    private static final int YEAR_MONTH = 12;
    private static final int MONTH_DAY = 13;
    private static final int PERIOD = 14;
    static final int QUARTER_HOUR = 900;
    /** In place of an offset's quarters of an hour: its seconds follow. */
    private static final int ODD_OFFSET = 127;

    private TemporalData() {}

    static void write(Object value, DataOutput out) throws IOException {
        if (value instanceof Duration) {
            out.writeByte(DURATION);
            out.writeLong(((Duration) value).getSeconds());
            out.writeInt(((Duration) value).getNano());
        } else if (value instanceof Instant) {
            out.writeByte(INSTANT);
            out.writeLong(((Instant) value).getEpochSecond());
            out.writeInt(((Instant) value).getNano());
        } else if (value instanceof Period) {
            out.writeByte(PERIOD);
            out.writeInt(((Period) value).getYears());
            out.writeInt(((Period) value).getMonths());
            out.writeInt(((Period) value).getDays());
        } else if (value instanceof TemporalAccessor) {
            writeFields((TemporalAccessor) value, out);
        } else {
            out.writeByte(REGION);
            out.writeUTF(((ZoneId) value).getId());
        }
    }

    private static int tagOf(TemporalAccessor value) {
        return value instanceof LocalDate ? DATE : value instanceof LocalTime ? TIME
                : value instanceof LocalDateTime ? DATE_TIME : value instanceof ZonedDateTime ? ZONED
                : value instanceof ZoneOffset ? OFFSET : value instanceof OffsetTime ? OFFSET_TIME
                : value instanceof OffsetDateTime ? OFFSET_DATE_TIME : value instanceof Year ? YEAR
                : value instanceof YearMonth ? YEAR_MONTH : MONTH_DAY;
    }

    /** Each class writes those that it has, in one order. */
    private static void writeFields(TemporalAccessor value, DataOutput out) throws IOException {
        out.writeByte(tagOf(value));
        if (value.isSupported(ChronoField.YEAR)) {
            out.writeInt(value.get(ChronoField.YEAR));
        }
        if (value.isSupported(MONTH_OF_YEAR)) {
            out.writeByte(value.get(MONTH_OF_YEAR));
        }
        if (value.isSupported(DAY_OF_MONTH)) {
            out.writeByte(value.get(DAY_OF_MONTH));
        }
        if (value.isSupported(NANO_OF_DAY)) {
            writeTime(LocalTime.from(value), out);
        }
        if (value.isSupported(OFFSET_SECONDS)) {
            writeOffset(ZoneOffset.from(value), out);
        }
        if (value instanceof ZonedDateTime) {
            write(((ZonedDateTime) value).getZone(), out);
        }
    }

    /** Zeros at the end are left out, and the field before them is complemented. */
    private static void writeTime(LocalTime time, DataOutput out) throws IOException {
        int[] fields = {time.getHour(), time.getMinute(), time.getSecond()};
        int last = time.getNano() != 0 ? 3 : fields[2] != 0 ? 2 : fields[1] != 0 ? 1 : 0;
        for (int i = 0; i <= last && i < fields.length; i++) {
            out.writeByte(i == last ? ~fields[i] : fields[i]);
        }
        if (time.getNano() != 0) {
            out.writeInt(time.getNano());
        }
    }

    static void writeOffset(ZoneOffset offset, DataOutput out) throws IOException {
        int seconds = offset.getTotalSeconds();
        out.writeByte(seconds % QUARTER_HOUR == 0 ? seconds / QUARTER_HOUR : ODD_OFFSET);
        if (seconds % QUARTER_HOUR != 0) {
            out.writeInt(seconds);
        }
    }

    static Object read(int tag, DataInput in) throws IOException {
        switch (tag) {
            case DURATION: return Duration.ofSeconds(in.readLong(), in.readInt());
            case INSTANT: return Instant.ofEpochSecond(in.readLong(), in.readInt());
            case DATE: return readDate(in);
            case TIME: return readTime(in);
            case DATE_TIME: return readDate(in).atTime(readTime(in));
                // The stream's offset is kept, whatever this VM's rules say.
            case ZONED: return Inside.set(ZonedDateTime.of(readDate(in), readTime(in), readOffset(in)), "zone",
                    readZone(in.readByte(), in));
            case OFFSET_TIME: return OffsetTime.of(readTime(in), readOffset(in));
            case OFFSET_DATE_TIME: return OffsetDateTime.of(readDate(in), readTime(in), readOffset(in));
            case YEAR: return Year.of(in.readInt());
            case YEAR_MONTH: return YearMonth.of(in.readInt(), in.readByte());
            case MONTH_DAY: return MonthDay.of(in.readByte(), in.readByte());
            case PERIOD: return Period.of(in.readInt(), in.readInt(), in.readInt());
            default: return readZone(tag, in);
        }
    }

    private static LocalDate readDate(DataInput in) throws IOException {
        return LocalDate.of(in.readInt(), in.readByte(), in.readByte());
    }

    private static LocalTime readTime(DataInput in) throws IOException {
        int[] fields = new int[3];
        for (int i = 0; i < fields.length; i++) {
            fields[i] = in.readByte();
            if (fields[i] < 0) {
                fields[i] = ~fields[i];
                return LocalTime.of(fields[0], fields[1], fields[2]);
            }
        }
        return LocalTime.of(fields[0], fields[1], fields[2], in.readInt());
    }

    static ZoneOffset readOffset(DataInput in) throws IOException {
        int quarters = in.readByte();
        return ZoneOffset.ofTotalSeconds(quarters == ODD_OFFSET ? in.readInt() : quarters * QUARTER_HOUR);
    }

    private static ZoneId readZone(int tag, DataInput in) throws IOException {
        if (tag == OFFSET) {
            return readOffset(in);
        } else if (tag != REGION) {
            throw new StreamCorruptedException("Unknown serialized type");
        }
        String id = in.readUTF();
        try {
            return ZoneId.of(id);
        } catch (ZoneRulesException unknown) {
            // A zone from another database can be read, and fails only when its rules are needed.
            return (ZoneId) Inside.set(Members.allocate(Inside.type("java/time/ZoneRegion")), "id", id);
        }
    }
}
