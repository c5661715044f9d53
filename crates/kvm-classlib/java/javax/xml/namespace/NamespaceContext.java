package javax.xml.namespace;

import java.util.Iterator;

/** Which prefix stands for which namespace. */
public interface NamespaceContext {
    String getNamespaceURI(String prefix);

    String getPrefix(String uri);

    Iterator<String> getPrefixes(String uri);
}
