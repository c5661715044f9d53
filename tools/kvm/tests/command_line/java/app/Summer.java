package app;

import java.util.Date;
import java.util.TimeZone;

/** Prints the default time zone, and what its clocks show at noon UTC on a day in July. */
public class Summer {
    public static void main(String[] args) {
        System.out.println(TimeZone.getDefault().getID() + " " + new Date(1_721_044_800_000L).toString().substring(11));
    }
}
