package javax.net.ssl;

/** Tells which names a server answers to. */
public abstract class SNIMatcher {
    private final int type;

    protected SNIMatcher(int type) {
        this.type = SNIServerName.checkType(type);
    }

    public final int getType() {
        return type;
    }

    public abstract boolean matches(SNIServerName name);
}
