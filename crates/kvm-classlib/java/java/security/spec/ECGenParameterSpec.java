package java.security.spec;

/** The name of an elliptic curve. */
public class ECGenParameterSpec extends NamedParameterSpec {
    public ECGenParameterSpec(String name) {
        super(name);
    }
}
