// release: 21
import static probe.Probe.show;

import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;

/** Patterns that are asked for by their fields. */
public class DateTemplates {
    public static void main(String[] args) {
        ZonedDateTime time = ZonedDateTime.parse("2021-11-07T01:30:15-05:00[America/New_York]");
        for (String template : "yMMM yMMMMd yMMMMEEEEd Md MMd jm Hms yMdjm EHm yQQQ yMMdd hmz hmv dy".split(" ")) {
            show(template, () -> DateTimeFormatter.ofLocalizedPattern(template).format(time));
        }
    }
}
