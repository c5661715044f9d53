package java.security.interfaces;

import java.security.spec.NamedParameterSpec;

/** A key on an Edwards curve. */
public interface EdECKey {
    NamedParameterSpec getParams();
}
