package java.time.zone;

import static java.kvm.time.Lengths.SECONDS_PER_DAY;
import static java.kvm.time.Lengths.SECONDS_PER_HOUR;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.Month;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.zone.ZoneOffsetTransitionRule.TimeDefinition;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TimeZone;
import java.util.TreeMap;

/** The zones of the database in kvm-native. */
final class BuiltInZones extends ZoneRulesProvider {
    private static final int PERIOD_WORDS = 4;
    /** The places of a period's offsets. Its start comes before them, in days and seconds. */
    private static final int STANDARD = 2;
    private static final int WHOLE = 3;
    private static final int LAST_WEEK = 5;

    private final Map<String, ZoneRules> used = new HashMap<>();

    @Override
    protected Set<String> provideZoneIds() {
        Set<String> ids = new HashSet<>(Arrays.asList(TimeZone.getAvailableIDs()));
        ids.removeAll(ZoneId.SHORT_IDS.keySet());
        return ids;
    }

    /** Null for an ID that it lacks. */
    @Override
    protected synchronized ZoneRules provideRules(String id, boolean forCaching) {
        ZoneRules rules = used.get(id);
        if (rules == null && (rules = load(id)) != null) {
            used.put(id, rules);
        }
        return rules;
    }

    @Override
    protected NavigableMap<String, ZoneRules> provideVersions(String id) {
        return new TreeMap<>(Collections.singletonMap(version(), provideRules(id, true)));
    }

    private static ZoneRules load(String id) {
        if (id.equals("UTC") || id.equals("GMT")) {
            return ZoneOffset.UTC.getRules();
        }
        int[] words = ZoneId.SHORT_IDS.containsKey(id) ? null : describe(id);
        if (words == null) {
            return null;
        } else if (words.length == 0) {
            throw new UnsupportedOperationException("The time zone " + id
                    + " needs the feature `time-zones` of kvm-core");
        }
        int end = 1 + PERIOD_WORDS * words[0];
        List<ZoneOffsetTransition> history = changes(words, WHOLE, end);
        List<ZoneOffsetTransitionRule> rules = new ArrayList<>();
        if (end < words.length) {
            ZoneOffset winter = offset(words[end]);
            ZoneOffset summer = offset(words[end + 1]);
            TimeDefinition clock = likeliestClock(words[end + 5] - words[end], words[end + 9] - words[end + 1]);
            rules.add(rule(words, end + 2, clock, winter, winter, summer));
            rules.add(words[end + 6] < words[end + 2] ? 0 : 1, rule(words, end + 6, clock, winter, summer, winter));
            extend(history, rules, startOf(words, end - PERIOD_WORDS));
        }
        return ZoneRules.of(offset(words[1 + STANDARD]), offset(words[1 + WHOLE]),
                changes(words, STANDARD, end), history, rules);
    }

    private static ZoneOffset offset(int seconds) {
        return ZoneOffset.ofTotalSeconds(seconds);
    }

    private static long startOf(int[] words, int period) {
        return (long) words[period] * SECONDS_PER_DAY + words[period + 1];
    }

    /** Where one column of the periods changes. */
    private static List<ZoneOffsetTransition> changes(int[] words, int column, int end) {
        List<ZoneOffsetTransition> changes = new ArrayList<>();
        for (int at = 1 + PERIOD_WORDS; at < end; at += PERIOD_WORDS) {
            int before = words[at + column - PERIOD_WORDS];
            if (words[at + column] != before) {
                changes.add(new ZoneOffsetTransition(startOf(words, at), offset(before), offset(words[at + column])));
            }
        }
        return changes;
    }

    /** The compiled database has only wall times. These are the two changes' times of day in UTC. */
    private static TimeDefinition likeliestClock(int start, int end) {
        return start != end ? TimeDefinition.WALL : start == SECONDS_PER_HOUR ? TimeDefinition.UTC
                : TimeDefinition.STANDARD;
    }

    private static ZoneOffsetTransitionRule rule(int[] words, int at, TimeDefinition clock, ZoneOffset standard,
            ZoneOffset before, ZoneOffset after) {
        Month month = Month.of(words[at]);
        int day = words[at + 1] == LAST_WEEK ? month.maxLength() - 6 : words[at + 1] * 7 - 6;
        int second = words[at + 3] - (clock == TimeDefinition.WALL ? 0 : before.getTotalSeconds())
                + (clock == TimeDefinition.STANDARD ? standard.getTotalSeconds() : 0);
        // A time outside the day stands for a rule such as "the Friday on or after the 23rd".
        boolean isEndOfDay = second == SECONDS_PER_DAY;
        int shift = isEndOfDay ? 0 : Math.floorDiv(second, SECONDS_PER_DAY);
        return ZoneOffsetTransitionRule.of(month, day + shift, DayOfWeek.SUNDAY.plus(words[at + 2] + shift),
                LocalTime.ofSecondOfDay(Math.floorMod(second, SECONDS_PER_DAY)), isEndOfDay, clock, standard, before,
                after);
    }

    /** The rules take over at the start of a year. As on HotSpot, the history has the first whole year of them. */
    private static void extend(List<ZoneOffsetTransition> history, List<ZoneOffsetTransitionRule> rules, long since) {
        int first = LocalDate.ofEpochDay(Math.floorDiv(since, SECONDS_PER_DAY)).getYear();
        for (int year = first; year <= first + 1; year++) {
            for (ZoneOffsetTransitionRule rule : rules) {
                ZoneOffsetTransition next = rule.createTransition(year);
                if (next.toEpochSecond() > since) {
                    history.add(next);
                }
            }
        }
    }

    /**
     * Null for an unknown ID, and empty in a build with no database. First comes the count of periods, and the start,
     * standard offset and whole offset of each. A zone that still changes then has the offsets of winter and summer,
     * and the month, week, day from Sunday and second on the wall at which summer starts and ends.
     */
    private static native int[] describe(String id);

    private static native String version();
}
