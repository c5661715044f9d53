package java.lang;

import java.kvm.Unicode;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;

/** The names of characters. One that Unicode does not list is named by its block and number. */
final class CharacterNames {
    /** Those of U+0000 to U+001F, and then of U+007F to U+009F. */
    private static final List<String> CONTROLS = Arrays.asList((
            "NULL,START OF HEADING,START OF TEXT,END OF TEXT,END OF TRANSMISSION,ENQUIRY,ACKNOWLEDGE,BEL,"
            + "BACKSPACE,CHARACTER TABULATION,LINE FEED (LF),LINE TABULATION,FORM FEED (FF),CARRIAGE RETURN (CR),"
            + "SHIFT OUT,SHIFT IN,DATA LINK ESCAPE,DEVICE CONTROL ONE,DEVICE CONTROL TWO,DEVICE CONTROL THREE,"
            + "DEVICE CONTROL FOUR,NEGATIVE ACKNOWLEDGE,SYNCHRONOUS IDLE,END OF TRANSMISSION BLOCK,CANCEL,"
            + "END OF MEDIUM,SUBSTITUTE,ESCAPE,INFORMATION SEPARATOR FOUR,INFORMATION SEPARATOR THREE,"
            + "INFORMATION SEPARATOR TWO,INFORMATION SEPARATOR ONE,DELETE,PADDING CHARACTER,HIGH OCTET PRESET,"
            + "BREAK PERMITTED HERE,NO BREAK HERE,LATIN 1 SUPPLEMENT 84,NEXT LINE (NEL),START OF SELECTED AREA,"
            + "END OF SELECTED AREA,CHARACTER TABULATION SET,CHARACTER TABULATION WITH JUSTIFICATION,"
            + "LINE TABULATION SET,PARTIAL LINE FORWARD,PARTIAL LINE BACKWARD,REVERSE LINE FEED,SINGLE SHIFT TWO,"
            + "SINGLE SHIFT THREE,DEVICE CONTROL STRING,PRIVATE USE ONE,PRIVATE USE TWO,SET TRANSMIT STATE,"
            + "CANCEL CHARACTER,MESSAGE WAITING,START OF GUARDED AREA,END OF GUARDED AREA,START OF STRING,"
            + "SINGLE GRAPHIC CHARACTER INTRODUCER,SINGLE CHARACTER INTRODUCER,CONTROL SEQUENCE INTRODUCER,"
            + "STRING TERMINATOR,OPERATING SYSTEM COMMAND,PRIVACY MESSAGE,APPLICATION PROGRAM COMMAND").split(","));
    private static final int PRINTABLE_ASCII = 0x7F - ' ';

    private CharacterNames() {}

    static String of(int c) {
        Character.UnicodeBlock block = Character.UnicodeBlock.of(c);
        if (!Character.isDefined(c)) {
            return null;
        }
        String name = Character.isISOControl(c) ? CONTROLS.get(c < ' ' ? c : c - PRINTABLE_ASCII) : Unicode.nameOf(c);
        return name != null ? name
                : block.toString().replace('_', ' ') + " " + Integer.toHexString(c).toUpperCase(Locale.ROOT);
    }

    static int find(String given) {
        String name = given.trim().toUpperCase(Locale.ROOT);
        int c = CONTROLS.indexOf(name);
        c = c < 0 ? Unicode.named(name) : c < ' ' ? c : c + PRINTABLE_ASCII;
        if (c >= 0) {
            return c;
        }
        String number = name.substring(name.lastIndexOf(' ') + 1);
        if (!number.isEmpty() && number.length() <= 6 && number.chars().allMatch(HexFormat::isHexDigit)) {
            c = HexFormat.fromHexDigits(number);
        }
        if (!Character.isValidCodePoint(c) || !name.equals(of(c))) {
            throw new IllegalArgumentException("Unrecognized character name :" + name);
        }
        return c;
    }
}
