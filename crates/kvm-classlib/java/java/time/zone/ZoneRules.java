package java.time.zone;

import static java.kvm.time.Lengths.SECONDS_PER_DAY;

import java.io.Serializable;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.Year;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;

/** How a zone's offset changes: a history, and then rules for every later year. */
public final class ZoneRules implements Serializable {
    private static final int MOST_RULES = 16;
    private static final int CACHED_YEARS = 64;

    private final Offsets standard;
    private final Offsets wall;
    private final ZoneOffsetTransitionRule[] yearly;
    /** What the rules gave lately, by the low bits of the year. Null if there are no rules. */
    private final Changes[] cache;

    private static final class Changes {
        final int year;
        final ZoneOffsetTransition[] transitions;

        Changes(int year, ZoneOffsetTransitionRule[] rules) {
            this.year = year;
            transitions = new ZoneOffsetTransition[rules.length];
            for (int i = 0; i < rules.length; i++) {
                transitions[i] = rules[i].createTransition(year);
            }
        }
    }

    private ZoneRules(Offsets standard, Offsets wall, ZoneOffsetTransitionRule[] yearly) {
        this.standard = standard;
        this.wall = wall;
        this.yearly = yearly;
        cache = yearly.length == 0 ? null : new Changes[CACHED_YEARS];
    }

    public static ZoneRules of(ZoneOffset baseStandardOffset, ZoneOffset baseWallOffset,
            List<ZoneOffsetTransition> standardChanges, List<ZoneOffsetTransition> wallChanges,
            List<ZoneOffsetTransitionRule> lastRules) {
        Objects.requireNonNull(baseStandardOffset, "baseStandardOffset");
        Objects.requireNonNull(baseWallOffset, "baseWallOffset");
        ZoneOffsetTransitionRule[] yearly = lastRules.toArray(new ZoneOffsetTransitionRule[0]);
        if (yearly.length > MOST_RULES) {
            throw new IllegalArgumentException("Too many transition rules");
        }
        return new ZoneRules(Offsets.of(baseStandardOffset, standardChanges), Offsets.of(baseWallOffset, wallChanges),
                yearly);
    }

    public static ZoneRules of(ZoneOffset offset) {
        Offsets fixed = new Offsets(new long[0], new ZoneOffset[] {Objects.requireNonNull(offset, "offset")});
        return new ZoneRules(fixed, fixed, new ZoneOffsetTransitionRule[0]);
    }

    public boolean isFixedOffset() {
        return wall.changes.length == 0 && yearly.length == 0 && standard.equals(wall);
    }

    private ZoneOffsetTransition[] changesIn(int year) {
        Changes changes = cache[year & CACHED_YEARS - 1];
        if (changes == null || changes.year != year) {
            cache[year & CACHED_YEARS - 1] = changes = new Changes(year, yearly);
        }
        return changes.transitions;
    }

    /** Whether the rules hold after so many changes of the history. */
    private boolean areRulesInForce(int passed) {
        return yearly.length > 0 && passed == wall.changes.length && passed > 0;
    }

    /** An instant beyond the last date is put in the last year. */
    private int yearAt(long second) {
        long day = Math.floorDiv(second + wall.values[wall.changes.length].getTotalSeconds(), (long) SECONDS_PER_DAY);
        return day > Integer.MAX_VALUE && day > LocalDate.MAX.toEpochDay() ? Year.MAX_VALUE
                : LocalDate.ofEpochDay(day).getYear();
    }

    public ZoneOffset getOffset(Instant instant) {
        if (wall.changes.length == 0) {
            return wall.values[0];
        }
        long second = instant.getEpochSecond();
        int passed = second > wall.changes[wall.changes.length - 1] ? wall.changes.length : wall.passedAt(second);
        if (!areRulesInForce(passed) || second == wall.changes[passed - 1]) {
            return wall.values[passed];
        }
        ZoneOffsetTransition[] changes = changesIn(yearAt(second));
        for (ZoneOffsetTransition change : changes) {
            if (second < change.toEpochSecond()) {
                return change.getOffsetBefore();
            }
        }
        return changes[changes.length - 1].getOffsetAfter();
    }

    /** The one offset that a time on the wall has, or else the transition that skips or repeats it. */
    private Object lookUp(LocalDateTime time) {
        if (wall.changes.length == 0) {
            return wall.values[0];
        }
        long second = time.toEpochSecond(ZoneOffset.UTC);
        int passed = wall.passedAtWall(second);
        if (!areRulesInForce(passed)) {
            ZoneOffsetTransition next = passed < wall.changes.length ? wall.transition(passed) : null;
            return next != null && second >= next.wallStart() ? next : wall.values[passed];
        }
        ZoneOffsetTransition[] changes = changesIn(time.getYear());
        for (ZoneOffsetTransition change : changes) {
            if (second < change.wallEnd()) {
                return second < change.wallStart() ? change.getOffsetBefore() : change;
            }
        }
        return changes[changes.length - 1].getOffsetAfter();
    }

    public ZoneOffset getOffset(LocalDateTime localDateTime) {
        Object found = lookUp(localDateTime);
        return found instanceof ZoneOffset ? (ZoneOffset) found : ((ZoneOffsetTransition) found).getOffsetBefore();
    }

    public List<ZoneOffset> getValidOffsets(LocalDateTime localDateTime) {
        Object found = lookUp(localDateTime);
        if (found instanceof ZoneOffset) {
            return Collections.singletonList((ZoneOffset) found);
        }
        ZoneOffsetTransition change = (ZoneOffsetTransition) found;
        return change.isGap() ? List.of() : List.of(change.getOffsetBefore(), change.getOffsetAfter());
    }

    public ZoneOffsetTransition getTransition(LocalDateTime localDateTime) {
        Object found = lookUp(localDateTime);
        return found instanceof ZoneOffset ? null : (ZoneOffsetTransition) found;
    }

    public ZoneOffset getStandardOffset(Instant instant) {
        return standard.changes.length == 0 ? standard.values[0] : standard.at(instant.getEpochSecond());
    }

    public Duration getDaylightSavings(Instant instant) {
        return Duration.ofSeconds(getOffset(instant).getTotalSeconds() - getStandardOffset(instant).getTotalSeconds());
    }

    public boolean isDaylightSavings(Instant instant) {
        return !getStandardOffset(instant).equals(getOffset(instant));
    }

    public boolean isValidOffset(LocalDateTime localDateTime, ZoneOffset offset) {
        return offset != null && getValidOffsets(localDateTime).contains(offset);
    }

    public ZoneOffsetTransition nextTransition(Instant instant) {
        long second = instant.getEpochSecond();
        int passed = wall.passedAt(second);
        if (!areRulesInForce(passed)) {
            return passed < wall.changes.length ? wall.transition(passed) : null;
        }
        int year = yearAt(second);
        for (ZoneOffsetTransition change : changesIn(year)) {
            if (second < change.toEpochSecond()) {
                return change;
            }
        }
        return year < Year.MAX_VALUE ? changesIn(year + 1)[0] : null;
    }

    public ZoneOffsetTransition previousTransition(Instant instant) {
        long latest = instant.getEpochSecond() - (instant.getNano() == 0 ? 1 : 0);
        int passed = wall.passedAt(latest);
        if (areRulesInForce(passed)) {
            for (int year = yearAt(latest), first = yearAt(wall.changes[passed - 1]); year >= first; year--) {
                ZoneOffsetTransition[] changes = changesIn(year);
                for (int i = changes.length - 1; i >= 0; i--) {
                    if (changes[i].toEpochSecond() <= latest && changes[i].toEpochSecond() > wall.changes[passed - 1]) {
                        return changes[i];
                    }
                }
            }
        }
        return passed == 0 ? null : wall.transition(passed - 1);
    }

    public List<ZoneOffsetTransition> getTransitions() {
        List<ZoneOffsetTransition> all = new ArrayList<>(wall.changes.length);
        for (int i = 0; i < wall.changes.length; i++) {
            all.add(wall.transition(i));
        }
        return Collections.unmodifiableList(all);
    }

    public List<ZoneOffsetTransitionRule> getTransitionRules() {
        return List.of(yearly);
    }

    @Override
    public boolean equals(Object other) {
        if (!(other instanceof ZoneRules)) {
            return false;
        }
        ZoneRules that = (ZoneRules) other;
        return standard.equals(that.standard) && wall.equals(that.wall) && Arrays.equals(yearly, that.yearly);
    }

    @Override
    public int hashCode() {
        return standard.hashCode() * 31 + wall.hashCode() ^ Arrays.hashCode(yearly);
    }

    @Override
    public String toString() {
        return "ZoneRules[currentStandardOffset=" + standard.values[standard.changes.length] + "]";
    }
}
