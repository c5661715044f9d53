package javax.xml.namespace;

import java.io.Serializable;

/** A name in a namespace. Its prefix does not count in comparisons. */
public class QName implements Serializable {
    private final String namespaceURI;
    private final String localPart;
    private final String prefix;

    public QName(String localPart) {
        this("", localPart, "");
    }

    public QName(String uri, String localPart) {
        this(uri, localPart, "");
    }

    public QName(String uri, String localPart, String prefix) {
        if (localPart == null || prefix == null) {
            String part = localPart == null ? "local part" : "prefix";
            throw new IllegalArgumentException(part + " cannot be \"null\" when creating a QName");
        }
        namespaceURI = uri == null ? "" : uri;
        this.localPart = localPart;
        this.prefix = prefix;
    }

    public static QName valueOf(String text) {
        if (text == null) {
            throw new IllegalArgumentException("cannot create QName from \"null\" or \"\" String");
        }
        if (!text.startsWith("{")) {
            return new QName(text);
        }
        int end = text.indexOf('}');
        if (end < 0) {
            throw new IllegalArgumentException("cannot create QName from \"" + text + "\", missing closing \"}\"");
        }
        if (end == 1) {
            throw new IllegalArgumentException("A name in no namespace is written without braces: " + text);
        }
        return new QName(text.substring(1, end), text.substring(end + 1));
    }

    public String getNamespaceURI() {
        return namespaceURI;
    }

    public String getLocalPart() {
        return localPart;
    }

    public String getPrefix() {
        return prefix;
    }

    @Override
    public final boolean equals(Object other) {
        return other instanceof QName && localPart.equals(((QName) other).localPart)
                && namespaceURI.equals(((QName) other).namespaceURI);
    }

    @Override
    public final int hashCode() {
        return namespaceURI.hashCode() ^ localPart.hashCode();
    }

    @Override
    public String toString() {
        return namespaceURI.isEmpty() ? localPart : '{' + namespaceURI + '}' + localPart;
    }
}
