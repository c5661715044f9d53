package java.lang.constant;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.invoke.TypeDescriptor;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** Describes the parameters and result of a method. */
public interface MethodTypeDesc extends ConstantDesc, TypeDescriptor.OfMethod<ClassDesc, MethodTypeDesc> {
    static MethodTypeDesc ofDescriptor(String descriptor) {
        return SignatureByName.parse(descriptor);
    }

    static MethodTypeDesc of(ClassDesc result) {
        return of(result, List.of());
    }

    static MethodTypeDesc of(ClassDesc result, ClassDesc... parameters) {
        return of(result, Arrays.asList(parameters));
    }

    static MethodTypeDesc of(ClassDesc result, List<ClassDesc> parameters) {
        return new SignatureByName(result, parameters);
    }

    ClassDesc returnType();

    int parameterCount();

    ClassDesc parameterType(int index);

    List<ClassDesc> parameterList();

    ClassDesc[] parameterArray();

    MethodTypeDesc changeReturnType(ClassDesc type);

    MethodTypeDesc changeParameterType(int index, ClassDesc type);

    MethodTypeDesc dropParameterTypes(int start, int end);

    MethodTypeDesc insertParameterTypes(int index, ClassDesc... types);

    String descriptorString();

    MethodType resolveConstantDesc(MethodHandles.Lookup lookup) throws ReflectiveOperationException;

    boolean equals(Object other);

    default String displayDescriptor() {
        return parameterList().stream().map(ClassDesc::displayName).collect(Collectors.joining(",", "(", ")"))
                + returnType().displayName();
    }
}
