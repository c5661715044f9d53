package java.lang.constant;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;

/** A handle that is converted to another type. */
final class ConversionByName extends DynamicConstantDesc<MethodHandle> implements MethodHandleDesc {
    private final MethodHandleDesc handle;
    private final MethodTypeDesc type;

    ConversionByName(MethodHandleDesc handle, MethodTypeDesc type) {
        super(ConstantDescs.BSM_INVOKE, ConstantDescs.DEFAULT_NAME, ConstantDescs.CD_MethodHandle,
                MethodHandleDesc.ofMethod(DirectMethodHandleDesc.Kind.VIRTUAL, ConstantDescs.CD_MethodHandle, "asType",
                        MethodTypeDesc.of(ConstantDescs.CD_MethodHandle, ConstantDescs.CD_MethodType)),
                handle, type);
        this.handle = handle;
        this.type = type;
    }

    public MethodHandle resolveConstantDesc(MethodHandles.Lookup lookup) throws ReflectiveOperationException {
        return handle.resolveConstantDesc(lookup).asType(type.resolveConstantDesc(lookup));
    }

    public MethodTypeDesc invocationType() {
        return type;
    }

    public String toString() {
        return handle + ".asType" + type.displayDescriptor();
    }
}
