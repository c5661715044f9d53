package java.beans;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;

/** Describes a property, which a pair of methods read and write. */
public class PropertyDescriptor extends FeatureDescriptor {
    /** The class in which generic types are resolved, or null. */
    Class<?> bean;
    Class<?> type;
    Method reader;
    Method writer;
    private boolean bound;
    private boolean constrained;
    private Class<?> propertyEditorClass;

    PropertyDescriptor() {}

    public PropertyDescriptor(String name, Class<?> bean) throws IntrospectionException {
        this(name, bean, name == null ? null : "is" + Accessors.capitalise(name), name == null ? null
                : "set" + Accessors.capitalise(name));
    }

    public PropertyDescriptor(String name, Class<?> bean, String readName, String writeName)
            throws IntrospectionException {
        if (bean == null) {
            throw new IntrospectionException("Target Bean class is null");
        }
        name(name);
        if ("".equals(readName) || "".equals(writeName)) {
            throw new IntrospectionException("read or write method name should not be the empty string");
        }
        this.bean = bean;
        // Where the reader that was named is missing, the usual one serves.
        Method usual = readName == null || Accessors.find(bean, readName, 0, null) != null ? null
                : Accessors.find(bean, "get" + Accessors.capitalise(name), 0, null);
        use(usual != null ? usual : Accessors.require(bean, readName, 0, null), null);
        use(reader, Accessors.require(bean, writeName, 1, type));
        bound = Accessors.find(bean, "addPropertyChangeListener", 1, PropertyChangeListener.class) != null;
    }

    public PropertyDescriptor(String name, Method reader, Method writer) throws IntrospectionException {
        name(name);
        use(reader, writer);
    }

    private void name(String name) throws IntrospectionException {
        if (name == null || name.isEmpty()) {
            throw new IntrospectionException("bad property name");
        }
        setName(name);
    }

    final void use(Method newReader, Method newWriter) throws IntrospectionException {
        if (newReader != null && newReader.getParameterCount() != 0) {
            throw new IntrospectionException("bad read method arg count: " + newReader);
        }
        if (newReader != null && newReader.getReturnType() == void.class) {
            throw new IntrospectionException("read method " + newReader.getName() + " returns void");
        }
        if (newWriter != null && newWriter.getParameterCount() != 1) {
            throw new IntrospectionException("bad write method arg count: " + newWriter);
        }
        Class<?> read = newReader == null ? null : Accessors.result(bean, newReader);
        Class<?> written = newWriter == null ? null : Accessors.lastParameter(bean, newWriter);
        if (read != null && written != null && !written.isAssignableFrom(read) && !read.isAssignableFrom(written)) {
            throw new IntrospectionException("type mismatch between read and write methods");
        }
        type = written != null && (read == null || written.isAssignableFrom(read)) ? written : read;
        reader = newReader;
        writer = newWriter;
        noteTransience(reader);
        noteTransience(writer);
    }

    final void noteTransience(Method method) {
        Transient note = method == null ? null : method.getAnnotation(Transient.class);
        if (note != null && getValue("transient") == null) {
            setValue("transient", note.value());
        }
    }

    final void absorbProperty(PropertyDescriptor other) {
        absorb(other);
        bound |= other.bound;
        constrained |= other.constrained;
        propertyEditorClass = other.propertyEditorClass != null ? other.propertyEditorClass : propertyEditorClass;
    }

    public synchronized Class<?> getPropertyType() {
        return type;
    }

    public synchronized Method getReadMethod() {
        return reader;
    }

    public synchronized void setReadMethod(Method method) throws IntrospectionException {
        use(method, writer);
    }

    public synchronized Method getWriteMethod() {
        return writer;
    }

    public synchronized void setWriteMethod(Method method) throws IntrospectionException {
        use(reader, method);
    }

    public boolean isBound() {
        return bound;
    }

    public void setBound(boolean bound) {
        this.bound = bound;
    }

    public boolean isConstrained() {
        return constrained;
    }

    public void setConstrained(boolean constrained) {
        this.constrained = constrained;
    }

    public Class<?> getPropertyEditorClass() {
        return propertyEditorClass;
    }

    public void setPropertyEditorClass(Class<?> propertyEditorClass) {
        this.propertyEditorClass = propertyEditorClass;
    }

    public PropertyEditor createPropertyEditor(Object source) {
        Class<?> editor = getPropertyEditorClass();
        if (editor == null || !PropertyEditor.class.isAssignableFrom(editor)) {
            return null;
        }
        try {
            for (Constructor<?> each : editor.getConstructors()) {
                if (source != null && Arrays.equals(each.getParameterTypes(), new Class<?>[] {Object.class})) {
                    return (PropertyEditor) each.newInstance(source);
                }
            }
            return (PropertyEditor) editor.getConstructor().newInstance();
        } catch (ReflectiveOperationException unusable) {
            return null;
        }
    }

    private List<Object> parts() {
        return Arrays.<Object>asList(getReadMethod(), getWriteMethod(), getPropertyType(), getPropertyEditorClass(),
                isBound(), isConstrained());
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof PropertyDescriptor && parts().equals(((PropertyDescriptor) other).parts());
    }

    @Override
    public int hashCode() {
        return parts().hashCode();
    }

    @Override
    String details() {
        return detail("bound", bound) + detail("constrained", constrained)
                + detail("propertyEditorClass", propertyEditorClass) + detail("propertyType", type)
                + detail("readMethod", reader) + detail("writeMethod", writer);
    }
}
