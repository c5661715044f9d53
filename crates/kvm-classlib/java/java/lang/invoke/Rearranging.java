package java.lang.invoke;

import java.util.Arrays;
import java.util.Objects;

/** The combinators that add, drop and reorder arguments. Each is given arrays that no program holds. */
final class Rearranging {
    private Rearranging() {}

    static MethodHandle insert(MethodHandle target, int index, Object[] values) {
        MethodType inner = target.type;
        int remaining = inner.parameters.length - values.length;
        if (remaining < 0) {
            throw new IllegalArgumentException("too many values to insert");
        }
        if (index < 0 || index > remaining) {
            throw new IllegalArgumentException("no argument type to append");
        }
        if (values.length == 0) {
            return target;
        }
        for (int i = 0; i < values.length; i++) {
            values[i] = Values.convert(values[i], inner.parameters[index + i]);
        }
        return new MethodHandle(inner.replace(index, index + values.length)) {
            @Override
            Object call(Object[] arguments, int at) throws Throwable {
                if (remaining == 0) {
                    return target.call(values, 0);
                }
                Object[] all = Values.splice(arguments, at, remaining, index, 0, values.length);
                for (int i = 0; i < values.length; i++) {
                    all[index + i] = values[i];
                }
                return target.call(all, 0);
            }
        };
    }

    static MethodHandle drop(MethodHandle target, int index, Class<?>[] types) {
        int kept = target.type.parameters.length;
        int dropped = types.length;
        MethodType.checkSlots(dropped);
        if (index < 0 || index > kept) {
            throw new IllegalArgumentException("no argument type to remove"
                + Arrays.asList(target.type, index, Arrays.asList(types), kept + dropped, kept));
        }
        if (dropped == 0) {
            return target;
        }
        return new MethodHandle(target.type.replace(index, index, types)) {
            @Override
            Object call(Object[] arguments, int at) throws Throwable {
                if (index == 0 || index == kept) {
                    return target.call(arguments, index == 0 ? at + dropped : at);
                }
                return target.call(Values.splice(arguments, at, kept + dropped, index, dropped, 0), 0);
            }
        };
    }

    /** Makes the parameters after the first {@code skipped} into {@code types}, among which they start at {@code index}. */
    static MethodHandle dropToMatch(MethodHandle target, int skipped, Class<?>[] types, int index) {
        int count = target.type.parameters.length;
        if (skipped < 0 || skipped > count) {
            throw new IllegalArgumentException("illegal skip: " + skipped + ", " + target);
        }
        Class<?>[] own = target.type.range(skipped, count);
        if (index < 0 || index > types.length) {
            throw new IllegalArgumentException("illegal pos: " + index + ", " + Arrays.toString(types));
        }
        int end = index + own.length;
        if (end > types.length || !Arrays.equals(own, Arrays.copyOfRange(types, index, end))) {
            throw new IllegalArgumentException("argument lists differ: " + Arrays.toString(own) + ", " + Arrays.toString(types));
        }
        return drop(drop(target, count, Arrays.copyOfRange(types, end, types.length)), skipped, Arrays.copyOf(types, index));
    }

    static MethodHandle permute(MethodHandle target, MethodType outer, int[] order) {
        checkPermutation(target.type, outer, order);
        return new MethodHandle(outer) {
            @Override
            Object call(Object[] arguments, int at) throws Throwable {
                Object[] ordered = new Object[order.length];
                for (int i = 0; i < ordered.length; i++) {
                    ordered[i] = arguments[at + order[i]];
                }
                return target.call(ordered, 0);
            }
        };
    }

    static void checkPermutation(MethodType inner, MethodType outer, int[] order) {
        if (Objects.requireNonNull(outer).result != inner.result) {
            throw new IllegalArgumentException("return types do not match: " + inner + ", " + outer);
        }
        if (order.length != inner.parameters.length) {
            throw new IllegalArgumentException(
                "old type parameter count and reorder array length do not match: " + inner + ", " + Arrays.toString(order));
        }
        for (int i = 0; i < order.length; i++) {
            if (order[i] < 0 || order[i] >= outer.parameters.length) {
                throw new IllegalArgumentException("index is out of bounds for new type: " + order[i] + ", " + outer);
            }
            if (outer.parameters[order[i]] != inner.parameters[i]) {
                throw new IllegalArgumentException("parameter types do not match after reorder: " + inner + ", " + outer);
            }
        }
    }
}
