package javax.xml.datatype;

import javax.xml.XMLConstants;
import javax.xml.namespace.QName;

/** The names of XML Schema's types of time, and the constants of their values. */
public final class DatatypeConstants {
    public static final int JANUARY = 1;
    public static final int FEBRUARY = 2;
    public static final int MARCH = 3;
    public static final int APRIL = 4;
    public static final int MAY = 5;
    public static final int JUNE = 6;
    public static final int JULY = 7;
    public static final int AUGUST = 8;
    public static final int SEPTEMBER = 9;
    public static final int OCTOBER = 10;
    public static final int NOVEMBER = 11;
    public static final int DECEMBER = 12;
    public static final int LESSER = -1;
    public static final int EQUAL = 0;
    public static final int GREATER = 1;
    public static final int INDETERMINATE = 2;
    public static final int FIELD_UNDEFINED = -2147483648;
    public static final int MAX_TIMEZONE_OFFSET = -840;
    public static final int MIN_TIMEZONE_OFFSET = 840;

    public static final Field YEARS = new Field("YEARS", 0);
    public static final Field MONTHS = new Field("MONTHS", 1);
    public static final Field DAYS = new Field("DAYS", 2);
    public static final Field HOURS = new Field("HOURS", 3);
    public static final Field MINUTES = new Field("MINUTES", 4);
    public static final Field SECONDS = new Field("SECONDS", 5);

    public static final QName DATETIME = type("dateTime");
    public static final QName TIME = type("time");
    public static final QName DATE = type("date");
    public static final QName GYEARMONTH = type("gYearMonth");
    public static final QName GMONTHDAY = type("gMonthDay");
    public static final QName GYEAR = type("gYear");
    public static final QName GMONTH = type("gMonth");
    public static final QName GDAY = type("gDay");
    public static final QName DURATION = type("duration");
    public static final QName DURATION_DAYTIME = new QName(XMLConstants.W3C_XPATH_DATATYPE_NS_URI, "dayTimeDuration");
    public static final QName DURATION_YEARMONTH =
            new QName(XMLConstants.W3C_XPATH_DATATYPE_NS_URI, "yearMonthDuration");

    private DatatypeConstants() {}

    private static QName type(String name) {
        return new QName(XMLConstants.W3C_XML_SCHEMA_NS_URI, name);
    }

    /** A field of a duration. */
    public static final class Field {
        private final String name;
        private final int id;

        private Field(String name, int id) {
            this.name = name;
            this.id = id;
        }

        public int getId() {
            return id;
        }

        @Override
        public String toString() {
            return name;
        }
    }
}
