// no-stress: patterns allocate much
import static probe.Probe.outcome;
import static probe.Probe.show;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Properties;
import java.util.TreeMap;

public class PropertiesAsXml {
    static final String DOCTYPE = "<!DOCTYPE properties SYSTEM \"http://java.sun.com/dtd/properties.dtd\">";

    static Object read(byte[] document) throws Exception {
        Properties properties = new Properties();
        properties.loadFromXML(new ByteArrayInputStream(document));
        return new TreeMap<>(properties);
    }

    public static void main(String[] args) throws Exception {
        Properties properties = new Properties();
        properties.setProperty("a \"<b>\"", "caf\u00e9 & \u20ac \ud83d\ude00\n'");
        for (String encoding : List.of("UTF-8", "ISO-8859-1", "UTF-16")) {
            ByteArrayOutputStream out = new ByteArrayOutputStream();
            properties.storeToXML(out, "1 < 2", encoding);
            show(encoding, () -> out.toString(encoding).replace("\r", ""));
            show("again", () -> read(out.toByteArray()));
        }
        for (String body : List.of("<properties/>",
                "<properties version='1.0'> <!-- c --> <entry key = 'k'/></properties>",
                "<properties><entry key='&#65;'>x<![CDATA[<&]]>&apos;<!-- c -->y</entry></properties>",
                "<properties><entry>x</entry></properties>", "<properties><other/></properties>",
                "<properties><entry key='k'>")) {
            System.out.println(outcome(() -> read((DOCTYPE + body).getBytes(StandardCharsets.UTF_8)), false));
        }
        System.out.println(outcome(() -> read("<properties/>".getBytes(StandardCharsets.UTF_8)), false));
    }
}
