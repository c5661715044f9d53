package java.lang.invoke;

import java.kvm.ClassWriter;
import java.kvm.reflect.Primitives;
import java.util.Arrays;

/** What it takes to call a handle as if it had another type. It names no class, so a handle that caches it keeps none alive. */
final class Conversion {
    /** That of the type that the caller sees. */
    final long outerId;
    private final boolean isExplicit;
    /** The arguments that may not suit as they are. Boxing is free, since they are boxed already. */
    private final int[] changes;
    private final boolean changesResult;

    Conversion(MethodHandle target, MethodType outer, boolean isExplicit) {
        MethodType inner = target.type;
        if (!isPossible(inner, outer, isExplicit)) {
            throw new WrongMethodTypeException("cannot " + (isExplicit ? "explicitly cast " : "convert ") + target + " to " + outer);
        }
        this.isExplicit = isExplicit;
        outerId = outer.id;
        int[] found = new int[inner.parameters.length];
        int count = 0;
        for (int i = 0; i < found.length; i++) {
            if (!isFree(outer.parameters[i], inner.parameters[i])) {
                found[count++] = i;
            }
        }
        changes = Arrays.copyOf(found, count);
        changesResult = outer.resultKind == 'V' || inner.resultKind == 'V' || !isFree(inner.result, outer.result);
    }

    static boolean isPossible(MethodType inner, MethodType outer, boolean isExplicit) {
        if (inner.parameters.length != outer.parameters.length) {
            return false;
        }
        for (int i = 0; i < inner.parameters.length; i++) {
            if (!converts(outer.parameters[i], inner.parameters[i], isExplicit)) {
                return false;
            }
        }
        return converts(inner.result, outer.result, isExplicit);
    }

    private static boolean converts(Class<?> from, Class<?> to, boolean isExplicit) {
        if (isExplicit || from == to || from == void.class || to == void.class) {
            return true;
        }
        if (!to.isPrimitive()) {
            return !from.isPrimitive() || to.isAssignableFrom(ClassWriter.boxOf(from));
        }
        return from.isAssignableFrom(ClassWriter.boxOf(to))
            || Primitives.widens(ClassWriter.letterOf(Values.primitiveOf(from)), ClassWriter.letterOf(to));
    }

    private static boolean isFree(Class<?> from, Class<?> to) {
        if (from == to || to == Object.class) {
            return true;
        }
        // Any object may pass for an interface, and so any array of references for an array of one. Such a type proves nothing.
        return !Visibility.elementOf(from).isInterface() && to.isAssignableFrom(ClassWriter.boxOf(from));
    }

    Object call(MethodHandle target, MethodType outer, Object[] arguments, int at) throws Throwable {
        MethodType inner = target.type;
        boolean isCopy = false;
        for (int index : changes) {
            Object given = arguments[at + index];
            Object value = isExplicit ? Values.convertExplicitly(given, inner.parameters[index], inner.kinds[index])
                : Values.convert(given, inner.parameters[index], inner.kinds[index]);
            if (value != given) {
                if (!isCopy) {
                    arguments = Values.copy(arguments, at, inner.parameters.length);
                    at = 0;
                    isCopy = true;
                }
                arguments[index] = value;
            }
        }
        Object result = target.call(arguments, at);
        if (!changesResult) {
            return result;
        }
        if (outer.resultKind == 'V' || inner.resultKind == 'V') {
            return Values.zero(outer.resultKind);
        }
        return isExplicit ? Values.convertExplicitly(result, outer.result, outer.resultKind)
            : Values.convert(result, outer.result, outer.resultKind);
    }

    MethodHandle toHandle(MethodHandle target, MethodType outer) {
        return new MethodHandle(outer) {
            @Override
            Object call(Object[] arguments, int at) throws Throwable {
                return Conversion.this.call(target, type, arguments, at);
            }
        };
    }
}
