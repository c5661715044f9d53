package java.security.spec;

/** The finite field of an elliptic curve. */
public interface ECField {
    int getFieldSize();
}
