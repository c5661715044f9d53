package java.lang.invoke;

import java.util.List;

/** Something that has a descriptor. */
public interface TypeDescriptor {
    String descriptorString();

    /** Something that has a field descriptor. */
    interface OfField<F extends OfField<F>> extends TypeDescriptor {
        boolean isArray();

        boolean isPrimitive();

        F componentType();

        F arrayType();
    }

    /** Something that has a method descriptor. */
    interface OfMethod<F extends OfField<F>, M extends OfMethod<F, M>> extends TypeDescriptor {
        int parameterCount();

        F parameterType(int index);

        F returnType();

        F[] parameterArray();

        List<F> parameterList();

        M changeReturnType(F type);

        M changeParameterType(int index, F type);

        M dropParameterTypes(int start, int end);

        @SuppressWarnings("unchecked")
        M insertParameterTypes(int index, F... types);
    }
}
