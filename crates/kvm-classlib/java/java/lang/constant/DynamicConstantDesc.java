package java.lang.constant;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

/** Describes a constant that a bootstrap method computes. */
public abstract class DynamicConstantDesc<T> implements ConstantDesc {
    private final DirectMethodHandleDesc bootstrap;
    private final String name;
    private final ClassDesc type;
    private final List<ConstantDesc> arguments;

    protected DynamicConstantDesc(DirectMethodHandleDesc bootstrap, String name, ClassDesc type,
            ConstantDesc... arguments) {
        this.bootstrap = Objects.requireNonNull(bootstrap);
        this.name = Names.checkMember(name, true);
        this.type = Objects.requireNonNull(type);
        this.arguments = List.of(arguments);
    }

    public static <T> DynamicConstantDesc<T> ofNamed(
            DirectMethodHandleDesc bootstrap, String name, ClassDesc type, ConstantDesc... arguments) {
        return new DynamicConstantDesc<T>(bootstrap, name, type, arguments) {};
    }

    public static <T> DynamicConstantDesc<T> of(DirectMethodHandleDesc bootstrap, ConstantDesc... arguments) {
        return ofNamed(bootstrap, ConstantDescs.DEFAULT_NAME, bootstrap.invocationType().returnType(), arguments);
    }

    public static <T> DynamicConstantDesc<T> of(DirectMethodHandleDesc bootstrap) {
        return of(bootstrap, new ConstantDesc[0]);
    }

    /** Gives a description of a more particular class, if there is one for the bootstrap method. */
    public static <T> ConstantDesc ofCanonical(
            DirectMethodHandleDesc bootstrap, String name, ClassDesc type, ConstantDesc[] arguments) {
        ConstantDesc general = ofNamed(bootstrap, name, type, arguments);
        int classes = Arrays.stream(arguments).allMatch(ClassDesc.class::isInstance) ? arguments.length : -1;
        boolean isVariable = type.equals(ConstantDescs.CD_VarHandle);
        if (classes == 0 && bootstrap.equals(ConstantDescs.BSM_NULL_CONSTANT)) {
            return ConstantDescs.NULL;
        } else if (classes == 0 && bootstrap.equals(ConstantDescs.BSM_ENUM_CONSTANT)) {
            return Enum.EnumDesc.of(type, name);
        } else if (classes == 0 && bootstrap.equals(ConstantDescs.BSM_PRIMITIVE_CLASS)
                && type.equals(ConstantDescs.CD_Class)) {
            return ClassDesc.ofDescriptor(name);
        } else if (isVariable && classes == 1 && bootstrap.equals(ConstantDescs.BSM_VARHANDLE_ARRAY)) {
            return VarHandle.VarHandleDesc.ofArray((ClassDesc) arguments[0]);
        } else if (isVariable && classes == 2 && bootstrap.equals(ConstantDescs.BSM_VARHANDLE_FIELD)) {
            return VarHandle.VarHandleDesc.ofField((ClassDesc) arguments[0], name, (ClassDesc) arguments[1]);
        } else if (isVariable && classes == 2 && bootstrap.equals(ConstantDescs.BSM_VARHANDLE_STATIC_FIELD)) {
            return VarHandle.VarHandleDesc.ofStaticField((ClassDesc) arguments[0], name, (ClassDesc) arguments[1]);
        }
        return general;
    }

    public String constantName() {
        return name;
    }

    public ClassDesc constantType() {
        return type;
    }

    public DirectMethodHandleDesc bootstrapMethod() {
        return bootstrap;
    }

    public ConstantDesc[] bootstrapArgs() {
        return arguments.toArray(new ConstantDesc[0]);
    }

    public List<ConstantDesc> bootstrapArgsList() {
        return arguments;
    }

    @SuppressWarnings("unchecked")
    public T resolveConstantDesc(MethodHandles.Lookup lookup) throws ReflectiveOperationException {
        try {
            return (T) call(lookup, bootstrap, name, type, arguments);
        } catch (Error error) {
            throw error;
        } catch (Throwable failure) {
            throw new BootstrapMethodError(failure);
        }
    }

    static Object call(MethodHandles.Lookup lookup, MethodHandleDesc bootstrap, String name, ConstantDesc type,
            List<ConstantDesc> arguments) throws Throwable {
        List<Object> values = new ArrayList<>(List.of(lookup, name, type.resolveConstantDesc(lookup)));
        for (ConstantDesc argument : arguments) {
            values.add(argument.resolveConstantDesc(lookup));
        }
        return bootstrap.resolveConstantDesc(lookup).invokeWithArguments(values);
    }

    static String describeCall(DirectMethodHandleDesc bootstrap, String name, List<ConstantDesc> arguments) {
        return bootstrap.owner().displayName() + "::" + bootstrap.methodName() + "("
                + (name.equals(ConstantDescs.DEFAULT_NAME) ? "" : name + "/")
                + arguments.stream().map(Object::toString).collect(Collectors.joining(",")) + ")";
    }

    private List<Object> parts() {
        return List.of(bootstrap, name, type, arguments);
    }

    public final boolean equals(Object other) {
        return other instanceof DynamicConstantDesc && parts().equals(((DynamicConstantDesc<?>) other).parts());
    }

    public final int hashCode() {
        return parts().hashCode();
    }

    public String toString() {
        return "DynamicConstantDesc[" + describeCall(bootstrap, name, arguments) + type.displayName() + "]";
    }
}
