package java.kvm.xml;

import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.Objects;
import java.util.Set;
import javax.xml.XMLConstants;
import javax.xml.namespace.NamespaceContext;

/** The prefixes that are in force at one place. It never changes, so it can be kept. */
public final class Scope implements NamespaceContext {
    /** Null for the outermost, which binds nothing itself. */
    public final Scope outer;
    public final String prefix;
    public final String uri;
    /** What is asked last, or null. */
    private final NamespaceContext base;

    public Scope(NamespaceContext base) {
        this(null, null, null, base);
    }

    private Scope(Scope outer, String prefix, String uri, NamespaceContext base) {
        this.outer = outer;
        this.prefix = prefix;
        this.uri = uri;
        this.base = base;
    }

    public Scope with(String newPrefix, String newUri) {
        return new Scope(this, newPrefix, newUri, base);
    }

    /** A prefix that is not bound stands for the empty string. */
    public boolean binds(String asked, String to) {
        return to.equals(Objects.toString(getNamespaceURI(asked), ""));
    }

    /** Null if it is not bound, as on HotSpot. */
    public String getNamespaceURI(String asked) {
        Locations.given(asked, "Prefix");
        for (Scope scope = this; scope.outer != null; scope = scope.outer) {
            if (scope.prefix.equals(asked)) {
                return scope.uri.isEmpty() ? null : scope.uri;
            }
        }
        return asked.equals("xml") ? XMLConstants.XML_NS_URI : asked.equals("xmlns")
                ? XMLConstants.XMLNS_ATTRIBUTE_NS_URI : base == null ? null : base.getNamespaceURI(asked);
    }

    public String getPrefix(String asked) {
        Iterator<String> prefixes = getPrefixes(asked);
        return prefixes.hasNext() ? prefixes.next() : null;
    }

    public Iterator<String> getPrefixes(String asked) {
        Locations.given(asked, "URI");
        Set<String> found = new LinkedHashSet<>();
        for (Scope scope = this; scope.outer != null; scope = scope.outer) {
            if (scope.uri.equals(asked)) {
                found.add(scope.prefix);
            }
        }
        Collections.addAll(found, base == null ? null : base.getPrefix(asked), "xml", "xmlns");
        found.removeIf(each -> each == null || !binds(each, asked));
        return Collections.unmodifiableSet(found).iterator();
    }

    public static String prefixOf(String qName) {
        return qName.substring(0, Math.max(qName.indexOf(':'), 0));
    }

    public static String qualified(String prefix, String localName) {
        return prefix == null || prefix.isEmpty() ? localName : prefix + ':' + localName;
    }

    /** The name of the attribute that declares a prefix. */
    public static String declarationOf(String prefix) {
        return prefix.isEmpty() ? "xmlns" : "xmlns:".concat(prefix);
    }

    /** The prefix that an attribute of this name declares, or null. */
    public static String declaredBy(String qName) {
        return !qName.startsWith("xmlns") ? null : qName.equals("xmlns") ? "" : qName.startsWith("xmlns:")
                ? qName.substring("xmlns:".length()) : null;
    }
}
