package java.lang.invoke;

import java.kvm.Members;
import java.kvm.reflect.DeclaredField;
import java.lang.reflect.Modifier;
import java.util.Objects;
import java.util.Optional;

/** A static or instance field. */
final class FieldVariable extends AtomicVariable {
    private final DeclaredField field;
    private final Class<?> receiver;
    private final boolean isStatic;
    private final int index;

    FieldVariable(DeclaredField field, Class<?> receiver) {
        super(field.isStatic() ? MethodType.methodType(field.type()) : MethodType.methodType(field.type(), receiver));
        this.field = field;
        this.receiver = receiver;
        isStatic = field.isStatic();
        index = field.index();
    }

    @Override
    boolean supports(AccessMode mode) {
        return mode.operation == Operation.GET || !Modifier.isFinal(field.flags) && super.supports(mode);
    }

    @Override
    MethodHandle getter() {
        return new DirectHandle(isStatic ? MethodHandleInfo.REF_getStatic : MethodHandleInfo.REF_getField, field, receiver);
    }

    @Override
    MethodHandle setter() {
        return new DirectHandle(isStatic ? MethodHandleInfo.REF_putStatic : MethodHandleInfo.REF_putField, field, receiver);
    }

    @Override
    Object exchangeReference(Object[] arguments, int at, Object expected, Object value) {
        Object holder = isStatic ? null : Objects.requireNonNull(arguments[at]);
        return Members.exchangeReference(field.owner, index, holder, expected, value);
    }

    @Override
    long exchangeBits(Object[] arguments, int at, long expected, long value) {
        Object holder = isStatic ? null : Objects.requireNonNull(arguments[at]);
        return DirectHandle.isWide(field.kind) ? Members.exchangeLong(field.owner, index, holder, expected, value)
            : Members.exchangeWord(field.owner, index, holder, (int) expected, (int) value);
    }

    @Override
    public Optional<VarHandleDesc> describeConstable() {
        return (isStatic ? field.owner : receiver).describeConstable().flatMap(owner -> field.type().describeConstable()
                .map(type -> isStatic ? VarHandleDesc.ofStaticField(owner, field.name, type)
                        : VarHandleDesc.ofField(owner, field.name, type)));
    }
}
