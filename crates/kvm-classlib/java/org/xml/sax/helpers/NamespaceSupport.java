package org.xml.sax.helpers;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EmptyStackException;
import java.util.Enumeration;
import java.util.Hashtable;

/** Keeps track of the prefixes that are in force. */
public class NamespaceSupport {
    public static final String XMLNS = "http://www.w3.org/XML/1998/namespace";
    public static final String NSDECL = "http://www.w3.org/xmlns/2000/";

    private final ArrayList<Scope> scopes = new ArrayList<>();
    private Scope current;
    private boolean namespaceDeclUris;

    /** It shares the tables of its parent until it declares something. Hashtables give HotSpot's order. */
    private static final class Scope {
        Hashtable<String, String> uris;
        Hashtable<String, String> prefixes;
        String defaultUri;
        ArrayList<String> declared;
    }

    public NamespaceSupport() {
        reset();
    }

    public void reset() {
        scopes.clear();
        namespaceDeclUris = false;
        scopes.add(current = new Scope());
        current.uris = new Hashtable<>();
        current.prefixes = new Hashtable<>();
        declare("xml", XMLNS);
    }

    public void pushContext() {
        Scope inner = new Scope();
        inner.uris = current.uris;
        inner.prefixes = current.prefixes;
        inner.defaultUri = current.defaultUri;
        scopes.add(current = inner);
    }

    public void popContext() {
        if (scopes.size() == 1) {
            throw new EmptyStackException();
        }
        scopes.remove(scopes.size() - 1);
        current = scopes.get(scopes.size() - 1);
    }

    public boolean declarePrefix(String prefix, String uri) {
        if (prefix.equals("xml") || prefix.equals("xmlns")) {
            return false;
        }
        declare(prefix.intern(), uri.intern());
        return true;
    }

    private void declare(String prefix, String uri) {
        if (current.declared == null) {
            current.declared = new ArrayList<>();
            current.uris = new Hashtable<>(current.uris);
            current.prefixes = new Hashtable<>(current.prefixes);
        }
        if (prefix.isEmpty()) {
            current.defaultUri = uri.isEmpty() ? null : uri;
        } else {
            current.uris.put(prefix, uri);
            current.prefixes.put(uri, prefix);
        }
        current.declared.add(prefix);
    }

    public String[] processName(String qName, String[] parts, boolean isAttribute) {
        int colon = qName.indexOf(':');
        String uri;
        if (colon >= 0) {
            uri = getURI(qName.substring(0, colon));
        } else if (isAttribute) {
            uri = namespaceDeclUris && qName.equals("xmlns") ? NSDECL : "";
        } else {
            uri = current.defaultUri == null ? "" : current.defaultUri;
        }
        if (uri == null || !isAttribute && qName.startsWith("xmlns:")) {
            return null;
        }
        parts[0] = uri;
        parts[1] = qName.substring(colon + 1).intern();
        parts[2] = qName.intern();
        return parts;
    }

    public String getURI(String prefix) {
        return "".equals(prefix) ? current.defaultUri : prefix == null ? null : current.uris.get(prefix);
    }

    public String getPrefix(String uri) {
        return uri == null ? null : current.prefixes.get(uri);
    }

    public Enumeration<String> getPrefixes() {
        return current.uris.keys();
    }

    public Enumeration<String> getPrefixes(String uri) {
        ArrayList<String> prefixes = Collections.list(getPrefixes());
        prefixes.removeIf(prefix -> !uri.equals(getURI(prefix)));
        return Collections.enumeration(prefixes);
    }

    public Enumeration<String> getDeclaredPrefixes() {
        return current.declared == null ? Collections.<String>emptyEnumeration()
                : Collections.enumeration(current.declared);
    }

    public boolean isNamespaceDeclUris() {
        return namespaceDeclUris;
    }

    public void setNamespaceDeclUris(boolean value) {
        if (scopes.size() > 1) {
            throw new IllegalStateException();
        }
        if (value != namespaceDeclUris) {
            reset();
            namespaceDeclUris = value;
            if (value) {
                declare("xmlns", NSDECL);
            }
        }
    }
}
