package java.time.chrono;

import java.time.DateTimeException;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.HashSet;
import java.util.Objects;
import java.util.ServiceLoader;
import java.util.Set;

/** Finds calendars, and keeps the results of arithmetic within theirs. */
final class Chronologies {
    /** The IDs and types of the JDK's other calendars. */
    private static final String LACKING =
            " Japanese japanese Minguo roc ThaiBuddhist buddhist Hijrah Hijrah-umalqura islamic islamic-umalqura ";

    private Chronologies() {}

    static Set<Chronology> all() {
        Set<Chronology> all = new HashSet<>();
        all.add(IsoChronology.INSTANCE);
        ServiceLoader.load(Chronology.class).forEach(all::add);
        return all;
    }

    static Chronology find(String name, String ifUnknown) {
        if (name.equals("ISO") || name.equals("iso8601")) {
            return IsoChronology.INSTANCE;
        }
        for (Chronology provided : ServiceLoader.load(Chronology.class)) {
            if (name.equals(provided.getId()) || name.equals(provided.getCalendarType())) {
                return provided;
            }
        }
        if (LACKING.contains(" " + name + " ")) {
            throw new UnsupportedOperationException("kvm lacks the calendar " + name);
        }
        throw new DateTimeException(ifUnknown + name);
    }

    static Chronology statedBy(TemporalAccessor temporal, String wanted) {
        Chronology chronology = Objects.requireNonNull(temporal, "temporal").query(TemporalQueries.chronology());
        if (chronology == null) {
            throw new DateTimeException("Unable to obtain " + wanted + " from TemporalAccessor: "
                    + temporal.getClass());
        }
        return chronology;
    }

    static void checkSame(Chronology expected, Chronology actual) {
        if (!expected.equals(actual)) {
            throw new ClassCastException("Chronology mismatch, expected: " + expected.getId() + ", actual: "
                    + actual.getId());
        }
    }

    @SuppressWarnings("unchecked")
    static <D extends ChronoLocalDate> D date(Chronology expected, Temporal result) {
        checkSame(expected, ((ChronoLocalDate) result).getChronology());
        return (D) result;
    }

    @SuppressWarnings("unchecked")
    static <D extends ChronoLocalDate> ChronoLocalDateTime<D> like(ChronoLocalDateTime<D> model, Temporal result) {
        checkSame(model.getChronology(), ((ChronoLocalDateTime<D>) result).getChronology());
        return (ChronoLocalDateTime<D>) result;
    }

    @SuppressWarnings("unchecked")
    static <D extends ChronoLocalDate> ChronoZonedDateTime<D> like(ChronoZonedDateTime<D> model, Temporal result) {
        checkSame(model.getChronology(), ((ChronoZonedDateTime<D>) result).getChronology());
        return (ChronoZonedDateTime<D>) result;
    }

    static int order(ChronoLocalDateTime<?> one, ChronoLocalDateTime<?> other) {
        int order = Long.compare(one.toLocalDate().toEpochDay(), other.toLocalDate().toEpochDay());
        return order != 0 ? order : one.toLocalTime().compareTo(other.toLocalTime());
    }

    static int order(ChronoZonedDateTime<?> one, ChronoZonedDateTime<?> other) {
        int order = Long.compare(one.toEpochSecond(), other.toEpochSecond());
        return order != 0 ? order : Integer.compare(one.toLocalTime().getNano(), other.toLocalTime().getNano());
    }
}
