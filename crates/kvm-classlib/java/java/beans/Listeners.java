package java.beans;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EventListener;
import java.util.HashMap;
import java.util.List;
import java.util.function.BiFunction;

/** The listeners of a bean, by the name of their property. Those of all properties are under null. */
final class Listeners<L extends EventListener> {
    private final HashMap<String, List<L>> byName = new HashMap<>();

    synchronized void add(String name, L listener) {
        byName.computeIfAbsent(name, key -> new ArrayList<>()).add(listener);
    }

    synchronized void remove(String name, L listener) {
        if (byName.containsKey(name) && byName.get(name).remove(listener) && byName.get(name).isEmpty()) {
            byName.remove(name);
        }
    }

    synchronized List<L> of(String name) {
        return new ArrayList<>(byName.getOrDefault(name, Collections.<L>emptyList()));
    }

    /** Those that hear of a change to a property, which may be null. */
    List<L> hearing(String name) {
        List<L> all = of(null);
        if (name != null) {
            all.addAll(of(name));
        }
        return all;
    }

    synchronized List<L> all(BiFunction<String, L, L> proxy) {
        List<L> all = of(null);
        byName.forEach((name, listeners) ->
                listeners.stream().filter(each -> name != null).forEach(each -> all.add(proxy.apply(name, each))));
        return all;
    }
}
