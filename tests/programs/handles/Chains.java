// no-rom: it looks members up by name
// no-stress: it makes some millions of objects
import static java.lang.invoke.MethodHandles.*;
import static java.lang.invoke.MethodType.methodType;
import static probe.Trials.below;
import static probe.Trials.oneOf;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodType;
import java.lang.invoke.WrongMethodTypeException;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import probe.Probe;
import probe.Trials;

/**
 * Builds seeded random chains of combinators and calls them. An outcome has each step's type or refusal, what each leaf was given,
 * in order, and the result or the exception. {@code -Dtrials=N} runs more, and {@code -Dseed=N} others.
 */
public class Chains {
    static final Class<?>[] TYPES = {
        int.class, int.class, long.class, double.class, float.class, boolean.class, char.class, byte.class, short.class, Object.class,
        Object.class, String.class, Integer.class, Long.class, Character.class, Number.class, Comparable.class, Object[].class, int[].class
    };
    static final StringBuilder LOG = new StringBuilder();
    static MethodHandle leaf;

    public static void main(String[] args) throws Throwable {
        leaf = lookup().findStatic(Chains.class, "leaf", methodType(Object.class, int.class, Object.class, Object[].class));
        for (int length = 1; length <= 8; length++) {
            int steps = length;
            Trials.run("seed " + Integer.getInteger("seed", 0) + ", length " + length, Integer.getInteger("trials", 250), () -> trial(steps));
        }
    }

    static Object leaf(int id, Object result, Object[] arguments) {
        LOG.append(" #").append(id).append(describe(arguments));
        if (id % 16 == 0) {
            throw new ArithmeticException();
        }
        return result;
    }

    static String describe(Object value) {
        if (value == null || !value.getClass().isArray()) {
            return value == null ? "null" : value.getClass().getSimpleName().charAt(0) + ":" + value;
        }
        StringBuilder text = new StringBuilder(value.getClass().getSimpleName()).append('{');
        for (int i = 0; i < Array.getLength(value); i++) {
            text.append(describe(Array.get(value, i))).append(' ');
        }
        return text.append('}').toString();
    }

    static String trial(int steps) {
        LOG.setLength(0);
        MethodHandle chain = leaf(below(8) == 0 ? void.class : oneOf(TYPES), types(4));
        for (int i = 0; i < steps; i++) {
            int combinator = below(22);
            LOG.append(' ').append(combinator).append('=');
            try {
                chain = combine(combinator, chain, chain.type());
                LOG.append(chain.type()).append(chain.isVarargsCollector() ? "..." : "");
            } catch (IllegalArgumentException | WrongMethodTypeException | ClassCastException | NullPointerException
                    | IndexOutOfBoundsException refused) {
                LOG.append(refused.getClass().getSimpleName());
            }
        }
        MethodHandle whole = chain;
        for (int i = 0; i < 2; i++) {
            Object[] arguments = values(whole.type().parameterList());
            String outcome = Probe.outcome(() -> describe(whole.invokeWithArguments(arguments)), false);
            // Of two arguments that do not convert, either may be found first.
            LOG.append(" -> ").append(outcome.replace("NullPointerException", "ClassCastException"));
        }
        return LOG.toString();
    }

    static MethodHandle combine(int combinator, MethodHandle target, MethodType type) {
        List<Class<?>> parameters = type.parameterList();
        Class<?> result = type.returnType();
        int index = below(parameters.size() + 1);
        List<Class<?>> before = parameters.subList(0, index);
        List<Class<?>> after = parameters.subList(index, parameters.size());
        List<Class<?>> some = after.subList(0, below(after.size() + 1));
        Class<?> next = after.isEmpty() ? void.class : after.get(0);
        List<Class<?>> variable = result == void.class ? List.of() : List.of(result);
        switch (combinator) {
            case 0:
            case 1:
                return target.asType(changed(type));
            case 2:
            case 3:
                return explicitCastArguments(target, changed(type));
            case 4:
                return insertArguments(target, index, values(some));
            case 5:
                return dropArguments(target, index, types(2));
            case 6:
                return permuted(target, type);
            case 7:
                return filterArguments(target, index, some.stream()
                    .map(each -> below(3) == 0 ? null : leaf(each, List.of(oneOf(TYPES)))).toArray(MethodHandle[]::new));
            case 8:
                return filterReturnValue(target, leaf(oneOf(TYPES), variable));
            case 9:
                return collectArguments(target, index, leaf(below(4) == 0 ? void.class : next, types(2)));
            case 10:
                return foldArguments(target, index, some.isEmpty() || below(4) == 0 ? leaf(void.class, some)
                    : leaf(next, some.subList(1, some.size())));
            case 11:
                return guardWithTest(leaf(boolean.class, before), target, leaf(result, parameters));
            case 12:
                return catchException(target, oneOf(ArithmeticException.class, ClassCastException.class),
                    dropArguments(leaf(result, before), 0, RuntimeException.class));
            case 13:
                return tryFinally(target, dropArguments(leaf(result, joined(variable, before)), 0, Throwable.class));
            case 14:
                // HotSpot loses the types of the later parameters when it spreads an Object[] over just the first ones.
                return target.asSpreader(index, below(2) == 0 || next == void.class ? Object[].class : next.arrayType(),
                    index == 0 ? after.size() : some.size());
            case 15:
                return target.asCollector(index, next.isArray() ? next : oneOf(int[].class, String[].class), below(3));
            case 16:
                return target.asVarargsCollector(type.lastParameterType().isArray() ? type.lastParameterType() : Object[].class);
            case 17:
                MethodHandle selected = dropArguments(target, 0, int.class);
                return tableSwitch(selected, leaf(result, selected.type().parameterList()), selected);
            case 18:
                return countedLoop(dropArguments(constant(int.class, below(3)), 0, parameters), target,
                    leaf(result, joined(joined(variable, List.of(int.class)), parameters)));
            case 19:
                // HotSpot refuses a loop that has neither variables nor parameters.
                if (type.equals(methodType(void.class))) {
                    return target;
                }
                return loop(new MethodHandle[] {target, leaf(result, joined(variable, before))},
                    new MethodHandle[] {null, null, zero(boolean.class), leaf(oneOf(TYPES), joined(variable, parameters))});
            case 20:
                return (below(2) == 0 ? invoker(changed(type)) : exactInvoker(below(2) == 0 ? type : changed(type))).bindTo(target);
            default:
                return below(2) == 0 ? dropReturn(target) : target.bindTo(value(parameters.isEmpty() ? Object.class : parameters.get(0)));
        }
    }

    static MethodHandle permuted(MethodHandle target, MethodType type) {
        List<Class<?>> outer = types(1);
        int[] order = new int[type.parameterCount()];
        for (int i = order.length - 1; i >= 0; i--) {
            order[i] = below(2) == 0 ? outer.indexOf(type.parameterType(i)) : -1;
            if (order[i] < 0) {
                order[i] = outer.size();
                outer.add(type.parameterType(i));
            }
        }
        return permuteArguments(target, methodType(type.returnType(), outer), order);
    }

    /** It logs its arguments, and returns a fixed value or throws. */
    static MethodHandle leaf(Class<?> result, List<Class<?>> parameters) {
        return insertArguments(leaf, 0, below(100), result == void.class ? null : exactValue(result))
            .asCollector(Object[].class, parameters.size()).asType(methodType(result, parameters));
    }

    static MethodType changed(MethodType type) {
        if (type.parameterCount() > 0 && below(3) > 0) {
            type = type.changeParameterType(below(type.parameterCount()), oneOf(TYPES));
        }
        return below(2) == 0 ? type : type.changeReturnType(below(8) == 0 ? void.class : oneOf(TYPES));
    }

    static List<Class<?>> types(int most) {
        List<Class<?>> types = new ArrayList<>();
        for (int count = below(most + 1); count > 0; count--) {
            types.add(oneOf(TYPES));
        }
        return types;
    }

    static List<Class<?>> joined(List<Class<?>> first, List<Class<?>> second) {
        List<Class<?>> both = new ArrayList<>(first);
        both.addAll(second);
        return both;
    }

    static Object[] values(List<Class<?>> types) {
        return types.stream().map(Chains::value).toArray();
    }

    /** Now and then it does not suit. */
    static Object value(Class<?> type) {
        return exactValue(below(25) == 0 ? Object.class : type);
    }

    static Object exactValue(Class<?> type) {
        if (!type.isPrimitive() && below(12) == 0) {
            return null;
        }
        if (type.isArray()) {
            Object array = Array.newInstance(type.componentType(), below(3));
            for (int i = 0; i < Array.getLength(array); i++) {
                Array.set(array, i, exactValue(type.componentType()));
            }
            return array;
        }
        long number = below(3) == 0 ? below(3) : Trials.anyLong();
        Object[] boxes = {(int) number, number, number / 4.0, number / 4f, number % 2 == 0, (char) number, (byte) number, (short) number, "s"};
        return oneOf(Arrays.stream(boxes).filter(methodType(type).wrap().returnType()::isInstance).toArray());
    }
}
