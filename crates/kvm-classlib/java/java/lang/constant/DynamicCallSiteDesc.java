package java.lang.constant;

import java.lang.invoke.CallSite;
import java.lang.invoke.MethodHandles;
import java.util.List;
import java.util.Objects;

/** Describes an {@code invokedynamic} instruction. */
public final class DynamicCallSiteDesc {
    private final DirectMethodHandleDesc bootstrap;
    private final String name;
    private final MethodTypeDesc type;
    private final List<ConstantDesc> arguments;

    private DynamicCallSiteDesc(DirectMethodHandleDesc bootstrap, String name, MethodTypeDesc type,
            ConstantDesc[] arguments) {
        this.bootstrap = Objects.requireNonNull(bootstrap);
        this.name = Names.checkMember(name, true);
        this.type = Objects.requireNonNull(type);
        this.arguments = List.of(arguments);
    }

    public static DynamicCallSiteDesc of(
            DirectMethodHandleDesc bootstrap, String name, MethodTypeDesc type, ConstantDesc... arguments) {
        return new DynamicCallSiteDesc(bootstrap, name, type, arguments);
    }

    public static DynamicCallSiteDesc of(DirectMethodHandleDesc bootstrap, String name, MethodTypeDesc type) {
        return of(bootstrap, name, type, new ConstantDesc[0]);
    }

    public static DynamicCallSiteDesc of(DirectMethodHandleDesc bootstrap, MethodTypeDesc type) {
        return of(bootstrap, ConstantDescs.DEFAULT_NAME, type);
    }

    public DynamicCallSiteDesc withArgs(ConstantDesc... others) {
        return of(bootstrap, name, type, others);
    }

    public DynamicCallSiteDesc withNameAndType(String otherName, MethodTypeDesc otherType) {
        return of(bootstrap, otherName, otherType, bootstrapArgs());
    }

    public String invocationName() {
        return name;
    }

    public MethodTypeDesc invocationType() {
        return type;
    }

    public MethodHandleDesc bootstrapMethod() {
        return bootstrap;
    }

    public ConstantDesc[] bootstrapArgs() {
        return arguments.toArray(new ConstantDesc[0]);
    }

    public CallSite resolveCallSiteDesc(MethodHandles.Lookup lookup) throws Throwable {
        return (CallSite) DynamicConstantDesc.call(lookup, bootstrap, name, type, arguments);
    }

    private List<Object> parts() {
        return List.of(bootstrap, name, type, arguments);
    }

    public final boolean equals(Object other) {
        return other instanceof DynamicCallSiteDesc && parts().equals(((DynamicCallSiteDesc) other).parts());
    }

    public final int hashCode() {
        return parts().hashCode();
    }

    public String toString() {
        return "DynamicCallSiteDesc[" + DynamicConstantDesc.describeCall(bootstrap, name, arguments) + ":"
                + type.displayDescriptor() + "]";
    }
}
