package java.beans;

import java.lang.reflect.Method;

/** Describes a method of a bean. */
public class MethodDescriptor extends FeatureDescriptor {
    private final Method method;
    private final ParameterDescriptor[] parameters;

    public MethodDescriptor(Method method) {
        this(method, null);
    }

    public MethodDescriptor(Method method, ParameterDescriptor[] parameters) {
        setName(method.getName());
        this.method = method;
        this.parameters = parameters == null ? null : parameters.clone();
    }

    public synchronized Method getMethod() {
        return method;
    }

    public ParameterDescriptor[] getParameterDescriptors() {
        return parameters == null ? null : parameters.clone();
    }

    @Override
    String details() {
        return detail("method", method);
    }
}
