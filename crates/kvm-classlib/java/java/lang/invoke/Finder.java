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

import java.kvm.reflect.DeclaredField;
import java.kvm.reflect.DeclaredMember;
import java.kvm.reflect.DeclaredMethod;
import java.kvm.reflect.Mirrors;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.invoke.VarHandle.AccessMode;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Objects;

/** One request of a lookup for a member: it finds the member, checks access, and makes the handle. */
final class Finder {
    private final Lookup lookup;
    private final int kind;
    /** The class in which the search starts. */
    private final Class<?> named;

    Finder(Lookup lookup, int kind, Class<?> named) {
        this.lookup = lookup;
        this.kind = kind == REF_invokeVirtual && named.isInterface() ? REF_invokeInterface : kind;
        this.named = Objects.requireNonNull(named);
    }

    MethodHandle findMethod(String name, MethodType type) throws NoSuchMethodException, IllegalAccessException {
        if (kind == REF_invokeVirtual && named == MethodHandle.class && (name.equals("invoke") || name.equals("invokeExact"))) {
            return Leaves.invoker(type, name.equals("invokeExact"));
        }
        if (kind == REF_invokeVirtual && named == VarHandle.class && AccessMode.find(name) != null) {
            return Leaves.invoker(AccessMode.find(name), type, false);
        }
        return handleOf(resolveMethod(name, type), false);
    }

    MethodHandle findField(String name, Class<?> type) throws NoSuchFieldException, IllegalAccessException {
        return handleOf(resolveField(name, type), false);
    }

    VarHandle findVariable(String name, Class<?> type) throws NoSuchFieldException, IllegalAccessException {
        return variableOf(resolveField(name, type));
    }

    static MethodHandle findSpecial(Lookup lookup, Class<?> named, String name, MethodType type, Class<?> caller)
            throws NoSuchMethodException, IllegalAccessException {
        checkSpecialCaller(lookup, caller, named);
        return new Finder(lookup.in(caller), REF_invokeSpecial, named).findMethod(name, type);
    }

    static MethodHandle unreflect(Lookup lookup, Executable executable) throws IllegalAccessException {
        DeclaredMethod method = Mirrors.get().declared(executable);
        int kind = method.isConstructor() ? REF_newInvokeSpecial : method.isStatic() ? REF_invokeStatic : REF_invokeVirtual;
        return new Finder(lookup, kind, method.owner).handleOf(method, Mirrors.get().isAccessible(executable));
    }

    static MethodHandle unreflectSpecial(Lookup lookup, Executable executable, Class<?> caller) throws IllegalAccessException {
        DeclaredMethod method = Mirrors.get().declared(executable);
        checkSpecialCaller(lookup, caller, method.owner);
        if (method.isStatic()) {
            throw Visibility.refusal("expected a non-static method: " + describe(method, REF_invokeStatic), lookup);
        }
        return new Finder(lookup.in(caller), REF_invokeSpecial, method.owner).handleOf(method, false);
    }

    static MethodHandle unreflect(Lookup lookup, Field mirror, boolean isSetter) throws IllegalAccessException {
        DeclaredField field = Mirrors.get().declared(mirror);
        int kind = field.isStatic() ? isSetter ? REF_putStatic : REF_getStatic : isSetter ? REF_putField : REF_getField;
        if (isSetter && field.isNeverWritable()) {
            String what = field.isStatic() ? "static final" : "final";
            throw Visibility.refusal(what + " field has no write access: " + describe(field, kind), lookup);
        }
        return new Finder(lookup, kind, field.owner).handleOf(field, Mirrors.get().isAccessible(mirror));
    }

    static VarHandle unreflectVariable(Lookup lookup, Field mirror) throws IllegalAccessException {
        DeclaredField field = Mirrors.get().declared(mirror);
        return new Finder(lookup, field.isStatic() ? REF_getStatic : REF_getField, field.owner).variableOf(field);
    }

    private static void checkSpecialCaller(Lookup lookup, Class<?> caller, Class<?> named) throws IllegalAccessException {
        Objects.requireNonNull(caller);
        if (!lookup.has(Lookup.PRIVATE) || caller != lookup.lookupClass() && !(named.isInterface() && named.isAssignableFrom(caller))) {
            throw Visibility.refusal("no private access for invokespecial: " + caller, lookup);
        }
    }

    private DeclaredMethod resolveMethod(String name, MethodType type) throws NoSuchMethodException, IllegalAccessException {
        String descriptor = type.toMethodDescriptorString();
        checkClass();
        if (name.startsWith("<") && kind != REF_newInvokeSpecial) {
            throw new NoSuchMethodException("illegal method name: " + name);
        }
        DeclaredMethod method = Resolution.method(named, name, descriptor);
        LinkageError problem = null;
        if (method == null) {
            problem = new NoSuchMethodError(named.getName() + "." + name + descriptor);
        } else if (method.isStatic() != (kind == REF_invokeStatic)) {
            problem = new IncompatibleClassChangeError("Expected " + (method.isStatic() ? "instance" : "static") + " method");
        } else if (method.returnType() != type.result || !Arrays.equals(method.parameterTypes(), type.parameters)) {
            problem = otherLoaders(method);
        } else if (kind == REF_invokeSpecial && Modifier.isAbstract(method.flags)) {
            problem = new AbstractMethodError(named.getName() + "." + name + descriptor);
        } else if (!Modifier.isPublic(method.flags) && !lookup.has(Lookup.UNCONDITIONAL)
                && !Visibility.allows(MethodHandles.lookupOf(lookup.lookupClass()), named, method)) {
            problem = new IllegalAccessError(lookup.lookupClass() + " tried to access method " + describe(method, kind));
        }
        if (problem == null) {
            return method;
        }
        String message = (kind == REF_newInvokeSpecial ? "no such constructor: " : "no such method: ")
            + describe(named, name, type, kind);
        if (method == null) {
            throw (NoSuchMethodException) new NoSuchMethodException(message).initCause(problem);
        }
        throw (IllegalAccessException) new IllegalAccessException(message).initCause(problem);
    }

    private DeclaredField resolveField(String name, Class<?> type) throws NoSuchFieldException, IllegalAccessException {
        String descriptor = type.descriptorString();
        checkClass();
        DeclaredField field = Resolution.field(named, Objects.requireNonNull(name), descriptor);
        if (field == null || field.type() != type) {
            String message = "no such field: " + describe(named, name, type, kind);
            if (field == null) {
                throw (NoSuchFieldException) new NoSuchFieldException(message).initCause(new NoSuchFieldError(name));
            }
            throw (IllegalAccessException) new IllegalAccessException(message).initCause(otherLoaders(field));
        }
        if (field.isStatic() != (kind == REF_getStatic || kind == REF_putStatic)) {
            // Each static kind follows the kind for instances.
            String message = field.isStatic() ? "expected a non-static field: " + describe(field, kind + 1)
                : "expected a static field: " + describe(field, kind - 1);
            throw Visibility.refusal(message, lookup);
        }
        return field;
    }

    private static LinkageError otherLoaders(DeclaredMember member) {
        return new LinkageError("loader constraint violation: " + member.owner.getName() + "." + member.name
            + " has other classes for the names in " + member.descriptor);
    }

    private void checkClass() throws IllegalAccessException {
        if (!Visibility.allows(lookup, named)) {
            throw Visibility.refusal("symbolic reference class is not accessible: " + named, lookup);
        }
    }

    void checkAccess(DeclaredMember member) throws IllegalAccessException {
        if (Modifier.isFinal(member.flags) && (kind == REF_putField || kind == REF_putStatic)) {
            throw Visibility.refusal("unexpected set of a final field: " + describe(member, kind), lookup);
        }
        boolean seesClass = Visibility.allows(lookup, named);
        if (!seesClass || !Visibility.allows(lookup, named, member)) {
            String why = !seesClass ? "class is not public"
                : Modifier.isPublic(member.flags) ? "access to public member failed"
                : Modifier.isPrivate(member.flags) ? "member is private"
                : Modifier.isProtected(member.flags) ? "member is protected" : "member is private to package";
            throw Visibility.refusal(why + ": " + describe(member, kind), lookup);
        }
    }

    /** @param isOpened whether {@code setAccessible} has stood in for the check of access */
    private MethodHandle handleOf(DeclaredMember member, boolean isOpened) throws IllegalAccessException {
        if (!isOpened) {
            checkAccess(member);
        }
        Class<?> receiver = isOpened ? named : receiverOf(member);
        if (member instanceof DeclaredField) {
            return new DirectHandle(kind, member, receiver);
        }
        DeclaredMethod method = kind == REF_invokeSpecial ? selectSpecial((DeclaredMethod) member) : (DeclaredMethod) member;
        DirectHandle direct = new DirectHandle(kind, method, receiver);
        if (method.isSignaturePolymorphic()) {
            return unsupported(direct.type, method).withVarargs(true);
        }
        if (CallerBoundHandle.isSensitive(method)) {
            if (!lookup.has(Lookup.ORIGINAL)) {
                throw new IllegalAccessException("Attempt to lookup caller-sensitive method using restricted lookup object");
            }
            direct = new CallerBoundHandle(direct, receiver, lookup.lookupClass());
        }
        try {
            return direct.withVarargs((method.flags & DeclaredMethod.VARARGS) != 0);
        } catch (IllegalArgumentException noArray) {
            throw new IllegalAccessException("cannot make variable arity: " + describe(method, kind));
        }
    }

    private VarHandle variableOf(DeclaredField field) throws IllegalAccessException {
        checkAccess(field);
        return new FieldVariable(field, receiverOf(field));
    }

    private Class<?> receiverOf(DeclaredMember member) throws IllegalAccessException {
        if (kind != REF_invokeSpecial && !Visibility.restrictsReceiver(lookup, named, member)) {
            return named;
        }
        if (!named.isAssignableFrom(lookup.lookupClass())) {
            throw Visibility.refusal("caller class must be a subclass below the method: " + describe(member, kind), lookup);
        }
        return lookup.lookupClass();
    }

    /** As {@code invokespecial} does, it passes over no override between the caller and a superclass. */
    private DeclaredMethod selectSpecial(DeclaredMethod resolved) throws IllegalAccessException {
        Class<?> parent = lookup.lookupClass().getSuperclass();
        if (named.isInterface() || named == lookup.lookupClass() || parent == null || Modifier.isPrivate(resolved.flags)) {
            return resolved;
        }
        try {
            Finder nearer = new Finder(lookup, kind, parent);
            DeclaredMethod selected = nearer.resolveMethod(resolved.name, DirectHandle.typeOf(resolved));
            nearer.checkAccess(selected);
            return selected;
        } catch (NoSuchMethodException impossible) {
            throw new InternalError(impossible.toString());
        }
    }

    private static MethodHandle unsupported(MethodType type, DeclaredMethod method) {
        return new MethodHandle(type) {
            @Override
            Object call(Object[] arguments, int at) {
                throw new UnsupportedOperationException("cannot reflectively invoke " + method.owner.getSimpleName());
            }
        };
    }

    private static String describe(DeclaredMember member, int kind) {
        Object type = member instanceof DeclaredField ? ((DeclaredField) member).type() : DirectHandle.typeOf((DeclaredMethod) member);
        return describe(member.owner, member.name, type, kind);
    }

    private static String describe(Class<?> owner, String name, Object type, int kind) {
        String typeText = type instanceof Class ? "/" + ((Class<?>) type).getName() : type.toString();
        return owner.getName() + "." + name + typeText + "/" + MethodHandleInfo.referenceKindToString(kind);
    }
}
