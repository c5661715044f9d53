package java.time;

import static java.kvm.time.Lengths.SECONDS_PER_HOUR;
import static java.kvm.time.Lengths.SECONDS_PER_MINUTE;
import static java.kvm.time.Refusals.cannotObtain;
import static java.kvm.time.Refusals.unsupported;
import static java.time.temporal.ChronoField.OFFSET_SECONDS;

import java.io.Serializable;
import java.time.temporal.ChronoField;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalQueries;
import java.time.zone.ZoneRules;
import java.util.Objects;

/** A distance from UTC, of up to eighteen hours. */
public final class ZoneOffset extends ZoneId implements TemporalAccessor, TemporalAdjuster, Comparable<ZoneOffset>,
        Serializable {
    private static final int LIMIT = 18 * SECONDS_PER_HOUR;
    private static final int QUARTER_HOUR = 900;
    /** The usual offsets have one instance each. */
    private static final ZoneOffset[] QUARTERS = new ZoneOffset[2 * LIMIT / QUARTER_HOUR + 1];

    public static final ZoneOffset UTC = ofTotalSeconds(0);
    public static final ZoneOffset MIN = ofTotalSeconds(-LIMIT);
    public static final ZoneOffset MAX = ofTotalSeconds(LIMIT);

    private final int totalSeconds;
    /** These two are null until they are needed. */
    private String id;
    private ZoneRules rules;

    private ZoneOffset(int totalSeconds) {
        this.totalSeconds = totalSeconds;
    }

    public static ZoneOffset of(String offsetId) {
        if (Objects.requireNonNull(offsetId, "offsetId").equals("Z")) {
            return UTC;
        }
        String id = offsetId.length() == 2 ? offsetId.charAt(0) + "0" + offsetId.charAt(1) : offsetId;
        int length = id.length();
        boolean hasColons = length == 6 || length == 9;
        if (!hasColons && length != 3 && length != 5 && length != 7) {
            throw invalid("invalid format", id);
        }
        int hours = pair(id, 1, false);
        int minutes = length > 3 ? pair(id, hasColons ? 4 : 3, hasColons) : 0;
        int seconds = length > 6 ? pair(id, length - 2, hasColons) : 0;
        if (id.charAt(0) != '+' && id.charAt(0) != '-') {
            throw invalid("plus/minus not found when expected", id);
        }
        int sign = id.charAt(0) == '-' ? -1 : 1;
        return ofHoursMinutesSeconds(sign * hours, sign * minutes, sign * seconds);
    }

    private static int pair(String id, int at, boolean followsColon) {
        if (followsColon && id.charAt(at - 1) != ':') {
            throw invalid("colon not found when expected", id);
        }
        int value = IsoText.digits(id, at, at + 2);
        if (value < 0) {
            throw invalid("non numeric characters found", id);
        }
        return value;
    }

    private static DateTimeException invalid(String reason, String id) {
        return new DateTimeException("Invalid ID for ZoneOffset, " + reason + ": " + id);
    }

    public static ZoneOffset ofHours(int hours) {
        return ofHoursMinutesSeconds(hours, 0, 0);
    }

    public static ZoneOffset ofHoursMinutes(int hours, int minutes) {
        return ofHoursMinutesSeconds(hours, minutes, 0);
    }

    public static ZoneOffset ofHoursMinutesSeconds(int hours, int minutes, int seconds) {
        checkPart("hours", hours, 18);
        if (hours > 0 && (minutes < 0 || seconds < 0) || hours < 0 && (minutes > 0 || seconds > 0)) {
            String sign = hours > 0 ? "positive" : "negative";
            throw new DateTimeException("Zone offset minutes and seconds must be " + sign + " because hours is "
                    + sign);
        } else if (Integer.signum(minutes) * Integer.signum(seconds) < 0) {
            throw new DateTimeException("Zone offset minutes and seconds must have the same sign");
        }
        checkPart("minutes", minutes, 59);
        checkPart("seconds", seconds, 59);
        return ofTotalSeconds(hours * SECONDS_PER_HOUR + minutes * SECONDS_PER_MINUTE + seconds);
    }

    private static void checkPart(String name, int value, int limit) {
        if (value < -limit || value > limit) {
            throw new DateTimeException("Zone offset " + name + " not in valid range: value " + value
                    + " is not in the range -" + limit + " to " + limit);
        }
    }

    public static ZoneOffset from(TemporalAccessor temporal) {
        ZoneOffset offset = Objects.requireNonNull(temporal, "temporal").query(TemporalQueries.offset());
        if (offset == null) {
            throw cannotObtain("ZoneOffset", temporal, null);
        }
        return offset;
    }

    public static ZoneOffset ofTotalSeconds(int totalSeconds) {
        if (totalSeconds < -LIMIT || totalSeconds > LIMIT) {
            throw new DateTimeException("Zone offset not in valid range: -18:00 to +18:00");
        } else if (totalSeconds % QUARTER_HOUR != 0) {
            return new ZoneOffset(totalSeconds);
        }
        int index = (totalSeconds + LIMIT) / QUARTER_HOUR;
        if (QUARTERS[index] == null) {
            synchronized (QUARTERS) {
                QUARTERS[index] = QUARTERS[index] != null ? QUARTERS[index] : new ZoneOffset(totalSeconds);
            }
        }
        return QUARTERS[index];
    }

    public int getTotalSeconds() {
        return totalSeconds;
    }

    @Override
    public String getId() {
        if (id == null) {
            id = totalSeconds == 0 ? "Z" : IsoText.time(new StringBuilder(totalSeconds < 0 ? "-" : "+"),
                    Math.abs(totalSeconds), 0, false).toString();
        }
        return id;
    }

    @Override
    public ZoneRules getRules() {
        return rules != null ? rules : (rules = ZoneRules.of(this));
    }

    @Override
    public ZoneId normalized() {
        return this;
    }

    @Override
    public boolean isSupported(TemporalField field) {
        return field instanceof ChronoField ? field == OFFSET_SECONDS : field != null && field.isSupportedBy(this);
    }

    @Override
    public long getLong(TemporalField field) {
        if (field instanceof ChronoField && field != OFFSET_SECONDS) {
            throw unsupported(field);
        }
        return field == OFFSET_SECONDS ? totalSeconds : field.getFrom(this);
    }

    @Override
    public Temporal adjustInto(Temporal temporal) {
        return temporal.with(OFFSET_SECONDS, totalSeconds);
    }

    /** An offset further east comes first, as its times do. */
    @Override
    public int compareTo(ZoneOffset other) {
        return other.totalSeconds - totalSeconds;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof ZoneOffset && totalSeconds == ((ZoneOffset) other).totalSeconds;
    }

    @Override
    public int hashCode() {
        return totalSeconds;
    }
}
