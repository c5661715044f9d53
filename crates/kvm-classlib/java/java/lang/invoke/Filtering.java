package java.lang.invoke;

/** The combinators that pass what one handle returns to another. */
final class Filtering {
    private Filtering() {}

    static MethodHandle filterArguments(MethodHandle target, int index, MethodHandle[] filters) {
        MethodType inner = target.type;
        if (index + filters.length > inner.parameters.length) {
            throw new IllegalArgumentException("too many filters");
        }
        Class<?>[] parameters = inner.parameterArray();
        boolean hasAny = false;
        for (int i = filters.length - 1; i >= 0; i--) {
            if (filters[i] != null) {
                MethodType filter = filters[i].type;
                if (filter.parameters.length != 1 || filter.result != inner.parameters[index + i]) {
                    throw mismatch(inner, filter);
                }
                parameters[index + i] = filter.parameters[0];
                hasAny = true;
            }
        }
        return !hasAny ? target : new MethodHandle(MethodType.of(inner.result, parameters)) {
            @Override
            Object call(Object[] arguments, int at) throws Throwable {
                Object[] filtered = Values.copy(arguments, at, type.parameters.length);
                for (int i = 0; i < filters.length; i++) {
                    if (filters[i] != null) {
                        filtered[index + i] = filters[i].call(arguments, at + index + i);
                    }
                }
                return target.call(filtered, 0);
            }
        };
    }

    static MethodHandle collectArguments(MethodHandle target, int index, MethodHandle filter) {
        MethodType inner = target.type;
        int given = filter.type.resultKind == 'V' ? 0 : 1;
        if (index < 0 || index > inner.parameters.length - given) {
            throw new IllegalArgumentException("position is out of range for target: " + target + ", " + index);
        }
        if (given == 1 && filter.type.result != inner.parameters[index]) {
            throw mismatch(inner, filter.type);
        }
        MethodType outer = inner.replace(index, index + given, filter.type.parameters);
        return new Prelude(outer, target, index, filter, filter.type.parameters.length);
    }

    static MethodHandle foldArguments(MethodHandle target, int index, MethodHandle combiner) {
        MethodType inner = target.type;
        MethodType folded = combiner.type;
        int given = folded.resultKind == 'V' ? 0 : 1;
        if (index < 0 || !inner.hasAt(index + given, folded.parameters) || given == 1 && folded.result != inner.parameters[index]) {
            throw new IllegalArgumentException("target and combiner types must match: " + inner + " != " + folded);
        }
        return new Prelude(inner.replace(index, index + given), target, index, combiner, 0);
    }

    static MethodHandle filterReturnValue(MethodHandle target, MethodHandle filter) {
        MethodType inner = target.type;
        Class<?>[] taken = filter.type.parameters;
        if (inner.resultKind == 'V' ? taken.length != 0 : taken.length != 1 || taken[0] != inner.result) {
            throw mismatch(inner, filter.type);
        }
        return new MethodHandle(inner.changeReturnType(filter.type.result)) {
            @Override
            Object call(Object[] arguments, int at) throws Throwable {
                return filter.call(new Object[] {target.call(arguments, at)}, 0);
            }
        };
    }

    private static IllegalArgumentException mismatch(MethodType target, MethodType filter) {
        return new IllegalArgumentException("target and filter types do not match: " + target + ", " + filter);
    }

    /** Runs one handle on the arguments from an index on, and puts its result there, in place of some of them. */
    private static final class Prelude extends MethodHandle {
        private final MethodHandle target;
        private final int index;
        private final MethodHandle first;
        private final int consumed;

        Prelude(MethodType type, MethodHandle target, int index, MethodHandle first, int consumed) {
            super(type);
            this.target = target;
            this.index = index;
            this.first = first;
            this.consumed = consumed;
        }

        @Override
        Object call(Object[] arguments, int at) throws Throwable {
            Object value = first.call(arguments, at + index);
            boolean isVoid = first.type.resultKind == 'V';
            Object[] all = Values.splice(arguments, at, type.parameters.length, index, consumed, isVoid ? 0 : 1);
            if (!isVoid) {
                all[index] = value;
            }
            return target.call(all, 0);
        }
    }
}
