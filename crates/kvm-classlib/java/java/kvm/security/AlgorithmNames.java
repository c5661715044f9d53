package java.kvm.security;

/** The standard names of the algorithms that certificates use. */
public final class AlgorithmNames {
    private AlgorithmNames() {}

    /** An identifier that has none stands for itself. */
    public static String of(String oid) {
        switch (oid) {
            case "1.2.840.113549.1.1.1":
                return "RSA";
            case "1.2.840.113549.1.1.4":
                return "MD5withRSA";
            case "1.2.840.113549.1.1.5":
                return "SHA1withRSA";
            case "1.2.840.113549.1.1.10":
                return "RSASSA-PSS";
            case "1.2.840.113549.1.1.11":
                return "SHA256withRSA";
            case "1.2.840.113549.1.1.12":
                return "SHA384withRSA";
            case "1.2.840.113549.1.1.13":
                return "SHA512withRSA";
            case "1.2.840.113549.1.1.14":
                return "SHA224withRSA";
            case "1.2.840.10040.4.1":
                return "DSA";
            case "1.2.840.10040.4.3":
                return "SHA1withDSA";
            case "2.16.840.1.101.3.4.3.2":
                return "SHA256withDSA";
            case "1.2.840.10045.2.1":
                return "EC";
            case "1.2.840.10045.4.1":
                return "SHA1withECDSA";
            case "1.2.840.10045.4.3.1":
                return "SHA224withECDSA";
            case "1.2.840.10045.4.3.2":
                return "SHA256withECDSA";
            case "1.2.840.10045.4.3.3":
                return "SHA384withECDSA";
            case "1.2.840.10045.4.3.4":
                return "SHA512withECDSA";
            case "1.3.101.110":
                return "X25519";
            case "1.3.101.111":
                return "X448";
            case "1.3.101.112":
                return "Ed25519";
            case "1.3.101.113":
                return "Ed448";
            default:
                return oid;
        }
    }
}
