package javax.net.ssl;

/** Something that chooses the keys that an end shows. */
public interface KeyManager {
}
