package javax.crypto.interfaces;

import javax.crypto.spec.DHParameterSpec;

/** A key for Diffie-Hellman. */
public interface DHKey {
    DHParameterSpec getParams();
}
