// no-rom: serialisation reflects on the library's classes
// no-stress: it writes and reads some hundreds of streams
import static streams.Streams.check;
import static streams.Streams.copy;
import static streams.Streams.digest;
import static streams.Streams.edit;
import static streams.Streams.open;
import static streams.Streams.write;

import java.io.ObjectStreamClass;
import java.math.RoundingMode;
import java.text.ChoiceFormat;
import java.text.DateFormat;
import java.text.DateFormatSymbols;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.text.FieldPosition;
import java.text.Format;
import java.text.MessageFormat;
import java.text.NumberFormat;
import java.text.ParsePosition;
import java.text.SimpleDateFormat;
import java.util.Arrays;
import java.util.Date;
import java.util.Locale;
import java.util.TimeZone;
import probe.Probe;
import probe.Trials;

/** The formats of java.text in streams. */
public class TextFormats {
    static class Shout extends Format {
        final String ending = "!";

        @Override
        public StringBuffer format(Object value, StringBuffer out, FieldPosition field) {
            return out.append(value).append(ending);
        }

        @Override
        public Object parseObject(String text, ParsePosition position) {
            return text;
        }
    }

    static class Places extends NumberFormat {
        @Override
        public StringBuffer format(double number, StringBuffer out, FieldPosition field) {
            return out.append(number).append('/').append(getMaximumFractionDigits());
        }

        @Override
        public StringBuffer format(long number, StringBuffer out, FieldPosition field) {
            return format((double) number, out, field);
        }

        @Override
        public Number parse(String text, ParsePosition position) {
            return 0;
        }
    }

    static class Millis extends DateFormat {
        @Override
        public StringBuffer format(Date date, StringBuffer out, FieldPosition field) {
            return out.append(date.getTime()).append(calendar).append(numberFormat);
        }

        @Override
        public Date parse(String text, ParsePosition position) {
            return null;
        }
    }

    static class Metres extends DecimalFormat {
        int uses = 3;

        Metres() {
            super("0.0 m");
        }
    }

    public static void main(String[] args) throws Exception {
        for (Class<?> type : new Class<?>[] {Format.class, NumberFormat.class, DecimalFormat.class, ChoiceFormat.class,
            DecimalFormatSymbols.class, DateFormat.class, SimpleDateFormat.class, DateFormatSymbols.class,
            MessageFormat.class}) {
            ObjectStreamClass descriptor = ObjectStreamClass.lookup(type);
            System.out.println(descriptor + " " + Arrays.toString(descriptor.getFields()));
        }
        check("no currency yet", new DecimalFormat("#,##0.0%"), copy -> copy.format(12.5));
        numbers();
        messages();
        dates();
    }

    /** Once it has been asked for a locale's currency, HotSpot gives it to all new symbols. Comparing asks for it. */
    static <T extends Format> T withCurrency(T format) throws Exception {
        return format.equals(copy(format)) ? format : null;
    }

    static void numbers() throws Exception {
        Trials.run("patterns", 150, () -> {
            String[] signs = {"a", "-", "''", "'#'", "%", "\u00A4", "\u00A4\u00A4", " C"};
            String positive = Trials.joined(2, signs) + Trials.oneOf("#,##0.00", "0", "#.#", "00.0E00", "#,###")
                    + Trials.joined(2, signs);
            String negative = Trials.oneOf("", "", ";(#)", ";" + positive, ";" + Trials.joined(2, signs) + "#");
            DecimalFormat format = withCurrency(new DecimalFormat(positive + negative,
                    new DecimalFormatSymbols(Trials.oneOf(Locale.US, Locale.GERMANY, Locale.UK))));
            DecimalFormat copy = copy(format);
            return new Object[] {digest(write(format)), digest(write(copy)), copy.toPattern(), copy.format(-1234.565),
                copy.equals(format)};
        });
        DecimalFormat changed = new DecimalFormat("0.###");
        changed.setPositivePrefix("it's ");
        changed.setNegativeSuffix(" less");
        changed.setRoundingMode(RoundingMode.CEILING);
        changed.setMaximumFractionDigits(500);
        changed.setMinimumIntegerDigits(2);
        changed.setParseBigDecimal(true);
        changed.setMultiplier(7);
        for (NumberFormat format : new NumberFormat[] {changed, NumberFormat.getInstance(), new Places(), new Metres(),
            NumberFormat.getCurrencyInstance(Locale.JAPAN), NumberFormat.getPercentInstance(Locale.FRANCE),
            NumberFormat.getIntegerInstance(), new ChoiceFormat("0#none|1#one|1<many"), new ChoiceFormat("")}) {
            check(format.getClass().getName(), withCurrency(format), copy -> copy.equals(format) + " "
                    + Probe.outcome(() -> copy.format(1234.5678), false));
        }
        DecimalFormatSymbols symbols = new DecimalFormatSymbols(Locale.forLanguageTag("sv-SE"));
        check("symbols", symbols, DecimalFormatSymbols::getMinusSign);
        symbols.setCurrencySymbol("daler");
        symbols.setNaN("none");
        check("changed symbols", symbols, copy -> copy.equals(symbols) + copy.getInternationalCurrencySymbol());
        byte[] limits = edit(write(new ChoiceFormat("0#a")), "\1\3(\0\0\0\3\0\0\0(", "\1\3(\0\0\0\3\0\0\0\0");
        Probe.show("impossible limits", () -> open(limits).readObject());
    }

    static void messages() throws Exception {
        Object[] arguments = {3, "x", 0.25};
        for (String pattern : new String[] {"", "plain '{'", "{1} of {0,number,integer}, {2,number,percent}.",
            "{0,choice,0#none|1<{0} {1}s}", "{0}{1}-".repeat(6)}) {
            check(pattern, withCurrency(new MessageFormat(pattern)),
                    copy -> copy.toPattern() + " " + copy.format(arguments));
        }
        MessageFormat own = new MessageFormat("{1}", null);
        own.setFormat(0, new Shout());
        check("own format", own, copy -> copy.format(arguments));
        byte[] offsets = edit(write(new MessageFormat("abcdefg{0}")), "\0\0\0\n\0\0\0\7", "\0\0\0\n\0\0\0\11");
        Probe.show("impossible offset", () -> open(offsets).readObject());
    }

    /** HotSpot adds the names of all zones unless they were set, so only then are the bytes the same. */
    static void dates() throws Exception {
        DateFormatSymbols symbols = new DateFormatSymbols(Locale.US);
        Probe.show("usual symbols", () -> copy(symbols).equals(symbols));
        symbols.setZoneStrings(new String[][] {{"UTC", "Universal", "U", "Summer", "S"}});
        symbols.setAmPmStrings(new String[] {"early", "late"});
        check("symbols", symbols, copy -> Arrays.deepToString(copy.getZoneStrings()) + copy.equals(symbols));
        SimpleDateFormat format = new SimpleDateFormat("G yy-MMM-d EEEE h a z", Locale.UK);
        format.setTimeZone(TimeZone.getTimeZone("GMT+05:30"));
        format.set2DigitYearStart(new Date(-2_000_000_000_000L));
        format.setLenient(false);
        SimpleDateFormat copy = copy(format);
        Probe.show("date format", () -> new Object[] {copy.equals(format), copy.format(new Date(0)), copy.isLenient(),
            copy.parse("AD 07-Jan-1 Tuesday 3 pm GMT").getTime(), copy.get2DigitYearStart().getTime()});
        check("own date format", new Millis(), each -> each.format(new Date(5)));
        byte[] pattern = edit(write(format), "yy-MMM", "qq-MMM");
        Probe.show("impossible pattern", () -> open(pattern).readObject());
    }
}
