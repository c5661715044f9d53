package org.w3c.dom.bootstrap;

import java.kvm.xml.Providers;
import java.kvm.xml.dom.Implementation;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.StringTokenizer;
import org.w3c.dom.DOMImplementation;
import org.w3c.dom.DOMImplementationList;
import org.w3c.dom.DOMImplementationSource;

/** Finds implementations of the DOM by their features. */
public final class DOMImplementationRegistry {
    public static final String PROPERTY = "org.w3c.dom.DOMImplementationSourceList";

    private final List<DOMImplementationSource> sources = new ArrayList<>();

    private DOMImplementationRegistry() {}

    public static DOMImplementationRegistry newInstance()
            throws ClassNotFoundException, InstantiationException, IllegalAccessException, ClassCastException {
        String names = System.getProperty(PROPERTY);
        names = names != null ? names : Providers.firstLine("META-INF/services/" + PROPERTY);
        DOMImplementationRegistry registry = new DOMImplementationRegistry();
        if (names == null) {
            registry.addSource(new Implementation());
            return registry;
        }
        for (StringTokenizer each = new StringTokenizer(names); each.hasMoreTokens();) {
            registry.addSource(Providers.instantiate(DOMImplementationSource.class, each.nextToken(), null));
        }
        return registry;
    }

    public DOMImplementation getDOMImplementation(String features) {
        for (DOMImplementationSource source : sources) {
            DOMImplementation found = source.getDOMImplementation(features);
            if (found != null) {
                return found;
            }
        }
        return null;
    }

    public DOMImplementationList getDOMImplementationList(String features) {
        List<DOMImplementation> all = new ArrayList<>();
        for (DOMImplementationSource source : sources) {
            DOMImplementationList found = source.getDOMImplementationList(features);
            for (int i = 0; i < found.getLength(); i++) {
                all.add(found.item(i));
            }
        }
        return Implementation.listOf(all);
    }

    public void addSource(DOMImplementationSource source) {
        if (!sources.contains(Objects.requireNonNull(source))) {
            sources.add(source);
        }
    }
}
