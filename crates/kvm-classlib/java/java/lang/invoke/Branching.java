package java.lang.invoke;

import java.util.Arrays;
import java.util.Objects;

/** The combinators that choose what to run, and those for exceptions. A part may ignore trailing arguments. */
final class Branching {
    private Branching() {}

    static MethodHandle guardWithTest(MethodHandle test, MethodHandle target, MethodHandle fallback) {
        MethodType tested = test.type;
        if (target.type != fallback.type) {
            throw mismatch("target and fallback types", target.type, fallback.type);
        }
        if (tested.resultKind != 'Z') {
            throw new IllegalArgumentException("guard type is not a predicate " + tested);
        }
        if (!target.type.hasAt(0, tested.parameters)) {
            throw mismatch("target and test types", target.type, tested);
        }
        return new MethodHandle(target.type) {
            @Override
            Object call(Object[] arguments, int at) throws Throwable {
                return ((Boolean) test.call(arguments, at) ? target : fallback).call(arguments, at);
            }
        };
    }

    static MethodHandle catchException(MethodHandle target, Class<?> caught, MethodHandle handler) {
        MethodType body = target.type;
        MethodType handling = handler.type;
        if (!Throwable.class.isAssignableFrom(caught)) {
            throw new ClassCastException(caught.getName());
        }
        if (handling.parameters.length == 0 || !handling.parameters[0].isAssignableFrom(caught)) {
            throw new IllegalArgumentException("handler does not accept exception type " + caught);
        }
        if (handling.result != body.result) {
            throw mismatch("target and handler return types", body, handling);
        }
        if (!body.hasAt(0, handling.range(1, handling.parameters.length))) {
            throw mismatch("target and handler types", body, handling);
        }
        return new MethodHandle(body) {
            @Override
            Object call(Object[] arguments, int at) throws Throwable {
                try {
                    return target.call(arguments, at);
                } catch (Throwable thrown) {
                    if (!caught.isInstance(thrown)) {
                        throw thrown;
                    }
                    Object[] all = Values.splice(arguments, at, type.parameters.length, 0, 0, 1);
                    all[0] = thrown;
                    return handler.call(all, 0);
                }
            }
        };
    }

    static MethodHandle tryFinally(MethodHandle target, MethodHandle cleanup) {
        MethodType body = target.type;
        Class<?>[] taken = cleanup.type.parameters;
        int leading = body.resultKind == 'V' ? 1 : 2;
        if (body.result != cleanup.type.result) {
            throw mismatch("target and return types", cleanup.type.result, body.result);
        }
        if (!Throwable.class.isAssignableFrom(taken[0])) {
            throw mismatch("cleanup first argument and Throwable", cleanup.type, Throwable.class);
        }
        if (leading == 2 && taken[1] != body.result) {
            throw mismatch("cleanup second argument and target return type", cleanup.type, body.result);
        }
        if (!body.hasAt(0, cleanup.type.range(leading, taken.length))) {
            throw mismatch("cleanup parameters after (Throwable,result) and target parameter list prefix", cleanup.type, body);
        }
        return new MethodHandle(body) {
            @Override
            Object call(Object[] arguments, int at) throws Throwable {
                Object result;
                try {
                    result = target.call(arguments, at);
                } catch (Throwable thrown) {
                    cleanUp(taken[0].cast(thrown), Values.zero(type.resultKind), arguments, at);
                    throw thrown;
                }
                return cleanUp(null, result, arguments, at);
            }

            private Object cleanUp(Object thrown, Object result, Object[] arguments, int at) throws Throwable {
                Object[] all = Values.splice(arguments, at, type.parameters.length, 0, 0, leading);
                all[leading - 1] = result;
                all[0] = thrown;
                return cleanup.call(all, 0);
            }
        };
    }

    static MethodHandle tableSwitch(MethodHandle fallback, MethodHandle[] cases) {
        MethodType common = fallback.type;
        if (cases.length == 0) {
            throw new IllegalArgumentException("Not enough cases: " + Arrays.toString(cases));
        }
        if (common.parameters.length == 0 || common.kinds[0] != 'I') {
            throw new IllegalArgumentException("Case actions must have int as leading parameter: " + Arrays.toString(cases));
        }
        for (MethodHandle each : cases) {
            if (Objects.requireNonNull(each).type != common) {
                throw new IllegalArgumentException("Case actions must have the same type: " + Arrays.toString(cases));
            }
        }
        return new MethodHandle(common) {
            @Override
            Object call(Object[] arguments, int at) throws Throwable {
                int selector = (Integer) arguments[at];
                return (selector >= 0 && selector < cases.length ? cases[selector] : fallback).call(arguments, at);
            }
        };
    }

    static IllegalArgumentException mismatch(String what, Object one, Object other) {
        return new IllegalArgumentException(what + " must match: " + one + " != " + other);
    }
}
