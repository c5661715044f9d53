package java.lang.invoke;

import java.kvm.reflect.DeclaredField;
import java.kvm.reflect.DeclaredMember;
import java.kvm.reflect.DeclaredMethod;
import java.kvm.reflect.Mirrors;
import java.lang.constant.ClassDesc;
import java.lang.constant.DirectMethodHandleDesc;
import java.lang.constant.MethodHandleDesc;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.util.Optional;

/** What {@code revealDirect} gives. */
final class Revealed implements MethodHandleInfo {
    final DirectHandle handle;
    private final DeclaredMember member;

    Revealed(MethodHandle target) {
        handle = DirectHandle.of(target);
        if (handle == null) {
            throw new IllegalArgumentException("not a direct method handle");
        }
        member = handle.member;
    }

    /** Refuses a lookup that could not have made the handle. */
    Revealed checkedFor(Lookup lookup) {
        // A handle that writes a final field was made through setAccessible, and is seen by whoever may read the field.
        int kind = handle.kind == REF_putField && Modifier.isFinal(member.flags) ? REF_getField : handle.kind;
        try {
            new Finder(lookup, kind, member.owner).checkAccess(member);
        } catch (IllegalAccessException refused) {
            throw new IllegalArgumentException(refused);
        }
        if (handle instanceof CallerBoundHandle) {
            Class<?> caller = ((CallerBoundHandle) handle).caller;
            if (!lookup.has(Lookup.ORIGINAL) || lookup.lookupClass() != caller) {
                throw new IllegalArgumentException("method handle is caller sensitive: " + caller);
            }
        }
        return this;
    }

    Optional<MethodHandleDesc> describe() {
        Optional<ClassDesc> owner = member.owner.describeConstable();
        if (!owner.isPresent() || !getMethodType().describeConstable().isPresent()) {
            return Optional.empty();
        }
        boolean isInterface = member.owner.isInterface() && handle.kind != REF_invokeVirtual;
        String descriptor = member instanceof DeclaredField ? ((DeclaredField) member).type().descriptorString()
                : getMethodType().descriptorString();
        return Optional.of(MethodHandleDesc.of(
                DirectMethodHandleDesc.Kind.valueOf(handle.kind, isInterface), owner.get(), member.name, descriptor));
    }

    Member mirror() {
        if (member instanceof DeclaredField) {
            return Mirrors.get().field((DeclaredField) member);
        }
        DeclaredMethod method = (DeclaredMethod) member;
        return method.isConstructor() ? Mirrors.get().constructor(method) : Mirrors.get().method(method);
    }

    @Override
    public int getReferenceKind() {
        return handle.kind;
    }

    @Override
    public Class<?> getDeclaringClass() {
        return member.owner;
    }

    @Override
    public String getName() {
        return member.name;
    }

    @Override
    public MethodType getMethodType() {
        return member instanceof DeclaredMethod ? DirectHandle.typeOf((DeclaredMethod) member)
            : handle.type.replace(0, handle.hasReceiver() ? 1 : 0);
    }

    @Override
    public <T extends Member> T reflectAs(Class<T> expected, Lookup lookup) {
        return expected.cast(checkedFor(lookup).mirror());
    }

    @Override
    public int getModifiers() {
        return member.flags;
    }

    @Override
    public String toString() {
        return MethodHandleInfo.toString(handle.kind, member.owner, member.name, getMethodType());
    }
}
