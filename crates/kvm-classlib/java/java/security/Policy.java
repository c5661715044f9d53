package java.security;

import java.kvm.security.Engine;

/** As in Java SE, which has no security manager now, the one policy grants nothing and cannot be replaced. */
public abstract class Policy {
    public static final PermissionCollection UNSUPPORTED_EMPTY_COLLECTION = new Permissions();

    static {
        UNSUPPORTED_EMPTY_COLLECTION.setReadOnly();
    }

    public interface Parameters {}

    public Policy() {}

    private static final class Empty extends Policy {
        static final Policy INSTANCE = new Empty();
    }

    public static Policy getPolicy() {
        return Empty.INSTANCE;
    }

    public static void setPolicy(Policy policy) {
        throw new UnsupportedOperationException("Setting a system-wide Policy object is not supported");
    }

    public static Policy getInstance(String type, Parameters parameters) throws NoSuchAlgorithmException {
        return new Delegate(type, parameters, null);
    }

    public static Policy getInstance(String type, Parameters parameters, String provider)
            throws NoSuchProviderException, NoSuchAlgorithmException {
        return new Delegate(type, parameters, Engine.named(provider));
    }

    public static Policy getInstance(String type, Parameters parameters, Provider provider)
            throws NoSuchAlgorithmException {
        return new Delegate(type, parameters, Engine.given(provider));
    }

    public Provider getProvider() {
        return null;
    }

    public String getType() {
        return null;
    }

    public Parameters getParameters() {
        return null;
    }

    public PermissionCollection getPermissions(CodeSource source) {
        return UNSUPPORTED_EMPTY_COLLECTION;
    }

    public PermissionCollection getPermissions(ProtectionDomain domain) {
        return UNSUPPORTED_EMPTY_COLLECTION;
    }

    public boolean implies(ProtectionDomain domain, Permission permission) {
        return false;
    }

    public void refresh() {}

    private static final class Delegate extends Policy {
        private final Engine<PolicySpi> engine;
        private final String type;
        private final Parameters parameters;

        Delegate(String type, Parameters parameters, Provider only) throws NoSuchAlgorithmException {
            engine = Engine.find("Policy", PolicySpi.class, type, only, parameters);
            this.type = type;
            this.parameters = parameters;
        }

        @Override
        public Provider getProvider() {
            return engine.provider();
        }

        @Override
        public String getType() {
            return type;
        }

        @Override
        public Parameters getParameters() {
            return parameters;
        }

        @Override
        public PermissionCollection getPermissions(CodeSource source) {
            return engine.spi().engineGetPermissions(source);
        }

        @Override
        public PermissionCollection getPermissions(ProtectionDomain domain) {
            return engine.spi().engineGetPermissions(domain);
        }

        @Override
        public boolean implies(ProtectionDomain domain, Permission permission) {
            return engine.spi().engineImplies(domain, permission);
        }

        @Override
        public void refresh() {
            engine.spi().engineRefresh();
        }
    }
}
