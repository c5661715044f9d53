import java.util.function.IntUnaryOperator;

/** A digest of each property over the planes in use, and past both ends. */
public class Characters {
    static void digest(String name, int end, IntUnaryOperator property) {
        int digest = property.applyAsInt(0xE0001) + property.applyAsInt(0x10FFFD) + property.applyAsInt(0x110000);
        for (int c = -1; c < end; c++) {
            digest = digest * 31 + property.applyAsInt(c);
        }
        System.out.println(name + " " + Integer.toHexString(digest));
    }

    static int bit(boolean truth) {
        return truth ? 1 : 0;
    }

    public static void main(String[] args) {
        digest("type", 0x33000, Character::getType);
        digest("lower", 0x20000, c -> bit(Character.isLowerCase(c)));
        digest("upper", 0x20000, c -> bit(Character.isUpperCase(c)));
        digest("alphabetic", 0x20000, c -> bit(Character.isAlphabetic(c)));
        digest("toLowerCase", 0x20000, Character::toLowerCase);
        digest("toUpperCase", 0x20000, Character::toUpperCase);
        digest("toTitleCase", 0x20000, Character::toTitleCase);
        digest("digit", 0x20000, c -> Character.digit(c, 36));
        digest("numeric", 0x10000, Character::getNumericValue);
        digest("space", 0x3100, c -> bit(Character.isWhitespace(c)) * 2 + bit(Character.isSpaceChar(c)));
        digest("identifier", 0x3100, c -> bit(Character.isJavaIdentifierStart(c)));
        digest("identifier part", 0x3100, c -> bit(Character.isJavaIdentifierPart(c)));
        digest("char letter", 0x400, c -> bit(Character.isLetter((char) c)) + bit(Character.isLetterOrDigit((char) c)));
        digest("char case", 0x400, c -> Character.toUpperCase((char) c) * 7 + Character.toLowerCase((char) c));
        digest("char digit", 0x700, c -> Character.digit((char) c, 16) * 2 + bit(Character.isDigit((char) c)));

        StringBuilder all = new StringBuilder();
        for (int c = 0; c < 0x20000; c++) {
            all.appendCodePoint(c).append(' ');
        }
        System.out.println(all.toString().toUpperCase().hashCode() + " " + all.toString().toLowerCase().hashCode());
    }
}
