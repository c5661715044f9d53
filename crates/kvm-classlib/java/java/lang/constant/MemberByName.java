package java.lang.constant;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.invoke.TypeDescriptor;
import java.util.List;

/** A member, and what a handle does with it. */
final class MemberByName implements DirectMethodHandleDesc {
    private final Kind kind;
    private final ClassDesc owner;
    private final String name;
    /** A {@link ClassDesc} for a field, and otherwise a {@link MethodTypeDesc}. */
    private final ConstantDesc type;
    private final MethodTypeDesc invocationType;

    MemberByName(Kind kind, ClassDesc owner, String name, ConstantDesc type) {
        if (!owner.isClassOrInterface()) {
            throw new IllegalArgumentException("not a class or interface type: " + owner);
        }
        this.kind = kind;
        this.owner = owner;
        this.name = kind == Kind.CONSTRUCTOR ? "<init>" : Names.checkMember(name, true);
        this.type = type;
        ClassDesc nothing = TypeByName.primitive('V');
        boolean reads = kind == Kind.GETTER || kind == Kind.STATIC_GETTER;
        MethodTypeDesc own = !kind.isField() ? (MethodTypeDesc) type
                : reads ? MethodTypeDesc.of((ClassDesc) type) : MethodTypeDesc.of(nothing, (ClassDesc) type);
        if (kind == Kind.CONSTRUCTOR ? own.returnType() != nothing : type == nothing) {
            throw new IllegalArgumentException("Invalid type for " + kind + ": " + own);
        }
        invocationType = kind == Kind.CONSTRUCTOR ? own.changeReturnType(owner)
                : kind.name().contains("STATIC") ? own : own.insertParameterTypes(0, owner);
    }

    public Kind kind() {
        return kind;
    }

    public int refKind() {
        return kind.refKind;
    }

    public boolean isOwnerInterface() {
        return kind.isInterface;
    }

    public ClassDesc owner() {
        return owner;
    }

    public String methodName() {
        return name;
    }

    public MethodTypeDesc invocationType() {
        return invocationType;
    }

    public String lookupDescriptor() {
        return ((TypeDescriptor) type).descriptorString();
    }

    public MethodHandle resolveConstantDesc(MethodHandles.Lookup lookup) throws ReflectiveOperationException {
        Class<?> holder = owner.resolveConstantDesc(lookup);
        Object resolved = type.resolveConstantDesc(lookup);
        switch (kind) {
            case STATIC: case INTERFACE_STATIC: return lookup.findStatic(holder, name, (MethodType) resolved);
            case VIRTUAL: case INTERFACE_VIRTUAL: return lookup.findVirtual(holder, name, (MethodType) resolved);
            case CONSTRUCTOR: return lookup.findConstructor(holder, (MethodType) resolved);
            case GETTER: return lookup.findGetter(holder, name, (Class<?>) resolved);
            case SETTER: return lookup.findSetter(holder, name, (Class<?>) resolved);
            case STATIC_GETTER: return lookup.findStaticGetter(holder, name, (Class<?>) resolved);
            case STATIC_SETTER: return lookup.findStaticSetter(holder, name, (Class<?>) resolved);
            default: return lookup.findSpecial(holder, name, (MethodType) resolved, lookup.lookupClass());
        }
    }

    private List<Object> parts() {
        return List.of(kind, owner, name, invocationType);
    }

    public boolean equals(Object other) {
        return other instanceof MemberByName && parts().equals(((MemberByName) other).parts());
    }

    public int hashCode() {
        return parts().hashCode();
    }

    public String toString() {
        return "MethodHandleDesc[" + kind + "/" + owner.displayName() + "::" + name
                + invocationType.displayDescriptor() + "]";
    }
}
