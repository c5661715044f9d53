package java.beans;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;

/** Describes a property whose elements are read and written by their index. */
public class IndexedPropertyDescriptor extends PropertyDescriptor {
    Class<?> elementType;
    Method elementReader;
    Method elementWriter;

    IndexedPropertyDescriptor() {}

    public IndexedPropertyDescriptor(String name, Class<?> bean) throws IntrospectionException {
        this(name, bean, "get" + Accessors.capitalise(name), "set" + Accessors.capitalise(name),
                "get" + Accessors.capitalise(name), "set" + Accessors.capitalise(name));
    }

    public IndexedPropertyDescriptor(String name, Class<?> bean, String readName, String writeName,
            String indexedReadName, String indexedWriteName) throws IntrospectionException {
        super(name, bean, readName, writeName);
        useIndexed(Accessors.require(bean, indexedReadName, 1, int.class), null);
        useIndexed(elementReader, Accessors.require(bean, indexedWriteName, 2, elementType));
    }

    public IndexedPropertyDescriptor(String name, Method reader, Method writer, Method indexedReader,
            Method indexedWriter) throws IntrospectionException {
        super(name, reader, writer);
        useIndexed(indexedReader, indexedWriter);
    }

    private static void check(Method method, int count, String kind) throws IntrospectionException {
        if (method != null && method.getParameterCount() != count) {
            throw new IntrospectionException("bad indexed " + kind + " method arg count");
        }
        if (method != null && method.getParameterTypes()[0] != int.class) {
            throw new IntrospectionException("non int index to indexed " + kind + " method");
        }
    }

    private void useIndexed(Method newReader, Method newWriter) throws IntrospectionException {
        check(newReader, 1, "read");
        check(newWriter, 2, "write");
        Class<?> read = newReader == null ? null : Accessors.result(bean, newReader);
        Class<?> written = newWriter == null ? null : Accessors.lastParameter(bean, newWriter);
        if (read == void.class) {
            throw new IntrospectionException("indexed read method returns void");
        }
        if (read != null && written != null && !written.isAssignableFrom(read) && !read.isAssignableFrom(written)) {
            throw new IntrospectionException("type mismatch between indexed read and indexed write methods: "
                    + getName());
        }
        Class<?> element = read != null ? read : written;
        if (element != null && type != null && type.getComponentType() != element) {
            throw new IntrospectionException("type mismatch between indexed and non-indexed methods: " + getName());
        }
        elementType = element;
        elementReader = newReader;
        elementWriter = newWriter;
        noteTransience(newReader);
        noteTransience(newWriter);
    }

    public synchronized Method getIndexedReadMethod() {
        return elementReader;
    }

    public synchronized void setIndexedReadMethod(Method method) throws IntrospectionException {
        useIndexed(method, elementWriter);
    }

    public synchronized Method getIndexedWriteMethod() {
        return elementWriter;
    }

    public synchronized void setIndexedWriteMethod(Method method) throws IntrospectionException {
        useIndexed(elementReader, method);
    }

    public synchronized Class<?> getIndexedPropertyType() {
        return elementType;
    }

    private List<Object> parts() {
        return Arrays.<Object>asList(getIndexedReadMethod(), getIndexedWriteMethod(), getIndexedPropertyType());
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof IndexedPropertyDescriptor && parts().equals(((IndexedPropertyDescriptor) other).parts())
                && super.equals(other);
    }

    @Override
    public int hashCode() {
        return super.hashCode() * 37 + parts().hashCode();
    }

    @Override
    String details() {
        return super.details() + detail("indexedPropertyType", elementType) + detail("indexedReadMethod", elementReader)
                + detail("indexedWriteMethod", elementWriter);
    }
}
