package java.kvm.serial;

import static java.kvm.serial.TemporalData.QUARTER_HOUR;
import static java.kvm.serial.TemporalData.readOffset;
import static java.kvm.serial.TemporalData.writeOffset;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.io.InvalidObjectException;
import java.io.StreamCorruptedException;
import java.time.DayOfWeek;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Month;
import java.time.ZoneOffset;
import java.time.zone.ZoneOffsetTransition;
import java.time.zone.ZoneOffsetTransitionRule;
import java.time.zone.ZoneOffsetTransitionRule.TimeDefinition;
import java.time.zone.ZoneRules;
import java.util.ArrayList;
import java.util.List;

/** The bytes of the values of {@code java.time.zone}. Usual numbers are packed, and an escape code announces others. */
final class ZoneData {
    private static final int RULES = 1;
    private static final int TRANSITION = 2;
    private static final int RULE = 3;
    /** The instants that fit in three bytes: the quarters of an hour from 1825 to 2300. */
    private static final long FIRST_PACKED = -4_575_744_000L;
    private static final long END_OF_PACKED = 10_413_792_000L;
    private static final int ODD_BYTE = 255;
    private static final int ODD_HOUR = 31;
    private static final int ODD_SAVING = 3;
    private static final int HOUR = 3600;
    private static final int MOST_TRANSITIONS = 1024;

    private ZoneData() {}

    static void write(Object value, DataOutput out) throws IOException {
        if (value instanceof ZoneRules) {
            out.writeByte(RULES);
            writeHistory(Inside.get(value, "standard"), out);
            writeHistory(Inside.get(value, "wall"), out);
            List<ZoneOffsetTransitionRule> rules = ((ZoneRules) value).getTransitionRules();
            out.writeByte(rules.size());
            for (ZoneOffsetTransitionRule rule : rules) {
                writeRule(rule, out);
            }
        } else if (value instanceof ZoneOffsetTransition) {
            ZoneOffsetTransition transition = (ZoneOffsetTransition) value;
            out.writeByte(TRANSITION);
            writeSecond(transition.toEpochSecond(), out);
            writeOffset(transition.getOffsetBefore(), out);
            writeOffset(transition.getOffsetAfter(), out);
        } else {
            out.writeByte(RULE);
            writeRule((ZoneOffsetTransitionRule) value, out);
        }
    }

    private static void writeHistory(Object offsets, DataOutput out) throws IOException {
        long[] changes = Inside.get(offsets, "changes");
        out.writeInt(changes.length);
        for (long second : changes) {
            writeSecond(second, out);
        }
        for (ZoneOffset offset : Inside.<ZoneOffset[]>get(offsets, "values")) {
            writeOffset(offset, out);
        }
    }

    private static void writeSecond(long second, DataOutput out) throws IOException {
        if (second >= FIRST_PACKED && second < END_OF_PACKED && second % QUARTER_HOUR == 0) {
            int quarters = (int) ((second - FIRST_PACKED) / QUARTER_HOUR);
            out.writeByte(quarters >> 16);
            out.writeShort(quarters);
        } else {
            out.writeByte(ODD_BYTE);
            out.writeLong(second);
        }
    }

    private static int savingCode(int saving) {
        return saving == 0 || saving == HOUR / 2 || saving == HOUR ? saving / (HOUR / 2) : ODD_SAVING;
    }

    private static void writeRule(ZoneOffsetTransitionRule rule, DataOutput out) throws IOException {
        int time = rule.isMidnightEndOfDay() ? 24 * HOUR : rule.getLocalTime().toSecondOfDay();
        int standard = rule.getStandardOffset().getTotalSeconds();
        int before = rule.getOffsetBefore().getTotalSeconds();
        int after = rule.getOffsetAfter().getTotalSeconds();
        int[] codes = {time % HOUR == 0 ? time / HOUR : ODD_HOUR, standard % QUARTER_HOUR == 0
                ? standard / QUARTER_HOUR + 128 : ODD_BYTE, savingCode(before - standard),
                savingCode(after - standard)};
        int day = rule.getDayOfWeek() == null ? 0 : rule.getDayOfWeek().getValue();
        out.writeInt(rule.getMonth().getValue() << 28 | rule.getDayOfMonthIndicator() + 32 << 22 | day << 19
                | codes[0] << 14 | rule.getTimeDefinition().ordinal() << 12 | codes[1] << 4 | codes[2] << 2 | codes[3]);
        int[] escapes = {ODD_HOUR, ODD_BYTE, ODD_SAVING, ODD_SAVING};
        int[] whole = {time, standard, before, after};
        for (int i = 0; i < codes.length; i++) {
            if (codes[i] == escapes[i]) {
                out.writeInt(whole[i]);
            }
        }
    }

    static Object read(int tag, DataInput in) throws IOException {
        if (tag == TRANSITION) {
            return transition(readSecond(in), readOffset(in), readOffset(in));
        } else if (tag == RULE) {
            return readRule(in);
        } else if (tag != RULES) {
            throw new StreamCorruptedException("Unknown serialized type");
        }
        List<ZoneOffsetTransition> standard = new ArrayList<>();
        List<ZoneOffsetTransition> wall = new ArrayList<>();
        List<ZoneOffsetTransitionRule> rules = new ArrayList<>();
        ZoneOffset firstStandard = readHistory(standard, in);
        ZoneOffset firstWall = readHistory(wall, in);
        for (int count = in.readByte(); count > 0; count--) {
            rules.add(readRule(in));
        }
        return ZoneRules.of(firstStandard, firstWall, standard, wall, rules);
    }

    private static ZoneOffsetTransition transition(long second, ZoneOffset before, ZoneOffset after) {
        return ZoneOffsetTransition.of(LocalDateTime.ofEpochSecond(second, 0, before), before, after);
    }

    /** Gives the offset before the first change. */
    private static ZoneOffset readHistory(List<ZoneOffsetTransition> history, DataInput in) throws IOException {
        int count = in.readInt();
        if (count < 0 || count > MOST_TRANSITIONS) {
            throw new InvalidObjectException("Too many transitions");
        }
        long[] seconds = new long[count];
        for (int i = 0; i < count; i++) {
            seconds[i] = readSecond(in);
        }
        ZoneOffset first = readOffset(in);
        ZoneOffset before = first;
        for (long second : seconds) {
            ZoneOffset after = readOffset(in);
            if (!after.equals(before)) {
                history.add(transition(second, before, after));
            }
            before = after;
        }
        return first;
    }

    private static long readSecond(DataInput in) throws IOException {
        int high = in.readUnsignedByte();
        return high == ODD_BYTE ? in.readLong() : FIRST_PACKED
                + (long) (high << 16 | in.readUnsignedShort()) * QUARTER_HOUR;
    }

    private static ZoneOffsetTransitionRule readRule(DataInput in) throws IOException {
        int bits = in.readInt();
        int day = bits >> 19 & 7;
        int hour = bits >> 14 & 31;
        int quarters = bits >> 4 & 255;
        LocalTime time = LocalTime.ofSecondOfDay(hour == ODD_HOUR ? in.readInt() : hour % 24 * HOUR);
        int standard = quarters == ODD_BYTE ? in.readInt() : (quarters - 128) * QUARTER_HOUR;
        if ((bits >> 12 & 3) >= TimeDefinition.values().length) {
            throw new InvalidObjectException("Unknown definition of time");
        }
        return ZoneOffsetTransitionRule.of(Month.of(bits >>> 28), (bits >> 22 & 63) - 32,
                day == 0 ? null : DayOfWeek.of(day), time, hour == 24, TimeDefinition.values()[bits >> 12 & 3],
                ZoneOffset.ofTotalSeconds(standard), readWall(bits >> 2 & 3, standard, in),
                readWall(bits & 3, standard, in));
    }

    private static ZoneOffset readWall(int code, int standard, DataInput in) throws IOException {
        return ZoneOffset.ofTotalSeconds(code == ODD_SAVING ? in.readInt() : standard + code * HOUR / 2);
    }
}
