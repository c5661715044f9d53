package java.beans;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Objects;

/** Describes the events that a bean sends to one kind of listener. */
public class EventSetDescriptor extends FeatureDescriptor {
    private final Class<?> listenerType;
    private final MethodDescriptor[] methods;
    private final Method adder;
    private final Method remover;
    private Method getter;
    private boolean unicast;
    private boolean inDefaultEventSet = true;

    public EventSetDescriptor(Class<?> source, String name, Class<?> listener, String methodName)
            throws IntrospectionException {
        this(source, name, listener, new String[] {methodName}, "add" + simpleName(listener),
                "remove" + simpleName(listener), "get" + simpleName(listener) + 's');
        String event = Accessors.capitalise(name) + "Event";
        if (!name.equals("vetoableChange")
                && !methods[0].getMethod().getParameterTypes()[0].getName().endsWith(event)) {
            throw new IntrospectionException("Method \"" + methodName + "\" should have argument \"" + event + '"');
        }
    }

    public EventSetDescriptor(Class<?> source, String name, Class<?> listener, String[] methodNames, String addName,
            String removeName) throws IntrospectionException {
        this(source, name, listener, methodNames, addName, removeName, null);
    }

    public EventSetDescriptor(Class<?> source, String name, Class<?> listener, String[] methodNames, String addName,
            String removeName, String getName) throws IntrospectionException {
        this(Objects.requireNonNull(name), listener, named(listener, methodNames),
                Accessors.require(source, addName, 1, null), Accessors.require(source, removeName, 1, null),
                getName == null ? null : Accessors.find(source, getName, 0, null));
    }

    public EventSetDescriptor(String name, Class<?> listener, Method[] methods, Method adder, Method remover)
            throws IntrospectionException {
        this(name, listener, methods, adder, remover, null);
    }

    public EventSetDescriptor(String name, Class<?> listener, Method[] methods, Method adder, Method remover,
            Method getter) throws IntrospectionException {
        this(name, listener, methods == null ? null
                : Arrays.stream(methods).map(MethodDescriptor::new).toArray(MethodDescriptor[]::new), adder, remover);
        this.getter = getter;
    }

    public EventSetDescriptor(String name, Class<?> listener, MethodDescriptor[] methods, Method adder, Method remover)
            throws IntrospectionException {
        setName(name);
        listenerType = listener;
        this.methods = methods == null ? null : methods.clone();
        this.adder = adder;
        this.remover = remover;
    }

    private static String simpleName(Class<?> type) {
        return type.getName().substring(type.getName().lastIndexOf('.') + 1);
    }

    private static Method[] named(Class<?> listener, String[] names) throws IntrospectionException {
        Method[] found = new Method[names.length];
        for (int i = 0; i < found.length; i++) {
            found[i] = Accessors.require(listener, Objects.requireNonNull(names[i]), 1, null);
        }
        return found;
    }

    public Class<?> getListenerType() {
        return listenerType;
    }

    public synchronized Method[] getListenerMethods() {
        return methods == null ? null : Arrays.stream(methods).map(MethodDescriptor::getMethod).toArray(Method[]::new);
    }

    public synchronized MethodDescriptor[] getListenerMethodDescriptors() {
        return methods == null ? null : methods.clone();
    }

    public synchronized Method getAddListenerMethod() {
        return adder;
    }

    public synchronized Method getRemoveListenerMethod() {
        return remover;
    }

    public synchronized Method getGetListenerMethod() {
        return getter;
    }

    public boolean isUnicast() {
        return unicast;
    }

    public void setUnicast(boolean unicast) {
        this.unicast = unicast;
    }

    public boolean isInDefaultEventSet() {
        return inDefaultEventSet;
    }

    public void setInDefaultEventSet(boolean inDefaultEventSet) {
        this.inDefaultEventSet = inDefaultEventSet;
    }

    @Override
    String details() {
        return detail("unicast", unicast) + detail("inDefaultEventSet", inDefaultEventSet)
                + detail("listenerType", listenerType) + detail("getListenerMethod", getter)
                + detail("addListenerMethod", adder) + detail("removeListenerMethod", remover);
    }
}
