package java.time;

import static java.kvm.time.Lengths.NANOS_PER_MILLI;
import static java.kvm.time.Lengths.NANOS_PER_MINUTE;
import static java.kvm.time.Lengths.NANOS_PER_SECOND;

import java.io.Serializable;
import java.util.Objects;

/** Tells the present instant, in a zone. Streams hold the names of its nested classes and of their fields. */
public abstract class Clock implements InstantSource {
    protected Clock() {}

    public static Clock systemUTC() {
        return SystemClock.IN_UTC;
    }

    public static Clock systemDefaultZone() {
        return new SystemClock(ZoneId.systemDefault());
    }

    public static Clock system(ZoneId zone) {
        return Objects.requireNonNull(zone, "zone") == ZoneOffset.UTC ? systemUTC() : new SystemClock(zone);
    }

    public static Clock tickMillis(ZoneId zone) {
        return new TickClock(system(zone), NANOS_PER_MILLI);
    }

    public static Clock tickSeconds(ZoneId zone) {
        return new TickClock(system(zone), NANOS_PER_SECOND);
    }

    public static Clock tickMinutes(ZoneId zone) {
        return new TickClock(system(zone), NANOS_PER_MINUTE);
    }

    public static Clock tick(Clock baseClock, Duration tickDuration) {
        Objects.requireNonNull(baseClock, "baseClock");
        if (Objects.requireNonNull(tickDuration, "tickDuration").isNegative()) {
            throw new IllegalArgumentException("Tick duration must not be negative");
        }
        long nanos = tickDuration.toNanos();
        if (nanos % NANOS_PER_MILLI != 0 && NANOS_PER_SECOND % nanos != 0) {
            throw new IllegalArgumentException("Invalid tick duration");
        }
        return nanos <= 1 ? baseClock : new TickClock(baseClock, nanos);
    }

    public static Clock fixed(Instant fixedInstant, ZoneId zone) {
        return new FixedClock(Objects.requireNonNull(fixedInstant, "fixedInstant"),
                Objects.requireNonNull(zone, "zone"));
    }

    public static Clock offset(Clock baseClock, Duration offsetDuration) {
        Objects.requireNonNull(baseClock, "baseClock");
        return Objects.requireNonNull(offsetDuration, "offsetDuration").isZero() ? baseClock
                : new OffsetClock(baseClock, offsetDuration);
    }

    public abstract ZoneId getZone();

    @Override
    public abstract Clock withZone(ZoneId zone);

    @Override
    public long millis() {
        return instant().toEpochMilli();
    }

    @Override
    public abstract Instant instant();

    static final class SystemInstantSource implements InstantSource, Serializable {
        static final InstantSource INSTANCE = new SystemInstantSource();

        @Override
        public Instant instant() {
            return Instant.now();
        }

        @Override
        public Clock withZone(ZoneId zone) {
            return system(zone);
        }

        @Override
        public String toString() {
            return "SystemInstantSource";
        }
    }

    private static final class SystemClock extends Clock implements Serializable {
        static final Clock IN_UTC = new SystemClock(ZoneOffset.UTC);

        private final ZoneId zone;

        SystemClock(ZoneId zone) {
            this.zone = zone;
        }

        @Override
        public ZoneId getZone() {
            return zone;
        }

        @Override
        public Clock withZone(ZoneId other) {
            return other.equals(zone) ? this : new SystemClock(other);
        }

        @Override
        public long millis() {
            return System.currentTimeMillis();
        }

        @Override
        public Instant instant() {
            return Instant.now();
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof SystemClock && zone.equals(((SystemClock) other).zone);
        }

        @Override
        public int hashCode() {
            return zone.hashCode() + 1;
        }

        @Override
        public String toString() {
            return "SystemClock[" + zone + "]";
        }
    }

    private static final class FixedClock extends Clock implements Serializable {
        private final Instant instant;
        private final ZoneId zone;

        FixedClock(Instant instant, ZoneId zone) {
            this.instant = instant;
            this.zone = zone;
        }

        @Override
        public ZoneId getZone() {
            return zone;
        }

        @Override
        public Clock withZone(ZoneId other) {
            return other.equals(zone) ? this : new FixedClock(instant, other);
        }

        @Override
        public Instant instant() {
            return instant;
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof FixedClock && instant.equals(((FixedClock) other).instant)
                    && zone.equals(((FixedClock) other).zone);
        }

        @Override
        public int hashCode() {
            return instant.hashCode() ^ zone.hashCode();
        }

        @Override
        public String toString() {
            return "FixedClock[" + instant + "," + zone + "]";
        }
    }

    private static final class OffsetClock extends Clock implements Serializable {
        private final Clock baseClock;
        private final Duration offset;

        OffsetClock(Clock baseClock, Duration offset) {
            this.baseClock = baseClock;
            this.offset = offset;
        }

        @Override
        public ZoneId getZone() {
            return baseClock.getZone();
        }

        @Override
        public Clock withZone(ZoneId other) {
            return other.equals(getZone()) ? this : new OffsetClock(baseClock.withZone(other), offset);
        }

        @Override
        public long millis() {
            return Math.addExact(baseClock.millis(), offset.toMillis());
        }

        @Override
        public Instant instant() {
            return baseClock.instant().plus(offset);
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof OffsetClock && baseClock.equals(((OffsetClock) other).baseClock)
                    && offset.equals(((OffsetClock) other).offset);
        }

        @Override
        public int hashCode() {
            return baseClock.hashCode() ^ offset.hashCode();
        }

        @Override
        public String toString() {
            return "OffsetClock[" + baseClock + "," + offset + "]";
        }
    }

    private static final class TickClock extends Clock implements Serializable {
        private final Clock baseClock;
        private final long tickNanos;

        TickClock(Clock baseClock, long tickNanos) {
            this.baseClock = baseClock;
            this.tickNanos = tickNanos;
        }

        @Override
        public ZoneId getZone() {
            return baseClock.getZone();
        }

        @Override
        public Clock withZone(ZoneId other) {
            return other.equals(getZone()) ? this : new TickClock(baseClock.withZone(other), tickNanos);
        }

        @Override
        public long millis() {
            long millis = baseClock.millis();
            return tickNanos < NANOS_PER_MILLI ? millis : millis - Math.floorMod(millis, tickNanos / NANOS_PER_MILLI);
        }

        @Override
        public Instant instant() {
            if (tickNanos % NANOS_PER_MILLI == 0) {
                return Instant.ofEpochMilli(millis());
            }
            Instant exact = baseClock.instant();
            return exact.minusNanos(exact.getNano() % tickNanos);
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof TickClock && baseClock.equals(((TickClock) other).baseClock)
                    && tickNanos == ((TickClock) other).tickNanos;
        }

        @Override
        public int hashCode() {
            return baseClock.hashCode() ^ Long.hashCode(tickNanos);
        }

        @Override
        public String toString() {
            return "TickClock[" + baseClock + "," + Duration.ofNanos(tickNanos) + "]";
        }
    }

    static final class SourceClock extends Clock implements Serializable {
        private final InstantSource baseSource;
        private final ZoneId zone;

        SourceClock(InstantSource baseSource, ZoneId zone) {
            this.baseSource = baseSource;
            this.zone = zone;
        }

        @Override
        public ZoneId getZone() {
            return zone;
        }

        @Override
        public Clock withZone(ZoneId other) {
            return other.equals(zone) ? this : new SourceClock(baseSource, other);
        }

        @Override
        public long millis() {
            return baseSource.millis();
        }

        @Override
        public Instant instant() {
            return baseSource.instant();
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof SourceClock && zone.equals(((SourceClock) other).zone)
                    && baseSource.equals(((SourceClock) other).baseSource);
        }

        @Override
        public int hashCode() {
            return baseSource.hashCode() ^ zone.hashCode();
        }

        @Override
        public String toString() {
            return "SourceClock[" + baseSource + "," + zone + "]";
        }
    }
}
