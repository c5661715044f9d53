package java.sql;

/** The rules of standard SQL for names. */
final class Identifiers {
    private static final int LONGEST = 128;

    private Identifiers() {}

    static boolean isSimple(String name) {
        return name.length() <= LONGEST && name.matches("\\p{Alpha}[\\p{Alnum}_]*");
    }

    static String quote(String name, boolean always) throws SQLException {
        if (isSimple(name) && !always) {
            return name;
        }
        boolean isQuoted = name.length() > 2 && name.startsWith("\"") && name.endsWith("\"");
        String bare = isQuoted ? name.substring(1, name.length() - 1) : name;
        if (name.isEmpty() || name.length() > LONGEST || bare.indexOf('"') >= 0 || bare.indexOf(0) >= 0) {
            throw new SQLException("Invalid name");
        }
        return '"' + bare + '"';
    }
}
