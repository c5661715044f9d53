package java.lang.invoke;

import java.kvm.reflect.DeclaredMethod;
import java.util.Arrays;
import java.util.Objects;

/** The combinators of variable handles. Each applies a combinator of method handles to every access mode. */
abstract class AdaptedVariable extends VarHandle {
    private final VarHandle target;

    private AdaptedVariable(VarHandle target, MethodType readType, boolean isExact) {
        super(readType, isExact);
        this.target = target;
    }

    private AdaptedVariable(VarHandle target, MethodType readType) {
        this(target, readType, false);
    }

    abstract MethodHandle adapt(MethodHandle access, Operation operation);

    @Override
    final boolean supports(AccessMode mode) {
        return target.supports(mode);
    }

    @Override
    final MethodHandle newHandle(AccessMode mode) {
        return adapt(target.toMethodHandle(mode), mode.operation);
    }

    static VarHandle withExactness(VarHandle target, boolean isExact) {
        return new AdaptedVariable(target, target.readType, isExact) {
            @Override
            MethodHandle adapt(MethodHandle access, Operation operation) {
                return access;
            }
        };
    }

    static VarHandle filterValue(VarHandle target, MethodHandle toTarget, MethodHandle fromTarget) {
        MethodType in = toTarget.type;
        MethodType out = fromTarget.type;
        MethodHandle storing = unchecked(toTarget);
        MethodHandle loading = unchecked(fromTarget);
        int added = in.parameters.length - 1;
        if (added < 0 || in.result != target.varType() || out.lastParameterType() != in.result
                || in.lastParameterType() != out.result || !out.replace(out.parameters.length - 1, out.parameters.length).parameterList()
                    .equals(in.replace(added, added + 1).parameterList())) {
            throw new IllegalArgumentException("filter types do not match: " + in + ", " + out + ", " + target.varType());
        }
        int coordinates = target.readType.parameters.length;
        return new AdaptedVariable(target, target.readType.appendParameterTypes(in.range(0, added)).changeReturnType(out.result)) {
            @Override
            MethodHandle adapt(MethodHandle access, Operation operation) {
                return new MethodHandle(operation.typeFor(readType)) {
                    @Override
                    Object call(Object[] arguments, int at) throws Throwable {
                        Object[] inner = Values.splice(arguments, at, type.parameters.length, coordinates, added, 0);
                        Object[] filtered = Values.splice(arguments, at + coordinates, added, added, 0, 1);
                        for (int i = coordinates; i < inner.length; i++) {
                            filtered[added] = inner[i];
                            inner[i] = storing.call(filtered, 0);
                        }
                        filtered[added] = access.call(inner, 0);
                        return operation.returnsValue() ? loading.call(filtered, 0) : filtered[added];
                    }
                };
            }
        };
    }

    static VarHandle filterCoordinates(VarHandle target, int index, MethodHandle[] filters) {
        checkPosition(target, index, 1);
        if (filters.length == 0) {
            return target;
        }
        for (int i = 0; i < filters.length; i++) {
            filters[i] = unchecked(filters[i]);
        }
        return new AdaptedVariable(target, Filtering.filterArguments(reader(target), index, filters).type) {
            @Override
            MethodHandle adapt(MethodHandle access, Operation operation) {
                return Filtering.filterArguments(access, index, filters);
            }
        };
    }

    static VarHandle insertCoordinates(VarHandle target, int index, Object[] values) {
        checkPosition(target, index, 1);
        if (values.length == 0) {
            return target;
        }
        return new AdaptedVariable(target, Rearranging.insert(reader(target), index, values).type) {
            @Override
            MethodHandle adapt(MethodHandle access, Operation operation) {
                return Rearranging.insert(access, index, values);
            }
        };
    }

    static VarHandle permuteCoordinates(VarHandle target, Class<?>[] coordinates, int[] order) {
        MethodType permuted = MethodType.of(target.varType(), coordinates);
        Rearranging.checkPermutation(target.readType, permuted, order);
        return new AdaptedVariable(target, permuted) {
            @Override
            MethodHandle adapt(MethodHandle access, Operation operation) {
                int[] whole = Arrays.copyOf(order, order.length + operation.operands);
                for (int i = 0; i < operation.operands; i++) {
                    whole[order.length + i] = coordinates.length + i;
                }
                return Rearranging.permute(access, operation.typeFor(readType), whole);
            }
        };
    }

    static VarHandle collectCoordinates(VarHandle target, int index, MethodHandle filter) {
        MethodHandle collector = unchecked(filter);
        checkPosition(target, index, 1);
        return new AdaptedVariable(target, Filtering.collectArguments(reader(target), index, collector).type) {
            @Override
            MethodHandle adapt(MethodHandle access, Operation operation) {
                return Filtering.collectArguments(access, index, collector);
            }
        };
    }

    static VarHandle dropCoordinates(VarHandle target, int index, Class<?>[] types) {
        checkPosition(target, index, 0);
        if (types.length == 0) {
            return target;
        }
        return new AdaptedVariable(target, target.readType.replace(index, index, types)) {
            @Override
            MethodHandle adapt(MethodHandle access, Operation operation) {
                return Rearranging.drop(access, index, types);
            }
        };
    }

    private static MethodHandle reader(VarHandle target) {
        return target.toMethodHandle(AccessMode.GET);
    }

    private static void checkPosition(VarHandle target, int index, int needed) {
        if (index < 0 || index > target.readType.parameters.length - needed) {
            throw new IllegalArgumentException("Invalid position " + index + " for coordinate types: " + target.coordinateTypes());
        }
    }

    /** An access declares no checked exception, so its filters may throw none. */
    private static MethodHandle unchecked(MethodHandle filter) {
        DirectHandle direct = DirectHandle.of(Objects.requireNonNull(filter));
        if (direct != null && direct.member instanceof DeclaredMethod) {
            for (Class<?> declared : ((DeclaredMethod) direct.member).exceptionTypes()) {
                if (!RuntimeException.class.isAssignableFrom(declared) && !Error.class.isAssignableFrom(declared)) {
                    throw new IllegalArgumentException(
                        "Cannot adapt a var handle with a method handle which throws checked exceptions");
                }
            }
        }
        return new MethodHandle(filter.type) {
            @Override
            Object call(Object[] arguments, int at) {
                try {
                    return filter.call(arguments, at);
                } catch (RuntimeException | Error thrown) {
                    throw thrown;
                } catch (Throwable checked) {
                    throw new IllegalStateException("Adapter handle threw checked exception", checked);
                }
            }
        };
    }
}
