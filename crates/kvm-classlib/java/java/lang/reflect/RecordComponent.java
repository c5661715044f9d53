package java.lang.reflect;

import java.kvm.reflect.Annotations;
import java.kvm.reflect.DeclaredComponent;
import java.kvm.reflect.Generics;
import java.kvm.reflect.TypeAnnotations;
import java.lang.annotation.Annotation;

/** A component of a record. */
public final class RecordComponent implements AnnotatedElement {
    private final DeclaredComponent component;
    private final Method accessor;

    RecordComponent(DeclaredComponent component) {
        this.component = component;
        accessor = component.accessor == null ? null : new Method(component.accessor);
    }

    public String getName() {
        return component.name;
    }

    public Class<?> getType() {
        return component.type;
    }

    public String getGenericSignature() {
        return component.attributes.signature();
    }

    public Type getGenericType() {
        return Generics.variableType(component.file, component.attributes, component.type);
    }

    public AnnotatedType getAnnotatedType() {
        return TypeAnnotations.of(component.file, component.attributes).field(getGenericType());
    }

    public Method getAccessor() {
        return accessor;
    }

    public Class<?> getDeclaringRecord() {
        return component.file.type;
    }

    @Override
    public <T extends Annotation> T getAnnotation(Class<T> type) {
        return Annotations.of(component.file, component.attributes).get(type);
    }

    @Override
    public Annotation[] getAnnotations() {
        return getDeclaredAnnotations();
    }

    @Override
    public Annotation[] getDeclaredAnnotations() {
        return Annotations.of(component.file, component.attributes).all();
    }

    @Override
    public String toString() {
        return component.type.getTypeName() + ' ' + component.name;
    }
}
