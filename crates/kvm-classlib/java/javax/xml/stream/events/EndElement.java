package javax.xml.stream.events;

import java.util.Iterator;
import javax.xml.namespace.QName;

/** An end tag. */
public interface EndElement extends XMLEvent {
    QName getName();

    Iterator<Namespace> getNamespaces();
}
