package java.util;

/** Checks the fields that the program has set, and no others. */
final class StrictChecks implements CalendarChecks {
    @Override
    public int[] checkRanges(Calendar calendar) {
        for (int field = 0; field < Calendar.FIELD_COUNT; field++) {
            int value = calendar.fields[field];
            if (isGiven(calendar, field) && (value < calendar.getMinimum(field) || value > calendar.getMaximum(field))) {
                throw new IllegalArgumentException(Calendar.nameOf(field));
            }
        }
        return calendar.fields.clone();
    }

    @Override
    public void checkUnchanged(Calendar calendar, int[] given) {
        for (int field = 0; field < Calendar.FIELD_COUNT; field++) {
            int value = calendar.fields[field];
            if (isGiven(calendar, field) && value != given[field]) {
                System.arraycopy(given, 0, calendar.fields, 0, given.length);
                throw new IllegalArgumentException(Calendar.nameOf(field) + ": " + given[field] + " -> " + value);
            }
        }
    }

    @Override
    public void refuseSkippedDay() {
        throw new IllegalArgumentException("the specified date doesn't exist");
    }

    private static boolean isGiven(Calendar calendar, int field) {
        return calendar.stamps[field] > Calendar.COMPUTED;
    }
}
