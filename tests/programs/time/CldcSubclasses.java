// kvm-api: a zone for CLDC lacks methods that are abstract in Java SE
import java.util.Calendar;
import java.util.Date;
import java.util.Locale;
import java.util.TimeZone;

/** A zone that has only CLDC's methods still tells a calendar its saving. What kvm lacks is refused by name. */
public class CldcSubclasses {
    static class HalfHourInJuly extends TimeZone {
        @Override
        public int getOffset(int era, int year, int month, int day, int dayOfWeek, int millis) {
            return getRawOffset() + (month == Calendar.JULY ? 1_800_000 : 0);
        }

        @Override
        public int getRawOffset() {
            return 3_600_000;
        }

        @Override
        public boolean useDaylightTime() {
            return true;
        }
    }

    static void refused(Runnable action) {
        try {
            action.run();
        } catch (UnsupportedOperationException e) {
            System.out.println(e.getMessage());
        }
    }

    public static void main(String[] args) {
        Calendar calendar = Calendar.getInstance(new HalfHourInJuly());
        for (long days : new long[] {0, 190}) {
            calendar.setTime(new Date(days * 86_400_000));
            System.out.println(calendar.get(Calendar.HOUR_OF_DAY) + " " + calendar.get(Calendar.MINUTE));
        }
        refused(() -> Calendar.getInstance(Locale.of("ja", "JP", "JP")));
        refused(() -> TimeZone.getTimeZone("Asia/Kabul").getDisplayName(Locale.FRANCE));
    }
}
