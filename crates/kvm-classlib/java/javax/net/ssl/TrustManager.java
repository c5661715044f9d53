package javax.net.ssl;

/** Something that decides which peers are trusted. */
public interface TrustManager {
}
