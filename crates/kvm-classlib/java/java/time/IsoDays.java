package java.time;

import static java.kvm.time.Lengths.DAYS_PER_CYCLE;

/** Arithmetic on the proleptic Gregorian calendar, for more years than a date can have. Months count from 1. */
final class IsoDays {
    /** From the first of March in the year 0 to 1970. Years that start in March have the leap day at their end. */
    private static final int TO_EPOCH = 719_468;

    private IsoDays() {}

    static boolean isLeap(long year) {
        return (year & 3) == 0 && (year % 100 != 0 || year % 400 == 0);
    }

    static int inMonth(int month, boolean isLeap) {
        return month == 2 ? isLeap ? 29 : 28 : 30 + (month + (month >> 3) & 1);
    }

    /** The days of a year that come before a month. */
    static int before(int month, boolean isLeap) {
        return (367 * month - 362) / 12 - (month <= 2 ? 0 : isLeap ? 1 : 2);
    }

    static long epochDay(int year, int month, int day) {
        int years = month > 2 ? year : year - 1;
        int centuries = (years >= 0 ? years : years - 99) / 100;
        int inYear = (153 * (month > 2 ? month - 3 : month + 9) + 2) / 5 + day - 1;
        return years * 365L + ((years >> 2) - centuries + (centuries >> 2) + inYear - TO_EPOCH);
    }

    /** The year, the month and the day, packed for the three methods below. */
    static long split(long epochDay) {
        long days = epochDay + TO_EPOCH;
        long cycle = (days >= 0 ? days : days - DAYS_PER_CYCLE + 1) / DAYS_PER_CYCLE;
        int inCycle = (int) (days - cycle * DAYS_PER_CYCLE);
        int years = (inCycle - inCycle / 1460 + inCycle / 36_524 - inCycle / (DAYS_PER_CYCLE - 1)) / 365;
        int inYear = inCycle - (365 * years + (years >> 2) - years / 100);
        int months = (5 * inYear + 2) / 153;
        int day = inYear - (153 * months + 2) / 5 + 1;
        return cycle * 400 + years + (months < 10 ? 0 : 1) << 16 | (months < 10 ? months + 3 : months - 9) << 8 | day;
    }

    static int year(long packed) {
        return (int) (packed >> 16);
    }

    static int month(long packed) {
        return (int) packed >> 8 & 0xFF;
    }

    static int day(long packed) {
        return (int) packed & 0xFF;
    }
}
