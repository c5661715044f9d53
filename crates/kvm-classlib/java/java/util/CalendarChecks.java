package java.util;

import java.io.Serializable;

/** What a calendar that is not lenient asks of its fields. It is an interface so that firmware can leave the code out. */
interface CalendarChecks extends Serializable {
    /** Gives a copy of the fields. */
    int[] checkRanges(Calendar calendar);

    /** Fields that name a real time come back from it as they were. */
    void checkUnchanged(Calendar calendar, int[] given);

    void refuseSkippedDay();
}
