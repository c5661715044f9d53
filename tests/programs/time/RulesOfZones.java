// no-stress: it goes through whole histories
import static probe.Probe.show;
import static probe.Trials.below;
import static probe.Trials.oneOf;

import java.time.*;
import java.time.format.*;
import java.time.zone.*;
import java.time.zone.ZoneOffsetTransitionRule.TimeDefinition;
import java.util.*;
import probe.Trials;
import values.Values;

/** The rules and the names of zones whose histories have been settled for years. */
public class RulesOfZones {
    private static final int COUNT = 1000;
    private static final String[] IDS = {"Europe/Berlin", "Europe/Paris", "America/New_York", "America/Chicago",
            "America/Phoenix", "Asia/Tokyo", "Asia/Kolkata", "Australia/Sydney", "Antarctica/Troll", "Etc/GMT+5",
            "UTC"};

    public static void main(String[] args) {
        for (String id : IDS) {
            ZoneRules rules = ZoneId.of(id).getRules();
            show(id, () -> List.of(rules, rules.isFixedOffset(), rules.getTransitions().size(),
                    rules.getTransitions().hashCode(), rules.getTransitionRules()));
        }
        for (String id : List.of("Europe/Paris", "America/Chicago", "Asia/Tokyo", "Australia/Sydney", "UTC", "GMT+3")) {
            show(id, () -> DateTimeFormatter.ofPattern("z|zzzz|v|vvvv").format(Instant.EPOCH.atZone(ZoneId.of(id))));
        }
        Trials.run("instants", COUNT, () -> {
            ZoneRules rules = ZoneId.of(oneOf(IDS)).getRules();
            Instant at = nearChange(rules);
            return Values.traced(() -> Arrays.asList(rules.getOffset(at), rules.nextTransition(at),
                    rules.previousTransition(at), at.getEpochSecond() > 0 ? rules.getDaylightSavings(at) : ""), rules,
                    at);
        });
        Trials.run("wall times", COUNT, () -> {
            ZoneRules rules = ZoneId.of(oneOf(IDS)).getRules();
            Instant near = nearChange(rules);
            LocalDateTime at = LocalDateTime.ofInstant(near, rules.getOffset(near)).plusMinutes(30 * (below(5) - 2));
            return Values.traced(() -> Arrays.asList(rules.getOffset(at), rules.getValidOffsets(at),
                    rules.getTransition(at)), rules, at);
        });
        Trials.run("rules", COUNT / 4, () -> {
            ZoneOffsetTransitionRule rule = ZoneOffsetTransitionRule.of(Month.of(1 + below(12)), below(60) - 29,
                    oneOf(null, DayOfWeek.of(1 + below(7))), LocalTime.of(below(3), 0), below(4) == 0,
                    oneOf(TimeDefinition.values()), ZoneOffset.ofHours(2), ZoneOffset.ofHours(2 + below(2)),
                    ZoneOffset.ofHours(1));
            return Values.traced(() -> rule.createTransition(1990 + below(40)), rule);
        });
        provider();
    }

    private static Instant nearChange(ZoneRules rules) {
        Instant any = Instant.ofEpochSecond((below(500) - 150) * 31_000_000L + below(31_000_000));
        ZoneOffsetTransition next = rules.nextTransition(any);
        return next == null ? any : next.getInstant().plusSeconds(oneOf(0, 0, -1, 1, 3600, -3600)).plusNanos(below(2));
    }

    private static void provider() {
        ZoneRulesProvider provider = new ZoneRulesProvider() {
            @Override
            protected Set<String> provideZoneIds() {
                return Set.of("Moon/Base");
            }

            @Override
            protected ZoneRules provideRules(String id, boolean forCaching) {
                return forCaching ? null : ZoneOffset.ofHours(3).getRules();
            }

            @Override
            protected NavigableMap<String, ZoneRules> provideVersions(String id) {
                return new TreeMap<>(Map.of("1", provideRules(id, false)));
            }

            @Override
            public String toString() {
                return "lunar";
            }
        };
        show("unknown", () -> ZoneId.of("Moon/Base"));
        ZoneRulesProvider.registerProvider(provider);
        show("provided", () -> ZonedDateTime.parse("2020-01-01T00:00Z[Moon/Base]") + " "
                + ZoneRulesProvider.getVersions("Moon/Base"));
        show("listed", () -> List.of("Moon/Base", "CET", "EST", "GMT0").stream()
                .map(ZoneId.getAvailableZoneIds()::contains).toList());
        show("twice", () -> {
            ZoneRulesProvider.registerProvider(provider);
            return "registered";
        });
        show("short", () -> List.of(new TreeMap<>(ZoneId.SHORT_IDS), ZoneId.of("PST", ZoneId.SHORT_IDS)));
        show("not short", () -> ZoneId.of("PST"));
    }
}
