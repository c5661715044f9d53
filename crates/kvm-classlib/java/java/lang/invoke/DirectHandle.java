package java.lang.invoke;

import static java.lang.invoke.MethodHandleInfo.REF_getField;
import static java.lang.invoke.MethodHandleInfo.REF_getStatic;
import static java.lang.invoke.MethodHandleInfo.REF_invokeInterface;
import static java.lang.invoke.MethodHandleInfo.REF_invokeSpecial;
import static java.lang.invoke.MethodHandleInfo.REF_invokeStatic;
import static java.lang.invoke.MethodHandleInfo.REF_invokeVirtual;
import static java.lang.invoke.MethodHandleInfo.REF_newInvokeSpecial;
import static java.lang.invoke.MethodHandleInfo.REF_putField;
import static java.lang.invoke.MethodHandleInfo.REF_putStatic;

import java.kvm.Members;
import java.kvm.invoke.MemberStub;
import java.kvm.reflect.DeclaredField;
import java.kvm.reflect.DeclaredMember;
import java.kvm.reflect.DeclaredMethod;
import java.kvm.reflect.Primitives;
import java.lang.reflect.Modifier;

/** A handle to a field, a method or a constructor. It goes through {@link Members} until it is hot, and then through a stub. */
class DirectHandle extends MethodHandle {
    /** By now the calls have cost about as much as defining a stub does. */
    private static final int CALLS_UNTIL_HOT = 300;

    final int kind;
    final DeclaredMember member;
    private int index = -1;
    private int calls;
    private MemberStub stub;

    /** @param receiver the member's owner or a subtype */
    DirectHandle(int kind, DeclaredMember member, Class<?> receiver) {
        super(typeOf(kind, member, receiver));
        boolean isVirtual = kind == REF_invokeVirtual || kind == REF_invokeInterface;
        this.kind = !isVirtual ? kind : member.owner.isInterface() ? REF_invokeInterface : REF_invokeVirtual;
        this.member = member;
    }

    static MethodType typeOf(DeclaredMethod method) {
        return MethodType.of(method.returnType(), method.parameterTypes());
    }

    private static MethodType typeOf(int kind, DeclaredMember member, Class<?> receiver) {
        MethodType own = kind > REF_putStatic ? typeOf((DeclaredMethod) member)
            : kind <= REF_getStatic ? MethodType.methodType(((DeclaredField) member).type())
            : MethodType.methodType(void.class, ((DeclaredField) member).type());
        return kind == REF_newInvokeSpecial ? own.changeReturnType(member.owner)
            : member.isStatic() ? own : own.replace(0, 0, receiver);
    }

    /** The direct handle that this one is, but for its arity, or null. */
    static DirectHandle of(MethodHandle handle) {
        MethodHandle fixed = handle.asFixedArity();
        return fixed instanceof DirectHandle ? (DirectHandle) fixed : null;
    }

    final boolean hasReceiver() {
        return !member.isStatic() && kind != REF_newInvokeSpecial;
    }

    @Override
    Object call(Object[] arguments, int at) throws Throwable {
        MemberStub hot = stub;
        return hot != null ? hot.call(arguments, at) : callCold(arguments, at);
    }

    private Object callCold(Object[] arguments, int at) throws InstantiationException {
        if (index < 0) {
            index = member.index();
        }
        if (calls <= CALLS_UNTIL_HOT && calls++ == CALLS_UNTIL_HOT) {
            stub = newStub();
        }
        Class<?> owner = member.owner;
        int count = type.parameters.length;
        Object receiver = null;
        if (hasReceiver()) {
            receiver = checkReceiver(arguments[at++]);
            count--;
        }
        switch (kind) {
            case REF_getField:
            case REF_getStatic:
                return get(owner, receiver);
            case REF_putField:
            case REF_putStatic:
                put(owner, receiver, arguments[at]);
                return null;
            case REF_newInvokeSpecial:
                if (Modifier.isAbstract(member.file.flags)) {
                    throw new InstantiationException(owner.getName());
                }
                receiver = Members.allocate(owner);
                Members.call(owner, index, false, receiver, Values.copy(arguments, at, count));
                return receiver;
            default:
                return callMember(owner, receiver, count == 0 ? null : Values.copy(arguments, at, count));
        }
    }

    private Object checkReceiver(Object receiver) {
        Class<?> actual = receiver.getClass();
        if (!type.parameters[0].isInstance(receiver)) {
            throw new IncompatibleClassChangeError(
                "Class " + actual.getName() + " does not implement the requested interface " + type.parameters[0].getName());
        }
        return receiver;
    }

    private Object get(Class<?> owner, Object holder) {
        char value = type.resultKind;
        return value == 'L' ? Members.getReference(owner, index, holder)
            : Primitives.box(value, isWide(value) ? Members.getLong(owner, index, holder) : Members.getWord(owner, index, holder));
    }

    private void put(Class<?> owner, Object holder, Object value) {
        char field = ((DeclaredField) member).kind;
        if (field == 'L') {
            Members.putReference(owner, index, holder, value);
        } else if (isWide(field)) {
            Members.putLong(owner, index, holder, Primitives.unbox(field, value));
        } else {
            Members.putWord(owner, index, holder, (int) Primitives.unbox(field, value));
        }
    }

    private Object callMember(Class<?> owner, Object receiver, Object[] arguments) {
        boolean isVirtual = kind != REF_invokeSpecial && kind != REF_invokeStatic;
        char result = type.resultKind;
        if (result == 'L') {
            return Members.callForReference(owner, index, isVirtual, receiver, arguments);
        }
        if (result == 'V') {
            Members.call(owner, index, isVirtual, receiver, arguments);
            return null;
        }
        return Primitives.box(result, isWide(result) ? Members.callForLong(owner, index, isVirtual, receiver, arguments)
            : Members.callForWord(owner, index, isVirtual, receiver, arguments));
    }

    static boolean isWide(char kind) {
        return kind == 'J' || kind == 'D';
    }

    /** Null if no instruction of another class can do what this handle does, or there is no room for a class. */
    private MemberStub newStub() {
        boolean writesFinal = (kind == REF_putField || kind == REF_putStatic) && Modifier.isFinal(member.flags);
        boolean isCloneOrFinalize = member.owner == Object.class && Modifier.isProtected(member.flags);
        if (kind == REF_invokeSpecial || writesFinal || isCloneOrFinalize || Members.isHidden(member.owner)
                || kind == REF_newInvokeSpecial && Modifier.isAbstract(member.file.flags)) {
            return null;
        }
        try {
            return ClassLinks.of(member.owner).stub(member, kind, typeOf(kind, member, member.owner));
        } catch (OutOfMemoryError | UnsupportedOperationException | LinkageError cannotDefine) {
            return null;
        }
    }
}
