package java.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Calendar;
import java.util.Date;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TimeZone;

/** Reads one date as a {@link SimpleDateFormat} says. After a failure, {@code at} is where the error is. */
final class DateReader {
    /** The key of the year that a week belongs to, which is no field of a calendar. */
    private static final int WEEK_YEAR = Calendar.FIELD_COUNT;
    /** Where several zones share a name, it means the first of these that has it. */
    private static final String USUAL_ZONES = "UTC America/Los_Angeles America/Denver America/Chicago America/New_York "
            + "Pacific/Honolulu America/Anchorage America/Halifax America/St_Johns Europe/Paris GMT Asia/Jerusalem "
            + "Asia/Tokyo Europe/Bucharest Asia/Shanghai Europe/London";

    private final SimpleDateFormat format;
    private final Calendar calendar;
    private final String text;
    private int at;
    /** In the order in which they were last read, since a calendar prefers the later of two that disagree. */
    private final Map<Integer, Integer> fields = new LinkedHashMap<>();
    /** Whether the year has two digits, and is the one in which the format's century both starts and ends. */
    private boolean isYearAmbiguous;

    DateReader(SimpleDateFormat format, String text, int start) {
        this.format = format;
        calendar = format.calendar;
        this.text = text;
        at = start;
    }

    Date read(ParsePosition position) {
        Date date = readParts(format.parts()) ? resolve() : null;
        if (date == null) {
            position.setErrorIndex(at);
        } else {
            position.setIndex(at);
        }
        return date;
    }

    private boolean readParts(List<DatePattern> parts) {
        for (int i = 0; i < parts.size(); i++) {
            DatePattern part = parts.get(i);
            boolean abutsNumber = i + 1 < parts.size() && parts.get(i + 1).isNumber();
            if (!(part.letter == DatePattern.TEXT ? readText(part.text) : readField(part, abutsNumber))) {
                return false;
            }
        }
        return true;
    }

    private boolean readText(String expected) {
        for (int i = 0; i < expected.length(); i++, at++) {
            if (at >= text.length() || !matches(text.charAt(at), expected.charAt(i))) {
                return false;
            }
        }
        return true;
    }

    private boolean matches(char found, char expected) {
        return found == expected || format.isLenient() && Character.getType(found) == Character.SPACE_SEPARATOR
                && Character.getType(expected) == Character.SPACE_SEPARATOR;
    }

    private void set(int field, int value) {
        fields.remove(field);
        fields.put(field, value);
    }

    private boolean readField(DatePattern part, boolean abutsNumber) {
        int start = at;
        while (at < text.length() && (text.charAt(at) == ' ' || text.charAt(at) == '\t')) {
            at++;
        }
        if (at >= text.length()) {
            at = start;
            return false;
        }
        if (part.isNumber()) {
            return readNumber(part, abutsNumber ? start + part.count : text.length());
        }
        if (part.calendarField() == Calendar.ZONE_OFFSET) {
            return part.letter == 'X' ? readIsoZone(part.count) : readZone();
        }
        // A name follows the field before it at once.
        int next = at;
        at = start;
        if (readName(part, true) || readName(part, false)) {
            return true;
        }
        at = next;
        return false;
    }

    private boolean readName(DatePattern part, boolean isLong) {
        String[] names = format.names(part, isLong);
        int best = -1;
        for (int i = 0; i < names.length; i++) {
            if (comesNext(names[i]) && (best < 0 || names[i].length() > names[best].length())) {
                best = i;
            }
        }
        if (best >= 0) {
            set(part.calendarField(), best);
            at += names[best].length();
        }
        return best >= 0;
    }

    private boolean comesNext(String name) {
        return !name.isEmpty() && text.regionMatches(true, at, name, 0, name.length());
    }

    private boolean readNumber(DatePattern part, int limit) {
        int start = at;
        ParsePosition position = new ParsePosition(at);
        Number number = limit > text.length() ? null : format.numberFormat.parse(text.substring(0, limit), position);
        if (number == null) {
            return false;
        }
        at = position.getIndex();
        int value = number.intValue();
        int field = part.calendarField();
        switch (part.letter) {
            case 'y':
            case 'Y':
                if (part.count <= 2 && at - start == 2 && Character.isDigit(text.charAt(start))
                        && Character.isDigit(text.charAt(start + 1))) {
                    int first = format.centuryStartYear;
                    isYearAmbiguous = value == first % 100;
                    value += first / 100 * 100 + (value < first % 100 ? 100 : 0);
                }
                field = part.letter == 'Y' && calendar.isWeekDateSupported() ? WEEK_YEAR : field;
                break;
            case 'M':
            case 'L':
                value--;
                break;
            case 'k':
            case 'h':
                int hours = calendar.getMaximum(field) + 1;
                if (!format.isLenient() && (value < 1 || value > hours)) {
                    return false;
                }
                value = value == hours ? 0 : value;
                break;
            case 'u':
                value = value >= 1 && value <= 7 ? value % 7 + 1 : value;
                break;
            default:
                break;
        }
        set(field, value);
        return true;
    }

    private boolean setOffset(int minutes) {
        set(Calendar.ZONE_OFFSET, minutes * 60_000);
        set(Calendar.DST_OFFSET, 0);
        return true;
    }

    private boolean isAtSign() {
        return text.startsWith("+", at) || text.startsWith("-", at);
    }

    private boolean readIsoZone(int count) {
        if (text.charAt(at) == 'Z') {
            at++;
            return setOffset(0);
        }
        if (!isAtSign()) {
            at++;
            return false;
        }
        return readOffset(true, count == 3, count > 1);
    }

    private boolean readZone() {
        if (isAtSign()) {
            return readOffset(true, false, true);
        }
        if (!comesNext("GMT")) {
            return readZoneName();
        }
        at += "GMT".length();
        return isAtSign() ? readOffset(false, true, true) : setOffset(0);
    }

    /** The digit that comes next, or -1. It is passed, whatever it is. */
    private int digit() {
        char c = at < text.length() ? text.charAt(at) : 0;
        at++;
        return c >= '0' && c <= '9' ? c - '0' : -1;
    }

    private boolean readOffset(boolean needsTwoDigits, boolean hasColon, boolean hasMinutes) {
        int sign = text.charAt(at++) == '-' ? -1 : 1;
        int minutes = offsetMinutes(needsTwoDigits, hasColon, hasMinutes);
        if (minutes < 0) {
            at--;
            return false;
        }
        return setOffset(sign * minutes);
    }

    /** Negative if the character that was last passed is wrong. */
    private int offsetMinutes(boolean needsTwoDigits, boolean hasColon, boolean hasMinutes) {
        int hours = digit();
        if (hours < 0) {
            return -1;
        }
        int units = digit();
        if (units >= 0) {
            hours = hours * 10 + units;
        } else if (needsTwoDigits || at > text.length()) {
            return -1;
        } else {
            at--;
        }
        if (hours > 23 || hasColon && !text.startsWith(":", at++)) {
            return -1;
        }
        if (!hasMinutes) {
            return hours * 60;
        }
        int tens = digit();
        units = tens < 0 ? -1 : digit();
        return units < 0 || tens > 5 ? -1 : hours * 60 + tens * 10 + units;
    }

    private boolean readZoneName() {
        if (readNameOf(calendar.getTimeZone()) || readNameOf(TimeZone.getDefault())) {
            return true;
        }
        List<String> ids = new ArrayList<>();
        if (format.symbols.zoneStrings != null) {
            for (String[] row : format.symbols.zoneStrings) {
                ids.add(row[0]);
            }
            return readNameOfAny(ids);
        }
        return Character.isLetter(text.charAt(at)) && (readNameOfAny(Arrays.asList(USUAL_ZONES.split(" ")))
                || readNameOfAny(Arrays.asList(TimeZone.getAvailableIDs())));
    }

    private boolean readNameOfAny(List<String> ids) {
        for (String id : ids) {
            if (readNameOf(TimeZone.getTimeZone(id))) {
                return true;
            }
        }
        return false;
    }

    private boolean readNameOf(TimeZone zone) {
        String[] names = new String[4];
        for (int i = 0; i < names.length; i++) {
            try {
                names[i] = format.zoneName(zone, i >= 2, i % 2 == 0);
            } catch (UnsupportedOperationException unknown) {
                names[i] = "";
            }
        }
        for (int i = 0; i < names.length; i++) {
            if (comesNext(names[i])) {
                format.setTimeZone(zone);
                // A name that holds all year says nothing of the saving.
                boolean holdsAllYear = i < 2 && names[i].equalsIgnoreCase(names[i + 2]);
                if (!holdsAllYear && (i < 2 || zone.getDSTSavings() != 0)) {
                    fields.remove(Calendar.ZONE_OFFSET);
                    set(Calendar.DST_OFFSET, i < 2 ? 0 : zone.getDSTSavings());
                }
                at += names[i].length();
                return true;
            }
        }
        return false;
    }

    /** Null if a strict calendar refuses the fields. */
    private Date resolve() {
        try {
            Date date = establish();
            if (isYearAmbiguous && date.before(format.centuryStart)) {
                fields.replaceAll((field, value) -> field == Calendar.YEAR || field == WEEK_YEAR ? value + 100 : value);
                return establish();
            }
            return date;
        } catch (IllegalArgumentException refused) {
            return null;
        }
    }

    private Date establish() {
        calendar.clear();
        boolean isWeekDate = false;
        for (Map.Entry<Integer, Integer> entry : fields.entrySet()) {
            int field = entry.getKey();
            if (field != WEEK_YEAR) {
                calendar.set(field, entry.getValue());
            }
            isWeekDate = field == WEEK_YEAR || isWeekDate && field != Calendar.YEAR;
        }
        if (isWeekDate) {
            int week = fields.getOrDefault(Calendar.WEEK_OF_YEAR, 1);
            int day = fields.getOrDefault(Calendar.DAY_OF_WEEK, calendar.getFirstDayOfWeek());
            if (calendar.isLenient() && (day < Calendar.SUNDAY || day > Calendar.SATURDAY)) {
                // Such a day was written as a number, which counts from Monday.
                week += Math.floorDiv(day - 1, 7);
                day = Math.floorMod(day, 7) + 1;
            }
            calendar.setWeekDate(fields.get(WEEK_YEAR), week, day);
        }
        return calendar.getTime();
    }
}
