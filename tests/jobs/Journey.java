// release: 21
// no-rom: it has no keep-rules
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.Period;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.time.temporal.IsoFields;
import java.time.temporal.TemporalAdjusters;
import java.util.List;
import java.util.Locale;

/** Plans flights between time zones, and works out pay days. */
public class Journey {
    public static void main(String[] args) {
        var format = DateTimeFormatter.ofPattern("EEE d MMM uuuu HH:mm xxx VV", Locale.US);
        var berlin = ZoneId.of("Europe/Berlin");
        var now = LocalDateTime.parse("2022-03-26T21:40").atZone(berlin);
        for (String zone : List.of("Asia/Kathmandu", "Pacific/Auckland", "America/Santiago", "America/New_York")) {
            now = now.plus(Duration.parse("PT11H25M")).withZoneSameInstant(ZoneId.of(zone));
            System.out.println(format.format(now));
        }
        System.out.println("in the gap: " + LocalDateTime.of(2022, 3, 27, 2, 30).atZone(berlin));
        var autumn = LocalDate.of(2022, 10, 30).atStartOfDay(berlin);
        System.out.println(ChronoUnit.HOURS.between(autumn, autumn.plusDays(1))
                + " hours: " + berlin.getRules().nextTransition(autumn.toInstant()));
        System.out.println(
                DateTimeFormatter.RFC_1123_DATE_TIME.format(Instant.ofEpochSecond(1_000_000_000).atZone(berlin)));

        for (var month = YearMonth.of(2020, 11); month.isBefore(YearMonth.of(2021, 3)); month = month.plusMonths(1)) {
            var payDay = month.atDay(1).with(TemporalAdjusters.lastInMonth(DayOfWeek.FRIDAY));
            System.out.println(payDay + " in week " + payDay.get(IsoFields.WEEK_OF_WEEK_BASED_YEAR));
        }
        var start = LocalDate.of(1996, 2, 29);
        long workdays = start.datesUntil(now.toLocalDate())
                .filter(day -> day.getDayOfWeek().compareTo(DayOfWeek.SATURDAY) < 0).count();
        System.out.println(Period.between(start, now.toLocalDate()) + " has " + workdays + " workdays");
        try {
            LocalDate.parse("2023-02-29");
        } catch (DateTimeParseException e) {
            System.out.println(e.getMessage());
        }
    }
}
