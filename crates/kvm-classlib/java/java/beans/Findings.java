package java.beans;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.EventListener;
import java.util.EventObject;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;

/** All that is known of a bean: what it inherits, what its own BeanInfo says, and what its methods show. */
final class Findings implements BeanInfo {
    private final Class<?> bean;
    /** Each of these two may be null. */
    private final BeanInfo inherited;
    private final BeanInfo explicit;
    private final List<BeanInfo> additional = new ArrayList<>();
    private final List<Method> ownMethods;
    private final BeanDescriptor descriptor;
    private final EventSetDescriptor[] events;
    private final PropertyDescriptor[] properties;
    /** Null until they are needed, which is seldom. */
    private MethodDescriptor[] methods;

    Findings(Class<?> bean, BeanInfo inherited, BeanInfo explicit) throws IntrospectionException {
        this.bean = bean;
        this.inherited = inherited;
        this.explicit = explicit;
        if (explicit != null && explicit.getAdditionalBeanInfo() != null) {
            Collections.addAll(additional, explicit.getAdditionalBeanInfo());
        }
        ownMethods = Accessors.own(bean);
        BeanDescriptor given = explicit == null ? null : explicit.getBeanDescriptor();
        descriptor = given != null ? given : new BeanDescriptor(bean);
        events = findEvents();
        PropertyFinder finder = new PropertyFinder(bean);
        if (gather(BeanInfo::getPropertyDescriptors, finder::claim)) {
            finder.scan(ownMethods, Arrays.stream(events).anyMatch(each -> each.getName().equals("propertyChange")));
        }
        properties = finder.properties();
    }

    /** Passes on the features that are given, weakest first, and tells whether the methods are to be searched too. */
    private <T> boolean gather(Function<BeanInfo, T[]> kind, Consumer<T[]> taker) {
        T[] own = explicit == null ? null : kind.apply(explicit);
        if (own == null && inherited != null) {
            taker.accept(kind.apply(inherited));
        }
        additional.stream().map(kind).filter(Objects::nonNull).forEach(taker);
        if (own != null) {
            taker.accept(own);
        }
        return own == null;
    }

    private EventSetDescriptor[] findEvents() throws IntrospectionException {
        TreeMap<String, EventSetDescriptor> found = new TreeMap<>();
        boolean searches = gather(BeanInfo::getEventSetDescriptors,
                given -> Arrays.stream(given).forEach(each -> found.put(each.getName(), each)));
        for (Method adder : ownMethods) {
            EventSetDescriptor set = searches && adder.getName().startsWith("add") ? eventsOf(adder) : null;
            if (set != null) {
                found.put(set.getName(), set);
            }
        }
        return found.values().toArray(new EventSetDescriptor[0]);
    }

    /** Null unless the method adds a listener. */
    private EventSetDescriptor eventsOf(Method adder) throws IntrospectionException {
        String kind = adder.getName().substring("add".length());
        Class<?> listener = kind.endsWith("Listener") && adder.getParameterCount() == 1
                && !Modifier.isStatic(adder.getModifiers()) ? Accessors.lastParameter(bean, adder) : Object.class;
        Method remover = EventListener.class.isAssignableFrom(listener) && listener.getName().endsWith(kind)
                ? Accessors.find(bean, "remove" + kind, 1, listener) : null;
        if (remover == null) {
            return null;
        }
        Method[] handlers = Arrays.stream(listener.getMethods()).filter(each -> each.getParameterCount() == 1)
                .filter(each -> EventObject.class.isAssignableFrom(each.getParameterTypes()[0]))
                .sorted(Comparator.comparing(Method::getName)).toArray(Method[]::new);
        EventSetDescriptor set = new EventSetDescriptor(Introspector.decapitalize(kind.substring(0,
                kind.length() - "Listener".length())), listener, handlers, adder, remover,
                Accessors.find(bean, "get" + kind + 's', 0, null));
        set.setUnicast(Arrays.stream(adder.getExceptionTypes()).anyMatch(each ->
                each.getName().equals("java.util.TooManyListenersException")));
        return set;
    }

    public synchronized MethodDescriptor[] getMethodDescriptors() {
        if (methods == null) {
            LinkedHashMap<String, MethodDescriptor> found = new LinkedHashMap<>();
            Consumer<MethodDescriptor> add = each ->
                    found.merge(each.getName() + Arrays.toString(each.getMethod().getParameterTypes()), each,
                    (old, next) -> next.getMethod().isBridge() && !old.getMethod().isBridge() ? old : next);
            if (gather(BeanInfo::getMethodDescriptors, given -> Arrays.stream(given).forEach(add))) {
                ownMethods.stream().map(MethodDescriptor::new).forEach(add);
            }
            methods = found.values().toArray(new MethodDescriptor[0]);
        }
        return methods.clone();
    }

    private int defaultIndex(FeatureDescriptor[] found, FeatureDescriptor[] given, int givenIndex, Function<JavaBean,
            String> noted) {
        JavaBean note = bean.getAnnotation(JavaBean.class);
        String name = given != null && givenIndex >= 0 && givenIndex < given.length ? given[givenIndex].getName()
                : note == null ? null : noted.apply(note);
        return Arrays.stream(found).map(FeatureDescriptor::getName).collect(Collectors.toList()).indexOf(name);
    }

    public int getDefaultPropertyIndex() {
        BeanInfo given = explicit != null ? explicit : new SimpleBeanInfo();
        return defaultIndex(properties, given.getPropertyDescriptors(), given.getDefaultPropertyIndex(),
                JavaBean::defaultProperty);
    }

    public int getDefaultEventIndex() {
        BeanInfo given = explicit != null ? explicit : new SimpleBeanInfo();
        return defaultIndex(events, given.getEventSetDescriptors(), given.getDefaultEventIndex(),
                JavaBean::defaultEventSet);
    }

    public BeanDescriptor getBeanDescriptor() {
        return descriptor;
    }

    public EventSetDescriptor[] getEventSetDescriptors() {
        return events.clone();
    }

    public PropertyDescriptor[] getPropertyDescriptors() {
        return properties.clone();
    }

    public BeanInfo[] getAdditionalBeanInfo() {
        return null;
    }
}
