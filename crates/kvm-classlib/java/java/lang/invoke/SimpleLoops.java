package java.lang.invoke;

import java.util.Iterator;
import java.util.Objects;

/** The loops that have one body, whose result, unless it is void, is their variable. */
final class SimpleLoops {
    private SimpleLoops() {}

    static MethodHandle whileLoop(MethodHandle init, MethodHandle predicate, MethodHandle body, boolean testsFirst) {
        MethodType tested = predicate.type;
        MethodType inner = body.type;
        int variables = variablesOf(inner);
        if (variables == 1 && !inner.hasAt(0, new Class<?>[] {inner.result})) {
            throw Branching.mismatch("body function", inner, inner.insertParameterTypes(0, inner.result));
        }
        if (tested.resultKind != 'Z' || !inner.hasAt(0, tested.parameters)) {
            throw Branching.mismatch("loop predicate", tested, inner.changeReturnType(boolean.class));
        }
        MethodType outer = inner.replace(0, variables);
        checkInit(init, outer);
        return new MethodHandle(outer) {
            @Override
            Object call(Object[] arguments, int at) throws Throwable {
                Object value = initial(init, type, arguments, at);
                Object[] state = Values.splice(arguments, at, type.parameters.length, 0, 0, variables);
                for (boolean tests = testsFirst; ; tests = true) {
                    if (variables == 1) {
                        state[0] = value;
                    }
                    if (tests && !(Boolean) predicate.call(state, 0)) {
                        return value;
                    }
                    value = body.call(state, 0);
                }
            }
        };
    }

    static MethodHandle countedLoop(MethodHandle start, MethodHandle end, MethodHandle init, MethodHandle body) {
        Objects.requireNonNull(end);
        MethodType inner = body.type;
        if (start.type.resultKind != 'I') {
            throw Branching.mismatch("start function", start.type, start.type.changeReturnType(int.class));
        }
        if (end.type.resultKind != 'I') {
            throw Branching.mismatch("end function", end.type, end.type.changeReturnType(int.class));
        }
        int variables = variablesOf(inner);
        Class<?>[] leading = variables == 1 ? new Class<?>[] {inner.result, int.class} : new Class<?>[] {int.class};
        if (!inner.hasAt(0, leading)) {
            throw Branching.mismatch("body function", inner, inner.insertParameterTypes(0, leading));
        }
        MethodType outer = inner.parameters.length > leading.length ? inner.replace(0, leading.length)
            : end.type.changeReturnType(inner.result);
        if (!outer.hasAt(0, start.type.parameters)) {
            throw Branching.mismatch("start parameter types", start.type, outer.changeReturnType(int.class));
        }
        if (!outer.hasAt(0, end.type.parameters)) {
            throw Branching.mismatch("end parameter types", end.type, outer.changeReturnType(int.class));
        }
        checkInit(init, outer);
        return new MethodHandle(outer) {
            @Override
            Object call(Object[] arguments, int at) throws Throwable {
                int limit = (Integer) end.call(arguments, at);
                Object value = initial(init, type, arguments, at);
                Object[] state = Values.splice(arguments, at, type.parameters.length, 0, 0, variables + 1);
                for (int i = (Integer) start.call(arguments, at); i < limit; i++) {
                    state[0] = value;
                    state[variables] = i;
                    value = body.call(state, 0);
                }
                return value;
            }
        };
    }

    static MethodHandle iteratedLoop(MethodHandle iterator, MethodHandle init, MethodHandle body) {
        MethodType inner = body.type;
        int variables = variablesOf(inner);
        if (variables == 1 && !inner.hasAt(0, new Class<?>[] {inner.result})) {
            throw Branching.mismatch("body function", inner, inner.insertParameterTypes(0, inner.result));
        }
        if (inner.parameters.length == variables) {
            throw Branching.mismatch("body function", inner, inner.appendParameterTypes(Object.class));
        }
        MethodType outer = iteratedType(iterator, inner.replace(0, variables + 1));
        checkInit(init, outer);
        return new MethodHandle(outer) {
            @Override
            Object call(Object[] arguments, int at) throws Throwable {
                Iterator<?> elements = iterator != null ? (Iterator<?>) iterator.call(arguments, at)
                    : ((Iterable<?>) arguments[at]).iterator();
                Object value = initial(init, type, arguments, at);
                Object[] state = Values.splice(arguments, at, type.parameters.length, 0, 0, variables + 1);
                while (elements.hasNext()) {
                    state[0] = value;
                    state[variables] = Values.convert(elements.next(), inner.parameters[variables], inner.kinds[variables]);
                    value = body.call(state, 0);
                }
                return value;
            }
        };
    }

    /** @param rest the body's type without the variable and the element */
    private static MethodType iteratedType(MethodHandle iterator, MethodType rest) {
        if (iterator == null) {
            if (rest.parameters.length == 0) {
                return rest.appendParameterTypes(Iterable.class);
            }
            if (!Iterable.class.isAssignableFrom(rest.parameters[0])) {
                throw new IllegalArgumentException("inferred first loop argument must inherit from Iterable: " + rest.parameters[0]);
            }
            return rest;
        }
        if (!Iterator.class.isAssignableFrom(iterator.type.result)) {
            throw new IllegalArgumentException("iteratedLoop first argument must have Iterator return type");
        }
        if (rest.parameters.length == 0) {
            return iterator.type.changeReturnType(rest.result);
        }
        if (!rest.hasAt(0, iterator.type.parameters)) {
            throw Branching.mismatch("iterator parameters", iterator.type, rest.changeReturnType(iterator.type.result));
        }
        return rest;
    }

    private static int variablesOf(MethodType body) {
        return body.resultKind == 'V' ? 0 : 1;
    }

    private static void checkInit(MethodHandle init, MethodType outer) {
        if (init != null && (init.type.result != outer.result || !outer.hasAt(0, init.type.parameters))) {
            throw Branching.mismatch("loop initializer", init.type, outer);
        }
    }

    static Object initial(MethodHandle init, MethodType outer, Object[] arguments, int at) throws Throwable {
        return init != null ? init.call(arguments, at) : Values.zero(outer.resultKind);
    }
}
