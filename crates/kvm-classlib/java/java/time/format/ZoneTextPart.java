package java.time.format;

import static java.time.temporal.ChronoField.EPOCH_DAY;
import static java.time.temporal.ChronoField.INSTANT_SECONDS;
import static java.time.temporal.ChronoField.NANO_OF_DAY;

import java.kvm.time.ZoneWords;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** A zone by its name in the formatter's locale. */
final class ZoneTextPart extends ZoneIdPart {
    static final int NO_NAME = -1;
    static final int STANDARD = 0;
    private static final int SUMMER = 1;
    private static final int GENERIC = 2;
    /** The zones that names stand for. Of those that share a name, the first has it. */
    private static final String TYPICAL = "America/New_York America/Chicago America/Denver America/Los_Angeles"
            + " America/Halifax America/Juneau America/St_Johns America/Havana Pacific/Honolulu Europe/Paris"
            + " Europe/Bucharest Europe/London Europe/Moscow Atlantic/Canary Asia/Kolkata Asia/Shanghai Asia/Tokyo"
            + " Asia/Seoul Asia/Hong_Kong Asia/Jerusalem Asia/Karachi Asia/Manila Asia/Jakarta Asia/Jayapura"
            + " Asia/Makassar Australia/Sydney Australia/Adelaide Australia/Perth Pacific/Auckland Pacific/Guam"
            + " Pacific/Pago_Pago Africa/Maputo Africa/Nairobi Africa/Lagos Africa/Johannesburg Etc/UTC";

    private final TextStyle style;
    private final boolean isGeneric;
    private final List<ZoneId> preferred;
    /** Those of the locale that was last parsed in. */
    private Names last;
    /** The last name that was printed, which is usually the next too. */
    private Printed printed;

    private static final class Printed {
        final ZoneId zone;
        final Locale locale;
        final Boolean isSummer;
        final String text;

        Printed(ZoneId zone, Locale locale, Boolean isSummer, String text) {
            this.zone = zone;
            this.locale = locale;
            this.isSummer = isSummer;
            this.text = text;
        }
    }

    private static final class Names {
        final Locale locale;
        final Map<String, ZoneId> zones = new HashMap<>();
        final Map<String, Integer> kinds = new HashMap<>();

        Names(Locale locale) {
            this.locale = locale;
        }
    }

    ZoneTextPart(TextStyle style, Set<ZoneId> preferred, boolean isGeneric) {
        super(TemporalQueries.zoneId(), "ZoneText(" + Objects.requireNonNull(style, "textStyle") + ')');
        this.style = style;
        this.isGeneric = isGeneric;
        this.preferred = new ArrayList<>(preferred);
    }

    @Override
    String textOf(ZoneId zone, Printing from) {
        Locale locale = from.formatter.getLocale();
        Boolean isSummer = isGeneric ? null : isSummer(zone, from.value);
        Printed name = printed;
        if (name == null || !name.zone.equals(zone) || name.locale != locale || name.isSummer != isSummer) {
            printed = name = new Printed(zone, locale, isSummer, ZoneWords.of(zone, style, locale, isSummer));
        }
        return name.text;
    }

    /** Null if the value does not tell. */
    private static Boolean isSummer(ZoneId zone, TemporalAccessor value) {
        if (value.isSupported(INSTANT_SECONDS)) {
            return zone.getRules().isDaylightSavings(Instant.from(value));
        } else if (!value.isSupported(EPOCH_DAY) || !value.isSupported(NANO_OF_DAY)) {
            return null;
        }
        LocalDateTime local = LocalDateTime.from(value);
        return zone.getRules().getTransition(local) != null ? null
                : zone.getRules().isDaylightSavings(local.atZone(zone).toInstant());
    }

    private Names namesIn(Locale locale) {
        Names names = last;
        if (names == null || names.locale != locale) {
            names = new Names(locale);
            for (ZoneId zone : preferred) {
                add(names, zone);
            }
            for (String id : TYPICAL.split(" ")) {
                add(names, ZoneId.of(id));
            }
            last = names;
        }
        return names;
    }

    private void add(Names names, ZoneId zone) {
        for (int kind = STANDARD; kind <= GENERIC; kind++) {
            try {
                String name = ZoneWords.of(zone, style, names.locale, kind == GENERIC ? null : kind == SUMMER);
                if (names.zones.computeIfAbsent(name, free -> zone) == zone) {
                    names.kinds.put(name, kind);
                }
            } catch (UnsupportedOperationException unnamed) {
                // A name that cannot be printed is not parsed either.
            }
        }
    }

    @Override
    int parseName(Reading into, CharSequence text, int position) {
        Names names = namesIn(into.formatter.getLocale());
        String best = "";
        for (String name : names.zones.keySet()) {
            best = name.length() > best.length() && into.isAt(text, position, name) ? name : best;
        }
        int end = parseId(into, text, position, position + best.length());
        if (!best.isEmpty() && end == position + best.length()) {
            into.zone = names.zones.get(best);
            into.zoneNameKind = names.kinds.get(best);
        }
        return end;
    }
}
