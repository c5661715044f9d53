package java.kvm.security;

/** The kinds of digest. The natives know their ordinals. */
public enum Digest {
    MD5("MD5", 16, 64, "1.2.840.113549.2.5"),
    SHA1("SHA-1", 20, 64, "SHA SHA1 1.3.14.3.2.26"),
    SHA224("SHA-224", 28, 64, "SHA224 2.16.840.1.101.3.4.2.4"),
    SHA256("SHA-256", 32, 64, "SHA256 2.16.840.1.101.3.4.2.1"),
    SHA384("SHA-384", 48, 128, "SHA384 2.16.840.1.101.3.4.2.2"),
    SHA512("SHA-512", 64, 128, "SHA512 2.16.840.1.101.3.4.2.3"),
    SHA512_224("SHA-512/224", 28, 128, "SHA512/224 2.16.840.1.101.3.4.2.5"),
    SHA512_256("SHA-512/256", 32, 128, "SHA512/256 2.16.840.1.101.3.4.2.6"),
    SHA3_224("SHA3-224", 28, 144, "2.16.840.1.101.3.4.2.7"),
    SHA3_256("SHA3-256", 32, 136, "2.16.840.1.101.3.4.2.8"),
    SHA3_384("SHA3-384", 48, 104, "2.16.840.1.101.3.4.2.9"),
    SHA3_512("SHA3-512", 64, 72, "2.16.840.1.101.3.4.2.10");

    public final String standardName;
    public final int length;
    final int blockLength;
    final String aliases;
    private byte[] initial;

    Digest(String standardName, int length, int blockLength, String aliases) {
        this.standardName = standardName;
        this.length = length;
        this.blockLength = blockLength;
        this.aliases = aliases;
    }

    /** The state before any input. It is shared. */
    byte[] initial() {
        return initial != null ? initial : (initial = Primitives.start(ordinal()));
    }

    /** For the library's own needs, which no provider should change. */
    public byte[] of(byte[] message) {
        Hasher hasher = new Hasher(this);
        hasher.update(message, 0, message.length);
        return hasher.finish();
    }
}
