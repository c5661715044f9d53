package java.security.interfaces;

/** A key for DSA. */
public interface DSAKey {
    DSAParams getParams();
}
