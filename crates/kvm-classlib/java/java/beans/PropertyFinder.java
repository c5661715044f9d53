package java.beans;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.TreeMap;

/** Finds a class's properties by the names of its methods, and joins them with those that it inherits. */
final class PropertyFinder {
    private final Class<?> bean;
    /** All that is said of each name, with what is inherited first. */
    private final TreeMap<String, List<PropertyDescriptor>> claims = new TreeMap<>();

    PropertyFinder(Class<?> bean) {
        this.bean = bean;
    }

    void claim(PropertyDescriptor[] properties) {
        for (int i = 0; properties != null && i < properties.length; i++) {
            claims.computeIfAbsent(properties[i].getName(), name -> new ArrayList<>()).add(properties[i]);
        }
    }

    void scan(List<Method> methods, boolean isBound) {
        TreeMap<String, List<Method>> byName = new TreeMap<>();
        for (Method method : methods) {
            int prefix = prefixLength(method);
            if (prefix > 0 && method.getName().length() > prefix && !Modifier.isStatic(method.getModifiers())) {
                byName.computeIfAbsent(Introspector.decapitalize(method.getName().substring(prefix)),
                        name -> new ArrayList<>()).add(method);
            }
        }
        byName.forEach((name, accessors) -> claim(new PropertyDescriptor[] {describe(name, accessors, isBound)}));
    }

    /** Zero if it is no accessor. */
    private static int prefixLength(Method method) {
        String name = method.getName();
        int count = method.getParameterCount();
        boolean isVoid = method.getReturnType() == void.class;
        boolean isIndexed = count == (isVoid ? 2 : 1) && method.getParameterTypes()[0] == int.class;
        if (name.startsWith("is")) {
            return count == 0 && method.getReturnType() == boolean.class ? 2 : 0;
        }
        return name.startsWith(isVoid ? "set" : "get") && (isIndexed || count == (isVoid ? 1 : 0)) ? 3 : 0;
    }

    private Class<?> typeOf(Method method) {
        return method.getReturnType() == void.class ? Accessors.lastParameter(bean, method)
                : Accessors.result(bean, method);
    }

    /** The reader and the writer with the narrowest types that fit each other. Either may be null. */
    private Method[] choose(List<Method> accessors, int indices, Class<?> inherited) {
        Method reader = null;
        for (Method each : accessors) {
            boolean isBetter = reader == null || !reader.getName().startsWith("is") && (each.getName().startsWith("is")
                    || typeOf(reader) != typeOf(each) && typeOf(reader).isAssignableFrom(typeOf(each)));
            reader = each.getReturnType() != void.class && each.getParameterCount() == indices && isBetter ? each
                    : reader;
        }
        Method writer = null;
        for (Method each : accessors) {
            if (each.getReturnType() == void.class && each.getParameterCount() == indices + 1
                    && (reader == null || typeOf(reader).isAssignableFrom(typeOf(each)))) {
                boolean isBetter = writer == null || typeOf(writer) != inherited
                        && (typeOf(each) == inherited || typeOf(writer).isAssignableFrom(typeOf(each)));
                writer = isBetter ? each : writer;
            }
        }
        return new Method[] {reader, writer};
    }

    private PropertyDescriptor describe(String name, List<Method> accessors, boolean isBound) {
        List<PropertyDescriptor> before = claims.get(name);
        Method[] whole = choose(accessors, 0, before == null ? null : before.get(before.size() - 1).getPropertyType());
        Method[] indexed = choose(accessors, 1, null);
        PropertyDescriptor property = assemble(whole, indexed);
        property.setName(name);
        BeanProperty note = null;
        for (Method method : new Method[] {whole[0], whole[1], indexed[0], indexed[1]}) {
            note = note != null || method == null ? note : method.getAnnotation(BeanProperty.class);
            property.noteTransience(method);
        }
        Method writer = whole[1] != null ? whole[1] : indexed[1];
        property.setBound(isBound && (note == null || note.bound()));
        property.setConstrained(writer != null
                && Arrays.asList(writer.getExceptionTypes()).contains(PropertyVetoException.class));
        annotate(property, note);
        return property;
    }

    private void annotate(PropertyDescriptor property, BeanProperty note) {
        property.setValue("required", note != null && note.required());
        property.setValue("visualUpdate", note != null && note.visualUpdate());
        property.setExpert(note != null && note.expert());
        property.setValue("expert", property.isExpert());
        property.setHidden(note != null && note.hidden());
        property.setValue("hidden", property.isHidden());
        property.setPreferred(note != null && note.preferred());
        property.setShortDescription(note == null || note.description().isEmpty() ? null : note.description());
        List<Object> values = new ArrayList<>();
        for (String name : note == null ? new String[0] : note.enumerationValues()) {
            int dot = name.lastIndexOf('.');
            try {
                Class<?> owner = dot < 0 ? bean : Class.forName(name.indexOf('.') < dot ? name.substring(0, dot)
                        : bean.getPackageName() + '.' + name.substring(0, dot), true, bean.getClassLoader());
                Collections.addAll(values, name.substring(dot + 1), owner.getField(name.substring(dot + 1)).get(null),
                        name);
            } catch (ReflectiveOperationException unusable) {
                // The specification has such a name left out.
            }
        }
        property.setValue("enumerationValues", values.toArray());
    }

    /** Access by index counts only if the whole is an array of such elements, or has no accessor. */
    private PropertyDescriptor assemble(Method[] whole, Method[] indexed) {
        Class<?> type = whole[0] != null ? typeOf(whole[0]) : whole[1] != null ? typeOf(whole[1]) : null;
        type = whole[1] != null && typeOf(whole[1]).isAssignableFrom(type) ? typeOf(whole[1]) : type;
        Class<?> element = indexed[0] != null ? typeOf(indexed[0]) : indexed[1] != null ? typeOf(indexed[1]) : null;
        PropertyDescriptor property = new PropertyDescriptor();
        if (element != null && (type == null || type.getComponentType() == element)) {
            IndexedPropertyDescriptor elements = new IndexedPropertyDescriptor();
            elements.elementType = element;
            elements.elementReader = indexed[0];
            elements.elementWriter = indexed[1];
            property = elements;
        }
        property.bean = bean;
        property.type = type;
        property.reader = whole[0];
        property.writer = whole[1];
        return property;
    }

    PropertyDescriptor[] properties() {
        return claims.values().stream().map(this::join).toArray(PropertyDescriptor[]::new);
    }

    private PropertyDescriptor join(List<PropertyDescriptor> all) {
        PropertyDescriptor last = all.get(all.size() - 1);
        Method[] whole = new Method[2];
        Method[] indexed = new Method[2];
        for (PropertyDescriptor each : all) {
            override(whole, each.getReadMethod(), each.getWriteMethod());
            if (each instanceof IndexedPropertyDescriptor) {
                override(indexed, ((IndexedPropertyDescriptor) each).getIndexedReadMethod(),
                        ((IndexedPropertyDescriptor) each).getIndexedWriteMethod());
            }
        }
        PropertyDescriptor joined = assemble(whole, indexed);
        // One that is only inherited is kept, unless this class makes its generic type narrower.
        if (all.size() == 1 && (last.getPropertyType() == joined.type || last.getClass() != joined.getClass())) {
            return last;
        }
        for (PropertyDescriptor each : all) {
            boolean isOutranked = whole[0] != null && each.getReadMethod() != null && each.getWriteMethod() == null
                    && whole[0].getName().startsWith("is") && !each.getReadMethod().getName().startsWith("is");
            if (!isOutranked) {
                joined.absorbProperty(each);
            }
        }
        return joined;
    }

    /** A later reader replaces an earlier one, and keeps only a writer that fits it. */
    private void override(Method[] pair, Method reader, Method writer) {
        if (reader != null && (pair[0] == null || !pair[0].getName().startsWith("is")
                || reader.getName().equals(pair[0].getName()))) {
            pair[0] = reader;
            pair[1] = pair[1] != null && fits(reader, pair[1]) ? pair[1] : null;
        }
        if (writer != null && (pair[0] == null || reader == pair[0] || fits(pair[0], writer))) {
            pair[1] = writer;
        }
    }

    private boolean fits(Method reader, Method writer) {
        return typeOf(writer).isAssignableFrom(typeOf(reader)) || typeOf(reader).isAssignableFrom(typeOf(writer));
    }
}
