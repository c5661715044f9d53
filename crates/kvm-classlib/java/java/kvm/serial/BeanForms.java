package java.kvm.serial;

import java.io.IOException;
import java.io.Serializable;
import java.kvm.Members;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Hashtable;
import java.util.List;
import java.util.Map;

/** The values of {@code java.beans} and of XML. They are known by name only, since a build may lack their modules. */
final class BeanForms {
    private static final String OBJECT = LibraryForms.OBJECT;
    private static final String STRING = LibraryForms.STRING;

    private BeanForms() {}

    /** Null for any other class. */
    static LibraryForm<?> of(Class<?> type) {
        switch (type.getName()) {
            case "javax.xml.namespace.QName":
                return plain(type, -9120448754896609940L,
                        "localPart:" + STRING + " namespaceURI:" + STRING + " prefix:" + STRING)
                        .blank(() -> emptyName(type));
            case "java.beans.PropertyChangeEvent":
                return plain(type, 7042693688939648123L, "newValue:" + OBJECT + " oldValue:" + OBJECT
                        + " propagationId:" + OBJECT + " propertyName:" + STRING);
            case "java.beans.IndexedPropertyChangeEvent": return plain(type, -320227448495806870L, "index:I");
            case "java.beans.PropertyChangeSupport": return support(type, 6401253773779951803L, "property");
            case "java.beans.VetoableChangeSupport": return support(type, -5090210921595982017L, "vetoable");
            default: return null;
        }
    }

    private static Object emptyName(Class<?> type) {
        return Inside.set(Inside.set(Inside.set(Members.allocate(type), "localPart", ""), "namespaceURI", ""), "prefix",
                "");
    }

    /** A class whose fields are the JDK's, and may have any value of their types. */
    private static LibraryForm<Object> plain(Class<?> type, long uid, String layout) {
        LibraryForm<Object> form = new LibraryForm<>(type.getName(), uid, type).fields(layout);
        return form.extending(type.getSuperclass() == Object.class ? null
                : Form.of(type.getSuperclass())).writes((object, parts) -> {
            for (WireField field : form.fields()) {
                parts.put(field.name, Inside.get(object, field.name));
            }
        }).builds(parts -> {
            for (Form level = form; level != null; level = level.parent) {
                for (WireField field : level.fields()) {
                    Object value = field.signature.equals(STRING) ? parts.get(field.name, String.class)
                            : parts.getOr(field.name, null);
                    if (value != null) {
                        Inside.set(parts.self, field.name, value);
                    }
                }
            }
            return parts.self;
        });
    }

    private static Object emptySupport(Class<?> type, Object source) {
        Object listeners = Inside.set(Members.allocate(Inside.type("java/beans/Listeners")), "byName", new HashMap<>());
        return Inside.set(Inside.set(Members.allocate(type), "listeners", listeners), "source", source);
    }

    private static Map<String, List<Object>> listenersOf(Object support) {
        return Inside.get(Inside.get(support, "listeners"), "byName");
    }

    /** The listeners of each property are in a child, and those of all follow the fields. */
    private static LibraryForm<Object> support(Class<?> type, long uid, String kind) {
        String version = kind + "ChangeSupportSerializedDataVersion";
        return new LibraryForm<>(type.getName(), uid, type).withData()
                .fields(version + ":I children:Ljava/util/Hashtable; source:" + OBJECT)
                .blank(() -> emptySupport(type, null))
                .writes((support, parts) -> takeApart(support, parts.put(version, 2)))
                .builds(parts -> build(type, parts));
    }

    private static void takeApart(Object support, Parts parts) {
        Object source = Inside.get(support, "source");
        Hashtable<String, Object> children = new Hashtable<>();
        listenersOf(support).forEach((name, listeners) -> {
            if (name == null) {
                listeners.stream().filter(Serializable.class::isInstance).forEach(parts::add);
            } else {
                children.put(name, emptySupport(support.getClass(), source));
                listenersOf(children.get(name)).put(null, listeners);
            }
        });
        parts.put("children", children.isEmpty() ? null : children).put("source", source).add(null);
    }

    private static Object build(Class<?> type, Parts parts) throws IOException {
        Object support = emptySupport(type, parts.get("source", Object.class));
        Class<?> kind = Inside.type(type.getName().replace('.', '/').replace("Support", "Listener"));
        for (Object listener; (listener = parts.next()) != null;) {
            listenersOf(support).computeIfAbsent(null, name -> new ArrayList<>()).add(kind.cast(listener));
        }
        Hashtable<?, ?> children = parts.get("children", Hashtable.class);
        for (Map.Entry<?, ?> child : children == null ? Collections.emptyMap().entrySet() : children.entrySet()) {
            List<Object> listeners = listenersOf(type.cast(child.getValue())).getOrDefault(null,
                    Collections.emptyList());
            parts.spend(listeners.size() + 1);
            if (!listeners.isEmpty()) {
                listenersOf(support).put((String) child.getKey(), new ArrayList<>(listeners));
            }
        }
        return support;
    }
}
