package java.lang.constant;

import java.lang.constant.DirectMethodHandleDesc.Kind;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;

/** Describes a method handle. */
public interface MethodHandleDesc extends ConstantDesc {
    static DirectMethodHandleDesc of(Kind kind, ClassDesc owner, String name, String descriptor) {
        return kind.isField() ? ofField(kind, owner, name, ClassDesc.ofDescriptor(descriptor))
                : ofMethod(kind, owner, name, MethodTypeDesc.ofDescriptor(descriptor));
    }

    static DirectMethodHandleDesc ofMethod(Kind kind, ClassDesc owner, String name, MethodTypeDesc type) {
        if (kind.isField()) {
            throw new IllegalArgumentException(kind.toString());
        }
        return new MemberByName(kind, owner, name, type);
    }

    static DirectMethodHandleDesc ofField(Kind kind, ClassDesc owner, String name, ClassDesc type) {
        if (!kind.isField()) {
            throw new IllegalArgumentException(kind.toString());
        }
        return new MemberByName(kind, owner, name, type);
    }

    static DirectMethodHandleDesc ofConstructor(ClassDesc owner, ClassDesc... parameters) {
        return ofMethod(Kind.CONSTRUCTOR, owner, "<init>", MethodTypeDesc.of(TypeByName.primitive('V'), parameters));
    }

    default MethodHandleDesc asType(MethodTypeDesc type) {
        return invocationType().equals(type) ? this : new ConversionByName(this, type);
    }

    MethodTypeDesc invocationType();

    MethodHandle resolveConstantDesc(MethodHandles.Lookup lookup) throws ReflectiveOperationException;

    boolean equals(Object other);
}
