// no-rom: serialisation reflects on the library's classes
// no-stress: it writes and reads many streams
import static streams.Streams.check;
import static streams.Streams.copy;

import java.beans.IndexedPropertyChangeEvent;
import java.beans.PropertyChangeEvent;
import java.beans.PropertyChangeListener;
import java.beans.PropertyChangeSupport;
import java.beans.PropertyVetoException;
import java.io.Serializable;
import java.text.DateFormat;
import java.text.NumberFormat;
import java.util.Currency;
import java.util.Locale;
import javax.xml.namespace.QName;
import javax.xml.parsers.FactoryConfigurationError;
import javax.xml.stream.XMLStreamException;
import javax.xml.transform.TransformerException;
import javax.xml.xpath.XPathExpressionException;
import org.w3c.dom.DOMException;
import org.xml.sax.SAXParseException;
import probe.Probe;

/** The values and exceptions of beans and XML, and the constants of java.text, in streams. */
public class ModuleValues {
    static class Ear implements PropertyChangeListener, Serializable {
        public void propertyChange(PropertyChangeEvent event) {
            System.out.println("heard " + event);
        }
    }

    static <T extends Throwable> T bare(T thrown) {
        thrown.setStackTrace(new StackTraceElement[0]);
        return thrown;
    }

    public static void main(String[] args) throws Exception {
        check("name", new QName("u", "a", "p"), name -> name + name.getPrefix());
        check("event", new IndexedPropertyChangeEvent("bean", "a", 1, null, 2));
        PropertyChangeSupport support = new PropertyChangeSupport("bean");
        support.addPropertyChangeListener(new Ear());
        support.addPropertyChangeListener(event -> {});
        support.addPropertyChangeListener("a", new Ear());
        check("support", support, each -> each.getPropertyChangeListeners().length);
        copy(support).firePropertyChange("a", 1, 2);
        Exception cause = bare(new Exception("cause"));
        for (Throwable thrown : new Throwable[] {new SAXParseException("bad", "p", "s", 1, 2, cause), new DOMException((short) 3, "no"),
            new TransformerException(cause), new XMLStreamException("stream", cause), new XPathExpressionException("path"),
            new FactoryConfigurationError(cause), new PropertyVetoException("veto", null)}) {
            Probe.show("thrown", () -> copy(bare(thrown)) + " " + copy(thrown).getCause());
        }
        check("currency", Currency.getInstance("CHF"), currency -> currency == Currency.getInstance("CHF"));
        check("field", DateFormat.Field.YEAR, field -> field == DateFormat.Field.YEAR);
        NumberFormat compact = NumberFormat.getCompactNumberInstance(Locale.US, NumberFormat.Style.LONG);
        Probe.show("compact", () -> copy(compact).format(2_000_000) + copy(compact).equals(compact));
    }
}
