package java.lang.invoke;

import java.kvm.Site;
import java.lang.invoke.VarHandle.AccessMode;

/** The sites of the instructions that the linker leaves to this package. */
final class Linkage implements Site.Factory {
    @Override
    public Site forCallSite(Class<?> host, int poolIndex) {
        return new DynamicCall(host, poolIndex);
    }

    @Override
    public Site forConstant(Class<?> host, int poolIndex) {
        return new Site() {
            private Object value;

            @Override
            public Object call(Object[] operands) {
                return value != null ? value : (value = ClassLinks.constantsOf(host).resolve(poolIndex));
            }
        };
    }

    @Override
    public Site forInvocation(Class<?> host, String name, String descriptor) {
        if (name.equals("invokeExact")) {
            return new Invocation(host, descriptor) {
                @Override
                public Object call(Object[] operands) throws Throwable {
                    MethodType called = type != null ? type : link();
                    MethodHandle target = (MethodHandle) operands[0];
                    if (target.type != called) {
                        throw target.notExactly(called);
                    }
                    return target.call(operands, 1);
                }
            };
        }
        if (name.equals("invoke")) {
            return new Invocation(host, descriptor) {
                @Override
                public Object call(Object[] operands) throws Throwable {
                    MethodType called = type != null ? type : link();
                    return ((MethodHandle) operands[0]).callAs(called, operands, 1);
                }
            };
        }
        return new Invocation(host, descriptor) {
            private AccessMode mode;

            @Override
            public Object call(Object[] operands) throws Throwable {
                MethodType called = type != null ? type : link();
                if (mode == null) {
                    mode = AccessMode.valueFromMethodName(name);
                }
                return ((VarHandle) operands[0]).handleFor(mode, called, false).callAs(called, operands, 1);
            }
        };
    }

    /** A call of a signature-polymorphic method. */
    private abstract static class Invocation extends Site {
        private final Class<?> host;
        private final String descriptor;
        private LinkageError failure;
        MethodType type;

        Invocation(Class<?> host, String descriptor) {
            this.host = host;
            this.descriptor = descriptor;
        }

        final MethodType link() {
            if (failure == null) {
                try {
                    return type = Descriptors.resolveMethod(host, descriptor);
                } catch (LinkageError error) {
                    failure = error;
                }
            }
            throw failure;
        }
    }

    private static final class DynamicCall extends Site {
        private final Class<?> host;
        private final int poolIndex;
        private CallSite linked;
        private LinkageError failure;

        DynamicCall(Class<?> host, int poolIndex) {
            this.host = host;
            this.poolIndex = poolIndex;
        }

        @Override
        public Object call(Object[] operands) throws Throwable {
            return (linked != null ? linked : link()).target.call(operands, 0);
        }

        private CallSite link() {
            if (failure == null) {
                try {
                    settle(ClassLinks.constantsOf(host).newCallSite(poolIndex), null);
                } catch (LinkageError error) {
                    settle(null, error);
                }
            }
            if (failure != null) {
                throw failure;
            }
            return linked;
        }

        /** Several threads may run the bootstrap method. The first to finish decides for all. */
        private void settle(CallSite site, LinkageError error) {
            // No thread switch.
            if (linked == null && failure == null) {
                linked = site;
                failure = error;
            }
        }
    }
}
