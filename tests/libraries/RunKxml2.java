// library: libkxml2-java kxml2.jar
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import org.kxml2.io.KXmlParser;
import org.kxml2.io.KXmlSerializer;
import org.kxml2.kdom.Document;
import org.xmlpull.v1.XmlPullParser;
import org.xmlpull.v1.XmlPullParserException;

/** kXML 2: serialize to UTF-8, pull-parse, rebuild through kDOM, report a mismatched tag. */
public class RunKxml2 {
    public static void main(String[] args) throws Exception {
        ByteArrayOutputStream sink = new ByteArrayOutputStream();
        KXmlSerializer s = new KXmlSerializer();
        s.setOutput(sink, "UTF-8");
        s.startDocument("UTF-8", null);
        s.setPrefix("s", "urn:shop");
        s.startTag("urn:shop", "items");
        for (int i = 0; i < 300; i++) {
            s.startTag("urn:shop", "item").attribute(null, "price", Integer.toString(next(1000)));
            s.text("caf\u00e9 <" + i + "> & \u4e16\u754c");
            if (i % 50 == 0) s.comment("group " + i);
            if (i % 70 == 0) s.cdsect("a < b");
            s.endTag("urn:shop", "item");
        }
        s.endDocument();
        byte[] xml = sink.toByteArray();
        System.out.println("written " + sum(xml));

        KXmlParser p = parser(xml);
        int tags = 0, total = 0, hash = 0;
        for (int e; (e = p.next()) != XmlPullParser.END_DOCUMENT; ) {
            if (e == XmlPullParser.TEXT) hash = hash * 31 + p.getText().hashCode();
            if (e != XmlPullParser.START_TAG) continue;
            tags++;
            if (p.getName().equals("item")) total += Integer.parseInt(p.getAttributeValue(null, "price"));
        }
        System.out.println("tags " + tags + " total " + total + " text " + hash);

        Document d = new Document();
        d.parse(parser(xml));
        sink = new ByteArrayOutputStream();
        s = new KXmlSerializer();
        s.setOutput(sink, "UTF-8");
        d.write(s);
        s.flush();
        System.out.println("children " + d.getRootElement().getChildCount() + " rewritten " + sum(sink.toByteArray()));

        p = parser("<a>\n<b></a>".getBytes("UTF-8"));
        try {
            while (p.next() != XmlPullParser.END_DOCUMENT) { }
            System.out.println("accepted");
        } catch (XmlPullParserException e) {
            System.out.println("rejected at " + e.getLineNumber() + ":" + e.getColumnNumber());
        }
    }

    static KXmlParser parser(byte[] xml) throws XmlPullParserException {
        KXmlParser p = new KXmlParser();
        p.setFeature(XmlPullParser.FEATURE_PROCESS_NAMESPACES, true);
        p.setInput(new ByteArrayInputStream(xml), null);
        return p;
    }

    static int seed = 12345;

    static int next(int bound) {
        seed = seed * 1103515245 + 12345;
        return (seed >>> 8) % bound;
    }

    static String sum(byte[] b) {
        int h = 0x811c9dc5;
        for (int i = 0; i < b.length; i++) h = (h ^ (b[i] & 255)) * 16777619;
        return b.length + ":" + Integer.toHexString(h);
    }
}
