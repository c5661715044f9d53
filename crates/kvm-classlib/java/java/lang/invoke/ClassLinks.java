package java.lang.invoke;

import java.kvm.ClassState;
import java.kvm.invoke.MemberStub;
import java.kvm.reflect.DeclaredMember;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;

/** What this package keeps for one class. */
final class ClassLinks {
    /** By member and kind of handle. Classes are unloaded only with their loader, so each stub is defined once. */
    private final HashMap<List<Object>, MemberStub> stubs = new HashMap<>();
    private PoolConstants constants;
    /** See {@link CallerBoundHandle}. */
    MethodHandle trampoline;

    private ClassLinks() {}

    static ClassLinks of(Class<?> type) {
        ClassState state = ClassState.of(type);
        synchronized (state) {
            if (state.invocation == null) {
                state.invocation = new ClassLinks();
            }
            return (ClassLinks) state.invocation;
        }
    }

    static PoolConstants constantsOf(Class<?> host) {
        ClassLinks links = of(host);
        synchronized (links) {
            if (links.constants == null) {
                links.constants = new PoolConstants(host);
            }
            return links.constants;
        }
    }

    /** Defining may run a loader, so it holds no lock. */
    MemberStub stub(DeclaredMember member, int kind, MethodType type) {
        List<Object> key = Arrays.asList(member, kind);
        MemberStub stub;
        synchronized (this) {
            stub = stubs.get(key);
        }
        if (stub == null) {
            stub = MemberStub.define(member, kind, type);
            synchronized (this) {
                stubs.put(key, stub);
            }
        }
        return stub;
    }
}
