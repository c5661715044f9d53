package java.time;

import static java.kvm.time.Refusals.cannotObtain;

import java.io.Serializable;
import java.kvm.time.ZoneWords;
import java.time.format.TextStyle;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.time.zone.ZoneRules;
import java.time.zone.ZoneRulesProvider;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TimeZone;

/** The name of a time zone: a fixed offset, or a region whose offset changes. */
public abstract class ZoneId implements Serializable {
    public static final Map<String, String> SHORT_IDS = new ShortIds();

    ZoneId() {}

    public static ZoneId systemDefault() {
        return TimeZone.getDefault().toZoneId();
    }

    public static Set<String> getAvailableZoneIds() {
        return new HashSet<>(ZoneRulesProvider.getAvailableZoneIds());
    }

    public static ZoneId of(String zoneId, Map<String, String> aliasMap) {
        Objects.requireNonNull(zoneId, "zoneId");
        String alias = Objects.requireNonNull(aliasMap, "aliasMap").get(zoneId);
        return of(alias != null ? alias : zoneId);
    }

    public static ZoneId of(String zoneId) {
        if (Objects.requireNonNull(zoneId, "zoneId").length() <= 1 || isSigned(zoneId, 0)) {
            return ZoneOffset.of(zoneId);
        }
        int prefix = zoneId.startsWith("UTC") || zoneId.startsWith("GMT") ? 3 : zoneId.startsWith("UT") ? 2 : 0;
        if (prefix == zoneId.length()) {
            return ofOffset(zoneId, ZoneOffset.UTC);
        } else if (!isSigned(zoneId, prefix)) {
            return ZoneRegion.named(zoneId);
        }
        try {
            return ofOffset(zoneId.substring(0, prefix), ZoneOffset.of(zoneId.substring(prefix)));
        } catch (DateTimeException cause) {
            throw new DateTimeException("Invalid ID for offset-based ZoneId: " + zoneId, cause);
        }
    }

    private static boolean isSigned(String id, int at) {
        return id.charAt(at) == '+' || id.charAt(at) == '-';
    }

    public static ZoneId ofOffset(String prefix, ZoneOffset offset) {
        Objects.requireNonNull(prefix, "prefix");
        Objects.requireNonNull(offset, "offset");
        if (prefix.isEmpty()) {
            return offset;
        } else if (!prefix.equals("GMT") && !prefix.equals("UTC") && !prefix.equals("UT")) {
            throw new IllegalArgumentException("prefix should be GMT, UTC or UT, is: " + prefix);
        }
        return new ZoneRegion(offset.getTotalSeconds() == 0 ? prefix : prefix.concat(offset.getId()),
                offset.getRules());
    }

    public static ZoneId from(TemporalAccessor temporal) {
        ZoneId zone = temporal.query(TemporalQueries.zone());
        if (zone == null) {
            throw cannotObtain("ZoneId", temporal, null);
        }
        return zone;
    }

    static ZoneOffset offsetAt(Instant instant, ZoneId zone) {
        Objects.requireNonNull(instant, "instant");
        return zone instanceof ZoneOffset ? (ZoneOffset) zone
                : Objects.requireNonNull(zone, "zone").getRules().getOffset(instant);
    }

    public abstract String getId();

    public String getDisplayName(TextStyle style, Locale locale) {
        return ZoneWords.of(this, Objects.requireNonNull(style, "textStyle"), Objects.requireNonNull(locale, "locale"),
                null);
    }

    public abstract ZoneRules getRules();

    public ZoneId normalized() {
        return getRules().isFixedOffset() ? getRules().getOffset(Instant.EPOCH) : this;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof ZoneId && getId().equals(((ZoneId) other).getId());
    }

    @Override
    public int hashCode() {
        return getId().hashCode();
    }

    @Override
    public String toString() {
        return getId();
    }
}
