// no-rom: the factories look for providers
// no-stress: it makes many large numbers
import static probe.Trials.below;
import static probe.Trials.oneOf;

import java.math.BigDecimal;
import javax.xml.datatype.DatatypeFactory;
import javax.xml.datatype.Duration;
import javax.xml.datatype.XMLGregorianCalendar;
import javax.xml.namespace.QName;
import probe.Probe;
import probe.Trials;

/** The durations and calendars of XML Schema. */
public class SchemaTimes {
    static String duration() {
        return oneOf("P", "-P") + oneOf("", below(3) + "Y") + oneOf("", below(15) + "M") + below(70) + "D"
                + oneOf("", "T" + below(30) + "H", "T" + below(99) + "M" + below(99) + ".25S");
    }

    static String dateTime() {
        return String.format("%d-%02d-%02dT%02d:%02d:00%s%s", 1999 + below(2), 1 + below(2), 27 + below(2), below(24), below(60),
                oneOf("", ".50"), oneOf("", "Z", "+05:30", "-11:00"));
    }

    public static void main(String[] args) throws Exception {
        DatatypeFactory factory = DatatypeFactory.newInstance();
        for (String text : new String[] {"2024-02-29", "2023-02-29", "-0044-03", "2024Z", "--02-29", "--11", "---31+01:00",
            "12:30:00.125", "2024-12-31T24:00:00", "2024-1-1", "25:00:00", ""}) {
            System.out.println(text + " " + Probe.outcome(() -> {
                XMLGregorianCalendar calendar = factory.newXMLGregorianCalendar(text);
                return calendar + " " + calendar.getXMLSchemaType() + calendar.toGregorianCalendar().getTimeInMillis();
            }, false));
        }
        for (String text : new String[] {"P1Y2M3DT4H5M6.7S", "-PT0S", "P", "P1DT", "P1S", "PT90M"}) {
            System.out.println(text + " " + Probe.outcome(() -> factory.newDuration(text), false));
        }
        Probe.show("made", () -> new Object[] {factory.newDuration(123_456_789_012L), factory.newDurationDayTime(-90_061_001),
            factory.newXMLGregorianCalendarDate(2020, 5, 6, 120), factory.newDuration("P1D").multiply(new BigDecimal("1.5")),
            factory.newDuration("PT1H").subtract(factory.newDuration("PT1M")), QName.valueOf("{u}a").getNamespaceURI()});
        Trials.run("adding", 100, () -> {
            XMLGregorianCalendar calendar = factory.newXMLGregorianCalendar(dateTime());
            Duration duration = factory.newDuration(duration());
            String before = calendar + " " + duration + " ";
            calendar.add(duration);
            return before + calendar + " " + calendar.toGregorianCalendar().getTimeInMillis();
        });
        Trials.run("ordering", 100, () -> factory.newXMLGregorianCalendar(dateTime())
                .compare(factory.newXMLGregorianCalendar(dateTime())) + " "
                + factory.newDuration(duration()).compare(factory.newDuration(duration())));
    }
}
