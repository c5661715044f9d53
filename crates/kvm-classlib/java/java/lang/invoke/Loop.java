package java.lang.invoke;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The general loop. Its state is one array, of the variables and then the arguments, and each part reads as much of it as it has
 * parameters for. An absent part does nothing.
 */
final class Loop extends MethodHandle {
    private static final int INIT = 0;
    private static final int STEP = 1;
    private static final int PREDICATE = 2;
    private static final int FINISH = 3;

    private final MethodHandle[][] clauses;
    /** The type of each clause's variable, or void. */
    private final char[] kinds;
    private final int variableCount;

    private Loop(MethodType type, MethodHandle[][] clauses, char[] kinds, int variableCount) {
        super(type);
        this.clauses = clauses;
        this.kinds = kinds;
        this.variableCount = variableCount;
    }

    static MethodHandle of(MethodHandle[]... given) {
        MethodHandle[][] clauses = copyOf(given);
        ArrayList<Class<?>> variables = new ArrayList<>();
        char[] kinds = new char[clauses.length];
        for (int i = 0; i < clauses.length; i++) {
            MethodHandle init = clauses[i][INIT];
            MethodHandle step = clauses[i][STEP];
            if (init != null && step != null && init.type.result != step.type.result) {
                throw Branching.mismatch("clause " + i + ": init and step return types", init.type.result, step.type.result);
            }
            MethodHandle source = init != null ? init : step;
            kinds[i] = source == null ? 'V' : source.type.resultKind;
            if (kinds[i] != 'V') {
                variables.add(source.type.result);
            }
        }
        Class<?>[] parameters = longestParameters(clauses, variables.size());
        MethodType outer = MethodType.of(void.class, parameters);
        if (!takePrefixes(column(clauses, INIT), outer)) {
            throw new IllegalArgumentException("found non-effectively identical init parameter type lists: "
                + column(clauses, INIT) + " (common suffix: " + outer.parameterList() + ")");
        }
        outer = outer.changeReturnType(resultOf(column(clauses, FINISH)));
        checkPredicates(column(clauses, PREDICATE));
        MethodType state = outer.insertParameterTypes(0, variables);
        for (int part = STEP; part <= FINISH; part++) {
            if (!takePrefixes(column(clauses, part), state)) {
                throw new IllegalArgumentException("found non-effectively identical parameter type lists:\nstep: "
                    + column(clauses, STEP) + "\npred: " + column(clauses, PREDICATE) + "\nfini: " + column(clauses, FINISH)
                    + " (common parameter sequence: " + state.parameterList() + ")");
            }
        }
        return new Loop(outer, clauses, kinds, variables.size());
    }

    /** Gives each clause four parts, and leaves out those that have none. */
    private static MethodHandle[][] copyOf(MethodHandle[][] given) {
        if (given == null || given.length == 0) {
            throw new IllegalArgumentException("null or no clauses passed");
        }
        ArrayList<MethodHandle[]> clauses = new ArrayList<>();
        for (MethodHandle[] clause : given) {
            if (clause == null) {
                throw new IllegalArgumentException("null clauses are not allowed");
            }
            if (clause.length > 4) {
                throw new IllegalArgumentException(
                    "All loop clauses must be represented as MethodHandle arrays with at most 4 elements.");
            }
            MethodHandle[] parts = Arrays.copyOf(clause, 4);
            if (!Arrays.equals(parts, new MethodHandle[4])) {
                clauses.add(parts);
            }
        }
        return clauses.toArray(new MethodHandle[0][]);
    }

    private static List<MethodHandle> column(MethodHandle[][] clauses, int part) {
        ArrayList<MethodHandle> handles = new ArrayList<>();
        for (MethodHandle[] clause : clauses) {
            handles.add(clause[part]);
        }
        return handles;
    }

    private static Class<?>[] longestParameters(MethodHandle[][] clauses, int variableCount) {
        Class<?>[] longest = {};
        for (int part : new int[] {STEP, PREDICATE, FINISH, INIT}) {
            int skipped = part == INIT ? 0 : variableCount;
            for (MethodHandle handle : column(clauses, part)) {
                if (handle != null && handle.type.parameters.length - skipped > longest.length) {
                    longest = handle.type.range(skipped, handle.type.parameters.length);
                }
            }
        }
        return longest;
    }

    private static boolean takePrefixes(List<MethodHandle> handles, MethodType whole) {
        for (MethodHandle handle : handles) {
            if (handle != null && !whole.hasAt(0, handle.type.parameters)) {
                return false;
            }
        }
        return true;
    }

    private static Class<?> resultOf(List<MethodHandle> finishers) {
        Class<?> result = null;
        for (MethodHandle finisher : finishers) {
            if (finisher != null && result == null) {
                result = finisher.type.result;
            } else if (finisher != null && finisher.type.result != result) {
                throw new IllegalArgumentException(
                    "found non-identical finalizer return types: " + finishers + " (return type: " + result + ")");
            }
        }
        return result == null ? void.class : result;
    }

    private static void checkPredicates(List<MethodHandle> predicates) {
        boolean hasAny = false;
        for (MethodHandle predicate : predicates) {
            if (predicate != null && predicate.type.resultKind != 'Z') {
                throw new IllegalArgumentException("predicates must have boolean return type: " + predicates);
            }
            hasAny |= predicate != null;
        }
        if (!hasAny) {
            throw new IllegalArgumentException("no predicate found: " + predicates);
        }
    }

    @Override
    Object call(Object[] arguments, int at) throws Throwable {
        Object[] state = Values.splice(arguments, at, type.parameters.length, 0, 0, variableCount);
        for (int i = 0, variable = 0; i < clauses.length; i++) {
            MethodHandle init = clauses[i][INIT];
            Object value = init != null ? init.call(arguments, at) : Values.zero(kinds[i]);
            if (kinds[i] != 'V') {
                state[variable++] = value;
            }
        }
        while (true) {
            for (int i = 0, variable = 0; i < clauses.length; variable += kinds[i++] == 'V' ? 0 : 1) {
                MethodHandle[] clause = clauses[i];
                if (clause[STEP] != null) {
                    Object value = clause[STEP].call(state, 0);
                    if (kinds[i] != 'V') {
                        state[variable] = value;
                    }
                }
                if (clause[PREDICATE] != null && !(Boolean) clause[PREDICATE].call(state, 0)) {
                    return clause[FINISH] != null ? clause[FINISH].call(state, 0) : Values.zero(type.resultKind);
                }
            }
        }
    }
}
