package java.kvm.serial;

import static java.kvm.serial.LibraryForms.add;
import static java.kvm.serial.LibraryForms.level;

import java.io.InvalidObjectException;
import java.io.ObjectStreamConstants;
import java.time.Clock;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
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
import java.time.chrono.IsoChronology;
import java.time.temporal.ValueRange;
import java.time.temporal.WeekFields;
import java.time.zone.ZoneOffsetTransition;
import java.time.zone.ZoneOffsetTransitionRule;
import java.time.zone.ZoneRules;

/** The classes of {@code java.time}. Most are never written themselves, and a {@link TemporalProxy} stands in. */
final class TemporalForms {
    private static final String ZONE = "zone:Ljava/time/ZoneId;";
    private static final String BASE_CLOCK = "baseClock:Ljava/time/Clock;";

    private TemporalForms() {}

    static void register() {
        proxy(add(TemporalProxy.VALUE, -7683839454370182990L, TemporalProxy.class));
        proxy(level(TemporalProxy.ZONE, -8885321777449118786L, TemporalProxy.class));
        proxy(level(TemporalProxy.CHRONOLOGY, -6103370247208168577L, TemporalProxy.class));
        value(Duration.class, 3078945930695997490L);
        value(Instant.class, -665713676816604388L);
        value(LocalDate.class, 2942565459149668126L);
        value(LocalDateTime.class, 6207766400415563566L);
        value(LocalTime.class, 6414437269572265201L);
        value(MonthDay.class, -939150713474957432L);
        value(OffsetDateTime.class, 2287754244819255394L);
        value(OffsetTime.class, 7264499704384272492L);
        value(Period.class, -3587258372562876L);
        value(Year.class, -23038383694477807L);
        value(YearMonth.class, 4183400860270640070L);
        value(ZonedDateTime.class, -6260982410461394882L);
        Form zone = add(ZoneId.class, 8352817235686L);
        value(ZoneOffset.class, 2357656521762053153L).extending(zone);
        value(Inside.type("java/time/ZoneRegion"), 8386373296231747096L).extending(zone);
        replaced(ZoneRules.class, 3044319355680032515L, TemporalProxy.ZONE);
        replaced(ZoneOffsetTransition.class, -6946044323557704546L, TemporalProxy.ZONE);
        replaced(ZoneOffsetTransitionRule.class, 6889046316657758795L, TemporalProxy.ZONE);
        replaced(IsoChronology.class, -1440403870442975015L, TemporalProxy.CHRONOLOGY);
        add(ValueRange.class, -7317881728594519368L).fields("maxLargest:J maxSmallest:J minLargest:J minSmallest:J")
                .writes((it, parts) -> parts.put("minSmallest", it.getMinimum()).put("minLargest",
                it.getLargestMinimum()).put("maxSmallest", it.getSmallestMaximum()).put("maxLargest", it.getMaximum()))
                .builds(TemporalForms::buildRange);
        add(WeekFields.class, -1177360819670808121L).fields("minimalDays:I firstDayOfWeek:Ljava/time/DayOfWeek;")
                .writes((it, parts) -> parts.put("minimalDays", it.getMinimalDaysInFirstWeek()).put("firstDayOfWeek",
                it.getFirstDayOfWeek()))
                .builds(parts -> WeekFields.of(parts.get("firstDayOfWeek", DayOfWeek.class),
                parts.getInt("minimalDays")));
        registerClocks();
    }

    private static ValueRange buildRange(Parts parts) {
        return ValueRange.of(parts.getLong("minSmallest"), parts.getLong("minLargest"), parts.getLong("maxSmallest"),
                parts.getLong("maxLargest"));
    }

    private static void proxy(LibraryForm<TemporalProxy> form) {
        form.flags = ObjectStreamConstants.SC_EXTERNALIZABLE;
        form.variants(proxy -> proxy.name).blank(() -> new TemporalProxy(form.name, null)).builds(parts -> parts.self)
                .resolves(proxy -> proxy.value);
    }

    private static <T> LibraryForm<T> value(Class<T> type, long uid) {
        return replaced(type, uid, TemporalProxy.VALUE);
    }

    private static <T> LibraryForm<T> replaced(Class<T> type, long uid, String proxyName) {
        return add(type, uid).replaces(value -> new TemporalProxy(proxyName, value)).builds(TemporalForms::refuse);
    }

    private static Object refuse(Parts parts) throws InvalidObjectException {
        throw new InvalidObjectException("Deserialization via serialization delegate");
    }

    private static void registerClocks() {
        clock("SystemInstantSource", 3232399674412L, "").builds(parts -> InstantSource.system());
        clock("SystemClock", 6740630888130243051L, ZONE).builds(parts -> Clock.system(parts.get("zone", ZoneId.class)));
        clock("FixedClock", 7430389292664866958L, "instant:Ljava/time/Instant; " + ZONE)
                .builds(parts -> Clock.fixed(parts.get("instant", Instant.class), parts.get("zone", ZoneId.class)));
        clock("OffsetClock", 2007484719125426256L, "offset:Ljava/time/Duration; " + BASE_CLOCK)
                .builds(parts -> Clock.offset(parts.member("baseClock", Clock.class),
                parts.get("offset", Duration.class)));
        clock("TickClock", 6504659149906368850L, "tickNanos:J " + BASE_CLOCK)
                .builds(parts -> Clock.tick(parts.member("baseClock", Clock.class),
                Duration.ofNanos(parts.getLong("tickNanos"))));
        clock("SourceClock", 235386528762398L, "baseSource:Ljava/time/InstantSource; " + ZONE)
                .builds(parts -> parts.member("baseSource", InstantSource.class)
                .withZone(parts.get("zone", ZoneId.class)));
    }

    private static LibraryForm<Object> clock(String name, long uid, String fields) {
        LibraryForm<Object> form = add(Inside.type("java/time/Clock$" + name), uid).fields(fields);
        return form.writes((clock, parts) -> {
            for (WireField field : form.fields()) {
                parts.put(field.name, Inside.get(clock, field.name));
            }
        });
    }
}
